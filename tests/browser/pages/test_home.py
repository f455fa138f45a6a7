import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_fit_for_everyone
from tests.browser.steps import heading, press

BOT_COUNTS = ["1 bot", "2 bots", "3 bots", "4 bots"]
SCREENS = [(1280, 720), (844, 390), (390, 844), (360, 640)]


def card(page, title):
    return page.get_by_role("region", name=title)


@pytest.mark.parametrize("title", ["Railway Rivals", "Island Rivals"])
def test_one_click_starts_a_game_against_bots(visitors, title):
    page = visitors.page()
    page.goto("/")
    press(card(page, title), "Play against bots")
    expect(page.locator(".plate")).to_have_count(3)
    expect(page.locator(".plate.is-mine")).to_contain_text("Guest")
    expect(page).to_have_title(re.compile(title))


def test_pressing_again_while_the_table_is_slow_to_load_opens_no_second_room(visitors, server):
    page = visitors.page("Ada")
    # A browser that is answered with no content stays on its page, as it does while it waits.
    page.route("**/r/*", lambda route: route.fulfill(status=204))
    page.goto("/")
    create = card(page, "Railway Rivals").get_by_role("button", name="Create a room")
    with page.expect_response("**/r/*"):
        create.click()
    expect(create).to_have_attribute("aria-busy", "true")
    press(card(page, "Island Rivals"), "Create a room")
    page.reload()
    expect(page.locator("#my-rooms li")).to_have_count(1)


def test_a_tab_whose_cookies_were_cleared_reloads_and_says_why(visitors):
    visitors.expected_errors.append("status of 401")
    page = visitors.page("Ada")
    page.goto("/")
    page.context.clear_cookies()
    press(card(page, "Railway Rivals"), "Create a room")
    expect(page.get_by_text("This browser has signed out")).to_be_visible()
    expect(page.get_by_label("Your name")).to_have_value("")


def test_the_typed_name_and_the_chosen_bots_reach_the_table_and_are_remembered(visitors):
    page = visitors.page()
    page.goto("/")
    page.get_by_label("Your name").fill("  Ada ")
    card(page, "Island Rivals").get_by_label("Expert").check()
    card(page, "Island Rivals").get_by_label("Number of bots").select_option("3 bots")
    press(card(page, "Island Rivals"), "Play against bots")
    expect(page.locator(".plate.is-mine")).to_contain_text("Ada")
    expect(page.locator(".plate", has_text="Expert bot")).to_have_count(3)

    page.goto("/")
    expect(page.get_by_label("Your name")).to_have_value("Ada")
    expect(card(page, "Island Rivals").get_by_label("Expert")).to_be_checked()
    expect(card(page, "Island Rivals").get_by_label("Number of bots")).to_have_value("3")
    expect(card(page, "Railway Rivals").get_by_label("Number of bots")).to_have_value("2")
    expect(page.locator("#my-rooms li")).to_contain_text("Playing")
    page.get_by_role("link", name="Back to your game").click()
    expect(page.locator(".plate.is-mine")).to_contain_text("Ada")


def assert_on_every_first_screen(page, *more):
    plays = page.get_by_role("button", name="Play against bots").all()
    assert len(plays) == 2
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for each in (*plays, *page.locator(".game-card h2").all(), *more):
            expect(each).to_be_in_viewport(ratio=0.99)


def test_both_games_are_on_the_first_screen_with_a_regulars_own_above_them(visitors, server):
    page = visitors.page("Ada")
    page.goto("/")
    mine = page.get_by_role("region", name="Your games")
    expect(mine).to_be_hidden()
    assert_on_every_first_screen(page)

    codes = [server.open_room(visitors.guest(page), game) for game in ["railway", "island"] * 4]
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    links = mine.get_by_role("link")
    expect(links).to_contain_text(codes[::-1])
    assert_on_every_first_screen(page, links.first)
    assert mine.bounding_box()["y"] < card(page, "Railway Rivals").bounding_box()["y"]
    assert_fit_for_everyone(page)


