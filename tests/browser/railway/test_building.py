"""Paying for routes, tunnels and stations."""

from collections import Counter

from playwright.sync_api import expect

from games.engines.railway.actions import ClaimRoute, PayTunnel, PlaceStation
from games.engines.railway.map import ROUTE_POINTS
from tests.browser.access import assert_fit_for_everyone
from tests.browser.hands import Finger, Keyboard, Mouse
from tests.browser.railway.driver import seat_ada
from tests.browser.railway.positions import (
    ADA,
    BOARD,
    adas_turn,
    hand_of,
    listed,
    name_of,
    plain_claims,
)
from tests.harness.browsers.chromium import PHONE_SIDEWAYS

# A spot on the open map that is 9 px from one lit route, and near nothing else.
BESIDE_A_LIT_ROUTE = """() => {
  const at = (x, y) => document.elementFromPoint(x, y)?.closest(".route, .city") ?? null;
  for (const route of document.querySelectorAll(".route.is-target")) {
    const box = route.getBoundingClientRect();
    const x = box.x + box.width / 2;
    for (let y = box.y - 12; y < box.bottom + 12; y++) {
      const gap = [-7, 0, 7].every((dy) => !at(x, y + dy));
      const steps = [-14, 0, 14];
      const near = new Set(steps.flatMap((dx) => steps.map((dy) => at(x + dx, y + dy))));
      const beside = [-9, 9].some((dy) => at(x, y + dy) === route);
      if (gap && beside && near.size === 2) return [route.dataset.route, [x, y]];
    }
  }
}"""


def with_one_wild(game):
    """A claim that Ada can pay for without a wild, and a way that uses one."""
    return next(
        (
            way
            for claim, ways in plain_claims(game)
            for way in ways
            if (claim.wilds, way.wilds) == (0, 1) and way.color
        ),
        None,
    )


def only_way(game):
    claims = (claim for claim, ways in plain_claims(game) if not ways)
    return next((claim for claim in claims if BOARD.routes[claim.route].length > 2), None)


def test_a_route_is_paid_for_in_the_way_that_is_chosen(visitors):
    ada, game = seat_ada(visitors, Mouse, with_one_wild)
    way = with_one_wild(game)
    route = BOARD.routes[way.route]
    lit = ada.on_board(".is-target").evaluate_all("(all) => all.map((one) => +one.dataset.route)")
    assert lit == [claim.route for claim in listed(game, ClaimRoute)]

    ada.hand.choose(f"route-{way.route}")
    expect(ada.dialog).to_contain_text(f"scores {ROUTE_POINTS[route.length]} points.")
    assert_fit_for_everyone(ada.page)
    ada.dialog.get_by_role("radio", name=f"{route.length - 1} {way.color} + 1 wild").check()
    ada.answer("Claim route")

    expect(ada.route(way.route)).to_have_attribute("data-seat", "0")
    assert ada.cards() == hand_of(game) - Counter({way.color: route.length - 1, "wild": 1})
    points = ROUTE_POINTS[route.length]
    expect(ada.log.filter(has_text=f"Ada claimed {name_of(route)} +{points} pts")).to_have_count(1)


def test_a_first_tap_only_selects_a_route_and_confirm_claims_it(visitors):
    ada, game = seat_ada(visitors, Finger, only_way, **PHONE_SIDEWAYS)
    route = only_way(game).route
    caption = ada.page.locator(".target-caption")

    ada.hand.point_at(ada.route(route))
    expect(caption).to_contain_text(f"Claim {name_of(BOARD.routes[route], 'to')}")
    ada.hand.press(caption.get_by_role("button", name="Cancel"))
    expect(caption).to_be_empty()
    ada.hand.point_at(ada.route(route))
    expect(caption).to_contain_text("Confirm")
    assert ada.cards() == hand_of(game)

    ada.hand.press(caption.get_by_role("button", name="Confirm"))
    expect(ada.route(route)).to_have_attribute("data-seat", "0")


def test_a_finger_is_offered_next_where_there_are_cards_to_choose(visitors):
    ada, game = seat_ada(visitors, Finger, with_one_wild, **PHONE_SIDEWAYS)
    way = with_one_wild(game)

    ada.hand.point_at(ada.route(way.route))
    ada.hand.press(ada.page.locator(".target-caption").get_by_role("button", name="Next"))

    expect(ada.dialog).to_contain_text("Pay with")
    assert ada.cards() == hand_of(game)


def test_a_tunnel_shows_its_cards_again_after_a_reload_and_is_paid_for(visitors):
    ada, game = seat_ada(visitors, Mouse, lambda game: listed(game, PayTunnel))
    tunnel = game.view().tunnel
    ada.page.reload()

    expect(ada.dialog.locator(".tunnel-cards .train-card-name")).to_have_text(list(tunnel.revealed))
    expect(ada.dialog.locator(".is-match")).to_have_count(tunnel.extra)
    assert_fit_for_everyone(ada.page)
    ada.answer(f"Pay {tunnel.extra} more")

    expect(ada.route(tunnel.route)).to_have_attribute("data-seat", "0")
    assert sum(ada.cards().values()) == hand_of(game).total() - tunnel.extra


def test_a_tunnel_that_is_too_dear_says_why_and_is_given_up(visitors):
    def too_dear(game):
        return game.state.tunnel and game.state.turn == ADA and not listed(game, PayTunnel)

    ada, game = seat_ada(visitors, Keyboard, too_dear)
    tunnel = game.view().tunnel
    route = BOARD.routes[tunnel.route]
    gave_up = ada.log.filter(has_text=f"Ada gave up the tunnel {name_of(route)}")

    ada.answer("Pay")
    expect(ada.toasts).to_contain_text("You need")
    before = gave_up.count()
    ada.answer("Give up")

    expect(gave_up).to_have_count(before + 1)
    expect(ada.dialog).to_have_count(0)
    assert ada.cards() == hand_of(game) + Counter(tunnel.paid)


def test_a_station_is_placed_by_keyboard_and_can_be_called_off(visitors):
    ada, game = seat_ada(visitors, Keyboard, adas_turn)
    city = listed(game, PlaceStation)[2].city

    ada.press("station")
    expect(ada.on_board(".city.is-target")).to_have_count(len(BOARD.cities))
    expect(ada.status).to_contain_text("Choose a city")
    ada.page.keyboard.press("Escape")
    expect(ada.on_board(".city.is-target")).to_have_count(0)
    expect(ada.control("station")).to_be_focused()

    ada.press("station")
    ada.hand.choose(f"city-{city}")
    expect(ada.dialog).to_contain_text(f"Station in {BOARD.cities[city].name}")
    ada.answer("Place station")

    expect(ada.on_board(f'[data-city="{city}"] .station')).to_have_attribute("data-seat", "0")
    expect(ada.page.locator(".plate.is-mine")).to_contain_text("2 stations left")
    assert sum(ada.cards().values()) == hand_of(game).total() - 1


def test_on_a_small_map_a_tap_beside_a_route_selects_it(visitors):
    ada, _ = seat_ada(visitors, Finger, only_way, **PHONE_SIDEWAYS)
    route, point = ada.page.evaluate(BESIDE_A_LIT_ROUTE)

    ada.page.touchscreen.tap(*point)

    expect(ada.on_board(".is-selected")).to_have_attribute("data-route", route)
