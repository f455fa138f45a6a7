"""Choosing tickets, and seeing them on the map."""

from playwright.sync_api import expect

from tests.browser.access import assert_fit_for_everyone
from tests.browser.hands import Finger, Mouse
from tests.browser.railway.driver import seat_ada
from tests.browser.railway.positions import ADA, BOARD, adas_turn, name_of
from tests.harness.browser import PHONE_SIDEWAYS


def label_of(index):
    ticket = BOARD.tickets[index]
    return f"{name_of(ticket, 'to')}, {ticket.points} points"


def test_the_opening_picker_previews_its_tickets_and_wants_two_kept(visitors):
    ada, game = seat_ada(visitors, Mouse, lambda game: True)
    offered = game.private_view(ADA).offered
    index, route = next((i, r) for i, r in enumerate(BOARD.routes) if r.length == 6)

    expect(ada.dialog.locator(".preview .trace-flight")).to_have_count(3)
    ada.hand.point_at(ada.dialog.locator(f'[data-route="{index}"]'))
    expect(ada.dialog.locator(".preview-caption")).to_contain_text(name_of(route))
    needed = ada.dialog.locator(f'.preview-caption .swatch[data-card="{route.color}"]')
    expect(needed).to_have_count(6)
    assert_fit_for_everyone(ada.page)

    ada.dialog.get_by_role("checkbox", name=label_of(offered[0])).check()
    ada.answer("Keep 1")
    expect(ada.toasts).to_contain_text("Keep at least 2 tickets.")
    ada.dialog.get_by_role("checkbox", name=label_of(offered[2])).check()
    ada.answer("Keep 2")

    held = ada.page.locator(".wallet .ticket-button")
    expect(held).to_have_count(2)
    for button, ticket in zip(held.all(), offered[::2], strict=True):
        expect(button).to_have_accessible_name(f"{label_of(ticket)}, not joined yet")
    penalty = sum(BOARD.tickets[ticket].points for ticket in offered[::2])
    expect(ada.page.locator(".score-chip")).to_contain_text(f"0pt −{penalty}")
    expect(ada.page.locator(".score-chip")).to_contain_text(f"Net −{penalty} of 100")


def test_tickets_drawn_during_the_game_come_back_after_a_reload(visitors):
    ada, game = seat_ada(visitors, Finger, adas_turn, **PHONE_SIDEWAYS)
    held = len(game.private_view(ADA).tickets)
    offers = ada.dialog.locator(".offer .ticket-cities")

    ada.press("ticket-deck")
    ada.answer("Draw tickets")
    expect(offers).to_have_count(3)
    drawn = offers.all_text_contents()
    ada.page.reload()
    expect(offers).to_have_text(drawn)
    ada.keep_tickets(1)

    expect(ada.log.filter(has_text="Ada kept 1 of 3 tickets")).to_have_count(1)
    ada.press("tickets")
    expect(ada.dialog.locator(".ticket-button")).to_have_count(held + 1)
    ada.hand.press(ada.dialog.get_by_text("The map as a list"))
    expect(ada.dialog.locator("details li")).to_have_count(len(BOARD.cities))
    assert_fit_for_everyone(ada.page)


def test_tickets_are_traced_together_or_one_at_a_time(visitors):
    ada, game = seat_ada(visitors, Mouse, adas_turn)
    first, *others = game.private_view(ADA).tickets
    lines = ada.on_board(".trace-flight")
    expect(lines).to_have_count(1 + len(others))

    ada.control(f"ticket-{first.ticket}").hover()
    expect(lines).to_have_count(1)
    city = BOARD.cities[BOARD.tickets[first.ticket].a]
    expect(ada.on_board(f'.trace-end[transform="translate({city.x} {city.y})"]')).to_have_count(1)

    ada.press("trace")
    expect(lines).to_have_count(0)
    ada.page.reload()
    expect(ada.control("trace")).to_have_attribute("aria-pressed", "false")
