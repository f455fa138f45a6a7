"""What each command from a socket does, and what its `ok` carries."""

import logging
from typing import Any

from msgspec.structs import replace

from accounts.refusals import Refusal
from accounts.words import say
from games.engines.contract import Action
from games.rooms.bots import Asker, BotFailure, think_for
from games.rooms.live.look_back import positions_since
from games.rooms.live.room import LiveRoom
from games.rooms.protocol import commands
from games.rooms.rules import moves

logger = logging.getLogger(__name__)


async def answer(room: LiveRoom, player: int, command: commands.Command) -> dict[str, Any]:
    replica = room.replica
    match command:
        case commands.Ping():
            return {
                "seq": replica.game.seq if replica.game else 0,
                "game_id": replica.table.game_id if replica.table.may_watch(player) else None,
            }
        case commands.Check():
            return {"alternatives": await _check(room, player, command)}
        case commands.Hint():
            return await _hint(room, player)
        case commands.LookBack():
            return {"positions": await positions_since(room, player, command.seq)}
        case _:
            await room.journal.carry_out(player, command)
            return {}


async def _check(room: LiveRoom, player: int, command: commands.Check) -> list[Action]:
    await room.journal.catch_up()
    seat = moves.seat_to_play(room.replica, player)
    action = moves.read_action(room.replica, command.action)
    game = moves.check(room.replica, seat, action)
    return list(game.engine.alternatives(game.state, seat, action))


async def _hint(room: LiveRoom, player: int) -> dict[str, Any]:
    await room.journal.catch_up()
    seat = moves.seat_to_play(room.replica, player)
    table = room.replica.table
    if table.arrangement:
        raise Refusal("forbidden", say("hint.never", "This game is played with no hints."))
    if not table.setup.room_options.hints and table.people != [player]:
        raise Refusal(
            "forbidden",
            say("hint.off", "Hints are off in this game, since other people are playing."),
        )
    game, bots = moves.game_in_play(room.replica), room.services.bots
    if seat not in game.awaited:
        raise Refusal("illegal", say("hint.not_awaited", "There is nothing for you to do yet."))
    try:
        sight = replace(game.sight(seat), for_hint=True)
        decision = await think_for(
            Asker(player, playing=True), bots, bots.adviser(game.engine.key), sight
        )
    except BotFailure as failure:
        logger.error("Room %s: a hint failed: %s", room.code, failure)
        raise Refusal("server_error", say("hint.failed", "No hint came. Try again.")) from failure
    reason = decision.words
    return {"action": decision.action, "reason": reason, "key": reason.key, "place": decision.place}
