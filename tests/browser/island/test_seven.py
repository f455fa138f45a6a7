import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.access import assert_fit_for_everyone
from tests.browser.island import positions
from tests.browser.island.player import seat


def test_two_players_choose_their_discards_and_the_roller_chooses_whom_to_rob(visitors):
    ada, bob = seat(visitors, positions.seven(), names=("Ada", "Bob"))
    watcher = visitors.page("Cy")
    watcher.goto(f"/r/{ada.code}")
    expect(watcher.locator(".status")).to_have_text("A seven! Waiting for Ada and Bob to discard")

    held = ada.hand()
    owed = held.total() // 2
    expect(ada.dialog.get_by_role("heading")).to_have_text(f"Discard {owed} cards")
    assert_fit_for_everyone(ada.page)
    ada.press("discard")
    expect(ada.toasts).to_contain_text(f"Choose exactly {owed} cards")

    # The rarest cards, which is not what the page would suggest.
    chosen = sorted(held.elements(), key=held.get)[:owed]
    ada.press(*(f"Pick the cards to give up-{kind}" for kind in chosen))
    # Bob's discard lands while she is choosing, and must not undo her choice.
    bob.press("Choose for me", "discard")
    expect(bob.status).to_have_text("A seven! Waiting for Ada to discard")
    ada.expect_line("Bob discarded")
    ada.press("discard")
    kept = held - Counter(chosen)
    ada.expect_hand(kept)

    robbed = visitors.game.state.robber
    ada.hands.point_at(ada.page.locator(f'[data-hex="{robbed}"]'))
    expect(ada.toasts).to_contain_text("The robber must move to another hex.")

    bot = visitors.game.started.seats[2].name
    shared = ada.page.get_by_role("button", name=f"rob Bob or {bot}")
    key = shared.first.get_attribute("data-key").removeprefix("target-")
    ada.hands.choose(key)
    his = bob.hand()
    expect(ada.control("victim-1")).to_contain_text(f"{his.total()} cards")
    expect(ada.control("victim-2")).to_contain_text(re.compile(r"\d cards?"))
    assert_fit_for_everyone(ada.page)
    ada.press("victim-1")

    ada.expect_line("stole")
    [stolen] = ada.hand() - kept
    bob.expect_hand(his - Counter([stolen]))
    for player in (ada, bob):
        expect(player.log.last).to_contain_text(f"1 {stolen} from Bob")
    expect(watcher.locator(".log-line").last).to_have_text("Ada stole a card from Bob")
    expect(bob.toasts).to_contain_text(f"Ada stole 1 {stolen} from you.")
    expect(ada.dialog).to_have_count(0)
