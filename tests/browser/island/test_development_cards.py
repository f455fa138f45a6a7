from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_fit_for_everyone
from tests.browser.island import positions
from tests.browser.island.player import seat


@pytest.fixture
def table(visitors):
    return seat(visitors, positions.every_card(), names=("Ada", "Bob"), bots=0)


def test_year_of_plenty_takes_the_two_cards_picked_and_no_second_card_may_follow(table):
    ada, bob = table
    held = ada.hand()
    expect(ada.plate(0).locator(".plate-score")).to_contain_text("3*")
    expect(bob.plate(0).locator(".plate-score")).to_contain_text("2 of 10")

    ada.press("development")
    expect(ada.dialog.get_by_role("listitem")).to_have_count(5)
    assert_fit_for_everyone(ada.page)
    pick = "Pick 2 cards from the bank"
    ada.press("play-year_of_plenty", f"{pick}-ore", f"{pick}-ore", f"{pick}-wood")
    expect(ada.toasts).to_contain_text("That's 2 already")
    ada.press(f"{pick}-less-ore", f"{pick}-wood")
    assert_fit_for_everyone(ada.page)
    ada.press("confirm")

    ada.expect_hand(held + Counter(["wood", "ore"]))
    bob.expect_line("1 wood and 1 ore from the bank")
    expect(ada.dialog).to_have_count(0)
    ada.press("development", "play-knight")
    expect(ada.toasts).to_contain_text("You have already played a development card this turn.")


def test_monopoly_takes_all_of_the_resource_named(table):
    ada, bob = table
    hers, his = ada.hand(), bob.hand()
    [(kind, count)] = his.most_common(1)

    ada.press("development", "play-monopoly", f"Name a resource-{kind}")
    assert_fit_for_everyone(ada.page)
    ada.press("confirm")

    assert count > 0
    ada.expect_hand(hers + Counter({kind: count}))
    bob.expect_hand(his - Counter({kind: count}))
    expect(bob.toasts).to_contain_text(f"took your {count} {kind}")


def test_road_building_places_two_roads_for_nothing(visitors):
    [ada] = seat(visitors, positions.every_card())
    held = ada.hand()

    ada.press("development", "play-road_building")
    for left in ("2 free roads", "1 free road"):
        expect(ada.status).to_contain_text(left)
        expect(ada.dialog).to_have_count(0)
        ada.hands.choose(ada.targets("road")[0])

    expect(
        ada.page.locator('.island-board .piece.road[data-seat="0"]:not(.ghost *)')
    ).to_have_count(4)
    ada.expect_hand(held)


def test_a_knight_moves_the_robber_and_is_counted(visitors):
    [ada] = seat(visitors, positions.every_card())

    ada.press("development", "play-knight")
    expect(ada.status).to_contain_text("Move the robber")
    expect(ada.plate(0)).to_contain_text("1 knight played")
    expect(ada.dialog).to_have_count(0)
    empty = ada.page.get_by_role("button", name="Move the robber").filter(has_not_text=" and rob ")
    key = empty.first.get_attribute("data-key").removeprefix("target-")
    ada.hands.choose(key)

    ada.expect_line("Ada moved the robber")
    tile = ada.page.locator(f'[data-hex="{key.removeprefix("robber-")}"]').bounding_box()
    robber = ada.page.locator(".island-board .robber").bounding_box()
    for start, length in (("x", "width"), ("y", "height")):
        assert 0 < robber[start] + robber[length] / 2 - tile[start] < tile[length]
