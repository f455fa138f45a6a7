"""Coaches whose findings a test can foretell, and some that go wrong."""

import os
import signal
import time
from pathlib import Path

from accounts.words import all_of, say
from games.reviews.findings import (
    BestMoment,
    Fortune,
    Graph,
    Mistake,
    SeatReview,
    TurningPoint,
    player,
)

# Any of the site's own sentences will do, since the pseudo-language has those.
WHY = say("review.no_coach", "The coach doesn't know this game.")


class Contrary:
    """Goes by the scores. It faults seat 0's first move of each kind that had an alternative."""

    def version(self, game):
        return 1

    def graph(self, played):
        scores = [played.engine.scores(state) for state, _ in played.positions()]
        weights = [[max(score, 0) ** 2 + 1 for score in row] for row in scores]
        chances = [[weight / sum(row) for weight in row] for row in weights]
        why = all_of([WHY, player(1)])
        thirds = [len(played.moves) * part // 3 for part in (1, 2)]
        return Graph(chances, [TurningPoint(seq, 1, 0.2, "luck", why) for seq in thirds])

    def judge(self, played, graph, progress):
        mistakes = {}
        for seq, (move, (state, _)) in enumerate(zip(played.moves, played.positions()), 1):  # noqa: B905
            if move.seat == 0 and move.chosen and type(move.action) not in mistakes:
                others = [each for each in played.engine.legal(state, 0) if each != move.action]
                alike = [each for each in others if type(each) is type(move.action)] or others
                if alike:
                    lost = 0.2 / (len(mistakes) + 1)
                    mistakes[type(move.action)] = Mistake(seq, lost, alike[-1], WHY)
        found = list(mistakes.values())[:5]
        best = BestMoment(found[-1].seq, 0.1, WHY) if found else None
        first = SeatReview(0, -0.12, found, [Fortune(WHY, -0.12, WHY)], best, len(played.moves))
        rest = range(1, len(played.places))
        return [first, *(SeatReview(seat, 0.12 / len(rest), judged=3) for seat in rest)]


class Gated(Contrary):
    """Each time that it begins to judge, it adds its process's id to the file `began` in
    `DATA_DIR`. Then it waits for the file `go`."""

    def judge(self, played, graph, progress):
        folder = Path(os.environ["DATA_DIR"])
        progress(0.5)
        with (folder / "began").open("a") as began:
            print(os.getpid(), file=began)
        while not (folder / "go").exists():
            time.sleep(0.02)
        return super().judge(played, graph, progress)


class Mistaken(Contrary):
    def graph(self, played):
        raise ZeroDivisionError


class Doomed(Contrary):
    def graph(self, played):
        os.kill(os.getpid(), signal.SIGKILL)
