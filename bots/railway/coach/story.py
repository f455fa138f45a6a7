"""What happened at a turning point, and at a best moment."""

from collections.abc import Sequence

from accounts.words import Message, all_of, say, say_count
from bots.railway.coach.ways import ticket_name
from games.engines.contract import Event
from games.engines.railway import events
from games.engines.railway.components.wording import COLOR_NAMES
from games.engines.railway.map import ROUTE_POINTS
from games.engines.railway.state import State
from games.reviews.findings import player


def _names(state: State, tickets: Sequence[int]) -> Message | str:
    return all_of([ticket_name(state, ticket) for ticket in tickets])


def _completed(happened: Sequence[Event], seat: int) -> list[int]:
    done = (event for event in happened if isinstance(event, events.TicketCompleted))
    return [event.ticket for event in done if event.seat == seat and event.ticket is not None]


def tell(state: State, happened: Sequence[Event], seat: int, gained: bool) -> Message | None:
    if tickets := _completed(happened, seat):
        if not gained:
            return None
        return say(
            "coach.railway.turn.completed",
            "{player} completed {tickets}.",
            player=player(seat),
            tickets=_names(state, tickets),
        )
    for event in happened:
        if isinstance(event, events.FinalRoundBegan):
            who = player(event.seat)
            return say("coach.railway.turn.final", "{player} set off the final round.", player=who)
    if events.DeckDrawn(seat, "wild") in happened and not gained:
        return None
    return next(filter(None, (_track(state, e) or _cards(state, e) for e in happened)), None)


def _track(state: State, event: Event) -> Message | None:
    match event:
        case events.RouteClaimed(seat, route):
            return say(
                "coach.railway.turn.claimed",
                "{player} claimed {route}.",
                player=player(seat),
                route=state.track.name_of(route),
            )
        case events.TunnelAttempted(seat, route, extra=extra) if extra:
            return say_count(
                "coach.railway.turn.tunnel",
                "The tunnel {route} asked {player} for {count} extra card.",
                "The tunnel {route} asked {player} for {count} extra cards.",
                extra,
                player=player(seat),
                route=state.track.name_of(route),
            )
        case events.StationPlaced(seat, city):
            return say(
                "coach.railway.turn.station",
                "{player} placed a station at {city}.",
                player=player(seat),
                city=state.track.board.cities[city].name,
            )
        case events.Passed(seat):
            return say("coach.railway.turn.passed", "{player} passed.", player=player(seat))
    return None


def _cards(state: State, event: Event) -> Message | None:
    match event:
        case events.TicketsDrawn(seat, tickets=tickets) if tickets:
            return say(
                "coach.railway.turn.offered",
                "{player} drew the tickets {tickets}.",
                player=player(seat),
                tickets=_names(state, tickets),
            )
        case events.TicketsKept(seat, tickets=tickets) if tickets:
            return say(
                "coach.railway.turn.kept",
                "{player} kept {tickets}.",
                player=player(seat),
                tickets=_names(state, tickets),
            )
        case events.DeckDrawn(seat, "wild"):
            return say("coach.railway.turn.wild", "{player} drew a wild.", player=player(seat))
        case events.DeckDrawn(seat, str(card)):
            return say(
                "coach.railway.turn.drew",
                "{player} drew from the deck, and the card was {color}.",
                player=player(seat),
                color=COLOR_NAMES[card],
            )
    return None


def praise(state: State, happened: Sequence[Event], seat: int) -> Message | None:
    if tickets := _completed(happened, seat):
        names = _names(state, tickets)
        return say("coach.railway.best.completed", "You completed {tickets}.", tickets=names)
    for event in happened:
        if isinstance(event, events.RouteClaimed):
            return say_count(
                "coach.railway.best.claimed",
                "You claimed {route}, for {count} point.",
                "You claimed {route}, for {count} points.",
                ROUTE_POINTS[state.track.routes[event.route].length],
                route=state.track.name_of(event.route),
            )
        if isinstance(event, events.TicketsKept) and event.tickets:
            names = _names(state, event.tickets)
            return say("coach.railway.best.kept", "You did well to keep {tickets}.", tickets=names)
    return None
