"""Which fields are hidden from whom. The conformance suite checks that nothing else leaks."""

import msgspec
import pytest

from games.conformance.random_games import random_game, seeds
from games.engines.chance import ScriptedChance
from games.engines.railway import events
from games.engines.railway.actions import DrawDeck, DrawFaceUp, DrawTickets, KeepTickets
from games.engines.railway.engine import ENGINE
from tests.games.engines.conformance.railway_kit import KIT
from tests.games.engines.railway.small_game import SmallGame

onlookers = pytest.mark.parametrize("onlooker", [1, None], ids=["a rival", "a spectator"])


def completing_by_station(mode):
    game = SmallGame("AB 1", "AB 7", mode=mode).give_tickets(0).own(0, seat=1)
    return game, game.station("A")


@onlookers
def test_blind_draws_and_tickets_are_secret_but_face_up_picks_and_counts_are_not(onlooker):
    game = SmallGame(tickets="AB 4, AC 5")
    game.play(DrawDeck(), "black")
    game.play(DrawFaceUp(0), "white")
    game.passes()
    game.play(DrawTickets(), tickets=[1, 0])
    game.play(KeepTickets((1,)))
    assert ENGINE.events_for(game.history, 0) == game.history
    assert ENGINE.events_for(game.history, onlooker) == [
        events.DeckDrawn(0, None),
        events.FaceUpDrawn(0, 0, "red"),
        events.CardTurnedUp(0, "white"),
        events.Passed(1),
        events.TicketsDrawn(0, 2, None),
        events.TicketsKept(0, 1, 1, tickets=None, offered=None),
    ]
    assert (game.view.players[0].cards, game.view.players[0].tickets) == (2, 1)


@onlookers
def test_a_race_shows_a_completed_ticket_s_value_but_not_its_cities_or_borrowed_route(onlooker):
    game, happened = completing_by_station("race")
    assert ENGINE.events_for(happened, onlooker) == [
        events.StationPlaced(0, 0, {"black": 1}),
        events.TicketCompleted(0, None, 7),
    ]
    assert [player.score for player in game.view.players] == [7, 1]


@onlookers
def test_classic_tells_a_completed_ticket_only_to_its_owner(onlooker):
    _, happened = completing_by_station("classic")
    assert ENGINE.events_for(happened, onlooker) == [events.StationPlaced(0, 0, {"black": 1})]
    assert ENGINE.events_for(happened, 0)[-1] == events.TicketCompleted(0, 0, None)


def test_every_classic_score_is_null_until_the_game_ends():
    game = SmallGame("AB 3", "AB 7, AC 5", mode="classic").give_tickets(0, 1)

    def scores():
        return [game.view.players[0].score, game.me().net_score, game.me().penalty]

    assert [event.points for event in game.claim(0)] == [None, None]
    assert scores() == [None] * 3
    assert ENGINE.scores(game.state) == [11, 0]
    game.finish()
    assert scores() == [11, 6, 5]


@pytest.mark.slow
@pytest.mark.parametrize("phase", ["set_up", "tickets", "tunnel"])
def test_a_restart_in_the_middle_of_a_choice_brings_back_the_same_tickets_or_cards(phase):
    game, stop = next(
        (game, number)
        for game in (random_game(KIT, seed) for seed in seeds(KIT))
        for number, move in enumerate(game.moves)
        if move.before.phase == phase
    )
    state = ENGINE.set_up(game.options, game.seats, ScriptedChance(game.deal))
    for move in game.moves[:stop]:
        outcomes = msgspec.json.decode(msgspec.json.encode(move.outcomes))
        ENGINE.apply(state, move.seat, move.action, ScriptedChance(outcomes))

    before, seat = game.moves[stop].before, game.moves[stop].seat
    assert ENGINE.private_view(state, seat).offered or ENGINE.view(state).tunnel.revealed
    assert ENGINE.view(state) == ENGINE.view(before)
    assert ENGINE.private_view(state, seat) == ENGINE.private_view(before, seat)
