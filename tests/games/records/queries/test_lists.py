import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from games.models import SeatRecord
from games.records.keeping.recording import record_pending
from games.records.queries import history, leaderboard
from games.rooms.state.entries import Seat
from tests.games.records.played import browser_of, finish, guests

pytestmark = pytest.mark.django_db

BOT = Seat(bot="expert", number=1)


def ids(answer):
    return [game["id"] for game in answer.json()["games"]]


def test_stats_need_an_identity(client):
    answer = client.get("/api/my-stats")
    assert (answer.status_code, answer.json()["code"]) == (401, "unauthorized")


def test_stats_hold_totals_records_and_a_rating_with_practice_kept_apart():
    ada, bob, cyd = guests("Ada", "Bob", "Cyd")
    finish(ada, bob)
    finish(bob, cyd, ada)
    finish(ada, BOT)
    finish(Seat(ada.pk, stand_in="left"), BOT)
    games = browser_of(ada).get("/api/my-stats").json()["games"]

    railway = games["railway"]
    figures = ("played", "wins", "losses", "win_rate", "mean_place")
    assert [railway[figure] for figure in figures] == [2, 1, 1, 0.5, 2]
    assert (railway["totals"]["points"], railway["records"]["points"]) == (49 + 47, 49)
    assert (railway["totals"]["longest_route"], railway["records"]["longest_route"]) == (4, 3)
    assert railway["chart"] == [1500, 1532, 1496]
    assert (railway["rating"]["rating"], railway["rating"]["rank"]) == (1496, 3)
    assert railway["practice"] == {"played": 2, "wins": 1}
    assert (games["island"]["played"], games["island"]["rating"]) == (0, None)


def test_the_leaderboard_is_paged_and_leaves_out_the_banned(client, monkeypatch):
    monkeypatch.setattr(leaderboard, "PAGE_SIZE", 2)
    finish(*guests("Ada", "Bob", "Cyd", "Dee"), game="island")
    Player.objects.filter(name="Bob").update(banned=True)
    pages = [client.get(f"/api/leaderboard?game=island&page={n}").json() for n in (1, 2)]

    rows = [(row["rank"], row["name"], row["rating"]) for page in pages for row in page["players"]]
    assert rows == [(1, "Ada", 1532), (2, "Cyd", 1489), (3, "Dee", 1468)]
    assert (pages[0]["pages"], pages[0]["players"][0]["provisional"]) == (2, True)
    assert client.get("/api/leaderboard?game=railway").json()["players"] == []


def test_a_private_rooms_game_is_listed_only_to_those_who_played_it(client):
    ada, bob, cyd = guests("Ada", "Bob", "Cyd")
    public, private = finish(ada, cyd), finish(ada, bob, listed=False)
    adas = f"/api/players/{ada.pk}/games"

    for friend in (ada, bob):
        assert ids(browser_of(friend).get(adas)) == [private.pk, public.pk]
    for stranger in (client, browser_of(cyd)):
        assert ids(stranger.get(adas)) == ids(stranger.get("/api/games")) == [public.pk]
        for page in ("/games/", "/leaderboard/", f"/players/{ada.pk}/"):
            assert public.pk in stranger.get(page).text
            assert private.pk not in stranger.get(page).text
    assert client.get(f"/api/games/{private.pk}").status_code == 200


def test_someone_who_has_only_practised_in_private_has_a_profile_that_only_they_see(client):
    [ada] = guests("Ada")
    game = finish(ada, BOT, listed=False)
    assert game.pk in browser_of(ada).get("/me/").text
    assert client.get(f"/players/{ada.pk}/").status_code == 404
    assert "Nothing on record yet" in client.get("/me/").text


def test_every_list_shows_avatars():
    ada, bob = guests("Ada", "Bob")
    Player.objects.filter(pk=bob.pk).update(avatar_url="https://pictures.test/bob.png")
    finish(ada, bob)
    for route in ("/me/", "/games/", "/leaderboard/", "/api/games", "/api/leaderboard"):
        assert "https://pictures.test/bob.png" in browser_of(ada).get(route).text


@pytest.mark.parametrize(
    "route",
    ["/me/", "/games/", "/leaderboard/", "/api/games", "/api/leaderboard", "/api/my-stats"],
)
def test_a_longer_list_takes_no_more_queries(route):
    def queries():
        record_pending()
        with CaptureQueriesContext(connection) as made:
            assert browser.get(route).status_code == 200
        return len(made)

    ada, bob = guests("Ada", "Bob")
    browser = browser_of(ada)
    finish(ada, bob)
    few = queries()
    for _ in range(4):
        merged = Player.objects.create(name="Gus", merged_into=guests("Dee")[0])
        finish(ada, merged, *guests("Cyd"))
    assert queries() == few


def test_a_historys_total_is_the_games_that_its_reader_may_see_each_counted_once(client):
    ada, bob, cyd = guests("Ada", "Bob", "Cyd")
    finish(ada, Player.objects.create(name="Gus", merged_into=ada), bob)
    finish(ada, bob, game="island", listed=False)
    finish(ada, cyd, game="island", listed=False)
    finish(bob, BOT)
    for reader, totals in ((browser_of(ada), (3, 2)), (browser_of(bob), (2, 1)), (client, (1, 0))):
        for query, total in zip(("", "?game=island"), totals, strict=True):
            listed = reader.get(f"/api/players/{ada.pk}/games{query}").json()
            assert (listed["total"], len(listed["games"])) == (total, total)


def test_a_stat_that_an_older_game_did_not_keep_counts_as_nothing():
    ada, bob = guests("Ada", "Bob")
    older, _ = finish(bob, ada), finish(ada, bob)
    record_pending()
    SeatRecord.objects.filter(record__source=older).update(stats={"since_dropped": 9})
    totals = browser_of(ada).get("/api/my-stats").json()["games"]["railway"]["totals"]
    assert (totals.pop("points"), set(totals.values())) == (97, {1})


def test_history_is_paged_and_filtered_by_game(client):
    pair = guests("Ada", "Bob")
    games = [finish(*pair).pk for _ in range(3)]
    island = finish(*pair, game="island")
    assert ids(client.get("/api/games?game=island")) == [island.pk]
    second = history.history(history.listed_games(), "railway", "2", size=2)
    assert ([game["id"] for game in second["games"]], second["pages"]) == (games[:1], 2)


@pytest.mark.parametrize(
    ("route", "code"),
    [
        ("/api/leaderboard?game=chess", "malformed"),
        ("/api/leaderboard?page=two", "malformed"),
        ("/api/games?game=%00", "malformed"),
        ("/api/games?page=0", "not_found"),
        (f"/api/games?page={10**30}", "not_found"),
        (f"/api/players/{10**30}/games", "not_found"),
        ("/api/games/0123456789abcdef01234567", "not_found"),
    ],
)
def test_a_bad_request_for_records_says_what_is_wrong(client, route, code):
    answer = client.get(route)
    assert (400 <= answer.status_code < 500, answer.json()["code"]) == (True, code)


@pytest.mark.parametrize(
    "page", ["/games/?page=abc", "/games/?game=chess", "/leaderboard/?page=1.5", "/me/?page=x"]
)
def test_a_bad_address_gets_a_whole_page_with_a_way_on(page):
    answer = browser_of(guests("Ada")[0]).get(page)
    assert (answer.status_code, answer["Content-Type"]) == (400, "text/html; charset=utf-8")
    assert f'href="{page.partition("?")[0]}">Start from the first page' in answer.text
