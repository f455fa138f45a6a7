"""All that rooms, bots and records know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

import msgspec

from accounts.words import Message, as_message, one_by_one, say
from games.engines.chance import Chance

if TYPE_CHECKING:
    from games.engines.retelling import Retelling


class Malformed(ValueError):
    """Not an action or an option of this game at all. `message` is in a player's words, even
    when a struct raises this as it is decoded, and `detail` is the decoder's account."""

    def __init__(self, message: Message | str = "", detail: str = "") -> None:
        super().__init__(f"{message} {detail}".strip())
        self.message, self.detail = str(message), detail
        self.words = as_message(message)

    @classmethod
    def of(cls, error: msgspec.ValidationError, otherwise: Message | str) -> "Malformed":
        cause = error.__cause__
        return cls(cause.words if isinstance(cause, Malformed) else otherwise, str(error))


class IllegalAction(Exception):
    """A well-formed action that the rules refuse. The message says why, in a player's words."""

    @property
    def words(self) -> Message:
        """To put into a player's language. `str()` of the error is English."""
        given = self.args[0] if self.args else None
        return given if isinstance(given, Message) else as_message(str(self))


def _snake_case(name: str) -> str:
    return "".join(f"_{c.lower()}" if c.isupper() else c for c in name).removeprefix("_")


class Tagged(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag=_snake_case):
    """Travels with its class's name as its type: `DrawDeck()` is `{"type": "draw_deck"}`."""


class Action(Tagged, frozen=True):
    """Something that a seat does."""


# Rooms keep every event, and none is part of a cycle, so the garbage collector can pass them by.
class Event(Tagged, frozen=True, gc=False):
    """Something that a move caused. It holds its secrets until `Engine.event_for` is asked."""


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What a host may choose before the start. Every field has a default."""


class Choice(msgspec.Struct, frozen=True):
    value: str | int | bool
    label: str


class BoardChoice(Choice, frozen=True):
    """A choice that is a board, which the lobby shows as a picture."""

    min_seats: int
    max_seats: int
    minutes: int | None = None
    """A usual game's length."""
    picture: str | None = None
    """The path of a static file."""


class OptionField(msgspec.Struct, frozen=True):
    """How the lobby offers one option."""

    name: str
    label: str
    help: str
    choices: tuple[Choice, ...]


ChosenT = TypeVar("ChosenT", bound=msgspec.Struct)


def read_choices(
    data: Mapping[str, object],
    shape: type[ChosenT],
    fields: Sequence[OptionField],
    owner: Message | str,
) -> ChosenT:
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        unknown = say(
            "unknown_options", "Those are not options of {owner}.", owner=as_message(owner)
        )
        raise Malformed.of(error, _not_offered(data, fields) or unknown) from error


def _not_offered(data: Mapping[str, object], fields: Sequence[OptionField]) -> Message | None:
    for field in fields:
        if field.name in data and all(data[field.name] != c.value for c in field.choices):
            return say(
                "bad_option",
                "“{option}” can't be set to that. Choose from: {choices}.",
                option=as_message(field.label),
                choices=one_by_one([as_message(choice.label) for choice in field.choices]),
            )
    return None


class Standing(msgspec.Struct, frozen=True):
    """One seat's result. A game subclasses it to add its breakdown and what was secret."""

    seat: int
    place: int
    score: int
    stats: dict[str, int]
    """A number for each key of `Engine.stat_labels`."""


class Highlight(NamedTuple):
    """Something that befell a seat, which a bot might remark on."""

    kind: Literal["feat", "setback", "favour"]
    seat: int
    giver: int | None = None
    """Who did the favour."""


StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT", bound=Action)
OptionsT = TypeVar("OptionsT", bound=Options)


