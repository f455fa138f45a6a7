"""What the network is told of the position as a whole."""

from bots.railway.grandmaster.kernels.compiling import kernel
from bots.railway.grandmaster.kernels.mind import Choice, Mind, put, squash
from bots.railway.grandmaster.kernels.outlook import POINTS_PER_TRAIN, in_time, lead, likely_score
from bots.railway.grandmaster.kernels.records import (
    KEEPING,
    NONE,
    SECOND_DRAW,
    SET_UP,
    Chart,
    Game,
)
from bots.railway.grandmaster.kernels.scoring import net_score, station_points
from bots.railway.grandmaster.kernels.supply import in_row
from games.engines.railway.components.cards import WILD
from games.engines.railway.map import LONGEST_ROUTE

PRIVATE = 16
"""The context starts with this many numbers that sum up how the mover really stands."""
RIVALS = 42
"""Where its part about the rivals starts."""


@kernel
def describe_own(chart: Chart, game: Game, mind: Mind, choice: Choice, fastest: float) -> None:
    seat, hand = game.turn, game.hand[game.turn]
    net, trains, cards = net_score(game, seat), game.trains[seat], game.cards[seat]
    after = net + 2 * mind.ticket_points + mind.route_points
    spare_trains = trains - mind.trains
    prospect = after + station_points(chart, game, seat) - 4 * mind.stations
    spare, largest_set, scarcest, colors, in_sight = 0, 0, 0, 0, 0
    for kind in range(WILD):
        spare, largest_set = spare + mind.spare[kind], max(largest_set, mind.spare[kind])
        scarcest, colors = max(scarcest, mind.short[kind]), colors + (mind.short[kind] > 0)
        in_sight += min(mind.short[kind], in_row(game, kind))
    summary = (
        (prospect + POINTS_PER_TRAIN * spare_trains - chart.target) / 30,
        (net + station_points(chart, game, seat) - chart.target / 2) / 40,
        game.owed[seat] / 20,
        mind.turns / 10,
        mind.planned / 6,
        trains / 20,
        spare_trains / 15,
        cards / 12,
        hand[WILD] / 3,
        max(0, mind.missing) / 8,
        mind.longest / 20,
        game.longest[seat] / 20,
        2 * in_time(mind, mind.turns) - 1,
        game.race * squash((after - chart.target) / 12),
        fastest / 7,
        (game.owed[seat] - mind.ticket_points) / 10,
    )
    put(choice.context, 0, summary)
    details = (
        1.0,
        2.0 * game.race - 1,
        1.0 * (game.phase == SECOND_DRAW),
        1.0 * (game.phase == KEEPING),
        1.0 * (game.phase == SET_UP),
        1.0 * (game.last_seat != NONE),
        1.0 * (game.seats < 4),
        (game.seats - 4) / 2,
        (chart.stations - game.placed[seat]) / 3,
        game.race * (chart.target - net) / 60,
        1.0 * mind.stations,
        1.0 * (mind.planned + mind.stations == 0),
        1.0 * (mind.missing <= 0),
        scarcest / 4,
        colors / 4,
        min(in_sight, 3) / 2,
        spare / 8,
        largest_set / 4,
        mind.tunnels / 2,
        max(0, mind.ferry_wilds - hand[WILD]) / 2,
        mind.risk / 2,
        squash((cards - trains + 2 * game.race) / 4),
        4 / (2 + spare_trains),
        squash(lead(chart, game, mind, game.longest[seat]) / 12),
        (lead(chart, game, mind, mind.longest) + after - net) / 40,
        6 / (3 + trains),
    )
    put(choice.context, PRIVATE, details)


@kernel
def describe_rivals(chart: Chart, game: Game, mind: Mind, choice: Choice) -> None:
    seat, nearest, each = game.turn, mind.nearest, 1 / (game.seats - 1)
    trains, cards, holds, pending, gaps = 0, 0, 0, 0, 0.0
    fewest, can_end, top_score, strongest, rival_run = 1000, 0, 0, -1e3, 0.0
    for rival in range(game.seats):
        if rival != seat:
            left, held = game.trains[rival], game.cards[rival]
            trains, cards, holds = trains + left, cards + held, holds + game.holds[rival]
            pending += game.race * game.pending[rival]
            fewest = min(fewest, left)
            can_end |= left - 2 * game.race <= min(LONGEST_ROUTE, held)
            top_score = max(top_score, game.race * (game.route_points[rival] + game.won[rival]))
            strongest = max(strongest, likely_score(chart, game, rival) + 2.2 * left + held / 2)
            rival_run = max(rival_run, game.longest[rival] + left / 2)
    for link in range(chart.links):
        gaps += mind.damage[link] > 0
    own_run = max(mind.longest, game.longest[seat] + game.trains[seat] / 2)
    values = (
        mind.horizon / 15,
        2 / mind.horizon,
        (mind.horizon - mind.turns) / 10,
        game.trains[nearest] / 20,
        game.cards[nearest] / 12,
        game.race * game.pending[nearest] / 2,
        6 / (3 + fewest),
        1.0 * can_end,
        (trains * each - game.trains[seat]) / 10,
        cards * each / 12,
        holds * each / 4,
        pending * each / 2,
        gaps * each / 2,
        game.race * squash((top_score - chart.target + 15) / 12),
        (strongest - chart.target) / 30,
        mind.best_rival / 60,
        squash((game.longest[seat] - mind.rivals_longest) / 4),
        squash((own_run - rival_run) / 6),
        (mind.longest - mind.rivals_longest) / 15,
        chart.target / 100,
        1.0 * (chart.stations == 0),
        game.holds[seat] / 4,
    )
    put(choice.context, RIVALS, values)
