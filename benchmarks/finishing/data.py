"""One game for the finishing benchmark, written into a room's log as often as is asked."""

import random
import secrets
import time
from collections.abc import Sequence

from msgspec.structs import replace

from bots.catalog import decide
from games.engines.chance import RandomChance
from games.models import Room
from games.rooms.rules import controls, moves
from games.rooms.state import entries
from games.rooms.state.entries import Entry, Logged, Moved, Receipt, Started
from games.rooms.state.replica import Replica
from games.rooms.state.setup.options import new_setup
from games.rooms.store import log


class Script:
    """Experts play Island Rivals until a game ends on a move that leaves nothing to chance."""

    def __init__(self, players: Sequence[int], rng: random.Random) -> None:
        self._players = players
        while True:
            self._started, *played, self._finished = self._play(rng)
            self.moves = [each for each in played if isinstance(each, Moved)]
            if not self.moves[-1].chance:
                break
        assert isinstance(self._started, Started)
        self.last_mover = self._started.seats[self.moves[-1].seat].player

    def write(self, code: str, games: int) -> None:
        """Into a lobby with only its host. The last game lacks its last move."""
        assert isinstance(self._started, Started)
        made: list[Entry] = [entries.Joined(player) for player in self._players[1:]]
        for _ in range(games):
            made.append(replace(self._started, game_id=secrets.token_hex(12)))
            made += [replace(move, receipt=self._receipt()) for move in self.moves]
            made.append(self._finished)
        room = Room.objects.get(code=code).pk
        lobby = log.read(room)
        table = log.table_of(lobby)
        append = log.Append.following(room, len(lobby), table, made[:-2], time.time())
        assert log.commit([append]) == [True]

    def _receipt(self) -> Receipt:
        return Receipt(self._players[0], secrets.token_hex(8), secrets.token_hex(6))

    def _play(self, rng: random.Random) -> list[Entry]:
        opened = entries.Opened(self._players[0], new_setup("island", "private", {}))
        lobby: list[Entry] = [opened, *map(entries.Joined, self._players)]
        replica = Replica([Logged(n, 0, entry) for n, entry in enumerate(lobby, 1)])
        chance, played = RandomChance(rng), []
        made = controls.start(replica.table, chance)
        while True:
            for entry in made:
                replica.apply(Logged(replica.n + 1, 0, entry))
                played.append(entry)
            if (game := replica.running) is None:
                return played
            action = decide("expert", game.sight(game.awaited[0]), rng).action
            made = moves.move(replica, game.awaited[0], action, "player", chance)
