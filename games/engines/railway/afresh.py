"""Dealing again what one seat can't see: its rivals' blind cards, and their tickets."""

from functools import partial
from itertools import accumulate, groupby

from games.engines.chance import Chance
from games.engines.masks import members
from games.engines.railway.actions import DrawDeck, KeepTickets
from games.engines.railway.components.cards import empty_pile
from games.engines.railway.events import DeckRebuilt, TicketsKept
from games.engines.railway.rules import journeys
from games.engines.railway.rules.set_up import STARTING_HAND
from games.engines.railway.state import Player, State
from games.engines.retelling import Draw, Retelling, Step, shuffled_into

TICKET_OUTCOMES = ("ticket", "long_ticket")
NEAR_IN_POINTS = 3


def deal_afresh(game: Retelling, chance: Chance) -> None:
    free = game.unspent(_blind_draws(game), lambda state: [each.hand for each in state.players])
    game.attempt(partial(_other_cards, game, free, chance))
    for seat in range(game.seats):
        if seat != game.viewer:
            game.attempt(partial(_other_tickets, game, seat, chance))


def _blind_draws(game: Retelling) -> list[Draw]:
    dealt = game.steps[0].outcomes[: game.seats * STARTING_HAND]
    draws = [Draw(0, place, place // STARTING_HAND, card) for place, (_, card) in enumerate(dealt)]
    for index, step in enumerate(game.steps):
        if isinstance(step.action, DrawDeck):
            draws.append(Draw(index, 0, step.seat, step.outcomes[0][1]))
    return [draw for draw in draws if draw.seat != game.viewer]


def _other_cards(game: Retelling, free: list[Draw], chance: Chance) -> dict[int, Step]:
    """A card can come only from the deck that stood when it was drawn."""
    rebuilt = (sum(isinstance(event, DeckRebuilt) for event in each) for each in game.events)
    decks = list(accumulate(rebuilt))
    again: list[Draw] = []
    for deck, draws in groupby(free, key=lambda draw: decks[draw.step]):
        left = game.state.deck if deck == decks[-1] else empty_pile()
        again += shuffled_into(left, list(draws), chance)
    return game.redrawn(again)


def _other_tickets(game: Retelling, seat: int, chance: Chance) -> dict[int, Step]:
    """Each changes places, all through the game, with one that nobody holds."""
    state: State = game.state
    player, printed = state.players[seat], state.track.board.tickets
    held = {ticket for each in state.players for ticket in (*each.tickets, *each.offered)}
    seen = _seen_tickets(game)
    spare = set(range(len(printed))) - held - seen
    swaps: dict[int, int] = {}
    for ticket in (*player.tickets, *player.offered):
        # A Race has shown the table what each finished ticket was worth, and when.
        if ticket in seen or (state.mode == "race" and ticket in player.complete):
            continue
        alike = [each for each in sorted(spare) if printed[each].long == printed[ticket].long]
        if ticket in player.tickets:
            alike = _suiting(state, player, ticket, alike)
        other = chance.choose("again", [ticket, *alike])
        spare.discard(other)
        swaps |= {ticket: other, other: ticket}
    return {index: _swapped(step, swaps) for index, step in enumerate(game.steps)}


def _seen_tickets(game: Retelling) -> set[int]:
    kept = (event for each in game.events for event in each if isinstance(event, TicketsKept))
    return {ticket for each in kept if each.seat == game.viewer for ticket in each.offered or ()}


def _suiting(state: State, player: Player, ticket: int, others: list[int]) -> list[int]:
    """Those that suit the player's track as well as this one does. Otherwise every rival would
    have built for the wrong cities, and the game would be a gift."""
    printed, routes = state.track.board.tickets, state.track.routes
    usable = journeys.usable_routes(player)
    reached = {city for route in members(usable) for city in (routes[route].a, routes[route].b)}

    def progress(each: int) -> tuple[int, bool]:
        ends = len(reached & {printed[each].a, printed[each].b})
        return ends, bool(journeys.journey(state.track, usable, each))

    return [
        each
        for each in others
        if progress(each) == progress(ticket)
        and abs(printed[each].points - printed[ticket].points) <= NEAR_IN_POINTS
    ]


def _swapped(step: Step, swaps: dict[int, int]) -> Step:
    action = step.action
    if isinstance(action, KeepTickets):
        action = KeepTickets(tuple(swaps.get(ticket, ticket) for ticket in action.tickets))
    outcomes = [
        (name, swaps.get(value, value) if name in TICKET_OUTCOMES else value)
        for name, value in step.outcomes
    ]
    return Step(step.seat, action, outcomes)
