"""A profile's record and best score against each level."""

import pytest

from games.models import Game, Record
from games.records.keeping.recording import record_pending
from games.records.queries.stats import stats_of
from games.rooms.state.entries import Seat
from tests.games.records.played import browser_of, finish, guests

pytestmark = pytest.mark.django_db

BEGINNER, MASTER = Seat(bot="beginner", number=1), Seat(bot="master", number=2)


def lines(player, game="railway"):
    record_pending()
    return [tuple(line.values()) for line in stats_of(player)["games"][game]["bots"]]


def test_a_game_counts_once_against_each_level_that_sat_in_it():
    [ada] = guests("Ada")
    finish(Seat(bot="retired", number=1), ada)
    finish(MASTER, Seat(bot="master", number=3), ada)
    finish(MASTER, ada, BEGINNER)
    finish(ada, BEGINNER)
    finish(ada, MASTER, game="island")
    assert lines(ada) == [
        ("beginner", 2, 1, 1, 49),
        ("master", 2, 0, 2, 48),
        ("retired", 1, 0, 1, 48),
    ]
    assert lines(ada, "island") == [("master", 1, 1, 0, 49)]
    assert '<th scope="row">Master</th>' in browser_of(ada).get("/me/").text


def test_a_stand_in_is_no_opponent_and_wins_nothing_for_whoever_left():
    ada, bob = guests("Ada", "Bob")
    finish(ada, Seat(bob.pk, stand_in="dropped"))
    finish(Seat(ada.pk, stand_in="left"), MASTER)
    assert lines(ada) == [("master", 1, 0, 1, None)]


def test_a_win_that_could_have_been_claimed_from_a_friend_is_not_one_against_the_bots():
    ada, bob = guests("Ada", "Bob")
    finish(ada, MASTER, Seat(bob.pk, stand_in="left"))
    assert (lines(ada), lines(bob)) == ([], [("master", 1, 0, 1, None)])


def test_practice_and_voided_games_count_against_no_level():
    [ada] = guests("Ada")
    practice, voided = finish(ada, MASTER), finish(ada, MASTER)
    Game.objects.filter(pk=practice.pk).update(practice=True)
    assert lines(ada) == [("master", 1, 1, 0, 49)]
    Record.objects.filter(source=voided).update(exclusion=Record.Exclusion.VOIDED)
    assert lines(ada) == []
