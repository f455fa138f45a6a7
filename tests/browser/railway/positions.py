"""Ways to reach a position worth testing. Ada is always seat 0."""

from collections import Counter

from games.engines.railway.actions import ClaimRoute, DrawDeck, KeepTickets
from games.engines.railway.map import DEFAULT_MAP, load_map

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


def build_long(game, seat):
    """Saves up for routes of three or more, so that the game moves on."""
    long = [c for c in listed(game, ClaimRoute, seat) if BOARD.routes[c.route].length > 2]
    return next(iter(long + listed(game, DrawDeck, seat) + listed(game, KeepTickets, seat)), None)
