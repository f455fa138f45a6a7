"""How long bots take over their moves, so that people can follow them and answer them."""

from typing import Literal

Pace = Literal["slow", "normal", "fast"]

# As shares of BOT_DELAY. A reply, such as an answer to an offer, needs no time to be looked at.
MOVE_SHARES: dict[Pace, float] = {"slow": 2, "normal": 1, "fast": 0.2}
REPLY_SHARES: dict[Pace, float] = MOVE_SHARES | {"fast": 0.1}

PATIENCE_DELAYS = 10
MOST_PATIENCE_SECONDS = 12


def delay(bot_delay: float, pace: Pace, *, reply: bool = False) -> float:
    """A reply follows another seat's move in the same turn."""
    return bot_delay * (REPLY_SHARES if reply else MOVE_SHARES)[pace]


def longest_delay(bot_delay: float) -> float:
    return bot_delay * max(MOVE_SHARES.values())


def patience(bot_delay: float, pace: Pace) -> float:
    """How long a bot leaves people to answer its offer. They read no faster for a fast pace."""
    unhurried = max(bot_delay, delay(bot_delay, pace))
    return min(unhurried * PATIENCE_DELAYS, MOST_PATIENCE_SECONDS)
