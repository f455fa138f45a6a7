import pytest
from django.db import OperationalError

from games.models import Game, Record, SeatRecord
from games.records.keeping import ratings, recording
from games.records.keeping.recording import record, record_pending
from games.rooms.state.entries import Seat
from tests.games.records.played import finish, guests, members, ratings_of

pytestmark = pytest.mark.django_db


def test_a_finished_game_gets_a_row_for_itself_and_for_each_seat():
    ada, bob = guests("Ada", "Bob")
    game = finish(ada, bob, places=[2, 1], movers=[(0, "player"), (1, "watchdog")])
    record_pending()

    made = Record.objects.get()
    assert (made.source, made.counts, made.moves, made.watchdog_moves) == (game, True, 2, 1)
    seats = list(made.seats.order_by("seat"))
    assert [(seat.player, seat.place, seat.score) for seat in seats] == [(ada, 2, 48), (bob, 1, 49)]
    assert [seat.stats for seat in seats] == [standing["stats"] for standing in game.result]
    assert ratings_of() == {"Ada": 1468, "Bob": 1532}
    assert ratings_of("island") == {}


def test_a_game_that_two_processes_both_found_is_recorded_once():
    game = finish(*guests("Ada", "Bob"))
    record(game)
    record(game)
    assert (Record.objects.count(), SeatRecord.objects.count()) == (1, 2)
    assert ratings_of() == {"Ada": 1532, "Bob": 1468}


def test_a_failure_halfway_leaves_nothing_behind_and_the_game_is_recorded_later(monkeypatch):
    def cut_off(*rows):
        raise OperationalError

    finish(*guests("Ada", "Bob"))
    with monkeypatch.context() as patch:
        patch.setattr(SeatRecord.objects, "bulk_create", cut_off)
        with pytest.raises(OperationalError):
            record_pending()
    assert (Record.objects.count(), ratings_of()) == (0, {})

    record_pending()
    assert ratings_of() == {"Ada": 1532, "Bob": 1468}


def test_a_game_that_cannot_be_recorded_is_logged_and_holds_up_no_other(caplog, monkeypatch):
    monkeypatch.setattr(recording, "RETRY_SECONDS", 0)
    pair = guests("Ada", "Bob")
    broken, sound = finish(*pair), finish(*pair)
    Game.objects.filter(pk=broken.pk).update(replay=b"not frames")
    record_pending()
    assert Record.objects.get().source == sound
    assert broken.pk in caplog.text

    broken.save()
    record_pending()
    assert Record.objects.count() == 2


def test_the_winner_on_the_board_is_placed_last_if_they_left():
    ada, bob, cyd = guests("Ada", "Bob", "Cyd")
    record(finish(Seat(ada.pk, stand_in="left"), bob, cyd))
    assert list(SeatRecord.objects.order_by("seat").values_list("place", flat=True)) == [3, 1, 2]
    assert ratings_of() == {"Ada": 1468, "Bob": 1532, "Cyd": 1500}


def test_a_game_with_a_bot_is_kept_but_rates_nobody():
    record(finish(*guests("Ada", "Bob"), Seat(bot="expert", number=1)))
    assert Record.objects.get().exclusion == "bots"
    assert ratings_of() == {}


def test_on_a_site_with_sign_in_only_the_signed_in_are_rated_against_each_other(settings):
    settings.DISCORD_SIGN_IN = True
    (gus,), (ada, bob) = guests("Gus"), members("Ada", "Bob")
    record(finish(ada, gus))
    assert (Record.objects.get().counts, ratings_of()) == (True, {})

    record(finish(gus, ada, bob))
    assert ratings_of() == {"Ada": 1532, "Bob": 1468}


def test_a_seat_taken_as_a_guest_is_rated_for_the_account_that_it_joined(settings):
    settings.DISCORD_SIGN_IN = True
    (gus,), (ada, bob) = guests("Gus"), members("Ada", "Bob")
    gus.merged_into = ada
    gus.save()
    record(finish(gus, bob))
    assert ratings_of() == {"Ada": 1532, "Bob": 1468}
    assert ratings.outdated() == []
