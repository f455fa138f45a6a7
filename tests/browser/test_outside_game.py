import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import press
from tests.harness import outside


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside")
    with outside.site_with(outside.install(folder), folder / "data") as server:
        yield server


def card_of(page, title):
    page.goto("/")
    return page.get_by_role("region", name=title)


def test_a_game_from_outside_is_played_from_the_home_page_to_its_replay(visitors):
    ada = visitors.page("Ada")
    press(card_of(ada, "High Card"), "Play against bots")
    hand = ada.get_by_role("button", name=re.compile(r"^Lay \d+$"))
    for left in (3, 2, 1):
        expect(hand).to_have_count(left)
        expect(ada.get_by_text("Lay a card.").first).to_be_visible()
        hand.first.click()
    expect(ada.locator(".standing-score")).to_have_count(3)
    expect(ada.locator(".log-line", has_text="took the trick")).to_have_count(3)

    ada.goto(ada.locator("a[href^='/games/']", has_text="replay").get_attribute("href"))
    expect(ada.locator(".plate")).to_have_count(3)
    expect(ada.locator(".trick")).to_have_css("display", "flex")


def test_the_lobby_of_a_game_with_no_bots_offers_the_one_that_plays_at_random(visitors):
    ada = visitors.page("Ada")
    press(card_of(ada, "Bare Rules"), "Create a room")
    press(ada, "Add random bot")
    expect(ada.get_by_text("Random bot").first).to_be_visible()
