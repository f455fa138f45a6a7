"""The route, the queue and real workers. Each test runs the lanes itself, so it knows what has
been done."""

import pytest

from accounts.models import Player
from games.engines.contract import Engine
from games.models import Game, LogEntry, Review
from games.reviews import lanes, queue
from games.reviews.jobs import job_for
from games.reviews.queue import Hold, Stage
from tests.games.records.played import finish, guests
from tests.harness.play import play, seated
from tests.harness.stand_ins.coaches import WHY, Contrary

MOVES = 8


@pytest.fixture(autouse=True)
def use_coach(settings, monkeypatch):
    def use(path):
        settings.REVIEW_COACH = path
        lanes.site_coach.cache_clear()

    monkeypatch.setattr(lanes, "wake", lambda: None)
    use("tests.harness.stand_ins.coaches.Contrary")
    yield use
    lanes.site_coach.cache_clear()


def claimed(site, connect, **fields):
    ada, bob = seated(site, connect, **fields)
    play([ada, bob], moves=MOVES)
    bob.do("resign")
    ada.do("claim_win")
    return Game.objects.get(pk=ada.room["game_id"]), ada, bob


def ask(site, game, **options):
    return site.http.get(f"/api/games/{game.pk}/review", **options)


def work(*stages):
    return [lanes.Lane(stage).work_on_next() for stage in stages or queue.WAITING]


def refusal(answer):
    return answer.status_code, answer.json()["key"]


def test_the_graph_comes_first_and_the_whole_is_kept_under_todays_names(site, connect):
    game, ada, _ = claimed(site, connect)
    assert work() == [False, False]
    first = ask(site, game)
    assert (first.status_code, first.json()) == (202, {"progress": 0, "ahead": 0})

    work(Stage.GRAPH)
    graph = ask(site, game)
    assert (graph.status_code, graph.json()["progress"]) == (202, 0.1)
    chances = graph.json()["chances"]
    assert len(chances) == ada.seq + 1
    assert [sum(row) for row in chances] == pytest.approx([1] * len(chances), abs=1e-9)
    assert chances[-1][ada.seat] == 1

    work(Stage.JUDGING)
    second_seat = Player.objects.filter(pk=game.seats[1]["player"])
    second_seat.update(name="<b>{name}")
    whole = ask(site, game, headers=ada.guest.headers)
    assert (whole.status_code, whole.json()["chances"]) == (200, chances)
    point = whole.json()["turning_points"][0]
    assert (point["reason"], point["key"]) == (f"{WHY} and <b>{{name}}", "list.and")
    mistake = whole.json()["seats"][0]["mistakes"][0]
    assert (mistake["lost"], mistake["better"]["type"]) == (0.2, "keep_tickets")
    assert work() == [False, False]


@pytest.mark.parametrize("key", ["railway", "island"])
def test_the_sites_own_coach_reviews_a_game(site, connect, use_coach, key):
    use_coach("bots.coach.SiteCoach")
    game, ada, _ = claimed(site, connect, game=key)
    ask(site, game)
    work()
    review = ask(site, game).json()
    assert len(review["chances"]) == ada.seq + 1
    assert [seat["seat"] for seat in review["seats"]] == [0, 1]


def test_a_move_that_was_made_for_someone_is_not_theirs(site, connect):
    ada, bob = seated(site, connect, options={"turn_timer": 60})
    ada.act(ada.legal[0])
    while ada.seq < 2:
        site.skip(60)
    bob.do("resign")
    ada.do("claim_win")
    job = job_for(Game.objects.get(), None)
    assert [(move.seat == ada.seat, move.chosen) for move in job.moves[:2]] == [
        (True, True),
        (False, False),
    ]


def test_a_move_made_by_standing_orders_is_not_judged(site, connect):
    ada, bob = seated(site, connect, game="island", options={"turn_timer": 86_400})
    for socket in (ada, bob):
        socket.do("order", orders={"forced": True})
    play([ada, bob], moves=MOVES)
    site.skip(5)
    assert [move["standing"] for move in ada.moves[: MOVES + 1]] == [False] * MOVES + [True]
    bob.do("resign")
    ada.do("claim_win")
    job = job_for(Game.objects.get(), None)
    assert [move.chosen for move in job.moves[: MOVES + 1]] == [True] * MOVES + [False]


