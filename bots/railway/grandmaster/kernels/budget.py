"""Setting cards aside for the plan, and paying with the cards that it will miss least."""

from bots.railway.grandmaster.kernels.compiling import kernel
from bots.railway.grandmaster.kernels.mind import Mind
from bots.railway.grandmaster.kernels.records import GREY, KINDS, NONE, Chart, Game
from games.engines.railway.components.cards import WILD
from games.engines.railway.map import LONGEST_ROUTE

TURNS_PER_CARD = 0.44
TURNS_PER_SCARCE_CARD = 0.7


@kernel
def set_aside(chart: Chart, game: Game, mind: Mind) -> None:
    """Also says how many turns the plan should take."""
    hand = game.hand[game.turn]
    for kind in range(KINDS):
        mind.spare[kind], mind.short[kind] = hand[kind], 0
    mind.ferry_wilds, mind.grey_start = 0, LONGEST_ROUTE * KINDS
    # Coloured routes come first, and then grey ones from the longest down.
    for turn in range(LONGEST_ROUTE + 1, 0, -1):
        for index in range(mind.planned):
            link = mind.plan[index]
            color = chart.color[mind.pick[link]]
            if turn == (chart.length[link] if color == GREY else LONGEST_ROUTE + 1):
                _reserve(chart, mind, link, color)
    short, scarcest = 0, 0
    for kind in range(WILD):
        short, scarcest = short + mind.short[kind], max(scarcest, mind.short[kind])
    mind.missing = short + mind.ferry_wilds - hand[WILD]
    mind.turns = mind.planned + mind.stations + mind.tunnels / 2
    wilds_short = max(0, mind.ferry_wilds - hand[WILD])
    if mind.missing > 0:
        mind.turns += TURNS_PER_CARD * mind.missing + wilds_short / 2
        mind.turns += (
            TURNS_PER_SCARCE_CARD * scarcest * (mind.missing - wilds_short) / max(1, short)
        )


@kernel
def _reserve(chart: Chart, mind: Mind, link: int, color: int) -> None:
    cards, kind = chart.length[link] - chart.ferry[link], color
    if color == GREY:
        least = 1e3
        for other in range(WILD):
            over = mind.spare[other] - cards - chart.tunnel[link]
            waste = over / 100 if over >= 0 else mind.short[other] / 10 - over
            if waste < least:
                kind, least = other, waste
    used = min(cards, mind.spare[kind])
    mind.paid_in[link], mind.reserved[link] = kind, used
    mind.spare[kind] -= used
    mind.short[kind] += cards - used
    mind.ferry_wilds += chart.ferry[link]
    if color == GREY and used < cards:
        mind.grey_start = min(mind.grey_start, used)


@kernel
def is_planned(mind: Mind, link: int) -> bool:
    return bool(mind.use[link] > 0 and mind.pick[link] >= 0)


@kernel
def payment(
    game: Game, mind: Mind, link: int, color: int, cards: int, ferry: int, tunnel: int
) -> tuple[int, int, int]:
    """Its colour or `NONE`, its wilds, and how many of its cards were meant for other routes."""
    hand = game.hand[game.turn]
    best, least = (NONE, 0, 0), 1e3
    for kind in range(WILD) if color == GREY else range(color, color + 1):
        colored = min(cards - ferry, hand[kind])
        if cards - colored <= hand[WILD]:
            free = mind.spare[kind]
            if link != NONE and is_planned(mind, link) and mind.paid_in[link] == kind:
                free += mind.reserved[link]
            raided, left = max(0, colored - free), hand[kind] - colored
            loss = (
                1.5 * (cards - colored) + 1.2 * raided + 0.05 * left - 0.6 * tunnel * min(2, left)
            )
            if loss < least:
                best, least = (kind, cards - colored, raided), loss
    return best
