"""A hint points at its move in the same way in either game, and only while it is on show."""

import random

from playwright.sync_api import expect

from bots.catalog import decide
from games.engines.island import actions
from games.engines.island.components.resources import Cards
from tests.browser.hands import Mouse
from tests.browser.island import positions
from tests.browser.island.player import seat
from tests.browser.railway.driver import seat_ada
from tests.browser.railway.positions import ADA, adas_turn


def advice(game):
    return decide("expert", game.sight(ADA), random.Random(0))


def test_a_hint_to_draw_lights_the_card_and_the_route_that_it_is_for(visitors):
    ada, game = seat_ada(visitors, Mouse, lambda game: adas_turn(game) and advice(game).place)
    hint, lit = advice(game), ada.page.locator(".is-hinted, .is-pointed")

    ada.press("hint")

    expect(ada.page.locator(".is-hinted")).to_have_attribute("data-key", f"slot-{hint.action.slot}")
    expect(ada.on_board(".is-pointed")).to_have_attribute("data-route", str(hint.place["route"]))
    ada.press("Dismiss the hint")
    expect(lit).to_have_count(0)

    ada.press("hint")
    expect(lit).to_have_count(2)
    ada.press("deck")
    expect(lit).to_have_count(0)


def test_a_hint_to_withdraw_opens_the_offer_and_lights_its_button(visitors):
    def offer_in_vain(game, seat):
        if declines := positions.listed(game, seat, actions.AnswerTrade):
            return next(each for each in declines if not each.accept)
        if positions.listed(game, seat, actions.EndTurn) and game.state.players[seat].hand[0]:
            return actions.OfferTrade(Cards(wood=1), Cards(ore=1))
        return None

    def declined(game):
        return game.state.turn == ADA and any(offer.answers for offer in game.view().offers)

    [ada] = seat(visitors, {"until": declined, "choose": offer_in_vain})

    ada.press("hint")

    button = ada.page.get_by_role("button", name="Withdraw")
    expect(button).to_have_css("outline-style", "solid")
