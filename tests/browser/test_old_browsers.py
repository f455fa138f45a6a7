"""The notice for a browser that is too old, shown by making Chromium lack one thing at a time."""

import json

import pytest
from playwright.sync_api import expect

from tests.harness.environment import REPOSITORY

NAMES = {
    "safari": "Safari",
    "ios_saf": "Safari",
    "chrome": "Chrome",
    "samsung": "Samsung Internet",
    "firefox": "Firefox",
}
LACKS = {
    "has": "CSS.supports = (what) => !what.includes(':has')",
    "nesting": "delete CSSStyleRule.prototype.cssRules; delete CSSGroupingRule.prototype.cssRules",
    "everything": "delete window.CSS; delete window.CSSStyleSheet",
}


def floor():
    declared = json.loads((REPOSITORY / "package.json").read_text())["browserslist"]
    return [f"{NAMES[name]} {version}" for name, version in map(str.split, declared)]


@pytest.mark.parametrize("lack", LACKS)
def test_an_old_browser_gets_the_notice_and_nothing_else(visitors, server, lack):
    page = visitors.page()
    page.add_init_script(LACKS[lack])
    for path in ("/", f"/r/{server.open_room(server.guest())}", "/leaderboard/"):
        page.goto(path)
        expect(page.get_by_role("heading")).to_have_text(
            "This browser is too old for Railway Rivals"
        )
        shown = page.locator("body").inner_text()
        assert all(f"{browser} or later" in shown for browser in floor())
        assert shown == page.locator("main").inner_text()
        expect(page.locator("link[rel=stylesheet], script[type=module]")).to_have_count(0)
        assert page.url == server.url + path


@pytest.mark.parametrize("document", ["README.md", "docs/developers/browsers.md"])
def test_the_manual_names_the_same_browsers(document):
    words = " ".join((REPOSITORY / document).read_text().split())
    assert [browser for browser in floor() if browser not in words] == []
