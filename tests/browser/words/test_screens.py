"""The main screens, in a made-up language: any English left on them has missed the catalog."""

import re

import pytest
from playwright.sync_api import expect

from games.engines.railway.actions import PayTunnel
from tests.browser.hands import Mouse
from tests.browser.island import positions as island
from tests.browser.railway import positions as railway
from tests.browser.steps import expect_history, nearly_over
from tests.fixtures.opening import FIRST_RELEASE, read
from tests.harness.play import play
from tests.harness.pseudo import disguised

FINISHED = read(FIRST_RELEASE / "expected.json.gz")["finished"]


def ways_to_write(city):
    """On the map a name may take two lines, and on a ticket it may be cut short."""
    words = re.findall("[A-Za-z]+", city)
    return [city, *words, city[:3], "".join(word[0] for word in words)]


# Only where they belong, or "City" and "New" would pass on any screen.
PLACES = {
    "railway": {way for city in railway.BOARD.cities for way in ways_to_write(city.name)},
    "island": set(),
}


@pytest.fixture
def at_table(visitors, reader, names):
    """Seats Ada with bots, at a position or else in the lobby."""

    def seat(game, bots=1, **position):
        ada = reader("Ada")
        ada.code = visitors.table([ada.page], game, ["beginner"] * bots, **position)
        names.update({ada.code}, PLACES[game])
        ada.see(".plate" if "until" in position else ".lobby")
        if "until" in position:
            expect_history(ada.page, visitors.game)
        return ada

    return seat


def take_a_hint(ada):
    ada.press_key("hint")
    ada.see(".hint .notice")
    ada.press("Dismiss the hint")


def test_every_kind_of_bare_string_is_found(reader):
    ada = reader()
    ada.visit("/leaderboard/")
    ada.page.evaluate("""() => {
      document.title = "a title";
      document.styleSheets[0].insertRule('.unused::after { content: "a rule" }');
      document.styleSheets[0].insertRule("p::after { content: attr(data-note) }");
      const line = document.body.appendChild(document.createElement("p"));
      for (const name of ["alt", "aria-label", "data-note", "placeholder", "title"]) {
        line.setAttribute(name, name);
      }
      line.append("⟦Ada ĥáš ore⟧", "⟦Ada ŵîñš⟧", "Adam");
      document.body.appendChild(new Text("gone at once")).remove();
    }""")
    attributes = ["alt", "aria-label", "data-note", "placeholder", "title"]
    texts = ["a rule", "a title", "gone at once", "⟦Ada ĥáš ore⟧", "Adam"]
    assert ada.bare_strings() == sorted(attributes + texts)


def test_the_home_page_and_the_door(visitors, server, reader, names):
    visitors.expected_errors.append("status of 404")
    code = server.open_room(server.guest("Bob"), "island", visibility="public")
    names.add(code)
    ada = reader()
    ada.visit("/", "#open-rooms .listed-room")
    for typed in ("?", "ZZZZ"):
        ada.page.locator("#join-form input").fill(typed)
        ada.page.keyboard.press("Enter")
        ada.see("#join-form .problem:not(:empty)")
    names.add("ZZZZ")
    ada.press("Send feedback")
    ada.dismiss()
    ada.visit(f"/r/{code}", ".door")
    ada.visit("/r/ZZZZ")
    ada.expect_no_english()


@pytest.mark.parametrize("game", PLACES)
def test_how_to_play(reader, names, game):
    names |= PLACES[game]
    ada = reader()
    ada.visit(f"/how-to-play/{game}/", "[data-figure] > *")
    ada.expect_no_english()


def test_the_notice_for_an_old_browser(reader, names):
    names |= {"Safari", "Chrome", "Samsung Internet", "Firefox"}
    ada = reader()
    ada.page.add_init_script("delete window.CSSStyleSheet")
    ada.visit("/", "main li")
    expect(ada.page.locator("h1")).to_have_text(
        disguised("This browser is too old for Railway Rivals")
    )
    ada.expect_no_english()


