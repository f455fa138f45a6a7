from collections import Counter

from playwright.sync_api import expect

from games.engines.island.resources import RESOURCES
from tests.browser.access import assert_fit_for_everyone
from tests.browser.hands import Finger
from tests.browser.island import positions
from tests.browser.island.player import seat
from tests.browser.shell.steps import expect_move_number
from tests.harness.browser import PHONE_SIDEWAYS
from tests.harness.play import next_to_move


def offer(player, give, get):
    player.press("trade-with-players", f"You give-{give}", f"You get-{get}", "send")
    expect(player.control("send")).to_have_attribute("aria-disabled", "true")


def swapped(hand, give, get):
    return hand - Counter(give) + Counter(get)


def test_offers_are_countered_accepted_withdrawn_and_declined(visitors):
    ada, bob = seat(visitors, positions.rich(), names=("Ada", "Bob"), bots=0)
    hers, his = ada.hand(), bob.hand()

    ada.press("Trade")
    offer(ada, "wood", "ore")
    expect(ada.dialog).to_contain_text("Bob is thinking")
    expect(bob.banner).to_contain_text("You give 11 ore You get 11 wood")
    assert_fit_for_everyone(bob.page)

    bob.press("counter-1", "You get-wool", "send")
    counter = ada.dialog.locator("[data-reply=counter]")
    expect(counter).to_contain_text("1 wood and 1 wool You get 11 ore")
    assert_fit_for_everyone(ada.page)
    ada.press("confirm-1-1")
    hers, his = swapped(hers, ["wood", "wool"], ["ore"]), swapped(his, ["ore"], ["wood", "wool"])
    ada.expect_hand(hers)
    bob.expect_hand(his)
    expect(ada.dialog).to_have_count(0)

    # With the panel shut, the answer shows on the table.
    ada.press("Trade")
    offer(ada, "brick", "grain")
    ada.page.keyboard.press("Escape")
    expect(ada.control("Trade")).to_be_focused()
    ada.press("Hide")
    expect(ada.banner).to_be_empty()
    bob.press("accept-2")
    expect(ada.banner).to_contain_text("Bob accepted")
    ada.press("confirm-2-1")
    ada.expect_hand(swapped(hers, ["brick"], ["grain"]))
    bob.expect_hand(swapped(his, ["grain"], ["brick"]))

    ada.press("Trade")
    offer(ada, "ore", "wood")
    expect(bob.control("accept-3")).to_be_visible()
    ada.press("withdraw-3")
    expect(bob.banner).to_be_empty()

    offer(ada, "ore", "wool")
    bob.press("decline-all-4")
    offer(ada, "ore", "brick")
    expect(ada.dialog.locator("[data-reply=decline]")).to_have_count(2)
    expect(bob.banner).to_be_empty()


def go_round(sockets):
    """Play on to the first seat's next chance to trade, through any sevens."""
    ended = 0
    while True:
        mover = next_to_move(sockets)
        listed = {action["type"]: action for action in mover.legal}
        if "end_turn" in listed:
            if ended == len(sockets):
                return
            ended += 1
        mover.act(listed.get("end_turn") or listed.get("roll") or mover.legal[0])


def test_declining_all_lasts_for_one_turn(visitors, connect):
    ada, bob = seat(visitors, positions.rich(), names=("Ada", "Bob"), bots=0)
    ada.press("Trade")
    offer(ada, "wood", "ore")
    bob.press("decline-all-1")
    expect(ada.dialog.locator("[data-reply=decline]")).to_have_count(1)

    sockets = [connect(ada.code, visitors.guest(it.page), on=visitors.server) for it in (ada, bob)]
    go_round(sockets)
    expect_move_number(ada.page, sockets[0].seq)
    [(give, _), *_, (get, _)] = ada.hand().most_common()
    ada.press("Trade")
    offer(ada, give, get)
    bob.press("counter-2")
    expect(bob.dialog).to_contain_text("Send counter-offer")
    expect(ada.dialog).to_contain_text("Bob is thinking")


def test_the_bank_is_paid_at_the_best_rate(visitors):
    [ada] = seat(visitors, positions.at_a_port())
    rates = dict(zip(RESOURCES, visitors.game.state.players[0].rates, strict=True))
    give, _, get = positions.bank_trade(visitors.game)
    held = ada.hand()
    scarce = next(kind for kind in RESOURCES if held[kind] < rates[kind])

    ada.press("Trade", f"You give-{scarce}")
    expect(ada.toasts).to_contain_text(f"The bank wants {rates[scarce]} {scarce} for one card")
    ada.press(f"You give-{give}", f"You get-{get}")
    assert_fit_for_everyone(ada.page)
    ada.press("send")

    assert rates[give] < 4
    ada.expect_hand(swapped(held, [give] * rates[give], [get]))


def test_a_finger_needs_a_second_tap_to_accept(visitors):
    ada, bob = seat(
        visitors, positions.rich(), ("Ada", "Bob"), bots=0, hands=Finger, device=PHONE_SIDEWAYS
    )
    ada.press("Trade")
    offer(ada, "wood", "ore")

    bob.press("accept-1")
    expect(bob.control("accept-1")).to_have_text("Tap to confirm")
    expect(ada.dialog).to_contain_text("Bob is thinking")
    bob.press("accept-1")
    expect(ada.dialog).to_contain_text("Bob accepted")
