"""Why the expert moves as it does, in one line for the player who asked for a hint."""

from collections.abc import Callable

from accounts.words import Message, all_of, say, say_count
from bots.railway.budget import Budget
from bots.railway.draws import Draw
from bots.railway.plan import Plan
from bots.railway.position import Position
from games.engines.railway.actions import ClaimRoute, DrawDeck, KeepTickets
from games.engines.railway.components.cards import KIND
from games.engines.railway.components.wording import CARDS_OF
from games.engines.railway.map import ROUTE_POINTS
from games.engines.sight import Decision

Wording = Callable[[int], Message]

BLIND_CARD = say(
    "railway.hint.blind_card",
    "A blind card is a better bet than any that you can take from the row.",
)
BLIND_FOR_FERRY = say(
    "railway.hint.blind_for_ferry", "A ferry on your way needs a wild, and a blind card may be one."
)
SURE_WILD = say(
    "railway.hint.sure_wild", "A sure wild is worth more to you now than two other draws."
)
MORE_TICKETS = say(
    "railway.hint.more_tickets",
    "You have no track left to lay for your tickets, and there is time for more.",
)
NOTHING_TO_GAIN = say("railway.hint.pass", "No move would add to your score, so pass.")


def _ticket_served(plan: Plan, link: int) -> str | None:
    """A link of the plan is for one ticket, or else for all of them together."""
    ticket = plan.ticket_served_by(link)
    return None if ticket is None else plan.planner.position.ticket_name(ticket)


def keep(position: Position, plan: Plan, choice: KeepTickets) -> Message:
    names = all_of([position.ticket_name(ticket) for ticket in choice.tickets])
    if any(ticket not in plan.paths for ticket in choice.tickets) or plan.trains > position.trains:
        return say(
            "railway.hint.keep_least_loss",
            "Keep {tickets}: you stand to lose the least that way.",
            tickets=names,
        )
    if not any(plan.paths[ticket] for ticket in choice.tickets):
        return say(
            "railway.hint.keep_done",
            "Keep {tickets}: your track already makes the journey.",
            tickets=names,
        )
    if not plan.trains:
        return say(
            "railway.hint.keep_borrowing",
            "Keep {tickets}: borrowed track can make the journey.",
            tickets=names,
        )
    return say_count(
        "railway.hint.keep",
        "Keep {tickets}: about {count} train would join all your tickets.",
        "Keep {tickets}: about {count} trains would join all your tickets.",
        plan.trains,
        tickets=names,
    )


def claim(position: Position, plan: Plan, action: ClaimRoute) -> Message:
    name, link = position.track.name_of(action.route), plan.planner.links.of_route[action.route]
    if (ticket := plan.ticket_served_by(link)) is not None:
        served = position.ticket_name(ticket)
        if plan.paths[ticket] == [link]:
            return say(
                "railway.hint.claim_completes",
                "Claim {route}: it completes your {ticket} ticket.",
                route=name,
                ticket=served,
            )
        return say(
            "railway.hint.claim_for_ticket",
            "Claim {route}: it is on the best way for your {ticket} ticket.",
            route=name,
            ticket=served,
        )
    if link in plan.links:
        return say(
            "railway.hint.claim_for_network",
            "Claim {route}: it is on the best way for the network that joins your tickets.",
            route=name,
        )
    return say_count(
        "railway.hint.claim_for_points",
        "Claim {route}: your tickets need no track now, and it scores {count} point.",
        "Claim {route}: your tickets need no track now, and it scores {count} points.",
        ROUTE_POINTS[position.track.routes[action.route].length],
        route=name,
    )


def station(position: Position, plan: Plan, link: int) -> Message:
    city = position.board.cities[plan.stations[link]].name
    if ticket := _ticket_served(plan, link):
        return say(
            "railway.hint.station_for_ticket",
            "Place a station in {city}: it borrows the track that your {ticket} ticket needs.",
            city=city,
            ticket=ticket,
        )
    return say(
        "railway.hint.station_for_network",
        "Place a station in {city}: it borrows the track that the network that joins your "
        "tickets needs.",
        city=city,
    )


def draw(position: Position, plan: Plan, budget: Budget, action: Draw) -> Decision:
    """A whole decision, since it may point at the route that the card is for."""
    if isinstance(action, DrawDeck):
        return Decision.because(action, BLIND_FOR_FERRY if budget.wilds_short else BLIND_CARD)
    card = position.view.row[action.slot]
    assert card is not None
    if card == "wild" and budget.wilds_short:
        ferry = budget.ferries()[-1]
        why = say_count(
            "railway.hint.wild_for_ferry",
            "Collect wilds for the {route} ferry, which needs {count} wild.",
            "Collect wilds for the {route} ferry, which needs {count} wilds.",
            position.track.routes[ferry].ferry,
            route=position.track.name_of(ferry),
        )
        return Decision.because(action, why, place={"route": ferry})
    if card == "wild":
        return Decision.because(action, SURE_WILD)
    if not (routes := budget.routes_in(KIND[card])):
        why = say(
            "railway.hint.spare_card",
            "No card on offer fits your plan, but {cards} may come in useful.",
            cards=CARDS_OF[card],
        )
        return Decision.because(action, why)
    why = _collect(position, plan, CARDS_OF[card], routes[-1])
    return Decision.because(action, why, place={"route": routes[-1]})


def _collect(position: Position, plan: Plan, cards: Message, route: int) -> Message:
    name, link = position.track.name_of(route), plan.planner.links.of_route[route]
    if ticket := _ticket_served(plan, link):
        return say(
            "railway.hint.collect_for_ticket",
            "Collect {cards} for the {route} route, which your {ticket} ticket needs.",
            cards=cards,
            route=name,
            ticket=ticket,
        )
    if link in plan.links:
        return say(
            "railway.hint.collect_for_network",
            "Collect {cards} for the {route} route, which the network that joins your tickets "
            "needs.",
            cards=cards,
            route=name,
        )
    return say(
        "railway.hint.collect", "Collect {cards} for the {route} route.", cards=cards, route=name
    )


def tunnel(can_pay: bool) -> Message:
    if can_pay:
        return say("railway.hint.pay_tunnel", "Pay the extra: giving up now would waste your turn.")
    return say("railway.hint.forfeit_tunnel", "You can't pay the extra, so take your cards back.")


def last_turn(gain: int) -> Message:
    return say_count(
        "railway.hint.last_turn",
        "This is your last turn, and this move is worth {count} point.",
        "This is your last turn, and this move is worth {count} points.",
        gain,
    )


def no_cards_left(gain: int) -> Message:
    return say_count(
        "railway.hint.no_cards_left",
        "There are no cards to draw, and this move is worth {count} point.",
        "There are no cards to draw, and this move is worth {count} points.",
        gain,
    )
