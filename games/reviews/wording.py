"""Stored findings as one reader is sent them: in their language, with today's names."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from accounts.languages import translated
from accounts.words import Message
from games.reviews.findings import PLAYER


def worded(findings: object, names: Sequence[str]) -> Any:
    """Plain data, in which each message is a sentence. A `reason` has its `key` beside it."""
    match findings:
        case Message():
            return translated(_named(findings, names))
        case Struct():
            fields = asdict(findings)
            key = {"key": fields["reason"].key} if "reason" in fields else {}
            return {name: worded(value, names) for name, value in fields.items()} | key
        case list() | tuple():
            return [worded(each, names) for each in findings]
    return findings


def _named(message: Message, names: Sequence[str]) -> Message:
    def filled(value: Message | str | int) -> Message | str | int:
        match value:
            case Message(key=key, params={"number": int(number)}) if key == PLAYER:
                return names[number - 1]
            case Message():
                return _named(value, names)
        return value

    return replace(message, params={name: filled(each) for name, each in message.params.items()})
