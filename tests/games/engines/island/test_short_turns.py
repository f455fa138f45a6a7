import msgspec
import pytest

from games.engines.chance import ScriptedChance
from games.engines.island.actions import (
    BuildCity,
    BuildRoad,
    BuildSettlement,
    BuyCard,
    EndTurn,
    MoveRobber,
    OfferTrade,
    PlayKnight,
    PlayMonopoly,
    PlayRoadBuilding,
    PlayYearOfPlenty,
    Roll,
    TradeBank,
)
from games.engines.island.components.dev_cards import KNIGHT, VICTORY_POINT
from games.engines.island.components.resources import (
    CITY_COST,
    DEV_CARD_COST,
    ROAD_COST,
    SETTLEMENT_COST,
    Cards,
)
from games.engines.island.engine import ENGINE
from games.engines.island.events import GameEnded, TurnBegan
from games.engines.island.state import Phase
from tests.games.engines.island.scene import Scene

WOOD, ORE = Cards(wood=1), Cards(ore=1)


def large(seats=6, **options):
    """Seat 0 has rolled. Seat 3, whose short turn is next, has a settlement and a road."""
    scene = Scene(seats, layout="large", **options)
    scene.coast = scene.board.shores[0]
    scene.settle(3, scene.coast[2])
    scene.road(3, scene.coast[2:4])
    return scene


def short_turn(**options):
    scene = large(**options)
    scene.play(EndTurn())
    return scene


@pytest.mark.parametrize(
    ("seats", "order"),
    [(6, [3, 1, 4, 2, 5, 3, 0, 4, 1, 5, 2, 0]), (5, [3, 1, 4, 2, 0, 3, 1, 4, 2, 0])],
)
def test_each_turn_is_followed_by_a_short_one_three_seats_on_with_its_own_number(seats, order):
    scene = large(seats)
    first = ENGINE.turn_number(scene.state)
    for count, seat in enumerate(order, 1):
        if scene.view.phase is Phase.ROLL:
            scene.roll(2)
        short, this_round = count % 2 == 1, 1 + (count == len(order))
        assert scene.play(EndTurn(), scene.view.turn) == [TurnBegan(seat, this_round, short)]
        assert (scene.awaited, scene.view.short_turn) == ([seat], short)
        assert scene.view.phase is (Phase.MAIN if short else Phase.ROLL)
        assert ENGINE.turn_number(scene.state) == first + count


@pytest.mark.parametrize("seats", [5, 6])
def test_set_up_has_no_short_turns(seats):
    scene, began = Scene(seats, Phase.SET_UP_SETTLEMENT, layout="large"), []
    while not scene.view.round:
        seat = scene.view.turn
        began += [
            e for e in scene.play(ENGINE.default(scene.state, seat), seat) if type(e) is TurnBegan
        ]
    assert [event.seat for event in began] == [*range(1, seats), *reversed(range(seats)), 0]
    assert not any(event.short for event in began)
    assert scene.legal() == [Roll()]


@pytest.mark.parametrize("layout", ["classic", "lagoon"])
def test_other_layouts_have_none_and_their_event_is_as_it_was(layout):
    [began] = Scene(4, layout=layout).play(EndTurn())
    assert msgspec.to_builtins(began) == {"type": "turn_began", "seat": 1, "round": 1}


def test_its_player_builds_buys_and_trades_with_the_bank():
    scene = short_turn()
    for cards in (ROAD_COST, SETTLEMENT_COST, CITY_COST, DEV_CARD_COST, Cards(wood=4)):
        scene.give(3, cards)
    scene.play(TradeBank(Cards(wood=4), ORE), 3)
    scene.play(BuildRoad(scene.state.geometry.shore_edges[0][3]), 3)
    scene.play(BuildSettlement(scene.coast[4]), 3)
    scene.play(BuildCity(scene.coast[4]), 3)
    scene.play(BuyCard(), 3, dev_card=KNIGHT)
    assert (scene.hand(3), scene.me(3).points, scene.me(3).dev_cards.knight) == (ORE, 3, 1)


