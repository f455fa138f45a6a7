"""What a bot is told, and what it answers."""

from collections.abc import Sequence
from typing import Any

import msgspec

from accounts.words import Message, as_message
from games.engines.contract import Action, AnyEngine, Event


class Sight(msgspec.Struct, frozen=True):
    """All that one seat has been shown. The parts are its engine's own structs."""

    game: str
    options: Any
    seat: int
    board: Any
    view: Any
    me: Any
    legal: Sequence[Any]
    events: Sequence[Event]
    """Every event of the game so far, as this seat saw it."""
    for_hint: bool = False
    """The decision will be shown to a person as advice, and not played."""
    people: tuple[int, ...] = ()
    """The seats that no bot is playing, whose time a bot should not waste."""
    effort: float = 1.0
    """The share of its usual work that a bot which searches should do. It is less under load."""
    away: tuple[int, ...] = ()
    """In a slow game, the people who are not at the table, and would never see an offer."""
    seed: str | None = None
    """For the bot's generator, in a deal that several tables share. It tells nothing of that."""

    @classmethod
    def of(
        cls, engine: AnyEngine, options: Any, state: Any, seat: int, events: Sequence[Event]
    ) -> "Sight":
        return cls(
            game=engine.key,
            options=options,
            seat=seat,
            board=engine.board(state),
            view=engine.view(state),
            me=engine.private_view(state, seat),
            legal=engine.legal(state, seat),
            events=events,
        )


class Decision(msgspec.Struct, frozen=True):
    action: Action
    reason: str = ""
    """One line for a hint. It is never sent to the bot's opponents."""
    patient: bool = False
    """Hold this move for a while, since other seats have yet to answer the bot."""
    place: dict[str, int] | None = None
    """Where on the board the reason speaks of, if not where the move is: `{"route": 17}`."""
    message: Message | None = None
    """What `reason` is the English of."""

    @classmethod
    def because(
        cls,
        action: Action,
        why: Message,
        patient: bool = False,
        place: dict[str, int] | None = None,
    ) -> "Decision":
        """With a reason that each player can read in their own language."""
        return cls(action, str(why), patient, place, why)

    @property
    def words(self) -> Message:
        """The reason, to put into a player's language. A bot may have replaced another's."""
        if self.message and str(self.message) == self.reason:
            return self.message
        return as_message(self.reason)
