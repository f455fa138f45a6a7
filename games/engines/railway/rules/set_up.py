"""Dealing a new game."""

from games.engines.chance import Chance
from games.engines.railway.components.cards import empty_pile
from games.engines.railway.components.track import track_of
from games.engines.railway.map import Board
from games.engines.railway.options import Mode
from games.engines.railway.rules import supply, tickets
from games.engines.railway.state import Player, State

STARTING_HAND = 4


def new_game(board: Board, mode: Mode, seats: int, chance: Chance) -> State:
    track, cities = track_of(board), len(board.cities)
    state = State(
        track=track,
        mode=mode,
        players=[
            Player(empty_pile(), track.every_route, tuple(range(cities)), trains=board.rules.trains)
            for _ in range(seats)
        ],
        deck=list(track.full_deck),
        discards=empty_pile(),
        row=[None] * supply.ROW_SIZE,
        ticket_bag=[index for index, ticket in enumerate(board.tickets) if not ticket.long],
        ticket_queue=[],
        route_owners=[None] * len(board.routes),
        station_owners=[None] * cities,
    )
    for player in state.players:
        for _ in range(STARTING_HAND):
            player.hand[supply.deal(state, chance, [])] += 1
    supply.refill_row(state, chance, [])
    tickets.deal(state, chance)
    return state
