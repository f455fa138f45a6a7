"""What a socket's handshake says: where it comes from, whose it is, and which room it wants."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from accounts import identity, limits
from accounts.identity import Person
from accounts.languages import language_asked_for
from accounts.refusals import Refusal
from accounts.sessions import PlayerSession
from accounts.web.addresses import visitor_address
from games.models import Room
from games.rooms.store.deals import refuse_peeking
from games.rooms.store.rooms import find_room


class Handshake:
    def __init__(self, scope: Mapping[str, Any]) -> None:
        self._headers = {k.decode("latin1"): v.decode("latin1") for k, v in scope["headers"]}
        self._session_key: str | None = scope["cookies"].get(settings.SESSION_COOKIE_NAME)
        self._peer: str = (scope.get("client") or [""])[0]
        query = parse_qsl(scope.get("query_string", b"").decode("latin1"), keep_blank_values=True)
        self._shown = dict(query).get("player")
        self.code: str = scope["url_route"]["kwargs"]["code"]
        accepted = self._headers.get("accept-language", "")
        self.language = language_asked_for(scope["cookies"], accepted)

    @property
    def is_cross_origin(self) -> bool:
        """Browsers send cookies whichever site opens the socket, but never a bearer token.

        Channels' own validator accepts any port, and anything at all when ALLOWED_HOSTS is `*`.
        """
        if identity.bearer_token(self._headers.get("authorization")) is not None:
            return False
        origin, host = self._headers.get("origin"), self._headers.get("host", "")
        if origin is None:
            return self._session_key is not None
        if settings.PUBLIC_URL and origin == settings.PUBLIC_URL:
            return False
        if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
            return True
        return origin.lower() not in (f"http://{host.lower()}", f"https://{host.lower()}")

    def look_up(self) -> tuple[Room, Person | None]:
        """Blocks."""
        address = visitor_address(self._peer, self._headers)
        session = PlayerSession(self._session_key)
        player = identity.identify(self._headers.get("authorization"), session)
        limits.spend_visit(limits.CONNECTIONS, player, address)
        identity.refuse_stale(self._shown, player)
        room = find_room(self.code, address, player)
        refuse_peeking(room, player)
        return room, Person.of(player) if player else None

    def look_again(self, player_id: int) -> int | None:
        """Blocks. The player's id, which is the account's if this browser has signed in since, or
        None if its token or session is no longer theirs."""
        session = identity.latest_session(self._session_key)
        self._session_key = session.session_key
        try:
            player = identity.identify(self._headers.get("authorization"), session)
        except Refusal:
            return None
        return player.pk if player and player_id in player.ids() else None
