"""Bots' names, portraits and reactions, as sockets and records show them."""

import pytest
from django.contrib.staticfiles import finders

from bots import catalog, compiled
from games.engines.catalog import engines
from games.rooms.live.portraits import portrait
from games.rooms.rules.bot_names import named
from games.rooms.state.entries import BotAdded, Seat
from tests.games.rooms.rehearsal import Rehearsal
from tests.harness.local import LocalSite
from tests.harness.play import play, seated

LOCOMOTIVES = engines()["railway"].bot_names


def bots_of(seats):
    return {seat["name"]: seat["avatar"] for seat in seats if seat["player"] is None}


def reactions_in(moves):
    return [(move["seq"], move["reaction"]) for move in moves if "reaction" in move]


@pytest.mark.parametrize("engine", engines().values(), ids=engines())
def test_a_game_has_names_to_spare_for_its_largest_table_and_a_portrait_for_each(engine):
    assert len(set(engine.bot_names)) > 6
    for name in engine.bot_names:
        assert finders.find("images/" + portrait(name).partition("/images/")[2])


def test_a_bot_takes_no_name_that_looks_like_a_persons_or_another_bots():
    room = Rehearsal(1)
    room.commit([BotAdded("expert", "Rocket")])
    people = ["MALLARD", "Jupit\u0435r", "Adler", "Crocodile", "Daylight", "Tornado"]
    [added] = named(room.table, [BotAdded("expert")], people)
    assert added.name == "Zephyr"
    assert named(room.table, [BotAdded("expert")], [*people, "zephyr"]) == [BotAdded("expert")]


def test_a_rematch_names_the_bot_for_an_empty_seat_and_leaves_an_older_bot_its_number():
    room = Rehearsal(2).add_bots(1).do(1, "start")
    room.do(2, "leave").do(1, "claim_win").do(1, "rematch")
    before = Rehearsal(2).add_bots(1).table
    [started] = named(before, [room.log[-1].entry], [])
    older, newer = sorted((seat for seat in started.seats if seat.bot), key=lambda s: s.number)
    assert older == Seat(bot="beginner", number=1)
    assert newer.name in LOCOMOTIVES


def test_a_listed_room_shows_its_bots_names_and_portraits(site, connect):
    [ada] = seated(site, connect, ["Ada"], bots=["expert"], start=False, visibility="public")
    [name] = bots_of(ada.room["seats"])
    [listed] = site.http.get("/api/rooms").json()["rooms"]
    assert (listed["players"], listed["avatars"]) == (["Ada", name], [None, portrait(name)])
    assert not listed["rated"]


def test_someone_who_takes_a_bots_name_gets_a_number_and_none_of_its_marks(site, connect):
    [ada] = seated(site, connect, ["Ada"], bots=["expert"], start=False)
    [name] = bots_of(ada.room["seats"])
    connect(ada.code, site.guest(name)).do("join")
    _, bot, person = ada.room["seats"]
    assert (bot["name"], bot["bot"], bot["avatar"]) == (name, "expert", portrait(name))
    assert (person["name"], person["bot"], person["avatar"]) == (f"{name} (2)", None, None)


def test_names_and_reactions_are_the_same_on_another_process_and_in_the_replay(site, connect):
    guest = site.guest("Ada")
    code = site.open_room(guest, bots=["beginner"], options={"map": "britain-1"}, start=True)
    ada, other = connect(code, guest), LocalSite(beside=site)
    names = bots_of(ada.room["seats"])
    assert names.keys() < set(LOCOMOTIVES)
    play([ada])

    live = reactions_in(state["move"] for state in ada.of_type("state") if state["move"])
    assert live[-1] == (ada.seq, {"seat": 1 - ada.seat, "text": "Good game!"})
    assert not ada.of_type("chat")
    later = connect(code, guest, on=other)
    replay = site.http.get(f"/api/games/{ada.room['game_id']}").json()
    assert reactions_in(later.of_type("history")[0]["moves"]) == live
    assert reactions_in(replay["moves"]) == live
    assert bots_of(later.room["seats"]) == bots_of(replay["seats"]) == names
    ada.do("rematch")
    assert bots_of(ada.room["seats"]) == names


def test_a_room_keeps_working_when_its_bots_level_has_gone_missing(site, connect, monkeypatch):
    levels = {**catalog._strategies("railway"), "grandmaster": compiled.Compiled("not.imported")}
    monkeypatch.setattr(catalog, "_strategies", lambda game: levels)
    monkeypatch.setattr(compiled, "obstacle", lambda: None)
    [ada] = seated(site, connect, ["Ada"], bots=["grandmaster"], start=False)

    monkeypatch.setattr(compiled, "obstacle", lambda: "numba is not installed")
    offered = site.http.get("/api/catalog").json()["games"][0]
    assert (offered["levels"][-1], offered["missing_levels"]) == ("master", ["grandmaster"])
    assert ada.ask("add_bot", level="grandmaster")["key"] == "room.no_such_bot"
    ada.do("configure", options={"pace": "fast"})
    ada.do("start")
    play([ada], 4)
    assert {move["by"] for move in ada.moves} == {"player", "bot"}
