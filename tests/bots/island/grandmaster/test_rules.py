"""The compiled rules are a second copy of the engine's, and must stay the same as them."""

import random

import numpy as np
import pytest

pytest.importorskip("numba")

from bots.island.grandmaster.kernels import moves, records, rules
from bots.island.grandmaster.mirror import action_for, game_of, island_of, move_for
from games.engines.chance import RandomChance, RecordedChance
from games.engines.island.actions import EndTurn, TradeBank
from games.engines.island.engine import ENGINE
from games.engines.island.options import IslandOptions
from games.engines.island.rules import awards, placement
from games.engines.island.rules.development import playable
from games.engines.island.state import Phase
from games.engines.masks import members

TABLES = [("classic", 2), ("classic", 4), ("lagoon", 3), ("large", 5), ("large", 6)]


def some_action(state, seat, rng):
    """Any kind of move is as likely as the next, but for those that put nothing on the board."""
    legal = ENGINE.legal(state, seat)
    kinds = list(dict.fromkeys(map(type, legal)))
    (kind,) = rng.choices(kinds, [0.2 if each in (EndTurn, TradeBank) else 1 for each in kinds])
    return rng.choice([action for action in legal if type(action) is kind])


def outcome_of(chance):
    for name, value in chance.outcomes:
        return sum(divmod(value, 10)) if name == "dice" else value
    return 0


def with_one_more_road(state, player):
    stops = state.buildings & ~player.buildings
    places = members(placement.road_places(state, player)) if player.roads_left else ()
    more = (
        awards.longest_trail(player.roads | 1 << edge, stops, state.geometry) for edge in places
    )
    return max(more, default=player.road_length)


@pytest.mark.parametrize(("layout", "seats"), TABLES)
def test_every_move_of_a_game_does_what_it_does_in_the_engine(layout, seats):
    rng = random.Random(f"{layout} {seats}")
    options = IslandOptions(layout=layout, hand_limit=7 + seats % 3, target=11 - seats // 2)
    state = ENGINE.set_up(options, seats, RandomChance(rng))
    island, game = island_of(state.board, seats, False).copy(), game_of(state)

    while awaited := ENGINE.awaited(state):
        seat, chance = awaited[0], RecordedChance(RandomChance(rng))
        player, action = state.players[seat], some_action(state, seat, rng)
        if state.phase is Phase.MAIN:
            cards = [card for card in range(5) if rules.may_play(island, game, card)]
            assert cards == playable(state, player)
        move = move_for(action, seat)
        assert action_for(move, player.rates) == action
        odds = [rules.odds(game, move, outcome) for outcome in range(rules.OUTCOMES)]

        ENGINE.apply(state, seat, action, chance)
        rules.apply(island, game, move, outcome_of(chance))

        assert odds[outcome_of(chance)] > 0
        assert sum(odds) == pytest.approx(1)
        expected = game_of(state)
        expected["key"] = game["key"]
        if game.tobytes() != expected.tobytes():
            assert [n for n in records.GAME.names if not np.array_equal(game[n], expected[n])] == []
        if move & 255 <= moves.CITY:
            assert game["trail"][:seats].tolist() == [each.road_length for each in state.players]
            assert tuple(game["rates"][seat]) == player.rates
            if state.round and player.road_length > 2:
                assert game["stretch"][seat] == with_one_more_road(state, player)

    assert game["winner"] == state.winner