def test_a_regulars_games_come_with_the_page_so_that_nothing_jumps(server):
    ada = server.guest("Ada")
    code = server.open_room(ada)
    assert f'href="/r/{code}"' in server.http.get("/", headers=ada.headers).text
    assert f'href="/r/{code}"' not in server.http.get("/").text


def test_a_room_for_friends_asks_for_a_name_first(visitors):
    page = visitors.page()
    page.goto("/")
    press(card(page, "Railway Rivals"), "Create a room")
    page.get_by_role("dialog").get_by_label("Your name").fill("Ada")
    assert_fit_for_everyone(page)
    press(page, "Continue")
    expect(page.locator(".person").first).to_contain_text("AdaYou · Host")


def test_a_code_is_taken_in_any_case_with_spaces_or_as_a_link(visitors, server):
    page = visitors.page("Bob")
    for written in (lambda code: f" {' '.join(code.lower())} ", f"{server.url}/r/{{}}?x=1".format):
        code = server.open_room(server.guest("Ada"))
        page.goto("/")
        page.get_by_label("Room code").fill(written(code))
        page.keyboard.press("Enter")
        expect(page.locator(".person").nth(1)).to_contain_text("BobYou")
        assert page.url == f"{server.url}/r/{code}"


def test_a_wrong_code_says_why_and_keeps_what_was_typed(visitors):
    visitors.expected_errors.append("404")
    page = visitors.page()
    page.goto("/")
    for typed, why in [("abc", "four or five letters"), ("oooo", "no room"), ("ooooo", "no room")]:
        page.get_by_label("Room code").fill(typed)
        press(page, "Join")
        expect(page.get_by_role("alert")).to_contain_text(why)
        expect(page.get_by_label("Room code")).to_have_value(typed)


def test_the_public_list_stays_current_and_leaves_private_rooms_out(visitors, server):
    page = visitors.page("Bob")
    page.clock.install()
    with page.expect_response("**/api/rooms"):
        page.goto("/")
    host = server.guest("Ada")
    private, public = server.open_room(host), server.open_room(host, visibility="public")
    page.clock.fast_forward(5000)
    join = page.get_by_role("link", name=f"Join {public}")
    expect(join).to_be_visible()
    expect(page.locator("#open-rooms")).not_to_contain_text(private)
    assert_fit_for_everyone(page)
    join.click()
    expect(page.locator(".person").nth(1)).to_contain_text("BobYou")


def test_a_table_of_bots_plays_while_someone_watches(visitors):
    page = visitors.page()
    page.goto("/")
    for title, most in [("Railway Rivals", 4), ("Island Rivals", 3)]:
        counts = card(page, title).get_by_label("Number of bots")
        expect(counts.get_by_role("option")).to_have_text(BOT_COUNTS[:most])
    counts.select_option("3 bots")
    press(card(page, "Island Rivals"), "Watch bots play")
    expect(page.locator(".plate")).to_have_count(4)
    expect(page.locator(".log-line").nth(5)).to_be_attached()
    expect(page.locator(".plate.is-mine")).to_have_count(0)


def test_the_theme_is_remembered(visitors):
    page = visitors.page(color_scheme="light")
    page.goto("/")
    press(page, "Switch between light and dark")
    page.reload()
    expect(heading(page, "Game night")).to_be_visible()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_the_bots_fill_the_chosen_board(visitors):
    page = visitors.page()
    page.goto("/")
    island = card(page, "Island Rivals")
    island.get_by_label("Board").select_option("large")
    expect(island).to_contain_text("5–6 players")
    expect(island.locator(".poster")).to_have_attribute("src", re.compile("boards/large.svg"))
    expect(island.get_by_label("Number of bots").locator("option")).to_have_text(
        ["4 bots", "5 bots"]
    )
    press(island, "Play against bots")
    expect(page.locator(".plate")).to_have_count(5)


def test_a_press_whose_code_cannot_be_fetched_offline_says_so(visitors):
    visitors.expected_errors.append("ERR_INTERNET_DISCONNECTED")
    page = visitors.page("Ada")
    page.goto("/")
    page.context.set_offline(True)
    page.locator("[data-queue]").first.click()
    expect(page.locator(".toast")).to_have_text("You are offline. Reload once you are connected.")
