from games.engines.railway.actions import ClaimRoute, ForfeitTunnel
from games.engines.railway.views import Borrowing, HeldTicket
from tests.games.engines.railway.small_game import SmallGame


def places(game):
    standings = game.finish()
    assert len({standing.score for standing in standings[:2]}) == 1
    return [standing.place for standing in standings]


def test_the_final_score_is_the_net_score_with_unused_stations_and_the_longest_route():
    game = SmallGame("AB 4, BC 3, CD 1", "AD 8, AE 5").give_tickets(0, 1).own(0, 1).own(2, seat=1)
    game.station("D")
    winner, other = game.give("red wild").finish()
    assert (winner.route_points, winner.ticket_points, winner.ticket_penalty) == (11, 8, 5)
    assert (winner.station_points, winner.longest_bonus, winner.score) == (8, 10, 32)
    assert (other.station_points, other.longest_bonus, other.score) == (12, 0, 13)
    assert (winner.place, other.place) == (1, 2)

    assert winner.tickets == (HeldTicket(0, True, (0, 1, 2)), HeldTicket(1, False, ()))
    assert winner.borrowed == (Borrowing(3, 2),)
    assert (winner.hand["red"], winner.hand["wild"]) == (1, 1)
    assert (winner.longest, sorted(winner.longest_trail)) == (7, [0, 1])


def test_all_who_tie_for_the_longest_route_get_the_bonus():
    game = SmallGame("AB 4, CD 2, DE 2, FG 3", seats=3).own(0).own(1, 2, seat=1).own(3, seat=2)
    assert [standing.longest_bonus for standing in game.finish()] == [10, 10, 0]


def test_with_no_track_on_the_board_nobody_gets_the_bonus():
    assert [(s.longest_bonus, s.score) for s in SmallGame().finish()] == [(0, 12), (0, 12)]


def test_a_tie_goes_first_to_more_completed_tickets():
    game = SmallGame("AB 1, CD 2", "AB 15").give_tickets(0).own(0).own(1, seat=1)
    game.station("A")
    assert places(game) == [1, 2]


def test_a_tie_goes_next_to_fewer_stations_used():
    game = SmallGame("AB 2, CD 1").own(0).own(1, seat=1)
    game.station("A")
    game.players[1].route_points = 8
    assert places(game) == [2, 1]


def test_a_tie_goes_last_to_the_longer_route():
    game = SmallGame("AB 1, CD 1, EF 2, GH 6", seats=3).own(0, 1).own(2, seat=1).own(3, seat=2)
    assert places(game) == [3, 2, 1]


def test_after_that_the_place_is_shared():
    game = SmallGame("AB 2, CD 2", seats=3).own(0).own(1, seat=1)
    assert places(game) == [1, 1, 3]


def test_the_stats_count_what_was_built_and_tried():
    game = SmallGame("AB 2 red tunnel, BC 3", "AC 5, AD 9").give_tickets(0, 1).own(1).give("red*2")
    game.play(ClaimRoute(0, "red", 0), "red blue blue")
    game.play(ForfeitTunnel())
    game.passes()
    game.play(ClaimRoute(0, "red", 0), "blue*3")
    assert game.finish()[0].stats == {
        "trains_placed": 5,
        "routes_claimed": 2,
        "tunnels_attempted": 2,
        "tunnels_succeeded": 1,
        "tickets_completed": 1,
        "tickets_failed": 1,
        "longest_route": 5,
    }
