"""Who may do what in each phase, and which rule then judges and makes the move."""

from collections.abc import Sequence

from accounts.words import Message, say
from games.engines.chance import Chance
from games.engines.contract import Event, IllegalAction
from games.engines.railway.actions import (
    ClaimRoute,
    DrawDeck,
    DrawFaceUp,
    DrawTickets,
    ForfeitTunnel,
    KeepTickets,
    Pass,
    PayTunnel,
    PlaceStation,
    RailwayAction,
)
from games.engines.railway.rules import (
    claiming,
    drawing,
    scoring,
    stations,
    tickets,
    tunnels,
    turns,
)
from games.engines.railway.state import Phase, State

DRAWS = (DrawFaceUp, DrawDeck)
PHASES: dict[Phase, tuple[tuple[type[RailwayAction], ...], Message]] = {
    "set_up": ((KeepTickets,), say("railway.starting_tickets_first", "Choose your tickets first.")),
    "turn": (
        (*DRAWS, ClaimRoute, DrawTickets, PlaceStation, Pass),
        say("railway.nothing_to_answer", "There is nothing to answer."),
    ),
    "second_draw": (
        DRAWS,
        say("railway.second_card_first", "You have drawn one card, so draw your second."),
    ),
    "tickets": (
        (KeepTickets,),
        say("railway.tickets_first", "Choose which tickets to keep first."),
    ),
    "tunnel": (
        (PayTunnel, ForfeitTunnel),
        say("railway.tunnel_first", "Pay for the tunnel or give it up first."),
    ),
}
"""The actions that each phase allows, and its answer to any other."""


def awaited(state: State) -> list[int]:
    if state.phase == "set_up":
        return [seat for seat, player in enumerate(state.players) if player.offered]
    return [] if state.phase == "over" else [state.turn]


def legal(state: State, seat: int) -> Sequence[RailwayAction]:
    if seat not in awaited(state):
        return []
    player = state.players[seat]
    if player.offered:
        return tickets.choices(state, player)
    if state.phase == "tunnel":
        return tunnels.legal(state)
    actions = drawing.legal(state)
    if state.phase == "turn":
        actions += claiming.legal(state, player)
        actions += stations.legal(state, player)
        if tickets.left(state):
            actions.append(DrawTickets())
        actions.append(Pass())
    return actions


def default(state: State, seat: int) -> RailwayAction:
    """Risks the least: the cheapest tickets, the tunnel if it can be paid, or else a card."""
    if state.players[seat].offered:
        choices = tickets.choices(state, state.players[seat])
        return min(choices, key=lambda choice: scoring.ticket_points(state, choice.tickets))
    if state.phase == "tunnel":
        return tunnels.legal(state)[0]
    draws = drawing.legal(state)
    return draws[-1] if draws else Pass()


def check(state: State, seat: int, action: RailwayAction) -> None:
    _check_timing(state, seat, action)
    player = state.players[seat]
    match action:
        case DrawFaceUp():
            drawing.check_face_up(state, action.slot)
        case DrawDeck():
            drawing.check_deck(state)
        case ClaimRoute():
            claiming.check(state, player, action)
        case PayTunnel():
            tunnels.check_payment(state, action.wilds)
        case DrawTickets():
            tickets.check_draw(state)
        case KeepTickets():
            tickets.check_keep(state, player, action.tickets)
        case PlaceStation():
            stations.check(state, player, action)


def _check_timing(state: State, seat: int, action: RailwayAction) -> None:
    if state.phase == "over":
        raise IllegalAction(say("game_over", "The game is over."))
    if seat not in awaited(state):
        choosing = state.phase == "set_up"
        raise IllegalAction(
            say("railway.others_choosing", "Others are still choosing tickets.")
            if choosing
            else say("railway.not_your_turn", "It's not your turn.")
        )
    allowed, otherwise = PHASES[state.phase]
    if not isinstance(action, allowed):
        raise IllegalAction(otherwise)


def alternatives(state: State, seat: int, action: RailwayAction) -> Sequence[RailwayAction]:
    match action:
        case ClaimRoute():
            return claiming.alternatives(state, state.players[seat], action)
        case PlaceStation():
            return stations.alternatives(state.players[seat], action)
        case PayTunnel():
            return [way for way in tunnels.payments(state) if way != action]
    return []


def apply(state: State, seat: int, action: RailwayAction, chance: Chance) -> list[Event]:
    events: list[Event] = []
    match action:
        case DrawFaceUp():
            drawing.draw_face_up(state, action.slot, chance, events)
        case DrawDeck():
            drawing.draw_deck(state, chance, events)
        case ClaimRoute():
            claim = tunnels.attempt if state.track.routes[action.route].tunnel else claiming.build
            claim(state, action.route, claiming.take_payment(state, action), chance, events)
        case PayTunnel():
            tunnels.pay(state, action.wilds, chance, events)
        case ForfeitTunnel():
            tunnels.forfeit(state, chance, events)
        case DrawTickets():
            tickets.draw(state, chance, events)
        case KeepTickets():
            tickets.keep(state, seat, action.tickets, events)
        case PlaceStation():
            stations.place(state, action, chance, events)
        case Pass():
            turns.pass_turn(state, events)
    return events
