"""Ends a socket once the token or the session that opened it has stopped being its player's."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import datetime

from accounts.refusals import Refusal
from accounts.words import say
from games.rooms.store.database import Database


@dataclass(eq=False, slots=True)
class Pass:
    """One socket's right to act for its player."""

    look_again: Callable[[int], int | None]
    player: int
    end: Callable[[Refusal], Awaitable[None]]
    checked: datetime | None = None
    """The latest change to the player that it has outlived."""


async def check(passes: set[Pass], changes: Mapping[int, datetime], database: Database) -> None:
    """`changes` covers several polls, so it can't miss a socket that was still opening."""
    for each in [each for each in passes if each.player in changes]:
        if each.checked == (changed := changes[each.player]):
            continue
        player = await database.run(each.look_again, each.player)
        if player is None:
            await each.end(
                Refusal("unauthorized", say("account.signed_out", "You have been signed out here."))
            )
        else:
            each.player, each.checked = player, changed
