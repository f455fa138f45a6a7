"""The master's strategy."""

import random
from dataclasses import dataclass

from bots.railway.master.appraisal import Appraiser
from bots.railway.master.last_turn import best_last_move
from bots.railway.master.outlook import Outlook
from bots.railway.master.turn import Turn
from bots.railway.master.weights import Weights
from bots.railway.position import Position
from games.engines.railway.actions import KeepTickets
from games.engines.sight import Decision, Sight

PATIENCE = 8


@dataclass(frozen=True)
class Master:
    weights: Weights
    patience: float = PATIENCE
    """The cards that it will draw between two claims before it builds whatever costs nothing."""

    def __call__(self, sight: Sight, rng: random.Random) -> Decision:
        if len(sight.legal) == 1 or sight.view.phase == "tunnel":
            return Decision(sight.legal[0])  # Paying is listed first, and beats a wasted turn.
        position = Position(sight)
        appraiser = Appraiser(Outlook(position, self.weights))
        if position.me.offered:
            return Decision(_best_tickets(appraiser))
        if position.is_last_turn and position.view.phase == "turn":
            return Decision(best_last_move(appraiser, rng))
        return Decision(Turn(appraiser, self.patience).best_move(rng))


def _best_tickets(appraiser: Appraiser) -> KeepTickets:
    position = appraiser.position

    def worth(keep: KeepTickets) -> float:
        points, plan = appraiser.best_plan(position.pending + keep.tickets, wait=1)
        # Track for a long ticket crosses the map, and so makes later tickets cheap.
        longest = max(map(position.points, plan.paths), default=0)
        to_come = max(0, position.trains - plan.trains) / (position.board.rules.trains / 2)
        return points + appraiser.weights.reach * longest * min(1.0, to_come)

    choices: list[KeepTickets] = list(position.legal)
    return max(choices, key=worth)
