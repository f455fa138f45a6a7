"""One room whose log can't be read harms nothing else, and can be closed."""

import time

import pytest

from games import moderation
from games.models import LogEntry, Room
from games.rooms.state.entries import Said
from games.rooms.store import housekeeping
from tests.games.records.played import append, browser_of, guests, post, room_of, signed_in


def damage(room_id, n, data='{"type": "moved", "seat": "'):
    assert LogEntry.objects.filter(room=room_id, n=n).update(data=data)


def is_open(room):
    return Room.objects.get(pk=room.pk).code is not None


@pytest.fixture
def ada(db):
    return guests("Ada")[0]


@pytest.fixture
def damaged(ada):
    room = room_of(ada)
    append(room, Said(ada.pk, "Hello"))
    damage(room.pk, append(room, Said(ada.pk, "")), f'{{"player":{ada.pk},"text":"My secr')
    return room


def test_the_sweep_closes_it_and_goes_on(ada, damaged):
    later = room_of(ada)
    housekeeping.sweep(time.time() + 2 * housekeeping.IDLE_ROOM_SECONDS)
    assert (is_open(damaged), is_open(later)) == (False, False)


def test_its_players_can_still_download_and_delete_their_data(ada, damaged):
    sound, browser = room_of(*guests("Bob"), ada), browser_of(ada)
    assert "My secr" in browser.get("/api/me/data").json()["chat"][1]["text"]

    assert post(browser, "/api/me/delete").status_code == 200

    assert not sound.seats.filter(player=ada).exists()
    assert not any(LogEntry.objects.filter(data__contains=text) for text in ("Hello", "My secr"))


def test_a_report_is_refused_with_the_reason(ada, damaged):
    answer = post(browser_of(ada), "/api/reports", room=damaged.code, n=3)
    assert (answer.status_code, answer.json()["key"]) == (403, "room.damaged")


def test_an_admin_is_told_and_closes_it(damaged, admin_user):
    admin = signed_in(admin_user)
    page = admin.get(f"/admin/games/room/{damaged.pk}/change/", follow=True)
    assert "can still close it" in page.text

    admin.post("/admin/games/room/", {"action": "close", "_selected_action": [damaged.pk]})

    assert (is_open(damaged), moderation.close_room(damaged.pk)) == (False, False)
    assert Room.objects.get(pk=damaged.pk).former_code == damaged.code


def test_a_socket_is_told_and_one_already_inside_sees_the_room_close(site):
    host = site.guest()
    code = site.open_room(host)
    inside, room = site.connect(code, host), Room.objects.get(code=code)
    damage(room.pk, 1)
    loaded = site.hub.rooms.pop(room.pk)
    late = site.connect(code)
    assert (late.close_code(), late.of_type("error")[0]["key"]) == (4403, "room.damaged")

    site.hub.rooms[room.pk] = loaded
    moderation.close_room(room.pk)
    site.settle()
    assert inside.close_code() == 4404


def test_a_room_that_changes_as_it_is_loaded_can_be_entered(site):
    host, other = site.guest("Ada"), site.guest("Bob")
    code = site.open_room(host)
    room = Room.objects.get(code=code)
    site.loop.finish(site.hub.room(room.pk, code))
    append(room, Said(other.player, "Hello"))

    socket = site.connect(code, host)

    assert socket.of_type("history")[0]["chat"][0]["name"] == "Bob"
