import random

from games.engines.sight import Decision, Sight
from high_card.engine import Lay


def expert(sight: Sight, rng: random.Random) -> Decision:
    to_beat = max(sight.view.laid, default=0)
    if higher := [card for card in sight.me.hand if card > to_beat]:
        return Decision(Lay(min(higher)), "It is your lowest card that beats those laid.")
    return Decision(Lay(min(sight.me.hand)), "You can't take this trick, so keep your best.")


STRATEGIES = {"expert": expert}
