"""Judging who sits where: joining, leaving, and the host's say over people and bots."""

import math
from collections.abc import Container, Sequence

from accounts.refusals import Refusal
from accounts.words import say
from games.rooms.bots import Bots
from games.rooms.protocol import commands
from games.rooms.rules import outlook
from games.rooms.state import entries
from games.rooms.state.entries import Entry, Seat
from games.rooms.state.playing.conduct import Conduct
from games.rooms.state.setup.colors import Color
from games.rooms.state.table import Table

MAX_REQUESTS = 50
# After each refusal in turn. The first may have been a slip, and the one after these is final.
SECONDS_TO_ASK_AGAIN = (0, 60)


def own_seat(table: Table, player: int) -> int:
    if (seat := table.seat_of(player)) is None:
        raise _no_seat()
    return seat


def join(table: Table, player: int, now: float = 0) -> list[Entry]:
    if table.seat_of(player) is not None or player in table.requests:
        return []
    if table.setup.visibility == "approval" and player not in table.admitted:
        return _ask(table, player, now)
    _require_free_seat(table)
    return [entries.Joined(player)]


def leave(table: Table, player: int, present: Container[int]) -> list[Entry]:
    if player not in (*table.people, *table.requests, table.host):
        raise _no_seat()
    return with_heir(table, [entries.Left(player)], present)


def come_back(table: Table, player: int) -> list[Entry]:
    seat = own_seat(table, player)
    return [entries.Returned(player)] if table.seats[seat].stand_in else []


def choose_color(table: Table, player: int, color: Color | None) -> list[Entry]:
    seat = own_seat(table, player)
    if table.status != "lobby":
        raise Refusal(
            "illegal", say("room.color_in_lobby", "A colour can be chosen only in the lobby.")
        )
    if table.seats[seat].color == color:
        return []
    if color and any(each.color == color for each in table.seats):
        raise Refusal("illegal", say("room.color_taken", "Someone else has that colour."))
    return [entries.ChoseColor(player, color)]


def fit_to_host(table: Table, present: Container[int]) -> list[int]:
    seats = (seat for seat in table.seats if not seat.idle)
    return [seat.holder for seat in seats if seat.holder and seat.holder in present]


def with_heir(
    table: Table, departures: Sequence[entries.Left | entries.Kicked], present: Container[int] = ()
) -> list[Entry]:
    """If the host is going, someone who stays takes over: for choice, one who is connected."""
    going = {each.player for each in departures}
    staying = [each for each in table.people if each not in going]
    if table.host not in going or not staying:
        return [*departures]
    heir = next((each for each in fit_to_host(table, present) if each in staying), staying[0])
    return [*departures, entries.MadeHost(heir)]


def arrange(
    table: Table,
    command: commands.SeatingCommand,
    present: Container[int],
    bots: Bots,
    conduct: Conduct | None = None,
    now: float = 0,
) -> list[Entry]:
    match command:
        case commands.Admit() | commands.Refuse():
            return _answer(table, command, now)
        case commands.AddBot():
            return add_bot(table, command.level, bots)
        case commands.Kick():
            return _kick(table, command, present, conduct)
        case commands.MakeHost():
            return _make_host(table, command.player, present, conduct)
        case commands.StandIn():
            return _stand_in(table, _seat(table, command.seat), present)


def add_bot(table: Table, level: str, bots: Bots) -> list[Entry]:
    require_level(bots, table.setup.game, level)
    _require_free_seat(table)
    return [entries.BotAdded(level)]


def require_level(bots: Bots, game: str, level: str) -> None:
    if level not in (levels := bots.levels(game)):
        raise Refusal(
            "malformed",
            say(
                "room.no_such_bot",
                "There is no such bot. Choose from: {levels}.",
                levels=", ".join(levels),
            ),
        )


def _ask(table: Table, player: int, now: float) -> list[Entry]:
    if (allowed := table.may_ask_at(player)) is None:
        raise Refusal(
            "forbidden",
            say("room.refused_too_often", "The host has turned you away too often to ask again."),
        )
    if now < allowed:
        wait = math.ceil(allowed - now)
        raise Refusal(
            "rate_limited",
            say(
                "room.ask_later",
                "The host said no. You can ask again in {seconds} s.",
                seconds=wait,
            ),
        )
    if table.host is None:
        raise Refusal(
            "illegal", say("room.no_host", "This room's host has gone, so nobody can let you in.")
        )
    if not table.setup.room_options.spectators:
        _require_free_seat(table)
    if len(table.requests) >= MAX_REQUESTS:
        raise Refusal(
            "illegal", say("room.queue_full", "Too many people are waiting to be let in.")
        )
    return [entries.Asked(player)]


