"""What surrounds a board: its menu, tips, hints, sounds and calls for attention."""

import re

from playwright.sync_api import expect

from tests.browser.access import LANDSCAPE, PORTRAIT, assert_fit_for_everyone
from tests.browser.steps import (
    calls,
    choose_from_menu,
    count_calls,
    expect_move_number,
    opening,
    press,
    spot,
)
from tests.harness.environment import eventually

IN_THE_BACKGROUND = """
  Object.defineProperty(document, "hidden", { get: () => true });
"""
NOTIFICATIONS = """async () => {
  const [worker] = await navigator.serviceWorker.getRegistrations();
  return ((await worker?.getNotifications()) ?? []).map(({ title }) => title);
}"""


def against_a_bot(visitors, page):
    code = visitors.table([page], "island", bots=["beginner"], until=opening)
    expect_move_number(page, 0)
    return code


def test_the_table_and_its_dialogs_suit_every_screen_and_never_scroll(visitors):
    page = visitors.page("Ada")
    against_a_bot(visitors, page)
    assert_fit_for_everyone(page)
    for size in (PORTRAIT, LANDSCAPE):
        page.set_viewport_size(size)
        assert page.evaluate("document.documentElement.scrollHeight") == size["height"]
    press(page, "Menu")
    assert_fit_for_everyone(page)
    expect(page.get_by_role("dialog").get_by_text("How to play")).to_have_attribute(
        "href", f"/how-to-play/island/?room={page.url.rpartition('/')[2]}"
    )
    page.keyboard.press("Escape")
    for item in ("People", "Invite", "Room options"):
        choose_from_menu(page, item)
        assert_fit_for_everyone(page)
        page.keyboard.press("Escape")
        expect(page.get_by_label("Menu")).to_be_focused()


def test_the_log_folds_away_and_tips_stop_for_good(visitors):
    page = visitors.page("Ada")
    against_a_bot(visitors, page)
    press(page, "Log and chat")
    press(page, "No more tips")
    page.reload()
    spot(page).click()
    expect_move_number(page, 1)
    expect(page.get_by_role("log")).to_be_hidden()
    expect(page.locator(".tip")).to_have_count(0)


def test_a_hint_points_out_a_move_with_no_other_person_or_with_hints_on(visitors, connect):
    ada, bob = visitors.page("Ada"), visitors.page("Bob")
    against_a_bot(visitors, ada)
    press(ada, "Hint")
    expect(ada.locator(".hint .notice")).to_be_visible()
    press(ada, "Confirm")
    expect_move_number(ada, 1)
    expect(ada.locator(".hint .notice")).to_have_count(0)
    visitors.table([ada, bob], "island", until=opening)
    expect_move_number(ada, 0)
    expect(ada.get_by_role("button", name="Hint")).to_have_count(0)
    visitors.table([ada, bob], "island", until=opening, options={"hints": True})
    press(ada, "Hint")
    expect(ada.locator(".hint .notice")).to_be_visible()
    expect(bob.get_by_role("button", name="Hint")).to_be_visible()
    expect(ada.get_by_role("button", name="pace")).to_have_count(0)


def test_someone_alone_with_bots_changes_their_pace_at_the_table(visitors, connect):
    ada = visitors.page("Ada")
    watcher = connect(against_a_bot(visitors, ada))

    press(ada, "Bots’ pace: Normal")

    expect(ada.get_by_role("button", name="Bots’ pace: Fast")).to_be_focused()
    watcher.until(lambda: watcher.room["options"]["pace"] == "fast")


def test_a_tab_in_the_background_says_when_it_is_your_turn(notified_visitors, connect):
    visitors = notified_visitors
    ada = visitors.page("Ada")
    bob = visitors.page("Bob", permissions=["notifications"], service_workers="allow")
    bob.add_init_script(IN_THE_BACKGROUND)
    code = visitors.table([ada, bob], "island", until=opening)
    press(bob, "Menu")
    bob.get_by_role("group", name="Notify me").get_by_label("On", exact=True).click()
    bob.wait_for_function("() => localStorage.notify === 'yes'")
    expect(bob).to_have_title(f"Island Rivals · {code}")
    socket = connect(code, visitors.guest(ada))
    socket.act()
    socket.act()
    expect(bob).to_have_title(re.compile("^Your turn!"))
    expect(bob.locator("link[rel=icon]")).to_have_attribute("href", re.compile("icon-turn"))
    assert eventually(lambda: bob.evaluate(NOTIFICATIONS)) == ["Your turn!"]


def test_sounds_follow_moves_but_not_a_reload_and_the_mute_is_remembered(visitors):
    page = visitors.page("Ada")
    count_calls(page, "AudioScheduledSourceNode", "start")
    count_calls(page, "WakeLock", "request")
    against_a_bot(visitors, page)
    assert calls(page, "request") == 1
    press(page, "Got it")
    spot(page).click()
    page.wait_for_function("() => calls.start > 0")

    page.reload()
    expect(page.locator(".log-line")).to_be_visible()
    press(page, "Mute sounds")
    assert calls(page, "start") == 0
    page.reload()
    expect(page.get_by_label("Mute sounds")).to_have_attribute("aria-pressed", "true")
    spot(page).click()
    expect(page.locator(".log-turn").first).to_contain_text("road")
    assert calls(page, "start") == 0


def test_a_failing_animation_is_reported_and_the_game_is_still_drawn(visitors, server):
    visitors.expected_errors.append("no frames today")
    page = visitors.page("Ada", reduced_motion="no-preference")
    page.add_init_script("Element.prototype.animate = () => { throw Error('no frames today') }")
    against_a_bot(visitors, page)
    spot(page).click()
    expect(page.locator(".toast.error")).to_contain_text("Something went wrong")
    expect(page.locator(".status")).to_contain_text("road")
    eventually(lambda: "no frames today" in server.log, "the report")
