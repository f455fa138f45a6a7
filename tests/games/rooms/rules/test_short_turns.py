"""The large island's short turns, under a room's clocks."""

from tests.games.rooms.rehearsal import Rehearsal


def test_a_short_turn_has_a_whole_timer_of_its_own_and_then_ends_with_nothing_spent():
    room = Rehearsal(people=6, game="island", layout="large", turn_timer=30).do(1, "start").play(12)
    while room.game.view().phase != "main":
        room.act(room.table.seats[room.game.awaited[0]].player)
    room.wait(20)
    room.act(room.on_turn(), type="end_turn")
    hand = room.game.private_view(3).hand
    assert (room.game.view().turn, room.deadline(room.on_turn())) == (3, room.now + 30)

    room.wait(30)
    view = room.game.view()
    assert (view.turn, view.phase, view.short_turn) == (1, "roll", False)
    assert (room.game.private_view(3).hand, room.deadline(room.on_turn())) == (hand, room.now + 30)
