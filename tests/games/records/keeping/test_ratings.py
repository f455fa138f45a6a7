import random

import pytest
from django.core.management import call_command

from accounts import membership
from accounts.discord_profile import DiscordProfile
from games.models import Rating, Record, SeatRecord
from games.records.keeping import ratings, upkeep
from games.records.keeping.recording import record
from games.records.queries.stats import stats_of
from tests.games.records.played import finish, guests, ratings_of

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _short_steps(monkeypatch):
    monkeypatch.setattr(ratings, "GAMES_PER_STEP", 3)
    monkeypatch.setattr(ratings, "REST_SECONDS", 0)


def season(people, games, game="railway", skipping=()):
    rng = random.Random(1)
    for number in range(games):
        table = rng.sample(people, rng.randint(2, 3))
        if number not in skipping:
            record(finish(*table, game=game))


def everything():
    seats = SeatRecord.objects.order_by("pk").values_list("rating", "rating_change", "provisional")
    return list(seats), set(Rating.objects.values_list("player", "rating", "games", "wins"))


def test_the_command_rebuilds_every_rating_from_the_stored_places(capsys):
    season(guests("Ada", "Bob", "Cyd"), 14)
    before = everything()
    Rating.objects.filter(player__name="Ada").delete()
    Rating.objects.update(rating=1, games=0)
    SeatRecord.objects.update(rating=None, rating_change=7, provisional=False)

    call_command("rebuild_ratings")
    assert everything() == before
    assert "Railway Rivals: 3 rated" in capsys.readouterr().out


def test_voiding_leaves_ratings_as_if_the_game_had_never_been_played():
    people = guests("Ada", "Bob", "Cyd")
    season(people, 7)
    season(people, 7, "island", skipping=[1])
    voided = Record.objects.order_by("pk")[1]
    assert ratings_of() != ratings_of("island")

    assert ratings.void(voided)
    upkeep.Upkeep()()
    assert ratings_of() == ratings_of("island")
    assert set(voided.seats.values_list("rating", flat=True)) == {None}
    assert not ratings.void(voided)


def test_voiding_someones_only_game_takes_them_off_the_leaderboard():
    record(finish(*guests("Ada", "Bob")))
    ratings.void(Record.objects.get())
    upkeep.Upkeep()()
    assert ratings_of() == {}


def test_games_that_finish_during_a_rebuild_are_part_of_it(monkeypatch):
    monkeypatch.setattr(upkeep, "EVERY_SECONDS", 0)
    people = guests("Ada", "Bob", "Cyd")
    season(people, 5)
    season(people, 5, "island", skipping=[0])
    ratings.void(Record.objects.earliest("pk"))
    job = upkeep.Upkeep()
    job()
    assert ratings.outdated() == ["railway"]

    for game in ("railway", "island"):
        finish(*people, game=game)
    job()
    job()
    assert ratings.outdated() == []
    assert ratings_of() == ratings_of("island")


def test_a_rebuild_that_is_overtaken_by_another_void_writes_nothing_more():
    people = guests("Ada", "Bob", "Cyd")
    season(people, 7)
    season(people, 7, "island", skipping=[0, 1])
    first, second = Record.objects.order_by("pk")[:2]
    ratings.void(first)
    slow = ratings.Rebuild("railway")
    assert not slow.work(0)

    ratings.void(second)
    assert ratings.Rebuild("railway").work()
    rebuilt = everything()
    assert slow.work()
    assert everything() == rebuilt
    assert ratings_of() == ratings_of("island")


def test_a_rating_earned_as_a_guest_follows_them_when_the_site_gains_sign_in():
    gus, bob = guests("Gus", "Bob")
    record(finish(gus, bob))
    membership.sign_in(DiscordProfile("1", "Ada"), gus)
    upkeep.Upkeep()()
    assert ratings_of() == {"Ada": 1532, "Bob": 1468}


def test_a_game_with_hints_is_in_the_stats_and_never_in_the_ratings(client):
    ada, bob = guests("Ada", "Bob")
    record(plain := finish(ada, bob))
    before = ratings_of()
    record(hinted := finish(bob, ada, hints=True))
    assert ratings_of() == before
    call_command("rebuild_ratings")
    assert ratings_of() == before

    first, second = (client.get(f"/api/games/{each.pk}/record").json() for each in (plain, hinted))
    assert (first["hints"], second["hints"], second["counts"]) == (False, True, True)
    assert [seat["rating"] for seat in second["seats"]] == [None, None]
    tally = stats_of(ada)["games"]["railway"]
    assert (tally["played"], tally["rating"]["games"]) == (2, 1)
