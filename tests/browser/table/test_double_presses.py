"""Whole games in which every press is a double. The hands check each one as they make it."""

import pytest
from playwright.sync_api import expect

from tests.browser.hasty import DoubleClicks, DoubleTaps
from tests.browser.island import positions
from tests.browser.island.player import seat
from tests.browser.railway.driver import play_to_the_end, seat_ada
from tests.harness.browsers.chromium import LAPTOP, PHONE, PHONE_SIDEWAYS


@pytest.mark.parametrize(
    ("hands", "device"),
    [(DoubleClicks, LAPTOP), (DoubleTaps, PHONE_SIDEWAYS)],
    ids=["mouse", "touch"],
)
def test_no_double_press_moves_twice_in_a_whole_game_of_railway(visitors, hands, device):
    ada, _ = seat_ada(visitors, hands, lambda game: True, **device)

    made = play_to_the_end(ada)

    assert {"tickets", "draw", "claim"} <= set(made)
    assert ada.hand.doubles >= len(made)
    expect(ada.page.locator("dialog.results .standing")).to_have_count(2)


@pytest.mark.parametrize(
    ("hands", "device"), [(DoubleClicks, LAPTOP), (DoubleTaps, PHONE)], ids=["mouse", "touch"]
)
def test_no_double_press_moves_twice_in_a_whole_game_of_island(visitors, hands, device):
    table = {"bots": 2, "options": {"target": 8}}
    [ada] = seat(visitors, positions.opening(), hands=hands, device=device, **table)

    made = ada.play_to_the_end()

    assert {"settlement", "road", "roll", "end"} <= set(made)
    assert ada.hands.doubles >= len(made)
    expect(ada.page.locator("dialog.results .standing")).to_have_count(3)
