import pytest

from games.engines.island.actions import (
    BuildRoad,
    BuyCard,
    EndTurn,
    MoveRobber,
    PlayKnight,
    PlayMonopoly,
    PlayRoadBuilding,
    PlayYearOfPlenty,
    Roll,
)
from games.engines.island.components.dev_cards import DEV_CARDS, KNIGHT, VICTORY_POINT
from games.engines.island.components.geometry import STEPS
from games.engines.island.components.resources import DEV_CARD_COST, FREE, WOOD, Cards
from games.engines.island.engine import ENGINE
from games.engines.island.events import MonopolyTaken
from games.engines.island.state import Phase
from tests.games.engines.island.scene import LOWER, MIDDLE, NORTH_COAST, RING, SOUTH, Scene, edge

PLAYS = {
    "knight": PlayKnight(),
    "road_building": PlayRoadBuilding(),
    "year_of_plenty": PlayYearOfPlenty(Cards(wood=1, brick=1)),
    "monopoly": PlayMonopoly("ore"),
}
every_card = pytest.mark.parametrize("card", PLAYS)


def holding(*cards, phase=Phase.MAIN):
    scene = Scene(phase=phase)
    scene.settle(0, RING[0])
    scene.deal(0, *cards)
    return scene


def buy(scene, kind):
    scene.give(0, DEV_CARD_COST)
    return scene.play(BuyCard(), dev_card=kind)


def play_out(scene, card):
    scene.play(PLAYS[card])
    while scene.view.phase in ("robber", "free_roads"):
        scene.play(scene.legal()[0])


def test_a_card_is_paid_for_and_shown_only_to_its_buyer():
    scene = Scene()
    scene.refuses(BuyCard(), "You need 1 more wool, 1 more grain and 1 more ore.")
    (bought,) = buy(scene, KNIGHT)
    assert [ENGINE.event_for(bought, seat).card for seat in (0, 1, None)] == ["knight", None, None]
    assert (scene.hand(0), scene.view.deck, scene.view.players[0].dev_cards) == (FREE, 24, 1)
    assert scene.me(0).dev_cards.knight == scene.me(0).new_dev_cards.knight == 1
    assert scene.me(1).new_dev_cards.knight == 0


def test_the_deck_runs_out():
    scene = Scene()
    scene.state.deck = [1, 0, 0, 0, 0]
    buy(scene, KNIGHT)
    scene.give(0, DEV_CARD_COST)
    scene.refuses(BuyCard(), "There are no development cards left.")


@every_card
def test_a_card_must_be_held_and_waits_for_the_next_turn(card):
    scene = holding()
    scene.refuses(PLAYS[card], f"You have no {card.replace('_', ' ')} card.")
    buy(scene, DEV_CARDS.index(card))
    scene.refuses(PLAYS[card], "on the turn that you bought it")
    assert scene.me(0).playable == ()
    scene.pass_turn_to(1)
    scene.refuses(PLAYS[card], "It isn't your turn.")
    scene.pass_turn_to(0)
    assert scene.me(0).playable == (card,)
    assert PLAYS[card] in scene.legal()


@every_card
def test_an_older_card_of_the_kind_just_bought_can_be_played(card):
    scene = holding(card)
    buy(scene, DEV_CARDS.index(card))
    play_out(scene, card)
    assert getattr(scene.me(0).dev_cards, card) == 1


@every_card
def test_a_card_played_before_the_roll_is_followed_by_the_roll_and_by_no_other_card(card):
    scene = holding(card, "knight", phase=Phase.ROLL)
    play_out(scene, card)
    assert scene.legal() == [Roll()]
    scene.roll(2)
    scene.refuses(PlayKnight(), "already played a development card this turn")
    scene.pass_turn_to(0)
    scene.play(PlayKnight())


@every_card
def test_the_same_card_played_from_two_tabs_succeeds_once(card):
    scene = holding(card, card)
    scene.play(PLAYS[card])
    scene.refuses(
        PLAYS[card], "first." if card in ("knight", "road_building") else "already played"
    )
    assert getattr(scene.me(0).dev_cards, card) == 1


def test_no_card_interrupts_the_robber():
    scene = holding("monopoly", phase=Phase.ROLL)
    scene.roll(7)
    scene.refuses(PLAYS["monopoly"], "Move the robber first.")
    assert scene.me(0).playable == ()


def test_a_knight_moves_the_robber_and_steals_with_no_discards():
    scene = holding("knight")
    scene.state.robber = 0
    scene.settle(1, RING[2])
    scene.give(1, wood=12)
    scene.play(PlayKnight())
    assert scene.awaited == [0]
    scene.play(MoveRobber(MIDDLE, 1), stolen=WOOD)
    assert (scene.hand(0), scene.hand(1)) == (Cards(wood=1), Cards(wood=11))
    assert (scene.view.players[0].knights, scene.view.phase) == (1, "main")


