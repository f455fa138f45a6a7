"""What each kind of card is worth to the master. One that a ticket needs is worth about 1."""

from bots.railway.budget import Budget
from bots.railway.master.outlook import Outlook
from games.engines.railway.components.cards import WILD

SURPLUS = 0.3
"""What is left of a card's worth once the hand could pay for every train."""
FERRY_WILD = 2.5
"""A wild that a planned ferry lacks, against the best other card."""
TUNNEL_BUFFER = 2
LARGEST_USEFUL_SET = 4


def card_worths(outlook: Outlook, needs: Budget, wants: Budget) -> list[float]:
    """By kind. `needs` covers the tickets' routes, and `wants` the extra ones too."""
    position = outlook.position
    worths = [_worth(outlook, needs, wants, kind) for kind in range(WILD)]
    if wants.missing <= 0 and sum(position.hand) >= position.trains:
        worths = [worth * SURPLUS for worth in worths]
    wild = max(worths) * max(1.0, outlook.weights.wild)
    return [*worths, wild * FERRY_WILD if needs.wilds_short else wild]


def _worth(outlook: Outlook, needs: Budget, wants: Budget, kind: int) -> float:
    weights, printed = outlook.weights, outlook.position.track.routes
    if needs.missing > 0 and needs.short[kind]:
        threat = max(outlook.threat[outlook.links.of_route[r]] for r in needs.routes_in(kind))
        return 1 + weights.scarce_card * needs.short[kind] + weights.urgent_card * threat
    if needs.missing > 0 and needs.spare[kind] >= needs.grey_start:
        return 1.0
    for_a_tunnel = any(printed[route].tunnel for route in wants.routes_in(kind))
    if wants.short[kind] or (for_a_tunnel and wants.spare[kind] < TUNNEL_BUFFER):
        return weights.extra_card
    return weights.spare_card + weights.set_card * min(LARGEST_USEFUL_SET, wants.spare[kind])
