from playwright.sync_api import expect

from games.engines.railway.actions import Pass
from tests.browser.access import assert_fit_for_everyone
from tests.browser.hasty import DoubleClicks
from tests.browser.steps import heading, nearly_over, press, skip_the_reveal
from tests.harness.play import play


def test_the_results_can_be_set_aside_and_a_double_click_starts_one_rematch(visitors, connect):
    ada, eve = visitors.page("Ada", reduced_motion="no-preference"), visitors.page("Eve")
    code = visitors.table([ada], "railway", bots=["beginner"], until=nearly_over)
    eve.goto(f"/r/{code}")
    expect(ada.locator(".plate")).to_have_count(2)
    socket = connect(code, visitors.guest(ada))
    for page in (ada, eve):
        skip_the_reveal(page)
    play([socket])
    expect(ada.locator(".confetti")).to_be_attached()
    ranked = sorted(socket.state["result"], key=lambda standing: standing["place"])
    expect(ada.locator(".standing-score")).to_have_text([f"{s['score']} points" for s in ranked])
    expect(eve.get_by_role("dialog")).to_contain_text("The host can start a rematch")
    assert_fit_for_everyone(eve)

    press(ada, "View board")
    expect(ada.get_by_role("dialog")).to_have_count(0)
    expect(ada.get_by_role("button", name="Show results")).to_be_focused()
    ada.keyboard.press("Escape")
    DoubleClicks(ada).press(ada.get_by_role("button", name="Rematch"))
    for page in (ada, eve):
        expect(page.locator(".results")).to_have_count(0)
        expect(page.locator(".log-line", has_text="claimed")).to_have_count(0)
    socket.do("ping")
    assert len({s["room"]["game_id"] for s in socket.of_type("state") if "room" in s}) == 2
    expect(ada.locator(".toast.error")).to_have_count(0)


def test_a_reload_shows_the_results_quietly_and_the_lobby_is_a_click_away(visitors, connect):
    ada = visitors.page("Ada", reduced_motion="no-preference")
    code = visitors.table([ada], "railway", bots=["beginner"], until=nearly_over)
    play([connect(code, visitors.guest(ada))])
    ada.reload()
    expect(ada.locator(".standing")).to_have_count(2)
    assert ada.locator(".confetti").count() == 0
    press(ada, "Back to lobby")
    expect(heading(ada, "Invite friends")).to_be_visible()
    ada.get_by_label("Island Rivals").click()
    expect(heading(ada, "Island Rivals")).to_be_visible()
    press(ada, "Start game")
    expect(ada.locator(".table[data-game=island]")).to_be_visible()
    assert ada.url.endswith(code)


def test_six_results_fit_a_laptop_and_a_loser_is_offered_the_coach_first(visitors, connect):
    def idle(game, seat):
        return Pass() if seat == 0 and Pass() in game.legal(0) else None

    ada = visitors.page("Ada")
    bots, options = ["beginner"] * 5, {"map": "europe-1"}
    code = visitors.table([ada], "railway", bots, nearly_over, idle, options=options)
    skip_the_reveal(ada)
    play([connect(code, visitors.guest(ada))])
    expect(ada.locator(".standing")).to_have_count(6)
    expect(ada.locator(".record-line .soft")).not_to_be_empty()
    body = ada.locator(".results .dialog-body")
    assert body.evaluate("(body) => body.scrollHeight - body.clientHeight") == 0
    expect(body.locator("> *").first.get_by_role("link")).to_have_text("Review the game")
