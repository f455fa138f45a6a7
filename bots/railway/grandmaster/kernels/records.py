"""A board and a game as the kernels see them. A link is one route, or both halves of a double."""

from typing import Annotated as Sized

from bots.railway.grandmaster.kernels.compiling import Floats, Ints
from games.engines.railway.components.cards import CARDS, WILD
from games.engines.railway.map import limits
from games.engines.railway.rules.supply import ROW_SIZE
from games.engines.railway.rules.tickets import OFFERED

CITIES, ROUTES, TICKETS = (limits.MOST_ENTRIES[key] for key in ("cities", "routes", "tickets"))
SEATS, STATIONS = limits.RANGES["seats"][1], limits.RANGES["stations"][1]
KINDS = len(CARDS)
GREY = WILD
NONE = -1

SET_UP, TURN, SECOND_DRAW, KEEPING, OVER = range(5)
"""The phases. A tunnel's extra cards are paid at once if the hand has them, so it has none."""

FACE_UP, BLIND, CLAIM, STATION, DRAW_TICKETS, KEEP, PASS = range(7)
"""A move is one of these, its slot, route, city or mask of tickets, its colour and its wilds."""


class Chart:
    """A board."""

    cities: int
    routes: int
    links: int
    tickets: int
    target: int
    stations: int
    typical_ticket: int
    recycles_first_tickets: int

    link: Sized[Ints, ROUTES]
    color: Sized[Ints, ROUTES]
    twin: Sized[Ints, ROUTES]

    # By link.
    a: Sized[Ints, ROUTES]
    b: Sized[Ints, ROUTES]
    length: Sized[Ints, ROUTES]
    points: Sized[Ints, ROUTES]
    tunnel: Sized[Ints, ROUTES]
    ferry: Sized[Ints, ROUTES]

    # By city.
    exits: Sized[Ints, CITIES]
    exit_link: Sized[Ints, CITIES, limits.MOST_NEIGHBOURS]
    exit_city: Sized[Ints, CITIES, limits.MOST_NEIGHBOURS]

    # By ticket. Its corridor is the links on or near its shortest way.
    start: Sized[Ints, TICKETS]
    end: Sized[Ints, TICKETS]
    value: Sized[Ints, TICKETS]
    long: Sized[Ints, TICKETS]
    corridor_links: Sized[Ints, TICKETS]
    corridor: Sized[Ints, TICKETS, ROUTES]


class Game:
    seats: int
    race: int
    phase: int
    turn: int
    idle_turns: int
    last_seat: int
    """Whoever set off the final round."""
    dice: int
    """The state of its random generator."""

    deck: Sized[Ints, KINDS]
    discards: Sized[Ints, KINDS]
    row: Sized[Ints, ROW_SIZE]
    reshuffled: int
    in_bag: int
    bag: Sized[Ints, TICKETS]
    queued: int
    queue: Sized[Ints, TICKETS]
    owner: Sized[Ints, ROUTES]
    taken: Sized[Ints, ROUTES]
    """By link, the halves that are claimed."""
    has_station: Sized[Ints, CITIES]

    # By seat, what the table knows.
    cards: Sized[Ints, SEATS]
    shown: Sized[Ints, SEATS, KINDS]
    """Cards taken from the row and not yet spent."""
    trains: Sized[Ints, SEATS]
    route_points: Sized[Ints, SEATS]
    placed: Sized[Ints, SEATS]
    station: Sized[Ints, SEATS, STATIONS]
    holds: Sized[Ints, SEATS]
    offers: Sized[Ints, SEATS]
    longest: Sized[Ints, SEATS]
    open: Sized[Ints, SEATS, ROUTES]
    built: Sized[Ints, SEATS, ROUTES]
    """By link."""
    label: Sized[Ints, SEATS, CITIES]
    """Two cities share one when the seat's own routes join them."""
    reach: Sized[Ints, SEATS, CITIES]
    """The longest run over its own routes from each city."""
    interest: Sized[Floats, SEATS, ROUTES]
    """By link, the chance that the seat wants it, to judge by its track."""
    damage: Sized[Floats, SEATS, ROUTES]
    """By link in a gap of its track, the trains that going round would cost."""

    # By seat, what a Race shows to all and Classic does not.
    won: Sized[Ints, SEATS]
    pending: Sized[Ints, SEATS]

    # By seat, what only it knows.
    hand: Sized[Ints, SEATS, KINDS]
    unseen: Sized[Ints, SEATS, KINDS]
    """The cards that may be in the deck."""
    owed: Sized[Ints, SEATS]
    held: Sized[Ints, SEATS, TICKETS]
    offered: Sized[Ints, SEATS, OFFERED + 1]
    seen: Sized[Ints, SEATS, TICKETS]
    lent: Sized[Ints, SEATS, STATIONS]
    """The link that each station borrows, if a ticket depends on it."""
    joined: Sized[Ints, SEATS, CITIES]
    """As `label`, with the borrowed links."""
