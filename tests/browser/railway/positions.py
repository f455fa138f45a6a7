"""Ways to reach a position worth testing. Ada is always seat 0."""

from collections import Counter

from games.engines.railway.actions import ClaimRoute, DrawDeck, KeepTickets, Pass, PlaceStation
from games.engines.railway.map import DEFAULT_MAP, load_map
from games.engines.railway.rules.journeys import journey

BOARD = load_map(DEFAULT_MAP)
ADA = 0


def name_of(link, word="→"):
    return f"{BOARD.cities[link.a].name} {word} {BOARD.cities[link.b].name}"


def listed(game, kind, seat=ADA):
    return [action for action in game.legal(seat) if isinstance(action, kind)]


def hand_of(game, *more):
    return Counter(game.private_view(ADA).hand) + Counter(more)


def adas_turn(game):
    return game.state.phase == "turn" and game.state.turn == ADA


def plain_claims(game):
    """Ada's claims that are not tunnels, each with its other ways to pay."""
    claims = [claim for claim in listed(game, ClaimRoute) if not BOARD.routes[claim.route].tunnel]
    return [(claim, game.engine.alternatives(game.state, ADA, claim)) for claim in claims]


def tunnel_claims(game):
    return [claim for claim in listed(game, ClaimRoute) if BOARD.routes[claim.route].tunnel]


def build_long(game, seat):
    """Saves up for routes of three or more, so that the game moves on."""
    long = [c for c in listed(game, ClaimRoute, seat) if BOARD.routes[c.route].length > 2]
    return next(iter(long + listed(game, DrawDeck, seat) + listed(game, KeepTickets, seat)), None)


def first_ticket(game):
    """Ada's first ticket, and the routes that lead from its `a` to its `b`."""
    track, ticket = game.state.track, game.state.players[ADA].tickets[0]
    return BOARD.tickets[ticket], journey(track, track.every_route, ticket)


def needs_only_a_station(game):
    if not adas_turn(game) or game.state.players[ADA].stations:
        return False
    return all(game.state.route_owners[route] is not None for route in first_ticket(game)[1])


def borrow_a_route(game, seat):
    """The bot takes the first route of Ada's first ticket, she takes the rest and borrows that
    one, and then both pass until the game ends."""
    if game.state.phase != "turn":
        return None
    ticket, (first, *rest) = first_ticket(game)
    wanted = rest if seat == ADA else [first]
    if all(game.state.route_owners[route] is not None for route in wanted):
        stations = listed(game, PlaceStation) if needs_only_a_station(game) else []
        return next((station for station in stations if station.city == ticket.a), Pass())
    claims = [claim for claim in listed(game, ClaimRoute, seat) if claim.route in wanted]
    return next(iter(claims + listed(game, DrawDeck, seat)), Pass())


def fall_one_route_short(game, seat):
    """As `borrow_a_route`, but Ada places no station, and a third player runs out of trains."""
    if seat == 2:
        way = first_ticket(game)[1] if game.state.phase == "turn" else ()
        move = build_long(game, seat)
        if isinstance(move, ClaimRoute) and move.route in way:
            return next(iter(listed(game, DrawDeck, seat)), Pass())
        return move
    move = borrow_a_route(game, seat)
    return Pass() if isinstance(move, PlaceStation) else move
