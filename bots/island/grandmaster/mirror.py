"""From the engine's boards, states and actions to the kernels' records and moves, and back."""

from functools import lru_cache
from typing import Any

import numpy as np

from bots.island.grandmaster.kernels import moves, records
from bots.island.grandmaster.kernels.moves import CARD_BITS, PLAY, move_of
from bots.island.grandmaster.kernels.pieces import put_building, put_road
from bots.island.grandmaster.kernels.records import NOBODY, Game, Island, blank
from bots.island.land import land_of
from games.engines.island import actions
from games.engines.island.actions import IslandAction
from games.engines.island.components import dev_cards
from games.engines.island.components.board import BANK_RATE, Board
from games.engines.island.components.resources import (
    KIND_OF,
    KINDS,
    RESOURCES,
    Cards,
    Counts,
    cards_of,
)
from games.engines.island.state import State
from games.engines.masks import Mask, members

_PLAIN: dict[int, IslandAction] = {
    moves.BUY: actions.BuyCard(),
    moves.END: actions.EndTurn(),
    moves.ROLL: actions.Roll(),
    PLAY + dev_cards.KNIGHT: actions.PlayKnight(),
    PLAY + dev_cards.ROAD_BUILDING: actions.PlayRoadBuilding(),
}
_BUILDS = (actions.BuildRoad, actions.BuildSettlement, actions.BuildCity)


def _fill(record: Any, **fields: Any) -> None:
    """A list goes into the start of its field, which has room for the largest island."""
    for name, value in fields.items():
        if isinstance(value, int):
            record[name] = value
        else:
            record[name][: len(value)] = value


def _threes(lists: Any) -> list[list[int]]:
    return [[*each, NOBODY][:3] if len(each) > 1 else [*each, NOBODY, NOBODY] for each in lists]


def _seat(seat: int | None) -> int:
    return NOBODY if seat is None else seat


@lru_cache(maxsize=32)
def island_of(board: Board, seats: int, friendly_robber: bool) -> Island:
    """It is shared, and so are its rooms to work in: copy it to use it."""
    island, geometry, land = blank(records.ISLAND), board.geometry, land_of(board)
    supply = np.array([sum(h.pips for h in board.hexes if h.resource == r) for r in RESOURCES])
    _fill(
        island,
        seats=seats,
        hexes=len(board.hexes),
        corners=len(board.vertices),
        edges=len(board.edges),
        target=board.target,
        hand_limit=board.hand_limit,
        short_turn=board.short_turn,
        friendly_robber=friendly_robber,
        resource=[KIND_OF[h.resource] if h.resource else 0 for h in board.hexes],
        number=[h.number or 0 for h in board.hexes],
        pips=[h.pips for h in board.hexes],
        hexes_at=_threes(geometry.hexes_at),
        edges_at=_threes([edge for edge, _ in steps] for steps in geometry.steps),
        neighbours=_threes([far for _, far in steps] for steps in geometry.steps),
        yields=land.yields,
        rates=[land.rates_with((BANK_RATE,) * 5, corner) for corner in geometry.vertices],
        ends=geometry.edge_ends,
        rarity=np.sqrt(supply.mean() / supply),
    )
    return island


@lru_cache(maxsize=64)
def _with_pieces(board: Board, pieces: tuple[tuple[Mask, Mask, Mask], ...]) -> Game:
    island, game = island_of(board, len(pieces), False).copy(), blank(records.GAME)
    game["road"] = game["owner"] = game["longest_road"] = NOBODY
    game["reach"], game["rates"] = records.FAR, BANK_RATE
    for seat, (roads, settlements, cities) in enumerate(pieces):
        for corner in members(settlements) + members(cities) * 2:
            put_building(island, game, seat, corner)
        for edge in members(roads):
            put_road(island, game, seat, edge)
    return game


def game_of(state: State) -> Game:
    players = state.players
    game = _with_pieces(state.board, tuple((p.roads, p.settlements, p.cities) for p in players))
    game = game.copy()
    _fill(
        game,
        turn=state.turn,
        phase=records.PHASES.index(state.phase),
        winner=_seat(state.winner),
        placed=min(state.roads.bit_count(), 2 * len(players)),
        robber=state.robber,
        rolled=state.rolled,
        short_turn=state.short_turn,
        card_played=state.card_played,
        free_roads=state.free_roads,
        longest_road=_seat(state.longest_road),
        largest_army=_seat(state.largest_army),
        bank=state.bank,
        new_cards=state.new_dev_cards,
        owed=[player.discard for player in players],
        knights=[player.knights for player in players],
    )
    deal(game, state)
    return game


def deal(game: Game, state: State) -> None:
    """Gives a game the state's hidden cards."""
    hands, cards = zip(*((player.hand, player.dev_cards) for player in state.players), strict=True)
    _fill(game, deck=state.deck, hand=hands, cards=cards)


def _packed(cards: Cards) -> int:
    return sum(count << CARD_BITS * kind for kind, count in enumerate(cards.counts))


def move_for(action: IslandAction, seat: int) -> int:
    """Offers and their answers have none."""
    match action:
        case actions.BuildRoad(at) | actions.BuildSettlement(at) | actions.BuildCity(at):
            return move_of(_BUILDS.index(type(action)), at, 0)
        case actions.Discard(cards):
            return move_of(moves.DISCARD, seat, _packed(cards))
        case actions.MoveRobber(place, victim):
            return move_of(moves.ROB, place, _seat(victim))
        case actions.TradeBank(give, get):
            return move_of(moves.BANK, give.counts.index(max(give.counts)), get.counts.index(1))
        case actions.PlayYearOfPlenty(cards):
            return move_of(PLAY + dev_cards.YEAR_OF_PLENTY, 0, _packed(cards))
        case actions.PlayMonopoly(resource):
            return move_of(PLAY + dev_cards.MONOPOLY, 0, KIND_OF[resource])
    return next((move for move, plain in _PLAIN.items() if plain == action), moves.NO_MOVE)


def action_for(move: int, rates: Counts) -> IslandAction:
    """`rates` are the mover's with the bank."""
    kind, first, rest = move & 255, move >> 8 & 255, move >> 16
    if kind in _PLAIN:
        return _PLAIN[kind]
    if kind < len(_BUILDS):
        return _BUILDS[kind](first)
    if kind == moves.ROB:
        return actions.MoveRobber(first, None if rest == NOBODY else rest)
    if kind == moves.BANK:
        return actions.TradeBank(cards_of(first, rates[first]), cards_of(rest, 1))
    if kind == PLAY + dev_cards.MONOPOLY:
        return actions.PlayMonopoly(RESOURCES[rest])
    cards = Cards(*(rest >> CARD_BITS * resource & 31 for resource in KINDS))
    return actions.Discard(cards) if kind == moves.DISCARD else actions.PlayYearOfPlenty(cards)
