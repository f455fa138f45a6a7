"""The coach: win chances, luck and costly decisions. See docs/developers/bots/coach.md."""

from collections.abc import Callable, Sequence

from bots.coach.subject import has_subject
from games.reviews.coach import PlayedGame
from games.reviews.findings import Graph, SeatReview

VERSION = 1
"""Raise it with any change to what the coach says, a new fit of its weights included."""


class SiteCoach:
    """The server asks only for its version, so numpy is not imported until it thinks."""

    def version(self, game: str) -> int | None:
        return VERSION if has_subject(game) else None

    def graph(self, played: PlayedGame) -> Graph:
        from bots.coach.graph import graph_of

        return graph_of(played)

    def judge(
        self, played: PlayedGame, graph: Graph, progress: Callable[[float], None]
    ) -> Sequence[SeatReview]:
        from bots.coach.review import review_seats

        return review_seats(played, graph, progress)
