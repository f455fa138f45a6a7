"""Who is told what. Notices are written in the transaction of the move that they tell of."""

from collections.abc import Sequence
from typing import Any

import msgspec
from django.dispatch import receiver

from accounts.models import Player
from games.models import HiddenTable, LogEntry, Recipient, Room
from games.notices import outbox, recipients
from games.notices.recipients import Audience
from games.notices.tables import news
from games.notices.tables.facts import scene_of, waits_for
from games.rooms.state.entries import Arrangement, Opened
from games.rooms.state.happenings import (
    GameEnded,
    GameStarted,
    Happening,
    LobbyFilled,
    RoomClosed,
    TurnBegan,
)
from games.rooms.state.setup.options import DAY
from games.rooms.state.table import Table
from games.rooms.state.waits import Why
from games.rooms.store.happenings import happened

# A game can be started from another page, whose people are then on their way to its table.
ARRIVAL_SECONDS = 10


def subject_of(room: int) -> str:
    return f"room/{room}"


@receiver(happened)
def _tell(room_id: int, table: Table, at: float, happenings: Sequence[Happening], **_: Any) -> None:
    room, subject = room_id, subject_of(room_id)
    audience = _audience(room, table.arrangement, table.people)
    starts = any(isinstance(each, GameStarted) for each in happenings)
    due_at = at + ARRIVAL_SECONDS if starts else at
    for happening in happenings:
        match happening:
            case LobbyFilled():
                # Once a day at most, however often someone leaves and sits down again.
                told = audience.devices([table.host])
                outbox.add(told, news.TableFull(room), f"{subject}/full", "", at)
            case GameStarted(game):
                start, slot = news.Start(room), f"{subject}/start"
                outbox.add(audience.devices(table.people), start, slot, game, due_at)
                outbox.add([] if table.arrangement else audience.channels, start, slot, game, at)
            case TurnBegan(game, turn, player, _, why, deadline):
                devices, what = audience.devices([player]), news.Turn(room, player, why, starts)
                told, slot = audience.channels + devices, _slot(room, player, why)
                outbox.add(told, what, slot, f"{game}/{turn}", due_at, deadline)
                if table.is_slow and deadline and why != "asked":
                    timer = table.setup.room_options.turn_timer
                    _remind(devices, room, player, deadline, timer, at)
            case GameEnded(game):
                told = audience.channels + audience.devices(table.people)
                outbox.add(told, news.Result(room, game), f"{subject}/result", game, at)
            case RoomClosed():
                recipients.retire_channel(subject)
                HiddenTable.objects.filter(room=room).delete()


def remind_of_waiting_games(device: Recipient, now: float) -> None:
    """For a new device, which missed the beginnings of those turns."""
    waits = waits_for(device.player)
    for room, options in Room.objects.filter(pk__in=waits, slow=True).values_list("pk", "options"):
        if deadline := waits[room].deadline:
            _remind([device.pk], room, waits[room].player, deadline, options["turn_timer"], now)


def note_leaving(player: Player, room: int, now: float) -> None:
    """Someone who leaves in mid-turn is told when they can go on, if they wait for others, and is
    reminded of the deadline that their last move set."""
    ids = player.ids()
    opened = msgspec.json.decode(LogEntry.objects.get(room=room, n=1).data, type=Opened)
    audience = _audience(room, opened.arrangement, ids)
    slots = [_slot(room, each, "turn") for each in ids]
    outbox.allow_again(audience.channels + audience.devices(ids), slots)
    if (wait := waits_for(player).get(room)) and wait.deadline:
        timer = scene_of(room).timer
        # If it is near already, they have had their reminder, or have just seen the clock.
        if timer >= DAY and news.reminder_time(wait.deadline, timer, now) > now:
            _remind(audience.devices(ids), room, wait.player, wait.deadline, timer, now)


def _audience(room: int, arrangement: Arrangement | None, people: Sequence[int]) -> Audience:
    """A table that was set by something else, such as an event, posts to that one's channel."""
    return Audience(arrangement.url if arrangement else subject_of(room), people)


def _remind(
    devices: Sequence[int], room: int, player: int, deadline: float, timer: int, now: float
) -> None:
    reminder, slot = news.DeadlineNear(room, player), f"{subject_of(room)}/deadline"
    due_at = news.reminder_time(deadline, timer, now)
    outbox.add(devices, reminder, slot, str(int(deadline)), due_at, deadline)


def _slot(room: int, player: int, why: Why) -> str:
    return f"{subject_of(room)}/{news.kind_of(why)}/{player}"
