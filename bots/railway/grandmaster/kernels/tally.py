"""Adding a plan up: its routes, its stations and its cards."""

from bots.railway.grandmaster.kernels.budget import is_planned, set_aside
from bots.railway.grandmaster.kernels.compiling import kernel
from bots.railway.grandmaster.kernels.mind import Mind
from bots.railway.grandmaster.kernels.prices import BORROW
from bots.railway.grandmaster.kernels.records import NONE, Chart, Game


@kernel
def tally(chart: Chart, game: Game, mind: Mind) -> int:
    """Gives a link to borrow for which there is no station, if there is one."""
    mind.planned = mind.stations = mind.trains = mind.tunnels = 0
    mind.route_points = mind.ticket_points = 0
    mind.risk, stranded, busy = 0.0, NONE, 0
    for link in range(chart.links):
        if is_planned(mind, link):
            mind.plan[mind.planned] = link
            mind.planned += 1
            mind.trains += chart.length[link]
            mind.route_points += chart.points[link]
            mind.tunnels += chart.tunnel[link]
            mind.risk += mind.threat[link]
        elif mind.use[link] and mind.pick[link] == BORROW:
            idle = _idle_station(chart, game, link, busy)
            busy |= idle
            if not idle and not _site_station(chart, game, mind, link):
                stranded = link
    for index in range(mind.wants):
        mind.ticket_points += chart.value[mind.wanted[index]] * (mind.hops[index] != NONE)
    set_aside(chart, game, mind)
    return stranded


@kernel
def _idle_station(chart: Chart, game: Game, link: int, busy: int) -> int:
    """As a bit, like those of `busy`."""
    seat = game.turn
    for index in range(game.placed[seat]):
        stands = game.station[seat, index] in (chart.a[link], chart.b[link])
        if stands and game.lent[seat, index] == NONE and not busy >> index & 1:
            return 1 << index
    return 0


@kernel
def _site_station(chart: Chart, game: Game, mind: Mind, link: int) -> bool:
    for city in (chart.a[link], chart.b[link]):
        free = not game.has_station[city]
        for index in range(mind.stations):
            free &= mind.site[index, 0] != city
        if free and mind.stations + game.placed[game.turn] < chart.stations:
            mind.site[mind.stations, 0], mind.site[mind.stations, 1] = city, link
            mind.stations += 1
            return True
    return False
