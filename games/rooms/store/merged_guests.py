"""A guest signs in to an account that a room knows already. One person can hold only one seat."""

from functools import partial
from typing import Any

from django.dispatch import receiver

from accounts.membership import guest_merged
from accounts.models import Player
from accounts.refusals import Refusal
from accounts.words import Message, say
from games.rooms.rules.seating import with_heir
from games.rooms.state.entries import Entry, Left
from games.rooms.state.table import Table
from games.rooms.store.log import amend
from games.rooms.store.rooms import seats_of


@receiver(guest_merged)
def _keep_one_seat(guest: Player, account: Player, **_: Any) -> None:
    ids = account.ids()
    for room, code in set(seats_of(account).values_list("room", "room__code")):
        amend(room, partial(_spare_seats, guest.pk, ids, code or ""))


def _spare_seats(guest: int, ids: list[int], code: str, table: Table) -> list[Entry]:
    """Between games a seat is simply given up. During one, that is for its player to decide."""
    if guest not in (*table.people, *table.kicked):
        return []
    seated = [each for each in ids if each in table.people]
    seated.sort(key=lambda each: each != table.host)
    # A kick follows the person, so it would shut them out of their other seat.
    kicked = not table.kicked.isdisjoint(ids)
    spare = seated if kicked else seated[1:]
    if spare and table.status == "playing":
        raise Refusal("illegal", _clash(code, kicked=kicked))
    return with_heir(table, [Left(each) for each in spare])


def _clash(code: str, *, kicked: bool) -> Message:
    if kicked:
        return say(
            "sign_in.kicked_from_room",
            "This guest and that account can't be joined yet, since one was removed from room "
            "{code}, and a seat would be lost. Finish that game or leave it, and then sign in.",
            code=code,
        )
    return say(
        "sign_in.both_in_room",
        "This guest and that account can't be joined yet, since both are playing in room {code}, "
        "and a seat would be lost. Finish that game or leave it, and then sign in.",
        code=code,
    )
