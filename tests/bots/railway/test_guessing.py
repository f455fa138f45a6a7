"""The grandmaster's guesses at hidden cards and tickets."""

import random
from collections import Counter

import pytest
from msgspec import structs

from bots.arena.table import Table
from bots.railway import expert
from bots.railway.grandmaster.hidden import Guesser, Hidden
from bots.railway.position import Position
from games.engines.railway.actions import DrawDeck, DrawFaceUp
from games.engines.railway.components.cards import KIND
from games.engines.railway.engine import ENGINE
from games.engines.railway.options import RailwayOptions
from tests.games.engines.railway.small_game import SmallGame


def guesses(sight, count=40):
    guesser, rng = Guesser(Position(sight)), random.Random(0)
    return [guesser.guess(rng) for _ in range(count)]


def rivals_tickets(game):
    return Counter(ticket for guess in guesses(game.sight(), 200) for ticket in guess.tickets[1])


def outline(hidden, seat):
    """All that a guess must get right."""
    piles = [*hidden.hands, hidden.deck, hidden.discards]
    return (
        [sum(pile) for pile in piles],
        [sum(cards) for cards in zip(*piles, strict=True)],
        [len(tickets) for tickets in (*hidden.tickets, *hidden.offered)],
        len(hidden.ticket_bag) + len(hidden.ticket_queue),
        (hidden.hands[seat], hidden.tickets[seat], hidden.offered[seat]),
    )


@pytest.mark.parametrize(
    ("options", "seats"),
    [(RailwayOptions("race", "britain-1"), 4), (RailwayOptions("classic", "europe-1"), 2)],
)
def test_every_guess_agrees_with_the_table_even_if_the_events_are_missing(options, seats):
    table = Table(ENGINE, options, [expert.decide] * seats, seed=1)
    while table.awaited():
        seat = table.moves % seats
        sight = table.sight(seat)
        for guess in guesses(sight, 1) + guesses(structs.replace(sight, events=()), 1):
            assert outline(guess, seat) == outline(Hidden.of(table.state), seat)
            assert min(min(pile) for pile in [*guess.hands, guess.deck, guess.discards]) >= 0
            places = [*guess.tickets, *guess.offered, guess.ticket_bag, guess.ticket_queue]
            assert max(Counter(ticket for place in places for ticket in place).values()) == 1
        table.play(table.moves + 7)


def test_a_rival_holds_what_they_took_from_the_row_and_anything_for_what_they_drew_blind():
    game = SmallGame()
    game.passes()
    game.play(DrawFaceUp(0), "white")
    game.play(DrawDeck(), "purple")
    hands = [guess.hands[1] for guess in guesses(game.sight())]
    assert all(hand[KIND["red"]] for hand in hands)
    assert len(set(map(tuple, hands))) > 5


def test_a_rival_s_track_points_to_their_ticket():
    game = SmallGame("AB 4, BC 4, CD 2, EF 4, FG 4, GH 2", "AD 10, EH 10", mode="classic")
    held = rivals_tickets(game.own(0, 1, seat=1).give_tickets(1, seat=1))
    assert held[0] > 5 * held[1] > 0


def test_the_colours_that_a_rival_picks_up_point_to_their_ticket():
    game = SmallGame("AB 6 blue, CD 6 red", "AB 6, CD 6").give_tickets(0, seat=1)
    for _ in range(6):
        if game.state.turn == 0:
            game.passes()
        game.play(DrawFaceUp(0), "red")
    held = rivals_tickets(game)
    assert held[1] > 2 * held[0] > 0


def test_in_a_race_a_completed_ticket_has_the_points_that_the_table_was_told():
    game = SmallGame("AB 2, BC 2, DE 2", "AB 3, AC 5, DE 5").give_tickets(1, seat=1).own(0, seat=1)
    game.passes()
    game.claim(1)
    assert set(rivals_tickets(game)) == {1}
