"""The guesses at hidden cards agree with all that the seat has seen."""

import random

from bots.arena.table import Table
from bots.island import STRATEGIES
from bots.island.grandmaster.hidden import sample_states
from bots.island.position import Position
from games.engines.island.actions import BuyCard
from games.engines.island.components.dev_cards import VICTORY_POINT
from games.engines.island.components.resources import DEV_CARD_COST
from games.engines.island.engine import ENGINE
from games.engines.island.events import TurnBegan
from games.engines.island.options import IslandOptions
from tests.bots.island.asking import sight, town
from tests.games.engines.island.scene import LOWER


def added(piles):
    return [sum(column) for column in zip(*piles, strict=True)]


def test_each_guess_looks_the_same_from_the_seat_and_has_the_games_own_cards():
    table = Table(ENGINE, IslandOptions(), [STRATEGIES["beginner"]] * 4, seed=3)
    rng, guessed = random.Random(0), 0
    while table.play(table.moves + 23).awaited():
        true, seat = table.state, table.awaited()[0]
        for guess in sample_states(Position(table.sight(seat)), 3, rng):
            assert ENGINE.view(guess).players == ENGINE.view(true).players
            assert ENGINE.private_view(guess, seat) == ENGINE.private_view(true, seat)
            assert ENGINE.legal(guess, seat) == ENGINE.legal(true, seat)
            for cards in (
                lambda state: [state.bank, *(player.hand for player in state.players)],
                lambda state: [state.deck, *(player.dev_cards for player in state.players)],
            ):
                assert added(cards(guess)) == added(cards(true))
            guessed += guess.deck != true.deck
    assert guessed


def share_of_points(scene):
    guesses = sample_states(Position(sight(scene)), 200, random.Random(0))
    return sum(guess.players[1].dev_cards[VICTORY_POINT] for guess in guesses) / len(guesses)


def with_a_card_bought():
    scene = town(target=8)
    scene.state.turn = 1
    scene.give(1, DEV_CARD_COST)
    scene.events += [TurnBegan(1, 1), *scene.play(BuyCard(), 1, dev_card=0), TurnBegan(2, 1)]
    return scene


def test_a_card_that_stays_unplayed_is_likelier_to_be_a_point():
    scene = with_a_card_bought()
    assert 0.1 < share_of_points(scene) < 0.3
    scene.events += [TurnBegan(seat, 2) for seat in (0, 1, 2)] * 4
    assert share_of_points(scene) > 0.5


def test_a_card_is_not_a_point_if_that_would_have_won_the_game():
    scene = with_a_card_bought()
    scene.city(1, LOWER[1], LOWER[3])
    scene.settle(1, LOWER[5])
    assert scene.state.public_points(1) == 7
    assert share_of_points(scene) == 0
