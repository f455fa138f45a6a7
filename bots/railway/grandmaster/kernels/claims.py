"""The claims and stations worth a thought, and what the network is told of each."""

from bots.railway.grandmaster.kernels.budget import is_planned, payment
from bots.railway.grandmaster.kernels.compiling import Singles, kernel
from bots.railway.grandmaster.kernels.extras import completed_by, extension
from bots.railway.grandmaster.kernels.mind import Choice, Mind, add_option, put, squash
from bots.railway.grandmaster.kernels.moves import sets_off_the_end
from bots.railway.grandmaster.kernels.outlook import lead
from bots.railway.grandmaster.kernels.paths import detour
from bots.railway.grandmaster.kernels.records import CLAIM, GREY, NONE, STATION, Chart, Game
from games.engines.railway.components.cards import WILD
from games.engines.railway.map import LONGEST_ROUTE
from games.engines.railway.standings import UNUSED_STATION_POINTS

WORST_REGRET = 10.0
GAIN = 8
"""A claim or a station starts with this many features of what it gains."""


@kernel
def offer_claims(chart: Chart, game: Game, mind: Mind, choice: Choice) -> None:
    for index in range(mind.planned + LONGEST_ROUTE):
        extra = index - mind.planned
        route = mind.pick[mind.plan[index]] if extra < 0 else mind.best_buy[LONGEST_ROUTE - extra]
        if route != NONE:
            _offer_claim(chart, game, mind, choice, route)


@kernel
def _offer_claim(chart: Chart, game: Game, mind: Mind, choice: Choice, route: int) -> None:
    seat, link, twin = game.turn, chart.link[route], chart.twin[route]
    length, ferry, tunnel = chart.length[link], chart.ferry[link], chart.tunnel[link]
    color, wilds, raided = payment(game, mind, link, chart.color[route], length, ferry, tunnel)
    if color == NONE:
        return
    planned, hand = is_planned(mind, link), game.hand[seat]
    regret = 0.0
    if planned:
        regret = detour(chart, mind, link, mind.price[link] + WORST_REGRET) - mind.price[link]
    shared = twin != NONE and game.open[seat, twin] > 0 and game.seats > 3
    left = hand[color] - length + wilds if wilds < length else 0
    fails = tunnel * _tunnel_risk(
        mind, color if wilds < length else WILD, left + hand[WILD] - wilds
    )
    a, b = game.reach[seat, chart.a[link]], game.reach[seat, chart.b[link]]
    apart = game.label[seat, chart.a[link]] != game.label[seat, chart.b[link]]
    longest = max(game.longest[seat], length + (a + b if apart else max(a, b)))
    features = choice.features[add_option(choice, CLAIM, route, color, wilds)]
    _describe_gain(chart, game, mind, features, link, length, chart.points[link], longest)
    values = (
        1.0 * planned,
        length / 3,
        (wilds - ferry) / 2,
        raided / 2,
        1.0 * fails,
        1.0 * tunnel,
        1.0 * (chart.color[route] == GREY),
        left / 3,
        mind.threat[link],
        regret / 5,
        (mind.threat[link] + 0.3) * (max(0.0, regret) + 1) / (5 + 10 * shared),
        1.0 * shared,
        mind.damage[link] / (2 + 6 * shared),
        _rival_readiness(chart, game, route),
        (min(a, 1) + min(b, 1)) / 2,
        (longest - game.longest[seat]) / 4,
        extension(chart, mind, link) * (1 - planned) / 4,
        1.0 * (game.trains[seat] - mind.trains < length * (1 - planned)),
        1.0 * (hand[WILD] - wilds < mind.ferry_wilds - ferry * planned),
        (game.trains[seat] - length) % 4 / 3 * (game.trains[seat] < 15),
        1.0 * (mind.reach[chart.a[link]] + mind.reach[chart.b[link]] > 0),
        1.0 * (game.trains[seat] - length <= LONGEST_ROUTE + 2 * game.race),
    )
    put(features, GAIN, values)


@kernel
def offer_stations(chart: Chart, game: Game, mind: Mind, choice: Choice) -> None:
    seat = game.turn
    if not mind.wants or game.placed[seat] == chart.stations:
        return
    color, wilds, raided = payment(game, mind, NONE, GREY, game.placed[seat] + 1, 0, 0)
    for index in range(mind.stations * (color != NONE)):
        features = choice.features[add_option(choice, STATION, mind.site[index, 0], color, wilds)]
        link = mind.site[index, 1]
        _describe_gain(
            chart, game, mind, features, link, 0, -UNUSED_STATION_POINTS, game.longest[seat]
        )
        regret = detour(chart, mind, link, WORST_REGRET)
        put(features, GAIN, (wilds / 2, raided / 2, regret / 5))


@kernel
def _describe_gain(
    chart: Chart,
    game: Game,
    mind: Mind,
    features: Singles,
    link: int,
    trains: int,
    points: int,
    longest: int,
) -> None:
    completes = completed_by(chart, game, mind, link)
    share, fewest_hops = 0.0, 1e3
    for index in range(mind.wants):
        for hop in range(mind.hops[index]):
            if mind.path[index, hop] == link:
                share += chart.value[mind.wanted[index]] / mind.hops[index]
                fewest_hops = min(fewest_hops, mind.hops[index])
    ends = game.last_seat == NONE and sets_off_the_end(
        chart, game, trains, max(0, points) + 2 * completes
    )
    gain = points + 2 * completes + lead(chart, game, mind, longest)
    standing = squash(gain / 12)
    gain -= lead(chart, game, mind, game.longest[game.turn])
    values = (
        points / 7,
        completes / 10,
        share / 6,
        1 / fewest_hops,
        gain / 10 / mind.horizon,
        (points + 2 * share) / 10 / mind.horizon,
        1.0 * ends,
        ends * standing,
    )
    put(features, 0, values)


@kernel
def _tunnel_risk(mind: Mind, kind: int, buffer: int) -> float:
    match = mind.odds[WILD] + mind.odds[kind] * (kind != WILD)
    exactly = (3 * match * (1 - match) * (1 - match), 3 * match * match * (1 - match), match**3)
    risk = 0.0
    for extra in range(buffer, len(exactly)):
        risk += exactly[extra]
    return risk


@kernel
def _rival_readiness(chart: Chart, game: Game, route: int) -> float:
    """How much rivals want it, by how much of its price they are known or likely to hold."""
    link, color, readiness = chart.link[route], chart.color[route], 0.0
    for rival in range(game.seats):
        if rival != game.turn:
            held = game.cards[rival] / 4
            if color != GREY:
                held = game.shown[rival, color] + game.shown[rival, WILD] + game.cards[rival] / 10
            readiness += (game.interest[rival, link] + 0.1) * min(1.0, held / chart.length[link])
    return readiness
