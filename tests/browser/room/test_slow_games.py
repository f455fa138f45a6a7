"""Coming back to a game that is played by the day."""

import re

from playwright.sync_api import expect

from games.engines.island.state import Phase
from games.rooms.state.setup.options import DAY
from tests.browser.access import assert_accessible
from tests.browser.island import positions
from tests.browser.island.player import Player
from tests.harness.positions import prepare

NOTE_PLAYED_BACK = """() => {
  window.playedBack = new Set();
  new MutationObserver(() => {
    const table = document.querySelector(".is-playing-back");
    if (table) playedBack.add(Number(table.dataset.seq));
  }).observe(document.body, { subtree: true, attributeFilter: ["data-seq"] });
}"""


def come_back(visitors, server, phase):
    """Ada opens her game with Bob on a later turn of hers, holding wood. Gives her and the game."""
    page = visitors.page("Ada")
    code = server.open_room(visitors.guest(page), "island", options={"turn_timer": 3 * DAY})
    with server.connect(code, server.guest("Bob")) as socket:
        socket.do("join")

    def on_a_later_turn(game):
        has_wood = game.state.players[0].hand[0] > 0
        return game.state.round > 1 and positions.first(game, phase) and has_wood

    game = prepare(server, code, on_a_later_turn, positions.hoard, positions.NoSevens())
    page.goto(f"/r/{code}")
    return Player(page), game


def test_a_player_catches_up(visitors, server):
    ada, game = come_back(visitors, server, Phase.ROLL)
    page = ada.page
    recap = page.get_by_role("region", name="Since your last turn")
    expect(recap).to_contain_text("Bob rolled")
    expect(recap).not_to_contain_text("Ada rolled")
    expect(page.locator(".countdown.is-own")).to_have_text(re.compile("2d 23h|3d"))
    expect(page.locator(".plate.is-away")).to_have_count(0)
    assert_accessible(page)

    page.evaluate(NOTE_PLAYED_BACK)
    ada.press("Play it back")
    page.wait_for_function("(seq) => playedBack.has(seq)", arg=game.seq)
    # From the end of her turn, through Bob's roll and the end of his, and back to the game.
    assert page.evaluate("[...playedBack]") == [game.seq - 2, game.seq - 1, game.seq]
    expect(page.locator(".is-my-turn")).to_have_attribute("data-seq", str(game.seq))
    ada.press("Roll")
    expect(recap).to_have_count(0)


def test_a_player_waits_for_an_answer_and_leaves_orders(visitors, server, connect):
    ada, _ = come_back(visitors, server, Phase.MAIN)
    ada.press("give-wood", "get-any", "send", "wait-3600", "send-and-wait")
    expect(ada.tray).to_contain_text("Bob has yet to answer")
    expect(ada.plate(1).locator(".countdown")).to_have_text(re.compile(r"1h|59:\d\d"))
    ada.press("close-tray", "End turn", "orders", "discard-city")
    watcher = connect(ada.code, visitors.guest(ada.page))
    watcher.until(lambda: watcher.state["you"].get("orders", {}).get("discard") == "city")
