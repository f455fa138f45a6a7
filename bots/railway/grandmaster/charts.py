"""A board, copied into the record that the kernels read."""

from functools import lru_cache

from bots.railway.grandmaster.kernels.compiling import blank
from bots.railway.grandmaster.kernels.records import GREY, Chart
from bots.railway.master.goals import corridors_of
from bots.railway.paths import links_of
from bots.railway.position import typical_ticket
from games.engines.masks import members
from games.engines.railway.components.cards import KIND
from games.engines.railway.components.track import Track
from games.engines.railway.map import ROUTE_POINTS


@lru_cache(maxsize=16)
def chart_of(track: Track) -> Chart:
    chart, board, links = blank(Chart), track.board, links_of(track)
    chart.cities, chart.routes, chart.links = len(board.cities), len(board.routes), len(links.ends)
    chart.tickets, chart.typical_ticket = len(board.tickets), typical_ticket(board)
    chart.target, chart.stations = board.rules.target, board.rules.stations
    chart.recycles_first_tickets = not track.long_tickets

    for index, (route, link) in enumerate(zip(board.routes, links.of_route, strict=True)):
        chart.link[index], chart.color[index] = link, KIND.get(route.color, GREY)
        chart.twin[index] = track.twin[index].bit_length() - 1
        chart.a[link], chart.b[link] = links.ends[link]
        chart.length[link], chart.points[link] = route.length, ROUTE_POINTS[route.length]
        chart.tunnel[link], chart.ferry[link] = route.tunnel, route.ferry
    for city, exits in enumerate(links.exits):
        chart.exits[city] = len(exits)
        for way, (link, there) in enumerate(exits):
            chart.exit_link[city, way], chart.exit_city[city, way] = link, there
    for index, (ticket, routes) in enumerate(zip(board.tickets, corridors_of(track), strict=True)):
        chart.start[index], chart.end[index] = ticket.a, ticket.b
        chart.value[index], chart.long[index] = ticket.points, ticket.long
        corridor = sorted({links.of_route[route] for route in members(routes)})
        chart.corridor_links[index] = len(corridor)
        chart.corridor[index, : len(corridor)] = corridor
    return chart
