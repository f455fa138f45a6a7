"""Signing in with Discord. allauth runs the OAuth exchange, and stops short of making a Django
user: players have no passwords, and whoever is signed in to the admin stays so."""

import logging
import re
from typing import Any, NoReturn

import msgspec
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter, get_adapter
from allauth.socialaccount.providers.base import AuthError, ProviderException
from allauth.socialaccount.providers.discord.provider import DiscordProvider
from allauth.socialaccount.providers.discord.views import DiscordOAuth2Adapter
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView, OAuth2LoginView
from django.conf import settings
from django.db import connection, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from requests import Session, Timeout

from accounts import identity, limits, membership
from accounts.discord_profile import DiscordProfile
from accounts.languages import translated
from accounts.refusals import Refusal
from accounts.web.addresses import request_address
from accounts.words import Message, say

logger = logging.getLogger(__name__)

REFUSED = say("sign_in.refused", "You chose not to sign in on Discord.")
EXPIRED = say("sign_in.expired", "That sign-in has expired, or was started in another browser.")
SILENT = say("sign_in.timed_out", "Discord took too long to answer.")
FAILED = say("sign_in.failed", "Discord could not sign you in just now.")


class Exchange(DiscordOAuth2Adapter):  # type: ignore[misc]
    @property
    def access_token_url(self) -> str:
        return _versioned(super().access_token_url)

    @property
    def profile_url(self) -> str:
        return _versioned(super().profile_url)

    def get_callback_url(self, request: HttpRequest, app: Any) -> str:
        path = reverse("discord_callback")
        return (
            f"{settings.PUBLIC_URL}{path}"
            if settings.PUBLIC_URL
            else request.build_absolute_uri(path)
        )

    def get_access_token_data(self, *args: Any, **kwargs: Any) -> Any:
        # A Discord that hangs must not keep pooled connections from everyone else.
        if not connection.in_atomic_block:
            connection.close()
        return super().get_access_token_data(*args, **kwargs)

    def complete_login(self, request: HttpRequest, app: Any, token: Any, **kwargs: Any) -> Any:
        # allauth's own takes whatever comes back, an error's body included, for a profile.
        with get_adapter().get_requests_session() as session:
            answer = session.get(
                self.profile_url, headers={"Authorization": f"Bearer {token.token}"}
            )
        answer.raise_for_status()
        try:
            profile = msgspec.json.decode(answer.content, type=DiscordProfile)
        except msgspec.DecodeError as error:
            raise ProviderException(f"Not a profile: {error}") from error
        return self.get_provider().sociallogin_from_response(request, msgspec.to_builtins(profile))


class Provider(DiscordProvider):  # type: ignore[misc]
    oauth2_adapter_class = Exchange


class Outcomes(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def get_requests_session(self) -> Session:
        session: Session = super().get_requests_session()
        session.headers["User-Agent"] = settings.DISCORD_USER_AGENT
        return session

    def pre_social_login(self, request: HttpRequest, sociallogin: Any) -> NoReturn:
        profile = msgspec.convert(sociallogin.account.extra_data, DiscordProfile)
        back = _local(sociallogin.state.get("next"))
        try:
            # As one, or this browser's open sockets would be found to be a merged guest's.
            with transaction.atomic():
                identity.become(request, membership.sign_in(profile, identity.visitor(request)))
        except Refusal as refusal:
            page = _page(request, back, refusal.words, refusal.status)
            raise ImmediateHttpResponse(page) from refusal
        raise ImmediateHttpResponse(redirect(back))

    def on_authentication_error(
        self,
        request: HttpRequest,
        provider: Any,
        error: str | None = None,
        exception: Exception | None = None,
        extra_context: dict[str, Any] | None = None,
    ) -> NoReturn:
        state = (extra_context or {}).get("state")
        problem: Message | str
        if state is None:
            # The Back button returns to an attempt that is spent, even once another has worked.
            player = identity.visitor(request)
            problem, status = ("", 200) if player and player.signed_in else (EXPIRED, 400)
        elif error == AuthError.CANCELLED:
            problem, status = REFUSED, 200
        else:
            why = exception or request.GET.get("error", "")[:100]
            logger.warning("A Discord sign-in failed: %r", why)
            problem, status = (SILENT, 504) if isinstance(exception, Timeout) else (FAILED, 502)
        back = _local((state or {}).get("next"))
        raise ImmediateHttpResponse(_page(request, back, problem, status))


@never_cache
def login(request: HttpRequest) -> HttpResponse:
    _require_discord()
    if request.method != "POST":
        return _page(request, _local(request.GET.get("next")))
    limits.SIGN_INS.spend(request_address(request))
    response: HttpResponse = OAuth2LoginView.adapter_view(Exchange)(request)
    return response


@never_cache
def callback(request: HttpRequest) -> HttpResponse:
    _require_discord()
    response: HttpResponse = OAuth2CallbackView.adapter_view(Exchange)(request)
    return response


def _versioned(url: str) -> str:
    """allauth names no version, and Discord's default is a deprecated one."""
    return re.sub(r"/api/(v\d+/)?", "/api/v10/", url, count=1)


def _require_discord() -> None:
    if not settings.DISCORD_SIGN_IN:
        raise Http404


def _local(path: str | None) -> str:
    safe = path and path.startswith("/") and url_has_allowed_host_and_scheme(path, None)
    return path if path and safe else "/"


def _page(
    request: HttpRequest, back: str, problem: Message | str = "", status: int = 200
) -> HttpResponse:
    return render(
        request,
        "accounts/sign_in.html",
        {"back": back, "problem": problem and translated(problem)},
        status=status,
    )
