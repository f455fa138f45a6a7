import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible, assert_fit_for_everyone
from tests.browser.steps import expect_move_number, press


def replay(visitors, server, game_id, moment="", **options):
    page = visitors.page(**options)
    page.goto(f"/games/{game_id}/{moment}")
    return page, server.http.get(f"/api/games/{game_id}").json()


def test_a_replay_steps_scrubs_and_plays_with_its_log_alongside(visitors, server, finished):
    page, game = replay(visitors, server, finished["railway-race-2"])
    last = len(game["moves"])
    expect_move_number(page, 0)
    press(page, "Next move")
    for key, move in [
        ("ArrowRight", 2),
        ("Shift+ArrowRight", 12),
        ("ArrowLeft", 11),
        ("End", last),
    ]:
        page.keyboard.press(key)
        expect_move_number(page, move)

    page.get_by_role("slider", name="Move").fill("40")
    expect_move_number(page, 40)
    turns = {move["turn"] for move in game["moves"][:40]}
    expect(page.locator(".log-turn")).to_have_count(len(turns))
    scores = [str(score) for score in game["moves"][39]["scores"]]
    expect(page.locator(".plate-score")).to_contain_text(scores)

    page.get_by_role("slider", name="Move").fill(str(last - 3))
    page.get_by_label("Speed").select_option("8")
    press(page, "Play")
    expect_move_number(page, last)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    press(page, "To the start")
    expect(page.locator(".log-turn")).to_have_count(0)


def test_a_link_leads_to_a_move_and_a_seats_hand(visitors, server, finished):
    def expect_hand_of(seat):
        hand = game["moves"][59]["me"][seat]["hand"]
        for card, count in hand.items():
            expect(page.locator(f"[data-hand={card}] .hand-count")).to_have_text(str(count))
        expect(page.locator("[data-hand]:visible")).to_have_count(sum(map(bool, hand.values())))

    clipboard = {"permissions": ["clipboard-read", "clipboard-write"]}
    game_id = finished["railway-classic-5"]
    page, game = replay(visitors, server, game_id, "#move=60&seat=1", **clipboard)
    expect_move_number(page, 60)
    expect_hand_of(1)
    picker = page.get_by_label("Whose hand to show")
    picker.focus()
    picker.select_option(index=5)
    for key, move in [("ArrowLeft", 59), ("ArrowRight", 60)]:
        page.keyboard.press(key)
        expect_move_number(page, move)
    expect_hand_of(4)
    secrets = page.locator(".feed .log-line.is-secret")
    expect(secrets.first).to_contain_text(f"{game['seats'][4]['name']} kept")
    expect(secrets.filter(has_text=re.compile(r"\bYour? "))).to_have_count(0)

    press(page, "Copy the link to this move")
    expect(page.locator(".toast")).to_have_text("Copied the link to move 60")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{server.url}/games/{game_id}/#move=60&seat=4"

    page.goto(f"/games/{game_id}/#move=99999&seat=nobody")
    expect_move_number(page, len(game["moves"]))
    expect(page.get_by_label("Whose hand to show")).to_have_value("See a hand")


@pytest.mark.parametrize("name", ["railway-race-bots", "island-4"])
def test_a_replay_with_its_chart_and_results_is_fit_for_everyone(visitors, server, finished, name):
    page, game = replay(visitors, server, finished[name], "#move=50&seat=0")
    expect_move_number(page, 50)
    assert_fit_for_everyone(page)

    press(page, "Scores over time")
    chart = page.get_by_role("dialog").get_by_role("img", name="Scores over time")
    expect(chart.locator("polyline")).to_have_count(len(game["seats"]))
    chart.click(position={"x": 2, "y": 50})
    expect_move_number(page, 0)

    press(page, "Results")
    winner = min(game["seats"], key=lambda seat: seat["place"])
    expect(page.get_by_role("dialog").get_by_role("heading").first).to_contain_text(winner["name"])
    note = "counts toward stats and ratings" if game["counts"] else "Bots played in it"
    expect(page.locator(".record-line")).to_have_text(re.compile(note))
    assert_accessible(page)

    page.keyboard.press("Escape")
    page.set_viewport_size({"width": 667, "height": 375})
    assert page.get_by_role("slider").bounding_box()["width"] > 600
