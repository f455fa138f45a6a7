"""The numbers that a board sets, and the options that change a board."""

import random

import msgspec
import pytest

from games.engines.chance import RandomChance
from games.engines.contract import Malformed
from games.engines.railway.actions import PlaceStation
from games.engines.railway.engine import ENGINE
from games.engines.railway.map import DEFAULT_MAP, load_map, offered_maps
from games.engines.railway.options import RailwayOptions
from games.engines.railway.rules.set_up import new_game
from tests.games.engines.railway.small_game import SmallGame, board_of


def board_with(**options):
    state = ENGINE.set_up(ENGINE.read_options(options), 2, RandomChance(random.Random(0)))
    return ENGINE.board(state)


def test_the_board_sets_the_trains_stations_target_and_deck():
    board = board_of("AB 1", trains=20, stations=1, target=55, cards=7, wilds=9)
    view = ENGINE.view(new_game(board, "race", 6, RandomChance(random.Random(0))))
    assert [(player.trains, player.stations) for player in view.players] == [(20, 1)] * 6
    assert view.target == 55
    assert view.deck + view.discards == 8 * 7 + 9 - 6 * 4 - 5


@pytest.mark.parametrize(("target", "is_reached"), [(15, True), (16, False)])
def test_the_boards_target_starts_the_final_round(target, is_reached):
    game = SmallGame("AB 6", target=target)
    game.claim(0)
    assert (game.view.final_round is not None) == is_reached


def test_the_result_counts_from_the_boards_trains_and_stations():
    game = SmallGame("AB 3", trains=20, stations=2)
    game.claim(0)
    game.station("A")
    builder, borrower = game.finish()
    assert builder.stats["trains_placed"] == 3
    assert (builder.stations_left, builder.station_points) == (2, 8)
    assert (borrower.stations_left, borrower.station_points) == (1, 4)


def test_a_player_has_no_more_stations_than_the_board_gives():
    game = SmallGame(stations=1).give("red*2")
    game.station("A")
    game.passes()
    assert game.me().station_cost is None
    game.refuses(PlaceStation(1, "red", 0), "You have no stations left.")


def test_without_stations_none_is_offered_placed_or_scored():
    game = SmallGame(stations=0).give("red")
    assert (game.legal(PlaceStation), game.me().station_cost) == ([], None)
    game.refuses(PlaceStation(0, "red", 0), "This game is played without stations.")
    assert [standing.score for standing in game.finish()] == [0, 0]


def test_six_take_turns_and_may_use_both_halves_of_a_double_route():
    game = SmallGame("AB 2 red, AB 2 blue", seats=6)
    game.claim(0)
    game.passes(4)
    game.claim(1)
    assert (game.view.routes[:2], game.view.turn) == ((0, 5), 0)


def test_with_tunnels_off_no_route_is_one_and_nothing_else_changes():
    usual, plain = board_with(), board_with(tunnels=False)
    assert any(route.tunnel for route in usual.routes)
    assert plain.routes == tuple(msgspec.structs.replace(r, tunnel=False) for r in usual.routes)
    assert plain.rules == usual.rules


def test_with_stations_off_the_board_gives_none():
    board = board_with(stations=False)
    assert (board.rules.stations, board.rules.trains) == (0, 45)
    assert board.routes == board_with().routes


def test_a_stored_board_keeps_what_was_turned_off():
    options = ENGINE.read_options({"tunnels": False, "stations": False})
    stored = msgspec.json.encode(ENGINE.board_for(options)).decode()
    state = ENGINE.for_game(1, stored).set_up(options, 2, RandomChance(random.Random(0)))
    assert ENGINE.board(state) == board_with(tunnels=False, stations=False)


@pytest.mark.parametrize("name", ["tunnels", "stations"])
def test_an_option_that_is_neither_on_nor_off_is_refused(name):
    with pytest.raises(Malformed, match="Choose from: On, Off"):
        ENGINE.read_options({name: "no"})


def test_each_offered_map_is_a_choice_with_its_seats_length_and_picture():
    [field] = [field for field in ENGINE.option_fields() if field.name == "map"]
    assert [choice.value for choice in field.choices] == list(offered_maps())
    for choice in field.choices:
        board, seats = load_map(choice.value), ENGINE.seats_for(RailwayOptions(map=choice.value))
        assert (choice.min_seats, choice.max_seats) == board.seats == (seats[0], seats[-1])
        assert (choice.label, choice.minutes) == (board.title, board.minutes)
    assert field.choices[0].picture == f"images/boards/{DEFAULT_MAP}.svg"


def test_a_map_that_has_gone_unseats_nobody():
    assert ENGINE.seats_for(RailwayOptions(map="atlantis")) == range(2, 7)
