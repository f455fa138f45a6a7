"""The rules of each move, and of the order of play. A move is taken to be legal."""

from bots.railway.grandmaster.kernels import supply
from bots.railway.grandmaster.kernels.compiling import Ints, entry, kernel
from bots.railway.grandmaster.kernels.mind import Mind
from bots.railway.grandmaster.kernels.paths import longest_from
from bots.railway.grandmaster.kernels.reading import read_track
from bots.railway.grandmaster.kernels.records import (
    BLIND,
    CLAIM,
    DRAW_TICKETS,
    FACE_UP,
    KEEP,
    KEEPING,
    NONE,
    OVER,
    SECOND_DRAW,
    SET_UP,
    STATION,
    TURN,
    Chart,
    Game,
)
from bots.railway.grandmaster.kernels.scoring import net_score, review
from games.engines.railway.components.cards import WILD
from games.engines.railway.rules.claiming import SEATS_FOR_BOTH_HALVES
from games.engines.railway.rules.supply import ROW_SIZE
from games.engines.railway.rules.tunnels import REVEALED
from games.engines.railway.rules.turns import IDLE_ROUNDS, RACE_LAST_TRAINS


@entry
def play(chart: Chart, game: Game, mind: Mind, move: Ints) -> None:
    kind, what, color, wilds = move[0], move[1], move[2], move[3]
    seat, idle, goes_on = game.turn, False, False
    if kind in (FACE_UP, BLIND):
        goes_on = _draw(game, what if kind == FACE_UP else NONE)
    elif kind == CLAIM:
        idle = not _pay_for_route(chart, game, mind, chart.link[what], color, wilds)
        if not idle:
            _lay(chart, game, seat, what)
    elif kind == STATION:
        game.station[seat, game.placed[seat]], game.has_station[what] = what, 1
        game.placed[seat] += 1
        _pay(game, color, game.placed[seat] - wilds, wilds)
    elif kind == DRAW_TICKETS:
        supply.offer_tickets(game)
        game.phase, goes_on = KEEPING, True
    elif kind == KEEP:
        goes_on = _keep(chart, game, what)
    else:
        idle = True
    if kind in (CLAIM, STATION):
        supply.refill_row(game)
    if kind in (CLAIM, STATION, KEEP) and not idle:
        _follow(chart, game, mind, seat, chart.link[what] if kind == CLAIM else NONE)
    if not goes_on:
        _end_turn(chart, game, idle)


@entry
def take_stock(chart: Chart, game: Game, mind: Mind, afresh: bool) -> None:
    """Works out all that follows from the tickets, and if `afresh` from the routes' owners."""
    for route in range(chart.routes * afresh):
        if game.owner[route] != NONE:
            _lay(chart, game, game.owner[route], route)
    for seat in range(game.seats):
        if afresh:
            _measure(chart, game, mind, seat)
            read_track(chart, game, mind, seat)
        review(chart, game, mind, seat)


@kernel
def _draw(game: Game, slot: int) -> bool:
    """Says whether a second card follows."""
    seat = game.turn
    if slot == NONE:
        card = supply.deal(game, seat)
    else:
        card, game.row[slot] = game.row[slot], NONE
        game.shown[seat, card] += 1
        supply.refill_row(game)
    game.hand[seat, card] += 1
    game.cards[seat] += 1
    if game.phase != TURN or (slot != NONE and card == WILD):
        return False
    game.phase = SECOND_DRAW
    return supply.can_deal(game) or supply.in_row(game, NONE) + supply.in_row(game, WILD) < ROW_SIZE


@kernel
def _pay(game: Game, color: int, colored: int, wilds: int) -> None:
    supply.spend(game, color, colored)
    supply.spend(game, WILD, wilds)


