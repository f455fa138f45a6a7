"""From a person's command to the entries that it adds to the log, or a refusal."""

from collections.abc import Callable, Container

from msgspec.structs import replace

from accounts.refusals import Refusal
from accounts.words import say, say_count
from games.engines.chance import Chance
from games.rooms.bots import Bots
from games.rooms.protocol import commands
from games.rooms.rules import controls, endings, moves, orders, seating, take_backs
from games.rooms.state.entries import Entry, Receipt, Said
from games.rooms.state.replica import Replica
from games.rooms.state.setup.stakes import Accounts
from games.rooms.state.table import Table

MAX_CHAT = 500

Judge = Callable[[], list[Entry]]
"""Looks at the replica as it is now, and gives the entries to add or raises a `Refusal`."""


def judge(
    replica: Replica,
    player: int,
    command: commands.Change,
    present: Container[int],
    bots: Bots,
    chance: Chance,
    accounts: Accounts | None = None,
    now: float = 0,
) -> list[Entry]:
    receipt = Receipt(player, command.id, commands.digest(command))
    if replica.receipts.is_repeat(receipt):
        return []
    table = replica.table
    refuse_unwelcome(table, player)
    if player < 0:
        raise Refusal("forbidden", say("room.name_first", "Choose a name first."))

    match command:
        case commands.Act():
            made = moves.act(replica, player, command, chance)
        case _ if isinstance(command, commands.OwnSeatCommand):
            made = _own_seat(replica, player, command, present, now)
        case commands.Order():
            made = orders.order(replica, player, command.orders)
        case commands.Chat():
            made = _say(table, player, command.text)
        case commands.Configure() if controls.sets_own_pace(table, player, command):
            made = controls.run(table, command, bots, chance)
        case _ if player != table.host:
            raise Refusal("forbidden", say("room.host_only", "Only the host can do that."))
        case _ if isinstance(command, commands.SeatingCommand):
            made = seating.arrange(table, command, present, bots, replica.conduct, now)
        case _:
            made = controls.run(table, command, bots, chance, present, accounts)
    return [replace(made[0], receipt=receipt), *made[1:]] if made else []


def refuse_unwelcome(table: Table, player: int) -> None:
    if table.status == "closed":
        raise Refusal("not_found", say("room.closed", "This room has closed."))
    if player in table.kicked:
        raise Refusal("forbidden", say("room.kicked", "You were removed from this room."))


def _own_seat(
    replica: Replica,
    player: int,
    command: commands.OwnSeatCommand,
    present: Container[int],
    now: float,
) -> list[Entry]:
    match command:
        case commands.Join():
            return seating.join(replica.table, player, now)
        case commands.Leave():
            return endings.leave(replica, player, present)
        case commands.Resign():
            return endings.resign(replica, player, present)
        case commands.ClaimWin():
            return endings.claim_win(replica, player)
        case commands.TakeBack():
            return take_backs.take_back(replica, player)
        case commands.ComeBack():
            return seating.come_back(replica.table, player)
        case commands.ChooseColor():
            return seating.choose_color(replica.table, player, command.color)


def _say(table: Table, player: int, text: str) -> list[Entry]:
    if not table.may_watch(player):
        raise Refusal(
            "forbidden", say("room.chat_inside_only", "Only people in the room can chat.")
        )
    check_message(text)
    return [Said(player, text)]


def check_message(text: str) -> None:
    if not text.strip():
        raise Refusal("malformed", say("empty_message", "Type a message first."))
    if len(text) > MAX_CHAT:
        raise Refusal(
            "malformed",
            say_count(
                "room.chat_too_long",
                "A message can be at most {count} character.",
                "A message can be at most {count} characters.",
                MAX_CHAT,
            ),
        )
