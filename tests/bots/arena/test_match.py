import pytest

from bots import catalog
from bots.arena.match import Match, Outcome, showings
from bots.arena.table import Table
from bots.arena.tally import BotTally, Tally, interval
from games.engines.contract import IllegalAction
from games.engines.railway.actions import DrawFaceUp, Pass
from games.engines.railway.engine import ENGINE
from games.engines.railway.events import DeckDrawn
from games.engines.railway.options import RailwayOptions
from games.engines.sight import Decision
from tests.games.engines.railway.small_game import SmallGame

RANDOM = catalog.strategy("railway", "random")


def table_of(*strategies):
    return Table(ENGINE, RailwayOptions(), strategies, seed=1)


def test_each_bot_takes_each_seat_in_turn_and_is_credited_for_it():
    match = Match("railway", RailwayOptions(), ("beginner", "random", "random"), 3, seed=1)
    beginner = catalog.strategy("railway", "beginner")
    assert [match.table(game).strategies.index(beginner) for game in range(4)] == [0, 1, 2, 0]
    assert [outcome.showings[0].standing.seat for outcome in match.outcomes()] == [0, 1, 2]


def test_a_shared_first_place_splits_the_win():
    table = table_of(*[lambda sight, rng: Decision(Pass())] * 3)
    table.state = SmallGame("AB 2, CD 2", seats=3).own(0).own(1, seat=2).state
    assert [showing.win for showing in showings(table.play())] == [0.5, 0, 0.5]


def test_a_game_that_runs_out_of_moves_is_unfinished_and_nobody_wins_it():
    table, tally = (
        table_of(RANDOM, RANDOM).play(most_moves=10),
        Tally([BotTally("random") for _ in "ab"]),
    )
    tally.add(Outcome(table.moves, 0, showings(table)))
    assert (tally.games, tally.unfinished, tally.moves) == (1, 1, 10)
    assert [bot.wins for bot in tally.bots] == [0, 0]


def test_only_decisions_with_a_choice_are_timed():
    choices = []
    table = table_of(
        lambda sight, rng: choices.append(len(sight.legal)) or RANDOM(sight, rng), RANDOM
    )
    table.play()
    assert 1 in choices
    assert len(table.thinking[0]) == sum(count > 1 for count in choices)


def test_a_bot_is_shown_only_its_own_blind_draws():
    events = table_of(RANDOM, RANDOM).play().sight(0).events
    draws = {(event.seat, event.card is None) for event in events if isinstance(event, DeckDrawn)}
    assert draws == {(0, False), (1, True)}


def test_an_illegal_move_stops_the_match():
    with pytest.raises(IllegalAction):
        table_of(lambda sight, rng: Decision(DrawFaceUp(9)), RANDOM).play()


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (400, 400, (0.9905, 1))],
)
def test_the_interval_is_wilson_s(wins, games, expected):
    assert interval(wins, games) == pytest.approx(expected, abs=1e-4)
