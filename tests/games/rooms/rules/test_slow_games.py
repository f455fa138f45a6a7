"""A slow game's clocks, offers and standing orders, with no server."""

import msgspec
import pytest

from benchmarks import visits
from games.engines.island.actions import OfferTrade
from games.engines.island.components.resources import Cards
from games.engines.island.state import Phase
from games.rooms.rules import moves
from games.rooms.state import entries
from games.rooms.state.happenings import Agenda
from games.rooms.state.replica import Replica
from games.rooms.state.setup.options import DAY
from games.rooms.state.waits import waits_of
from tests.games.rooms.rehearsal import Rehearsal

HOUR = 3600


def slow(game="island", people=2, visibility="private", timer=DAY):
    return Rehearsal(people, game, visibility, turn_timer=timer).do(1, "start")


def after(room, seconds):
    room.now += seconds - 2
    room.wait(2)


def until(room, phase, also=lambda state: True):
    """Plays on, spending nothing."""
    game = room.game
    while not (game.state.phase is phase and also(game.state)):
        seat = game.awaited[0]
        action = game.engine.default(game.state, seat)
        room.act(room.table.seats[seat].player, **msgspec.to_builtins(action))
    return room.on_turn()


def offering(room, **wait):
    maker = until(room, Phase.MAIN, lambda state: state.players[state.turn].hand[0])
    offer = {"type": "offer_trade", "give": {"wood": 1}, "get": {"ore": 1}}
    room.do(maker, "act", seq=room.game.seq, action=offer, **wait)
    return maker


def last_turns(room):
    """What the hook was told of the last entry."""
    agenda = Agenda.after(Replica(room.log[:-1]), room.log[-1:])
    return [(turn.player, turn.why) for turn in agenda.turns]


@pytest.mark.parametrize("visibility", ["private", "public"])
def test_missing_two_deadlines_running_is_leaving_and_a_move_between_them_is_not(visibility):
    room = slow("railway", visibility=visibility).play(12)
    late = room.on_turn()
    for own_turn in (True, False):
        after(room, DAY)
        room.play(3 if own_turn else 1)
        assert room.table.seats[room.seat(late)].stand_in is None
    after(room, DAY)
    assert room.table.seats[room.seat(late)].stand_in == "left"
    room.do(3 - late, "claim_win")
    assert room.results() == {(late, 3 - late): 0, (3 - late, late): 1}


def test_timeouts_from_before_a_game_became_slow_are_forgiven():
    room = slow("railway", timer=30).play(3)
    room.wait(150)
    room.do(1, "configure", options={"turn_timer": DAY})
    assert room.table.people == [seat.player for seat in room.table.seats]


def test_a_turn_lasts_three_timers_at_most_besides_the_sites_downtime():
    room = slow()
    maker, began = offering(room), room.now
    room.commit([entries.Excused(began + 1, began + 1 + HOUR)] * 2)
    for offer in range(1, 4):
        after(room, 23 * HOUR)
        room.act(maker, type="withdraw_trade", offer=offer)
        offering(room)
    assert room.deadline(maker) == began + 3 * DAY + HOUR


@pytest.mark.parametrize(("wait", "lasts"), [(HOUR, HOUR), (7 * DAY, DAY / 2), (None, DAY / 2)])
def test_an_offer_waits_as_long_as_its_maker_chose_and_ignoring_it_costs_nothing(wait, lasts):
    room = slow(people=3)
    maker = offering(room, wait=wait)
    asked = sorted(set(room.table.people) - {maker}, key=room.seat)
    assert last_turns(room) == [(player, "asked") for player in asked]
    assert [room.deadline(player) for player in asked] == [room.now + lasts] * 2
    after(room, lasts)
    assert [(each.player, each.why) for each in waits_of(room.replica)] == [(maker, "again")]
    assert last_turns(room) == [(maker, "again")]
    assert not any(part.missed for part in room.replica.conduct.parts)


def test_an_offer_does_not_keep_its_maker_from_ending_the_turn():
    room = slow()
    maker = offering(room, wait=HOUR)
    room.act(maker, type="end_turn")
    assert last_turns(room) == [(3 - maker, "turn")]
    assert room.deadline(3 - maker) == room.now + DAY


def test_nobody_is_called_back_for_a_bots_offer():
    room = slow(people=3)
    maker = until(room, Phase.MAIN, lambda state: state.players[state.turn].hand[0])
    room.do(maker, "resign")
    offer = OfferTrade(Cards(wood=1), Cards(ore=1))
    room.commit(moves.move(room.replica, room.seat(maker), offer, "bot", room.chance))
    assert (len(room.game.awaited), waits_of(room.replica), last_turns(room)) == (3, [], [])


def test_a_seven_rolled_at_the_last_moment_leaves_a_whole_timer_to_discard():
    room = slow()
    # The roller is awaited too, as the maker of an offer is.
    until(room, Phase.DISCARD, lambda state: all(player.discard for player in state.players))
    [*before, roll] = room.log
    stalled = Replica([*before, entries.Logged(roll.n, 3 * DAY - 1, roll.entry)])
    [wait] = [each for each in waits_of(stalled) if each.why == "needed"]
    assert wait.deadline == 4 * DAY - 1


def test_a_standing_move_neither_misses_a_deadline_nor_makes_up_for_one():
    room = slow()
    away = until(room, Phase.ROLL, lambda state: state.round == 2)
    room.do(away, "order", orders={"forced": True, "discard": "even"})
    assert (room.game.moves[-1].standing, room.replica.conduct.parts[0].missed) == (True, ())
    for _ in range(2):
        room.play(2, without=[away])
        assert away in room.table.people
        after(room, DAY)
    assert away not in room.table.people


@pytest.mark.parametrize(
    "orders", [{"discard": "all"}, {"forced": 1}, {"forced": "yes"}, {"resign": True}]
)
def test_an_order_that_the_game_does_not_offer_is_refused(orders):
    assert slow().refusal(1, "order", orders=orders).code == "malformed"


def test_only_a_slow_game_takes_orders():
    assert slow(timer=120).refusal(1, "order", orders={"forced": True}).code == "illegal"


def test_a_host_gains_nothing_from_a_rivals_being_away():
    room = slow("railway", timer=7 * DAY).play(12)
    room.disconnect(2)
    assert room.refusal(1, "stand_in", seat=room.seat(2)).code == "illegal"
    room.do(1, "configure", options={"turn_timer": 30})
    assert (room.table.is_slow, room.table.next_options) == (True, {"turn_timer": 30})
    room.do(1, "kick", player=2).do(1, "claim_win")
    assert room.results() == {(1, 2): 0}


def test_friends_who_are_all_here_may_speed_a_game_up():
    room = slow().do(1, "configure", options={"turn_timer": 60})
    assert room.deadline(room.on_turn()) == room.now + 60


def test_with_standing_orders_nobody_needs_more_visits_than_they_have_turns():
    came, turns = visits.play(visits.Habits(visits.SPARING), seed=0, level="beginner")
    assert all(0.8 * turns[seat] < came[seat] <= turns[seat] for seat in range(4))
