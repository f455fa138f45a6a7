"""Judging how the host runs a room: its options, and starting, pausing and repeating its game."""

import secrets
from collections.abc import Container
from functools import reduce

import msgspec

from accounts.refusals import Refusal
from accounts.words import as_message, say
from games.engines.chance import Chance, RecordedChance, SeededChance
from games.engines.contract import Malformed
from games.rooms.bots import Bots, missing_levels
from games.rooms.protocol import commands
from games.rooms.rules import seat_limits, seating, terms
from games.rooms.state import entries
from games.rooms.state.entries import Entry, Seat
from games.rooms.state.setup.options import Setup, changed_setup
from games.rooms.state.setup.stakes import Accounts, stakes_of
from games.rooms.state.table import Table, with_bot


def run(
    table: Table,
    command: commands.RunningCommand,
    bots: Bots,
    chance: Chance,
    present: Container[int] = (),
    accounts: Accounts | None = None,
) -> list[Entry]:
    match command:
        case commands.Configure():
            return _configure(table, command, bots, present)
        case commands.Start() | commands.Rematch():
            if isinstance(command, commands.Start):
                seating.require_lobby(table)
            else:
                _require_finished(table)
            seats = table.staying()
            if command.bots_for_absent:
                seats = tuple(seat for seat in seats if seat.bot or seat.player in present)
            while len(seats) < len(table.seats):
                seats = with_bot(seats, bots.adviser(table.setup.game))
            return [_deal(table, seats, chance, accounts)]
        case commands.ToLobby():
            _require_finished(table)
            return [entries.Reopened()]
        case commands.Pause():
            return _pause(table)
        case commands.Resume():
            return [entries.Unpaused()] if table.paused else []


def sets_own_pace(table: Table, player: int, command: commands.Configure) -> bool:
    """The pace is all that it changes, and nobody else at the table has to wait for bots."""
    only_pace = not (command.game or command.visibility) and command.options.keys() == {"pace"}
    return only_pace and table.people == [player]


def start(table: Table, chance: Chance) -> list[Entry]:
    seating.require_lobby(table)
    return [_deal(table, table.seats, chance, None)]


def _deal(
    table: Table, seats: tuple[Seat, ...], chance: Chance, accounts: Accounts | None
) -> entries.Started:
    seats = tuple(seats[index] for index in chance.shuffled("seat", range(len(seats))))
    return dealt(table.setup, seats, chance, accounts)


def dealt(
    setup: Setup,
    seats: tuple[Seat, ...],
    chance: Chance,
    accounts: Accounts | None,
    seed: str | None = None,
) -> entries.Started:
    """The start of a game with the seats in this order."""
    engine = setup.engine
    try:
        options = engine.read_options(setup.game_options)
        found = engine.board_for(options)
    except Malformed as error:
        # A map can be taken away while a lobby waits.
        raise Refusal("illegal", error.words, error.detail) from error
    board = None if found is None else msgspec.json.encode(found).decode()
    rules = engine.for_game(engine.version, board)
    # By the board that is dealt, whose file may have been edited since it was chosen.
    allowed = rules.seats_for(options)
    seat_limits.require_enough(engine, allowed, len(seats))
    seat_limits.require_room(engine, allowed, len(seats))
    record = RecordedChance(SeededChance(seed) if seed else chance)
    rules.set_up(options, len(seats), record)
    return entries.Started(
        game_id=secrets.token_hex(12),
        game=setup.game,
        version=engine.version,
        options=setup.game_options,
        seats=seats,
        chance=record.outcomes,
        stakes=stakes_of(setup.room_options, [seat.player for seat in seats], accounts or {}),
        board=board,
        seed=seed,
    )


def _configure(
    table: Table, command: commands.Configure, bots: Bots, present: Container[int]
) -> list[Entry]:
    old = table.setup
    new = changed_setup(old, command.game, command.visibility, command.options)
    if table.status != "lobby" and (new.game, new.game_options) != (old.game, old.game_options):
        raise Refusal(
            "illegal",
            say("room.rules_fixed", "The game and its rules can be changed only in the lobby."),
        )
    if table.status == "playing" and new.room_options.hints != old.room_options.hints:
        # Or a loser could make a game unrated, and a winner have its hints forgotten.
        raise Refusal(
            "illegal", say("room.hints_fixed", "Hints can be turned on or off only between games.")
        )
    if table.status == "playing" and new.room_options.friendly != old.room_options.friendly:
        raise Refusal(
            "illegal",
            say(
                "room.friendly_fixed",
                "A game can be made friendly, or rated, only before it starts.",
            ),
        )
    engine = new.engine
    going: list[Entry] = []
    if table.status == "lobby":
        if command.unseat is not msgspec.UNSET:
            going = seat_limits.make_way(table, new.seats[-1], command.unseat)
        table = reduce(Table.after, going, table)
        seat_limits.require_room(engine, new.seats, len(table.seats))
    fit = (None, *bots.levels(new.game), *missing_levels(bots, new.game))
    if any(seat.bot not in fit for seat in table.seats):
        raise Refusal(
            "illegal",
            say(
                "room.unfit_bots",
                "Some of these bots can't play {game}. Remove them.",
                game=as_message(engine.title),
            ),
        )
    entry = terms.configured(table, new, command.options, present)
    unchanged = (entry.setup, entry.next_options) == (old, table.next_options)
    return [] if unchanged else [*going, entry]


def _pause(table: Table) -> list[Entry]:
    if table.setup.visibility != "private":
        raise Refusal(
            "forbidden", say("room.pause_private_only", "Only a private room can be paused.")
        )
    if table.status != "playing":
        raise Refusal("illegal", say("room.nothing_to_pause", "There is no game to pause."))
    if not table.may_pause:
        raise Refusal(
            "forbidden",
            say("room.began_listed", "This game began in a listed room, so it can't be paused."),
        )
    return [] if table.paused else [entries.Paused()]


def _require_finished(table: Table) -> None:
    if table.status != "finished":
        raise Refusal("illegal", say("room.not_finished", "The game hasn't finished."))
