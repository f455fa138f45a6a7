"""Clocks, terms, idle players and the host's role, case by case. Player 1 is the host."""

import pytest

from accounts.refusals import Refusal
from tests.games.rooms.rehearsal import Rehearsal


def trading():
    """An Island turn that has just reached its trading. Gives its player, and the other."""
    room = Rehearsal(game="island", turn_timer=30).do(1, "start").play(4)
    while room.game.view().phase != "main":
        room.act(room.table.seats[room.game.awaited[0]].player)
    return room, room.on_turn(), 3 - room.on_turn()


def offer(room, player):
    hand = room.game.private_view(room.seat(player)).hand
    names = sorted(hand.__struct_fields__, key=lambda name: getattr(hand, name))
    room.act(player, type="offer_trade", give={names[-1]: 1}, get={names[0]: 1})
    return room.game.view().offers[-1].id


def test_a_rival_who_never_answers_leaves_ten_seconds_and_is_not_held_to_be_idle():
    room, maker, _ = trading()
    for _ in range(2):
        offer(room, maker)
        room.wait(30)
        assert (room.on_turn(), room.deadline(maker)) == (maker, room.now + 10)
    assert not any(part.missed for part in room.replica.conduct.parts)


def test_an_answer_at_the_end_of_three_timers_leaves_ten_seconds_but_a_new_offer_buys_none():
    room, maker, rival = trading()
    for _ in range(3):
        number = offer(room, maker)
        room.wait(28)
        room.act(rival, type="answer_trade", offer=number, accept=False)
    assert room.deadline(maker) == 94
    room.wait(8)
    room.act(rival, type="answer_trade", offer=offer(room, maker), accept=False)
    assert room.deadline(maker) == 94


def test_a_shorter_timer_neither_adds_time_nor_springs_a_timeout():
    room = Rehearsal().do(1, "start")
    room.wait(70)
    assert room.do(1, "configure", options={"turn_timer": 60}).deadline(2) == 120
    assert room.do(1, "configure", options={"turn_timer": 30}).deadline(2) == 100


def test_what_would_give_more_time_waits_for_the_next_game():
    room = Rehearsal(turn_timer=30).do(1, "start")
    room.do(1, "configure", visibility="private", options={"turn_timer": 0, "pace": "slow"})
    assert room.table.next_options == {"turn_timer": 0, "pace": "slow"}
    assert room.do(1, "configure", options={"pace": "fast"}).table.next_options == {"turn_timer": 0}
    with pytest.raises(Refusal):
        room.do(1, "pause")
    room.play(1000).do(1, "rematch").do(1, "pause")
    options = room.table.setup.room_options
    assert (options.turn_timer, options.pace, room.table.next_options) == (0, "fast", {})


def test_hiding_the_room_just_before_the_start_does_not_make_strangers_friends():
    room = Rehearsal().do(1, "configure", visibility="private").do(1, "start")
    assert (room.table.among_strangers, room.table.may_pause) == (True, False)


def test_among_friends_a_new_timer_applies_at_once_and_nobody_is_idle():
    room = Rehearsal(visibility="private", turn_timer=30).do(1, "start")
    room.wait(20)
    assert room.do(1, "configure", options={"turn_timer": 60}).deadline(1) == 80
    room.wait(600)
    assert not any(seat.stand_in for seat in room.table.seats)


def test_coming_back_without_moving_is_good_for_one_timer():
    room = Rehearsal(turn_timer=30).do(1, "start")
    for timeouts in (2, 1):
        for _ in range(timeouts):
            assert not room.table.is_idle(1)
            room.play(3, without=[1])
            room.wait(30)
        assert (room.table.is_idle(1), room.table.host) == (True, 2)
        assert room.do(1, "come_back").table.host == 1


@pytest.mark.parametrize(
    ("seconds", "started", "host"), [(120, False, 1), (700, False, 2), (120, True, 2)]
)
def test_a_host_gets_the_role_back_after_a_short_absence_from_the_lobby(seconds, started, host):
    room = Rehearsal()
    room.disconnect(1)
    room.wait(seconds)
    assert room.table.host == 2
    if started:
        room.do(2, "start")
    room.connect(1)
    assert room.table.host == host
