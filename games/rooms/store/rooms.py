"""Opening a room, and finding one by its code."""

import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from accounts import limits
from accounts.models import Player
from accounts.refusals import Refusal
from accounts.words import say
from games.engines.catalog import engines
from games.engines.chance import Chance
from games.models import Room, RoomSeat
from games.rooms.bots import Bots
from games.rooms.clock import site_clock
from games.rooms.rules import controls, seating
from games.rooms.rules.bot_names import named
from games.rooms.state import entries
from games.rooms.state.entries import Entry, Logged
from games.rooms.state.setup.options import Visibility, new_setup
from games.rooms.state.table import Table
from games.rooms.store import allowance, log
from games.rooms.store.log import Append

# No vowels, so no code is a word in any language; and none of the letters that are taken for
# digits or for each other: I, L and O, or V beside U.
LETTERS = "BCDFGHJKMNPQRSTWXZ"
LENGTH = 4
LONGER = 5
# Rude words and slurs can still be read with their vowels left out.
RUDE = re.compile(
    "BCH|BTCH|CCK|CNT|CRP|DCK|DMN|FCK|FGG|FGT|FK|FTS|GFY|JZZ|KKK|KNT|KYS|NGG|NGR|NZ|PHK|PNS|PRCK"
    "|PRN|PSS|RTRD|SHT|SPC|STF|SX|TTS|TWT|WHR|WNK|WTF|XXX|BDSM"
)
# Of each length. With half of the short codes in use, one room in a million gets a long one.
CODE_TRIES = 20


class NewRoom(msgspec.Struct, frozen=True):
    game: str
    visibility: Visibility = "private"
    options: dict[str, Any] | None = None
    bots: Annotated[list[str], msgspec.Meta(max_length=16)] = []
    start: bool = False
    watch: bool = False


def open_room(host: int, wanted: NewRoom, bots: Bots, chance: Chance, address: str = "") -> Room:
    opened = entries.Opened(host, new_setup(wanted.game, wanted.visibility, wanted.options or {}))
    made: list[Entry] = [opened]
    table = Table.opened(opened)
    hosts_name = Player.objects.filter(pk=host).values_list("name", flat=True)

    def add(more: list[Entry]) -> None:
        nonlocal table
        made.extend(more)
        table = table.after(more[0])

    if not wanted.watch:
        add(seating.join(table, host))
    for level in wanted.bots:
        add(named(table, seating.add_bot(table, level, bots), hosts_name))
    if wanted.start:
        add(controls.start(table, chance))
    return store_own_room(host, made, address)


def store_own_room(opener: int, made: Sequence[Entry], address: str) -> Room:
    """One that counts against its opener's allowance."""
    allowance.make_room(opener, address, site_clock().now())
    return store_room(made, opener_id=opener, opened_from=allowance.digest_of(address))


def store_room(made: Sequence[Entry], **fields: object) -> Room:
    """A new room with a code of its own, whose log begins with these."""
    with transaction.atomic():
        room = _room_with_free_code(**fields)
        now = site_clock().now()
        logged = [Logged(n, now, entry) for n, entry in enumerate(made, 1)]
        log.commit([Append(room.pk, logged, log.table_of(logged))])
    room.refresh_from_db()
    return room


def find_room(typed: str, address: str, player: Player | None) -> Room:
    code = read_code(typed)
    room = Room.objects.filter(code=code, game__in=engines()).first() if code else None
    if room is None:
        limits.WRONG_CODES.spend(address)
        raise Refusal(
            "not_found",
            say("room.no_such_code", "There is no room with that code. It may have closed."),
        )
    # Someone who has guessed too often mustn't learn when a guess is right.
    if room.visibility == "private":
        try:
            limits.WRONG_CODES.check(address)
        except Refusal:
            if player is None or not seats_of(player).filter(room=room).exists():
                raise
    return room


def seats_of(player: Player) -> QuerySet[RoomSeat]:
    """In open rooms, including those taken as a guest before signing in."""
    return RoomSeat.objects.filter(player__in=[player, *player.merged.all()])


def random_code(length: int = LENGTH) -> str:
    while RUDE.search(code := "".join(secrets.choice(LETTERS) for _ in range(length))):
        pass
    return code


def read_code(typed: str) -> str | None:
    """Spaces, brackets and punctuation come along when a code is pasted from a chat."""
    code = "".join(filter(str.isalnum, typed)).upper()
    return code if len(code) in (LENGTH, LONGER) and code.isascii() and code.isalpha() else None


def _room_with_free_code(**fields: object) -> Room:
    for length in [LENGTH] * CODE_TRIES + [LONGER] * CODE_TRIES:
        with suppress(IntegrityError), transaction.atomic():
            return Room.objects.create(
                code=random_code(length), seen_at=site_clock().now(), **fields
            )
    raise Refusal(
        "unavailable",
        say("room.no_codes_left", "Nearly every room code is in use. Try again later."),
    )
