import pytest

from games.engines.catalog import engines
from games.rooms.rules import take_backs
from games.rooms.state.playing import running_game
from games.rooms.state.replica import Replica
from tests.games.rooms.rehearsal import Rehearsal

every_game = pytest.mark.parametrize("game", sorted(engines()))


def alone(game="railway", **options):
    return Rehearsal(1, game, "private", **options).add_bots(2).do(1, "start")


def at_own_turn(room, after=0):
    """Plays on to the start of the person's next turn, and gives how the game then stands."""
    room.play(after)
    while room.on_turn() != 1:
        room.play(1)
    return standing(room.game)


def standing(game):
    return game.seq, game.engine.copy(game.state), game.sight(0), list(game.last_moved)


@every_game
def test_each_take_back_goes_to_the_start_of_an_earlier_turn(game):
    room = alone(game)
    first, second = at_own_turn(room, after=9), at_own_turn(room, after=1)
    at_own_turn(room, after=1)

    assert standing(room.do(1, "take_back").game) == second
    assert standing(room.do(1, "take_back").game) == first
    assert (room.table.practice, room.table.take_backs) == (True, 2)


def test_a_turn_that_is_half_played_is_the_latest():
    room = alone()
    start = at_own_turn(room, after=4)
    room.act(1, type="draw_deck")
    assert standing(room.do(1, "take_back").game) == start


def test_a_roll_by_standing_orders_does_not_keep_a_player_from_going_further_back():
    room = alone("island", turn_timer=86400)
    first, second = (at_own_turn(room, after)[0] for after in (9, 1))
    room.play(1).do(1, "order", orders={"forced": True})

    for start in (second, first):
        room.do(1, "take_back")
        assert [move.standing for move in room.game.moves[start:]] == [True]


def test_the_first_choice_of_tickets_can_be_taken_back_and_nothing_before_it():
    room = alone()
    deal = standing(room.game)
    assert room.refusal(1, "take_back").words.key == "take_back.no_turn"
    room.act(1)
    assert standing(room.do(1, "take_back").game) == deal
    assert room.refusal(1, "take_back").words.key == "take_back.no_turn"


@every_game
def test_a_restart_finds_the_game_as_the_take_backs_left_it(game):
    room = alone(game).play(10).do(1, "take_back").play(5).do(1, "take_back").play(2)
    assert standing(Replica(room.log).running) == standing(room.game)


@pytest.mark.parametrize("rival", ["playing", "resigned", "kicked"])
def test_nothing_is_taken_back_in_a_game_that_another_person_started(rival):
    room = Rehearsal(2, visibility="private").add_bots(1).do(1, "start").play(8)
    if rival == "resigned":
        room.do(2, "resign")
    elif rival == "kicked":
        room.do(1, "kick", player=2)
    assert room.refusal(1, "take_back").words.key == "take_back.not_alone"


def test_a_spectator_takes_nothing_back_and_nor_does_anyone_during_a_pause():
    room = alone().play(8)
    assert room.refusal(2, "take_back").code == "forbidden"
    assert room.do(1, "pause").refusal(1, "take_back").words.key == "room.paused"


def test_a_game_allows_only_so_many(monkeypatch):
    monkeypatch.setattr(take_backs, "MOST_TAKE_BACKS", 2)
    room = alone().play(12).do(1, "take_back").do(1, "take_back")
    assert room.refusal(1, "take_back").words.key == "take_back.too_many"


def test_only_the_latest_turns_are_kept(monkeypatch):
    monkeypatch.setattr(running_game, "TURNS_KEPT", 3)
    room = alone()
    at_own_turn(room, after=20)
    room.do(1, "take_back").do(1, "take_back")
    assert room.refusal(1, "take_back").words.key == "take_back.no_turn"
