"""The network that joins the mover's tickets, less those that there is no time or track for."""

from bots.railway.grandmaster.kernels.budget import is_planned
from bots.railway.grandmaster.kernels.compiling import kernel
from bots.railway.grandmaster.kernels.mind import MOST_HOPS, MOST_WANTED, Mind
from bots.railway.grandmaster.kernels.outlook import in_time
from bots.railway.grandmaster.kernels.paths import SHUT, across, longest_from, spread
from bots.railway.grandmaster.kernels.prices import HASTE, THRIFT, USUAL, set_prices
from bots.railway.grandmaster.kernels.records import NONE, Chart, Game
from bots.railway.grandmaster.kernels.tally import tally

FEW_TRAINS = 2
MOST_REROUTES = 4


@kernel
def make_plan(chart: Chart, game: Game, mind: Mind, kept: int) -> None:
    """`kept` is a mask of the tickets on offer, to plan for beside those held."""
    seat, mind.wants = game.turn, 0
    for index in range(game.holds[seat] + game.offers[seat]):
        offer = index - game.holds[seat]
        if offer < 0 or kept >> offer & 1:
            _want(
                chart,
                game,
                mind,
                game.held[seat, index] if offer < 0 else game.offered[seat, offer],
            )
    style, usual = USUAL, 0.0
    for attempt in range(3):
        _attempt(chart, game, mind, style)
        if attempt == 0 and mind.strained:
            style, usual = mind.strained, mind.worth
        elif attempt == 1 and mind.worth < usual:
            style = USUAL
        else:
            break
    _measure(chart, game, mind)


@kernel
def _want(chart: Chart, game: Game, mind: Mind, ticket: int) -> None:
    """Keeps the list in order, the most valuable first."""
    joined, place = game.joined[game.turn], mind.wants
    if joined[chart.start[ticket]] != joined[chart.end[ticket]] and place < MOST_WANTED:
        while place and chart.value[mind.wanted[place - 1]] < chart.value[ticket]:
            mind.wanted[place] = mind.wanted[place - 1]
            place -= 1
        mind.wanted[place] = ticket
        mind.wants += 1


@kernel
def _attempt(chart: Chart, game: Game, mind: Mind, style: int) -> None:
    set_prices(chart, game, mind, style)
    for _ in range(MOST_REROUTES):
        _join(chart, mind)
        stranded = tally(chart, game, mind)
        if stranded == NONE:
            break
        mind.price[stranded] = SHUT
    trains, mind.strained = game.trains[game.turn], USUAL
    if mind.planned and mind.trains > trains - FEW_TRAINS:
        mind.strained = THRIFT
    elif mind.stations or mind.turns > mind.horizon:
        mind.strained = HASTE
    most_turns = 1.5 if mind.horizon == 1.0 else 1.25 * mind.horizon + 2
    while stranded != NONE or mind.trains > trains or mind.turns > most_turns:
        _drop(mind, _worst_bargain(chart, mind))
        stranded = tally(chart, game, mind)
    outlay = 2.2 * mind.turns + 0.4 * mind.trains + 6.0 * mind.stations - mind.route_points
    mind.worth = in_time(mind, mind.turns) * (2 * mind.ticket_points - outlay)


@kernel
def _join(chart: Chart, mind: Mind) -> None:
    """One by one with the others' track free, and then the earlier ones again."""
    for link in range(chart.links):
        mind.use[link], mind.cost[link] = 0, mind.price[link]
    for index in range(mind.wants):
        mind.hops[index] = NONE
    for step in range(2 * mind.wants - 1):
        index = step % mind.wants
        _drop(mind, index)
        start, city = chart.start[mind.wanted[index]], chart.end[mind.wanted[index]]
        spread(chart, mind, start, city, SHUT)
        if mind.distance[city] < SHUT:
            hops = 0
            while city != start and hops < MOST_HOPS:
                link = mind.via[city]
                if mind.price[link]:
                    mind.path[index, hops], mind.cost[link] = link, 0.0
                    mind.use[link] += 1
                    hops += 1
                city = across(chart, link, city)
            mind.hops[index] = hops


@kernel
def _drop(mind: Mind, index: int) -> None:
    for hop in range(mind.hops[index]):
        link = mind.path[index, hop]
        mind.use[link] -= 1
        if not mind.use[link]:
            mind.cost[link] = mind.price[link]
    mind.hops[index] = NONE


@kernel
def _worst_bargain(chart: Chart, mind: Mind) -> int:
    worst, dearest = 0, -1.0
    for index in range(mind.wants):
        share = 0.0
        for hop in range(mind.hops[index]):
            link = mind.path[index, hop]
            share += mind.price[link] / mind.use[link] ** 2
        if mind.hops[index] != NONE and share / chart.value[mind.wanted[index]] > dearest:
            worst, dearest = index, share / chart.value[mind.wanted[index]]
    return worst


@kernel
def _measure(chart: Chart, game: Game, mind: Mind) -> None:
    """The runs that the finished network would have. A longest one starts at an odd city."""
    for city in range(chart.cities):
        mind.reach[city] = 0
    for link in range(chart.links):
        mind.network[link] = game.built[game.turn, link] | is_planned(mind, link)
        mind.reach[chart.a[link]] += mind.network[link]
        mind.reach[chart.b[link]] += mind.network[link]
    mind.longest = game.longest[game.turn]
    for city in range(chart.cities):
        if mind.reach[city] % 2:
            mind.reach[city] = longest_from(chart, mind, mind.network, city)
            mind.longest = max(mind.longest, mind.reach[city])
