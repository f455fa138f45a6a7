from games.engines.railway.actions import ClaimRoute, DrawDeck, DrawFaceUp, Pass
from tests.bots.railway.choices import choice, choices
from tests.games.engines.railway.small_game import SmallGame


def test_it_claims_what_it_can_afford():
    game = SmallGame("AB 2 red, CD 2 blue").own(2, seat=1).give("red*2")
    assert choices("beginner", game) - {Pass()} == {ClaimRoute(0, "red", 0)}


def test_otherwise_it_draws():
    kinds = {type(action) for action in choices("beginner", SmallGame("AB 2 red", "AB 4"))}
    assert kinds - {Pass} == {DrawDeck, DrawFaceUp}


def test_now_and_then_it_hesitates_but_never_twice_running():
    game = SmallGame("AB 1")
    assert 0 < sum(choice("beginner", game, seed) == Pass() for seed in range(200)) < 20
    game.passes()
    game.claim(0)
    assert Pass() not in choices("beginner", game, seeds=200)
