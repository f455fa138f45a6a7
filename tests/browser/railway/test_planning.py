"""Marking the routes that you plan."""

import json

import msgspec
from playwright.sync_api import expect

from games.engines.railway.actions import ClaimRoute
from tests.browser.access import assert_fit_for_everyone
from tests.browser.hands import Finger, Keyboard, Mouse
from tests.browser.railway.driver import Player, seat_ada
from tests.browser.railway.positions import BOARD, adas_turn, hand_of, listed, name_of
from tests.harness.browsers.chromium import PHONE_SIDEWAYS
from tests.harness.sockets import Socket

LONG = next(i for i, one in enumerate(BOARD.routes) if one.length == 6 and one.color != "grey")
LONG_ROUTE = BOARD.routes[LONG]


def twin_of(index):
    ends = [(route.a, route.b) for route in BOARD.routes]
    return next((i for i, pair in enumerate(ends) if pair == ends[index] and i != index), None)


def plain_claim(game, seat, *, double):
    claims = (c for c in listed(game, ClaimRoute, seat) if not BOARD.routes[c.route].tunnel)
    return next((c for c in claims if (twin_of(c.route) is not None) == double), None)


def test_a_plan_is_marked_by_keyboard_and_loses_the_route_that_is_claimed(visitors):
    def can_claim(game):
        return adas_turn(game) and plain_claim(game, 0, double=False)

    ada, game = seat_ada(visitors, Keyboard, can_claim)
    route = plain_claim(game, 0, double=False).route
    summary, hand = ada.control("plan-summary"), hand_of(game)

    ada.press("plan")
    ada.hand.choose(f"plan-{LONG}")
    short = 6 - hand[LONG_ROUTE.color]
    missing = short - hand["wild"]
    expect(summary).to_contain_text(f"need {missing} more cards: {short} {LONG_ROUTE.color}")
    expect(summary).to_contain_text("It takes 6 of your 45 trains.")
    ada.hand.choose(f"plan-{route}")
    expect(ada.control(f"target-plan-{route}")).to_contain_text("Unmark")
    expect(ada.on_board(".pin")).to_have_count(2)
    assert_fit_for_everyone(ada.page)
    ada.page.keyboard.press("Escape")
    expect(ada.control("plan")).to_be_focused()

    ada.move(ada.choices() | {"routes": [route], "piles": []})

    expect(ada.route(route)).to_have_attribute("data-seat", "0")
    expect(ada.on_board(".is-planned")).to_have_attribute("data-route", str(LONG))
    ada.press("plan-summary")
    ada.answer(f"Unmark {name_of(LONG_ROUTE)}")
    expect(ada.on_board(".pin")).to_have_count(0)


def test_a_mark_is_private_claims_nothing_and_tells_when_a_rival_closes_it(visitors):
    def bob_can_claim(game):
        return game.state.turn == 1 and plain_claim(game, 1, double=True)

    pages = [visitors.page("Ada", **PHONE_SIDEWAYS), visitors.page("Bob")]
    sent = []
    pages[0].on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    code = visitors.table(pages, "railway", until=bob_can_claim)
    ada, bob = Player(Finger(pages[0])), Player(Mouse(pages[1]))
    claim = plain_claim(visitors.game, 1, double=True)
    twin, name = twin_of(claim.route), name_of(BOARD.routes[claim.route])

    bob.press("plan")
    bob.hand.point_at(bob.route(claim.route))
    expect(bob.on_board(".is-planned")).to_have_attribute("data-route", str(claim.route))
    ada.press("plan")
    expect(ada.on_board(".pin")).to_have_count(0)
    ada.hand.point_at(ada.route(twin))
    expect(ada.on_board(".is-planned")).to_have_attribute("data-route", str(twin))

    with Socket(visitors.server, code, visitors.guest(pages[1])) as socket:
        socket.do("act", seq=visitors.game.seq, action=msgspec.to_builtins(claim))

    expect(bob.on_board(".pin")).to_have_count(0)
    expect(ada.toasts).to_contain_text(f"Bob closed {name}")
    expect(ada.status).to_have_text("Your turn. Mark routes for your plan, then choose Done")
    expect(ada.on_board(".route.is-target")).to_have_count(0)
    ada.press("deck")
    expect(ada.page.locator(".table")).to_have_attribute("data-seq", str(visitors.game.seq + 2))
    assert {json.loads(text)["type"] for text in sent} - {"ping"} == {"act"}
    ada.page.reload()
    expect(ada.toasts).to_contain_text(f"Bob closed {name}")
    expect(ada.on_board(".pin.is-lost")).to_have_count(1)
    expect(ada.control("plan-summary")).to_contain_text("1 lost")
