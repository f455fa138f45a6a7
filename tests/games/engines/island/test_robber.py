import random
from collections import Counter

import pytest

from games.engines.chance import RandomChance
from games.engines.island.actions import Discard, EndTurn, MoveRobber
from games.engines.island.components.geometry import HEX_MASKS, HEXES, VERTICES
from games.engines.island.components.resources import FREE, ORE, Cards
from games.engines.island.engine import ENGINE
from games.engines.island.events import CardStolen, DiscardsOwed, Rolled
from games.engines.island.state import Phase
from games.engines.masks import members
from tests.games.engines.island.scene import MIDDLE, NORTH_COAST, RING, Scene


def seven(*hands, **options):
    scene = Scene(phase=Phase.ROLL, **options)
    scene.state.robber = 0
    for seat, hand in enumerate(hands):
        scene.give(seat, hand)
    scene.events = scene.roll(7)
    return scene


def test_a_seven_produces_nothing_and_a_hand_of_seven_is_safe():
    scene = seven(Cards(wood=7))
    assert scene.events == [Rolled(0, (1, 6), 7)]
    assert (scene.view.phase, scene.awaited) == ("robber", [0])


def test_a_bigger_hand_owes_half_rounded_down():
    scene = seven(Cards(wood=8), Cards(ore=9), Cards(wool=15))
    assert scene.events[1] == DiscardsOwed((4, 4, 7))
    assert [player.discard for player in scene.view.players] == [4, 4, 7]


def test_development_cards_do_not_count_toward_the_limit():
    scene = Scene(phase=Phase.ROLL)
    scene.give(1, wood=7)
    scene.deal(1, "knight", "monopoly")
    scene.roll(7)
    assert scene.awaited == [0]


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_nine_cards_lose_a_chosen_four_while_a_rival_discards_too(order):
    scene = seven(FREE, Cards(wood=5, ore=4), Cards(wool=8))
    assert scene.awaited == [1, 2]
    choices = {1: Cards(wood=1, ore=3), 2: Cards(wool=4)}
    for seat in order:
        scene.refuses(MoveRobber(MIDDLE), "The discards come first.")
        scene.play(Discard(choices[seat]), seat)
    assert (scene.hand(1), scene.hand(2)) == (Cards(wood=4, ore=1), Cards(wool=4))
    assert (scene.view.bank.ore, scene.view.phase) == (18, "robber")


def test_a_hand_still_over_the_limit_discards_only_once():
    scene = seven(Cards(wood=18), Cards(ore=8))
    scene.play(Discard(Cards(wood=9)))
    scene.refuses(Discard(Cards(wood=4)), "You have nothing to discard.")
    assert scene.awaited == [1]


def test_a_discard_is_exactly_what_is_owed_from_what_is_held():
    scene = seven(Cards(wood=6, ore=2))
    for count in (0, 3, 5):
        scene.refuses(Discard(Cards(wood=count)), "Choose exactly 4 cards")
    scene.refuses(Discard(Cards(wood=1, ore=3)), "You need 1 more ore.")
    assert scene.legal() == [Discard(Cards(wood=4))]


def test_the_robber_must_move_to_another_land_hex():
    scene = seven()
    scene.refuses(EndTurn(), "Move the robber first.")
    scene.refuses(MoveRobber(0), "must move to another hex")
    for h in (-1, 19, 10**30):
        scene.refuses(MoveRobber(h), "must stay on the island")
    assert scene.legal() == [MoveRobber(h) for h in range(1, 19)]


def test_the_roller_chooses_which_neighbour_to_rob():
    scene = seven(Cards(wool=1), Cards(wood=1), Cards(ore=2))
    for seat in range(3):
        scene.settle(seat, RING[2 * seat])
    assert [move.victim for move in scene.legal() if move.hex == MIDDLE] == [1, 2]
    scene.refuses(MoveRobber(MIDDLE), "Choose a player to rob.")
    for victim in (0, -1, 3):
        scene.refuses(MoveRobber(MIDDLE, victim), "only rob an opponent")
    scene.refuses(MoveRobber(18, 1), "who has a building there")
    scene.play(MoveRobber(MIDDLE, 2), stolen=ORE)
    assert (scene.hand(0), scene.hand(2)) == (Cards(wool=1, ore=1), Cards(ore=1))
    assert (scene.view.robber, scene.view.phase) == (MIDDLE, "main")


def test_each_card_in_the_victims_hand_is_as_likely_to_go():
    scene, chance = seven(FREE, Cards(wood=3, ore=1)), RandomChance(random.Random(0))
    thefts = (ENGINE.apply(scene.state.copy(), 0, MoveRobber(1, 1), chance) for _ in range(1000))
    taken = Counter(events[1].resource for events in thefts)
    assert taken.keys() == {"wood", "ore"}
    assert 200 < taken["ore"] < 300


def test_the_turn_goes_on_when_the_only_neighbour_has_no_cards():
    scene = seven()
    scene.settle(1, RING[0])
    scene.refuses(MoveRobber(MIDDLE, 1), "and holds a card")
    assert len(scene.play(MoveRobber(MIDDLE))) == 1
    assert scene.legal() == [EndTurn()]


def test_only_the_thief_and_the_victim_see_the_stolen_card():
    seen = [ENGINE.event_for(CardStolen(0, 2, "ore"), seat).resource for seat in (0, 1, 2, None)]
    assert seen == ["ore", None, "ore", None]


def test_a_timeout_keeps_the_robber_off_the_players_own_land():
    scene = seven()
    scene.settle(0, scene.board.hexes[1].vertices[2])
    assert not HEX_MASKS[ENGINE.default(scene.state, 0).hex] & scene.players[0].buildings


def test_the_friendly_robber_spares_two_public_points_whatever_is_hidden():
    scene = seven(friendly_robber=True)
    scene.settle(1, RING[0], NORTH_COAST[0])
    scene.deal(1, "victory_point", "victory_point")
    scene.refuses(MoveRobber(MIDDLE), "The friendly robber keeps away")
    scene.settle(1, NORTH_COAST[2])
    scene.play(MoveRobber(MIDDLE))


def test_the_friendly_robber_may_go_beside_the_mover_but_not_to_a_hex_shared_with_a_small_rival():
    scene = seven(friendly_robber=True)
    scene.settle(0, RING[0])
    assert MoveRobber(MIDDLE) in scene.legal()
    scene.city(1, RING[2], NORTH_COAST[0])
    scene.settle(2, RING[4])
    scene.refuses(MoveRobber(MIDDLE), "The friendly robber keeps away")


def test_the_friendly_robber_goes_anywhere_when_no_other_hex_is_left():
    scene = seven(seats=4, friendly_robber=True)
    masks = {sum(1 << h for h in scene.board.vertices[v].hexes): v for v in VERTICES}
    triples = {mask: v for mask, v in masks.items() if mask.bit_count() == 3}

    def tiling(left):
        """Six corners that between them touch each of these hexes."""
        if not left:
            return []
        for mask, vertex in triples.items():
            fits = mask & left & -left and mask & left == mask
            if fits and (rest := tiling(left ^ mask)) is not None:
                return [vertex, *rest]
        return None

    everywhere = (1 << 19) - 1
    scene.state.robber = next(h for h in HEXES if tiling(everywhere ^ 1 << h))
    for number, vertex in enumerate(tiling(everywhere ^ 1 << scene.state.robber)):
        scene.settle(1 + number % 3, vertex)
    assert [move.hex for move in scene.legal()] == list(
        members(everywhere ^ 1 << scene.state.robber)
    )
