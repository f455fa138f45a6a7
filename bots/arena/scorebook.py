"""A match's results, written down as they come, so that it can be resumed or extended."""

from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace

from bots.arena.match import Match, Outcome


class WrongScorebook(ValueError):
    """The file can't hold this match's results. It has been left as it was."""


class Scorebook:
    """One line of JSON that says which match it is, and then one for each game."""

    def __init__(self, path: Path, match: Match) -> None:
        self._path, self._match = path, match
        heading = msgspec.json.encode(replace(match, games=0)) + b"\n"
        try:
            with path.open("a+b") as book:
                book.seek(0)
                written = book.read()
                if not written:
                    book.write(written := heading)
                if not written.startswith(heading):
                    raise WrongScorebook(f"{path} is not a record of these bots, options and seed.")
                *lines, cut_short = written.removeprefix(heading).split(b"\n")
                self._played = [msgspec.json.decode(line, type=Outcome) for line in lines]
                book.truncate(len(written) - len(cut_short))
        except (OSError, msgspec.DecodeError) as error:
            raise WrongScorebook(f"Can't keep results in {path}: {error}") from error

    def outcomes(self, jobs: int) -> Iterator[Outcome]:
        """Of the whole match. Only the games that the file lacks are played."""
        yield from self._played[: self._match.games]
        for outcome in self._match.outcomes(jobs, first=len(self._played)):
            with self._path.open("ab") as book:
                book.write(msgspec.json.encode(outcome) + b"\n")
            yield outcome
