"""Games between bots, kept in a file, since playing them costs far more than studying them."""

from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import msgspec

from games.engines.catalog import engine_for
from games.reviews.coach import PlayedGame, PlayedMove


class Library:
    """One game to a line, in the order of their numbers."""

    def __init__(self, path: Path, game: str) -> None:
        self._path, self._engine = path, engine_for(game)

    def fill(self, count: int, play: Callable[[int], PlayedGame]) -> None:
        """Plays those of the first `count` that it doesn't hold yet."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._path.open("a+b") as file:
            file.seek(0)
            for number in range(sum(1 for _ in file), count):
                game = play(number)
                moves = [(move.seat, move.action, move.chance) for move in game.moves]
                line = (game.options, game.deal, moves, game.places, game.levels)
                file.write(msgspec.json.encode(line) + b"\n")
                file.flush()

    def games(self, count: int) -> Iterator[PlayedGame]:
        engine = self._engine
        with self._path.open("rb") as file:
            for line in islice(file, count):
                options, deal, moves, places, levels = msgspec.json.decode(line)
                played = [
                    PlayedMove(seat, engine.read_action(action), chance)
                    for seat, action, chance in moves
                ]
                yield PlayedGame(engine, engine.read_options(options), deal, played, places, levels)