def test_the_graph_of_a_game_that_reached_its_greatest_length_ends_on_the_result(
    site, connect, monkeypatch
):
    monkeypatch.setattr(Engine, "most_moves", MOVES)
    sockets = seated(site, connect)
    play(sockets)
    game = Game.objects.get()
    ask(site, game)
    work(Stage.GRAPH)
    chances = ask(site, game).json()["chances"]
    won = [standing["place"] == 1 for standing in game.result]
    assert (len(chances), chances[-1]) == (MOVES + 1, [each / sum(won) for each in won])


def test_a_game_in_progress_has_no_review(site, connect):
    ada, _ = seated(site, connect)
    answer = site.http.get(f"/api/games/{ada.room['game_id']}/review", headers=ada.guest.headers)
    assert refusal(answer) == (404, "records.no_such_game")
    assert not Review.objects.exists()


def test_one_process_holds_a_stage_until_it_stops_renewing(site):
    ask(site, finish(*guests("Ada", "Bob")))
    first = Hold.next_at(Stage.GRAPH)
    site.skip(queue.HOLD_SECONDS - 1)
    assert first.renew(0)
    site.skip(queue.HOLD_SECONDS - 1)
    assert Hold.next_at(Stage.GRAPH) is None

    site.skip(1)
    second = Hold.next_at(Stage.GRAPH)
    assert not first.renew(0)
    first.fail()
    assert second.renew(0)
    assert Review.objects.get().stage == Stage.GRAPH


def test_only_a_later_version_has_it_worked_out_again(site, monkeypatch):
    game = finish(*guests("Ada", "Bob"))
    ask(site, game)
    Review.objects.update(stage=Stage.DONE, version=2)
    assert ask(site, game).status_code == 200

    monkeypatch.setattr(Contrary, "version", lambda *_: 3)
    outdated = Review.objects.get()
    assert ask(site, game).status_code == 202
    hold = Hold.next_at(Stage.GRAPH)
    # Another request had also found it out of date.
    queue.ask(game.pk, 3, outdated)
    assert (hold.review.version, hold.renew(0)) == (3, True)


def test_work_that_an_older_coach_began_starts_again(site):
    ask(site, finish(*guests("Ada", "Bob")))
    Review.objects.update(stage=Stage.JUDGING, version=0, graph=b"old")
    work(Stage.JUDGING)
    assert Review.objects.values_list("stage", "version", "graph").get() == (Stage.GRAPH, 1, None)


@pytest.mark.parametrize(
    ("coach", "tries", "logged"),
    [("Mistaken", 1, "ZeroDivisionError"), ("Doomed", lanes.MOST_TRIES + 1, "cut short 3 times")],
)
def test_a_failure_is_logged_and_can_be_asked_for_again_in_a_minute(
    site, connect, use_coach, caplog, coach, tries, logged
):
    use_coach(f"tests.harness.stand_ins.coaches.{coach}")
    game, *_ = claimed(site, connect)
    for _ in range(tries):
        assert ask(site, game).status_code == 202
        work(Stage.GRAPH)
    assert logged in caplog.text
    assert refusal(ask(site, game)) == (503, "review.failed")
    site.skip(queue.RETRY_SECONDS)
    assert ask(site, game).status_code == 202
    caplog.clear()


def test_it_says_so_if_the_moves_are_lost_or_the_game_is_unknown(site, connect, monkeypatch):
    game, *_ = claimed(site, connect)
    ask(site, game)
    Game.objects.update(moves=None)
    LogEntry.objects.filter(kind="moved").delete()
    work()
    assert refusal(ask(site, game)) == (404, "review.moves_lost")
    monkeypatch.setattr(Contrary, "version", lambda *_: None)
    assert refusal(ask(site, game)) == (404, "review.no_coach")


def test_new_reviews_are_limited_and_those_already_asked_for_are_not(site, settings, monkeypatch):
    ada, bob = (site.guest(name).headers for name in ("Ada", "Bob"))
    players = guests("Cy", "Dee")
    *allowed, one_more, last = [finish(*players) for _ in range(12)]
    settings.RATE_LIMITS = True
    for ahead, game in enumerate(allowed):
        assert ask(site, game, headers=ada).json()["ahead"] == ahead
        site.skip(1)
    assert refusal(ask(site, one_more, headers=ada)) == (429, "limit.reviews")
    assert ask(site, one_more, headers=bob).status_code == 202

    monkeypatch.setattr(queue, "MOST_WAITING", 11)
    assert refusal(ask(site, last, headers=bob)) == (503, "review.queue_full")
    assert ask(site, one_more, headers=ada).status_code == 202
    assert Hold.next_at(Stage.GRAPH).review.pk == allowed[0].pk
