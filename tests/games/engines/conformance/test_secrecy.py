"""Nothing leaks: deal again all that a viewer can't see, and they are shown just the same."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engines.chance import RandomChance, ScriptedChance, ScriptMismatch
from games.engines.contract import Malformed
from tests.games.engines.conformance.kits import kit_for
from tests.games.engines.conformance.playing import every_game, random_game, refusal, seeds
from tests.games.engines.conformance.positions import examples, positions, shown_to

pytestmark = [every_game, pytest.mark.slow]

MOVES_OF_EACH_KIND = 6


def redealt(game, state, viewer, rng):
    twin = game.engine.copy(state)
    game.kit.redeal(twin, viewer, rng)
    game.kit.assert_conserved(twin)
    return twin


def test_a_redeal_changes_what_rivals_hold(key):
    """Without this, every other test here could pass on a redeal that did nothing."""
    game, rng = random_game(key, 1), random.Random(0)
    states = [move.before for move in game.moves[:: len(game.moves) // 20]]
    private = game.engine.private_view
    changed = [private(redealt(game, state, 0, rng), 1) != private(state, 1) for state in states]
    assert sum(changed) >= len(states) / 3


@examples(80)
@given(data=st.data(), seed=st.integers(0, 999))
def test_views_actions_and_refusals_do_not_depend_on_hidden_things(key, data, seed):
    game, move = data.draw(positions(key))
    engine, state = game.engine, move.before
    actions = [move.action, *engine.legal(state, move.seat)[:5]]
    for sent in data.draw(st.lists(kit_for(key).actions, min_size=3, max_size=3)):
        try:
            actions.append(engine.read_action(sent))
        except Malformed:
            continue

    for viewer in game.viewers:
        twin = redealt(game, state, viewer, random.Random(seed))
        assert shown_to(game, twin, viewer) == shown_to(game, state, viewer)
        for action in actions if viewer is not None else ():
            assert refusal(engine, twin, viewer, action) == refusal(engine, state, viewer, action)


def test_what_a_move_shows_does_not_depend_on_hidden_things(key):
    rng = random.Random(0)
    compared = {}
    for seed in seeds(key):
        game, kinds = random_game(key, seed), {}
        for move in game.moves:
            kinds.setdefault((type(move.action), *map(type, move.events)), []).append(move)
        for moves in kinds.values():
            for move in rng.sample(moves, min(len(moves), MOVES_OF_EACH_KIND)):
                onlooker = rng.choice([seat for seat in game.viewers if seat != move.seat])
                for viewer in (move.seat, onlooker):
                    done = compare_with_a_redeal(game, move, viewer, rng)
                    compared[type(move.action)] = compared.get(type(move.action), 0) + done
    assert all(compared.values()), compared


def compare_with_a_redeal(game, move, viewer, rng):
    """Returns False if the move could not have looked the same after this redeal."""
    engine, kit = game.engine, game.kit
    twin = redealt(game, move.before, viewer, rng)
    if refusal(engine, twin, move.seat, move.action):
        return False
    secret = kit.secret_chance(move.before, move.seat, move.action, viewer)
    after, twin_after = engine.copy(move.before), engine.copy(twin)
    engine.apply(after, move.seat, move.action, ScriptedChance(move.outcomes))
    try:
        chance = RandomChance(rng) if secret else ScriptedChance(move.outcomes)
        twin_events = engine.apply(twin_after, move.seat, move.action, chance)
    except ScriptMismatch:
        return False
    if kit.disclosed(twin, twin_after, viewer) != kit.disclosed(move.before, after, viewer):
        return False

    assert engine.events_for(twin_events, viewer) == engine.events_for(move.events, viewer)
    if engine.result(after) is None:
        assert shown_to(game, twin_after, viewer) == shown_to(game, after, viewer)
    return True
