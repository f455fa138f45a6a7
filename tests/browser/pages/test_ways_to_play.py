"""The queue and the daily deal, from the home page."""

import re

from playwright.sync_api import expect

from games.engines.catalog import engine_for
from tests.browser.access import assert_accessible
from tests.harness.browsers.chromium import PHONE
from tests.harness.environment import eventually


def test_someone_who_plays_bots_while_they_wait_is_called_to_their_table(visitors):
    page, server = visitors.page("Ada", **PHONE), visitors.server
    page.goto("/")
    page.get_by_role("button", name="Find a game of Island Rivals").click()
    wait = page.get_by_role("region", name="Finding a game")
    expect(wait).to_contain_text("Only you")
    assert_accessible(page)
    wait.get_by_role("button", name="Play bots meanwhile").click()
    expect(page.locator(".board-notes .queue")).to_be_visible()

    others = [server.guest(f"Rival {n}") for n in range(engine_for("island").max_seats - 1)]

    def seated():
        join = {"url": "/api/queue", "json": {"game": "island"}}
        answers = [server.http.post(**join, headers=each.headers).json() for each in others]
        return answers[0]["room"]

    code = eventually(seated, pause=0.2)
    page.get_by_role("link", name="Take your seat").click()

    expect(page.locator(".plate")).to_have_count(4)
    assert page.url.endswith(code)
    page.wait_for_function("() => !localStorage.queue")


def test_a_newcomer_sits_down_to_the_daily_deal_and_has_one_try(visitors):
    page = visitors.page()
    page.goto("/")
    page.get_by_role("link", name="Today’s deal of Island Rivals").click()
    assert_accessible(page)
    page.get_by_role("button", name="Play today’s deal").click()
    page.get_by_label("Your name").fill("Ada")
    page.get_by_role("button", name="Continue").click()

    expect(page.locator(".plate")).to_have_count(3)
    for help_ in ("hint", "take-back"):
        expect(page.locator(f'.table-tools [data-key="{help_}"]')).to_be_hidden()
    table = page.url
    page.goto("/daily/?game=island")
    expect(page.get_by_role("link", name="Carry on")).to_have_attribute(
        "href", re.sub(".*/r/", "/r/", table)
    )
