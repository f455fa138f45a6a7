"""Tips, hints, toasts and the log's latest lines explain a table without hiding it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_fit_for_everyone
from tests.browser.hands import Finger, Mouse
from tests.browser.island import positions
from tests.browser.island.player import seat
from tests.browser.steps import press
from tests.harness.browsers.chromium import LAPTOP, PHONE, PHONE_SIDEWAYS

CONTROLS = ".status, .plates, .table-bar, .region-supply, .region-hand, .target-caption"

OVERLAPPED = """(node, selector) => {
  const one = node.getBoundingClientRect();
  const overlaps = ({ left, right, top, bottom }) =>
    Math.min(right, one.right) - Math.max(left, one.left) > 1 &&
    Math.min(bottom, one.bottom) - Math.max(top, one.top) > 1;
  return [...document.querySelectorAll(selector)]
    .filter((other) => overlaps(other.getBoundingClientRect()))
    .map((other) => other.className);
}"""


def assert_clear_of(note, selector):
    expect(note).to_be_visible()
    assert note.evaluate(OVERLAPPED, selector) == []


@pytest.mark.parametrize(
    ("hands", "device"),
    [(Finger, PHONE), (Finger, PHONE_SIDEWAYS), (Mouse, LAPTOP)],
    ids=["upright", "sideways", "laptop"],
)
def test_no_note_covers_the_board_or_a_control(visitors, hands, device):
    [ada] = seat(visitors, positions.opening(), hands=hands, device=device, tips=True)
    page, everything = ada.page, f"{CONTROLS}, .region-board"

    assert_clear_of(page.locator(".tip"), everything)
    ada.hands.press(ada.plate(1))
    assert_clear_of(page.locator(".plate-legend"), everything)
    assert_fit_for_everyone(page)
    ada.press("hint")
    assert_clear_of(page.locator(".hint .notice"), everything)
    assert_clear_of(page.locator(".target-caption"), ".table-board")
    ada.press("Cancel", "End turn")
    assert_clear_of(page.locator(".toast"), f"{CONTROLS}, .board-notes")


def test_requests_to_join_stay_on_a_phones_screen_and_off_its_board(visitors, server, connect):
    ada = visitors.page("Ada", **PHONE)
    code = visitors.table([ada], "island", ["beginner"], visibility="approval")
    press(ada, "Add beginner bot")
    ada.get_by_label("Message", exact=True).scroll_into_view_if_needed()
    for number in range(5):
        connect(code, server.guest(f"Guest {number}")).do("join")
    expect(ada.get_by_role("button", name="Admit Guest 0")).to_be_in_viewport()

    connect(code, visitors.guest(ada)).do("start")

    assert_clear_of(ada.locator(".notice", has_text="5 people ask to watch"), ".region-board")
    press(ada, "Answer")
    press(ada, "Admit Guest 4")
    expect(ada.locator(".board-notes")).to_contain_text("4 people")


def test_a_chosen_players_figures_are_named_until_your_next_move(visitors):
    [ada] = seat(visitors, positions.opening())
    legend = ada.page.locator(".plate-legend")

    ada.hands.press(ada.plate(1))
    expect(legend).to_contain_text("0 development cards")
    ada.press("End turn")
    expect(ada.toasts).not_to_be_empty()
    ada.hands.choose(ada.targets("settlement")[20])

    expect(ada.status).to_contain_text("Place a road")
    assert (legend.text_content(), ada.toasts.text_content()) == ("", "")
    expect(ada.plate(1)).to_have_attribute("aria-pressed", "false")


def test_with_the_log_folded_a_rivals_move_is_glimpsed_and_announced_once(visitors, connect):
    ada, bob = seat(visitors, positions.rich(), ("Ada", "Bob"), bots=0, device=PHONE)
    socket = connect(ada.code, visitors.guest(ada.page))

    socket.act({"type": "offer_trade", "give": {"wood": 2}, "get": {"ore": 1}})

    expect(bob.page.locator(".log-latest")).to_contain_text("Ada offered", use_inner_text=True)
    expect(bob.page.locator(".announcer")).to_have_text("Ada offered 2 wood for 1 ore")
    expect(ada.page.locator(".announcer")).to_have_text(re.compile("^Ada offered"))
    expect(ada.page.locator(".log-latest")).to_be_hidden()
