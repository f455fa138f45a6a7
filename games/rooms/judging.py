"""From a person's command to the entries that it adds to the log, or a refusal."""

from collections.abc import Container

from msgspec.structs import replace

from accounts.refusals import Refusal
from games.engines.chance import Chance
from games.rooms import commands, hosting, moves, seating
from games.rooms.bots import Bots
from games.rooms.entries import Entry, Receipt, Said
from games.rooms.replica import Replica
from games.rooms.table import Table

MAX_CHAT = 500


def judge(
    replica: Replica,
    player: int,
    command: commands.Change,
    present: Container[int],
    bots: Bots,
    chance: Chance,
) -> list[Entry]:
    receipt = Receipt(player, command.id, commands.digest(command))
    if replica.receipts.is_repeat(receipt):
        return []
    table = replica.table
    refuse_unwelcome(table, player)
    if player < 0:
        raise Refusal("forbidden", "Choose a name first.")

    match command:
        case commands.Act():
            made = moves.act(replica, player, command, chance)
        case commands.Join():
            made = seating.join(table, player)
        case commands.Leave():
            made = seating.leave(table, player, present)
        case commands.Chat():
            made = _say(table, player, command.text)
        case commands.Configure() if hosting.sets_own_pace(table, player, command):
            made = hosting.run(table, command, bots, chance)
        case _ if player != table.host:
            raise Refusal("forbidden", "Only the host can do that.")
        case _ if isinstance(command, commands.SeatingCommand):
            made = seating.arrange(table, command, present, bots)
        case _:
            made = hosting.run(table, command, bots, chance)
    return [replace(made[0], receipt=receipt), *made[1:]] if made else []


def refuse_unwelcome(table: Table, player: int) -> None:
    if table.status == "closed":
        raise Refusal("not_found", "This room has closed.")
    if player in table.kicked:
        raise Refusal("forbidden", "You were removed from this room.")


def _say(table: Table, player: int, text: str) -> list[Entry]:
    if not table.may_watch(player):
        raise Refusal("forbidden", "Only people in the room can chat.")
    if not text.strip():
        raise Refusal("malformed", "Type a message first.")
    if len(text) > MAX_CHAT:
        raise Refusal("malformed", f"A message can be at most {MAX_CHAT} characters.")
    return [Said(player, text)]
