import pytest

from games.engines.island.actions import (
    AnswerTrade,
    BuildCity,
    BuildRoad,
    BuildSettlement,
    BuyCard,
    EndTurn,
    OfferTrade,
    PlayKnight,
    PlayRoadBuilding,
    Roll,
)
from games.engines.island.components.dev_cards import VICTORY_POINT
from games.engines.island.components.resources import (
    CITY_COST,
    DEV_CARD_COST,
    ROAD_COST,
    SETTLEMENT_COST,
    Cards,
)
from games.engines.island.engine import ENGINE
from games.engines.island.events import GameEnded
from games.engines.island.rules.scoring import Points
from tests.games.engines.island.scene import (
    LOWER,
    NORTH,
    NORTH_COAST,
    SOUTH,
    SOUTH_COAST,
    UPPER,
    Scene,
    edge,
)

WON = GameEnded("target", winner=0)


def on_eight(seat=0, **options):
    scene = Scene(**options)
    scene.city(seat, *SOUTH_COAST[:6:2])
    scene.settle(seat, *NORTH_COAST[:4:2])
    return scene


def test_the_game_ends_the_moment_the_active_player_reaches_the_target():
    scene = on_eight()
    scene.give(0, grain=2, ore=3, wool=1)
    scene.deal(0, "victory_point")
    scene.play(OfferTrade(Cards(wool=1), Cards(wood=1)))
    assert scene.result is None
    assert scene.play(BuildCity(NORTH_COAST[0]))[-1] == WON
    assert (scene.awaited, scene.view.phase, scene.view.offers) == ([], "over", ())
    scene.refuses(EndTurn(), "The game is over.")
    scene.refuses(AnswerTrade(1, accept=False), "The game is over.", seat=1)


@pytest.mark.parametrize(("target", "over"), [(9, True), (10, False)])
def test_the_target_is_the_rooms(target, over):
    scene = on_eight(target=target)
    scene.road(0, UPPER[:2])
    scene.give(0, SETTLEMENT_COST)
    assert (WON in scene.play(BuildSettlement(UPPER[0]))) == over


def test_a_victory_card_wins_on_the_turn_that_it_is_bought():
    scene = on_eight(target=9)
    scene.give(0, DEV_CARD_COST)
    assert scene.play(BuyCard(), dev_card=VICTORY_POINT)[-1] == WON


def test_a_winning_knight_moves_no_robber():
    scene = on_eight()
    scene.players[0].knights = 2
    scene.deal(0, "knight")
    assert scene.play(PlayKnight())[-1] == WON
    assert scene.legal() == []


def test_a_win_on_the_first_free_road_needs_no_second():
    scene = on_eight()
    scene.road(0, UPPER[:5])
    scene.deal(0, "road_building")
    scene.play(PlayRoadBuilding())
    assert scene.play(BuildRoad(edge(*UPPER[4:6])))[-1] == WON
    assert scene.legal() == []


def pushed_to_ten():
    """Seat 0 cuts seat 1's road, and so hands seat 2 the award and its tenth point."""
    scene = on_eight(seat=2)
    scene.road(1, UPPER[:8])
    scene.road(2, SOUTH[:6])
    scene.road(0, [UPPER[4], *LOWER[4:8]])
    scene.give(0, SETTLEMENT_COST)
    scene.play(BuildSettlement(UPPER[4]))
    assert (scene.me(2).points, scene.result) == (10, None)
    return scene


def test_a_player_pushed_to_ten_wins_as_their_own_turn_starts():
    scene = pushed_to_ten()
    scene.pass_turn_to(1)
    assert scene.legal(1) == [Roll()]
    assert scene.pass_turn_to(2)[-1] == GameEnded("target", winner=2)


def test_a_player_pushed_to_ten_does_not_win_if_pushed_back_in_time():
    scene = pushed_to_ten()
    for corners in (LOWER[7:9], LOWER[8:10]):
        scene.give(0, ROAD_COST)
        scene.play(BuildRoad(edge(*corners)))
    scene.pass_turn_to(2)
    assert (scene.me(2).points, scene.legal(2)) == (8, [Roll()])


def test_the_winner_is_first_even_below_a_rival_who_was_waiting_to_win():
    scene = pushed_to_ten()
    scene.deal(2, "victory_point")
    scene.deal(0, *["victory_point"] * 4)
    scene.city(0, NORTH[6], NORTH[8])
    scene.give(0, CITY_COST)
    scene.play(BuildCity(UPPER[4]))
    assert [(s.score, s.place) for s in scene.result] == [(10, 1), (0, 3), (11, 2)]


def test_the_rest_are_placed_by_true_points_and_everything_is_shown():
    scene = on_eight(seats=4, target=9)
    scene.settle(1, UPPER[0], UPPER[2])
    scene.settle(2, UPPER[4])
    scene.deal(2, "victory_point", "monopoly")
    scene.give(2, ore=2)
    scene.settle(3, UPPER[6])
    scene.give(0, CITY_COST)
    scene.play(BuildCity(NORTH_COAST[0]))
    assert [(s.score, s.place) for s in scene.result] == [(9, 1), (2, 2), (2, 2), (1, 4)]
    assert ENGINE.scores(scene.state) == [9, 2, 2, 1]
    first, _, secretive, _ = scene.result
    assert (first.points, secretive.points) == (Points(1, 8, 0, 0, 0), Points(1, 0, 1, 0, 0))
    assert (secretive.hand.ore, secretive.dev_cards.monopoly) == (2, 1)
    assert (first.stats["settlements_built"], first.stats["cities_built"]) == (5, 4)


@pytest.fixture
def spent():
    """No card to buy and no knight to play. Seat 1 has built its last road, and its last city,
    and has no room to settle. Seat 0 has nowhere to build from."""
    scene = Scene(seats=2, target=15)
    scene.state.deck = [0] * 5
    scene.players[0].knights = scene.players[1].knights = 7
    scene.city(1, *LOWER[1::3])
    scene.settle(1, NORTH[1], NORTH[4])
    scene.road(1, LOWER)
    scene.road(1, NORTH[:6])
    return scene


def test_a_game_with_nothing_left_to_do_ends_with_the_turn_placed_by_true_points(spent):
    spent.players[0].dev_cards[VICTORY_POINT] = 5
    assert spent.result is None
    assert spent.play(EndTurn()) == [GameEnded("exhausted", winner=None)]
    assert [(s.score, s.place) for s in spent.result] == [(5, 2), (12, 1)]


@pytest.mark.parametrize("left", ["card", "knight", "road", "settlement", "city"])
def test_the_game_goes_on_while_anything_is_left(spent, left):
    if left == "card":
        spent.state.deck[VICTORY_POINT] = 1
    elif left == "knight":
        spent.players[0].knights -= 1
    elif left == "road":
        spent.city(0, SOUTH_COAST[0])
    elif left == "settlement":
        spent.players[1].road_ends |= 1 << SOUTH_COAST[0]
    else:
        spent.players[1].cities ^= 1 << LOWER[1]
    spent.play(EndTurn())
    assert spent.result is None
