"""Drawing destination tickets, and choosing which to keep."""

from itertools import combinations

from accounts.words import say, say_count
from games.engines.chance import Chance
from games.engines.contract import Event, IllegalAction
from games.engines.railway.actions import KeepTickets
from games.engines.railway.events import TicketsDrawn, TicketsKept
from games.engines.railway.rules import journeys, supply, turns
from games.engines.railway.state import Player, State

OFFERED = 3
KEPT_AT_SET_UP = 2
KEPT_LATER = 1


def left(state: State) -> int:
    return len(state.ticket_bag) + len(state.ticket_queue)


def must_keep(state: State, player: Player) -> int:
    return min(len(player.offered), KEPT_AT_SET_UP if state.phase == "set_up" else KEPT_LATER)


def offer(state: State, player: Player, chance: Chance) -> None:
    player.offered = tuple(_top_ticket(state, chance) for _ in range(min(OFFERED, left(state))))


def deal(state: State, chance: Chance) -> None:
    """The first offers, each led by a long ticket if the board has them."""
    long = state.track.long_tickets[:]
    for player in state.players:
        offer(state, player, chance)
        if long:
            ticket = chance.choose("long_ticket", long)
            long.remove(ticket)
            player.offered = (ticket, *player.offered)


def check_draw(state: State) -> None:
    if not left(state):
        raise IllegalAction(say("railway.no_tickets_left", "There are no tickets left."))


def draw(state: State, chance: Chance, events: list[Event]) -> None:
    player = state.players[state.turn]
    offer(state, player, chance)
    state.phase = "tickets"
    events.append(TicketsDrawn(state.turn, len(player.offered), player.offered))


def choices(state: State, player: Player) -> list[KeepTickets]:
    sizes = range(must_keep(state, player), len(player.offered) + 1)
    return [KeepTickets(kept) for size in sizes for kept in combinations(player.offered, size)]


def check_keep(state: State, player: Player, kept: tuple[int, ...]) -> None:
    if not set(kept) <= set(player.offered):
        raise IllegalAction(
            say("railway.ticket_not_offered", "You can keep only tickets that you were offered.")
        )
    if len(set(kept)) < len(kept):
        raise IllegalAction(say("railway.ticket_twice", "You can't keep the same ticket twice."))
    if len(kept) < must_keep(state, player):
        raise IllegalAction(
            say_count(
                "railway.keep_more",
                "Keep at least {count} ticket.",
                "Keep at least {count} tickets.",
                must_keep(state, player),
            )
        )


def keep(state: State, seat: int, kept: tuple[int, ...], events: list[Event]) -> None:
    player = state.players[seat]
    returned = [ticket for ticket in player.offered if ticket not in kept]
    supply.return_tickets(state, returned)
    player.tickets += kept
    events.append(TicketsKept(seat, len(kept), len(returned), kept, player.offered))
    player.offered = ()
    journeys.review(state, seat, events)

    if state.phase != "set_up":
        turns.end_turn(state, events)
    elif not any(other.offered for other in state.players):
        turns.begin_turn(state, 0)


def _top_ticket(state: State, chance: Chance) -> int:
    if not state.ticket_bag:
        return state.ticket_queue.pop(0)
    ticket = chance.choose("ticket", state.ticket_bag)
    state.ticket_bag.remove(ticket)
    return ticket
