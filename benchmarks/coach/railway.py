"""Railway Rivals' planted blunders."""

import random
from collections import deque

from benchmarks.coach.planting import Planted, Planter, sight_after
from bots import catalog
from bots.coach.review import Moment
from bots.railway.coach.ways import fewest_trains
from bots.railway.master import weights
from bots.railway.master.appraisal import Appraiser
from bots.railway.master.outlook import Outlook
from bots.railway.position import Position
from games.engines.chance import ScriptedChance
from games.engines.railway import rulebook
from games.engines.railway.actions import ClaimRoute, DrawTickets, KeepTickets, Pass
from games.engines.railway.rules import stations, tickets
from games.engines.railway.standings import final_score
from games.engines.railway.state import State
from games.reviews.coach import PlayedGame

FAR_WORSE = 10
"""In points, by the master's appraisal."""


def opening(game: PlayedGame, moment: Moment, seat: int, rng: random.Random) -> Planted | None:
    """The worst choice of first tickets, if it is far worse than the master's."""
    if moment.state.phase != "set_up" or moment.move.seat != seat:
        return None
    sight = moment.sight(game)
    appraiser = Appraiser(Outlook(Position(sight), weights.tuned()))
    worths = {keep: appraiser.best_plan(keep.tickets)[0] for keep in sight.legal}
    worst = min(worths, key=worths.__getitem__)
    masters = catalog.decide("master", sight, rng).action
    return (sight, worst) if worths[masters] - worths[worst] >= FAR_WORSE else None


def hopeless(game: PlayedGame, moment: Moment, seat: int, rng: random.Random) -> Planted | None:
    """Drawing tickets, and keeping both one that the trains can reach and one that they can't."""
    if moment.state.phase != "turn" or moment.move.seat != seat or not tickets.left(moment.state):
        return None
    sight, state = sight_after(game, moment, DrawTickets(), seat, rng)
    player = state.players[seat]
    needs = {
        t: fewest_trains(state, player, t, stations.left(state, player)) for t in player.offered
    }
    near = [t for t, trains in needs.items() if trains is not None and trains <= player.trains]
    far = [ticket for ticket in needs if ticket not in near]
    return (sight, KeepTickets((near[0], far[0]))) if near and far else None


def missed_win(game: PlayedGame, moment: Moment, seat: int, rng: random.Random) -> Planted | None:
    """The winner passes in their last turn, in place of a claim without which they would lose."""
    state: State = moment.state
    move = moment.move
    if not state.final_round or game.places[move.seat] > 1:
        return None
    if not isinstance(move.action, ClaimRoute) or state.track.routes[move.action.route].tunnel:
        return None
    after = state.copy()
    rulebook.apply(after, move.seat, move.action, ScriptedChance(move.chance))
    gain = final_score(after, after.players[move.seat]) - final_score(
        state, state.players[move.seat]
    )
    ((end, _),) = deque(game.positions(), maxlen=1)
    *_, second, first = sorted(final_score(end, player) for player in end.players)
    return (moment.sight(game), Pass()) if first - gain < second else None


PLANTERS: dict[str, Planter] = {
    "A far worse opening": opening,
    "A hopeless ticket": hopeless,
    "A missed win": missed_win,
}
