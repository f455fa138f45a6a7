"""What things are worth to one seat at this stage of the game, whatever it builds this turn."""

import math
from functools import cached_property, lru_cache

from bots.island.master.weights import Weights
from bots.island.position import Position
from bots.island.roads import Path, extensions, rival_distances, sites
from games.engines.island.components.dev_cards import KNIGHT, VICTORY_POINT
from games.engines.island.rules.awards import SHORTEST_LONGEST_ROAD, SMALLEST_LARGEST_ARMY
from games.engines.island.state import AWARD_POINTS
from games.engines.masks import Mask, mask_of

ORDINARY_GAME = 8
"""The points that a winner adds to their first two."""
KNIGHTS_PER_UNPLAYED_CARD = 0.4
LONGEST_RUN = 4
LEAST_CARD = 0.1
"""The share of its worth that a card keeps, however much risk from a seven it brings."""


def _chance(edge: float) -> float:
    return 1 / (1 + math.exp(-edge))


def at_risk(held: int, card: float, seven: float, near_seven: float, hand_limit: int) -> float:
    """So many cards, less what a seven may take. This falls steeply just past the hand limit."""
    return card * held * (1 - seven * near_seven ** max(0, hand_limit + 1 - held))


@lru_cache(maxsize=4096)
def _rising(held: int, card: float, seven: float, near_seven: float, hand_limit: int) -> float:
    """Each card adds something, or the master would pay a rival to take cards off its hands."""
    if not held:
        return 0.0
    risk = (card, seven, near_seven, hand_limit)
    added = at_risk(held, *risk) - at_risk(held - 1, *risk)
    return _rising(held - 1, *risk) + max(added, LEAST_CARD * card)


class Stakes:
    """For a rival's seat it goes by what is public, as a guess at how they see things, and
    credits them with `hidden` points besides."""

    def __init__(self, position: Position, weights: Weights, seat: int, hidden: int = 0) -> None:
        self.position, self.weights, self.seat = position, weights, seat
        view, own = position.view, seat == position.seat
        self.others = [other for other in range(len(view.players)) if other != seat]
        self.rivalry = 1 / len(self.others)
        """What a point of one rival's is worth to take away."""

        lead = max(position.me.points, *(int(position.likely_points(s)) for s in position.rivals))
        self.to_go = max(1, position.board.target - max(2, lead)) / ORDINARY_GAME
        self.card = weights.card * min(self.to_go, 1) + weights.card_late
        # The weights are for four seats. With fewer, a round has fewer rolls, and fewer sevens.
        pace = len(view.players) / 4
        self.impatience = pace * (
            weights.impatience + weights.impatience_late / (self.to_go + 0.25)
        )
        # Short turns halve the rolls that a hand must last through before it can be spent.
        self.seven = pace * weights.seven / (2 if position.board.short_turn else 1)
        self.hand_limit = position.board.hand_limit

        hidden = position.me.hidden_points if own else hidden
        self.points_off_board = hidden + AWARD_POINTS * (view.largest_army == seat)
        self.knights = view.players[seat].knights
        self.knights_held = position.me.dev_cards.knight if own else 0
        self.rival_distances = rival_distances(position.state, seat)

    def cards(self, held: int) -> float:
        """The worth of keeping so many until the next turn, whatever they are."""
        return _rising(held, self.card, self.seven, self.weights.near_seven, self.hand_limit)

    def overflow(self, held: int) -> float:
        """The risk from a seven that `cards` leaves out, which spending can avoid."""
        risk = (self.card, self.seven, self.weights.near_seven, self.hand_limit)
        return self.cards(held) - at_risk(held, *risk)

    @property
    def key(self) -> tuple[object, ...]:
        """All that an appraisal depends on, so that stakes with one key can share theirs."""
        position, state = self.position, self.position.state
        pieces = tuple((each.roads, each.settlements, each.cities) for each in state.players)
        stage = (self.to_go, self.points_off_board, position.view.deck and self._draw)
        board = (position.board, pieces, state.longest_road)
        return type(self), self.weights, self.seat, board, stage

    def winning(self, points: int) -> float:
        """The extra worth of a total that ends the game."""
        return self.weights.win if points >= self.position.board.target else 0.0

    @cached_property
    def runs(self) -> tuple[tuple[Path, int], ...]:
        state = self.position.state
        return extensions(state, state.players[self.seat], LONGEST_RUN)

    @cached_property
    def rival_hopes(self) -> list[tuple[int, Mask, float]]:
        """The best corner within each rival's reach: where, by which road, and its worth."""
        state, corners = self.position.state, self.position.board.vertices
        pip = self.weights.pip * self.to_go
        hopes = []
        for other in self.others:
            near = [
                (vertex, mask_of(path), (1 + pip * corners[vertex].pips) / (1 + len(path)))
                for vertex, path in sites(state, state.players[other], 1).items()
            ]
            hopes += sorted(near, key=lambda hope: hope[2])[-1:]
        return hopes

    def road_award(self, length: int, rival: int, holder: int | None) -> float:
        """Holding it counts for more as the game nears its end, and a lead for less."""
        w = self.weights
        doubt = min(0.9, w.road_doubt * (self.to_go + 0.1))
        lead = length - max(rival, SHORTEST_LONGEST_ROAD - 1) - w.road_margin
        share = (1 - doubt) * (holder == self.seat) + doubt * _chance(w.road_slope * lead)
        if holder not in (None, self.seat):
            share -= (1 - doubt) * self.rivalry
        return AWARD_POINTS * w.road_award * share

    def army_award(self, knights: float) -> float:
        w, players = self.weights, self.position.view.players
        rival = max(
            players[other].knights + KNIGHTS_PER_UNPLAYED_CARD * players[other].dev_cards
            for other in self.others
        )
        lead = knights - max(rival, SMALLEST_LARGEST_ARMY - 1) - w.army_margin
        return AWARD_POINTS * w.army_award * _chance(w.army_slope * lead / (0.5 + self.to_go))

    @cached_property
    def _draw(self) -> tuple[float, float]:
        """A new development card's worth, and the chance that it is a point."""
        w, unseen = self.weights, self.position.unseen_dev_cards()
        knight, point = (unseen[kind] / max(1, sum(unseen)) for kind in (KNIGHT, VICTORY_POINT))
        army = self.knights + self.knights_held
        stage = 0.5 + min(self.to_go, 1) / 2
        knight_worth = w.knight * stage + self.army_award(army + 1) - self.army_award(army)
        rest = (1 - knight - point) * w.progress_card * stage
        worth = point * w.point_card + knight * knight_worth + rest
        return worth + w.card_early * min(self.to_go, 1), point

    def dev_card(self, points: int) -> float:
        worth, point = self._draw
        return worth + point * self.winning(points + 1)

    @cached_property
    def threats(self) -> dict[int, float]:
        """How likely each other seat is to win, beside the likeliest of them at 1."""
        position, w = self.position, self.weights
        strengths = {}
        for other in self.others:
            player = position.state.players[other]
            pips = sum(position.land.production(player.settlements, player.cities))
            strengths[other] = position.likely_points(other) + w.pip * self.to_go * pips
        top = max(strengths.values())
        return {other: math.exp(w.threat * (s - top)) for other, s in strengths.items()}