def test_the_lobby_with_its_chat_and_a_refusal(server, connect, at_table):
    ada = at_table("railway", bots=0)
    ada.page.locator(".lobby-start .primary").click(force=True)
    ada.see(".toast.error")
    bob = connect(ada.code, server.guest("Bob"))
    bob.do("join")
    bob.do("chat", text="Good game!")
    expect(ada.page.locator(".chat-text")).to_have_text(disguised("Good game!"))
    ada.press("Add expert bot")
    ada.see('.avatar[src*="/bots/"]')
    ada.page.locator(".chat-line button").click()
    ada.dismiss()
    for label in ("Rename", "Continue on another device"):
        ada.press(label)
        ada.dismiss()
    bob.do("leave")
    ada.see(".other-people .person")
    ada.expect_no_english()


def test_a_railway_table_with_its_menu_and_dialogs(visitors, at_table):
    def choices(game):
        return [claim for claim, ways in railway.plain_claims(game) if ways]

    ada = at_table("railway", until=lambda game: game.seq > 40 and choices(game))
    take_a_hint(ada)
    Mouse(ada.page).choose(f"route-{choices(visitors.game)[0].route}")
    ada.dismiss()
    ada.page.locator('.plate[data-seat="1"]').click()
    ada.see(".legend-figures")
    for item in ("People", "Invite", "Room options", "Resign"):
        ada.press("Menu")
        ada.dialog.get_by_role("button", name=disguised(item)).click()
        ada.dismiss()
    ada.press_key("ticket-deck")
    ada.dialog.locator(".primary").click()
    ada.see('[data-key="offer-0"]')
    ada.expect_no_english()


def test_a_tunnel(at_table):
    ada = at_table(
        "railway", until=lambda game: railway.listed(game, PayTunnel), choose=railway.build_long
    )
    ada.see("dialog[open]")
    ada.expect_no_english()


def test_an_island_table_with_a_trade_and_a_refusal(at_table):
    ada = at_table("island", **island.two_ore_short())
    take_a_hint(ada)
    ada.page.locator('.plate[data-seat="1"]').click()
    ada.see(".legend-figures")
    ada.press_key("build-city")
    ada.see(".toast")
    expect(ada.page.locator(".island-tray")).to_be_visible()
    ada.press_key("give-wood")
    ada.press_key("send")
    ada.see('[data-key^="withdraw-"], [data-key^="log-trade-"]')
    ada.expect_no_english()


def test_a_discard(at_table):
    ada = at_table("island", bots=2, **island.seven())
    ada.see("dialog[open]")
    ada.expect_no_english()


def test_the_reveal_and_the_results(visitors, connect, at_table):
    ada = at_table("railway", until=nearly_over)
    play([connect(ada.code, visitors.guest(ada.page))])
    ada.see(".finale-line b, .results")
    ada.page.evaluate("document.querySelector('.finale [data-key=skip]')?.click()")
    ada.see(".record-line .soft:not(:empty)")
    ada.visit("/", "#my-rooms")
    ada.expect_no_english()


@pytest.mark.parametrize(
    ("game", "played"), [("railway", "railway-race-2"), ("island", "island-4")]
)
def test_a_replay_with_a_whole_log(reader, names, game, played):
    names |= PLACES[game]
    ada = reader()
    ada.visit(f"/games/{FINISHED[played]}/#move=9999&seat=1", ".log-line.is-secret")
    for tool in ("Scores over time", "Results"):
        ada.press(tool)
        ada.dismiss()
    ada.visit(f"/games/{FINISHED[played]}/#move=0&seat=0&review", ".review-tally")
    ada.expect_no_english()


def test_history_leaderboards_and_profiles(reader):
    ada = reader("Ada")
    ada.visit("/games/", ".played")
    for game in ("railway", "island"):
        ada.visit(f"/leaderboard/?game={game}", ".ladder")
    ada.visit(ada.page.locator(".ladder tbody a").first.get_attribute("href"), ".chart")
    ada.visit("/me/", "#delete:enabled")
    ada.page.locator("#delete").click()
    ada.dismiss()
    ada.expect_no_english()
