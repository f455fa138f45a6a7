"""Cheapest ways and longest runs."""

from bots.railway.grandmaster.kernels.compiling import Ints, kernel
from bots.railway.grandmaster.kernels.mind import Mind
from bots.railway.grandmaster.kernels.records import NONE, Chart

SHUT = 1e6
"""The cost of a link that can't be had."""
MOST_STEPS = 2000
"""From one city. Only a knot of short routes has more runs than this finds."""


@kernel
def spread(chart: Chart, mind: Mind, source: int, goal: int, limit: float) -> None:
    """Dijkstra's search by `mind.cost`. It ranks the cities as it reaches them."""
    distance, frontier = mind.distance, mind.frontier
    for city in range(chart.cities):
        distance[city] = limit
    distance[source], mind.via[source], frontier[0] = 0.0, NONE, source
    waiting, reached = 1, 0
    while waiting:
        first, so_far = 0, limit
        for index in range(waiting):
            if distance[frontier[index]] < so_far:
                first, so_far = index, distance[frontier[index]]
        city = frontier[first]
        if city == goal:
            return
        waiting -= 1
        frontier[first] = frontier[waiting]
        mind.rank[city] = reached
        reached += 1
        for way in range(chart.exits[city]):
            link, there = chart.exit_link[city, way], chart.exit_city[city, way]
            if so_far + mind.cost[link] < distance[there]:
                if distance[there] == limit:
                    frontier[waiting] = there
                    waiting += 1
                distance[there], mind.via[there] = so_far + mind.cost[link], link


@kernel
def across(chart: Chart, link: int, city: int) -> int:
    return int(chart.a[link] + chart.b[link] - city)


@kernel
def detour(chart: Chart, mind: Mind, link: int, limit: float) -> float:
    """The cost of getting from one end of a link to the other without it, up to a limit."""
    cost, mind.cost[link] = mind.cost[link], SHUT
    spread(chart, mind, chart.a[link], chart.b[link], limit)
    mind.cost[link] = cost
    return float(mind.distance[chart.b[link]])


@kernel
def longest_from(chart: Chart, mind: Mind, built: Ints, start: int) -> int:
    """`built` is by link. The search marks there those that it has run over, and unmarks them."""
    trail, depth, run, longest = mind.trail, 0, 0, 0
    trail[0, 0], trail[0, 1] = start, 0
    steps = 0
    while depth >= 0:
        city, way = trail[depth, 0], trail[depth, 1]
        while way < chart.exits[city] and built[chart.exit_link[city, way]] != 1:
            way += 1
        if way < chart.exits[city] and steps < MOST_STEPS:
            link = chart.exit_link[city, way]
            trail[depth, 1], built[link] = way + 1, 2
            steps, depth, run = steps + 1, depth + 1, run + chart.length[link]
            trail[depth, 0], trail[depth, 1], trail[depth, 2] = chart.exit_city[city, way], 0, link
            longest = max(longest, run)
        else:
            if depth:
                built[trail[depth, 2]] = 1
                run -= chart.length[trail[depth, 2]]
            depth -= 1
    return longest