@kernel
def _pay_for_route(chart: Chart, game: Game, mind: Mind, link: int, color: int, wilds: int) -> bool:
    hand, colored = game.hand[game.turn], chart.length[link] - wilds
    revealed, extra = 0, 0
    while revealed < REVEALED * chart.tunnel[link] and supply.can_deal(game):
        card = mind.revealed[revealed] = supply.deal(game, NONE)
        extra += card == WILD or (card == color and colored > 0)
        revealed += 1
    for index in range(revealed):
        game.discards[mind.revealed[index]] += 1
    in_color = min(extra, hand[color] - colored) if colored else 0
    if wilds + extra - in_color > hand[WILD]:
        return False
    _pay(game, color, colored + in_color, wilds + extra - in_color)
    return True


@kernel
def _lay(chart: Chart, game: Game, seat: int, route: int) -> None:
    link, twin = chart.link[route], chart.twin[route]
    game.owner[route], game.built[seat, link] = seat, 1
    game.taken[link] += 1
    game.trains[seat] -= chart.length[link]
    game.route_points[seat] += chart.points[link]
    for anyone in range(game.seats):
        game.open[anyone, route] = 0
        if twin != NONE and (anyone == seat or game.seats < SEATS_FOR_BOTH_HALVES):
            game.open[anyone, twin] = 0
    kept, lost = game.label[seat, chart.a[link]], game.label[seat, chart.b[link]]
    for city in range(chart.cities):
        if game.label[seat, city] in (kept, lost):
            game.label[seat, city] = min(kept, lost)


@kernel
def _measure(chart: Chart, game: Game, mind: Mind, seat: int) -> None:
    for city in range(chart.cities):
        game.reach[seat, city] = longest_from(chart, mind, game.built[seat], city)
        game.longest[seat] = max(game.longest[seat], game.reach[seat, city])


@kernel
def _follow(chart: Chart, game: Game, mind: Mind, seat: int, link: int) -> None:
    """Brings up to date whatever a seat's new link, station or tickets can have changed."""
    if link != NONE:
        _measure(chart, game, mind, seat)
    for anyone in range(game.seats):
        if anyone == seat or (link != NONE and game.placed[anyone]):
            review(chart, game, mind, anyone)
        if link != NONE and (anyone == seat or game.damage[anyone, link]):
            read_track(chart, game, mind, anyone)


@kernel
def _keep(chart: Chart, game: Game, mask: int) -> bool:
    """Says whether these were the first tickets, after which no turn ends."""
    seat, first = game.turn, game.phase == SET_UP
    for index in range(game.offers[seat]):
        if mask >> index & 1:
            game.held[seat, game.holds[seat]] = game.offered[seat, index]
            game.holds[seat] += 1
        elif chart.recycles_first_tickets or not first:
            game.queue[game.queued] = game.offered[seat, index]
            game.queued += 1
    game.offers[seat] = 0
    if first:
        game.phase, game.turn = TURN, 0
        for chooser in range(game.seats - 1, -1, -1):
            if game.offers[chooser]:
                game.phase, game.turn = SET_UP, chooser
    return first


@kernel
def _end_turn(chart: Chart, game: Game, idle: bool) -> None:
    seat = game.turn
    game.idle_turns = game.idle_turns + 1 if idle else 0
    if game.last_seat == seat or game.idle_turns >= IDLE_ROUNDS * game.seats:
        game.phase = OVER
        return
    if game.last_seat == NONE and sets_off_the_end(chart, game, 0, 0):
        game.last_seat = seat
    game.phase, game.turn = TURN, (seat + 1) % game.seats


@kernel
def sets_off_the_end(chart: Chart, game: Game, trains: int, points: int) -> bool:
    """If the mover first spent these trains and gained these points."""
    seat = game.turn
    left = game.trains[seat] - trains
    if game.race:
        return bool(left <= RACE_LAST_TRAINS or net_score(game, seat) + points >= chart.target)
    for route in range(chart.routes):
        if game.open[seat, route] and chart.length[chart.link[route]] <= left:
            return False
    return True
