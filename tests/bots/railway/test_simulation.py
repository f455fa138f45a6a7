"""The compiled simulator is a second copy of the rules, and must agree with the engine."""

import random

import pytest

pytest.importorskip("numba")

from bots.railway.grandmaster.hidden import Hidden
from bots.railway.grandmaster.kernels import records, supply
from bots.railway.grandmaster.kernels.moves import play
from bots.railway.grandmaster.notation import move_of
from bots.railway.grandmaster.simulation import PHASES, Simulation
from bots.railway.grandmaster.weights import trained
from bots.railway.position import Position
from games.engines.chance import RandomChance
from games.engines.railway.engine import ENGINE
from games.engines.railway.options import RailwayOptions
from games.engines.railway.rules import scoring
from games.engines.railway.rules.longest import longest_length
from games.engines.sight import Sight

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("compiled")]

TABLES = [
    (RailwayOptions("race"), 4),
    (RailwayOptions("classic"), 5),
    (RailwayOptions("classic", tunnels=False, stations=False), 3),
    (RailwayOptions("race", "europe-1"), 2),
    (RailwayOptions("classic", "europe-1"), 6),
    (RailwayOptions("race", "britain-1"), 4),
    (RailwayOptions("classic", "britain-1"), 2),
]


class Dice:
    """Gives the engine the numbers that the simulator's generator gives it."""

    def __init__(self, dice):
        self.dice = dice

    def random(self):
        return supply.roll(self)


def some_action(state, seat, rng, tastes):
    """First a kind of move and then one of that kind, so that no kind is swamped by another."""
    if state.phase == "tunnel":
        return ENGINE.legal(state, seat)[0]
    by_kind = {}
    for action in ENGINE.legal(state, seat):
        by_kind.setdefault(type(action).__name__, []).append(action)
    [kind] = rng.choices(list(by_kind), [tastes.get(kind, 10) for kind in by_kind])
    action = rng.choice(by_kind[kind])
    return rng.choice([action, *ENGINE.alternatives(state, seat, action)])


def engines_facts(state):
    players = [
        (
            p.hand,
            p.trains,
            p.route_points,
            scoring.raw_score(state, p) - p.route_points,
            scoring.penalty(state, p),
            longest_length(state.track, p.routes),
            list(p.tickets),
            list(p.offered),
            [p.open_routes >> route & 1 for route in range(len(state.route_owners))],
        )
        for p in state.players
    ]
    row = [records.NONE if card is None else card for card in state.row]
    supplies = state.deck, state.discards, row, state.ticket_bag, state.ticket_queue
    return PHASES[state.phase], ENGINE.awaited(state)[:1], supplies, players


def simulators_facts(chart, game):
    players = [
        (
            game.hand[seat].tolist(),
            game.trains[seat],
            game.route_points[seat],
            game.won[seat],
            game.owed[seat],
            game.longest[seat],
            game.held[seat, : game.holds[seat]].tolist(),
            game.offered[seat, : game.offers[seat]].tolist(),
            game.open[seat, : chart.routes].tolist(),
        )
        for seat in range(game.seats)
    ]
    piles = game.deck, game.discards, game.row, game.bag[: game.in_bag], game.queue[: game.queued]
    awaited = [] if game.phase == records.OVER else [game.turn]
    return game.phase, awaited, tuple(pile.tolist() for pile in piles), players


def simulated(options, state, seat):
    simulation = Simulation(Position(Sight.of(ENGINE, options, state, seat, ())))
    return simulation, simulation.world(Hidden.of(state))


@pytest.mark.parametrize(("options", "seats"), TABLES)
@pytest.mark.parametrize(
    "tastes",
    [
        {"DrawTickets": 2, "PlaceStation": 1, "Pass": 1},
        {"DrawTickets": 0.1, "PlaceStation": 0.1, "ClaimRoute": 0.7, "Pass": 0.3},
        {"Pass": 150},
    ],
    ids=["builders", "hoarders", "idlers"],
)
def test_it_agrees_with_the_engine_after_every_move(options, seats, tastes):
    rng = random.Random(f"{options} {tastes}")
    state = ENGINE.set_up(options, seats, RandomChance(rng))
    simulation, game = simulated(options, state, 0)
    game.dice = rng.randrange(1, supply.MODULUS)
    chance = RandomChance(Dice(int(game.dice)))

    while awaited := ENGINE.awaited(state):
        action = some_action(state, seat := awaited[0], rng, tastes)
        if state.phase != "tunnel":
            move = move_of(action, state.players[seat].offered)
            play(simulation.chart, game, simulation.mind, move)
        ENGINE.apply(state, seat, action, chance)
        if state.phase != "tunnel":
            assert simulators_facts(simulation.chart, game) == engines_facts(state), action
            if rng.random() < 0.05:  # It can as well start from here, as any seat sees it.
                dice, game = game.dice, simulated(options, state, rng.randrange(seats))[1]
                game.dice = dice

    merits, _ = simulation.play_out(game, trained(), dice=1)
    assert [(merit // 1, 1 + sum(merits > merit)) for merit in merits] == [
        (standing.score, standing.place) for standing in ENGINE.result(state)
    ]