class Engine(ABC, Generic[StateT, ActionT, OptionsT]):
    """One game's rules. An engine holds no state of its own, and only `apply` changes any.

    Views, events and standings never share a mutable part with the state.
    """

    key: ClassVar[str]
    title: ClassVar[str]
    version: ClassVar[int]
    """The format of its stored moves: their actions, and the outcomes that they ask for. Each game
    keeps the version that it started under, and hands it to `for_game`."""
    min_seats: ClassVar[int]
    max_seats: ClassVar[int]
    """Those of the default options. `seats_for` gives any others'."""
    most_moves: ClassVar[int] = 10_000
    """Far beyond any real game. The room ends one that gets so long with `end_by_points`."""
    stat_labels: ClassVar[Mapping[str, str]]
    bot_names: ClassVar[Sequence[str]] = ()
    """What its bots may be called. A portrait for one is the static file `images/bots/NAME.svg`."""
    action_type: ClassVar[Any]
    """The union of its actions."""
    options_type: type[OptionsT]

    @abstractmethod
    def option_fields(self) -> Sequence[OptionField]: ...

    def seats_for(self, options: OptionsT) -> range:
        """The numbers of players that these options allow."""
        return range(self.min_seats, self.max_seats + 1)

    def board_for(self, options: OptionsT) -> msgspec.Struct | None:
        """The board that these options name, if it comes from outside the rules, as a map comes
        from a file. A room asks once, before the deal, and stores the answer with the game."""
        return None

    def for_game(self, version: int, board: str | None) -> "Engine[StateT, ActionT, OptionsT]":
        """The engine that plays one game, from reading its options to its result. `version` is
        the one that it started under, and `board` is its board as JSON, if that was stored."""
        return self

    @abstractmethod
    def set_up(self, options: OptionsT, seats: int, chance: Chance) -> StateT: ...

    @abstractmethod
    def copy(self, state: StateT) -> StateT: ...

    @abstractmethod
    def turn_number(self, state: StateT) -> int:
        """Rises by one as each turn begins. Log lines and turn timers go by it."""

    @abstractmethod
    def awaited(self, state: StateT) -> Sequence[int]:
        """The seats that have a legal action, with any that owe an answer before the seat that
        asked. Empty only when the game is over."""

    def is_needed(self, state: StateT, seat: int) -> bool:
        """Whether the turn can't go on without a seat that is awaited beside the turn's own. If
        it can, that seat has only been asked something, and may ignore it."""
        return False

    @abstractmethod
    def legal(self, state: StateT, seat: int) -> Sequence[ActionT]:
        """One action for each distinct target, ready to send as it is."""

    @abstractmethod
    def default(self, state: StateT, seat: int) -> ActionT:
        """A safe action among the legal ones, for an awaited seat that has not answered."""

    def order_fields(self) -> Sequence[OptionField]:
        """The standing orders that a player may leave in a slow game. The first choice of each is
        its default, and leaves the move to them."""
        return ()

    def standing_move(
        self, state: StateT, seat: int, orders: Mapping[str, object]
    ) -> ActionT | None:
        """The legal move that an awaited seat's orders make for it, if they make one."""
        return None

    @abstractmethod
    def check(self, state: StateT, seat: int, action: ActionT) -> None:
        """Raise `IllegalAction` unless the seat may do this now."""

    def alternatives(self, state: StateT, seat: int, action: ActionT) -> Sequence[ActionT]:
        """The other ways to pay for a legal action's target."""
        return ()

    @abstractmethod
    def apply(self, state: StateT, seat: int, action: ActionT, chance: Chance) -> Sequence[Event]:
        """Make a move in place, without judging it, so that stored games outlive rule fixes."""

    @abstractmethod
    def board(self, state: StateT) -> msgspec.Struct:
        """What never changes during a game."""

    @abstractmethod
    def view(self, state: StateT) -> msgspec.Struct:
        """What everyone may see."""

    @abstractmethod
    def private_view(self, state: StateT, seat: int) -> msgspec.Struct:
        """What only this seat may see."""

    @abstractmethod
    def event_for(self, event: Event, seat: int | None) -> Event | None:
        """As much of an event as a seat, or with None a spectator, may see."""

    @abstractmethod
    def scores(self, state: StateT) -> Sequence[int]:
        """Each seat's score so far, secrets included, for a finished game's chart."""

    @abstractmethod
    def result(self, state: StateT) -> Sequence[Standing] | None:
        """A standing for each seat, in seat order, once the game is over."""

    def progress(self, state: StateT) -> float | None:
        """About how far on the game is, from 0 to 1, by what everyone may see."""
        return None

    def is_stalemate(self, state: StateT) -> bool:
        """Whether a game that is over ended only because nobody could, or would, get on with it."""
        return False

    def cut_short(
        self, state: StateT, winner: int | None
    ) -> tuple[Sequence[Event], Sequence[Standing]]:
        """End the game as it stands: `winner` has claimed it, or with None everyone has gone. The
        room moves the winner to first place. A game overrides this to show that it is over."""
        scores, stats = self.scores(state), dict.fromkeys(self.stat_labels, 0)
        places = [1 + sum(other > score for other in scores) for score in scores]
        return (), [Standing(seat, places[seat], score, stats) for seat, score in enumerate(scores)]

    def end_by_points(self, state: StateT) -> tuple[Sequence[Event], Sequence[Standing]]:
        """End a game that has had `most_moves`. A game overrides this to show why it is over."""
        return self.cut_short(state, None)

    def deal_afresh(self, game: "Retelling", chance: Chance) -> None:
        """Propose other secrets for all that `game.viewer` can't see, for a practice game. Without
        this, one starts from the position as it really was."""

    def highlights(self, event: Event) -> Sequence[Highlight]:
        """What is remarkable in an event, which is given as a spectator saw it."""
        return ()

    def events_for(self, events: Sequence[Event], seat: int | None) -> list[Event]:
        return [seen for event in events if (seen := self.event_for(event, seat)) is not None]

    @cached_property
    def _envelope(self) -> Any:
        """msgspec analyses a struct's fields once, but a bare union at every call."""
        return msgspec.defstruct("Envelope", [("action", self.action_type)])

    def read_action(self, data: object) -> ActionT:
        try:
            action: ActionT = msgspec.convert({"action": data}, self._envelope).action
        except msgspec.ValidationError as error:
            why = say("not_a_move", "That is not a move in {game}.", game=as_message(self.title))
            raise Malformed.of(error, why) from error
        return action

    def read_options(self, data: Mapping[str, object]) -> OptionsT:
        return read_choices(data, self.options_type, self.option_fields(), self.title)

    def read_orders(self, data: Mapping[str, object]) -> dict[str, Any]:
        """With every default filled in."""
        fields = self.order_fields()
        shape = [(each.name, type(each.choices[0].value), each.choices[0].value) for each in fields]
        if why := _not_offered(data, fields):
            raise Malformed(why)
        orders = msgspec.defstruct("Orders", shape, bases=(Options,))
        return msgspec.structs.asdict(read_choices(data, orders, fields, self.title))


AnyEngine = Engine[Any, Any, Any]
