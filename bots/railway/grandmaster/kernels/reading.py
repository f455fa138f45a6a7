"""What a seat's track tells the table of where it is heading."""

import math

from bots.railway.grandmaster.kernels.compiling import kernel
from bots.railway.grandmaster.kernels.mind import Mind
from bots.railway.grandmaster.kernels.paths import SHUT, across, detour, spread
from bots.railway.grandmaster.kernels.records import NONE, Chart, Game
from bots.railway.master.goals import EVIDENCE_PER_TRAIN, GAP_ODDS, WIDEST_GAP, WORST_DETOUR


@kernel
def read_track(chart: Chart, game: Game, mind: Mind, seat: int) -> None:
    for link in range(chart.links):
        game.interest[seat, link] = game.damage[seat, link] = 0.0
        mind.cost[link] = 0.0 if game.built[seat, link] else SHUT
    for route in range(chart.routes):
        if game.open[seat, route]:
            mind.cost[chart.link[route]] = chart.length[chart.link[route]]
    _read_tickets(chart, game, mind, seat)
    for city in range(chart.cities):
        if game.label[seat, city] == city and game.reach[seat, city]:
            _read_gap(chart, game, mind, seat, city)


@kernel
def _read_tickets(chart: Chart, game: Game, mind: Mind, seat: int) -> None:
    label, evidence = game.label[seat], 0.0
    for ticket in range(chart.tickets):
        along = 0
        for index in range(chart.corridor_links[ticket]):
            link = chart.corridor[ticket, index]
            along += game.built[seat, link] * chart.length[link]
        mind.gain[ticket] = math.exp(EVIDENCE_PER_TRAIN * along)
        evidence += mind.gain[ticket]
    for ticket in range(chart.tickets):
        share = mind.gain[ticket] / evidence
        if share > 0.01 and label[chart.start[ticket]] != label[chart.end[ticket]]:
            for index in range(chart.corridor_links[ticket]):
                link = chart.corridor[ticket, index]
                if label[chart.a[link]] != label[chart.b[link]]:
                    game.interest[seat, link] += share / 2


@kernel
def _read_gap(chart: Chart, game: Game, mind: Mind, seat: int, piece: int) -> None:
    """The short way from one piece of its track to the nearest with a later label."""
    nearest, width = NONE, WIDEST_GAP + 0.5
    for city in range(piece + 1, chart.cities):
        if game.label[seat, city] == city and game.reach[seat, city]:
            if nearest == NONE:
                nearest = piece
                spread(chart, mind, piece, NONE, width)
            if mind.distance[city] < width:
                nearest, width = city, mind.distance[city]
    hops = 0
    while nearest not in (NONE, piece):
        link = mind.via[nearest]
        if mind.cost[link] and not game.damage[seat, link]:
            mind.trail[hops, 0] = link
            hops += 1
        nearest = across(chart, link, nearest)
    for index in range(hops):
        link = mind.trail[index, 0]
        lost = detour(chart, mind, link, mind.cost[link] + WORST_DETOUR) - mind.cost[link]
        game.interest[seat, link] += GAP_ODDS
        game.damage[seat, link] = max(0.1, lost)
