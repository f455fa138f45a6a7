"""The moves that a player can leave to the page, and the keys for the others."""

import pytest
from playwright.sync_api import expect

from games.engines.island.components.dev_cards import KNIGHT, VICTORY_POINT
from tests.browser.access import assert_accessible
from tests.browser.island import positions
from tests.browser.island.player import module, seat
from tests.browser.steps import expect_history, press, say

DECLINED = "offers always declined"

# For each choice, whether it declines an offer by player 7, by a bot, and by a bot in their seat.
_ANSWERED = """({ Declining }) => {
  const seats = [[7, false], [null, true], [7, true]];
  const who = (seat) => ({ player: seats[seat][0], automatic: seats[seat][1] });
  const legal = [true, false].map((accept) => ({ type: "answer_trade", offer: 1, accept }));
  return Object.fromEntries(["bots", 7].map((party) => {
    const choice = new Declining({ who, memory: { room: new Map([["declining", [party]]]) } });
    return [party, seats.map((_, turn) => choice.answer({ legal, view: { turn } }) === legal[1])];
  }));
}"""


def test_a_players_offers_are_declined_until_that_is_undone(visitors):
    ada, bob = seat(visitors, positions.rich(), names=("Ada", "Bob"), bots=0)
    ada.offer("wood", "ore")
    bob.press("always-decline")
    expect(ada.tray).to_contain_text("Bob declined")

    bob.page.reload()
    expect(bob.plate(0)).to_contain_text(DECLINED)
    ada.offer("brick", "ore")
    expect(ada.tray).to_contain_text("Bob declined")
    bob.expect_line("Bob declined")
    expect(bob.tray).to_be_hidden()

    bob.press("Trade", "declining")
    expect(bob.control("shun-0")).to_be_checked()
    assert_accessible(bob.page)
    bob.press("shun-0")
    expect(bob.plate(0)).not_to_contain_text(DECLINED)
    ada.offer("wool", "ore")
    bob.press("accept-3")
    expect(ada.control("confirm-3-1")).to_be_visible()


def test_only_the_standing_choice_answers_and_never_the_hand(visitors):
    ada, bob = seat(visitors, positions.asked_for_what_is_lacking(), ("Ada", "Bob"))
    expect(ada.control("accept-1")).to_have_attribute("aria-disabled", "true")

    ada.press("declining", "shun-bots", "next-offer", "accept-1")
    expect(ada.toasts).to_contain_text("You need")
    expect(ada.plate(2)).to_contain_text(DECLINED)
    expect(ada.plate(1)).not_to_contain_text(DECLINED)
    expect(bob.tray).to_contain_text("Ada is thinking")

    # The tests' bots don't wait for an answer, so their offers are put to the module itself.
    answered = module(ada.page, "trade/declining.js").evaluate(_ANSWERED)
    assert answered == {"bots": [False, True, True], "7": [True, False, True]}


def roll_for(player):
    press(player.page, "Menu")
    player.press("island-auto-roll-true")
    player.page.keyboard.press("Escape")


def test_alone_with_bots_a_victory_point_does_not_hold_up_the_roll(visitors):
    [ada] = seat(visitors, positions.about_to_roll(VICTORY_POINT))
    expect(ada.status).to_contain_text("roll the dice")
    roll_for(ada)
    ada.expect_line("Ada rolled")


def test_a_turn_that_was_taken_back_waits_for_the_players_own_roll(visitors):
    [ada] = seat(visitors, positions.about_to_roll(VICTORY_POINT))
    table = ada.page.locator(".table")
    roll_for(ada)
    expect(table).not_to_have_attribute("data-seq", str(visitors.game.seq))

    ada.press("take-back")
    ada.answer("Take back")

    expect(ada.toasts).to_contain_text("taken back")
    expect(ada.page.locator(".table-stakes")).to_have_text("Practice")
    say(ada.page, "Thinking")
    expect(ada.page.locator(".chat-line.is-mine:not(.is-pending)")).to_contain_text("Thinking")
    expect(table).to_have_attribute("data-seq", str(visitors.game.seq))
    expect_history(ada.page, visitors.game)


@pytest.mark.parametrize(
    ("card", "names"), [(KNIGHT, ["Ada"]), (VICTORY_POINT, ["Ada", "Bob"])], ids=["choice", "tell"]
)
def test_the_roll_waits_for_a_key_when_there_is_a_choice_or_speed_would_tell(visitors, card, names):
    ada, *_ = seat(visitors, positions.about_to_roll(card), names, bots=2 - len(names))
    roll_for(ada)
    # A roll would have been sent ahead of this, and so have come back first.
    say(ada.page, "Thinking")
    expect(ada.page.locator(".chat-line.is-mine:not(.is-pending)")).to_contain_text("Thinking")
    expect(ada.status).to_contain_text("roll the dice")

    ada.status.focus()
    ada.page.keyboard.press("r")
    ada.expect_line("Ada rolled")


def test_t_opens_the_tray_and_e_ends_the_turn(visitors):
    ada, _ = seat(visitors, positions.rich(), ("Ada", "Bob"), bots=0)
    ada.page.keyboard.press("t")
    expect(ada.tray).to_be_focused()
    ada.page.keyboard.press("e")
    expect(ada.status).to_have_text("Bob is about to roll")
    expect(ada.tray).to_be_hidden()
