"""Who is told what. Notices are written in the transaction of the move that they tell of."""

from collections.abc import Collection, Sequence
from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from accounts.models import Player
from games.models import HiddenTable, Recipient, Room
from games.notices import outbox, recipients
from games.notices.news import News
from games.notices.tables import news
from games.notices.tables.facts import waits_for
from games.rooms.state.happenings import (
    GameEnded,
    GameStarted,
    Happening,
    LobbyFilled,
    RoomClosed,
    TurnBegan,
)
from games.rooms.state.table import Table
from games.rooms.state.waits import Why
from games.rooms.store.happenings import happened

# A host can start a game from the home page, and is then on their way to its table.
ARRIVAL_SECONDS = 15


def subject_of(room: int) -> str:
    return f"room/{room}"


class Audience:
    """The recipients that hear of one room: its channel, and these people's devices."""

    def __init__(self, room: int, people: Collection[int]) -> None:
        # The log knows a guest who has signed in by their old id.
        players = Player.objects.filter(pk__in=people).values_list("pk", "merged_into")
        self._current = {player: account or player for player, account in players}
        wanted = Q(player__in=self._current.values(), keys__isnull=False) | Q(
            subject=subject_of(room)
        )
        found = Recipient.objects.filter(wanted).exclude(fault="gone")
        self._found = list(found.values_list("pk", "player", "subject"))
        self.channels = [recipient for recipient, _, subject in self._found if subject]

    def devices(self, people: Collection[int | None]) -> list[int]:
        theirs = {self._current.get(player) for player in people if player}
        return [each for each, player, subject in self._found if player in theirs and not subject]


@receiver(happened)
def _tell(room_id: int, table: Table, at: float, happenings: Sequence[Happening], **_: Any) -> None:
    room, subject = room_id, subject_of(room_id)
    audience = Audience(room, table.people)
    movers = {each.player for each in happenings if isinstance(each, TurnBegan)}
    starts = any(isinstance(each, GameStarted) for each in happenings)
    arriving = audience.devices([table.host]) if starts else []

    def add(
        told: list[int], what: News, slot: str, occasion: str, until: float | None = None
    ) -> None:
        for due_at, late in ((at, False), (at + ARRIVAL_SECONDS, True)):
            these = [each for each in told if (each in arriving) == late]
            outbox.add(these, what, slot, occasion, due_at, until)

    for happening in happenings:
        match happening:
            case LobbyFilled():
                # Once a day at most, however often someone leaves and sits down again.
                add(audience.devices([table.host]), news.TableFull(room), f"{subject}/full", "")
            case GameStarted(game):
                told = audience.channels + audience.devices(set(table.people) - movers)
                add(told, news.Start(room), f"{subject}/start", game)
            case TurnBegan(game, turn, player, _, why, deadline):
                devices, what = audience.devices([player]), news.Turn(room, player, why, starts)
                slot = _slot(room, player, why)
                add(audience.channels + devices, what, slot, f"{game}/{turn}", deadline)
                if table.is_slow and deadline and why != "asked":
                    timer = table.setup.room_options.turn_timer
                    _remind(devices, room, player, deadline, timer, at)
            case GameEnded(game):
                told = audience.channels + audience.devices(table.people)
                add(told, news.Result(room, game), f"{subject}/result", game)
            case RoomClosed():
                recipients.retire_channel(subject)
                HiddenTable.objects.filter(room=room).delete()


def remind_of_waiting_games(device: Recipient, now: float) -> None:
    """For a new device, which missed the beginnings of those turns."""
    waits = waits_for(device.player)
    for room, options in Room.objects.filter(pk__in=waits, slow=True).values_list("pk", "options"):
        if deadline := waits[room].deadline:
            _remind([device.pk], room, waits[room].player, deadline, options["turn_timer"], now)


def note_leaving(player: Player, room: int) -> None:
    """Someone who leaves in mid-turn, to wait for others, is told when they can go on."""
    ids = player.ids()
    audience = Audience(room, ids)
    slots = [_slot(room, each, "turn") for each in ids]
    outbox.allow_again(audience.channels + audience.devices(ids), slots)


def _remind(
    devices: Sequence[int], room: int, player: int, deadline: float, timer: int, now: float
) -> None:
    reminder, slot = news.DeadlineNear(room, player), f"{subject_of(room)}/deadline"
    due_at = news.reminder_time(deadline, timer, now)
    outbox.add(devices, reminder, slot, str(int(deadline)), due_at, deadline)


def _slot(room: int, player: int, why: Why) -> str:
    return f"{subject_of(room)}/{news.kind_of(why)}/{player}"
