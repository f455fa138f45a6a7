"""A game outlasts a reload, a second tab, a bad link and a dead server."""

from playwright.sync_api import expect

from tests.browser.flaky_link import FlakyLink
from tests.browser.steps import expect_move_number, heading, opening, press, say, spot
from tests.harness.browsers.chromium import Visitors
from tests.harness.server import Server

LATE_CODE = "**/island/dialogs/dialogs.js"
FETCH_LATE_CODE = """() => {
  const root = document.querySelector("script[type=module]").src.split("/js/")[0];
  const late = ["dialogs/dialogs", "trade/pages"];
  return Promise.all(late.map((name) => import(`${root}/js/island/${name}.js`)));
}"""


def test_two_tabs_of_one_player_both_work(visitors):
    first = visitors.page("Ada")
    visitors.table([first], "island", bots=["beginner"], until=opening)
    second = first.context.new_page()
    second.goto(first.url)
    spot(first).click()
    expect_move_number(second, 1)
    spot(second).click()
    expect(first.locator(".log-turn").first).to_contain_text("road")


def test_a_move_made_while_the_server_is_dead_arrives_when_it_is_back(browser, tmp_path):
    with Server(tmp_path) as server:
        visitors = Visitors(browser, server)
        visitors.expected_errors += ["WebSocket connection", "Failed to load resource"]
        ada, bob = visitors.page("Ada"), visitors.page("Bob")
        visitors.table([ada, bob], "island", until=opening)
        spot(ada).click()
        expect_move_number(ada, 1)
        expect_move_number(bob, 1)
        for page in (ada, bob):
            page.evaluate(FETCH_LATE_CODE)

        server.kill()
        expect(ada.locator(".reconnecting")).to_have_text("Reconnecting…")
        spot(ada).click()
        server.start()
        expect_move_number(bob, 2)
        expect(ada.locator(".reconnecting")).to_be_empty()
        bob.reload()
        expect_move_number(bob, 2)
        expect(bob.locator(".plate.is-mine.is-awaited")).to_contain_text("Bob")
        visitors.close()


def test_code_that_fails_to_come_reloads_the_page_once_and_then_says_so(visitors):
    visitors.expected_errors += ["Failed to load resource", "Failed to fetch dynamically"]
    ada = visitors.page("Ada")
    ada.route(LATE_CODE, lambda route: route.abort())
    visitors.table([ada], "island", bots=["beginner"], until=opening)
    expect_move_number(ada, 0)
    ada.evaluate("window.isFirstLoad = true")
    spot(ada).click()
    expect(ada.locator(".toast.error")).to_contain_text("Your game is safe")
    assert not ada.evaluate("window.isFirstLoad")
    expect_move_number(ada, 1)


def test_offline_the_page_names_the_waiting_move_lets_it_change_and_opens_no_socket(visitors):
    visitors.expected_errors.append("502")
    ada = visitors.page("Ada")
    link = FlakyLink(ada)
    visitors.table([ada], "island", bots=["beginner"], until=opening)
    spots, waiting = ada.locator("[data-target]"), ada.locator(".notices .notice")
    expect_move_number(ada, 0)
    link.cut()
    expect(ada.locator(".reconnecting")).to_have_text("Reconnecting…")

    spots.nth(10).click()
    press(ada, "Don’t send")
    expect(waiting).to_have_count(0)
    spots.nth(20).click()
    expect(waiting).to_contain_text("settlement by")
    first = waiting.text_content()
    chosen = spots.nth(30).get_attribute("data-vertex")
    spots.nth(30).click()
    expect(waiting).not_to_have_text(first)
    with ada.expect_response("**/health"):
        ada.clock.fast_forward(4000)
    assert len(link.routes) == 1

    link.is_cut = False
    expect_move_number(ada, 1)
    assert [command["action"]["vertex"] for command in link.commands("act")] == [int(chosen)]
    expect(waiting).to_have_count(0)


def test_a_message_written_offline_shows_as_pending_and_outlasts_a_reload(visitors):
    visitors.expected_errors.append("502")
    ada = visitors.page("Ada")
    link = FlakyLink(ada)
    visitors.table([ada], "island")
    expect(heading(ada, "Players")).to_be_visible()
    link.cut()
    expect(ada.locator(".reconnecting")).to_have_text("Reconnecting…")

    say(ada, "Anyone there?")
    expect(ada.locator(".is-pending")).to_have_text("Anyone there? Sending…")
    ada.reload()

    expect(ada.locator(".chat-text")).to_have_text(["Anyone there?"])
    expect(ada.locator(".is-pending")).to_have_count(0)


def test_a_silent_link_is_noticed_and_the_unanswered_move_is_made_only_once(visitors, connect):
    ada = visitors.page("Ada")
    link = FlakyLink(ada)
    code = visitors.table([ada], "island", bots=["beginner"], until=opening)
    watcher = connect(code)
    expect_move_number(ada, 0)

    dead = len(link.routes)
    link.loses = lambda message: len(link.routes) == dead
    spot(ada).dblclick()
    for _ in range(3):
        ada.clock.fast_forward(6500)
    expect_move_number(ada, 1)
    say(ada, "Back")
    expect(ada.locator(".chat-text")).to_have_text("Back")

    first, *again = link.commands("act")
    assert again
    assert all(command == first for command in again)
    assert [move["seq"] for move in watcher.moves] == [1]
    expect(ada.locator(".toast.error")).to_have_count(0)


def test_a_move_answered_with_unavailable_is_sent_again_unchanged(visitors):
    ada = visitors.page("Ada")
    link = FlakyLink(ada)
    link.unavailable = 1
    visitors.table([ada], "island", bots=["beginner"], until=opening)

    spot(ada).click()

    expect_move_number(ada, 1)
    first, again = link.commands("act")
    assert again == first
    expect(ada.locator(".reconnecting")).to_be_empty()
    expect(ada.locator(".toast.error")).to_have_count(0)


def test_the_heartbeat_notices_a_missed_move(visitors, connect):
    ada = visitors.page("Ada")
    link = FlakyLink(ada)
    code = visitors.table([ada], "island", bots=["beginner"], until=opening)
    expect_move_number(ada, 0)
    link.loses = lambda message: message.get("move")
    connect(code, visitors.guest(ada)).act()
    ada.clock.fast_forward(6500)
    expect_move_number(ada, 1)
    expect(ada.locator(".log-line")).to_contain_text("settlement")


def test_a_room_that_has_closed_says_so(visitors):
    ada = visitors.page("Ada")
    link = FlakyLink(ada)
    visitors.table([ada], "railway")
    expect(heading(ada, "Players")).to_be_visible()
    link.routes[-1].close(code=4404, reason="")
    expect(heading(ada, "This room has closed")).to_be_visible()


def test_a_game_whose_script_cannot_be_fetched_offers_a_reload(visitors):
    visitors.expected_errors += ["Failed to load resource", "Failed to fetch"]
    ada = visitors.page("Ada")
    ada.route("**/island/game.js", lambda route: route.abort(), times=1)
    visitors.table([ada], "island", bots=["beginner"], until=opening)
    expect(heading(ada, "The game didn’t load")).to_be_visible()
    ada.get_by_role("button", name="Reload").click()
    expect_move_number(ada, 0)
