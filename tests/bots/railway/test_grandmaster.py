"""The grandmaster's play. Measuring its real strength takes hundreds of games."""

import random
from itertools import product

import msgspec
import pytest
from msgspec import structs

pytest.importorskip("numba")

from bots import catalog
from bots.arena.table import Table
from bots.railway import beginner, expert
from bots.railway.grandmaster import experience
from bots.railway.grandmaster.simulation import Simulation
from games.engines.railway.actions import ClaimRoute, Pass, PlaceStation
from games.engines.railway.components.cards import COLORS
from games.engines.railway.components.track import track_of
from games.engines.railway.engine import ENGINE
from games.engines.railway.map import Board, City, Route, Rules, Ticket
from games.engines.railway.map.checks import check_board
from games.engines.railway.options import RailwayOptions
from tests.bots.railway.choices import choice
from tests.games.engines.railway.small_game import SmallGame

pytestmark = pytest.mark.slow


def hurried(sight, rng):
    return catalog.decide("grandmaster", structs.replace(sight, effort=0.1), rng)


def grid(columns, rows, rules, points):
    """A host's map. Every fourth route is a ferry, and every fifth a tunnel."""
    rng, places = random.Random(0), list(product(range(columns), range(rows)))
    cities = tuple(City(f"{x} {y}", 50 + 50 * x, 50 + 50 * y) for x, y in places)
    pairs = [(a, b) for a in range(len(places)) for b in range(a)]
    apart = {
        (a, b): sum(abs(p - q) for p, q in zip(places[a], places[b], strict=True)) for a, b in pairs
    }
    routes = tuple(
        Route(
            a,
            b,
            rng.randint(2, 6),
            rng.choice([*COLORS, "grey"]),
            n % 5 == 0,
            ferry=int(n % 4 == 0),
        )
        for n, (a, b) in enumerate(pair for pair in pairs if apart[pair] == 1)
    )
    near = rng.sample([pair for pair in pairs if apart[pair] <= 4], max(18, len(cities)))
    tickets = tuple(Ticket(a, b, points * apart[a, b]) for a, b in near)
    check_board(board := Board(cities, routes, tickets, rules=rules, seats=(2, 6)))
    return board


def test_it_beats_experts_on_every_map():
    wins = 0
    for name, mode in product(["north-america-1", "europe-1", "britain-1"], ["race", "classic"]):
        table = Table(ENGINE, RailwayOptions(mode, name), [expert.decide, hurried], seed=1).play()
        wins += ENGINE.result(table.state)[1].place == 1
    assert wins >= 5


def played_on(board, mode, bots):
    engine = ENGINE.for_game(ENGINE.version, msgspec.json.encode(board).decode())
    return engine.result(Table(engine, RailwayOptions(mode), bots, seed=1).play().state)


def test_it_plays_soundly_on_the_largest_map_that_a_host_may_draw():
    board = grid(20, 10, Rules(trains=90, target=200, cards=40, wilds=40), points=4)
    own, beginners = played_on(board, "race", [hurried, beginner.decide])
    assert own.ticket_points > own.ticket_penalty
    assert own.score > beginners.score


def test_when_the_cards_run_out_on_a_tiny_map_it_passes_only_if_it_cant_build():
    passed_over = []

    def watched(sight, rng):
        decision = hurried(sight, rng)
        if decision.action == Pass() and not sight.view.final_round:
            passed_over.append([action for action in sight.legal if isinstance(action, ClaimRoute)])
        return decision

    board = grid(3, 3, Rules(trains=10, stations=0, target=20, cards=6, wilds=1), points=2)
    assert played_on(board, "classic", [watched] * 6)
    assert passed_over
    assert not any(passed_over)


def test_it_knows_which_boards_it_was_trained_for():
    def kind(board):
        return experience.is_familiar(track_of(board)), experience.is_outlandish(track_of(board))

    assert kind(ENGINE.board_for(RailwayOptions(map="europe-1", tunnels=False))) == (True, False)
    assert kind(grid(5, 5, Rules(), points=4)) == (False, False)
    assert kind(grid(5, 5, Rules(), points=12)) == (False, True)


def test_with_no_card_to_draw_and_nothing_to_build_it_waits_and_takes_no_tickets():
    game = SmallGame("AB 3 red", "AB 9, CD 5, CE 5").lay("- - - - -", deck="")
    assert choice("grandmaster", game) == Pass()


def last_turn(game):
    game.players[1].trains = 2
    game.passes(2)
    return game


def test_on_its_last_turn_it_gives_up_points_to_take_the_bonus():
    game = SmallGame("GH 4 red, BC 2 red, AB 4, DE 5").own(2).own(3, seat=1).give("red*4")
    assert choice("grandmaster", last_turn(game)) == ClaimRoute(1, "red", 0)


def test_on_its_last_turn_it_saves_a_ticket_with_a_station():
    game = SmallGame("AB 6 red, CD 3 black", "AB 10").own(0, seat=1).give("black*3").give_tickets(0)
    assert isinstance(choice("grandmaster", last_turn(game)), PlaceStation)


def test_on_its_last_turn_it_pays_for_a_ferry_with_wilds():
    game = SmallGame("AB 5 grey ferry 2", "AB 9").give("black*3 wild*2").give_tickets(0)
    assert choice("grandmaster", last_turn(game)) == ClaimRoute(0, "black", 2)


def test_under_load_it_plays_out_far_fewer_moves(monkeypatch):
    played, play_out = [], Simulation.play_out

    def counted(*arguments):
        played.append(outcome := play_out(*arguments))
        return outcome

    table = Table(ENGINE, RailwayOptions("classic", "britain-1"), [hurried] * 3, seed=1).play(60)
    monkeypatch.setattr(Simulation, "play_out", counted)
    most = {1.0: 0, 0.1: 0}
    while awaited := table.awaited():
        for effort in most:
            played.clear()
            sight = structs.replace(table.sight(awaited[0]), effort=effort)
            catalog.decide("grandmaster", sight, random.Random(0))
            most[effort] = max(most[effort], sum(moves for _, moves in played))
        table.play(table.moves + 1)
    assert 0 < 4 * most[0.1] < most[1.0]
