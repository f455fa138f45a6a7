import pytest

from games.engines.railway import events
from games.engines.railway.actions import (
    ClaimRoute,
    DrawDeck,
    DrawTickets,
    ForfeitTunnel,
    KeepTickets,
    Pass,
)
from games.engines.railway.engine import ENGINE
from games.engines.railway.state import FinalRound
from tests.games.engines.railway.small_game import SmallGame


def with_trains(trains, routes="AB 1, CD 3", **more):
    game = SmallGame(routes, **more)
    game.players[0].trains = trains
    return game


def test_a_pass_is_allowed_whatever_else_is():
    game = SmallGame("AB 1", "AB 4", seats=3).give("red")
    assert game.play(Pass()) == [events.Passed(0)]
    assert game.view.turn == 1


def test_the_default_is_a_blind_card_or_else_a_pass():
    assert ENGINE.default(SmallGame().state, 0) == DrawDeck()
    assert ENGINE.default(SmallGame().lay(row="- - - - -", deck="").state, 0) == Pass()


@pytest.mark.parametrize(("before", "final_round"), [(98, None), (99, FinalRound(0, "score"))])
def test_a_net_score_of_100_starts_a_race_s_final_round(before, final_round):
    game = SmallGame("AB 1")
    game.players[0].route_points = before
    game.claim(0)
    assert game.view.final_round == final_round


def test_raw_126_with_36_pending_is_no_final_round():
    game = SmallGame("AB 1", "CD 20, CE 16").give_tickets(0, 1)
    game.players[0].route_points = 125
    game.claim(0)
    assert (game.view.players[0].score, game.me().penalty, game.me().net_score) == (126, 36, 90)
    assert game.view.final_round is None


def test_a_score_lifted_by_a_rival_s_claim_waits_for_its_owner_s_turn_to_end():
    game = SmallGame("AB 1", "AB 10").give_tickets(0)
    game.players[0].route_points = 90
    game.station("A")
    game.claim(0)
    assert (game.me().net_score, game.view.final_round) == (100, None)
    assert events.FinalRoundBegan(0, "score") in game.passes()


@pytest.mark.parametrize(("trains", "final_round"), [(4, None), (3, FinalRound(0, "trains"))])
def test_two_trains_or_fewer_start_a_race_s_final_round(trains, final_round):
    game = with_trains(trains)
    game.claim(0)
    assert game.view.final_round == final_round


def test_classic_ends_neither_at_100_points_nor_at_two_trains():
    game = with_trains(2, mode="classic")
    game.players[0].route_points = 200
    game.claim(0)
    assert game.view.final_round is None


def test_classic_s_final_round_starts_with_no_trains():
    game = with_trains(1, mode="classic")
    assert events.FinalRoundBegan(0, "trains") in game.claim(0)


@pytest.mark.parametrize(("seat", "ends"), [(0, True), (1, False)])
def test_classic_s_final_round_starts_with_too_few_for_any_route_open_to_the_player(seat, ends):
    game = SmallGame("AB 2, AB 2, CD 3", mode="classic", seats=4).own(3, seat=2).own(0, seat=seat)
    game.players[0].trains = 2
    game.passes()
    assert bool(game.view.final_round) == ends


def test_the_final_round_starts_once_and_ends_with_the_one_who_set_it_off():
    game = SmallGame(seats=3)
    game.players[1].trains = game.players[2].trains = 2
    happened = game.passes(5)
    assert [event.seat for event in happened if isinstance(event, events.Passed)] == [0, 1, 2, 0, 1]
    assert [event for event in happened if not isinstance(event, events.Passed)] == [
        events.FinalRoundBegan(1, "trains"),
        events.GameEnded("final_round"),
    ]
    assert (game.view.phase, game.view.end_reason) == ("over", "final_round")
    game.refuses(Pass(), "The game is over.")


def test_the_last_turn_is_a_whole_turn_and_an_unjoined_nine_costs_nine():
    scores = []
    for draws in (False, True):
        game = with_trains(2, tickets="EF 9")
        game.passes(2)
        if draws:
            game.play(DrawTickets(), tickets=[0])
            game.play(KeepTickets((0,)))
        scores.append(game.finish()[0].score)
    assert scores == [12, 3]


def test_three_full_rounds_of_passes_and_forfeits_end_the_game():
    game = SmallGame("AB 1 red tunnel", seats=3).give("red")
    game.play(ClaimRoute(0, "red", 0), "red*3")
    game.play(ForfeitTunnel())
    game.passes(7)
    assert (game.view.phase, game.view.idle_turns_left) == ("turn", 1)
    assert game.passes()[-1] == events.GameEnded("stalemate")


def test_any_other_move_starts_the_count_of_idle_turns_again():
    game = SmallGame("AB 1")
    game.passes(5)
    game.claim(0)
    game.passes(5)
    assert game.view.phase == "turn"
