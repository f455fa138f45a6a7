"""Judging a player's standing orders: the moves that a slow game is to make for them."""

from collections.abc import Mapping

from accounts.refusals import Refusal
from accounts.words import say
from games.engines.contract import Malformed
from games.rooms.rules import moves
from games.rooms.state.entries import Entry, Ordered
from games.rooms.state.replica import Replica


def order(replica: Replica, player: int, changes: Mapping[str, object]) -> list[Entry]:
    """Those that are not named stay as they were."""
    moves.seat_to_play(replica, player)
    engine = moves.running_game(replica).engine
    if not replica.table.is_slow:
        raise Refusal(
            "illegal", say("room.orders_slow_only", "Standing orders are for slow games only.")
        )
    before = replica.orders.get(player)
    try:
        orders = engine.read_orders({**(before or {}), **changes})
    except Malformed as error:
        raise Refusal("malformed", error.words, error.detail) from error
    return [] if orders == before else [Ordered(player, orders)]
