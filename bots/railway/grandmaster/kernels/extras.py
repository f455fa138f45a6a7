"""Routes outside the plan, wanted for their points, their length or a rival's loss."""

from bots.railway.grandmaster.kernels.budget import is_planned, payment
from bots.railway.grandmaster.kernels.compiling import kernel
from bots.railway.grandmaster.kernels.mind import Mind
from bots.railway.grandmaster.kernels.records import GREY, NONE, Chart, Game
from games.engines.railway.map import LONGEST_ROUTE


@kernel
def survey(chart: Chart, game: Game, mind: Mind) -> None:
    """Finds the best route outside the plan of each colour and length, and of each length the
    best that the hand can pay for."""
    seat = game.turn
    for length in range(LONGEST_ROUTE + 1):
        mind.best_buy[length], mind.best_bargain[length] = NONE, -1e3
        for color in range(GREY + 1):
            mind.best_worth[color, length] = 0.0
    for route in range(chart.routes):
        link, color = chart.link[route], chart.color[route]
        length, ferry, tunnel = chart.length[link], chart.ferry[link], chart.tunnel[link]
        if not game.open[seat, route] or length > game.trains[seat] or is_planned(mind, link):
            continue
        worth = chart.points[link] + 0.6 * extension(chart, mind, link) + 0.5 * mind.damage[link]
        worth += 0.5 * (mind.reach[chart.a[link]] + mind.reach[chart.b[link]] > 0)
        worth = (worth + 2 * completed_by(chart, game, mind, link)) / (
            1 + 0.2 * tunnel + 0.4 * ferry
        )
        if length <= game.trains[seat] - mind.trains:
            mind.best_worth[color, length] = max(mind.best_worth[color, length], worth)
        if worth > mind.best_bargain[length]:
            kind, wilds, raided = payment(game, mind, link, color, length, ferry, tunnel)
            bargain = worth - (wilds + 1.2 * raided) * min(1.0, (mind.horizon - 1) / 3)
            if kind != NONE and bargain > mind.best_bargain[length]:
                mind.best_buy[length], mind.best_bargain[length] = route, bargain


@kernel
def completed_by(chart: Chart, game: Game, mind: Mind, link: int) -> int:
    """The points of the tickets that lack only this link."""
    joined, points = game.joined[game.turn], 0
    a, b = joined[chart.a[link]], joined[chart.b[link]]
    for index in range(mind.wants):
        ticket = mind.wanted[index]
        start, end = joined[chart.start[ticket]], joined[chart.end[ticket]]
        points += chart.value[ticket] * ((start == a) & (end == b) | (start == b) & (end == a))
    return points


@kernel
def extension(chart: Chart, mind: Mind, link: int) -> int:
    """What it would add to the longest route of the finished plan."""
    reach = max(mind.reach[chart.a[link]], mind.reach[chart.b[link]])
    return int(max(0, reach + chart.length[link] - mind.longest))
