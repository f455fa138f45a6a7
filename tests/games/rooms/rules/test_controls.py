"""What the host may start, pause and change. Player 1 is the host."""

import pytest

from tests.games.rooms.rehearsal import Rehearsal


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("start", {}),
        ("rematch", {}),
        ("to_lobby", {}),
        ("pause", {}),
        ("add_bot", {"level": "beginner"}),
        ("kick", {"seat": 0}),
        ("stand_in", {"seat": 0}),
        ("admit", {"player": 1}),
        ("configure", {"visibility": "public"}),
    ],
)
def test_only_the_host_runs_the_room(command, fields):
    assert Rehearsal(visibility="private").refusal(2, command, **fields).code == "forbidden"


def test_one_player_cannot_start():
    assert Rehearsal(1).refusal(1, "start").code == "illegal"


def test_a_move_in_the_lobby_is_refused():
    refusal = Rehearsal().refusal(1, "act", seq=0, action={"type": "pass"})
    assert refusal.message == "The game hasn't started yet."


@pytest.mark.parametrize("visibility", ["public", "approval"])
def test_a_listed_room_cannot_be_paused(visibility):
    room = Rehearsal(1, visibility=visibility).add_bots(1).do(1, "start")
    assert room.refusal(1, "pause").code == "forbidden"


def test_the_host_changes_the_game_and_keeps_the_rooms_options():
    room = Rehearsal(mode="classic", turn_timer=30)
    setup = room.do(1, "configure", game="island", options={"target": 8}).table.setup
    assert (setup.game, setup.options["target"], setup.options["turn_timer"]) == ("island", 8, 30)
    assert "mode" not in setup.options


def test_a_game_with_fewer_seats_is_refused_until_one_is_freed():
    room = Rehearsal(1).add_bots(4)
    assert room.refusal(1, "configure", game="island").code == "illegal"
    room.do(1, "kick", seat=4).do(1, "configure", game="island")
    assert room.table.setup.game == "island"


def test_during_play_the_rooms_options_change_but_not_the_games():
    room = Rehearsal(visibility="private").do(1, "start")
    assert room.refusal(1, "configure", options={"mode": "classic"}).code == "illegal"
    room.do(1, "configure", options={"turn_timer": 60})
    assert room.table.setup.options.items() >= {"mode": "race", "turn_timer": 60}.items()


@pytest.mark.parametrize(("visibility", "timer"), [("public", 120), ("approval", 0)])
def test_only_public_rooms_have_a_timer_unasked(visibility, timer):
    opened = Rehearsal(1, visibility=visibility)
    changed = Rehearsal(1, visibility="private").do(1, "configure", visibility=visibility)
    assert [room.table.setup.options["turn_timer"] for room in (opened, changed)] == [timer, timer]


def test_the_pace_is_the_hosts_while_other_people_play():
    room = Rehearsal(visibility="private").add_bots(1).do(1, "start")
    assert room.refusal(2, "configure", options={"pace": "fast"}).code == "forbidden"
    assert room.do(1, "configure", options={"pace": "slow"}).table.setup.options["pace"] == "slow"


def test_the_only_person_seated_may_set_the_pace_and_nothing_else():
    room = Rehearsal(0, visibility="private").add_bots(1)
    assert room.refusal(2, "configure", options={"pace": "fast"}).code == "forbidden"
    room.do(2, "join").do(1, "start").do(2, "configure", options={"pace": "fast"})
    assert room.table.setup.options["pace"] == "fast"
    for code, fields in [
        ("forbidden", {"options": {"pace": "slow", "turn_timer": 30}}),
        ("forbidden", {"options": {"pace": "slow"}, "visibility": "public"}),
        ("malformed", {"options": {"pace": "instant"}}),
    ]:
        assert room.refusal(2, "configure", **fields).code == code
