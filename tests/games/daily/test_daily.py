from datetime import date, timedelta

import pytest

from games.daily import best, tries
from games.models import DailyTry
from games.rooms.state.setup.options import DAY
from games.rooms.store.arranged import call_time
from tests.harness.play import play


@pytest.fixture(autouse=True)
def _at_noon(site):
    site.skip(tries.end_of(tries.today()) + DAY / 2 - site.now())


def sit(site, guest, game="railway"):
    answer = site.http.post("/api/daily", json={"game": game}, headers=guest.headers)
    return site.connect(answer.json()["code"], guest)


def finish(socket, moves=1):
    """Cut short, since a whole game against experts takes seconds."""
    play([socket], moves)
    call_time(DailyTry.objects.get(room__code=socket.code).room_id)
    socket.until(lambda: socket.state["result"])
    return socket.state["result"][socket.seat]


def page(site, guest=None, **query):
    headers = guest.headers if guest else {}
    return site.http.get("/api/daily", params={"game": "railway", **query}, headers=headers).json()


@pytest.mark.parametrize("bot_delay", [1000])
@pytest.mark.parametrize("game", ["railway", "island"])
def test_everyone_gets_one_try_at_the_same_deal_and_tomorrow_another(site, game):
    def deal(socket):
        return [socket.state[part] for part in ("seat", "board", "view", "me")]

    ada, bob = sit(site, site.guest("Ada"), game), sit(site, site.guest("Bob"), game)
    assert (deal(ada) == deal(bob), ada.code == bob.code) == (True, False)
    assert [seat["bot"] for seat in ada.room["seats"]].count("expert") == 2
    assert ada.refusal("hint") == ada.refusal("take_back") == "forbidden"
    assert ada.refusal("configure", options={"hints": True}) == "forbidden"
    ada.do("resign")
    assert sit(site, ada.guest, game).code == ada.code

    ada.close(), bob.close()
    site.skip(DAY)
    assert deal(sit(site, bob.guest, game))[1:] != deal(bob)[1:]


def test_replays_open_once_you_have_played_or_the_day_is_over(site):
    ada, bob, cleo = sit(site, site.guest("Ada")), sit(site, site.guest("Bob")), site.guest("Cleo")
    result, replay = finish(ada), f"/api/games/{ada.room['game_id']}"

    def sees(guest, **query):
        listed = [row["game_id"] for row in page(site, guest, **query)["best"]]
        status = site.http.get(replay, headers=guest.headers).status_code
        return ada.room["game_id"] in listed, status

    [row] = page(site, cleo)["best"]
    assert (row["rank"], row["player"]["name"], row["score"]) == (1, "Ada", result["score"])
    assert sees(bob.guest) == sees(cleo) == (False, 403)
    finish(bob)
    assert sees(bob.guest) == (True, 200)
    day = page(site)["day"]
    site.skip(DAY / 2)
    assert sees(cleo, day=day) == (True, 200)
    assert page(site)["best"] == []


def test_a_finisher_has_a_streak_and_a_line_and_a_resigner_neither(site):
    ada, bob = sit(site, site.guest("Ada")), sit(site, site.guest("Bob"))
    result = finish(ada)
    bob.do("resign")
    bob.until(lambda: bob.state["result"])

    own, resigned = page(site, ada.guest), page(site, bob.guest)

    assert (own["streak"], own["finished"], own["you"]["code"]) == (1, 1, None)
    assert f"placed {result['place']} of 3, with {result['score']} points" in own["you"]["line"]
    assert ada.room["game_id"] not in own["you"]["line"]
    assert (resigned["streak"], resigned["you"]["line"], resigned["you"]["rank"]) == (0, None, None)


def test_the_best_are_ordered_by_place_then_lead_and_a_late_finish_is_left_out(site):
    late = tries.end_of(tries.today()) + best.GRACE_SECONDS + 1
    results = {"Ada": (2, -1, 5), "Bob": (1, 3, 6), "Cleo": (1, 9, 7), "Dan": (1, 3, 4)}
    for name, (place, lead, at) in (results | {"Eve": (1, 50, late)}).items():
        code = site.http.post(
            "/api/daily", json={"game": "railway"}, headers=site.guest(name).headers
        )
        own = DailyTry.objects.filter(room__code=code.json()["code"])
        own.update(place=place, lead=lead, score=0, finished_at=at)
    listed = [(row["rank"], row["player"]["name"]) for row in page(site)["best"]]
    assert listed == [(1, "Cleo"), (2, "Dan"), (2, "Bob"), (4, "Ada")]


@pytest.mark.parametrize("query", [{"game": "chess"}, {"day": "soon"}, {"day": "2026-13-01"}])
def test_a_bad_game_or_day_is_refused(site, query):
    assert page(site, **query)["code"] == "malformed"


@pytest.mark.parametrize(
    ("days_ago", "length"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, length):
    today = date(2026, 3, 1)
    assert best.streak([today - timedelta(days=back) for back in days_ago], today) == length
