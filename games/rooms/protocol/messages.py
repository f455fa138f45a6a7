"""What the server sends. docs/developers/protocol/messages.md describes each field."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import UNSET, Raw, UnsetType

from accounts.languages import ENGLISH, translated
from accounts.refusals import Refusal
from accounts.words import Message
from games.rooms.state.entries import Absence, Arrangement
from games.rooms.state.notices import NoticeKind
from games.rooms.state.playing.running_game import Move
from games.rooms.state.setup.colors import Color
from games.rooms.state.setup.options import Visibility
from games.rooms.state.table import Access, Status

NULL = Raw(b"null")


class You(msgspec.Struct):
    player: int | None
    host: bool
    access: Access
    may_ask_at: float | None = None
    orders: dict[str, Any] | UnsetType = UNSET
    last_chance: bool | UnsetType = UNSET


class State(msgspec.Struct, tag="state", kw_only=True):
    seq: int
    seat: int | None
    now: float
    you: You
    room: Raw | UnsetType = UNSET
    board: Any = UNSET
    view: Raw = NULL
    awaited: Sequence[int] = ()
    me: Any = None
    legal: Sequence[Any] = ()
    move: Move | None = None
    events: Sequence[Any] = ()
    result: Raw = NULL


class Face(msgspec.Struct):
    player: int
    name: str
    avatar: str | None


class SeatFace(msgspec.Struct):
    player: int | None
    name: str
    avatar: str | None
    connected: bool
    bot: str | None
    stand_in: Absence | None
    deadline: float | None
    rated: bool = False
    kick_is_loss: bool = False
    idle: bool = False
    color: Color | None = None


class Room(msgspec.Struct):
    code: str
    game: str
    visibility: Visibility
    options: dict[str, Any]
    status: Status
    game_id: str | None
    host: int | None
    paused: bool
    seats: list[SeatFace]
    spectators: int
    watchers: list[Face]
    requests: list[Face]
    rated: bool = False
    why_unrated: str | None = None
    binding: bool = False
    may_claim: int | None = None
    claimed_by: int | None = None
    next_options: dict[str, Any] = {}
    host_present: bool = False
    may_admit: bool = False
    may_pause: bool = False
    too_long: bool = False
    min_seats: int = 0
    max_seats: int = 0
    practice: bool = False
    take_backs: int = 0
    arrangement: Arrangement | None = None


class Chat(Face, tag="chat"):
    n: int
    text: str
    at: float


class ChatRemoved(msgspec.Struct, tag="chat_removed"):
    n: int


class RecordChanged(msgspec.Struct, tag="record_changed"):
    game_id: str


class Notice(Face, tag="notice"):
    n: int
    kind: NoticeKind
    at: float
    overdue: bool | UnsetType = UNSET


class History(msgspec.Struct, tag="history"):
    game_id: str | None
    moves: list[dict[str, Any]]
    chat: list[Chat]
    notices: list[Notice] = []


def encode(message: object) -> str:
    return msgspec.json.encode(message).decode()


def ok(command_id: str, extra: dict[str, Any], language: str = ENGLISH) -> str:
    answer = {"type": "ok", "id": command_id}
    for name, value in extra.items():
        answer[name] = translated(value, language) if isinstance(value, Message) else value
    return encode(answer)


def error(command_id: str | None, refusal: Refusal, language: str = ENGLISH) -> str:
    return encode({"type": "error", "id": command_id, **refusal.public(language)})
