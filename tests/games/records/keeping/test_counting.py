import pytest
from msgspec.structs import replace

from games.engines.catalog import engines
from games.records.keeping.counting import exclusion, forfeits, places
from games.rooms.state.entries import Seat
from games.rooms.state.playing.running_game import Move
from tests.fixtures.opening import FIRST_RELEASE, recorded_game

ADA, BOB, CYD = Seat(1), Seat(2), Seat(3)


def turns(*each):
    """Each turn is a list of (seat, by)."""
    return [Move(0, seat, turn, by, 0) for turn, moves in enumerate(each) for seat, by in moves]


def away(seat, why):
    return replace(seat, stand_in=why)


@pytest.mark.parametrize(
    ("seats", "stand_in_turns", "why"),
    [
        ([ADA, BOB], 0, ""),
        ([ADA, BOB, Seat(bot="expert")], 0, "bots"),
        ([ADA, away(BOB, "kicked"), CYD], 0, "kicked"),
        ([ADA, away(BOB, "left")], 0, "deserted"),
        ([ADA, away(BOB, "left"), CYD], 0, ""),
        ([ADA, away(BOB, "dropped")], 3, ""),
        ([ADA, away(BOB, "dropped")], 4, "deserted"),
        ([ADA, BOB], 20, ""),
    ],
)
def test_only_a_game_against_real_opponents_counts(seats, stand_in_turns, why):
    moves = turns(*[[(1, "bot")]] * stand_in_turns)
    assert exclusion(seats, forfeits(seats, moves)) == why


@pytest.mark.parametrize(
    ("turn", "times", "forfeited"),
    [
        ([(1, "bot"), (1, "bot"), (1, "bot")], 3, False),
        ([(1, "bot")], 4, True),
        ([(1, "watchdog")], 4, True),
        ([(1, "player"), (1, "bot")], 4, True),
        ([(1, "timeout")], 9, False),
        ([(0, "player"), (1, "bot"), (0, "player")], 9, False),
        ([(1, "bot"), (0, "player")], 9, False),
    ],
)
def test_a_seat_is_forfeited_once_a_stand_in_has_played_four_of_its_own_turns(
    turn, times, forfeited
):
    assert forfeits([ADA, BOB], turns(*[turn] * times)) == [False, forfeited]


def test_leaving_forfeits_at_once_but_a_bot_never_does():
    seats = [away(ADA, "left"), Seat(bot="expert")]
    assert forfeits(seats, turns(*[[(1, "bot")]] * 9)) == [True, False]


@pytest.mark.parametrize("game", engines())
def test_in_real_games_only_moves_on_a_seats_own_turn_tell_against_it(game):
    own, out_of_turn = [], []
    path = max(FIRST_RELEASE.glob(f"{game}-*[0-9].json.gz"), key=lambda path: path.stat().st_size)
    for move, before in recorded_game(path):
        on_turn = before.turn == move.seat and before.phase != "set_up"
        own.append(replace(move, by="bot" if on_turn else "player"))
        out_of_turn.append(replace(move, by="player" if on_turn else "bot"))

    assert any(move.by == "bot" for move in out_of_turn)
    assert forfeits([ADA, BOB], out_of_turn) == [False, False]
    assert forfeits([ADA, BOB], own) == [True, True]


def test_those_who_forfeit_are_placed_last_and_the_rest_close_up():
    assert places([1, 2, 3], [True, False, False]) == [3, 1, 2]
    assert places([1, 2, 2, 4, 5], [True, False, False, True, False]) == [5, 1, 1, 5, 3]
