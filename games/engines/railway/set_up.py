"""Dealing a new game."""

from games.engines.chance import Chance
from games.engines.railway import supply, tickets
from games.engines.railway.cards import FULL_DECK, empty_pile
from games.engines.railway.map import Board
from games.engines.railway.options import Mode
from games.engines.railway.state import Player, State
from games.engines.railway.track import track_of

STARTING_HAND = 4


def new_game(board: Board, mode: Mode, seats: int, chance: Chance) -> State:
    track, cities = track_of(board), len(board.cities)
    state = State(
        track=track,
        mode=mode,
        players=[
            Player(hand=empty_pile(), open_routes=track.every_route, network=tuple(range(cities)))
            for _ in range(seats)
        ],
        deck=list(FULL_DECK),
        discards=empty_pile(),
        row=[None] * supply.ROW_SIZE,
        ticket_bag=list(range(len(board.tickets))),
        ticket_queue=[],
        route_owners=[None] * len(board.routes),
        station_owners=[None] * cities,
    )
    for player in state.players:
        for _ in range(STARTING_HAND):
            player.hand[supply.deal(state, chance, [])] += 1
    supply.refill_row(state, chance, [])
    for player in state.players:
        tickets.offer(state, player, chance)
    return state
