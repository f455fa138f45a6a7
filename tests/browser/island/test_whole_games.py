import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_no_sideways_scroll
from tests.browser.hands import Finger, Keyboard
from tests.browser.island import positions
from tests.browser.island.player import seat
from tests.harness.browsers.chromium import LAPTOP, PHONE
from tests.harness.sockets import Socket


@pytest.mark.parametrize(
    ("hands", "device"),
    # The mouse plays its whole game in table/test_double_presses.py.
    [(Finger, PHONE), (Keyboard, LAPTOP)],
    ids=["touch", "keyboard"],
)
def test_a_whole_game_is_played_through_the_real_controls(visitors, hands, device):
    [ada] = seat(
        visitors,
        positions.opening(),
        bots=3,
        hands=hands,
        device=device,
        tips=True,
        options={"target": 8},
    )
    ada.press("No more tips")
    if hands is Finger:
        ada.hands.press(ada.page.locator(".rotate-hint").get_by_role("button"))

    made = ada.play_to_the_end(turn_phone_after=20 if hands is Finger else None)

    assert made[:4] == ["settlement", "road", "settlement", "road"]
    assert {"roll", "end"} <= set(made)
    expect(ada.dialog.locator(".standing")).to_have_count(4)
    expect(ada.status).to_contain_text("won with")
    assert_no_sideways_scroll(ada.page)
    with Socket(visitors.server, ada.code) as watcher:
        moves = watcher.of_type("history")[0]["moves"]
    assert [move["by"] for move in moves if move["seat"] == 0] == ["player"] * len(made)
