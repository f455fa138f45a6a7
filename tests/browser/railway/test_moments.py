"""Motion and sound, which the other tests turn off."""

from playwright.sync_api import expect

from tests.browser.hands import Mouse
from tests.browser.railway.driver import seat_ada
from tests.browser.railway.positions import (
    BOARD,
    adas_turn,
    borrow_a_route,
    first_ticket,
    name_of,
    needs_only_a_station,
    tunnel_claims,
)

# Motion is over too soon to be caught in the act on a busy machine, so it is noted as it starts.
NOTE_EFFECTS = """(() => {
  window.effects = new Set();
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    for (const node of [this, this.parentElement]) effects.add(node.classList[0]);
    return animate.apply(this, how);
  };
  const { connect } = GainNode.prototype;
  GainNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) effects.add("sound");
    return connect.call(this, to);
  };
})()"""
MOVING = {"reduced_motion": "no-preference"}


def wait_for_effects(page, *names):
    page.wait_for_function("(names) => names.every((name) => effects.has(name))", arg=list(names))


def test_a_station_drops_in_and_its_ticket_pops_but_not_again_after_a_reload(visitors):
    ada, game = seat_ada(visitors, Mouse, needs_only_a_station, choose=borrow_a_route, **MOVING)
    ticket, (borrowed, *_) = first_ticket(game)
    ada.page.evaluate(NOTE_EFFECTS)

    ada.press("station")
    ada.hand.choose(f"city-{ticket.a}")
    ada.answer("Place station")

    wait_for_effects(ada.page, "station", "ripple", "flight", "ticket-button", "sound")
    expect(ada.page.locator('.wallet .ticket[data-state="done"]')).to_contain_text(
        BOARD.cities[ticket.b].name
    )

    ada.page.add_init_script(NOTE_EFFECTS)
    ada.page.reload()
    secret = ada.page.locator(".log-line.is-secret")
    expect(secret.filter(has_text=f"borrows {name_of(BOARD.routes[borrowed])}")).to_have_count(1)
    expect(secret.filter(has_text=f"Your ticket {name_of(ticket)} is complete")).to_have_count(1)
    assert not {"station", "ticket-button"} & set(ada.page.evaluate("[...effects]"))


def test_a_tunnels_cards_turn_over_for_the_table(visitors):
    def can_dig(game):
        return adas_turn(game) and tunnel_claims(game)

    ada, game = seat_ada(visitors, Mouse, can_dig, **MOVING)
    ada.page.evaluate(NOTE_EFFECTS)

    ada.hand.choose(f"route-{tunnel_claims(game)[0].route}")
    expect(ada.dialog).to_contain_text("Three cards will be turned up")
    ada.answer("Dig tunnel")

    wait_for_effects(ada.page, "tunnel-cards", "sound")
