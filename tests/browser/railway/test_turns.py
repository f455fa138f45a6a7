"""Drawing and passing, the reasons for what can't be done, and the help that a newcomer gets."""

import re

from playwright.sync_api import expect

from games.engines.railway.actions import ClaimRoute
from tests.browser.access import assert_accessible
from tests.browser.hands import Keyboard, Mouse
from tests.browser.railway.driver import seat_ada
from tests.browser.railway.positions import (
    BOARD,
    adas_turn,
    fall_one_route_short,
    first_ticket,
    hand_of,
    listed,
    name_of,
    needs_only_a_station,
)

WATCH_THE_BOARD = """() => {
  window.rebuilt = [];
  const note = (changes) => rebuilt.push(...changes.map(({ target }) => target.className));
  const watcher = new MutationObserver(note);
  for (const part of document.querySelectorAll(".region-board, .wallet, .score-chip")) {
    watcher.observe(part, { childList: true, subtree: true });
  }
}"""


def test_two_draws_make_one_line_of_the_log_and_a_private_recap(visitors):
    def wild_showing(game):
        return adas_turn(game) and game.view().row[0] != "wild" == game.view().row[1]

    ada, game = seat_ada(visitors, Keyboard, wild_showing)
    taken = game.view().row[0]
    ada.control("slot-0").focus()
    ada.page.evaluate(WATCH_THE_BOARD)

    meaning = ada.control("slot-0").get_attribute("data-means")

    ada.press("slot-0")
    expect(ada.status).to_have_text("Your turn: take a second card")
    expect(ada.control("slot-0")).to_be_focused()
    expect(ada.control("slot-0")).not_to_have_attribute("data-means", meaning)
    assert ada.page.evaluate("rebuilt") == []
    ada.press("pass")
    expect(ada.toasts).to_contain_text("draw your second")
    ada.page.keyboard.press("d")

    turn = ada.page.locator(".log-turn").filter(has_text="Ada drew").last
    expect(turn).to_contain_text("Ada drew 2 cards")
    public, recap = turn.locator(".log-line").first, turn.locator(".is-secret")
    [blind] = ada.cards() - hand_of(game, taken)
    colours = "(all) => all.map((swatch) => swatch.dataset.card)"
    assert public.locator(".swatch").evaluate_all(colours) == [taken, "back"]
    assert recap.locator(".swatch").evaluate_all(colours) == [taken, blind]


def test_a_face_up_wild_says_why_it_is_not_a_second_draw(visitors):
    def second_draw(game):
        view = game.view()
        return (view.phase, view.turn) == ("second_draw", 0) and "wild" in view.row

    ada, game = seat_ada(visitors, Mouse, second_draw)

    ada.press(f"slot-{game.view().row.index('wild')}")

    expect(ada.toasts).to_contain_text("can't be your second")
    assert ada.cards() == hand_of(game)


def test_a_route_out_of_reach_says_how_many_cards_are_missing(visitors):
    ada, game = seat_ada(visitors, Mouse, adas_turn)
    index, route = next(
        (index, route)
        for index, route in enumerate(BOARD.routes)
        if route.length == 6 and route.color != "grey"
    )
    short = 6 - hand_of(game)[route.color] - hand_of(game)["wild"]

    ada.hand.point_at(ada.route(index))

    expect(ada.toasts).to_contain_text(f"{name_of(route)} takes 6 {route.color} cards")
    expect(ada.toasts).to_contain_text(f"You need {short} more {route.color} cards.")


def test_passing_asks_first_and_gives_the_focus_back(visitors):
    ada, _ = seat_ada(visitors, Keyboard, adas_turn)
    passed = ada.log.filter(has_text="Ada passed")

    ada.press("pass")
    expect(ada.dialog).to_contain_text("You could still make a move")
    assert_accessible(ada.page)
    ada.answer("Cancel")
    expect(ada.control("pass")).to_be_focused()
    expect(passed).to_have_count(0)

    ada.press("pass")
    ada.answer("Pass")
    expect(passed).to_have_count(1)


def test_passing_does_not_ask_when_nothing_else_is_possible(visitors):
    def only_pass(game):
        return adas_turn(game) and len(game.legal(0)) == 1

    def exhaust(game, seat):
        """The bot hoards every card and ticket, and Ada spends hers."""
        liked = (
            ["DrawDeck", "DrawFaceUp", "DrawTickets"] if seat else ["ClaimRoute", "PlaceStation"]
        )
        legal = game.legal(seat)
        best = (action for name in liked for action in legal if type(action).__name__ == name)
        return next(best, legal[-1])

    ada, _ = seat_ada(visitors, Mouse, only_pass, choose=exhaust)
    passed = ada.log.filter(has_text="Ada passed")
    before = passed.count()
    expect(ada.status).to_have_text(re.compile("turn: pass$"))

    ada.press("pass")

    expect(passed).to_have_count(before + 1)


def test_a_first_game_has_tips_and_a_hint_points_at_its_move(visitors):
    ada, _ = seat_ada(visitors, Mouse, adas_turn, tips=True)
    expect(ada.page.locator(".tip")).to_contain_text("Dashed lines are your tickets")

    ada.press("hint")

    expect(ada.page.locator(".hint")).to_contain_text(re.compile("Take|Draw|Claim"))
    expect(ada.page.locator(".is-hinted, .route.is-selected")).to_have_count(1)


def test_on_a_last_turn_only_a_route_is_worth_asking_about(visitors):
    def last_turn(game):
        return game.view().final_round and adas_turn(game) and not listed(game, ClaimRoute)

    ada, _ = seat_ada(visitors, Mouse, last_turn, choose=None)
    expect(ada.status).to_have_text("Your last turn: no route to claim. You can pass")
    expect(ada.control("deck")).to_have_attribute("aria-disabled", "false")

    ada.page.keyboard.press("e")

    expect(ada.log.filter(has_text="Game over")).to_have_count(1)


def test_a_last_turn_offers_the_station_that_would_complete_a_ticket(visitors):
    def one_route_short(game):
        return game.view().final_round and needs_only_a_station(game)

    ada, game = seat_ada(visitors, Mouse, one_route_short, bots=2, choose=fall_one_route_short)
    ticket, _ = first_ticket(game)
    city = ada.on_board(".city.is-target").get_attribute("data-city")
    offer = f"station in {BOARD.cities[int(city)].name} would complete"
    expect(ada.status).to_contain_text(offer)
    expect(ada.status).to_contain_text(name_of(ticket))
    expect(ada.on_board(".beacon")).to_have_attribute("cx", str(BOARD.cities[int(city)].x))

    ada.press("pass")
    expect(ada.dialog).to_contain_text(offer)
    ada.answer("Cancel")
    ada.hand.choose(f"city-{city}")
    ada.answer("Place station")

    expect(ada.log.filter(has_text=f"Your ticket {name_of(ticket)} is complete")).to_have_count(1)


def test_quick_presses_on_the_deck_draw_two_cards_and_no_more_on_a_slow_link(visitors):
    ada, game = seat_ada(visitors, Mouse, adas_turn)

    # All three come before the first can be answered.
    ada.control("deck").evaluate("(deck) => [1, 2, 3].forEach(() => deck.click())")

    expect(ada.log.filter(has_text="Ada drew 2 cards")).to_have_count(1)
    expect(ada.status).to_have_text(re.compile("^Your turn: take two"))
    assert ada.cards().total() == hand_of(game).total() + 2
