"""Drawing tickets and keeping them, and what the network is told of each way."""

from bots.railway.grandmaster.kernels.compiling import Singles, kernel
from bots.railway.grandmaster.kernels.mind import Choice, Mind, add_option, put, squash
from bots.railway.grandmaster.kernels.outlook import in_time
from bots.railway.grandmaster.kernels.paths import SHUT, across, spread
from bots.railway.grandmaster.kernels.records import KEEP, NONE, Chart, Game
from bots.railway.grandmaster.kernels.scoring import net_score

PROSPECTS = 10
"""The features that `describe_prospects` fills."""


@kernel
def describe_prospects(chart: Chart, game: Game, mind: Mind, features: Singles) -> None:
    """What the tickets that the mover hasn't seen would bring, each joined to its plan."""
    heart = 0
    for city in range(chart.cities):
        heart = city if mind.reach[city] > mind.reach[heart] else heart
    spread(chart, mind, heart, NONE, SHUT)
    unseen, free, near, free_points, points = 0, 0, 0, 0, 0
    for ticket in range(chart.tickets):
        if not chart.long[ticket] and not game.seen[game.turn, ticket]:
            mind.gain[unseen], hops = _prospect(chart, game, mind, ticket)
            unseen, free, near = unseen + 1, free + (hops == 0), near + (hops == 1)
            points += chart.value[ticket]
            free_points += chart.value[ticket] * (hops == 0)
    best, kept, losing, great = 0.0, 0.0, 0, 0
    for index in range(unseen):
        # Each ticket is in three of these draws.
        a, b = mind.gain[index], mind.gain[(index + 1 + unseen // 5) % unseen]
        c = mind.gain[(index + unseen // 2) % unseen]
        top = max(a, max(b, c))
        best, losing, great = best + top, losing + (top < 0), great + (top > 10)
        kept += max(0.0, a) + max(0.0, b) + max(0.0, c) + min(0.0, top)
    each = 1 / max(1, unseen)
    values = (
        best * each / 5,
        kept * each / 5,
        2 * losing * each,
        2 * great * each,
        4 * free * each,
        4 * near * each,
        free_points * each / 2,
        points * each / 10,
        1.0 * (game.in_bag < 3),
        1.0 * (unseen == 0),
    )
    put(features, 0, values)


@kernel
def _prospect(chart: Chart, game: Game, mind: Mind, ticket: int) -> tuple[float, int]:
    """Its worth in points, and the links that it would add."""
    a, b, value = chart.start[ticket], chart.end[ticket], chart.value[ticket]
    if max(mind.distance[a], mind.distance[b]) >= SHUT:
        return -1.0 * value, chart.links
    hops, trains, points, stations = 0, 0, 0, 0
    while a != b:
        if mind.rank[a] < mind.rank[b]:
            a, b = b, a
        link = mind.via[a]
        if mind.cost[link] and mind.pick[link] >= 0:
            hops, trains, points = (
                hops + 1,
                trains + chart.length[link],
                points + chart.points[link],
            )
        elif mind.cost[link]:
            hops, stations = hops + 1, stations + 1
        a = across(chart, link, a)
    seat = game.turn
    spare = game.trains[seat] - mind.trains - trains
    if spare < 0 or stations + mind.stations + game.placed[seat] > chart.stations:
        return -1.0 * value, hops
    in_hand = max(0, game.cards[seat] - mind.trains) / 2
    turns = hops + 0.9 * max(trains / 4, trains - in_hand)
    odds = in_time(mind, mind.turns + 1 + turns) if hops + mind.planned else 1.0
    outlay = 2.2 * turns + 0.4 * trains + 6.0 * stations - points
    return max(0.0, odds * (2 * value - outlay)) - value, hops


@kernel
def offer_keeping(
    chart: Chart,
    game: Game,
    mind: Mind,
    choice: Choice,
    mask: int,
    before: tuple[float, float, float],
) -> None:
    """The mind holds the plan with these tickets. `before` is the worth, turns and trains of the
    plan without."""
    seat, joined = game.turn, game.joined[game.turn]
    count, points, free, largest = 0, 0, 0, 0
    for index in range(game.offers[seat]):
        if mask >> index & 1:
            ticket = game.offered[seat, index]
            value = chart.value[ticket]
            count, points, largest = count + 1, points + value, max(largest, value)
            free += value * (joined[chart.start[ticket]] == joined[chart.end[ticket]])
    lost = game.owed[seat] + points - free - mind.ticket_points
    after = net_score(game, seat) - points + 2 * (free + mind.ticket_points) + mind.route_points
    features = choice.features[add_option(choice, KEEP, mask, 0, 0)]
    describe_prospects(chart, game, mind, features)
    values = (
        count / 2,
        points / 15,
        free / 10,
        largest / 10,
        lost / 8,
        (mind.worth - before[0] - points + 2 * free) / 10,
        (mind.turns - before[1]) / 8,
        (mind.trains - before[2]) / 12,
        mind.planned / 6,
        1.0 * mind.stations,
        max(0, mind.missing) / 12,
        mind.route_points / 25,
        mind.tunnels / 2 + mind.ferry_wilds / 2,
        mind.risk / 2,
        mind.longest / 20,
        2 * in_time(mind, mind.turns + 1) - 1,
        (mind.turns + 1) / mind.horizon,
        3 / (1 + game.trains[seat] - mind.trains) * (mind.planned > 0),
        game.race * squash((after - chart.target) / 10),
        (mind.ticket_points + free + mind.route_points) / (mind.turns + 2) / 3,
        (mind.trains + game.longest[seat] - mind.longest) / 10,
    )
    put(features, PROSPECTS, values)
