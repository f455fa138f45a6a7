"""What every engine promises, checked on random play. Secrecy is in `test_secrecy.py`."""

import copy
import random
import typing
from itertools import pairwise

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engines.catalog import engine_for
from games.engines.chance import RandomChance, ScriptedChance
from games.engines.contract import Malformed
from tests.games.engines.conformance.kits import kit_for
from tests.games.engines.conformance.playing import every_game, random_game, refusal, seeds
from tests.games.engines.conformance.positions import everything_shown, examples, positions

pytestmark = [every_game, pytest.mark.slow]


def games(key):
    return [random_game(key, seed) for seed in seeds(key)]


def test_games_end_with_a_standing_for_each_seat(key):
    for game in games(key):
        engine, state = game.engine, game.state
        standings = engine.result(state)
        assert all(engine.result(move.before) is None for move in game.moves)
        assert not engine.awaited(state)
        assert not any(engine.legal(state, seat) for seat in range(game.seats))
        assert [standing.seat for standing in standings] == list(range(game.seats))
        for standing in standings:
            assert standing.place == 1 + sum(other.place < standing.place for other in standings)
            assert standing.stats.keys() == engine.stat_labels.keys()
        assert msgspec.json.decode(msgspec.json.encode(standings))[0]["seat"] == 0


def test_random_play_makes_every_kind_of_move(key):
    made = {type(move.action) for game in games(key) for move in game.moves}
    assert made == set(typing.get_args(engine_for(key).action_type))


def test_pieces_are_conserved(key):
    for game in games(key):
        for move in game.moves:
            game.kit.assert_conserved(move.before)
        game.kit.assert_conserved(game.state)


def test_turns_are_numbered_one_by_one(key):
    for game in games(key):
        numbers = [game.engine.turn_number(move.before) for move in game.moves]
        assert {b - a for a, b in pairwise(numbers)} == {0, 1}


def test_stored_moves_replay_to_the_same_events_and_state(key):
    for game in games(key):
        engine = game.engine
        options = engine.read_options(msgspec.to_builtins(game.options))
        state = engine.set_up(options, game.seats, ScriptedChance(game.deal))
        for move in game.moves:
            stored = msgspec.json.decode(msgspec.json.encode(move.action))
            chance = ScriptedChance(move.outcomes)
            assert engine.apply(state, move.seat, engine.read_action(stored), chance) == move.events
            assert not chance.left
        assert state == game.state


@examples(60)
@given(data=st.data())
def test_exactly_the_awaited_seats_have_actions_and_a_default_among_them(key, data):
    game, move = data.draw(positions(key))
    engine, state = game.engine, move.before
    for seat in range(game.seats):
        legal = engine.legal(state, seat)
        assert bool(legal) == (seat in engine.awaited(state))
        assert not legal or engine.default(state, seat) in legal
        assert len({msgspec.json.encode(action) for action in legal}) == len(legal)


@examples(60)
@given(data=st.data())
def test_each_listed_action_and_other_payment_is_accepted(key, data):
    game, move = data.draw(positions(key))
    engine, state, seat = game.engine, move.before, move.seat
    engine.check(state, seat, move.action)
    rng = random.Random(0)
    for listed in engine.legal(state, seat):
        others = engine.alternatives(state, seat, listed)
        assert listed not in others
        for action in [listed, *others]:
            engine.check(state, seat, action)
        after = engine.copy(state)
        engine.apply(after, seat, rng.choice([listed, *others]), RandomChance(rng))
        game.kit.assert_conserved(after)


@examples(100)
@given(data=st.data())
def test_any_action_is_refused_with_a_reason_and_no_change_or_else_is_sound(key, data):
    game, move = data.draw(positions(key))
    engine, state = game.engine, game.engine.copy(move.before)
    for sent in data.draw(st.lists(kit_for(key).actions, min_size=4, max_size=4)):
        try:
            action = engine.read_action(sent)
        except Malformed:
            continue
        for seat in range(game.seats):
            reason = refusal(engine, state, seat, action)
            assert state == move.before
            if reason is None:
                after = engine.copy(state)
                engine.apply(after, seat, action, RandomChance(random.Random(0)))
                game.kit.assert_conserved(after)
            else:
                assert reason[0].isupper()
                assert reason[-1] in ".!"


@examples(30)
@given(data=st.data())
def test_a_move_changes_neither_a_copy_nor_what_was_shown_before(key, data):
    game, move = data.draw(positions(key))
    engine, state = game.engine, game.engine.copy(move.before)
    original = copy.deepcopy(everything_shown(game, move.before))
    shown = everything_shown(game, state)
    engine.apply(state, move.seat, move.action, ScriptedChance(move.outcomes))
    assert shown == everything_shown(game, move.before) == original


@pytest.mark.parametrize("sent", [None, 7, "pass", [], {}, {"type": "fly"}, {"type": 3}])
def test_what_is_not_an_action_is_malformed(key, sent):
    with pytest.raises(Malformed):
        engine_for(key).read_action(sent)


def test_each_offered_option_is_accepted_and_others_are_malformed(key):
    engine = engine_for(key)
    for field in engine.option_fields():
        values = [choice.value for choice in field.choices]
        assert getattr(engine.read_options({}), field.name) in values
        for value in values:
            assert getattr(engine.read_options({field.name: value}), field.name) == value
        with pytest.raises(Malformed):
            engine.read_options({field.name: "no such choice"})
    with pytest.raises(Malformed):
        engine.read_options({"no_such_option": 1})
