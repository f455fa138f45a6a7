"""Ferries, long tickets, six seats and a game without stations."""

from playwright.sync_api import expect

from games.engines.railway.actions import ClaimRoute
from tests.browser.access import LANDSCAPE
from tests.browser.hands import Finger, Mouse
from tests.browser.railway.driver import seat_ada
from tests.browser.railway.positions import ADA, adas_turn, listed
from tests.browser.steps import opening
from tests.harness.browsers.chromium import PHONE

CITIES_COVERED = """(viewport) => {
  const buttons = viewport.querySelector(".viewport-controls").getBoundingClientRect();
  return [...viewport.querySelectorAll(".city-ring, .city-name")]
    .map((node) => node.getBoundingClientRect())
    .filter(({ right, bottom }) => right > buttons.left && bottom > buttons.top).length;
}"""


def ferry_with_a_choice(game):
    routes = game.state.track.routes
    ferries = [claim for claim in listed(game, ClaimRoute) if routes[claim.route].ferry]
    return next((f for f in ferries if game.engine.alternatives(game.state, ADA, f)), None)


def test_a_ferry_is_paid_for_with_its_wilds_in_a_game_without_stations(visitors):
    options = {"map": "britain-1", "stations": False}
    ada, game = seat_ada(visitors, Mouse, ferry_with_a_choice, choose=None, options=options)
    claim, routes = ferry_with_a_choice(game), game.state.track.routes
    expect(ada.on_board(".ferry-spark")).to_have_count(sum(route.ferry > 0 for route in routes))
    expect(ada.control("station")).to_have_count(0)
    expect(ada.page.locator(".plate").first).not_to_contain_text("station")
    expect(ada.control(f"target-route-{claim.route}")).to_contain_text("by ferry")
    wilds = ada.cards()["wild"]

    ada.hand.choose(f"route-{claim.route}")
    expect(ada.dialog).to_contain_text(f"This ferry takes {routes[claim.route].ferry} wild")
    ada.answer("Claim ferry")

    expect(ada.log.filter(has_text="Ada claimed the ferry").last).to_be_visible()
    expect(ada.route(claim.route)).to_have_attribute("data-seat", str(ADA))
    assert ada.cards()["wild"] == wilds - claim.wilds


def test_at_a_table_of_six_a_phone_shows_the_long_ticket_with_the_other_three(visitors):
    ada, _ = seat_ada(visitors, Finger, opening, bots=5, options={"map": "europe-1"}, **PHONE)
    expect(ada.page.locator(".plate")).to_have_count(6)
    expect(ada.dialog.get_by_role("checkbox", name=", long, ")).to_have_count(1)
    expect(ada.control("offer-3")).to_be_in_viewport(ratio=1)

    ada.keep_tickets(4)
    expect(ada.page.locator(".wallet .ticket.is-long")).to_have_count(1)


def test_the_zoom_buttons_cover_no_city_in_a_low_window(visitors):
    low = {"viewport": LANDSCAPE}
    ada, _ = seat_ada(visitors, Mouse, adas_turn, options={"map": "europe-1"}, **low)
    assert ada.on_board(".viewport").evaluate(CITIES_COVERED) == 0

    ada.page.get_by_role("button", name="Zoom in").click()
    expect(ada.page.get_by_role("button", name="Fit the board")).to_be_visible()
