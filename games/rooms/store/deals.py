"""Deals that several tables share, and who may look at those tables meanwhile."""

import secrets
from collections.abc import Iterable

from accounts.identity import ids_of
from accounts.models import Player
from accounts.refusals import Refusal
from accounts.words import say
from games.models import Deal, DealPass, Room, RoomSeat
from games.rooms.clock import site_clock


def new_deal(opens_at: float | None = None) -> Deal:
    """With no time, it is sealed until `unseal`."""
    return Deal.objects.create(seed=secrets.token_hex(32), opens_at=opens_at)


def unseal(deal_id: int) -> None:
    Deal.objects.filter(pk=deal_id).update(opens_at=site_clock().now())


def give_passes(deal: Deal, players: Iterable[int]) -> None:
    passes = [DealPass(deal=deal, player_id=player) for player in players]
    DealPass.objects.bulk_create(passes, ignore_conflicts=True)


def may_look(room: Room, viewer: Player | None) -> bool:
    """At a table or its finished game. While its deal is sealed a stranger may not, since they
    could be one of its players in another window."""
    if (deal := room.deal) is None:
        return True
    ids = ids_of(viewer)
    playing = RoomSeat.objects.filter(player__in=ids, room__deal=deal, room__status="playing")
    if own := list(playing.values_list("room", flat=True)):
        return room.pk in own
    is_open = deal.opens_at is not None and deal.opens_at <= site_clock().now()
    return is_open or deal.passes.filter(player__in=ids).exists()


def refuse_peeking(room: Room, viewer: Player | None) -> None:
    if not may_look(room, viewer):
        why = say(
            "deal.sealed",
            "Others are still playing this deal. It opens once you have played it, or it is over.",
        )
        raise Refusal("forbidden", why)
