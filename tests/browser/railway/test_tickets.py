"""Choosing tickets, and seeing them on the map."""

from playwright.sync_api import expect

from games.engines.railway.actions import DrawDeck, DrawTickets, KeepTickets
from tests.browser.access import assert_fit_for_everyone
from tests.browser.hands import Finger, Keyboard, Mouse
from tests.browser.railway.driver import seat_ada
from tests.browser.railway.positions import ADA, BOARD, adas_turn, hand_of, listed, name_of
from tests.harness.browsers.chromium import PHONE_SIDEWAYS
from tests.harness.environment import eventually

STYLE = "(all, name) => all.map((one) => getComputedStyle(one)[name])"
# What is cut off by the screen, or by anything that scrolls.
CUT_OFF = """(all) => all.filter((one) => {
  const { x, y, right, bottom } = one.getBoundingClientRect();
  const corners = [[x + 4, y + 4], [right - 4, bottom - 4]];
  return !corners.every((corner) => one.contains(document.elementFromPoint(...corner)));
}).map((one) => one.textContent)"""


def label_of(letter, index):
    ticket = BOARD.tickets[index]
    return f"Ticket {letter}: {name_of(ticket, 'to')}, {ticket.points} points"


def test_the_opening_picker_previews_its_tickets_and_wants_two_kept(visitors):
    ada, game = seat_ada(visitors, Mouse, lambda game: True)
    offered = game.private_view(ADA).offered
    index, route = next((i, r) for i, r in enumerate(BOARD.routes) if r.length == 6)

    expect(ada.dialog.locator(".preview .trace-flight")).to_have_count(3)
    ada.hand.point_at(ada.dialog.locator(f'[data-route="{index}"]'))
    expect(ada.dialog.locator(".preview-caption")).to_contain_text(name_of(route))
    needed = ada.dialog.locator(f'.preview-caption .swatch[data-card="{route.color}"]')
    expect(needed).to_have_count(6)
    ada.press("plan-it")
    expect(ada.dialog.locator(".is-planned")).to_have_attribute("data-route", str(index))
    assert_fit_for_everyone(ada.page)
    colours = ada.dialog.locator(".ticket-stub").evaluate_all(STYLE, "backgroundColor")
    assert len(set(colours)) == 3

    ada.dialog.get_by_role("checkbox", name=label_of("A", offered[0])).check()
    ada.answer("Keep 1")
    expect(ada.toasts).to_contain_text("Keep at least 2 tickets.")
    ada.dialog.get_by_role("checkbox", name=label_of("C", offered[2])).check()
    ada.answer("Keep 2")

    held = ada.page.locator(".wallet .ticket-button")
    expect(held).to_have_count(2)
    # As on another device, which never saw the ticket that was put back.
    ada.page.evaluate("localStorage.removeItem('memories')")
    ada.page.reload()
    for button, letter, ticket in zip([held.first, held.last], "AC", offered[::2], strict=True):
        expect(button).to_have_accessible_name(f"{label_of(letter, ticket)}, not joined yet")
    expect(ada.on_board(".trace-letter")).to_have_text(list("AACC"))
    stubs = held.locator(".ticket-stub").evaluate_all(STYLE, "backgroundColor")
    assert stubs == colours[::2] == ada.on_board(".trace-line").evaluate_all(STYLE, "stroke")

    penalty = sum(BOARD.tickets[ticket].points for ticket in offered[::2])
    expect(ada.control("score")).to_contain_text(f"0 points, −{penalty} if tickets fail")
    Keyboard(ada.page).press(ada.control("score"))
    expect(ada.dialog.get_by_role("row", name="Net score")).to_contain_text(f"−{penalty}")
    assert_fit_for_everyone(ada.page)


def test_tickets_drawn_during_the_game_come_back_after_a_reload(visitors):
    ada, game = seat_ada(visitors, Finger, adas_turn, **PHONE_SIDEWAYS)
    held = len(game.private_view(ADA).tickets)
    offers = ada.dialog.locator(".offer .ticket-cities")
    letters = "ABCDEF"[: held + 3]

    ada.press("ticket-deck")
    ada.answer("Draw tickets")
    expect(offers).to_have_count(3)
    drawn = offers.all_text_contents()
    ada.page.reload()
    expect(offers).to_have_text(drawn)
    expect(ada.dialog.locator(".offer .ticket-letter")).to_have_text(list(letters[held:]))
    ada.press("offer-2")
    ada.answer("Keep 1")

    expect(ada.log.filter(has_text="Ada kept 1 of 3 tickets")).to_have_count(1)
    # As on another device, the history alone gives the same letters.
    ada.page.evaluate("localStorage.removeItem('memories')")
    ada.page.reload()
    expect(ada.page.locator(".wallet .ticket-letter")).to_have_text([*letters[:held], letters[-1]])
    ada.press("tickets")
    expect(ada.dialog.locator(".ticket-button")).to_have_count(held + 1)
    ada.hand.press(ada.dialog.get_by_text("The map as a list"))
    expect(ada.dialog.locator("details li")).to_have_count(len(BOARD.cities))
    assert_fit_for_everyone(ada.page)


def test_many_tickets_and_cards_are_all_in_view_at_every_size(visitors):
    def hoard(game, seat):
        kind = DrawTickets if len(game.private_view(ADA).tickets) < 6 else DrawDeck
        return (listed(game, KeepTickets, seat) or listed(game, kind, seat) or [None])[-1]

    def laden(game):
        return adas_turn(game) and len(+hand_of(game)) == 9

    ada, _ = seat_ada(visitors, Mouse, laden, bots=2, choose=hoard)
    things = ada.page.locator(".ticket-button, [data-hand], .railway-tray .button, .score-chip")
    expect(ada.page.locator(".ticket-button")).to_have_count(6)

    for width, height in [(1440, 900), (1280, 720), (900, 600), (844, 390), (780, 360), (360, 640)]:
        ada.page.set_viewport_size({"width": width, "height": height})
        eventually(lambda: things.evaluate_all(CUT_OFF) == [])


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
