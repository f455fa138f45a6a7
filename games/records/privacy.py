"""A player's own data: all of it to download, or none of it left."""

from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import F
from msgspec.structs import replace

from accounts import membership
from accounts.models import Player
from games import moderation
from games.models import DailyTry, Entrant, Event, EventMessage, LogEntry, QueuePlace, Report
from games.notices.recipients import given_by
from games.records.queries import history
from games.records.queries.stats import stats_of
from games.rooms.state.entries import Left, Said


def everything_about(player: Player) -> dict[str, Any]:
    ids = player.ids()
    fields = ("id", "name", "avatar_url", "discord_id", "discord_name", "banned", "created_at")
    return {
        "player": {field: getattr(player, field) for field in fields},
        "guests": list(player.merged.values("id", "name", "created_at")),
        "stats": stats_of(player)["games"],
        "games": history.describe(history.games_of(ids, ids).order_by("pk")),
        "chat": [
            {"at": datetime.fromtimestamp(entry.at, UTC), "text": said.text}
            for entry, said in _messages(ids)
        ]
        + [
            {"at": datetime.fromtimestamp(said.at, UTC), "text": said.text}
            for said in EventMessage.objects.filter(player__in=ids)
        ],
        "organised": list(Event.objects.filter(organiser__in=ids).values("code", "title")),
        "events": list(
            Entrant.objects.filter(player__in=ids).values("event__code", "state", "rank")
        ),
        "daily": list(DailyTry.objects.filter(player__in=ids).values("daily__day", "game_id")),
        "notices": list(given_by(ids).order_by("pk").values("service", "language", "created_at")),
        "reports": [
            # A reported message's words are its author's.
            report if report["kind"] == Report.Kind.FEEDBACK else report | {"text": None}
            for report in Report.objects.filter(sender__in=ids).values("kind", "text", "created_at")
        ],
    }


def delete(player: Player) -> None:
    """The player goes last, so that if anything before fails they can ask again."""
    ids = player.ids()
    moderation.unseat(player, Left)
    messages = list(_messages(ids))
    for room in {entry.room_id for entry, _ in messages if entry.room.code}:
        moderation.delete_messages(room, [each.n for each, _ in messages if each.room_id == room])
    for entry, said in messages:
        entry.data = msgspec.json.encode(replace(said, text="")).decode()
    with transaction.atomic():
        LogEntry.objects.bulk_update([entry for entry, _ in messages], ["data"], batch_size=200)
        Report.objects.filter(sender__in=ids, kind=Report.Kind.FEEDBACK).delete()
        given_by(ids).delete()
        EventMessage.objects.filter(player__in=ids).delete()
        Event.objects.filter(organiser__in=ids).update(title="", edition=F("edition") + 1)
        QueuePlace.objects.filter(player__in=ids).delete()
        membership.erase(player)


def _messages(ids: Collection[int]) -> Iterator[tuple[LogEntry, Said]]:
    for entry in moderation.entries_about(ids, "said").select_related("room").order_by("at"):
        try:
            said = msgspec.json.decode(entry.data, type=Said)
        except msgspec.DecodeError:
            # Damaged, but still theirs to download or to have blanked.
            said = Said(min(ids), entry.data)
        yield entry, said
