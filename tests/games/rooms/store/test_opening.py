import time

import pytest

from accounts.models import Player
from games.engines.chance import RandomChance
from games.models import LogEntry, Presence, Process, Room
from games.rooms.bots import site_bots
from games.rooms.state import entries
from games.rooms.store import allowance, rooms
from games.rooms.store.housekeeping import DAY, sweep
from games.rooms.store.log import amend
from tests.games.records.played import append, browser_of, guests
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
    drawn = iter(["KQZT", "KQZT", "BBBB"])
    monkeypatch.setattr(rooms, "random_code", lambda _: next(drawn))
    assert [open_room().code for _ in range(2)] == ["KQZT", "BBBB"]


def test_a_code_has_a_fifth_letter_only_when_four_run_short(site, connect, monkeypatch):
    monkeypatch.setattr(rooms, "LETTERS", "Q")
    host = site.guest()
    assert [site.open_room(host) for _ in range(2)] == ["QQQQ", "QQQQQ"]
    for route in ("/r/QQQQQ", "/r/QQQQQ/qr.svg", "/api/rooms/qqqqq"):
        assert site.http.get(route).status_code == 200
    assert connect("QQQQQ", host).room["code"] == "QQQQQ"
    none_left = site.http.post("/api/rooms", json={"game": "island"}, headers=host.headers)
    assert none_left.json()["key"] == "room.no_codes_left"
    sweep(site.now() + 2 * DAY)
    assert Room.objects.latest("pk").former_code == "QQQQQ"


def opening(player, address="10.0.0.1"):
    """The new room's code, or the refusal's key."""
    answer = browser_of(player).post(
        "/api/rooms", {"game": "island"}, content_type="application/json", REMOTE_ADDR=address
    )
    return answer.json()["code" if answer.status_code == 201 else "key"]


def test_a_player_and_an_address_each_have_a_cap_on_open_rooms(db, monkeypatch):
    monkeypatch.setattr(allowance, "MOST_FOR_A_PLAYER", 2)
    monkeypatch.setattr(allowance, "MOST_FOR_AN_ADDRESS", 3)
    ada, bob, cyd, account = guests("Ada", "Bob", "Cyd", "Ada")
    assert [len(opening(player)) for player in (ada, ada, bob)] == [4, 4, 4]
    assert opening(ada, "10.0.0.2") == "limit.open_rooms"
    assert (opening(cyd), len(opening(cyd, "10.0.0.2"))) == ("limit.open_rooms_here", 4)
    Player.objects.filter(pk=ada.pk).update(merged_into=account)
    assert opening(account, "10.0.0.2") == "limit.open_rooms"

    sweep(time.time() + 2 * DAY)
    assert not Room.objects.exclude(opened_from=None).exists()
    assert len(opening(account)) == 4


def test_at_the_cap_a_room_that_everyone_has_left_makes_way(db, monkeypatch):
    monkeypatch.setattr(allowance, "MOST_FOR_A_PLAYER", 3)
    [ada] = guests("Ada")
    kept, watched, left = (Room.objects.get(code=opening(ada)) for _ in range(3))
    for room in (watched, left):
        append(room, entries.Left(ada.pk))
    process = Process.objects.create(id="one", expires_at=time.time() + DAY)
    Presence.objects.create(process=process, room_id=watched.pk, visitor=ada.pk)

    new = opening(ada)

    still_open = Room.objects.exclude(code=None).values_list("code", flat=True)
    assert set(still_open) == {kept.code, watched.code, new}
    assert opening(ada) == "limit.open_rooms"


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
    monkeypatch.setattr(rooms, "random_code", lambda _: "KQZT")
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
