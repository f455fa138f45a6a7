"""What pruning a closed room's log removes, and all that outlives it."""

import sqlite3
import time
from contextlib import closing

import pytest

from accounts.models import Player
from games.models import Game, LogEntry, Rating, Report, Room, SeatRecord
from games.moderation import close_room
from games.records.keeping.pruning import Pruning
from games.rooms.clock import site_clock
from games.rooms.store.housekeeping import DAY
from games.rooms.store.positions import position_after
from tests.games.records.played import browser_of, finish, guests, room_of, signed_in
from tests.harness.environment import eventually
from tests.harness.play import play, seated
from tests.harness.server import Server


def kinds(room_id):
    return list(LogEntry.objects.filter(room=room_id).order_by("n").values_list("kind", flat=True))


def closed(days_ago):
    room = room_of(*guests("Ada", "Bob"))
    close_room(room.pk)
    room.log.update(at=time.time() - days_ago * DAY)
    return room


def test_only_a_room_that_closed_long_ago_with_no_report_waiting_is_pruned(db):
    old, recent, reported, still_open = closed(31), closed(29), closed(31), room_of(*guests("Cyd"))
    still_open.log.update(at=0)
    Report.objects.create(kind=Report.Kind.MESSAGE, text="Rude", room=reported, n=2)
    whole = [kinds(room.pk) for room in (recent, reported, still_open)]
    prune = Pruning(30, site_clock())

    prune()
    assert kinds(old.pk) == ["opened", "closed"]
    assert [kinds(room.pk) for room in (recent, reported, still_open)] == whole
    Report.objects.update(resolved=True)
    prune()
    assert kinds(reported.pk) == ["opened", "closed"]


@pytest.mark.parametrize("older", [False, True], ids=["today's", "an older version's"])
def test_a_game_and_all_that_refers_to_it_outlive_its_log(site, connect, admin_user, older):
    ada, bob = sockets = seated(site, connect, ["Ada", "Ada"])
    bob.do("chat", text="Rude")
    objection = {"room": ada.code, "n": bob.of_type("chat")[-1]["n"]}
    site.http.post("/api/reports", json=objection, headers=ada.guest.headers)
    play(sockets, 30)
    bob.do("resign")
    ada.do("claim_win")
    game = Game.objects.get()
    close_room(game.room_id)
    Report.objects.update(resolved=True)
    site.skip(31 * DAY)
    prune = Pruning(30, site_clock())
    prune()
    assert "moved" in kinds(game.room_id), "It is not recorded yet."
    replay = site.http.get(f"/api/games/{game.pk}").json()
    position, ratings = position_after(game, 9), list(Rating.objects.values())
    if older:
        Game.objects.update(moves=None)
        SeatRecord.objects.update(namesake=None)

    prune()

    assert kinds(game.room_id) == ["opened", "closed"]
    assert site.http.get(f"/api/games/{game.pk}").json() == replay
    assert sorted(SeatRecord.objects.values_list("namesake", flat=True)) == [1, 2]
    assert position_after(Game.objects.get(), 9) == position
    assert (list(Rating.objects.values()), len(ratings)) == (ratings, 2)

    moderator, report = signed_in(admin_user), Report.objects.get()
    assert (
        b"log has been pruned" in moderator.get(f"/admin/games/room/{game.room_id}/change/").content
    )
    chosen = {"action": "delete_messages", "_selected_action": report.pk}
    assert moderator.post("/admin/games/report/?state=all", chosen).status_code == 302
    assert b"Rude" in moderator.get("/admin/games/report/?state=all").content

    author = browser_of(Player.objects.get(pk=bob.guest.player))
    data = author.get("/api/me/data").json()
    assert ([each["id"] for each in data["games"]], data["chat"]) == ([game.pk], [])
    assert author.post("/api/me/delete").status_code == 200
    assert "Former player" in site.http.get(f"/api/games/{game.pk}").text


def test_a_room_that_cannot_be_pruned_keeps_its_log_and_holds_up_no_other(db, caplog):
    bad, good = closed(31), closed(31)
    game = finish(*guests("Cyd", "Dee"))
    Game.objects.filter(pk=game.pk).update(room=bad, recorded=True)
    bad.log.filter(kind="joined").update(data="{")

    Pruning(30, site_clock())()

    assert ("joined" in kinds(bad.pk), kinds(good.pk)) == (True, ["opened", "closed"])
    assert list(Room.objects.filter(pruned=True)) == [good]
    assert "could not be pruned" in caplog.text


@pytest.mark.slow
def test_a_server_prunes_when_its_setting_says_to(tmp_path):
    def rows(query):
        with closing(sqlite3.connect(server.database, timeout=30)) as db:
            return db.execute(query).fetchall()

    with Server(tmp_path, PRUNE_LOGS_AFTER_DAYS=30) as server:
        server.open_room(server.guest())
        for then in ("status = 'closed'", "pruned"):
            server.stop()
            server.skip(31 * DAY)
            server.start()
            eventually(lambda then=then: rows(f"SELECT id FROM games_room WHERE {then}"))
        assert rows("SELECT kind FROM games_logentry ORDER BY n") == [("opened",), ("closed",)]
