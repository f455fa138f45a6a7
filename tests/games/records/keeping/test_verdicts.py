"""From a game's verdict to stored ratings, and how they rank."""

import pytest
from django.core.management import call_command
from django.db.models import F

from accounts import membership
from accounts.models import Player
from games.models import Game, Rating, Record, Room, SeatRecord
from games.records.keeping import ratings, upkeep
from games.records.keeping.recording import record, record_pending
from games.records.queries import history
from games.records.queries.leaderboard import leaderboard
from games.records.queries.stats import stats_of
from games.rooms.store import housekeeping, log
from games.rooms.store.log import Append
from tests.games.records.played import finish, guests, ratings_of
from tests.games.rooms.rehearsal import Rehearsal

pytestmark = pytest.mark.django_db


def swept(room):
    """Stores a rehearsed room, and leaves it until it is closed for being idle."""
    stored = Room.objects.create(code="KQZT")
    log.commit([Append(stored.pk, room.log, room.table)])
    housekeeping.sweep(room.now + housekeeping.IDLE_GAME_SECONDS + 1)
    stored.refresh_from_db()
    assert stored.status == "closed"
    record_pending()


@pytest.fixture
def table():
    players = [
        Player.objects.create(pk=number, name=name) for number, name in enumerate(["Ada", "Bob"], 1)
    ]
    return Rehearsal().do(1, "start").play(11), *players


def test_a_loss_is_rated_even_if_the_winner_closes_the_tab_and_the_loser_is_deleted(table):
    room, ada, bob = table
    membership.erase(bob)
    swept(room.do(2, "resign"))
    tally = stats_of(ada)["games"]["railway"]
    assert (tally["played"], tally["chart"]) == (0, [1500, 1532])


def test_a_game_that_nobody_had_lost_is_swept_away_without_a_record(table):
    swept(table[0])
    assert not Game.objects.exists()


def test_the_price_of_a_kick_outlasts_a_rebuild_and_can_be_voided(table):
    room, ada, bob = table
    record(finish(bob, ada))
    swept(room.do(1, "kick", player=2))
    after = ratings_of()
    assert (round(after["Ada"]), after["Bob"]) == (1442, 1532)
    assert Rating.objects.get(player=ada).wins == 0

    Rating.objects.update(rating=F("rating") + 9)
    SeatRecord.objects.update(rating=None)
    call_command("rebuild_ratings")
    assert ratings_of() == after

    assert ratings.void(Record.objects.latest("pk"))
    upkeep.Upkeep()()
    assert ratings_of() == {"Ada": 1468, "Bob": 1532}
    assert not history.describe([Record.objects.latest("pk")])[0]["rated"]


def test_one_account_in_two_seats_has_played_one_game():
    ada, gus, bob = guests("Ada", "Gus", "Bob")
    gus.merged_into = ada
    gus.save()
    record(finish(ada, bob, gus))
    tally = stats_of(ada)["games"]["railway"]
    assert (tally["played"], tally["wins"], tally["losses"]) == (1, 0, 1)


def test_settled_ratings_rank_above_provisional_ones():
    players = guests("Ada", "Bob", "Cyd", "Dee")
    for player, rating, games in zip(
        players, [1600, 1400, 1900, 1300], [10, 50, 9, 1], strict=True
    ):
        Rating.objects.create(player=player, game="railway", rating=rating, games=games, wins=0)
    assert [row["name"] for row in leaderboard("railway")["players"]] == [
        "Ada",
        "Bob",
        "Cyd",
        "Dee",
    ]
    assert [stats_of(each)["games"]["railway"]["rating"]["rank"] for each in players] == [
        1,
        2,
        3,
        4,
    ]
