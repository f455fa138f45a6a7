"""What a player reads, as values that are put into each reader's language only as they are sent.

Engines and bots use this too, so it needs nothing of Django. See docs/developers/words.md.
"""

import re
from collections.abc import Callable, Mapping, Sequence

import msgspec

PARAMETER = re.compile(r"\{(\w+)\}")


class Message(msgspec.Struct, frozen=True, gc=False):
    """Making one formats nothing. `str()` of it is English."""

    key: str
    """Names the sentence however it is worded, and is its gettext context. A label has none."""
    text: str
    params: "Mapping[str, Message | str | int]"
    """A string is shown as it is, so it may be anything that a player typed."""
    plural: str | None = None

    def __str__(self) -> str:
        return self.worded(_english)

    def worded(self, look_up: "Callable[[Message], str]") -> str:
        """`look_up` gives a message's text in one language, with its parameters still to fill."""

        def fill(found: re.Match[str]) -> str:
            value = self.params.get(found[1], found[0])
            return value.worded(look_up) if isinstance(value, Message) else str(value)

        return PARAMETER.sub(fill, look_up(self)) if self.params else look_up(self)


def _english(message: Message) -> str:
    return message.plural if message.plural and message.params["count"] != 1 else message.text


def say(key: str, text: str, /, **params: Message | str | int) -> Message:
    return Message(key, text, params)


def say_count(
    key: str, one: str, many: str, count: int, /, **params: Message | str | int
) -> Message:
    """The form that fits `count`, which also fills `{count}`."""
    params["count"] = count
    return Message(key, one, params, many)


def translatable(label: str) -> str:
    """Marks a title or a label for extraction. It stays plain English until it is shown."""
    return label


def as_message(words: Message | str) -> Message:
    """A label, or a sentence that a program gave as a plain string, is looked up by its English."""
    return words if isinstance(words, Message) else Message("", words, {})


def one_by_one(items: Sequence[Message | str]) -> Message | str:
    """As in "a, b, c". It is empty for an option of an outside game that lists no choices."""
    *others, last = items or [""]
    if not others:
        return last
    return say("list.comma", "{others}, {next}", others=one_by_one(others), next=last)


def all_of(items: Sequence[Message | str]) -> Message | str:
    """As in "a, b and c"."""
    *others, last = items
    if not others:
        return last
    return say("list.and", "{others} and {last}", others=one_by_one(others), last=last)


def one_of(items: Sequence[Message | str]) -> Message | str:
    """As in "a, b or c"."""
    *others, last = items
    if not others:
        return last
    return say("list.or", "{others} or {last}", others=one_by_one(others), last=last)
