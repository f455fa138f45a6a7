"""Who is asking: a program by its token, a browser by its session."""

import hashlib
import secrets
from collections.abc import Iterable
from datetime import timedelta

import msgspec
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import Player, Secret, Token, TransferLink
from accounts.refusals import Refusal
from accounts.sessions import SESSION_KEY, PlayerSession
from accounts.words import say

SUCCESSOR_KEY = "successor"
SUCCESSOR_LIFETIME = timedelta(hours=1)
TRANSFER_LIFETIME = timedelta(minutes=15)


class Person(msgspec.Struct, frozen=True):
    """What rooms know of a player, after following any merge."""

    id: int
    name: str
    avatar: str | None
    banned: bool
    signed_in: bool = False
    erased: bool = False
    named_at: float = 0

    @classmethod
    def of(cls, player: Player) -> "Person":
        current = player.current
        return cls(
            current.pk,
            current.name,
            current.avatar_url or None,
            current.banned,
            current.signed_in,
            current.erased,
            max(player.named_at, current.named_at),
        )

    def public(self) -> dict[str, object]:
        return {"id": self.id, "name": self.name, "avatar": self.avatar}


def people(ids: Iterable[int]) -> dict[int, Person]:
    players = Player.objects.filter(pk__in=list(ids)).select_related("merged_into")
    return {player.pk: Person.of(player) for player in players}


def ids_of(player: Player | None) -> list[int]:
    return player.ids() if player else []


def identify(authorization: str | None, session: SessionBase) -> Player | None:
    players = Player.objects.select_related("merged_into")
    if (token := bearer_token(authorization)) is not None:
        player = players.filter(token__digest=_digest(token)).first()
        if player is None:
            raise Refusal(
                "unauthorized", say("account.unknown_token", "That token is not known here.")
            )
    else:
        # A guest's other browsers don't inherit its account: they may be a stranger's, who sent
        # the transfer link.
        players = players.filter(merged_into=None, erased=False)
        player = players.filter(pk=session[SESSION_KEY]).first() if SESSION_KEY in session else None
    return player and player.current


def bearer_token(authorization: str | None) -> str | None:
    # Other schemes belong to a proxy in front of the site.
    scheme, _, token = (authorization or "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def visitor(request: HttpRequest) -> Player | None:
    return identify(request.headers.get("Authorization"), request.session)


def require_player(request: HttpRequest) -> Player:
    player = known(visitor(request))
    refuse_banned(player)
    return player


def known(player: Player | None) -> Player:
    """Even if they are banned, since their own record and data stay open to them."""
    if player is None:
        raise Refusal(
            "unauthorized",
            say("account.name_or_token", "Choose a name first, or send a bearer token."),
        )
    return player


def login_of(request: HttpRequest) -> dict[str, str]:
    """The key of the token or the session that names the visitor, for what must end with it."""
    if (token := bearer_token(request.headers.get("Authorization"))) is not None:
        return {"token_id": _digest(token)}
    return {"session_id": request.session.session_key or ""}


def refuse_banned(player: Player | Person) -> None:
    if player.banned:
        raise Refusal("forbidden", say("account.banned", "You have been banned from this site."))
    if player.erased:
        raise Refusal(
            "unauthorized",
            say("account.deleted", "This player has been deleted. Reload to start afresh."),
        )


def is_stale(shown: str | None, player: Player | None) -> bool:
    """`shown` is the id of the player on the page that asks, or 0 if it shows nobody."""
    return shown is not None and (shown or "0") != str(player.pk if player else 0)


def refuse_stale(shown: str | None, player: Player | None) -> None:
    if is_stale(shown, player):
        raise Refusal(
            "stale",
            say("account.changed", "This browser has changed player since the page was opened."),
        )


@transaction.atomic
def become(request: HttpRequest, player: Player) -> None:
    session = request.session
    former, old_key = session.get(SESSION_KEY), session.session_key
    session.pop(SUCCESSOR_KEY, None)
    session[SESSION_KEY] = player.pk
    session.cycle_key()
    if old_key and former in player.ids():
        _leave_successor(old_key, session)
    _recall_sockets(former)


@transaction.atomic
def forget(request: HttpRequest) -> None:
    """Ends the token or the session that asked, and none of the player's others."""
    if (token := bearer_token(request.headers.get("Authorization"))) is not None:
        tokens = Token.objects.filter(digest=_digest(token))
        _recall_sockets(tokens.values_list("player", flat=True).first())
        tokens.delete()
    else:
        _recall_sockets(request.session.get(SESSION_KEY))
        request.session.flush()


def latest_session(key: str | None) -> PlayerSession:
    """For a socket that is already open, which stays with its browser through a sign-in."""
    session = PlayerSession(key)
    while SUCCESSOR_KEY in session:
        session = PlayerSession(session[SUCCESSOR_KEY])
    return session


def issue(kind: type[Token] | type[TransferLink], player: Player) -> str:
    secret = secrets.token_urlsafe(32)
    kind.objects.create(digest=_digest(secret), player=player)
    return secret


def open_transfer(secret: str) -> Secret | None:
    return TransferLink.objects.filter(
        digest=_digest(secret), created_at__gt=timezone.now() - TRANSFER_LIFETIME
    ).first()


def _leave_successor(old_key: str, session: SessionBase) -> None:
    """The old key names no player any more, so a request that still sends it is nobody's."""
    note = session.encode({SUCCESSOR_KEY: session.session_key})
    Session.objects.create(
        session_key=old_key, session_data=note, expire_date=timezone.now() + SUCCESSOR_LIFETIME
    )


def _recall_sockets(player_id: int | None) -> None:
    """Every process then checks that this player's sockets still have the right to be theirs."""
    if player_id is not None:
        Player.objects.filter(pk=player_id).update(changed_at=timezone.now())


def _digest(secret: str) -> str:
    # 256 random bits can't be guessed, so a fast hash is enough.
    return hashlib.sha256(secret.encode()).hexdigest()
