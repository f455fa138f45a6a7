"""How a suite gets its games, and Hypothesis's way into them."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar

from hypothesis import HealthCheck, given, note, settings
from hypothesis import strategies as st

from games.conformance.kit import Kit
from games.conformance.random_games import Move, RandomGame, random_game, seeds
from games.engines.contract import Malformed

SHORT_RUN_SHARE = 6

Check = Callable[[RandomGame, Move, st.DataObject], None]


class Suite:
    """Its tests take the game from a pytest fixture called `kit`."""

    short: ClassVar[bool] = False
    """Try only a sixth of the positions."""

    def games(self, kit: Kit) -> list[RandomGame]:
        return [random_game(kit, seed) for seed in seeds(kit)]

    def at_positions(self, kit: Kit, count: int, check: Check) -> None:
        """Calls `check` with a game and one of its moves, the same ones on every run."""

        @settings(
            max_examples=count // SHORT_RUN_SHARE if self.short else count,
            derandomize=True,
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        @given(st.sampled_from(seeds(kit)), st.integers(0, 10**6), st.data())
        def at_a_position(seed: int, number: int, data: st.DataObject) -> None:
            game = random_game(kit, seed)
            note(f"At random_game(kit, {seed}).moves[{number % len(game.moves)}]")
            check(game, game.moves[number % len(game.moves)], data)

        at_a_position()


def some_actions(kit: Kit, data: st.DataObject, count: int) -> list[Any]:
    """Legal or not. Those that the engine can't read are left out."""
    actions = []
    for sent in data.draw(st.lists(kit.actions, min_size=count, max_size=count)):
        with suppress(Malformed):
            actions.append(kit.engine.read_action(sent))
    return actions
