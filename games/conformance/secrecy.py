"""Nothing leaks: deal again all that a viewer can't see, and they are shown just the same."""

import random
from collections import Counter
from typing import Any

from hypothesis import strategies as st

from games.conformance.kit import Kit
from games.conformance.random_games import Move, RandomGame, random_game
from games.conformance.suite import Suite, some_actions
from games.engines.chance import RandomChance, ScriptedChance, ScriptMismatch

MOVES_OF_EACH_KIND = 6


class SecrecySuite(Suite):
    """For a game in which players hold something that their rivals can't see."""

    def test_a_redeal_changes_what_rivals_hold(self, kit: Kit) -> None:
        """Without this, every other test here could pass on a redeal that did nothing."""
        game, rng = random_game(kit, 1), random.Random(0)
        states = [move.before for move in game.moves[:: len(game.moves) // 20 or 1]]
        private = game.engine.private_view
        changed = [private(_redealt(game, each, 0, rng), 1) != private(each, 1) for each in states]
        assert sum(changed) >= len(states) / 3

    def test_views_actions_and_refusals_do_not_depend_on_hidden_things(self, kit: Kit) -> None:
        def check(game: RandomGame, move: Move, data: st.DataObject) -> None:
            state, seed = move.before, data.draw(st.integers(0, 999))
            listed = game.engine.legal(state, move.seat)[:5]
            actions = [move.action, *listed, *some_actions(kit, data, 3)]
            for viewer in game.viewers:
                twin = _redealt(game, state, viewer, random.Random(seed))
                assert game.shown(twin, viewer) == game.shown(state, viewer)
                if viewer is not None:
                    for each in actions:
                        assert game.refusal(twin, viewer, each) == game.refusal(state, viewer, each)

        self.at_positions(kit, 80, check)

    def test_what_a_move_shows_does_not_depend_on_hidden_things(self, kit: Kit) -> None:
        rng = random.Random(0)
        compared: Counter[type] = Counter()
        for game in self.games(kit):
            kinds: dict[tuple[type, ...], list[Move]] = {}
            for move in game.moves:
                kinds.setdefault((type(move.action), *map(type, move.events)), []).append(move)
            for moves in kinds.values():
                for move in rng.sample(moves, min(len(moves), MOVES_OF_EACH_KIND)):
                    onlooker = rng.choice([seat for seat in game.viewers if seat != move.seat])
                    for viewer in (move.seat, onlooker):
                        compared[type(move.action)] += _compare(game, move, viewer, rng)
        assert all(compared.values()), compared


def _redealt(game: RandomGame, state: Any, viewer: int | None, rng: random.Random) -> Any:
    twin = game.engine.copy(state)
    game.kit.redeal(twin, viewer, rng)
    game.kit.assert_conserved(twin)
    return twin


def _compare(game: RandomGame, move: Move, viewer: int | None, rng: random.Random) -> bool:
    """With the same move after a redeal. False if it could not then have looked the same."""
    engine, kit = game.engine, game.kit
    twin = _redealt(game, move.before, viewer, rng)
    if game.refusal(twin, move.seat, move.action):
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
        assert game.shown(twin_after, viewer) == game.shown(after, viewer)
    return True
