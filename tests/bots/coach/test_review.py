"""What holds of every review, in both games."""

import random
import subprocess
import sys
from functools import cache

import pytest
from msgspec.structs import replace

from bots import catalog
from bots.coach import SiteCoach
from bots.coach.fitting.tables import MOST_MOVES, play
from bots.coach.review import moments
from games.engines.catalog import engine_for
from games.engines.chance import RandomChance
from games.engines.retelling import Retelling, Step
from games.reviews.coach import PlayedMove

COACH = SiteCoach()
both_games = pytest.mark.parametrize("game", ["island", "railway"])


@cache
def played(game, levels=("random", "expert"), moves=MOST_MOVES, **options):
    engine = engine_for(game)
    bots = [catalog.strategy(game, level) for level in levels]
    return play(engine, engine.read_options(options), levels, bots, random.Random(3), moves)


def opening(whole, moves):
    return replace(whole, moves=whole.moves[:moves])


def review(game, progress=lambda share: None):
    return COACH.judge(game, COACH.graph(game), progress)


@cache
def whole_review(game):
    shares = []
    return review(played(game), shares.append), shares


@both_games
def test_the_graph_shares_out_the_win_after_every_move_and_ends_on_the_winner(game):
    whole = replace(played(game), levels=())
    graph = COACH.graph(whole)
    assert len(graph.chances) == len(whole.moves) + 1
    assert all(sum(row) == pytest.approx(1) and min(row) >= 0 for row in graph.chances)
    assert 0.15 < graph.chances[0][1] < 0.85 < graph.chances[-10][1]
    assert graph.chances[-1] == [0, 1]
    assert graph.turning_points
    for point in graph.turning_points:
        before, after = (graph.chances[point.seq + step][point.seat] for step in (-1, 0))
        assert point.swing == pytest.approx(after - before)


@both_games
def test_a_stronger_bot_starts_as_the_favourite(game):
    deal = opening(played(game), 0)
    levels = ["random", "beginner", "expert", "master", "grandmaster"]
    chances = [COACH.graph(replace(deal, levels=(each, "expert"))).chances[0][0] for each in levels]
    assert chances == sorted(chances)
    assert 4 * chances[0] < chances[2] < chances[-1]


@both_games
def test_mistakes_are_few_and_costliest_first_and_each_has_a_legal_better_move(game):
    whole, (seats, _) = played(game), whole_review(game)
    assert len(seats[1].mistakes) < len(seats[0].mistakes) <= 5
    losses = [mistake.lost for mistake in seats[0].mistakes]
    assert losses == sorted(losses, reverse=True)
    by_seq = {mistake.seq: (seat.seat, mistake) for seat in seats for mistake in seat.mistakes}
    for seq, move, state, _ in moments(whole):
        if seq in by_seq:
            seat, mistake = by_seq[seq]
            assert seat == move.seat
            assert mistake.better != move.action
            whole.engine.check(state, seat, mistake.better)


@both_games
def test_one_seats_luck_is_anothers_loss_and_its_kinds_add_up(game):
    seats, shares = whole_review(game)
    assert seats[0].luck == pytest.approx(-seats[1].luck)
    assert seats[0].luck != 0
    for seat in seats:
        assert sum(fortune.luck or 0 for fortune in seat.fortunes) == pytest.approx(seat.luck)
    assert shares == sorted(shares)
    assert shares[-1] == 1


@both_games
def test_a_review_comes_out_the_same_twice(game):
    start = opening(played(game), 24)
    assert review(start) == review(start)


@both_games
def test_a_move_that_its_player_did_not_choose_is_never_held_against_them(game):
    start = opening(played(game), 24)
    assert review(start)[0].mistakes
    timed_out = replace(start, moves=[replace(move, chosen=False) for move in start.moves])
    assert [(seat.mistakes, seat.best) for seat in review(timed_out)] == [([], None)] * 2


@pytest.mark.parametrize(
    ("game", "has_a_secret"),
    [("island", lambda rival: any(rival.dev_cards)), ("railway", lambda rival: rival.routes)],
)
def test_what_a_player_could_not_see_changes_none_of_their_mistakes(game, has_a_secret):
    whole = played(game)
    seq = next(each.seq for each in moments(whole) if has_a_secret(each.state.players[1]))
    start = opening(whole, seq - 1)
    steps = [Step(0, None, start.deal), *(Step(m.seat, m.action, m.chance) for m in start.moves)]

    def dealt_afresh(seed):
        retelling = Retelling(start.engine, start.options, 2, steps, 0)
        start.engine.deal_afresh(retelling, RandomChance(random.Random(seed)))
        deal, *retold = retelling.steps
        return replace(start, deal=deal.outcomes, moves=[PlayedMove(*step) for step in retold])

    chances = COACH.graph(start).chances
    other = next(g for g in map(dealt_afresh, range(20)) if COACH.graph(g).chances != chances)
    assert review(other)[0].mistakes == review(start)[0].mistakes != []


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("island", 6, {"layout": "large", "balanced_dice": True}),
        ("island", 3, {"layout": "lagoon", "target": 15}),
        ("railway", 6, {"map": "europe-1", "mode": "classic"}),
        ("railway", 2, {"map": "britain-1", "stations": False, "tunnels": False}),
    ],
)
@pytest.mark.parametrize("moves", [0, 20])
def test_a_game_that_was_cut_short_is_reviewed_on_any_board(game, seats, options, moves):
    start = played(game, ("expert",) * seats, moves, **options)
    assert 0 < min(COACH.graph(start).chances[-1]) < 1
    assert [seat.seat for seat in review(start)] == list(range(seats))


@pytest.mark.parametrize("game", ["high-card", "pool", "arena", "coach", "no.such"])
def test_a_game_from_outside_has_no_review(game):
    assert COACH.version(game) is None


def test_the_server_can_ask_the_version_without_loading_numpy():
    ask = "from bots.coach import SiteCoach; assert SiteCoach().version('island')"
    check = f"{ask}; import sys; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True)
