"""What the master adds. What it shares with the expert is in `test_expert.py`."""

import json

import msgspec
import pytest

from bots.arena.tuning import improved
from bots.railway.master import counting, tune, weights
from bots.railway.master.outlook import Outlook
from bots.railway.position import Position
from games.engines.railway.actions import ClaimRoute, DrawDeck, DrawFaceUp
from games.engines.railway.components.cards import KIND, WILD
from tests.bots.railway.choices import choice
from tests.games.engines.railway.small_game import ROW, SmallGame


def outlook(game):
    return Outlook(Position(game.sight()), weights.tuned())


def first_claim(game):
    """The route that it claims when there is nothing worth drawing."""
    return choice("master", game.lay(row="- - - - -", deck="")).route


def threat(game, route):
    seen = outlook(game)
    return seen.threat[seen.links.of_route[route]]


def test_it_counts_the_cards_in_its_hand_the_row_the_discards_and_rivals_hands():
    game = SmallGame("AB 3 black").give("wild*2")
    game.claim(0)
    game.play(DrawFaceUp(0), "white")
    game.play(DrawDeck(), "purple")
    odds, unseen = outlook(game).odds, 110 - 2 - 5 - 3 - 1
    left = {card: round(odds[KIND[card]] * unseen, 6) for card in KIND}
    assert (left["wild"], left["black"], left["red"], left["white"]) == (12, 9, 11, 11)
    assert left["purple"] == 12


def test_it_knows_a_deck_that_was_rebuilt_from_the_discards():
    game = SmallGame("AB 4 black").give("black*2 wild*2").lay(row=ROW, deck="")
    game.play(ClaimRoute(0, "black", 2))
    game.play(DrawFaceUp(0), "black")
    odds = outlook(game).odds
    assert (odds[KIND["black"]], odds[WILD]) == pytest.approx((1 / 3, 2 / 3))


@pytest.mark.parametrize(
    ("kind", "buffer", "expected"), [(0, 0, 1 / 8), (0, 1, 1 / 2), (0, 9, 1), (WILD, 0, 27 / 64)]
)
def test_it_knows_a_tunnel_s_odds(kind, buffer, expected):
    odds = [0.25, 0.5, 0, 0, 0, 0, 0, 0, 0.25]
    assert counting.tunnel_odds(odds, kind, buffer) == pytest.approx(expected)


def test_it_infers_where_a_rival_is_heading():
    game = SmallGame("AB 4, BC 4, CD 2, CE 3, EF 3, FG 3", "AD 10, CG 9").own(0, 1, seat=1)
    assert threat(game, 2) > 5 * threat(game, 3)


def test_it_takes_a_bottleneck_before_a_route_that_it_could_go_round():
    for hand_order in ("AB 2 red, BC 2 blue", "BC 2 blue, AB 2 red"):
        game = SmallGame(f"{hand_order}, AD 1, DB 2, EB 2, CF 2", "AC 9").give_tickets(0)
        game.own(4, 5, seat=1).give("red*2 blue*2")
        assert game.state.track.routes[first_claim(game)].color == "blue"


def test_it_blocks_a_rival_when_that_costs_nothing():
    game = SmallGame("GH 4 red, BC 4 red, AB 2, CD 2").own(2, 3, seat=1).give("red*4")
    assert first_claim(game) == 1


def test_it_extends_its_longest_route_when_the_bonus_is_in_doubt():
    game = SmallGame("GH 4 red, BC 4 red, AB 4, DE 5").own(2).own(3, seat=1).give("red*4")
    assert first_claim(game) == 1


def test_on_its_last_turn_it_gives_up_points_to_take_the_bonus():
    game = SmallGame("GH 4 red, BC 2 red, AB 4, DE 5").own(2).own(3, seat=1).give("red*4")
    game.players[1].trains = 2
    game.passes(2)
    assert choice("master", game) == ClaimRoute(1, "red", 0)


def test_a_rival_s_score_shortens_a_race_but_not_a_classic_game():
    turns = {}
    for mode in ("race", "classic"):
        game = SmallGame(mode=mode)
        game.players[1].route_points = 95
        turns[mode] = outlook(game).turns
    assert turns["race"] < 8
    assert turns["classic"] > 30


@pytest.mark.parametrize(("rival_s_points", "ends_it"), [(0, True), (90, False)])
def test_it_brings_on_the_final_round_only_from_in_front(rival_s_points, ends_it):
    game = SmallGame("AB 4 red, CD 6").own(1).give("red*4 blue")  # Cards for every train.
    game.players[0].trains, game.players[1].route_points = 5, rival_s_points
    assert (choice("master", game) == ClaimRoute(0, "red", 0)) == ends_it


def test_every_weight_has_been_tuned():
    assert tuple(json.loads(weights.TUNED_FILE.read_bytes())) == weights.Weights.__struct_fields__


def test_tuning_moves_each_weight_toward_the_nudges_that_did_better():
    start = weights.Weights()
    nudge = [1.0, -1.0] + [0.0] * (len(start.__struct_fields__) - 2)
    before = msgspec.structs.astuple(start)
    after = msgspec.structs.astuple(improved(start, [(nudge, 0.5)], step=1))
    assert (after[0] > before[0], after[1] < before[1], after[2:]) == (True, True, before[2:])


@pytest.mark.slow
def test_the_tuner_writes_the_same_weights_from_the_same_seed(tmp_path):
    for name in ("first", "second"):
        tune.main(["--generations", "1", "--games", "2", "--out", str(tmp_path / name)])
    first, second = ((tmp_path / name).read_bytes() for name in ("first", "second"))
    assert first == second
    assert msgspec.json.decode(first, type=weights.Weights) != weights.Weights()


@pytest.mark.parametrize(
    ("cards", "turns", "builds"),
    [("red*2", 3, False), ("red*2", 4, True), ("red wild", 4, False)],
    ids=["too soon", "restless", "it would cost a wild"],
)
def test_after_four_turns_of_drawing_it_builds_what_costs_nothing(cards, turns, builds):
    game = SmallGame("AB 2 red, BC 6 blue, AD 1, DB 2", "AC 20").give(cards).give_tickets(0)
    game.lay("blue*5")
    for _ in range(turns):
        game.play(DrawDeck(), "white")
        game.play(DrawDeck(), "black")
        game.passes()
    assert isinstance(choice("master", game), ClaimRoute) == builds
