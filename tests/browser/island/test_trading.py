import re
from collections import Counter

from playwright.sync_api import expect

from games.engines.island.components.resources import RESOURCES
from tests.browser.access import assert_fit_for_everyone
from tests.browser.hands import Keyboard
from tests.browser.island import positions
from tests.browser.island.player import seat


def swapped(hand, give, get):
    return hand - Counter(give) + Counter(get)


def test_offers_are_countered_accepted_taken_back_withdrawn_and_declined(visitors):
    ada, bob = seat(visitors, positions.rich(), names=("Ada", "Bob"), bots=0)
    hers, his = ada.hand(), bob.hand()

    ada.offer("wood", "ore")
    expect(ada.tray).to_contain_text("Bob is thinking")
    expect(bob.control("accept-1")).to_have_accessible_name(
        "Accept Ada\u2019s offer: you give 1 ore and get 1 wood"
    )
    assert_fit_for_everyone(bob.page)

    bob.press("counter-1", "get-wool", "send")
    terms = "Accept Bob\u2019s counter: you give 1 wood and 1 wool and get 1 ore"
    expect(ada.control("confirm-1-1")).to_have_accessible_name(terms)
    expect(ada.control("confirm-1-1")).to_have_attribute("data-means", terms)
    assert_fit_for_everyone(ada.page)
    ada.press("confirm-1-1")
    hers, his = swapped(hers, ["wood", "wool"], ["ore"]), swapped(his, ["ore"], ["wood", "wool"])
    ada.expect_hand(hers)
    bob.expect_hand(his)
    expect(ada.tray).to_be_hidden()

    ada.offer("brick", "grain")
    bob.press("accept-2")
    ada.press("log-trade-2")
    expect(ada.control("confirm-2-1")).to_contain_text("Bob on your terms")
    bob.press("retract-2")
    expect(ada.tray).to_contain_text("Bob took it back")
    expect(ada.control("confirm-2-1")).to_have_count(0)
    ada.press("withdraw-2")
    expect(ada.tray).to_be_hidden()

    # With the tray closed, an answer waits behind its button.
    ada.offer("brick", "grain")
    ada.press("close-tray")
    bob.press("accept-3")
    expect(ada.status).to_contain_text("You have an answer: press Trade")
    ada.press("Trade", "confirm-3-1")
    ada.expect_hand(swapped(hers, ["brick"], ["grain"]))
    bob.expect_hand(swapped(his, ["grain"], ["brick"]))

    ada.offer("ore", "wood")
    bob.press("decline-4")
    expect(ada.tray).to_contain_text("Bob declined")
    expect(bob.tray).to_be_hidden()

    # Each offer is one line, and the one that she unfolded has stayed so.
    lines = ada.page.locator(".log-turn").last.locator(".log-line:visible")
    expect(
        lines.filter(has_text=re.compile("offered|gave|Bob (accepted|declined|took)"))
    ).to_have_text(
        [
            re.compile("^Ada gave Bob .*1 wood and 1 wool for .*1 ore$"),
            re.compile("^Ada offered .*1 brick for .*1 grain: no deal$"),
            "Bob accepted",
            "Bob took that answer back",
            re.compile("^Ada gave Bob .*1 brick for .*1 grain$"),
            re.compile("^Ada offered .*1 ore for .*1 wood$"),
        ]
    )
    ada.press("End turn")
    expect(ada.control("log-trade-4")).to_contain_text("no deal")


def test_chosen_players_are_asked_for_any_card_and_others_only_look_on(visitors):
    ada, bob, cy = seat(visitors, positions.rich(), names=("Ada", "Bob", "Cy"), bots=0)
    watcher = visitors.page("Di")
    watcher.goto(f"/r/{ada.code}")
    hers = ada.hand()

    ada.press("give-wood", "get-any", "to-2", "to-1")
    expect(ada.toasts).to_contain_text("An offer needs someone")
    expect(ada.control("send")).to_have_text("Offer to Bob")
    ada.press("send")

    expect(ada.tray).to_contain_text("Cy was not asked")
    cy.expect_line("Ada offered Bob")
    expect(cy.tray).to_be_hidden()
    expect(bob.control("counter-1")).to_have_text("Name a card")
    expect(bob.control("accept-1")).to_have_count(0)
    bob.press("give-grain", "send")
    watched = watcher.locator(".island-tray")
    expect(watched).to_contain_text(re.compile("Ada offers .*any card.*Bob countered .*1 grain"))
    expect(watched.get_by_role("button")).to_have_count(0)
    ada.press("confirm-1-1")
    ada.expect_hand(swapped(hers, ["wood"], ["grain"]))


