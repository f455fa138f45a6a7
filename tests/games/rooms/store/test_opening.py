import time

import pytest

from accounts.models import Player
from games.engines.chance import RandomChance
from games.models import LogEntry, Room
from games.rooms.bots import site_bots
from games.rooms.state import entries
from games.rooms.store import rooms
from games.rooms.store.housekeeping import DAY, sweep
from games.rooms.store.log import amend
from tests.harness.play import play, seated


@pytest.fixture
def ada(db, client):
    client.post("/api/me", {"name": "Ada"}, content_type="application/json")
    return client


def open_room(**fields):
    host = Player.objects.create(name="Host")
    wanted = rooms.NewRoom("railway", **fields)
    return rooms.open_room(host.pk, wanted, site_bots(), RandomChance())


def test_codes_have_no_vowels_look_alikes_or_rude_skeletons(monkeypatch):
    assert not set("AEIOUYLV01") & set(rooms.LETTERS)
    letters = iter("FCKR" + "SHTX" + "KKKB" + "KQZT")
    monkeypatch.setattr(rooms.secrets, "choice", lambda _: next(letters))
    assert rooms.random_code() == "KQZT"


def test_a_code_that_is_in_use_is_not_given_again(db, monkeypatch):
    monkeypatch.setattr(rooms, "random_code", iter(["KQZT", "KQZT", "BBBB"]).__next__)
    assert [open_room().code for _ in range(2)] == ["KQZT", "BBBB"]


def test_a_code_is_found_in_any_case_and_with_stray_spaces(ada):
    code = open_room().code
    assert ada.get(f"/r/ {code[:2].lower()} {code[2:]}").url == f"/r/{code}"
    assert ada.get(f"/api/rooms/{code.lower()}").json()["url"] == f"http://testserver/r/{code}"


@pytest.mark.parametrize("code", ["AAAA", "%00AAA", "ÄÄÄÄ", "A" * 500])
def test_an_unknown_code_gets_a_page_that_says_so(ada, code):
    answer = ada.get(f"/r/{code}")
    assert answer.status_code == 404
    assert b"no room with that code" in answer.content


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"game": "chess"},
        {"game": "railway", "visibility": "secret"},
        {"game": "railway", "options": {"mode": "turbo"}},
        {"game": "railway", "options": {"turn_timer": 5}},
        {"game": "railway", "options": {"target": 10}},
        {"game": "island", "options": {"target": 16}},
        {"game": "island", "bots": ["beginner"] * 4},
        {"game": "island", "bots": ["oracle"]},
        {"game": "island", "start": True},
    ],
    ids=str,
)
def test_a_room_that_cannot_be_is_refused_whole(ada, body):
    answer = ada.post("/api/rooms", body, content_type="application/json")
    assert answer.status_code in (400, 409)
    assert answer.json()["message"]
    assert not Room.objects.exists()


def test_an_idle_lobby_closes_after_a_day_and_an_idle_game_after_fourteen(db):
    rooms = [open_room(), open_room(bots=["beginner"], start=True)]

    def still_open(days):
        sweep(time.time() + days * DAY)
        return [Room.objects.get(pk=room.pk).code is not None for room in rooms]

    assert [still_open(days) for days in (0.9, 1.1, 13.9, 14.1)] == [
        [True, True],
        [False, True],
        [False, True],
        [False, False],
    ]


def test_any_activity_keeps_a_room_open(db):
    room = open_room()
    LogEntry.objects.update(at=time.time() - 2 * DAY)
    amend(room.pk, lambda table: [entries.Said(table.host, "Still here")])
    sweep(time.time())
    assert Room.objects.get().code == room.code


def test_a_closed_rooms_code_is_free_again(db, monkeypatch):
    monkeypatch.setattr(rooms, "random_code", lambda: "KQZT")
    first = open_room()
    sweep(time.time() + 2 * DAY)
    second = open_room()
    assert rooms.find_room("KQZT", "", None) == second != first


@pytest.mark.slow
def test_closing_a_finished_room_keeps_its_game_and_tells_its_sockets(site, connect):
    ada, bob = seated(site, connect)
    play([ada, bob])
    site.skip(DAY + 1)
    sweep(site.now())

    assert ada.close_code() == 4404
    assert site.http.get(f"/r/{ada.code}").status_code == 404
    kept = site.http.get(f"/api/games/{ada.room['game_id']}").json()
    assert kept["result"] == ada.state["result"]
