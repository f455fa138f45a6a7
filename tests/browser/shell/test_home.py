import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_fit_for_everyone
from tests.browser.shell.steps import heading, press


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


def test_the_typed_name_and_the_chosen_level_reach_the_table_and_are_remembered(visitors):
    page = visitors.page()
    page.goto("/")
    page.get_by_label("Your name").fill("  Ada ")
    card(page, "Island Rivals").get_by_label("Expert").check()
    press(card(page, "Island Rivals"), "Play against bots")
    expect(page.locator(".plate.is-mine")).to_contain_text("Ada")
    expect(page.locator(".plate", has_text="Expert bot")).to_have_count(2)

    page.goto("/")
    expect(page.get_by_label("Your name")).to_have_value("Ada")
    expect(card(page, "Island Rivals").get_by_label("Expert")).to_be_checked()
    expect(page.locator("#my-rooms li")).to_contain_text("Playing")
    page.get_by_role("link", name="Back to your game").click()
    expect(page.locator(".plate.is-mine")).to_contain_text("Ada")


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
    for typed, why in [("abc", "four letters"), ("oooo", "no room")]:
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
    press(card(page, "Island Rivals"), "Watch bots play")
    expect(page.locator(".log-line").nth(5)).to_be_attached()
    expect(page.locator(".plate.is-mine")).to_have_count(0)


def test_the_theme_is_remembered(visitors):
    page = visitors.page(color_scheme="light")
    page.goto("/")
    press(page, "Switch between light and dark")
    page.reload()
    expect(heading(page, "Game night")).to_be_visible()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