def test_one_card_stands_for_the_best_rate_and_pickers_stop_at_what_is_possible(visitors):
    [ada] = seat(visitors, positions.at_a_port())
    rates = dict(zip(RESOURCES, visitors.game.state.players[0].rates, strict=True))
    give, _, get = positions.bank_trade(visitors.game)
    held = ada.hand()

    ada.press(*[f"give-{give}"] * (held[give] + 1))
    expect(ada.toasts).to_contain_text(f"You have no more {give}.")
    ada.control(f"get-{get}").click(click_count=20, force=True)
    expect(ada.toasts).to_contain_text(re.compile(rf"(hold only|more than) \d+ {get}"))
    expect(ada.control(f"get-{get}")).to_have_attribute("aria-disabled", "true")
    assert int(ada.control(f"less-{get}").text_content().split()[0]) <= 19 - held[get]

    ada.press("close-tray", f"give-{give}", f"get-{get}")
    assert rates[give] < 4
    expect(ada.control("bank")).to_have_accessible_name(
        f"Port {rates[give]}:1: you give {rates[give]} {give} and get 1 {get}"
    )
    assert_fit_for_everyone(ada.page)
    ada.press("bank")
    ada.expect_hand(swapped(held, [give] * rates[give], [get]))
    expect(ada.tray).to_be_hidden()

    ada.press(f"give-{get}", "bank")
    expect(ada.toasts).to_contain_text(f"The bank wants {rates[get]} {get} for one card")


def test_a_build_that_lacks_cards_says_so_and_asks_for_them(visitors):
    [ada] = seat(visitors, positions.two_ore_short())
    ada.press("build-city")

    expect(ada.toasts).to_contain_text(re.compile("You need .*ore"))
    for lacking in (2, 1):
        expect(ada.control("less-ore")).to_have_text(f"{lacking} ore")
        ada.press("bank")
    expect(ada.control("build-city")).to_have_attribute("aria-disabled", "false")
    expect(ada.tray).to_be_hidden()


def test_an_offer_is_announced_and_reached_and_put_away_by_keyboard(visitors):
    ada, bob = seat(visitors, positions.rich(), ("Ada", "Bob"), bots=0, hands=Keyboard)

    ada.offer("wood", "ore")
    bob.expect_line("Ada offered")
    expect(bob.tray).to_be_focused()
    bob.page.keyboard.press("Escape")
    expect(bob.tray).to_be_hidden()
    expect(bob.control("Trade")).to_be_focused()
    expect(bob.status).to_have_text("Ada offers a trade: press Trade to answer")
    for key in ("t", "Tab"):
        bob.page.keyboard.press(key)
    expect(bob.control("accept-1")).to_be_focused()
    bob.page.keyboard.press("Enter")
    expect(ada.control("confirm-1-1")).to_be_visible()

    # An offer never takes the focus from someone who is writing.
    bob.page.keyboard.press("Escape")
    chat = bob.page.locator(".chat-form input")
    chat.focus()
    ada.offer("brick", "ore")
    expect(bob.control("accept-2")).to_be_visible()
    expect(chat).to_be_focused()


def test_a_hint_to_trade_fills_the_tray_and_lights_its_button(visitors):
    [ada] = seat(visitors, positions.hinted_to_trade())

    ada.press("hint")
    lit = ada.tray.locator(".is-hinted")
    expect(ada.page.locator(".hint")).not_to_be_empty()
    ada.hands.press(lit)

    expect(ada.page.locator(".announcer")).to_contain_text(
        re.compile("Ada (gave the bank|offered)")
    )
