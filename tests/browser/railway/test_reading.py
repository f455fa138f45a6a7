"""Reading a game: its board and log, its scores, and its end."""

import re

from playwright.sync_api import expect

from games.engines.railway.events import RouteClaimed, StationPlaced
from games.engines.railway.map import ROUTE_POINTS
from tests.browser.access import assert_fit_for_everyone
from tests.browser.hands import Finger, Mouse
from tests.browser.railway.driver import Player, play_to_the_end, seat_ada
from tests.browser.railway.positions import ADA, BOARD, adas_turn, borrow_a_route, name_of
from tests.harness.browsers.chromium import PHONE

INDEXES = "(all) => all.map((one) => Number(one.dataset.route))"
# Notes each moment of the reveal: its line, everyone's score, and what the map points out.
WATCH_THE_REVEAL = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  window.moments = [];
  new MutationObserver(() => {
    const line = document.querySelector(".finale-line p")?.textContent;
    if (!line || line === moments.at(-1)?.line) return;
    const scores = all(".plate-score").map((one) => parseInt(one.textContent.replace("−", "-")));
    const letters = all(".region-board .trace-letter").map((one) => one.textContent).join("");
    const tickets = all(".wallet .ticket").length;
    moments.push({ line, scores, letters, tickets, lit: all(".route.is-pointed").length });
  }).observe(document.body, { childList: true, subtree: true });
}"""


def builds(game):
    events = (event for events in game.events for event in events)
    return [event for event in events if isinstance(event, RouteClaimed | StationPlaced)]


def adas_last_turn(game):
    return adas_turn(game) and game.state.final_round


def test_a_crowded_board_can_be_read_by_player_and_by_log_line(visitors):
    ada, game = seat_ada(visitors, Mouse, adas_last_turn, bots=4)
    view, first, latest = game.view(), builds(game)[0], builds(game)[-1]

    names = "|".join(seat.name or "You" for seat in game.started.seats)
    expect(ada.page.locator(".final-banner")).to_contain_text(
        re.compile(f"Final round ({names}) ran low on trains")
    )
    expect(ada.status).to_contain_text("Your last turn")
    expect(ada.on_board(".is-latest")).to_have_attribute("data-route", str(latest.route))
    assert_fit_for_everyone(ada.page)

    ada.log.filter(has_text=f"claimed {name_of(BOARD.routes[first.route])}").first.hover()
    expect(ada.on_board(".is-pointed")).to_have_attribute("data-route", str(first.route))
    ada.hand.press(ada.page.locator('.plate[data-seat="1"]'))
    theirs = [route for route, owner in enumerate(view.routes) if owner == 1]
    assert ada.on_board(".route.is-highlighted").evaluate_all(INDEXES) == theirs


def test_classic_shows_no_points_until_the_end(visitors):
    ada, _ = seat_ada(visitors, Mouse, adas_last_turn, mode="classic")
    ada.page.evaluate(WATCH_THE_REVEAL)

    expect(ada.log.filter(has_text="Ada claimed").first).to_be_attached()
    expect(ada.log.filter(has_text=re.compile(r"\d pts?\b"))).to_have_count(0)
    expect(ada.page.locator(".plate-score")).to_have_text([re.compile(r"^\?")] * 2)
    expect(ada.page.locator(".score-chip")).to_have_text("Classic Scored at the end")
    expect(ada.page.locator(".final-banner")).to_contain_text("ran out of trains")

    play_to_the_end(ada)
    expect(ada.page.locator(".plate-score")).to_have_text([re.compile(r"^−?\d+")] * 2)
    for_routes = ada.dialog.locator(".railway-breakdown dl > :first-child dd").all_text_contents()
    assert sorted(ada.page.evaluate("moments[0].scores")) == sorted(map(int, for_routes))


def test_the_end_reveals_everyones_tickets_and_cards_to_a_spectator(visitors):
    def one_pass_from_the_end(game):
        mine = game.private_view(ADA)
        mixed = {held.complete for held in mine.tickets} == {True, False}
        return adas_turn(game) and game.view().idle_turns_left == 1 and mine.borrowed and mixed

    ada, game = seat_ada(visitors, Mouse, one_pass_from_the_end, choose=borrow_a_route)
    watcher = Player(Mouse(visitors.page()))
    watcher.page.goto(ada.page.url)
    watcher.page.get_by_role("button", name="Watch").click()
    expect(watcher.page.locator(".final-banner")).to_contain_text("ends after 1 more pass")
    expect(watcher.page.locator(".ticket, .trace")).to_have_count(0)
    names = ["Ada", game.started.seats[1].name]
    wallets = {name: game.private_view(seat).tickets for seat, name in enumerate(names)}
    watcher.page.evaluate(WATCH_THE_REVEAL)

    ada.press("pass")
    ada.answer("Pass")

    tickets = watcher.dialog.locator(".railway-breakdown li")
    expect(tickets).to_have_count(sum(map(len, wallets.values())))
    opening, *moments, longest = watcher.page.evaluate("moments")
    assert opening["scores"] == [player.score for player in game.view().players]
    assert (opening["tickets"], opening["letters"], moments[0]["tickets"]) == (0, "", 1)
    shown = {moment["line"]: moment["letters"] for moment in moments}
    for name, wallet in wallets.items():
        for letter, held in zip("ABC", wallet, strict=False):
            verb = "completed" if held.complete else "failed"
            line = f"{name} {verb} {name_of(BOARD.tickets[held.ticket])}"
            assert [letters for said, letters in shown.items() if line in said] == [letter * 2]
    assert "longest route" in longest["line"]
    assert longest["lit"] > 0
    assert_fit_for_everyone(watcher.page)
    watcher.answer("View board")
    for name, wallet in reversed(wallets.items()):
        watcher.hand.press(watcher.page.locator(".plate").filter(has_text=name))
        expect(watcher.page.locator(".wallet-holder")).to_have_text(f"{name}'s tickets")
        hand = game.private_view(list(wallets).index(name)).hand
        cards = watcher.page.locator(".railway-profile .swatch")
        expect(cards).to_have_text([f"{count} {card}" for card, count in hand.items() if count])
        done = sum(held.complete for held in wallet)
        expect(watcher.on_board('.trace[data-state="done"]')).to_have_count(done)
        failed = len(wallet) - done
        expect(watcher.on_board('.trace[data-state="failed"]')).to_have_count(failed)
        expect(watcher.page.locator('.wallet .ticket[data-state="failed"]')).to_have_count(failed)
    expect(watcher.on_board(".trace-borrowed")).not_to_have_count(0)


def test_the_rules_are_illustrated_and_give_the_engines_points(visitors):
    page = visitors.page()
    page.goto("/how-to-play/railway/")

    expect(page.locator("figure:empty")).to_have_count(0)
    points = page.get_by_role("row", name="Points 1").get_by_role("cell")
    expect(points).to_have_text([str(ROUTE_POINTS[length]) for length in range(1, 7)])
    assert_fit_for_everyone(page)


def test_a_phones_view_comes_back_after_a_look_at_a_ticket_or_a_player(visitors):
    ada, _ = seat_ada(visitors, Finger, adas_turn, **PHONE)
    board = ada.on_board(".railway-board")
    expect(ada.on_board(".is-zoomed")).to_have_count(1)
    view = board.get_attribute("viewBox")

    for control in (".ticket-button", ".plate"):
        ada.hand.press(ada.page.locator(control).first)
        expect(board).not_to_have_attribute("viewBox", view)
        ada.hand.press(ada.page.locator(control).first)
        expect(board).to_have_attribute("viewBox", view)
