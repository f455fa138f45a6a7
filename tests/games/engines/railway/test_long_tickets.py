import random

import pytest

from games.engines.chance import RandomChance
from games.engines.contract import IllegalAction
from games.engines.railway.actions import DrawTickets, KeepTickets
from games.engines.railway.engine import ENGINE
from games.engines.railway.rules.set_up import new_game
from tests.games.engines.railway.small_game import CITIES, board_of, script

TICKETS = [f"A{city} 20 long" for city in CITIES[1:7]] + [f"B{city} 5" for city in CITIES[2:]]
BOARD = board_of("AB 1", ",".join(TICKETS))
LONG = set(range(6))


def deal(seats=2, seed=0):
    return new_game(BOARD, "race", seats, RandomChance(random.Random(seed)))


def keep(state, seat, *places):
    offered = state.players[seat].offered
    action = KeepTickets(tuple(offered[place] for place in places))
    ENGINE.check(state, seat, action)
    return ENGINE.apply(state, seat, action, script())


@pytest.mark.parametrize("seats", [2, 6])
def test_each_player_is_offered_a_long_ticket_of_their_own_and_three_others(seats):
    state = deal(seats)
    offers = [ENGINE.private_view(state, seat).offered for seat in range(seats)]
    kinds = [[ticket in LONG for ticket in offer] for offer in offers]
    assert kinds == [[True, False, False, False]] * seats
    assert len({ticket for offer in offers for ticket in offer}) == 4 * seats
    assert ENGINE.view(state).ticket_deck == 24 - 3 * seats


def test_any_long_ticket_may_be_dealt():
    assert {deal(seed=seed).players[0].offered[0] for seed in range(40)} == LONG


def test_any_two_or_more_of_the_four_are_kept():
    state = deal()
    assert sorted(len(way.tickets) for way in ENGINE.legal(state, 0)) == [2] * 6 + [3] * 4 + [4]
    with pytest.raises(IllegalAction, match="Keep at least 2 tickets"):
        keep(state, 0, 0)
    assert not LONG & set(ENGINE.default(state, 0).tickets)


def test_no_later_draw_brings_a_long_ticket_or_any_that_was_put_back_at_the_start():
    state, chance = deal(), RandomChance(random.Random(0))
    dealt = {ticket for player in state.players for ticket in player.offered}
    keep(state, 0, 1, 2)
    keep(state, 1, 0, 1)
    drawn = set()
    while DrawTickets() in ENGINE.legal(state, state.turn):
        [event] = ENGINE.apply(state, state.turn, DrawTickets(), chance)
        drawn.update(event.tickets)
        keep(state, state.turn, 0)
    assert drawn == set(range(len(TICKETS))) - LONG - dealt
    assert sum(len(player.tickets) for player in state.players) == 4 + len(drawn)


@pytest.mark.parametrize("viewer", [1, None])
def test_nobody_else_can_tell_whether_the_long_ticket_was_kept(viewer):
    def seen(*places):
        state = deal()
        events = ENGINE.events_for(keep(state, 0, *places), viewer)
        return events, ENGINE.view(state), ENGINE.private_view(state, 1)

    assert seen(0, 1) == seen(1, 2)


def test_a_game_cut_short_at_the_deal_leaves_no_long_ticket_in_the_deck():
    state = deal()
    ENGINE.cut_short(state, None)
    assert not LONG & {*state.ticket_bag, *state.ticket_queue}
