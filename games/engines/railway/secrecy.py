"""How much of each event the other seats and the spectators are shown."""

from games.engines.contract import Event
from games.engines.railway import events

PUBLIC = (
    events.FaceUpDrawn,
    events.CardTurnedUp,
    events.RowDiscarded,
    events.DeckRebuilt,
    events.RouteClaimed,
    events.TunnelAttempted,
    events.TunnelForfeited,
    events.StationPlaced,
    events.Passed,
    events.FinalRoundBegan,
    events.GameEnded,
)


def event_for(event: Event, seat: int | None) -> Event | None:
    """An event that is not named here is shown to its own seat alone."""
    if isinstance(event, PUBLIC) or (seat is not None and getattr(event, "seat", None) == seat):
        return event
    match event:
        case events.DeckDrawn():
            return events.DeckDrawn(event.seat, card=None)
        case events.TicketsDrawn():
            return events.TicketsDrawn(event.seat, event.count, tickets=None)
        case events.TicketsKept():
            return events.TicketsKept(event.seat, event.count, event.returned, tickets=None)
        # These carry points only in a Race, where the raw score shows them anyway.
        case events.TicketCompleted() | events.TicketReopened() if event.points is not None:
            return type(event)(event.seat, ticket=None, points=event.points)
    return None
