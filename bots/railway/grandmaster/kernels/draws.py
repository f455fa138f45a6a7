"""The cards that could be drawn, and what the network is told of each."""

from bots.railway.grandmaster.kernels.compiling import kernel
from bots.railway.grandmaster.kernels.mind import Choice, Mind, add_option, put
from bots.railway.grandmaster.kernels.records import BLIND, FACE_UP, GREY, NONE, TURN, Chart, Game
from bots.railway.grandmaster.kernels.supply import can_deal, in_row
from games.engines.railway.components.cards import WILD
from games.engines.railway.map import LONGEST_ROUTE
from games.engines.railway.rules.supply import ROW_SIZE

TURNS_PER_CARD = 0.55
COLORED = 20
"""The features of a coloured card. A wild's come after them."""


@kernel
def set_paces(mind: Mind) -> float:
    """By colour: the points a turn that its spare cards are on the way to outside the plan, the
    same with one card more, and the cards that this lacks. Gives the best pace of all."""
    fastest = 0.0
    for kind in range(WILD):
        now, then, lacks = 0.0, 0.0, 0
        spare = mind.spare[kind] - mind.short[kind]
        for length in range(1, LONGEST_ROUTE + 1):
            worth = max(mind.best_worth[kind, length], mind.best_worth[GREY, length])
            now = max(now, worth / (1 + TURNS_PER_CARD * max(0, length - spare)))
            pace = worth / (1 + TURNS_PER_CARD * max(0, length - spare - 1))
            if pace > then:
                then, lacks = pace, max(0, length - spare)
        mind.pace[kind, 0], mind.pace[kind, 1], mind.pace[kind, 2] = now, then, lacks
        fastest = max(fastest, now)
    return fastest


@kernel
def offer_draws(chart: Chart, game: Game, mind: Mind, choice: Choice, fastest: float) -> None:
    offered = 0 if game.phase == TURN else 1 << WILD
    for slot in range(ROW_SIZE):
        kind = game.row[slot]
        if kind != NONE and not offered >> kind & 1:
            offered |= 1 << kind
            if kind == WILD:
                put(
                    choice.features[add_option(choice, FACE_UP, slot, 0, 0)],
                    COLORED,
                    _wild(game, mind),
                )
            else:
                _offer_color(chart, game, mind, choice, slot, fastest)
    if can_deal(game):
        needed, useful, gain = 0.0, 0.0, 0.0
        for kind in range(WILD):
            needed += mind.odds[kind] * (mind.short[kind] > 0)
            useful += mind.odds[kind] * (mind.spare[kind] >= mind.grey_start)
            gain += mind.odds[kind] * (mind.pace[kind, 1] - mind.pace[kind, 0])
        values = (
            4 * mind.odds[WILD],
            2 * needed,
            2 * needed * (mind.missing > 0),
            2 * useful,
            gain,
        )
        put(choice.features[add_option(choice, BLIND, 0, 0, 0)], 0, values)


@kernel
def _wild(game: Game, mind: Mind) -> tuple[float, float, float, float]:
    wilds_short = max(0, mind.ferry_wilds - game.hand[game.turn, WILD])
    return 1.0, wilds_short / 2, 1.0 * (mind.missing == 1), 1.0 * (mind.missing > 0)


@kernel
def _offer_color(
    chart: Chart, game: Game, mind: Mind, choice: Choice, slot: int, fastest: float
) -> None:
    kind, hand = game.row[slot], game.hand[game.turn]
    short, spare = mind.short[kind], mind.spare[kind]
    threat, nearly, tunnels, fixed = 0.0, 0.0, 0, 0
    for index in range(mind.planned):
        link = mind.plan[index]
        if mind.paid_in[link] == kind:
            lacks = chart.length[link] - chart.ferry[link] - mind.reserved[link]
            tunnels += chart.tunnel[link]
            if lacks:
                threat, nearly = max(threat, mind.threat[link]), max(nearly, 1 / lacks)
                fixed |= chart.color[mind.pick[link]] != GREY
    sought = 0
    for rival in range(game.seats):
        sought += game.shown[rival, kind] * (rival != game.turn)
    values = (
        1.0 * (short > 0),
        1.0 * (short > 0) * (mind.missing > 0),
        short / 3,
        short / (max(0, mind.missing) + hand[WILD] + 1),
        1.0 * fixed,
        threat,
        nearly,
        1.0 * (spare >= mind.grey_start),
        1.0 * (tunnels > 0) * (spare < 2),
        spare / 3,
        1.0 * (spare == 0),
        mind.pace[kind, 1] / 5,
        (mind.pace[kind, 1] - mind.pace[kind, 0]) / 2,
        max(0.0, mind.pace[kind, 1] - fastest) / 2,
        mind.pace[kind, 2] / 3,
        1.0 * (mind.pace[kind, 2] == 0),
        (in_row(game, kind) - 1) / 2,
        8 * mind.odds[kind] - 1,
        sought / 5,
        hand[kind] / 4,
    )
    put(choice.features[add_option(choice, FACE_UP, slot, 0, 0)], 0, values)
