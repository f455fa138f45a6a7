"""What a client may send. Decoding is validation."""

import hashlib
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, UnsetType

from accounts.refusals import Refusal
from accounts.words import say
from games.engines.contract import Tagged
from games.rooms.state.setup.colors import Color
from games.rooms.state.setup.options import DAY, Visibility

MAX_MESSAGE_BYTES = 16_384
MAX_DEPTH = 6

Id = Annotated[str, msgspec.Meta(min_length=1, max_length=128)]
Index = Annotated[int, msgspec.Meta(ge=0, le=2**53)]


class _Command(Tagged, frozen=True):
    id: Id


class Join(_Command, frozen=True): ...


class Leave(_Command, frozen=True): ...


class Resign(_Command, frozen=True): ...


class ClaimWin(_Command, frozen=True): ...


class TakeBack(_Command, frozen=True): ...


class ComeBack(_Command, frozen=True): ...


class ChooseColor(_Command, frozen=True):
    color: Color | None


class Order(_Command, frozen=True):
    orders: dict[str, str | int | bool]


class MakeHost(_Command, frozen=True):
    player: Index


class Admit(_Command, frozen=True):
    player: Index


class Refuse(_Command, frozen=True):
    player: Index


class AddBot(_Command, frozen=True):
    level: str


class Kick(_Command, frozen=True):
    seat: Index | None = None
    player: Index | None = None


class Configure(_Command, frozen=True):
    game: str | None = None
    visibility: Visibility | None = None
    options: dict[str, Any] = {}
    unseat: list[Index] | UnsetType = UNSET


# Defaults are left out of the digest, so one that is sent again across an upgrade is recognised.
class Start(_Command, frozen=True, omit_defaults=True):
    bots_for_absent: bool = False


class Rematch(_Command, frozen=True, omit_defaults=True):
    bots_for_absent: bool = False


class ToLobby(_Command, frozen=True): ...


class Pause(_Command, frozen=True): ...


class Resume(_Command, frozen=True): ...


class StandIn(_Command, frozen=True):
    seat: Index


class Chat(_Command, frozen=True):
    text: str


class Act(_Command, frozen=True):
    seq: Index
    action: dict[str, Any]
    game_id: str | None = None
    wait: Annotated[int, msgspec.Meta(ge=0, le=7 * DAY)] | None = None


class Check(_Command, frozen=True):
    action: dict[str, Any]


class Hint(_Command, frozen=True): ...


class LookBack(_Command, frozen=True):
    seq: Index


class Ping(_Command, frozen=True): ...


OwnSeatCommand = Join | Leave | Resign | ClaimWin | TakeBack | ComeBack | ChooseColor
SeatingCommand = Admit | Refuse | AddBot | Kick | StandIn | MakeHost
RunningCommand = Configure | Start | Rematch | ToLobby | Pause | Resume
Change = Chat | Act | Order | OwnSeatCommand | SeatingCommand | RunningCommand
Command = Change | Check | Hint | LookBack | Ping

_commands: msgspec.json.Decoder[Command] = msgspec.json.Decoder(Command)
_DECODING_ERRORS = (msgspec.DecodeError, UnicodeError, RecursionError)


class _Envelope(msgspec.Struct):
    id: Id


def read_command(text: str) -> Command:
    try:
        command = _commands.decode(text)
    except _DECODING_ERRORS as error:
        raise Refusal(
            "malformed", say("socket.unreadable", "That message can't be read."), str(error)
        ) from error
    if _is_too_deep(getattr(command, "action", None) or getattr(command, "options", None)):
        raise Refusal("malformed", say("socket.too_deep", "That message is nested too deeply."))
    return command


def id_in(text: str) -> str | None:
    """The id to answer to, when the rest of a message can't be read."""
    try:
        return msgspec.json.decode(text, type=_Envelope).id
    except _DECODING_ERRORS:
        return None


def digest(command: Change) -> str:
    """Tells a command that is sent again from another that reuses its id."""
    content = (command.seq, command.action) if isinstance(command, Act) else command
    return hashlib.blake2b(msgspec.json.encode(content, order="sorted"), digest_size=6).hexdigest()


def _is_too_deep(value: object, depth: int = 0) -> bool:
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return depth >= MAX_DEPTH or any(_is_too_deep(part, depth + 1) for part in parts)
