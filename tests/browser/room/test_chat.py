import re

from playwright.sync_api import expect

from tests.browser.access import assert_accessible, assert_fit_for_everyone
from tests.browser.steps import (
    choose_from_menu,
    expect_history,
    expect_move_number,
    nearly_over,
    opening,
    press,
    say,
    spot,
)
from tests.harness.browsers.chromium import PHONE
from tests.harness.play import play

# Names lose their angle brackets on the server, and nothing else.
NAME = '"\'&amp; x="{{1}}`é🚂'
MARKUP = "<img src=x onerror=\"alert('hi')\"> </script> &lt;b&gt;  <b>two  spaces</b>"


def test_chat_and_the_log_share_a_panel_and_come_back_after_a_reload(visitors):
    ada, bob = visitors.page("Ada"), visitors.page("Bob", **PHONE)
    visitors.table([ada, bob], "island", until=opening)
    expect(bob.locator(".plate")).to_have_count(2)
    say(ada, "Watch this")
    expect(bob.locator(".announcer")).to_contain_text("Ada says: Watch this")
    expect(bob.get_by_label("Log and chat").first).to_have_class(re.compile("has-news"))
    spot(ada).click()
    expect(bob.locator(".announcer p").last).to_contain_text("settlement")
    say(ada, "Done")

    in_order = [re.compile(words) for words in ("Watch this", "Ada .*settlement", "Done")]
    expect(ada.locator(".feed-list > *")).to_have_text(in_order)
    bob.reload()
    press(bob, "Log and chat")
    expect(bob.get_by_role("log")).to_be_visible()
    expect(bob.locator(".feed-list > *")).to_have_text(in_order)
    expect(bob.locator(".announcer")).to_be_empty()


def test_a_reaction_is_one_tap_and_a_phone_shows_it_and_reads_chat_alone(visitors):
    ada, bob = visitors.page("Ada"), visitors.page("Bob", **PHONE)
    visitors.table([ada, bob], "island", until=opening)
    spot(ada).click()
    expect_move_number(bob, 1)

    press(ada, "Say “Nice move!”")
    bob.get_by_role("button", name="Open the chat. Ada Nice move!").tap()

    shown = bob.locator(".feed-list > :visible")
    expect(shown).to_have_text([re.compile("Nice move!")])
    assert_accessible(bob)
    bob.get_by_label("All", exact=True).tap()
    expect(shown).to_have_count(2)


def test_the_log_follows_unless_its_reader_has_scrolled_and_then_offers_the_new_lines(
    visitors, connect
):
    ada = visitors.page("Ada")
    code = visitors.table([ada], "railway", bots=["beginner"], until=nearly_over)
    socket, log = connect(code, visitors.guest(ada)), ada.get_by_role("log")
    news, last = ada.get_by_role("button", name="New lines"), ada.locator(".chat-text").last
    expect_history(ada, visitors.game)
    for number in range(30):
        socket.send("chat", text=f"Quick {number}")
    expect(last).to_have_text("Quick 29")
    expect(last).to_be_in_viewport()

    def scroll_away(then_say):
        log.hover()
        ada.mouse.wheel(0, -600)
        expect(last).not_to_be_in_viewport()
        socket.do("chat", text=then_say)
        expect(news).to_be_visible()
        expect(last).not_to_be_in_viewport()

    scroll_away("Unseen")
    news.click()
    expect(last).to_be_in_viewport()
    expect(news).to_be_hidden()

    scroll_away("Unseen too")
    play([socket])
    socket.do("rematch")
    socket.do("chat", text="Again")
    expect(last).to_have_text("Again")
    expect(last).to_be_in_viewport()


def test_a_muted_person_is_not_heard_until_unmuted(visitors, connect):
    ada = visitors.page("Ada")
    code = visitors.table([ada], "railway")
    bob = connect(code, visitors.server.guest("Bob"))
    bob.do("join")
    bob.do("chat", text="First")
    press(ada, "Options for Bob’s message")
    assert_fit_for_everyone(ada)
    press(ada.get_by_role("dialog"), "Mute Bob")
    bob.do("chat", text="Second")
    say(ada, "Quiet here")
    expect(ada.locator(".chat-text")).to_have_text(["Quiet here"])
    ada.reload()
    expect(ada.locator(".chat-text")).to_have_text(["Quiet here"])
    press(ada, "Unmute Bob")
    expect(ada.locator(".chat-text")).to_have_text(["First", "Second", "Quiet here"])


def test_markup_and_quotes_stay_text_wherever_a_name_or_message_is_shown(visitors, connect):
    host, other = visitors.page(NAME), visitors.page("Eve")
    code = visitors.table([host], "railway", visibility="public")

    def shows(page, *selectors, text=NAME):
        for selector in selectors:
            expect(page.locator(selector, has_text=text).first).to_be_attached()
        expect(
            page.locator("img[src=x], main :not(svg *)[x], [onerror], .chat-text b")
        ).to_have_count(0)

    other.goto("/")
    shows(other, ".listed-players")
    other.goto(f"/r/{code}")
    shows(other, ".door h1", ".door .soft")
    press(other, "Watch")
    say(host, MARKUP)
    shows(other, ".person-name", ".chat-line b", ".announcer")
    assert other.locator(".chat-text").text_content() == MARKUP
    press(other, f"Options for {NAME}’s message")
    shows(other, "dialog h2", "dialog button")
    shows(other, "blockquote", text=MARKUP)
    press(host, "Continue on another device")
    other.goto(host.get_by_label("Your one-time link").input_value())
    shows(other, ".door h1")
    host.goto("/")
    expect(host.get_by_label("Your name")).to_have_value(NAME)
    shows(host, "#my-rooms")

    code = visitors.table([host], "railway", bots=["beginner"], until=nearly_over)
    other.goto(f"/r/{code}")
    shows(other, ".plate", ".status", ".log-line")
    choose_from_menu(other, "People")
    shows(other, "dialog .person")
    play([connect(code, visitors.guest(host))])
    shows(other, ".standing")
