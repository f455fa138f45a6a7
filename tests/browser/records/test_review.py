import re
import struct

from playwright.sync_api import expect

from tests.browser.access import assert_fit_for_everyone
from tests.browser.steps import expect_move_number, press
from tests.harness.browsers.chromium import PHONE


def test_a_review_leads_from_history_to_a_mistake_and_to_another_try(visitors, server, finished):
    game_id = finished["island-4"]
    page = visitors.page()
    page.goto("/games/")
    page.locator(f"a[href='/games/{game_id}/#review']").click()
    expect(page.locator(".review-tally")).to_contain_text("−12%")
    review = server.http.get(f"/api/games/{game_id}/review").json()
    first, second = (point["seq"] for point in review["turning_points"])
    expect(page.locator(".replay-ticks i")).to_have_count(2)

    page.keyboard.press("p")
    expect_move_number(page, second)
    press(page, "Previous turning point")
    graph = page.get_by_role("slider", name="Chance of winning")
    expect(graph).to_have_attribute("aria-valuetext", re.compile(rf"Move {first}: \w+ \d+%, "))
    page.get_by_role("button", name="Bob").and_(page.locator(".review-seats *")).click()
    expect(page.locator(".review-report")).to_contain_text("Nothing stands out.")
    page.locator(".review-seats button").first.click()

    page.locator("[data-key=mistake-2]").click()
    before = review["seats"][0]["mistakes"][1]["seq"] - 1
    expect_move_number(page, before)
    expect(page.locator(".island-board .move-flag-word")).to_have_text(["Played", "Better"])
    expect(page.get_by_label("Whose hand to show")).to_have_value("Dee’s hand")
    assert_fit_for_everyone(page)

    page.locator(".review").get_by_role("button", name="Try again").click()
    expect(page).to_have_url(re.compile("/r/"))
    expect_move_number(page, before)


def test_on_a_phone_it_shows_both_draws_and_gives_a_picture(visitors, server, finished):
    game_id = finished["railway-race-bots"]
    page = visitors.page(**PHONE)
    page.goto(f"/games/{game_id}/#move=0&seat=0")
    press(page, "Review")
    page.locator("[data-key=mistake-3]").click()
    expect(page.locator(".railway-supply .move-frame")).to_have_text(["?Played", "✓Better"])
    moves = server.http.get(f"/api/games/{game_id}").json()["moves"]
    now = int(page.locator(".table").get_attribute("data-seq"))
    press(page, "Next turn")
    expect_move_number(page, sum(move["turn"] <= moves[now]["turn"] for move in moves))
    expect(page.locator(".move-frame")).to_have_count(0)

    press(page, "Review")
    press(page, "Share")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    png = download.value.path().read_bytes()
    assert (png[1:4], struct.unpack(">II", png[16:24])) == (b"PNG", (1600, 900))
    colours = page.locator("dialog canvas").evaluate("""(canvas) => {
      const { data } = canvas.getContext("2d").getImageData(100, 450, 900, 1);
      return new Set(new Uint32Array(data.buffer)).size;
    }""")
    assert colours > 100, "The board is missing from it."
