"""The beginner claims what it can afford, otherwise draws, and now and then hesitates."""

import random

from games.engines.railway import events
from games.engines.railway.actions import (
    ClaimRoute,
    DrawDeck,
    DrawFaceUp,
    KeepTickets,
    Pass,
    PayTunnel,
)
from games.engines.sight import Decision, Sight

HESITATION = 0.04
OWN_MOVES = (
    events.Passed,
    events.FaceUpDrawn,
    events.DeckDrawn,
    events.RouteClaimed,
    events.TunnelForfeited,
    events.TicketsKept,
    events.StationPlaced,
)


def decide(sight: Sight, rng: random.Random) -> Decision:
    if sight.me.offered:
        return Decision(min(sight.legal, key=lambda keep: _points(sight, keep)))
    if sight.view.phase == "turn" and rng.random() < HESITATION and not _just_passed(sight):
        return Decision(Pass())
    for wanted in (PayTunnel, ClaimRoute, (DrawFaceUp, DrawDeck), Pass):
        if actions := [action for action in sight.legal if isinstance(action, wanted)]:
            return Decision(rng.choice(actions))
    return Decision(sight.legal[0])


def _points(sight: Sight, keep: KeepTickets) -> int:
    return sum(sight.board.tickets[ticket].points for ticket in keep.tickets)


def _just_passed(sight: Sight) -> bool:
    for event in reversed(sight.events):
        if isinstance(event, OWN_MOVES) and event.seat == sight.seat:
            return isinstance(event, events.Passed)
    return False
