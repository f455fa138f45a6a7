"""The kernels' moves as the engine's actions, and the other way round."""

import numpy as np

from bots.railway.grandmaster.kernels import records
from bots.railway.grandmaster.kernels.compiling import Ints
from bots.railway.position import Position
from games.engines.masks import members
from games.engines.railway import actions
from games.engines.railway.components.cards import COLORS, KIND


def action_of(position: Position, move: Ints) -> actions.RailwayAction:
    kind, what, color, wilds = move.tolist()
    match kind:
        case records.FACE_UP:
            return actions.DrawFaceUp(what)
        case records.BLIND:
            return actions.DrawDeck()
        case records.CLAIM:
            colored = position.track.routes[what].length > wilds
            return actions.ClaimRoute(what, COLORS[color] if colored else None, wilds)
        case records.STATION:
            colored = position.me.station_cost != wilds
            return actions.PlaceStation(what, COLORS[color] if colored else None, wilds)
        case records.DRAW_TICKETS:
            return actions.DrawTickets()
        case records.KEEP:
            return actions.KeepTickets(tuple(position.me.offered[n] for n in members(what)))
    return actions.Pass()


def move_of(action: object, offered: tuple[int, ...]) -> Ints:
    """`offered` is the tickets that the mover is choosing from."""
    match action:
        case actions.DrawFaceUp(slot):
            move = records.FACE_UP, slot, 0, 0
        case actions.DrawDeck():
            move = records.BLIND, 0, 0, 0
        case actions.ClaimRoute(route, color, wilds):
            move = records.CLAIM, route, KIND[color or COLORS[0]], wilds
        case actions.PlaceStation(city, color, wilds):
            move = records.STATION, city, KIND[color or COLORS[0]], wilds
        case actions.DrawTickets():
            move = records.DRAW_TICKETS, 0, 0, 0
        case actions.KeepTickets(tickets):
            move = records.KEEP, sum(1 << offered.index(ticket) for ticket in tickets), 0, 0
        case actions.Pass():
            move = records.PASS, 0, 0, 0
        case _:
            raise ValueError(f"The kernels have no move for {action!r}.")
    return np.array(move, np.int64)
