"""The pages around the games: errors, previews of links, and what a table costs to load."""

import gzip
import re

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from tests.browser.access import assert_fit_for_everyone
from tests.browser.steps import heading, opening, press
from tests.words.shipped import SHIPPED

TABLE_BUDGET = 300_000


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


@pytest.mark.parametrize("translated", [False, True], ids=["english", "heaviest"])
@pytest.mark.parametrize("game", ["railway", "island"])
def test_a_table_is_light_and_fetches_nothing_from_elsewhere(
    visitors, server, game, translated, record_property
):
    language = heaviest_language(server, game) if translated else "en"
    page = visitors.page("Ada", locale=language)
    requests, frames = [], []
    page.on("requestfinished", lambda request: requests.append(request))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    visitors.table([page], game, bots=["beginner"], until=opening)
    expect(page.locator(".plate")).to_have_count(2)
    page.evaluate("document.fonts.ready")

    assert all(request.url.startswith(server.url) for request in requests)
    assert any(request.url.endswith(f"/{game}/game.js") for request in requests)
    words = f"{server.url}/words/"
    catalogs = [each.url.split("/")[-2:] for each in requests if each.url.startswith(words)]
    assert catalogs == ([[language, "table.js"], [language, f"{game}.js"]] if translated else [])
    sizes = [request.sizes() for request in requests]
    fetched = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    total = fetched + len("".join(frames).encode())
    record_property("language", language)
    record_property("bytes", total)
    assert total < TABLE_BUDGET
