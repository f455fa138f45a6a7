"""Who is asking: a program by its token, a browser by its session."""

import hashlib
import secrets
from collections.abc import Iterable
from datetime import timedelta

import msgspec
from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import Player, Secret, Token, TransferLink
from accounts.refusals import Refusal

SESSION_KEY = "player"
TRANSFER_LIFETIME = timedelta(minutes=15)


class Person(msgspec.Struct, frozen=True):
    """What rooms know of a player, after following any merge."""

    id: int
    name: str
    avatar: str | None
    banned: bool
    signed_in: bool = False
    erased: bool = False

    @classmethod
    def of(cls, player: Player) -> "Person":
        current = player.current
        avatar = current.avatar_url or None
        return cls(
            current.pk, current.name, avatar, current.banned, current.signed_in, current.erased
        )

    def public(self) -> dict[str, object]:
        return {"id": self.id, "name": self.name, "avatar": self.avatar}


def people(ids: Iterable[int]) -> dict[int, Person]:
    players = Player.objects.filter(pk__in=list(ids)).select_related("merged_into")
    return {player.pk: Person.of(player) for player in players}


def identify(authorization: str | None, session: SessionBase) -> Player | None:
    players = Player.objects.select_related("merged_into")
    if (token := bearer_token(authorization)) is not None:
        player = players.filter(token__digest=_digest(token)).first()
        if player is None:
            raise Refusal("unauthorized", "That token is not known here.")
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
    if (player := visitor(request)) is None:
        raise Refusal("unauthorized", "Choose a name first, or send a bearer token.")
    refuse_banned(player)
    return player


def refuse_banned(player: Player | Person) -> None:
    if player.banned:
        raise Refusal("forbidden", "You have been banned from this site.")
    if player.erased:
        raise Refusal("forbidden", "This player has been deleted. Reload to start afresh.")


def become(request: HttpRequest, player: Player) -> None:
    request.session.cycle_key()
    request.session[SESSION_KEY] = player.pk


def forget(request: HttpRequest) -> None:
    request.session.pop(SESSION_KEY, None)
    request.session.cycle_key()


def issue(kind: type[Token] | type[TransferLink], player: Player) -> str:
    secret = secrets.token_urlsafe(32)
    kind.objects.create(digest=_digest(secret), player=player)
    return secret


def open_transfer(secret: str) -> Secret | None:
    return TransferLink.objects.filter(
        digest=_digest(secret), created_at__gt=timezone.now() - TRANSFER_LIFETIME
    ).first()


def _digest(secret: str) -> str:
    # 256 random bits can't be guessed, so a fast hash is enough.
    return hashlib.sha256(secret.encode()).hexdigest()
