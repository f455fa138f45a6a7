"""On a slow link, the answer to a move must not undo what its player has begun since."""

import json
from collections import Counter
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.flaky_link import FlakyLink
from tests.browser.island import positions
from tests.browser.island.player import seat
from tests.browser.steps import expect_history, say
from tests.harness.environment import eventually


def on_a_slow_link(visitors, position):
    """Ada, Bob, and a block whose one move by Ada is answered only when the block ends."""
    ada, bob = seat(visitors, position, ("Ada", "Bob"), bots=0)
    link = FlakyLink(ada.page)
    ada.page.reload()
    expect_history(ada.page, visitors.game)

    @contextmanager
    def answered_late():
        held = []

        def hold(message):
            if is_answer := message.get("id") in {it["id"] for it in link.commands("act")}:
                held.append(message)
            return is_answer

        link.loses = hold
        yield
        # Playwright hands over a socket's messages only during one of its own calls.
        eventually(lambda: ada.page.title() and held, "the answer")
        link.loses = lambda message: False
        [answer] = held
        link.routes[-1].send(json.dumps(answer))
        # Once this shows, the page has dealt with the answer ahead of it.
        say(bob.page, f"After {answer['id']}")
        expect(ada.page.locator(".chat-text").last).to_contain_text(answer["id"])

    return ada, bob, answered_late


def test_the_cards_stay_open_when_they_were_opened_again(visitors):
    ada, _, answered_late = on_a_slow_link(visitors, positions.every_card())

    with answered_late():
        ada.press("development", "play-monopoly", "Name a resource-ore", "confirm")
        expect(ada.dialog).to_have_count(0)
        ada.press("development")

    expect(ada.dialog).to_contain_text("Your development cards")


def test_the_next_trade_is_left_as_it_was_being_made(visitors):
    ada, bob, answered_late = on_a_slow_link(visitors, positions.rich())
    give, rate, get = positions.bank_trade(visitors.game)

    with answered_late():
        ada.offer("wood", "ore")
        ada.press("give-brick", "get-wool")
    expect(ada.control("send")).to_have_attribute("aria-disabled", "false")

    bob.press("accept-1")
    with answered_late():
        ada.press("next-offer", "confirm-1-1")
        ada.expect_line("Ada gave Bob")
        ada.press("Trade")
    expect(ada.tray).to_be_visible()

    with answered_late():
        held = ada.hand()
        ada.page.keyboard.press("Escape")
        ada.press(f"give-{give}", f"get-{get}", "bank")
        ada.expect_hand(held - Counter({give: rate}) + Counter([get]))
        ada.press(f"give-{get}")
    expect(ada.control(f"less-{get}")).to_be_visible()
