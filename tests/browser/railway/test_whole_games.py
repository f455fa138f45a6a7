"""Games from the deal to the results, in each way that a person can play."""

from playwright.sync_api import expect

from tests.browser.access import LANDSCAPE, assert_no_sideways_scroll
from tests.browser.hands import Finger, Keyboard, Mouse
from tests.browser.railway.driver import Player, play_to_the_end, seat_ada
from tests.harness.browsers.chromium import PHONE

# A game here takes half the turns. Mouse and touch also play North America, in test_double_presses.
BRITAIN = "britain-1"
COUNT_POINTERS = "window.pointers = 0; addEventListener('pointerdown', () => pointers++, true)"


def scores(page):
    """Each player's score in the results, which their breakdown must add up to."""
    totals = []
    for standing in page.locator(".standing").all():
        parts = standing.locator(".railway-breakdown dd").all_text_contents()
        total = standing.locator(".standing-score").text_content().split()[0]
        totals.append(int(total.replace("−", "-")))
        assert sum(int(part.replace("−", "-")) for part in parts) == totals[-1]
    return totals


def test_two_people_and_a_bot_play_a_whole_game_by_mouse(visitors):
    pages = [visitors.page("Ada"), visitors.page("Bob")]
    visitors.table(pages, "railway", ["beginner"], options={"map": BRITAIN})
    pages[0].get_by_role("button", name="Start").click()

    made = play_to_the_end(*(Player(Mouse(page), BRITAIN) for page in pages))

    assert {"tickets", "draw", "claim"} <= set(made)
    for page in pages:
        expect(page.locator("dialog.results .standing")).to_have_count(3)
    assert scores(pages[0]) == scores(pages[1]) == sorted(scores(pages[0]), reverse=True)


def test_a_whole_game_is_played_by_touch_on_a_phone_held_both_ways(visitors):
    ada, _ = seat_ada(visitors, Finger, lambda game: True, bots=2, **PHONE)
    upright = []
    while upright.count("claim") < 4 and not (choices := ada.wait_for_choices()).get("over"):
        upright.append(ada.move(choices))
    assert_no_sideways_scroll(ada.page)
    expect(ada.on_board(".is-zoomed")).to_have_count(1)
    ada.page.set_viewport_size(LANDSCAPE)
    expect(ada.on_board(".is-zoomed")).to_have_count(0)

    sideways = play_to_the_end(ada)

    assert "claim" in upright
    assert "claim" in sideways
    assert len(scores(ada.page)) == 3
    assert_no_sideways_scroll(ada.page)


def test_a_whole_game_is_played_by_keyboard_alone(visitors):
    ada, _ = seat_ada(visitors, Keyboard, lambda game: True, bots=2, options={"map": BRITAIN})
    ada.page.evaluate(COUNT_POINTERS)

    made = play_to_the_end(ada)

    assert {"tickets", "draw", "claim"} <= set(made)
    assert len(scores(ada.page)) == 3
    assert ada.page.evaluate("pointers") == 0
