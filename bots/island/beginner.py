"""The beginner knows the rules and likes good numbers, and takes each move as it comes."""

import random
from collections.abc import Callable, Sequence
from typing import TypeVar

from bots.island.haggling import cards_to_name, offer_to_answer, swapped
from bots.island.position import Position
from bots.island.shopping import missing, pay
from games.engines.island.actions import (
    AnswerTrade,
    BuildCity,
    BuildRoad,
    BuildSettlement,
    BuyCard,
    CounterTrade,
    IslandAction,
    MoveRobber,
    PlayKnight,
    PlayMonopoly,
    PlayRoadBuilding,
    PlayYearOfPlenty,
)
from games.engines.island.components.resources import (
    CITY_COST,
    DEV_CARD_COST,
    KIND_OF,
    ROAD_COST,
    SETTLEMENT_COST,
    Cards,
    Counts,
)
from games.engines.island.rules import placement
from games.engines.island.state import Phase
from games.engines.masks import members
from games.engines.sight import Decision, Sight

ActionT = TypeVar("ActionT")


def decide(sight: Sight, rng: random.Random) -> Decision:
    position = Position(sight)
    if len(position.legal) == 1 and position.view.phase is not Phase.MAIN:
        return Decision(position.legal[0])
    if position.seat != position.view.turn:
        return Decision(_answer(position))
    return Decision(
        _rob(position, rng)
        or _play_card(position)
        or _build(position, rng)
        or _trade_with_bank(position)
        or position.legal[0]
    )


def _best(
    actions: Sequence[ActionT], score: Callable[[ActionT], float], rng: random.Random
) -> ActionT | None:
    return max(actions, key=lambda action: (score(action), rng.random()), default=None)


def _wishes(position: Position) -> list[Cards]:
    """The costs of what it has a use for, the most wanted first."""
    state, player = position.state, position.player
    can_settle = player.settlements_left and placement.settlement_places(state, player)
    useful = {
        CITY_COST: player.cities_left and player.settlements,
        SETTLEMENT_COST: can_settle,
        ROAD_COST: not can_settle and placement.has_room_for_a_road(state, player),
        DEV_CARD_COST: position.view.deck,
    }
    return [cost for cost, wanted in useful.items() if wanted]


def _build(position: Position, rng: random.Random) -> IslandAction | None:
    corners = position.board.vertices
    roads = position.choices(BuildRoad)
    if position.view.phase is Phase.MAIN and ROAD_COST not in _wishes(position):
        roads = []
    return (
        _best(position.choices(BuildCity), lambda city: corners[city.vertex].pips, rng)
        or _best(position.choices(BuildSettlement), lambda new: corners[new.vertex].pips, rng)
        or _best(roads, lambda road: _prospect(position, road.edge), rng)
        or next(iter(position.choices(BuyCard)), None)
    )


def _prospect(position: Position, edge: int) -> float:
    """The best free corner at the end of a road, or at half the worth, one step beyond it."""
    free, corners = position.state.uncrowded, position.board.vertices
    return max(
        (
            corners[vertex].pips / (1 if vertex == end else 2)
            for end in position.geometry.edge_ends[edge]
            for vertex in members(free & (1 << end | position.geometry.neighbours[end]))
        ),
        default=0,
    )


def _trade_with_bank(position: Position) -> IslandAction | None:
    if position.view.phase is not Phase.MAIN:
        return None
    rates = position.me.rates.counts
    for cost in _wishes(position):
        if payment := pay(position.hand, cost.counts, rates, position.bank):
            return payment[1]
    return None


def _play_card(position: Position) -> IslandAction | None:
    if position.view.phase is not Phase.MAIN:
        return None
    if monopolies := position.choices(PlayMonopoly):
        return min(monopolies, key=lambda play: position.bank[KIND_OF[play.resource]])
    cards = (PlayKnight, PlayRoadBuilding, PlayYearOfPlenty)
    return next((action for action in position.legal if isinstance(action, cards)), None)


def _rob(position: Position, rng: random.Random) -> IslandAction | None:
    def appeal(move: MoveRobber) -> float:
        if position.player.buildings & position.geometry.hex_masks[move.hex]:
            return -1
        return 0 if move.victim is None else position.board.hexes[move.hex].pips

    return _best(position.choices(MoveRobber), appeal, rng)


def shortfall(position: Position, hand: Counts) -> int:
    """The fewest cards that the hand lacks for something that the seat has a use for."""
    return min((sum(missing(hand, cost.counts)) for cost in _wishes(position)), default=0)


def suits(position: Position, give: Counts, get: Counts) -> bool:
    """It takes any trade that leaves it no fewer cards, and nearer to something that it wants."""
    after = swapped(position.hand, give, get)
    fair = min(after) >= 0 and sum(after) >= sum(position.hand)
    return fair and shortfall(position, after) < shortfall(position, position.hand)


def _answer(position: Position) -> IslandAction:
    offer = offer_to_answer(position)
    get = offer.give.counts
    if not offer.any_card:
        return AnswerTrade(offer.id, accept=suits(position, offer.get.counts, get))
    if spare := [card for card in cards_to_name(position, offer) if suits(position, card, get)]:
        commonest = max(spare, key=lambda card: position.hand[card.index(1)])
        return CounterTrade(offer.id, Cards(*commonest), offer.give)
    return AnswerTrade(offer.id, accept=False)
