"""A browser has two sessions, each with its own cookie: its player's, and its sign-in to the admin.

Django empties a session whenever staff sign out or change their password, so they can't share one.
"""

from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import patch_vary_headers

SESSION_KEY = "player"
ADMIN_PATH = "/admin/"
ADMIN_COOKIE = "rivals_admin"
ADMIN_LIFETIME = timedelta(hours=8)
RENEWAL_INTERVAL = timedelta(days=1)


class _Session(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        # A cookie can hold anything, such as a NUL, which Postgres can't look for.
        super().__init__(session_key if session_key and session_key.isalnum() else None)


class PlayerSession(_Session):
    # Django's own salt, which signed the sessions that are already stored.
    key_salt = "django.contrib.sessions.SessionStore"
    _stored_expiry: datetime | None = None

    def load(self) -> dict[str, Any]:
        if (row := self._get_session_from_db()) is None:  # type: ignore[attr-defined]
            return {}
        self._stored_expiry = row.expire_date
        # An old session may hold an admin's sign-in too, which no longer counts.
        stored = self.decode(row.session_data)
        return {key: value for key, value in stored.items() if not key.startswith("_auth_user")}

    @property
    def is_due_for_renewal(self) -> bool:
        if self._stored_expiry is None:
            return False
        fresh = timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)
        return self._stored_expiry < fresh - RENEWAL_INTERVAL


class AdminSession(_Session):
    def get_session_cookie_age(self) -> int:
        return int(ADMIN_LIFETIME.total_seconds())


class SessionsMiddleware(SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        if request.path.startswith(ADMIN_PATH):
            request.session = AdminSession(request.COOKIES.get(ADMIN_COOKIE))
        else:
            request.session = PlayerSession(request.COOKIES.get(settings.SESSION_COOKIE_NAME))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session = request.session
        if isinstance(session, PlayerSession):
            if session.accessed and SESSION_KEY in session:
                _renew(session, response)
            return super().process_response(request, response)
        patch_vary_headers(response, ["Cookie"])
        if session.is_empty():
            if ADMIN_COOKIE in request.COOKIES:
                response.delete_cookie(ADMIN_COOKIE, ADMIN_PATH, samesite="Lax")
        elif session.modified and response.status_code < 500:
            session.save()
            _set_cookie(response, session, ADMIN_COOKIE, ADMIN_PATH)
        return response


def _renew(session: PlayerSession, response: HttpResponse) -> None:
    """The row is written once a day at most, and in between only pages send the cookie again."""
    if session.is_due_for_renewal:
        session.modified = True
    elif response.get("Content-Type", "").startswith("text/html"):
        _set_cookie(response, session, settings.SESSION_COOKIE_NAME, "/")


def _set_cookie(response: HttpResponse, session: SessionBase, name: str, path: str) -> None:
    response.set_cookie(
        name,
        session.session_key or "",
        max_age=session.get_expiry_age(),
        path=path,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
