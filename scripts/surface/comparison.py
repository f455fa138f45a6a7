"""What counts as a break. Anything may be added, unless it asks more of an old program."""

from collections.abc import Iterator
from typing import Any

ANYTHING = "anything"
MAY_NOT_GROW = {"required", "abstract", "sends"}
"""Lists of what a program must give, implement or be ready for. Other lists may not shrink."""


def breaks(then: Any, now: Any, path: tuple[str, ...] = ()) -> Iterator[str]:
    """A sentence for each way in which `now` fails a program that was written against `then`."""
    place, key = " > ".join(path), path[-1] if path else ""
    if now == ANYTHING and key != "sends":
        return
    if isinstance(then, dict) and isinstance(now, dict):
        for name, described in then.items():
            yield from breaks(described, now.get(name), (*path, name))
    elif isinstance(then, list) and isinstance(now, list):
        if key in MAY_NOT_GROW:
            yield from (f"{place} has gained {each!r}" for each in now if each not in then)
        else:
            yield from (f"{place} has lost {each!r}" for each in then if each not in now)
    elif now is None and then is not None:
        yield f"{place} is gone"
    elif now != then and not _is_looser(key, then, now):
        yield f"{place} was {then!r} and is {now!r}"


def _is_looser(key: str, then: Any, now: Any) -> bool:
    if then == ANYTHING:
        return key == "sends"
    return bool((key == "most" and now > then) or (key == "least" and now < then))