def test_road_building_with_an_empty_hand_lays_two_roads_the_second_from_the_first():
    scene = holding("road_building")
    scene.play(PlayRoadBuilding())
    scene.refuses(BuildRoad(edge(*RING[1:3])), "must join")
    scene.play(BuildRoad(edge(*RING[:2])))
    scene.refuses(EndTurn(), "Place your free road first.")
    scene.play(BuildRoad(edge(*RING[1:3])))
    assert (scene.view.players[0].roads, scene.legal()) == (13, [EndTurn()])


def test_free_roads_leave_the_hand_alone():
    scene = holding("road_building")
    scene.give(0, wood=2, brick=2)
    play_out(scene, "road_building")
    assert scene.hand(0) == Cards(wood=2, brick=2)


def test_road_building_with_fourteen_built_lays_one_and_with_fifteen_is_kept():
    scene = holding("road_building", "road_building")
    scene.road(0, LOWER)
    scene.road(0, SOUTH[:5])
    scene.play(PlayRoadBuilding())
    assert scene.view.free_roads == 1
    scene.play(scene.legal()[0])
    assert scene.legal() == [EndTurn()]
    scene.pass_turn_to(0)
    scene.refuses(PlayRoadBuilding(), "You have no roads left.")


def test_road_building_with_one_place_lays_one_and_with_none_is_kept():
    scene = Scene()
    scene.deal(0, "road_building", "road_building")
    scene.settle(0, NORTH_COAST[3])
    scene.road(1, NORTH_COAST[3:5])
    inland = next(far for _, far in STEPS[NORTH_COAST[2]] if far not in NORTH_COAST)
    scene.road(1, [NORTH_COAST[1], NORTH_COAST[2], inland])
    scene.play(PlayRoadBuilding())
    assert scene.legal() == [BuildRoad(edge(*NORTH_COAST[2:4]))]
    scene.play(scene.legal()[0])
    assert scene.legal() == [EndTurn()]
    scene.pass_turn_to(0)
    scene.refuses(PlayRoadBuilding(), "You have nowhere to build a road.")


@pytest.mark.parametrize("cards", [Cards(ore=2), Cards(wool=1, grain=1)])
def test_year_of_plenty_takes_any_two_cards_from_the_bank(cards):
    scene = holding("year_of_plenty")
    for wrong in (FREE, Cards(ore=1), Cards(ore=3)):
        scene.refuses(PlayYearOfPlenty(wrong), "Choose two cards.")
    scene.play(PlayYearOfPlenty(cards))
    assert (scene.hand(0), sum(scene.view.bank.counts)) == (cards, 93)


def test_year_of_plenty_takes_only_what_the_bank_has_down_to_its_last_card():
    scene = holding("year_of_plenty", "year_of_plenty")
    scene.give(1, ore=18)
    scene.refuses(PlayYearOfPlenty(Cards(ore=2)), "The bank has only 1 ore left.")
    scene.give(1, Cards(19, 19, 19, 19, 0))
    scene.refuses(PlayYearOfPlenty(Cards(ore=2)), "Take the bank's last card.")
    assert scene.legal(kind=PlayYearOfPlenty) == [PlayYearOfPlenty(Cards(ore=1))]
    scene.play(PlayYearOfPlenty(Cards(ore=1)))
    scene.pass_turn_to(0)
    scene.refuses(PlayYearOfPlenty(FREE), "The bank is empty.")


def test_monopoly_takes_all_of_one_resource_from_every_opponent():
    scene = holding("monopoly")
    for seat, cards in enumerate([Cards(ore=1), Cards(ore=3, wood=1), Cards(ore=2)]):
        scene.give(seat, cards)
    assert scene.play(PlayMonopoly("ore"))[1] == MonopolyTaken(0, "ore", (0, 3, 2))
    assert [scene.hand(seat) for seat in range(3)] == [Cards(ore=6), Cards(wood=1), FREE]


def test_a_monopoly_on_what_nobody_holds_is_spent_all_the_same():
    scene = holding("monopoly")
    assert len(scene.legal(kind=PlayMonopoly)) == 5
    scene.play(PlayMonopoly("wool"))
    assert (scene.hand(0), scene.me(0).dev_cards.monopoly) == (FREE, 0)


def test_a_victory_card_counts_at_once_in_secret_and_is_never_played():
    scene = holding()
    buy(scene, VICTORY_POINT)
    assert (scene.me(0).points, scene.me(0).hidden_points) == (2, 1)
    assert scene.view.players[0].points == 1
    scene.pass_turn_to(0)
    assert scene.legal() == [Roll()]
