"""Scores during play. The final reckoning is in `standings.py`."""

from collections.abc import Iterable

from games.engines.railway.state import Player, State


def ticket_points(state: State, tickets: Iterable[int]) -> int:
    printed = state.track.board.tickets
    return sum([printed[ticket].points for ticket in tickets])


def raw_score(state: State, player: Player) -> int:
    return player.route_points + ticket_points(state, player.complete)


def penalty(state: State, player: Player) -> int:
    """The points of the tickets that are not complete."""
    return ticket_points(state, player.tickets) - ticket_points(state, player.complete)


def net_score(state: State, player: Player) -> int:
    return raw_score(state, player) - penalty(state, player)
