"""Posting to a channel through one of Discord's webhooks."""

import re

import msgspec
from django.conf import settings
from msgspec.structs import replace

from accounts.languages import translated
from accounts.words import Message
from games.models import Recipient
from games.notices.delivery.calls import Answer, Call, Outcome, seconds_in, usual_outcome
from games.notices.news import Markup, Post

LONGEST_POST = 2000
SUPPRESS_EMBEDS = 1 << 2
WRONG_TOKEN = 401
PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


def call(channel: Recipient, post: Post) -> Call:
    link = f"<{channel.site}{post.path}>"
    lines = [translated(_plain(line), channel.language) for line in post.lines]
    # Whole lines go, since a cut could part a mark from its backslash. Discord may count in UTF-16.
    while lines and len("\n".join([*lines, link]).encode("utf-16-le")) > 2 * LONGEST_POST:
        lines.pop()
    message = {
        "content": "\n".join([*lines, link]),
        "allowed_mentions": {"parse": [], "users": [post.mention] if post.mention else []},
        "flags": SUPPRESS_EMBEDS,
    }
    headers = {"Content-Type": "application/json", "User-Agent": settings.DISCORD_USER_AGENT}
    # Without `wait`, Discord reports success for a post that it then fails to save.
    return Call(msgspec.json.encode(message), headers, {"wait": "true"})


def outcome(answer: Answer) -> Outcome:
    if answer.status == WRONG_TOKEN:
        return Outcome("gone")
    usual = usual_outcome(answer)
    if usual.wait is None and answer.headers.get("X-RateLimit-Remaining") == "0":
        return replace(usual, wait=seconds_in(answer, "X-RateLimit-Reset-After"))
    return replace(usual, everywhere=answer.headers.get("X-RateLimit-Global") == "true")


def as_text(typed: str) -> str:
    """Discord shows any mark that follows a backslash as itself, which also breaks up links. It
    finds "@everyone" even so, unless something invisible comes between."""
    return PUNCTUATION.sub(r"\\\g<0>", " ".join(typed.split())).replace("@", "@\u200b")


def _plain(message: Message) -> Message:
    params = dict(message.params)
    for name, value in params.items():
        if isinstance(value, Message):
            params[name] = _plain(value)
        elif isinstance(value, str) and not isinstance(value, Markup):
            params[name] = as_text(value)
    return replace(message, params=params)
