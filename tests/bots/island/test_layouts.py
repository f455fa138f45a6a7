"""Every level on the large island and the lagoon. The table refuses any illegal move."""

import re
from itertools import groupby

import pytest

from benchmarks.hints import hint
from bots.arena.table import Table
from bots.island import STRATEGIES
from bots.island.master.stakes import Stakes
from bots.island.master.tracking import certain_cards
from bots.island.master.weights import tuned
from bots.island.position import Position
from games.engines.island.actions import BuildCity, EndTurn, OfferTrade, TradeBank
from games.engines.island.engine import ENGINE
from games.engines.island.events import TradeOffered, TurnBegan
from games.engines.island.options import IslandOptions
from tests.bots.island.asking import ask, every_level, kinds, planners, play_turn, sight, town
from tests.games.engines.island.scene import Scene

BEGINNER, EXPERT, MASTER = (STRATEGIES[level] for level in ("beginner", "expert", "master"))
fullest_tables = pytest.mark.parametrize(("layout", "seats"), [("large", 6), ("lagoon", 4)])


@pytest.mark.slow
@fullest_tables
def test_an_expert_wins_twice_an_even_share_against_beginners(layout, seats):
    wins, games = 0, 12
    for number in range(games):
        bots = [EXPERT if seat == number % seats else BEGINNER for seat in range(seats)]
        table = Table(ENGINE, IslandOptions(layout=layout), bots, f"test {number}")
        wins += table.play().state.winner == number % seats
    assert wins >= 2 * games / seats


@pytest.mark.slow
@pytest.mark.parametrize(("layout", "seats"), [("large", 5), ("large", 6), ("lagoon", 4)])
def test_a_mixed_table_with_a_player_who_follows_hints_reaches_the_target(layout, seats):
    def hinted(sight, rng):
        decision = hint(sight, rng)
        assert re.fullmatch(r"[A-Z].{8,98}\.", decision.reason)
        return decision

    options = IslandOptions(layout=layout, hand_limit=seats + 5, fair_deal=True)
    bots = [hinted, MASTER, BEGINNER, EXPERT, EXPERT, BEGINNER][:seats]
    table = Table(ENGINE, options, bots, "test mixed").play()
    assert table.state.winner is not None

    position, hands = Position(table.sight(0)), [player.hand for player in table.state.players]
    assert position.held_by_rivals == list(map(sum, zip(*hands[1:], strict=True)))
    assert certain_cards(position)[0] == hands[0]

    offered = [
        type(e) is TradeOffered for e in position.events if type(e) in (TradeOffered, TurnBegan)
    ]
    most_in_a_turn = max(len(list(run)) for is_offer, run in groupby(offered) if is_offer)
    assert most_in_a_turn == (1 if layout == "large" else 2)


def short_turn():
    """It is seat 0's, after seat 3's turn."""
    scene = Scene(6, layout="large")
    for seat in range(6):
        scene.settle(seat, scene.board.shores[0][6 * seat])
        scene.road(seat, scene.board.shores[0][6 * seat :][:2])
    scene.state.turn = 3
    scene.events = scene.play(EndTurn(), 3)
    return scene


@every_level
def test_it_uses_a_short_turn_to_trade_with_the_bank_and_build(level):
    scene = short_turn()
    scene.give(0, wood=4, grain=2, ore=2)
    assert kinds(play_turn(level, scene)) == [TradeBank, BuildCity, EndTurn]


@planners
def test_it_makes_no_offer_in_a_short_turn_that_it_would_in_a_full_one(level):
    scene = short_turn()
    scene.give(0, wool=2, grain=2, ore=2)
    scene.give(1, ore=3)
    scene.state.deck = [0] * 5
    assert ask(level, scene).action == EndTurn()
    scene.state.short_turn = False
    assert isinstance(ask(level, scene).action, OfferTrade)


@planners
def test_it_slims_its_hand_only_if_that_is_over_the_limit(level):
    def first_move(limit):
        scene = town(hand_limit=limit)
        scene.give(0, wool=8)
        scene.state.deck, scene.state.offers_made = [0] * 5, 20
        return type(ask(level, scene).action)

    assert (first_move(7), first_move(12)) == (TradeBank, EndTurn)


def test_the_master_knows_the_large_deck():
    scene = short_turn()
    stakes = Stakes(Position(sight(scene)), tuned(), 0)
    a_point_from_winning = stakes.dev_card(9) - stakes.dev_card(2)
    assert a_point_from_winning == pytest.approx(5 / 34 * tuned().win)
