"""A room's sockets on this process, and the one place where anything is sent to them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from msgspec import UNSET, Raw
from msgspec.structs import replace

from accounts.languages import ENGLISH, translated
from accounts.refusals import Refusal
from games.rooms.clock import Clock
from games.rooms.live import histories
from games.rooms.live.description import Description
from games.rooms.protocol import messages
from games.rooms.protocol.messages import State, You, encode
from games.rooms.state.entries import Logged, Moved, Reviewed, Said, TookBack, Unsaid
from games.rooms.state.finished.frames import raw
from games.rooms.state.replica import Replica

INSIDE = ("seated", "watching")


class Socket(Protocol):
    async def deliver(self, text: str) -> None: ...

    async def deliver_pieces(self, pieces: Sequence[bytes]) -> None:
        """One message, in pieces of UTF-8 that other sockets may be sent too."""

    async def dismiss(self, refusal: Refusal) -> None:
        """Say why, and close."""


@dataclass(eq=False, slots=True)
class Viewer:
    """One socket, and what it has been sent."""

    socket: Socket
    player: int
    """Below zero for a visitor with no identity."""
    you: You | None = None
    seat: int | None = None
    room: Raw | None = None
    board_of: str | None = None
    language: str = ENGLISH

    @property
    def may_watch(self) -> bool:
        return self.you is not None and self.you.access in INSIDE


class RoomPart:
    """A state's `room`, encoded once for each language, inside the room and outside it."""

    def __init__(self, room: messages.Room) -> None:
        self.english = raw(room)
        self._room = room
        self._encoded = {(ENGLISH, True): self.english}

    def for_viewer(self, language: str, *, inside: bool) -> Raw:
        if (language, inside) not in self._encoded:
            why = self._room.why_unrated
            self._encoded[language, inside] = raw(
                replace(
                    self._room,
                    why_unrated=why and translated(why, language),
                    # A game's id opens its replay.
                    game_id=self._room.game_id if inside else None,
                )
            )
        return self._encoded[language, inside]


@dataclass
class Audience:
    replica: Replica
    clock: Clock
    describe: Callable[[], Description]
    viewers: list[Viewer] = field(default_factory=list)
    _description: Description | None = None
    _room: RoomPart | None = None
    _room_from: Description | None = None

    def __post_init__(self) -> None:
        self._histories = histories.Histories(self.replica)

    def room_changed(self) -> None:
        self._description = None

    async def announce(self, logged: Logged) -> None:
        """Tell everyone of the entry that the replica has just applied."""
        match logged.entry:
            case Moved():
                await self.publish(moved=True)
            case TookBack():
                await self.publish(rewound=True)
            case Said(player):
                await self._broadcast(self._described().chat(logged.n))
                if self.replica.players[player] == logged.at:
                    # Their first words can settle which of two alike keeps the plain name.
                    self.room_changed()
                    await self.publish()
            case Unsaid(n):
                await self._broadcast(messages.ChatRemoved(n))
            case Reviewed(game_id):
                if game_id == self.replica.table.game_id:
                    await self._broadcast(messages.RecordChanged(game_id))
            case _:
                # Whoever may watch only from now on finds the notice in their history.
                watching = self._watching()
                self.room_changed()
                retold = await self.publish()
                if logged.n in self.replica.notices and not retold:
                    await self._broadcast(self._described().notice(logged.n), among=watching)

    async def publish(
        self, *, moved: bool = False, rewound: bool = False, only: Viewer | None = None
    ) -> bool:
        """Send a state to each viewer for whom there is anything new. True if everyone was sent
        their history again, as they are when a name changes or the game is `rewound`."""
        replica, now = self.replica, self.clock.now()
        table, game = replica.table, replica.game
        room = self._room_part(timed=bool(table.setup.room_options.turn_timer))
        view = raw(game.view()) if game else messages.NULL
        result = raw(game.result()) if game else messages.NULL
        # Everything is encoded before anything is sent, so that all of it is of one moment.
        outgoing: list[tuple[Socket, str | Sequence[bytes]]] = []
        told: dict[int | None, Sequence[bytes]] = {}
        retold = not only and (self._described().has_renamed_history() or rewound)
        for viewer in [only] if only else self.viewers:
            player, seat = viewer.player, table.seat_of(viewer.player)
            you = _you(replica, player, seat)
            shown = room.for_viewer(viewer.language, inside=you.access in INSIDE)
            retell = retold and viewer.may_watch
            is_news = retell or (moved and viewer.may_watch)
            if viewer.room is shown and viewer.you == you and not is_news:
                continue
            state = State(seq=game.seq if game else 0, seat=seat, now=now, you=you)
            if viewer.room is not shown:
                state.room = viewer.room = shown
            saw = None if viewer.you is None else viewer.may_watch
            viewer.you, viewer.seat = you, seat
            if game and viewer.may_watch:
                state.view, state.result = view, result
                _add_game(state, viewer, replica, moved=moved)
            else:
                state.board = viewer.board_of = None
            history = self._history(viewer, told) if retell or saw != viewer.may_watch else None
            outgoing.append((viewer.socket, _encoded(state)))
            if history:
                outgoing.append((viewer.socket, history))
        for socket, message in outgoing:
            if isinstance(message, str):
                await socket.deliver(message)
            else:
                await socket.deliver_pieces(message)
        return retold

    def _described(self) -> Description:
        self._description = self._description or self.describe()
        return self._description

    def _room_part(self, *, timed: bool) -> RoomPart:
        """The same object for as long as its content is the same."""
        if self._room is None or timed or self._room_from is not self._described():
            self._room_from = self._described()
            room = RoomPart(self._room_from.room())
            if self._room is None or room.english != self._room.english:
                self._room = room
        return self._room

    def _history(self, viewer: Viewer, told: dict[int | None, Sequence[bytes]]) -> Sequence[bytes]:
        if not viewer.may_watch:
            return histories.NOTHING
        if viewer.seat not in told:
            told[viewer.seat] = self._histories.pieces(viewer.seat, self._described())
        return told[viewer.seat]

    def _watching(self) -> set[Viewer]:
        return {viewer for viewer in self.viewers if viewer.may_watch}

    async def _broadcast(self, message: object, among: set[Viewer] | None = None) -> None:
        text, watching = encode(message), self._watching()
        for viewer in watching if among is None else watching & among:
            await viewer.socket.deliver(text)


def _encoded(state: State) -> str | Sequence[bytes]:
    """A board is long, and the same for everyone. It also parts people's names from secrets."""
    text = encode(state)
    return text.encode().partition(bytes(state.board)) if isinstance(state.board, Raw) else text


def _you(replica: Replica, player: int, seat: int | None) -> You:
    table, conduct = replica.table, replica.conduct
    you = You(player if player > 0 else None, player == table.host, table.access(player))
    if you.access == "refused":
        you.may_ask_at = table.may_ask_at(player)
    elif seat is not None and conduct and table.is_slow:
        you.orders = replica.orders.get(player, UNSET)
        you.last_chance = bool(conduct.parts[seat].missed)
    return you


def _add_game(state: State, viewer: Viewer, replica: Replica, *, moved: bool) -> None:
    game = replica.game
    assert game is not None
    state.awaited = game.awaited
    if viewer.board_of != game.id:
        state.board, viewer.board_of = raw(game.board()), game.id
    if viewer.seat is not None:
        state.me = game.private_view(viewer.seat)
        state.legal = () if replica.table.paused else game.legal(viewer.seat)
    if moved:
        state.move, state.events = game.move(game.seq, viewer.seat)
