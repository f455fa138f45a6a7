"""The `history` message, in pieces that are encoded once and shared between sockets."""

from cachetools import LRUCache
from msgspec import to_builtins
from msgspec.json import encode

from games.rooms.live.description import Description
from games.rooms.protocol import messages
from games.rooms.state.replica import Replica

MOVES_IN_A_PIECE = 128
# The longest game's history is about 2 MB for each seat, and as much for its spectators.
KEPT_BYTES = 12_000_000
HOLDING_BYTES = 400

NOTHING = (encode(messages.History(None, [], [])),)

# For the whole process, since most rooms' are wanted once and would otherwise be kept for hours.
_kept: LRUCache[object, bytes] = LRUCache(KEPT_BYTES, lambda piece: len(piece) + HOLDING_BYTES)


class Histories:
    def __init__(self, replica: Replica) -> None:
        self._replica = replica
        self._room = object()

    def pieces(self, seat: int | None, description: Description) -> list[bytes]:
        """As a seat or a spectator may see it. Joined, they are the message's JSON."""
        replica = self._replica
        chat = [description.chat(n) for n in replica.chat]
        notices = [description.notice(n) for n in replica.notices]
        without_moves = encode(messages.History(replica.table.game_id, [], chat, notices))
        head, opening, talk = without_moves.partition(b'"moves":[')
        # Names can change, so this part is known by its content.
        talk = _kept.setdefault(talk, talk)
        made = replica.game.seq if replica.game else 0
        moves = (
            self._moves(seat, range(before + 1, min(before + MOVES_IN_A_PIECE, made) + 1))
            for before in range(0, made, MOVES_IN_A_PIECE)
        )
        return [head + opening, *moves, talk]

    def _moves(self, seat: int | None, seqs: range) -> bytes:
        game = self._replica.game
        assert game is not None
        key = self._room, game.id, self._replica.table.take_backs, seat, seqs
        if (piece := _kept.get(key)) is None:
            seen = (game.move(seq, seat) for seq in seqs)
            listed = encode([{**to_builtins(move), "events": events} for move, events in seen])
            piece = _kept[key] = (b"," if seqs.start > 1 else b"") + listed[1:-1]
        return piece
