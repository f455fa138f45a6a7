"""Luck in Railway Rivals: the tickets on offer, blind draws, and tunnels."""

from collections.abc import Iterator, Sequence

from accounts.words import Message, say, say_count
from bots.coach.subject import Account, Counts
from bots.railway.coach.prospects import best_keep, turns_left
from games.engines.chance import Outcome
from games.engines.contract import Event
from games.engines.railway import events
from games.engines.railway.actions import ClaimRoute, DrawDeck, DrawTickets, RailwayAction
from games.engines.railway.state import State
from games.reviews.findings import Fortune


def source(state: State, action: RailwayAction) -> str | None:
    """The win chances take no account of the row, so a card that is turned up is no luck."""
    if isinstance(action, ClaimRoute):
        return "tunnels" if state.track.routes[action.route].tunnel else None
    return "cards" if action == DrawDeck() else "tickets" if action == DrawTickets() else None


def alike(outcome: Outcome) -> int:
    return outcome[1]


def count(state: State, happened: Sequence[Event]) -> Counts:
    for seat, player in enumerate(state.players):
        if player.offered:
            yield seat, "tickets", best_keep(state, player, turns_left(state)[seat])[0]
    for event in happened:
        if isinstance(event, events.DeckDrawn):
            yield from ((event.seat, "blind", 1), (event.seat, "wilds", event.card == "wild"))
        elif isinstance(event, events.TunnelAttempted):
            yield from ((event.seat, "tunnels", 1), (event.seat, "extra", event.extra))


def fortunes(account: Account) -> Iterator[Fortune]:
    worth, label = account.surplus("tickets"), say("coach.railway.tickets", "Tickets")
    yield account.fortune("tickets", label, _tickets(worth), worth)
    if "cards" in account.luck:
        label = say("coach.railway.cards", "Blind draws")
        yield account.fortune("cards", label, _wilds(account), account.surplus("wilds"))
    if "tunnels" in account.luck:
        label = say("coach.railway.tunnels", "Tunnels")
        yield account.fortune("tunnels", label, _extras(account), -account.surplus("extra"))


def _tickets(surplus: int) -> Message:
    if surplus > 0:
        return say_count(
            "coach.railway.better_tickets",
            "The tickets that you were offered promised about {count} point more than usual.",
            "The tickets that you were offered promised about {count} points more than usual.",
            surplus,
        )
    if surplus < 0:
        return say_count(
            "coach.railway.worse_tickets",
            "The tickets that you were offered promised about {count} point less than usual.",
            "The tickets that you were offered promised about {count} points less than usual.",
            -surplus,
        )
    return say("coach.railway.usual_tickets", "The tickets that you were offered were as usual.")


def _wilds(account: Account) -> Message:
    if not account.total("blind"):
        return say("coach.railway.none_blind", "You drew no card from the deck.")
    return say_count(
        "coach.railway.wilds",
        "You drew {count} wild from the deck, where about {due} would be expected.",
        "You drew {count} wilds from the deck, where about {due} would be expected.",
        account.total("wilds"),
        due=round(account.due["wilds"]),
    )


def _extras(account: Account) -> Message:
    if not account.total("tunnels"):
        return say("coach.railway.no_tunnels", "You tried no tunnel.")
    return say_count(
        "coach.railway.extras",
        "Your tunnels asked for {count} extra card, where about {due} would be expected.",
        "Your tunnels asked for {count} extra cards, where about {due} would be expected.",
        account.total("extra"),
        due=round(account.due["extra"]),
    )
