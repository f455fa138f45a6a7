"""A bot as company: its plate, and its rare word."""

import msgspec
from playwright.sync_api import expect

from games.engines.chance import RandomChance, RecordedChance
from games.engines.railway.actions import DrawDeck
from games.rooms.state.entries import Moved
from tests.browser.steps import press


def hoard(game, seat):
    return DrawDeck() if DrawDeck() in game.legal(seat) else None


def praised_claim(game):
    """One that Ada could make now, and that her rival would remark on."""
    for action in game.legal(0):
        if hasattr(action, "route") and not game.board().routes[action.route].tunnel:
            tried, chance = game.copy(), RecordedChance(RandomChance())
            game.engine.apply(game.engine.copy(game.state), 0, action, chance)
            tried.play(Moved(0, msgspec.to_builtins(action), chance.outcomes, "player"), 0)
            if tried.moves[-1].reaction:
                return msgspec.to_builtins(action)
    return None


def test_a_bots_reaction_is_shown_once_is_never_unread_and_can_be_muted(visitors, connect):
    ada = visitors.page("Ada", viewport={"width": 390, "height": 844})
    code = visitors.table([ada], "railway", ["master"], until=praised_claim, choose=hoard)
    name, plate = visitors.game.started.seats[1].name, ada.locator(".plate").nth(1)
    expect(plate).to_contain_text(f"{name}Master bot")
    expect(plate.locator("img")).to_be_visible()

    connect(code, visitors.guest(ada)).act(praised_claim(visitors.game))

    said = ada.locator(".chat-line")
    expect(said).to_have_text(f"{name} bot Nice move!")
    expect(ada.locator(".chat-latest")).to_be_empty()
    expect(ada.locator(".has-news")).to_have_count(0)
    ada.set_viewport_size({"width": 1440, "height": 900})
    ada.reload()
    expect(said).to_have_text(f"{name} bot Nice move!")
    said.get_by_role("button").click()
    expect(ada.get_by_role("dialog").get_by_role("button", name="Report")).to_have_count(0)
    press(ada, f"Mute {name}")
    expect(said).to_have_count(0)
