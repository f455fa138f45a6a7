"""What a room's log can hold. These are stored, so a field may be added but never changed.

People appear by player id alone, so that renaming or deleting one rewrites no log.
"""

from typing import Any, Literal

import msgspec

from games.engines.chance import Outcome
from games.rooms.state.setup.colors import Color
from games.rooms.state.setup.options import Setup
from games.rooms.state.setup.stakes import Stakes

Mover = Literal["player", "bot", "timeout", "watchdog"]
Absence = Literal["left", "kicked", "dropped"]


class Seat(msgspec.Struct, frozen=True, omit_defaults=True):
    """A person's (`player`) or a bot's (`bot` is its level, and `number` tells it from others)."""

    player: int | None = None
    bot: str | None = None
    number: int = 0
    stand_in: Absence | None = None
    idle: bool = False
    """The stand-in came because they kept timing out, and stays until they act."""
    color: Color | None = None
    """The one that they chose, if any."""
    name: str | None = None
    """A bot's. One that has none goes by its number."""

    @property
    def holder(self) -> int | None:
        """The person who may still play it."""
        return None if self.stand_in in ("left", "kicked") else self.player

    @property
    def is_automatic(self) -> bool:
        return self.bot is not None or self.stand_in is not None


class Loan(msgspec.Struct, frozen=True):
    """A former host, who gets the role back if they return by this time."""

    lender: int
    until: float


class Arrangement(msgspec.Struct, frozen=True):
    """What set a table, such as an event. It has no host, and its one game no hints."""

    kind: str
    url: str
    """The path of the page to go back to."""


class Verdict(Stakes, frozen=True):
    """What a finished game does to ratings."""

    results: tuple[tuple[float | None, ...], ...]
    """Each seat's score against each: 1, ½ or 0, or None where the two are not compared."""


class Receipt(msgspec.Struct, frozen=True, array_like=True):
    """Which command an entry came from, so that any process can recognise it if sent again."""

    player: int
    id: str
    digest: str


class _Entry(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, tag=str.lower):
    receipt: Receipt | None = None

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class About(_Entry, frozen=True):
    """An entry about one person."""

    player: int


class Opened(About, frozen=True):
    setup: Setup
    arrangement: Arrangement | None = None


class Configured(_Entry, frozen=True):
    setup: Setup
    next_options: dict[str, Any] = {}
    """Room options that take effect when this game finishes."""


class Joined(About, frozen=True): ...


class Left(About, frozen=True):
    overdue: bool = False
    """They missed two deadlines running in a slow game."""


class Unseated(About, frozen=True):
    """They made way for a smaller board, in the lobby, and may sit down again."""


class ChoseColor(About, frozen=True):
    color: Color | None


class Kicked(About, frozen=True):
    spared: bool = False
    """The host removed a rated player who was present and moving, and answers for it."""


class Asked(About, frozen=True): ...


class Admitted(About, frozen=True): ...


class Refused(About, frozen=True):
    may_ask_at: float | None = 0
    """None for never."""


class MadeHost(About, frozen=True):
    loan: Loan | None = None


class Dropped(About, frozen=True):
    """A bot stands in until they return."""

    idle: bool = False


class Returned(About, frozen=True): ...


class BotAdded(_Entry, frozen=True):
    level: str
    name: str | None = None


class BotRemoved(_Entry, frozen=True):
    seat: int


class Started(_Entry, frozen=True):
    game_id: str
    game: str
    version: int
    options: dict[str, Any]
    seats: tuple[Seat, ...]
    chance: list[Outcome]
    stakes: Stakes | None = None
    """None in a game from before there were any, which is rated if it counts in the stats."""
    board: str | None = None
    """As JSON, if it came from outside the rules: the game never needs its map's file again."""
    practice: bool = False
    """Its first moves are those of a finished game."""
    seed: str | None = None
    """Of a deal that other tables share. All its outcomes come from this secret."""


class Moved(_Entry, frozen=True):
    seat: int
    action: dict[str, Any]
    chance: list[Outcome]
    by: Mover
    ending: Literal["claimed", "abandoned"] | None = None
    """Set on the room's own move, which is none of the game's actions and ends it as it stands."""
    at_limit: bool = False
    """The game had no room for another move, so it ended by points after this one."""
    wait: int | None = None
    """In a slow game, the seconds that its player chose to wait for any answers."""
    standing: bool = False
    """Its player's standing orders made it."""


class Ordered(About, frozen=True):
    """All their standing orders, for the rest of this game and any rematch."""

    orders: dict[str, Any]


class TookBack(_Entry, frozen=True):
    """The game is as it was after `seq` moves, and those since were never made."""

    seq: int


class Finished(_Entry, frozen=True):
    verdict: Verdict | None = None
    claimed_by: int | None = None
    too_long: bool = False


class Reopened(_Entry, frozen=True):
    """Back to the lobby."""


class Paused(_Entry, frozen=True): ...


class Unpaused(_Entry, frozen=True): ...


class Resumed(_Entry, frozen=True):
    """The clocks start afresh, after a time when nobody could play."""


class Excused(_Entry, frozen=True):
    """The site was down between these times, which a slow game's clocks get back."""

    began: float
    ended: float


class Said(About, frozen=True):
    text: str


class Unsaid(_Entry, frozen=True):
    """A moderator deleted the message in entry `n`."""

    n: int


class Reviewed(_Entry, frozen=True):
    """A moderator voided this finished game, or undid that."""

    game_id: str


class Closed(_Entry, frozen=True): ...


Entry = (
    Opened
    | Configured
    | Joined
    | Left
    | Unseated
    | ChoseColor
    | Kicked
    | Asked
    | Admitted
    | Refused
    | MadeHost
    | Dropped
    | Returned
    | BotAdded
    | BotRemoved
    | Started
    | Moved
    | Ordered
    | TookBack
    | Finished
    | Reopened
    | Paused
    | Unpaused
    | Resumed
    | Excused
    | Said
    | Unsaid
    | Reviewed
    | Closed
)


class Logged(msgspec.Struct, frozen=True):
    """An entry in its place."""

    n: int
    at: float
    entry: Entry
