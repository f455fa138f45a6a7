"""Games and rooms as the home page and the JSON routes list them."""

from functools import cache
from typing import Any

import msgspec
from django.db.models import Prefetch, QuerySet
from django.urls import reverse

from games.engines.catalog import engine_for, engines
from games.engines.contract import OptionField
from games.models import Room, RoomSeat
from games.rooms.bots import site_bots
from games.rooms.options import ROOM_OPTION_FIELDS, RoomOptions

MOST_LISTED = 100


@cache
def catalog() -> dict[str, Any]:
    # The largest table first, which is the site's namesake.
    offered = sorted(engines().values(), key=lambda engine: (-engine.max_seats, engine.key))
    return {
        "games": [
            {
                "key": engine.key,
                "title": engine.title,
                "min_seats": engine.min_seats,
                "max_seats": engine.max_seats,
                "levels": list(site_bots().levels(engine.key)),
                "options": [
                    _option(each, engine.options_type()) for each in engine.option_fields()
                ],
            }
            for engine in offered
        ],
        "room_options": [_option(each, RoomOptions()) for each in ROOM_OPTION_FIELDS],
    }


def listed_rooms() -> QuerySet[Room]:
    listed = Room.objects.filter(
        status__in=["lobby", "playing"], visibility__in=["public", "approval"]
    )
    return listed.exclude(host=None)


def describe_rooms(rooms: QuerySet[Room], site_url: str) -> list[dict[str, Any]]:
    seats = RoomSeat.objects.select_related("player__merged_into")
    rooms = rooms.select_related("host__merged_into").prefetch_related(Prefetch("seats", seats))
    return [_room(room, site_url) for room in rooms.order_by("-pk")[:MOST_LISTED]]


def _room(room: Room, site_url: str) -> dict[str, Any]:
    engine = engine_for(room.game)
    return {
        "code": room.code,
        "url": site_url + reverse("room", args=[room.code]),
        "game": room.game,
        "title": engine.title,
        "visibility": room.visibility,
        "status": room.status,
        "host_name": room.host.current.name if room.host else None,
        "players": [
            seat.player.current.name if seat.player else "Bot" for seat in room.seats.all()
        ],
        "avatars": [
            seat.player and (seat.player.current.avatar_url or None) for seat in room.seats.all()
        ],
        "max_seats": engine.max_seats,
        # A room may be older than some of its options.
        "options": msgspec.structs.asdict(RoomOptions()) | room.options,
    }


def _option(field: OptionField, defaults: msgspec.Struct) -> dict[str, Any]:
    described: dict[str, Any] = msgspec.to_builtins(field)
    return described | {"default": getattr(defaults, field.name)}
