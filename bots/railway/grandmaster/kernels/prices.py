"""What each link costs the mover, for the planner to find the cheapest way."""

from bots.railway.grandmaster.kernels.compiling import kernel
from bots.railway.grandmaster.kernels.mind import Mind
from bots.railway.grandmaster.kernels.paths import SHUT
from bots.railway.grandmaster.kernels.records import GREY, NONE, Chart, Game
from games.engines.railway.components.cards import WILD

USUAL, THRIFT, HASTE = range(3)
"""The styles of plan: for the most points, the fewest trains, and the fewest turns."""
STATION_PRICES = (8.0, 4.0, 2.5)
IDLE_STATION_PRICE = 0.1
BORROW = -2
"""In `Mind.pick`, in place of the route to claim."""


@kernel
def set_prices(chart: Chart, game: Game, mind: Mind, style: int) -> None:
    seat, hand, largest_set = game.turn, game.hand[game.turn], 0
    for kind in range(WILD):
        largest_set = max(largest_set, hand[kind])
    can_place = game.placed[seat] < chart.stations
    for link in range(chart.links):
        mind.price[link], mind.pick[link] = SHUT, NONE
        has_room = not game.has_station[chart.a[link]] & game.has_station[chart.b[link]]
        if game.built[seat, link]:
            mind.price[link] = 0.0
        elif game.taken[link] and can_place and has_room:
            mind.price[link], mind.pick[link] = STATION_PRICES[style], BORROW
    for route in range(chart.routes):
        link, color = chart.link[route], chart.color[route]
        if game.open[seat, route] and chart.length[link] <= game.trains[seat]:
            held = largest_set if color == GREY else hand[color]
            price = _price(chart, mind, link, max(0, chart.length[link] - held), hand[WILD], style)
            if price < mind.price[link]:
                mind.price[link], mind.pick[link] = price, route
    _lend(chart, game, mind)


@kernel
def _price(chart: Chart, mind: Mind, link: int, missing: int, wilds: int, style: int) -> float:
    length, tunnel, ferry = chart.length[link], chart.tunnel[link], chart.ferry[link]
    if style == THRIFT:
        return float(length + 0.2 + 0.05 * missing)
    if style == HASTE:
        return float(1 + max(0.0, max(missing, ferry) - wilds / 2) + tunnel + length / 10)
    price = length + 1.04 + 0.26 * missing + 0.8 * (tunnel + ferry)
    return float(max(0.4, price + 0.4 * (mind.threat[link] - chart.points[link])))


@kernel
def _lend(chart: Chart, game: Game, mind: Mind) -> None:
    seat = game.turn
    for index in range(game.placed[seat]):
        city, lent = game.station[seat, index], game.lent[seat, index]
        for way in range(chart.exits[city]):
            link = chart.exit_link[city, way]
            if link == lent:
                mind.price[link], mind.pick[link] = 0.0, NONE
            elif lent == NONE and game.taken[link] and mind.price[link]:
                mind.price[link], mind.pick[link] = IDLE_STATION_PRICE, BORROW
