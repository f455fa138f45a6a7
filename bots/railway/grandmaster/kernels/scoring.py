"""The rules of tickets, borrowed routes and scores."""

from bots.railway.grandmaster.kernels.compiling import kernel
from bots.railway.grandmaster.kernels.mind import Mind
from bots.railway.grandmaster.kernels.records import NONE, Chart, Game
from games.engines.railway.standings import LONGEST_BONUS, UNUSED_STATION_POINTS


@kernel
def review(chart: Chart, game: Game, mind: Mind, seat: int) -> None:
    """Lends each station the link that completes the most, or none if none helps."""
    placed, ways = game.placed[seat], 1
    for index in range(placed):
        ways *= chart.exits[game.station[seat, index]] + 1
    best, most = 0, -1
    for way in range(ways):
        borrowed = _borrow(chart, game, mind, seat, way)
        if borrowed != NONE:
            _count_tickets(chart, game, mind, seat)
            merit = (game.won[seat] * 256 + game.holds[seat] - game.pending[seat]) * 4 - borrowed
            if merit > most:
                best, most = way, merit
    _borrow(chart, game, mind, seat, best)
    _count_tickets(chart, game, mind, seat)
    for index in range(placed):
        game.lent[seat, index] = mind.merged[index, 2]
    for city in range(chart.cities):
        game.joined[seat, city] = _merged(mind, game.label[seat, city], placed)


@kernel
def _borrow(chart: Chart, game: Game, mind: Mind, seat: int, way: int) -> int:
    """`way` has a digit for each station's exit. Gives the links borrowed, if all can be."""
    borrowed = 0
    for index in range(game.placed[seat]):
        city = game.station[seat, index]
        digit, way = way % (chart.exits[city] + 1), way // (chart.exits[city] + 1)
        link, there = NONE, city
        if digit:
            link, there = chart.exit_link[city, digit - 1], chart.exit_city[city, digit - 1]
            if not game.taken[link] or game.built[seat, link]:
                return NONE
            borrowed += 1
        mind.merged[index, 0] = _merged(mind, game.label[seat, city], index)
        mind.merged[index, 1] = _merged(mind, game.label[seat, there], index)
        mind.merged[index, 2] = link
    return borrowed


@kernel
def _merged(mind: Mind, label: int, stations: int) -> int:
    for index in range(stations):
        if label == mind.merged[index, 0]:
            label = mind.merged[index, 1]
    return label


@kernel
def _count_tickets(chart: Chart, game: Game, mind: Mind, seat: int) -> None:
    won, owed, pending = 0, 0, 0
    for index in range(game.holds[seat]):
        ticket = game.held[seat, index]
        a = _merged(mind, game.label[seat, chart.start[ticket]], game.placed[seat])
        if a == _merged(mind, game.label[seat, chart.end[ticket]], game.placed[seat]):
            won += chart.value[ticket]
        else:
            owed, pending = owed + chart.value[ticket], pending + 1
    game.won[seat], game.owed[seat], game.pending[seat] = won, owed, pending


@kernel
def net_score(game: Game, seat: int) -> int:
    return int(game.route_points[seat] + game.won[seat] - game.owed[seat])


@kernel
def station_points(chart: Chart, game: Game, seat: int) -> int:
    return int(UNUSED_STATION_POINTS * (chart.stations - game.placed[seat]))


@kernel
def merit(chart: Chart, game: Game, seat: int) -> float:
    """The final score, with the tie-breaks after the point."""
    record = 1
    for anyone in range(game.seats):
        record = max(record, game.longest[anyone])
    score = net_score(game, seat) + station_points(chart, game, seat)
    score += LONGEST_BONUS * (game.longest[seat] == record)
    complete = game.holds[seat] - game.pending[seat]
    return float(
        score + ((complete * 4 + 3 - game.placed[seat]) * 128 + game.longest[seat]) / 2**17
    )
