"""The pages around the games: errors, previews of links, and what a table costs to load."""

import gzip
import re

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from tests.browser.access import assert_fit_for_everyone
from tests.browser.steps import expect_history, heading, press
from tests.harness.environment import eventually
from tests.harness.meter import Meter
from tests.words.shipped import SHIPPED

TABLE_BUDGET = 300_000
# A slow game's table has the most to fetch.
SLOW = {"turn_timer": 86_400}
LATER = {"railway": "effects.js", "island": "dialogs.js"}


def test_an_unknown_code_offers_another_try(visitors, server):
    visitors.expected_errors.append("404")
    code = server.open_room(server.guest("Ada"))
    page = visitors.page()
    page.goto("/r/OOOO")
    expect(page.locator(".door")).to_contain_text("no room")
    assert_fit_for_everyone(page)
    page.get_by_label("Room code").fill(code.lower())
    press(page, "Join")
    expect(heading(page, "Ada invites you")).to_be_visible()


def test_each_error_page_needs_no_context_and_is_accessible(visitors, server):
    page = visitors.page()
    prefix = re.search(r'"(/static/[^"]*)css/', server.http.get("/").text)[1]
    for template in ("403_csrf.html", "429.html", "500.html"):
        html = re.sub(r"/static/(\w+/)?(?=css|js|images|fonts)", prefix, render_to_string(template))
        page.route(f"/{template}", lambda route, _, html=html: route.fulfill(body=html))
        page.goto(f"/{template}")
        expect(page.get_by_role("link", name="Back to the home page")).to_be_visible()
        assert_fit_for_everyone(page)


@pytest.mark.parametrize(("game", "title"), [("railway", "Railway"), ("island", "Island")])
def test_a_shared_link_unfurls_with_a_title_and_a_picture(server, game, title):
    code = server.open_room(server.guest(), game)
    html = server.http.get(f"/r/{code}").text
    tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', html))
    assert tags["title"] == f"Play {title} Rivals in room {code}"
    assert tags["image"].startswith(server.url)
    assert server.http.get(tags["image"]).headers["content-type"] == "image/jpeg"


def heaviest_language(server, game):
    def weight(language):
        page = server.http.get(f"/how-to-play/{game}/", headers={"Accept-Language": language})
        parts = re.findall(rf'"(/words/[^"]*/(?:table|{game})\.js)"', page.text)
        assert len(parts) == 2
        return sum(len(gzip.compress(server.http.get(part).content)) for part in parts)

    return max(SHIPPED, key=weight)


def late_in_the_game(game):
    """A visit now fetches what the opening leaves for later, and a long history."""
    return game.seq >= 200 and game.awaited[0] == 0


@pytest.mark.parametrize("translated", [False, True], ids=["english", "heaviest"])
@pytest.mark.parametrize("game", ["railway", "island"])
def test_a_table_is_light_and_fetches_nothing_from_elsewhere(
    visitors, server, game, translated, record_property
):
    language = heaviest_language(server, game) if translated else "en"
    with Meter(server) as meter:
        page = visitors.page("Ada", locale=language, base_url=meter.url)
        asked, fetched = [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("requestfinished", lambda request: fetched.append(request.url))
        visitors.table([page], game, ["beginner"] * 3, late_in_the_game, options=SLOW)
        expect_history(page, visitors.game)
        if game == "railway":
            page.locator(".scenery-land").first.wait_for(state="attached")

        def all_has_come():
            page.evaluate("document.fonts.ready")
            names = {url.rpartition("/")[2] for url in fetched}
            coming = [url for url in {*asked} - {*fetched} if "/api/" not in url]
            return not coming and names >= {"recap.js", "inbox.js", LATER[game]}

        eventually(all_has_come, "the code that is fetched later")

    assert all(url.startswith(meter.url) for url in asked)
    assert any(url.endswith(f"/{game}/game.js") for url in asked)
    catalogs = [url.split("/")[-2:] for url in asked if url.startswith(f"{meter.url}/words/")]
    assert catalogs == ([[language, "table.js"], [language, f"{game}.js"]] if translated else [])
    record_property("language", language)
    record_property("bytes", sum(meter.sizes))
    assert TABLE_BUDGET / 2 < sum(meter.sizes) < TABLE_BUDGET
