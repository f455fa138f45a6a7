import random

import pytest

from games.engines.chance import RandomChance
from games.engines.contract import IllegalAction, Malformed
from games.engines.railway.actions import DrawDeck, KeepTickets
from games.engines.railway.components.track import track_of
from games.engines.railway.engine import ENGINE
from games.engines.railway.map import DEFAULT_MAP, load_map
from tests.games.engines.railway.small_game import ROW, pile, script


def deal(seats=3, chance=None, **chosen):
    chance = chance or RandomChance(random.Random(1))
    return ENGINE.set_up(ENGINE.read_options(chosen), seats, chance)


def test_two_to_five_can_play():
    assert (ENGINE.key, ENGINE.min_seats, ENGINE.max_seats) == ("railway", 2, 5)


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_each_player_starts_with_45_trains_3_stations_4_cards_and_3_tickets_on_offer(seats):
    view = ENGINE.view(deal(seats))
    counts = [(p.trains, p.stations, p.cards, p.offered, p.tickets) for p in view.players]
    assert counts == [(45, 3, 4, 3, 0)] * seats
    assert len(view.row) == 5
    assert None not in view.row
    assert view.deck + view.discards == 110 - 4 * seats - 5
    assert view.ticket_deck == 46 - 3 * seats


def test_the_cards_are_12_of_each_colour_and_14_wilds():
    state = deal(2, script(f"red*4 wild*4 {ROW}", range(6)))
    rest = "red*7 orange*11 yellow*11 green*11 blue*11 purple*12 black*12 white*12 wild*10"
    assert state.deck == pile(rest)


def test_three_wilds_in_the_first_row_are_dealt_again():
    view = ENGINE.view(deal(2, script(f"black*8 wild*3 red*2 {ROW}", range(6))))
    assert (view.row, view.discards) == (tuple(ROW.split()), 5)


def test_all_choose_at_once_and_play_starts_when_the_last_has():
    state = deal(3)
    for seat, waiting in [(2, [0, 1, 2]), (0, [0, 1]), (1, [1])]:
        assert (ENGINE.awaited(state), ENGINE.turn_number(state)) == (waiting, 0)
        ENGINE.apply(state, seat, ENGINE.legal(state, seat)[0], script())
    assert (ENGINE.awaited(state), ENGINE.turn_number(state)) == ([0], 1)
    assert ENGINE.view(state).phase == "turn"


def test_at_least_two_tickets_are_kept_and_the_other_goes_under_the_deck():
    state = deal(2, script(f"black*8 {ROW}", range(6)))
    assert [keep.tickets for keep in ENGINE.legal(state, 0)] == [(0, 1), (0, 2), (1, 2), (0, 1, 2)]
    assert ENGINE.private_view(state, 0).must_keep == 2
    with pytest.raises(IllegalAction, match="Keep at least 2 tickets"):
        ENGINE.check(state, 0, KeepTickets((1,)))
    ENGINE.apply(state, 0, KeepTickets((2, 0)), script())
    assert state.ticket_queue == [1]


def test_nobody_plays_or_chooses_twice_while_others_are_choosing():
    state = deal(2)
    with pytest.raises(IllegalAction, match="Choose your tickets first"):
        ENGINE.check(state, 0, DrawDeck())
    keep = ENGINE.legal(state, 0)[0]
    ENGINE.apply(state, 0, keep, script())
    for action in (keep, DrawDeck()):
        with pytest.raises(IllegalAction, match="still choosing"):
            ENGINE.check(state, 0, action)


def test_a_game_is_a_race_on_north_america_unless_the_host_says_otherwise():
    assert ENGINE.view(deal()).mode == "race"
    assert ENGINE.board(deal()) == load_map(DEFAULT_MAP)


def test_one_deal_gives_equal_states_even_if_the_track_was_worked_out_again():
    first = deal()
    track_of.cache_clear()
    assert deal() == first


def test_classic_options_give_a_classic_game_each_time_they_are_used():
    chosen = ENGINE.read_options({"mode": "classic"})
    for seed in range(2):
        view = ENGINE.view(ENGINE.set_up(chosen, 2, RandomChance(random.Random(seed))))
        assert (view.mode, view.target, view.players[0].score) == ("classic", None, None)


@pytest.mark.parametrize("name", ["atlantis", "../maps/north-america-1", "", 7])
def test_an_unknown_map_is_malformed(name):
    with pytest.raises(Malformed, match="map"):
        ENGINE.read_options({"map": name})