def test_it_has_no_roll_and_no_offers_and_is_nobody_elses_turn():
    scene = short_turn()
    scene.give(3, WOOD)
    scene.give(0, DEV_CARD_COST)
    scene.refuses(Roll(), "A short turn has no roll.", 3)
    scene.refuses(OfferTrade(WOOD, ORE), "only with the bank", 3)
    scene.refuses(OfferTrade(WOOD, Cards(), to=(0,), any_card=True), "only with the bank", 3)
    scene.refuses(BuyCard(), "It isn't your turn.", 0)
    assert (scene.me(3).can_offer, scene.view.offers_left) == (False, 0)
    scene.play(EndTurn(), 3)
    assert (scene.view.offers_left, scene.view.rolled) == (20, False)


def test_offers_lapse_as_it_begins():
    scene = large()
    scene.give(0, WOOD)
    scene.play(OfferTrade(WOOD, ORE))
    scene.play(EndTurn())
    assert (scene.view.offers, scene.awaited) == ((), [3])


def test_it_allows_one_card_whatever_was_played_in_the_turn_before():
    scene = large()
    scene.deal(0, "monopoly")
    scene.deal(3, "year_of_plenty", "knight")
    scene.play(PlayMonopoly("ore"))
    scene.play(EndTurn())
    scene.play(PlayYearOfPlenty(Cards(ore=2)), 3)
    scene.refuses(PlayKnight(), "already played", 3)
    scene.pass_turn_to(3)
    assert (scene.view.short_turn, scene.me(3).playable) == (False, ("knight",))


@pytest.mark.parametrize("short", [True, False])
def test_a_card_waits_for_its_buyers_next_turn_of_either_kind(short):
    scene, seat = (short_turn(), 3) if short else (large(), 0)
    scene.give(seat, DEV_CARD_COST)
    scene.play(BuyCard(), seat, dev_card=KNIGHT)
    scene.refuses(PlayKnight(), "the turn that you bought it", seat)
    scene.pass_turn_to(seat)
    assert (scene.view.short_turn, scene.me(seat).playable) == (not short, ("knight",))


def test_a_knight_robs_and_then_the_short_turn_goes_on():
    scene = short_turn()
    scene.deal(3, "knight")
    scene.settle(1, scene.coast[20])
    scene.give(1, ore=12)
    scene.play(PlayKnight(), 3)
    scene.refuses(EndTurn(), "Move the robber first.", 3)
    [robbery, *_] = [move for move in scene.legal(3, MoveRobber) if move.victim == 1]
    scene.play(robbery, 3, stolen=4)
    assert (scene.view.phase, scene.view.short_turn, scene.hand(3)) == (Phase.MAIN, True, ORE)


def test_safe_moves_finish_it_without_spending_or_rolling():
    scene = short_turn()
    scene.deal(3, "road_building")
    scene.give(3, CITY_COST)
    scene.play(PlayRoadBuilding(), 3)
    moves = []
    while scene.view.short_turn:
        moves.append(ENGINE.default(scene.state, 3))
        ENGINE.apply(scene.state, 3, moves[-1], ScriptedChance())
    assert list(map(type, moves)) == [BuildRoad, BuildRoad, EndTurn]
    assert (scene.hand(3), scene.view.turn) == (CITY_COST, 1)


def seven_points(scene):
    scene.city(3, *scene.coast[6:12:2])


def test_it_can_win_the_game():
    scene = short_turn(target=8)
    seven_points(scene)
    scene.give(3, DEV_CARD_COST)
    assert scene.play(BuyCard(), 3, dev_card=VICTORY_POINT)[-1] == GameEnded("target", 3)
    assert (scene.awaited, scene.result[3].place) == ([], 1)


def test_a_player_who_was_lifted_to_the_target_wins_as_it_begins_ahead_of_the_next_roller():
    scene = large(target=8)
    seven_points(scene)
    scene.deal(3, "victory_point")
    scene.city(1, *scene.coast[14:22:2])
    scene.deal(1, "victory_point")
    assert scene.play(EndTurn()) == [TurnBegan(3, 1, short=True), GameEnded("target", 3)]
    assert [scene.result[seat].place for seat in (3, 1)] == [1, 2]


@pytest.mark.parametrize("short", [True, False])
def test_the_game_is_exhausted_after_either_kind_of_turn_but_only_with_all_20_knights(short):
    for knights, over in ((14, False), (19, False), (20, True)):
        scene = Scene(6, layout="large")
        if short:
            scene.play(EndTurn())
        scene.state.deck, scene.players[5].knights = [0] * 5, knights
        last = scene.play(EndTurn(), scene.view.turn)[-1]
        assert (last == GameEnded("exhausted", None)) == over
