"""Who may sit, and who may be sent away. Player 1 is the host."""

from tests.games.rooms.rehearsal import Rehearsal


def test_a_full_room_refuses_people_and_bots():
    room = Rehearsal(1).add_bots(4)
    assert room.refusal(2, "join").message == "This room is full."
    assert room.refusal(1, "add_bot", level="beginner").code == "illegal"
    assert [seat.number for seat in room.table.seats] == [0, 1, 2, 3, 4]


def test_a_removed_bots_number_is_used_again():
    room = Rehearsal(1).add_bots(2).do(1, "kick", seat=1).add_bots(1)
    assert [seat.number for seat in room.table.seats[1:]] == [2, 1]


def test_nobody_joins_after_the_start():
    assert Rehearsal().do(1, "start").refusal(3, "join").code == "illegal"


def test_the_host_cannot_kick_themself_or_someone_who_is_not_there():
    room = Rehearsal().do(1, "start")
    for target in ({"seat": room.seat(1)}, {"seat": 7}, {"player": 10**9}):
        assert room.refusal(1, "kick", **target).code == "illegal"
    assert room.refusal(1, "kick").code == "malformed"
