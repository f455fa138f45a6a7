"""Why the expert moves as it does, in one line for the player who asked for a hint."""

from collections.abc import Callable

from bots.railway.budget import Budget
from bots.railway.draws import Draw
from bots.railway.plan import Plan
from bots.railway.position import Position
from games.engines.railway.actions import ClaimRoute, DrawDeck, KeepTickets
from games.engines.railway.cards import KIND
from games.engines.railway.track import ROUTE_POINTS
from games.engines.railway.wording import some

Wording = Callable[[int], str]

MORE_TICKETS = "You have no track left to lay for your tickets, and there is time for more."
NOTHING_TO_GAIN = "No move would add to your score, so pass."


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
    name = position.track.name_of(action.route)
    if tickets := plan.tickets_over(plan.planner.links.of_route[action.route]):
        ticket = max(tickets, key=position.points)
        does = "completes" if len(plan.paths[ticket]) == 1 else "is on the best way for"
        return f"Claim {name}: it {does} your {position.ticket_name(ticket)} ticket."
    points = ROUTE_POINTS[position.track.routes[action.route].length]
    return f"Claim {name}: your tickets need no track now, and it scores {some(points, 'point')}."


def station(position: Position, plan: Plan, link: int) -> str:
    city = position.board.cities[plan.stations[link]].name
    ticket = position.ticket_name(max(plan.tickets_over(link), key=position.points))
    return f"Place a station in {city}: it borrows the track that your {ticket} ticket needs."


def draw(position: Position, plan: Plan, budget: Budget, action: Draw) -> str:
    if isinstance(action, DrawDeck):
        return "A blind card is a better bet than any that you can take from the row."
    card = position.view.row[action.slot]
    if card == "wild":
        return "A sure wild is worth more to you now than two other draws."
    if card is None or not (routes := budget.routes_in(KIND[card])):
        return f"No card on offer fits your plan, but {card} may come in useful."
    collect = f"Collect {card} cards for the {position.track.name_of(routes[-1])} route"
    if tickets := plan.tickets_over(plan.planner.links.of_route[routes[-1]]):
        ticket = position.ticket_name(max(tickets, key=position.points))
        return f"{collect}, which your {ticket} ticket needs."
    return f"{collect}."


def tunnel(can_pay: bool) -> str:
    if can_pay:
        return "Pay the extra: giving up now would waste your turn."
    return "You can't pay the extra, so take your cards back."


def last_turn(gain: int) -> str:
    return f"This is your last turn, and this move is worth {some(gain, 'point')}."


def no_cards_left(gain: int) -> str:
    return f"There are no cards to draw, and this move is worth {some(gain, 'point')}."
