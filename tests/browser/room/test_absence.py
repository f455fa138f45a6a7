"""Timers, pauses, and players who drop or leave."""

import re

from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.steps import choose_from_menu, expect_move_number, opening, press, spot

BACK = "You are back. A bot played for you while you were away."


def test_the_timer_counts_down_and_the_log_says_who_ran_out(visitors, server):
    ada = visitors.page("Ada")
    visitors.table([ada], "island", bots=["beginner"], until=opening, options={"turn_timer": 120})
    expect(ada.get_by_role("timer")).to_have_text(re.compile(r"^1:\d\d$"))
    expect(ada.locator(".plate.is-mine .countdown")).to_have_text(re.compile(r"^1:\d\d$"))
    press(ada, "Menu")
    expect(ada.get_by_role("dialog").get_by_role("timer")).to_have_text(re.compile(r"^\d:\d\d$"))
    server.skip(121)
    expect(ada.locator(".log-line").first).to_have_text("Ada ran out of time")


def test_the_host_pauses_and_resumes(visitors):
    ada = visitors.page("Ada")
    visitors.table([ada], "island", bots=["beginner"], until=opening)
    choose_from_menu(ada, "Pause")
    expect(ada.locator(".status")).to_contain_text("paused")
    expect(spot(ada)).to_have_count(0)
    press(ada, "Resume")
    spot(ada).click()
    expect_move_number(ada, 1)


def test_the_host_is_asked_about_a_dropped_player_who_gets_the_seat_back(visitors):
    ada, bob = visitors.page("Ada"), visitors.page("Bob")
    ada.clock.install()
    code = visitors.table([ada, bob], "island", until=lambda game: 1 in game.awaited)
    expect(bob.locator(".plate")).to_have_count(2)
    bob.goto("about:blank")
    plate = ada.locator(".plate", has_text="Bob")
    expect(plate).to_contain_text("offline")
    ada.clock.fast_forward(11_000)
    expect(ada.locator(".notice", has_text="Bob is offline")).to_be_visible()
    assert_accessible(ada)
    press(ada, "Let a bot play")
    expect(plate).to_contain_text("standing in")
    expect(ada.locator(".plate.is-awaited")).to_contain_text("Ada")
    bob.goto(f"/r/{code}")
    expect(plate).not_to_contain_text("standing in")
    expect(bob.locator(".plate.is-mine")).to_contain_text("Bob")
    expect(bob.locator(".log-notice")).to_have_text([re.compile("^You were away"), BACK])
    expect(bob.locator(".log-line", has_text="A bot for Bob placed a road")).to_have_count(2)
    expect(ada.locator(".log-notice").last).to_contain_text("Bob is back")


def test_leaving_asks_first_and_hands_the_seat_to_a_bot(visitors, server):
    ada, bob = visitors.page("Ada"), visitors.page("Bob")
    visitors.table([ada, bob], "island", until=opening)
    choose_from_menu(ada, "Leave game")
    press(ada, "Cancel")
    expect(ada.get_by_label("Menu")).to_be_focused()
    choose_from_menu(ada, "Leave game")
    press(ada, "Leave")
    expect(ada).to_have_url(f"{server.url}/")
    expect(bob.locator(".plate", has_text="Ada")).to_contain_text("standing in")
    expect(bob.locator(".log-notice")).to_have_text(["Ada left.", "You are now the host."])


def test_a_spectator_follows_the_game_until_the_host_removes_them(visitors):
    ada, eve = visitors.page("Ada"), visitors.page("Eve")
    eve.goto(f"/r/{visitors.table([ada], 'island', bots=['beginner'], until=opening)}")
    spot(ada).click()
    expect_move_number(eve, 1)
    expect(spot(eve)).to_have_count(0)
    press(ada, "1 spectator")
    press(ada, "Remove Eve")
    press(ada, "Remove")
    expect(eve.get_by_role("heading", name="You can’t enter")).to_be_visible()
