"""Which language a visitor reads, and messages put into it."""

import re
from collections.abc import Mapping
from urllib.parse import parse_qsl

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation

from accounts.words import Message, as_message

ENGLISH = "en"
# Spanish changes a list's last joint before its own sound: "Ada e Inés", "siete u ocho".
# Babel's lists don't know this.
SPANISH_JOINTS = {
    "list.and": (re.compile(r"[ií]|h[ií](?![aeouáéóú])", re.IGNORECASE), " y ", " e "),
    "list.or": (re.compile(r"h?[oó]|8|11\b", re.IGNORECASE), " o ", " u "),
}


def language_asked_for(cookies: Mapping[str, str], accept_language: str) -> str:
    """For a socket's handshake, by the rule that pages go by."""
    request = HttpRequest()
    request.COOKIES, request.META = dict(cookies), {"HTTP_ACCEPT_LANGUAGE": accept_language}
    return translation.get_language_from_request(request).lower()


def to_share(link: str) -> str:
    """A link whose preview in a chat is in the language of the request that is being answered."""
    if (language := translation.get_language()) == ENGLISH:
        return link
    return f"{link}{'&' if '?' in link else '?'}lang={language}"


def language_of_link(request: HttpRequest) -> str | None:
    """Only for whatever asks for none, as a chat app does: a person reads their own."""
    asked = request.headers.get("Accept-Language", "").strip("* ")
    if asked or settings.LANGUAGE_COOKIE_NAME in request.COOKIES:
        return None
    # `request.GET` can raise, and what refuses such a request comes later.
    named = dict(parse_qsl(request.META.get("QUERY_STRING", ""))).get("lang")
    return named if named in dict(settings.LANGUAGES) else None


def translated(words: Message | str, language: str | None = None) -> str:
    """In the language of the request that is being answered, unless another is named."""
    if len(settings.LANGUAGES) == 1 or language == ENGLISH:
        return str(words)
    if language is None:
        return as_message(words).worded(_look_up)
    with translation.override(language):
        return as_message(words).worded(_look_up)


def _look_up(message: Message) -> str:
    if message.plural:
        count = message.params["count"]
        assert isinstance(count, int)
        # Plural rules are for counts, and a score can be below zero.
        return translation.npgettext(message.key, message.text, message.plural, abs(count))
    if not message.key:
        return translation.gettext(message.text)
    text = translation.pgettext(message.key, message.text)
    if message.key in SPANISH_JOINTS and translation.get_language().partition("-")[0] == "es":
        sound, usual, changed = SPANISH_JOINTS[message.key]
        last = message.params.get("last", "")
        if sound.match(last.worded(_look_up) if isinstance(last, Message) else str(last)):
            return text.replace(usual, changed)
    return text
