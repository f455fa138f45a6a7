"""How many rooms one player, and one address, may have open."""

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.utils.crypto import salted_hmac

from accounts.models import Player
from accounts.refusals import Refusal
from accounts.words import say, say_count
from games.models import LogEntry, Presence, Room, RoomSeat
from games.rooms.store import housekeeping

MOST_FOR_A_PLAYER = 100
MOST_FOR_AN_ADDRESS = 2000


def digest_of(address: str) -> str:
    return salted_hmac(__name__, address, algorithm="sha256").hexdigest()[:32]


def make_room(player: int, address: str, now: float) -> None:
    """Refuses someone at either cap, unless a room that counts against it can be spared."""
    if not settings.RATE_LIMITS:
        return
    rooms = Room.objects.filter(code__isnull=False)
    selves = Player.objects.filter(Q(pk=player) | Q(merged_into=player))
    if not _has_space(rooms.filter(opener__in=selves), MOST_FOR_A_PLAYER, now):
        why = say_count(
            "limit.open_rooms",
            "You have {count} room open. Finish or leave a game in it first.",
            "You have {count} rooms open. Finish or leave a game in one of them first.",
            MOST_FOR_A_PLAYER,
        )
        raise Refusal("rate_limited", why)
    if not _has_space(rooms.filter(opened_from=digest_of(address)), MOST_FOR_AN_ADDRESS, now):
        why = say(
            "limit.open_rooms_here",
            "Too many rooms from your network are open. Finish or leave a game first.",
        )
        raise Refusal("rate_limited", why)


def _has_space(rooms: QuerySet[Room], most: int, now: float) -> bool:
    """Nobody can close a room by hand, so at the cap the oldest that is done with is closed."""
    if rooms.count() < most:
        return True
    seated = RoomSeat.objects.filter(room=OuterRef("pk"), player__isnull=False)
    present = Presence.live().filter(room_id=OuterRef("pk"))
    spare = rooms.filter(Q(status="finished") | ~Exists(seated), ~Exists(present))
    last = LogEntry.objects.filter(room=OuterRef("pk")).order_by("-n").values("n")[:1]
    oldest = spare.annotate(n=Subquery(last)).order_by("pk").first()
    return oldest is not None and housekeeping.close_after(oldest.pk, oldest.n, now)
