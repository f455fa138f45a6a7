"""What may be seen, and by whom. Each view is built from a list of what it may hold."""

from functools import lru_cache

import msgspec

from games.engines.contract import Event
from games.engines.island.components.dev_cards import DEV_CARDS, VICTORY_POINT, DevCard, DevCards
from games.engines.island.components.resources import Hand
from games.engines.island.events import CardBought, CardStolen
from games.engines.island.rules import development
from games.engines.island.rules.player_trade import offers_left
from games.engines.island.state import NONE_OF_EACH, Offer, Phase, Placed, State
from games.engines.masks import Mask, members


class Building(msgspec.Struct, frozen=True):
    seat: int
    city: bool


class PlayerView(msgspec.Struct, frozen=True):
    points: int
    cards: int
    dev_cards: int
    knights: int
    road_length: int
    discard: int
    roads: int
    settlements: int
    cities: int


class View(msgspec.Struct, frozen=True):
    turn: int
    round: int
    phase: Phase
    roads: tuple[int | None, ...]
    buildings: tuple[Building | None, ...]
    latest: Placed | None
    robber: int
    dice: tuple[int, int] | None
    rolled: bool
    card_played: bool
    rolls: tuple[int, ...]
    free_roads: int
    bank: Hand
    deck: int
    offers: tuple[Offer, ...]
    offers_left: int
    longest_road: int | None
    largest_army: int | None
    players: tuple[PlayerView, ...]
    short_turn: bool = False


class PrivateView(msgspec.Struct, frozen=True):
    hand: Hand
    dev_cards: DevCards
    new_dev_cards: DevCards
    playable: tuple[DevCard, ...]
    points: int
    hidden_points: int
    rates: Hand
    can_offer: bool


def public_view(state: State) -> View:
    players, board = state.players, state.board
    return View(
        turn=state.turn,
        round=state.round,
        phase=state.phase,
        roads=_road_owners(len(board.edges), *[player.roads for player in players]),
        buildings=_buildings(len(board.vertices), *[(p.settlements, p.cities) for p in players]),
        latest=state.latest,
        robber=state.robber,
        dice=state.dice,
        rolled=state.rolled,
        card_played=state.card_played,
        rolls=tuple(state.rolls),
        free_roads=state.free_roads,
        bank=Hand(*state.bank),
        deck=sum(state.deck),
        offers=state.offers,
        offers_left=offers_left(state),
        longest_road=state.longest_road,
        largest_army=state.largest_army,
        players=tuple(
            PlayerView(
                points=state.public_points(seat),
                cards=sum(player.hand),
                dev_cards=sum(player.dev_cards),
                knights=player.knights,
                road_length=player.road_length,
                discard=player.discard,
                roads=player.roads_left,
                settlements=player.settlements_left,
                cities=player.cities_left,
            )
            for seat, player in enumerate(players)
        ),
        short_turn=state.short_turn,
    )


@lru_cache(maxsize=1024)
def _road_owners(edges: int, *roads: Mask) -> tuple[int | None, ...]:
    owners = {edge: seat for seat, built in enumerate(roads) for edge in members(built)}
    return tuple(map(owners.get, range(edges)))


@lru_cache(maxsize=1024)
def _buildings(vertices: int, *pieces: tuple[Mask, Mask]) -> tuple[Building | None, ...]:
    standing = {
        vertex: Building(seat, city=bool(cities >> vertex & 1))
        for seat, (settlements, cities) in enumerate(pieces)
        for vertex in members(settlements | cities)
    }
    return tuple(map(standing.get, range(vertices)))


def private_view(state: State, seat: int) -> PrivateView:
    player, active = state.players[seat], seat == state.turn
    may_play = active and state.phase in (Phase.ROLL, Phase.MAIN)
    may_trade = active and state.phase is Phase.MAIN
    playable = development.playable(state, player) if may_play else ()
    return PrivateView(
        hand=Hand(*player.hand),
        dev_cards=DevCards(*player.dev_cards),
        new_dev_cards=DevCards(*(state.new_dev_cards if active else NONE_OF_EACH)),
        playable=tuple(DEV_CARDS[kind] for kind in playable),
        points=state.points(seat),
        hidden_points=player.dev_cards[VICTORY_POINT],
        rates=Hand(*player.rates),
        can_offer=may_trade and any(player.hand) and offers_left(state) > 0,
    )


def event_for(event: Event, seat: int | None) -> Event:
    if isinstance(event, CardStolen) and seat not in (event.seat, event.victim):
        return CardStolen(event.seat, event.victim, resource=None)
    if isinstance(event, CardBought) and seat != event.seat:
        return CardBought(event.seat, event.paid, card=None)
    return event
