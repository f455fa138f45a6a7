"""Why the expert moves as it does, in one line for the player who asked for a hint."""

from collections.abc import Callable
from typing import NamedTuple

from bots.railway.budget import Budget
from bots.railway.draws import Draw
from bots.railway.plan import Plan
from bots.railway.position import Position
from games.engines.railway.actions import ClaimRoute, DrawDeck, KeepTickets
from games.engines.railway.cards import KIND
from games.engines.railway.map_board import ROUTE_POINTS
from games.engines.railway.wording import some
from games.engines.sight import Decision

Wording = Callable[[int], str]

BLIND_CARD = "A blind card is a better bet than any that you can take from the row."
SURE_WILD = "A sure wild is worth more to you now than two other draws."
MORE_TICKETS = "You have no track left to lay for your tickets, and there is time for more."
NOTHING_TO_GAIN = "No move would add to your score, so pass."


class _Purpose(NamedTuple):
    name: str
    completed: bool = False


def _purpose(plan: Plan, link: int) -> _Purpose | None:
    """What a link is for, if it is in the plan: one ticket, or else all of them together."""
    if (ticket := plan.ticket_served_by(link)) is not None:
        name = plan.planner.position.ticket_name(ticket)
        return _Purpose(f"your {name} ticket", completed=plan.paths[ticket] == [link])
    return _Purpose("the network that joins your tickets") if link in plan.links else None


def keep(position: Position, plan: Plan, choice: KeepTickets) -> str:
    *first, last = map(position.ticket_name, choice.tickets)
    names = f"{', '.join(first)} and {last}" if first else last
    if any(ticket not in plan.paths for ticket in choice.tickets) or plan.trains > position.trains:
        return f"Keep {names}: you stand to lose the least that way."
    if not any(plan.paths[ticket] for ticket in choice.tickets):
        return f"Keep {names}: your track already makes the journey."
    if not plan.trains:
        return f"Keep {names}: borrowed track can make the journey."
    return f"Keep {names}: about {some(plan.trains, 'train')} would join all your tickets."


def claim(position: Position, plan: Plan, action: ClaimRoute) -> str:
    name, link = position.track.name_of(action.route), plan.planner.links.of_route[action.route]
    if purpose := _purpose(plan, link):
        does = "completes" if purpose.completed else "is on the best way for"
        return f"Claim {name}: it {does} {purpose.name}."
    points = ROUTE_POINTS[position.track.routes[action.route].length]
    return f"Claim {name}: your tickets need no track now, and it scores {some(points, 'point')}."


def station(position: Position, plan: Plan, link: int) -> str:
    city, purpose = position.board.cities[plan.stations[link]].name, _purpose(plan, link)
    assert purpose is not None
    return f"Place a station in {city}: it borrows the track that {purpose.name} needs."


def draw(position: Position, plan: Plan, budget: Budget, action: Draw) -> Decision:
    """A whole decision, since it may point at the route that the card is for."""
    if isinstance(action, DrawDeck):
        return Decision(action, BLIND_CARD)
    card = position.view.row[action.slot]
    if card == "wild":
        return Decision(action, SURE_WILD)
    if card is None or not (routes := budget.routes_in(KIND[card])):
        return Decision(action, f"No card on offer fits your plan, but {card} may come in useful.")
    route = routes[-1]
    reason = f"Collect {card} cards for the {position.track.name_of(route)} route"
    if purpose := _purpose(plan, plan.planner.links.of_route[route]):
        reason += f", which {purpose.name} needs"
    return Decision(action, f"{reason}.", place={"route": route})


def tunnel(can_pay: bool) -> str:
    if can_pay:
        return "Pay the extra: giving up now would waste your turn."
    return "You can't pay the extra, so take your cards back."


def last_turn(gain: int) -> str:
    return f"This is your last turn, and this move is worth {some(gain, 'point')}."


def no_cards_left(gain: int) -> str:
    return f"There are no cards to draw, and this move is worth {some(gain, 'point')}."
