"""What the mover makes of its rivals, from what the table knows alone."""

from bots.railway.grandmaster.kernels.compiling import kernel
from bots.railway.grandmaster.kernels.mind import Mind, squash
from bots.railway.grandmaster.kernels.records import KINDS, NONE, Chart, Game
from bots.railway.grandmaster.kernels.scoring import net_score, station_points
from games.engines.railway.rules.turns import RACE_LAST_TRAINS
from games.engines.railway.standings import LONGEST_BONUS

TURNS_PER_TRAIN = 0.8
TURNS_PER_CARD = 0.38
POINTS_PER_TRAIN = 1.5


@kernel
def look_round(chart: Chart, game: Game, mind: Mind) -> None:
    for link in range(chart.links):
        mind.threat[link] = mind.damage[link] = 0.0
    mind.horizon, mind.best_rival, mind.rivals_longest = 1e3, -1e3, 0
    for rival in range(game.seats):
        if rival != game.turn:
            for link in range(chart.links):
                mind.threat[link] += game.interest[rival, link]
                mind.damage[link] += game.damage[rival, link] / (game.seats - 1)
            turns = 1.0 + _turns_to_finish(chart, game, rival)
            if turns < mind.horizon:
                mind.horizon, mind.nearest = turns, rival
            mind.best_rival = max(mind.best_rival, likely_score(chart, game, rival))
            mind.rivals_longest = max(mind.rivals_longest, game.longest[rival])
    if game.last_seat != NONE:
        mind.horizon = 1.0


@kernel
def count_cards(game: Game, mind: Mind) -> None:
    cards = 0.0
    for kind in range(KINDS):
        mind.odds[kind] = max(0, game.unseen[game.turn, kind]) + 0.01
        cards += mind.odds[kind]
    for kind in range(KINDS):
        mind.odds[kind] /= cards


@kernel
def _turns_to_finish(chart: Chart, game: Game, rival: int) -> float:
    trains = 1.0 * game.trains[rival]
    if game.race:
        at_stake = chart.typical_ticket * game.pending[rival]
        short = chart.target - game.route_points[rival] - game.won[rival] - at_stake
        trains = min(trains - RACE_LAST_TRAINS, max(short / POINTS_PER_TRAIN, 0.4 * at_stake))
    return float(
        max(1.0, TURNS_PER_TRAIN * trains - TURNS_PER_CARD * min(game.cards[rival], trains))
    )


@kernel
def likely_score(chart: Chart, game: Game, rival: int) -> float:
    """If the game ended now, leaving out the longest route."""
    score = 1.0 * game.route_points[rival] + station_points(chart, game, rival)
    if game.race:
        return float(score + game.won[rival] - chart.typical_ticket * game.pending[rival] / 2)
    at_stake = chart.typical_ticket * game.holds[rival]
    return float(score + at_stake - min(1.25 * game.trains[rival], 2.0 * at_stake))


@kernel
def lead(chart: Chart, game: Game, mind: Mind, longest: int) -> float:
    """Over the best rival if the game ended now, and the mover's longest route were this."""
    own = net_score(game, game.turn) + station_points(chart, game, game.turn)
    bonus = (longest >= mind.rivals_longest) - (longest <= mind.rivals_longest) / 2
    return own + LONGEST_BONUS * bonus - mind.best_rival


@kernel
def in_time(mind: Mind, turns: float) -> float:
    """The chance of having that many more turns."""
    if mind.horizon == 1.0:
        return 1.0 * (turns <= 1.0)
    return 0.5 + squash((mind.horizon - turns + 0.5) / (0.5 + 0.2 * mind.horizon)) / 2
