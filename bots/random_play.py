"""The `random` level, which plays any game."""

import random

from games.engines.sight import Decision, Sight


def pick_at_random(sight: Sight, rng: random.Random) -> Decision:
    """Passes only when it must. It never offers a trade, since `legal` never lists one."""
    moves = [action for action in sight.legal if action.__struct_config__.tag != "pass"]
    return Decision(rng.choice(moves or sight.legal))