def _answer(table: Table, command: commands.Admit | commands.Refuse, now: float) -> list[Entry]:
    if command.player not in table.requests:
        raise Refusal("illegal", say("room.not_waiting", "They are no longer waiting."))
    if isinstance(command, commands.Refuse):
        waits = SECONDS_TO_ASK_AGAIN[sum(r.player == command.player for r in table.refusals) :]
        return [entries.Refused(command.player, now + waits[0] if waits else None)]
    if not table.may_admit:
        raise Refusal(
            "illegal",
            say(
                "room.no_seat_for_them",
                "There is no seat for them. Allow spectators to let them watch.",
            ),
        )
    if table.status == "lobby" and not table.is_full:
        return [entries.Joined(command.player)]
    return [entries.Admitted(command.player)]


def _make_host(
    table: Table, player: int, present: Container[int], conduct: Conduct | None
) -> list[Entry]:
    if player == table.host:
        return []
    if player not in fit_to_host(table, table.people if table.is_slow else present):
        raise Refusal(
            "illegal",
            say("room.bad_new_host", "Only someone who is here and playing can be the host."),
        )
    # Or a host who is losing could have someone with nothing to lose kick the leader.
    if conduct and outlook.has_stake(table, conduct, table.host) > outlook.has_stake(
        table, conduct, player
    ):
        raise Refusal(
            "illegal",
            say(
                "room.host_must_be_rated",
                "Until this game ends, the host must be someone who is rated.",
            ),
        )
    return [entries.MadeHost(player)]


def _kick(
    table: Table, command: commands.Kick, present: Container[int], conduct: Conduct | None
) -> list[Entry]:
    if (command.seat is None) == (command.player is None):
        raise Refusal("malformed", say("room.kick_whom", "Name either a seat or a player to kick."))
    player = command.player
    if command.seat is not None:
        seat = _seat(table, command.seat)
        if seat.bot and table.status == "lobby":
            return [entries.BotRemoved(command.seat)]
        player = seat.holder
    if player is None:
        raise Refusal(
            "illegal",
            say("room.bot_keeps_seat", "A bot keeps its seat until you go back to the lobby."),
        )
    if player == table.host:
        raise Refusal(
            "illegal", say("room.kick_yourself", "You can't kick yourself. Leave instead.")
        )
    if player not in present and player not in (*table.people, *table.requests):
        raise Refusal("illegal", say("room.not_here", "They are not in this room."))
    spared = conduct is not None and outlook.is_protected(table, conduct, player, present)
    return [entries.Kicked(player, spared)]


def _stand_in(table: Table, seat: Seat, present: Container[int]) -> list[Entry]:
    if table.status != "playing":
        raise Refusal(
            "illegal", say("room.stand_in_needs_game", "A bot can stand in only during a game.")
        )
    if table.is_slow:
        raise Refusal(
            "illegal",
            say("room.no_stand_in_slow", "In a slow game, everyone has until their deadline."),
        )
    if seat.is_automatic or seat.player is None:
        raise Refusal("illegal", say("room.already_a_bot", "A bot already plays that seat."))
    if seat.player in present:
        raise Refusal("illegal", say("room.still_connected", "They are still connected."))
    return [entries.Dropped(seat.player)]


def _seat(table: Table, index: int) -> Seat:
    if index >= len(table.seats):
        raise Refusal("illegal", say("room.no_such_seat", "There is no such seat."))
    return table.seats[index]


def require_lobby(table: Table) -> None:
    if table.status != "lobby":
        raise Refusal("illegal", say("room.already_started", "This game has already started."))


def _require_free_seat(table: Table) -> None:
    require_lobby(table)
    if table.is_full:
        raise Refusal("illegal", say("room.full", "This room is full."))


def _no_seat() -> Refusal:
    return Refusal("forbidden", say("room.no_seat", "You have no seat at this table."))
