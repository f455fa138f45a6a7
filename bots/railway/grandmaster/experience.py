"""Which boards the networks were trained for."""

from functools import cache, lru_cache
from statistics import median

from bots.railway.paths import trains_between
from bots.railway.position import typical_ticket
from games.engines.railway.components.track import Track
from games.engines.railway.map import DEFAULT_MAP, Ticket, load_map

MAPS = {DEFAULT_MAP: 0.76, "europe-1": 0.11, "britain-1": 0.13}
"""Those that the first network was trained on, each with its share of the games."""
MOST_POINTS_PER_TRAIN = 2.0
LARGEST_TYPICAL_TICKET = 40


def is_familiar(track: Track) -> bool:
    return track.board.tickets in _familiar_tickets()


@lru_cache(maxsize=32)
def is_outlandish(track: Track) -> bool:
    """Its tickets are worth more than any that a network has met, and would mislead it."""
    far = trains_between(track)
    rates = [ticket.points / far[ticket.a][ticket.b] for ticket in track.board.tickets]
    too_large = typical_ticket(track.board) > LARGEST_TYPICAL_TICKET
    return too_large or median(rates or [0]) > MOST_POINTS_PER_TRAIN


@cache
def _familiar_tickets() -> list[tuple[Ticket, ...]]:
    return [load_map(name).tickets for name in MAPS]
