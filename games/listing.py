"""Rooms as the home page and the JSON routes list them."""

import math
from collections import defaultdict
from typing import Any, NamedTuple

import msgspec
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils.translation import gettext

from accounts.languages import translated
from accounts.models import Player
from games.catalog import board_name, catalog
from games.engines.catalog import engine_for, engines
from games.models import Presence, Room, RoomSeat
from games.rooms.clock import site_clock
from games.rooms.live.portraits import portrait
from games.rooms.state.setup.options import RoomOptions
from games.rooms.state.setup.stakes import ruled_out
from games.rooms.store.rooms import seats_of
from games.rooms.store.waits import waits_at

MOST_LISTED = 100
ABANDONED_SECONDS = 120


class Face(NamedTuple):
    name: str
    picture: str | None
    is_bot: bool


def listed_rooms() -> QuerySet[Room]:
    listed = Room.objects.filter(
        status__in=["lobby", "playing"], visibility__in=["public", "approval"]
    )
    seated = RoomSeat.objects.filter(room=OuterRef("room_id"), player=OuterRef("visitor"))
    attended = Exists(_visits().filter(Q(visitor=OuterRef("host")) | Exists(seated)))
    lately = Q(seen_at__gt=site_clock().now() - ABANDONED_SECONDS)
    return listed.exclude(host=None).filter(Q(slow=True, status="lobby") | lately | attended)


def my_rooms(player: Player, site_url: str) -> list[dict[str, Any]]:
    """Those that wait for them come first, the most urgent first, and then the latest."""
    seats = list(seats_of(player).values_list("room", "room__code", "player"))
    waits = waits_at([(room, holder) for room, _, holder in seats])
    deadlines = {code: waits[room].deadline for room, code, _ in seats if room in waits}

    def urgency(room: int, code: str | None) -> tuple[bool, float, int]:
        return code not in deadlines, deadlines.get(code) or math.inf, -room

    ranks = {code: urgency(room, code) for room, code, _ in seats}
    shown = Room.objects.filter(code__in=sorted(ranks, key=ranks.__getitem__)[:MOST_LISTED])
    return [
        room | {"your_turn": room["code"] in deadlines, "deadline": deadlines.get(room["code"])}
        for room in sorted(describe_rooms(shown, site_url), key=lambda room: ranks[room["code"]])
    ]


def describe_rooms(rooms: QuerySet[Room], site_url: str) -> list[dict[str, Any]]:
    # A game from outside can be taken away while it has rooms.
    rooms = rooms.filter(game__in=engines())
    rooms = rooms.defer("created_at").annotate(
        host_name=_current("host", "name"),
        host_present=Exists(_visits().filter(visitor=OuterRef("host"))),
    )
    latest = list(rooms.order_by("-pk")[:MOST_LISTED])
    # As plain values, since making a hundred rooms' seats and players takes most of the time.
    seats = RoomSeat.objects.filter(room__in=[room.pk for room in latest])
    faces: dict[int, list[Face]] = defaultdict(list)
    for room_id, name, avatar, bot_name in seats.values_list(
        "room", _current("player", "name"), _current("player", "avatar_url"), "bot_name"
    ):
        faces[room_id].append(
            Face(bot_name or gettext("Bot"), portrait(bot_name), is_bot=True)
            if name is None
            else Face(name, avatar or None, is_bot=False)
        )
    offered = catalog()
    return [
        _room(room, faces[room.pk], site_url, offered)
        | {"host_name": room.host_name, "host_present": room.host_present}
        for room in latest
    ]


def _current(player: str, field: str) -> Coalesce:
    """A field of the player that a guest has become, or else their own."""
    return Coalesce(f"{player}__merged_into__{field}", f"{player}__{field}")


def _visits() -> QuerySet[Presence]:
    """Who is connected to the room of an outer query."""
    return Presence.live().filter(room_id=OuterRef("pk"))


def _room(room: Room, faces: list[Face], site_url: str, offered: dict[str, Any]) -> dict[str, Any]:
    engine = engine_for(room.game)
    options = msgspec.convert(room.options, RoomOptions)
    bots = any(face.is_bot for face in faces)
    return {
        "code": room.code,
        "url": site_url + reverse("room", args=[room.code]),
        "game": room.game,
        "title": translated(engine.title),
        "board_name": board_name(offered, room.game, room.options),
        "visibility": room.visibility,
        "status": room.status,
        "players": [face.name for face in faces],
        "avatars": [face.picture for face in faces],
        "max_seats": room.max_seats or engine.max_seats,
        # A room may be older than some of its options.
        "options": msgspec.structs.asdict(options) | room.options,
        "rated": not ruled_out(options, bots=bots) if room.rated is None else room.rated,
    }
