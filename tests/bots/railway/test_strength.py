"""A coarse guard on a few seeded games. The figures in the manual take hundreds."""

import pytest

from bots.arena.match import Match
from bots.railway import balance
from games.engines.railway.map import offered_maps
from games.engines.railway.options import RailwayOptions

pytestmark = pytest.mark.slow


def outcomes(levels, games, mode, **options):
    return list(Match("railway", RailwayOptions(mode, **options), levels, games, seed=7).outcomes())


@pytest.mark.parametrize("mode", ["race", "classic"])
@pytest.mark.parametrize("level", ["expert", "master"])
def test_a_planner_beats_three_beginners(level, mode):
    played = outcomes((level, "beginner", "beginner", "beginner"), 3, mode)
    assert [outcome.showings[0].win for outcome in played] == [1] * 3


@pytest.mark.parametrize("name", offered_maps())
def test_on_each_map_an_expert_wins_twice_its_share_at_a_full_table_of_beginners(name):
    seats = offered_maps()[name].seats[1]
    played = outcomes(("expert", *["beginner"] * (seats - 1)), seats, "race", map=name)
    assert sum(outcome.showings[0].win for outcome in played) >= 2


@pytest.mark.parametrize("name", offered_maps())
def test_on_each_map_the_planners_join_their_tickets_with_no_tunnels_or_stations(name):
    played = outcomes(("master", "expert"), 2, "classic", map=name, tunnels=False, stations=False)
    held = [ticket for game in played for s in game.showings for ticket in s.standing.tickets]
    assert sum(ticket.complete for ticket in held) >= 0.75 * len(held)


def test_experts_complete_their_tickets_and_score_well():
    standings = [
        s.standing for game in outcomes(("expert",) * 4, 4, "classic") for s in game.showings
    ]
    tickets = [held.complete for standing in standings for held in standing.tickets]
    assert sum(tickets) >= 0.85 * len(tickets)
    assert sum(standing.score for standing in standings) >= 100 * len(standings)


@pytest.mark.parametrize("levels", [("master", "random"), ("master", "expert", *["random"] * 3)])
def test_a_master_finishes_games_at_the_smallest_and_largest_tables(levels):
    assert all(game.showings[0].standing for game in outcomes(levels, 2, "classic"))


def test_the_balance_report_accounts_for_every_game(capsys):
    match = Match("railway", RailwayOptions(), ("expert",) * 2, 2, seed=1)
    total = balance.total_of(balance.record_of(match, game) for game in range(2))
    assert total.wins.total() == 2
    assert total.completed <= total.kept

    balance.main(["--games", "2", "--seats", "2"])
    assert f"Routes never claimed: {93 - len(total.claimed)}." in capsys.readouterr().out
