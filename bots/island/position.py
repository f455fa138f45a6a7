"""What a seat has been shown, put back into the form that the rules work on."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import TypeVar

from msgspec.structs import replace

from bots.island.land import land_of
from games.engines.contract import Event
from games.engines.island.actions import IslandAction
from games.engines.island.components.board import Board
from games.engines.island.components.dev_cards import DEV_CARDS, DevCards
from games.engines.island.components.resources import Counts, Hand
from games.engines.island.events import CardPlayed
from games.engines.island.options import IslandOptions
from games.engines.island.rules.awards import road_length
from games.engines.island.rules.building import put_city, put_road, put_settlement
from games.engines.island.rules.turns import set_out
from games.engines.island.state import NONE_OF_EACH, Phase, Player, State
from games.engines.island.views import Building, PrivateView, View
from games.engines.sight import Sight

ActionT = TypeVar("ActionT")

HIDDEN_POINTS_PER_CARD = 0.5


class Position:
    def __init__(self, sight: Sight) -> None:
        self.seat, self.for_hint = sight.seat, sight.for_hint
        self.people, self.away = sight.people, sight.away
        self.board: Board = sight.board
        self.view: View = sight.view
        self.me: PrivateView = sight.me
        self.legal: Sequence[IslandAction] = sight.legal
        self.events: Sequence[Event] = sight.events
        self.geometry = self.board.geometry
        self.land = land_of(self.board)
        self.hand = self.me.hand.counts
        self.bank = self.view.bank.counts
        self.rivals = [seat for seat in range(len(self.view.players)) if seat != self.seat]

    def imagined_for(self, rival: int, hand: Counts) -> "Position":
        """As a rival with this hand would see it, but for their development cards."""
        rates, points = self.state.players[rival].rates, self.view.players[rival].points
        none = DevCards(*NONE_OF_EACH)
        me = PrivateView(Hand(*hand), none, none, (), points, 0, Hand(*rates), can_offer=False)
        return Position(Sight("island", None, rival, self.board, self.view, me, (), ()))

    @cached_property
    def state(self) -> State:
        """The pieces on the board, with no cards in any hand. It is shared: copy to change it."""
        view = self.view
        pieces = _put_pieces(self.board, len(view.players), view.roads, view.buildings)
        return replace(pieces, longest_road=view.longest_road)

    def seen_state(self) -> State:
        """A new state with the turn and this seat's own cards, ready for a guess at the rest."""
        view = self.view
        state = replace(
            self.state.copy(),
            turn=view.turn,
            round=view.round,
            phase=view.phase,
            robber=view.robber,
            bank=list(self.bank),
            largest_army=view.largest_army,
            short_turn=view.short_turn,
            rolled=view.rolled,
            card_played=view.card_played,
            new_dev_cards=self.me.new_dev_cards.counts,
            free_roads=view.free_roads,
        )
        for player, shown in zip(state.players, view.players, strict=True):
            player.knights, player.discard = shown.knights, shown.discard
        state.players[self.seat].hand = list(self.hand)
        state.players[self.seat].dev_cards = list(self.me.dev_cards.counts)
        return state

    @property
    def player(self) -> Player:
        return self.state.players[self.seat]

    @property
    def held_by_rivals(self) -> list[int]:
        """Whatever is in neither the bank nor this hand."""
        return [self.board.bank - a - b for a, b in zip(self.bank, self.hand, strict=True)]

    def unseen_dev_cards(self) -> list[int]:
        """How many of each kind are in the deck or in rivals' hands."""
        held = self.me.dev_cards.counts
        unseen = [a - b for a, b in zip(self.board.deck.counts, held, strict=True)]
        for event in self.events:
            if type(event) is CardPlayed:
                unseen[DEV_CARDS.index(event.card)] -= 1
        return unseen

    def likely_points(self, seat: int) -> float:
        """A rival's points, guessing that a card which stays unplayed may well be a point."""
        rival = self.view.players[seat]
        return rival.points + HIDDEN_POINTS_PER_CARD * rival.dev_cards

    def about_to_win(self, seat: int) -> bool:
        return self.likely_points(seat) >= self.board.target - 2

    def choices(self, kind: type[ActionT]) -> list[ActionT]:
        return [action for action in self.legal if isinstance(action, kind)]


@lru_cache(maxsize=64)
def _put_pieces(
    board: Board, seats: int, roads: tuple[int | None, ...], buildings: tuple[Building | None, ...]
) -> State:
    state = _put_buildings(board, seats, buildings).copy()
    for edge, seat in enumerate(roads):
        if seat is not None:
            put_road(state, seat, edge)
    for player in state.players:
        player.road_length = road_length(state, player)
    return state


@lru_cache(maxsize=32)
def _bare(board: Board, seats: int) -> State:
    return replace(set_out(IslandOptions(), board, seats), phase=Phase.MAIN)


@lru_cache(maxsize=64)
def _put_buildings(board: Board, seats: int, buildings: tuple[Building | None, ...]) -> State:
    state = _bare(board, seats).copy()
    for vertex, building in enumerate(buildings):
        if building:
            put_settlement(state, building.seat, vertex)
            if building.city:
                put_city(state, building.seat, vertex)
    return state
