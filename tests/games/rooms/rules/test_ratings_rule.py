"""Who is rated against whom, case by case. Player 1 is the host."""

import pytest

from accounts.refusals import Refusal
from games.engines.catalog import engines
from games.engines.contract import Engine
from games.rooms.rules import endings, moves, outlook
from games.rooms.state import entries
from tests.games.rooms.rehearsal import Rehearsal


def binding(people=2, **table):
    return Rehearsal(people, **table).do(1, "start").play(5 * people + 1)


def claimant(room):
    seat = outlook.claimant(room.table, room.replica.conduct)
    return seat if seat is None else room.table.seats[seat].player


@pytest.mark.parametrize(
    ("table", "why"),
    [
        ({}, None),
        ({"friendly": True}, "friendly"),
        ({"hints": True}, "hints"),
        ({"guests": [2]}, "too_few"),
        ({"people": 3, "guests": [2]}, None),
    ],
)
def test_the_stakes_are_fixed_at_the_start(table, why):
    room = Rehearsal(**table).do(1, "start")
    room.accounts.clear()
    with pytest.raises(Refusal):
        room.do(1, "configure", options={"friendly": not table.get("friendly")})
    room.play(1000)
    assert room.table.verdict.game == why
    assert ((1, 2) in room.results()) == (not table)


def test_two_seats_of_one_account_are_not_two_players():
    room = Rehearsal()
    room.accounts[2] = 1
    assert room.do(1, "start").table.stakes.game == "too_few"


@pytest.mark.parametrize(("turns", "results"), [(9, {}), (10, {(1, 2): 1, (2, 1): 0})])
def test_resigning_is_a_loss_from_the_end_of_everyones_fifth_turn(turns, results):
    room = Rehearsal().do(1, "start").play(1 + turns).do(2, "resign")
    room.play(1000)
    assert room.results() == results
    assert room.table.verdict.game == (None if results else "given_up")


def test_the_rest_are_rated_when_one_of_three_goes_early():
    room = Rehearsal(3).do(1, "start").play(4).do(3, "leave").play(1000)
    assert room.results().keys() == {(1, 2), (2, 1)}
    assert room.table.verdict.seats[room.seat(3)] == "left_early"


def test_only_the_last_person_left_may_claim():
    room = binding(3).do(3, "resign")
    with pytest.raises(Refusal):
        room.do(1, "claim_win")
    room.do(2, "resign").do(1, "claim_win")
    assert room.results() == {(1, 2): 1, (1, 3): 1, (2, 1): 0, (3, 1): 0, (2, 3): 0.5, (3, 2): 0.5}


@pytest.mark.parametrize("how", ["leave", "deleted"])
def test_the_last_person_to_go_keeps_their_win(how):
    room = binding().do(2, "resign")
    if how == "leave":
        room.do(1, "leave")
    else:
        room.remove(1, entries.Left)
        room.commit(endings.abandon(room.replica))
    assert room.results() == {(1, 2): 1, (2, 1): 0}


def test_closing_the_tab_is_a_loss_once_the_stand_in_has_played_four_turns():
    room = binding()
    room.disconnect(2)
    room.play(1)
    room.wait(62)
    room.play(5)
    assert claimant(room) is None
    room.play(3)
    assert claimant(room) == 1
    assert room.do(1, "claim_win").results() == {(1, 2): 1, (2, 1): 0}


def test_a_game_that_everyone_drifted_away_from_has_no_result():
    assert endings.abandon(binding().replica) == []


def test_a_host_who_kicks_their_only_rival_loses_even_by_claiming():
    room = binding().do(1, "kick", player=2).do(1, "claim_win")
    assert room.results() == {(1, 2): 0}


@pytest.mark.parametrize(("people", "result"), [(2, None), (3, 0)])
def test_an_early_kick_costs_the_host_unless_it_gives_the_game_up(people, result):
    room = Rehearsal(people).do(1, "start").play(people + 1)
    results = room.do(1, "kick", player=2).play(1000).results()
    assert results.get((1, 2)) == result
    assert 2 not in {player for player, _ in results}


def test_a_kick_by_a_host_with_no_rating_adds_nobody_and_spares_the_kicked():
    room = binding(4, guests=[1])
    room.do(1, "kick", player=2).play(1000)
    assert room.results().keys() == {(3, 4), (4, 3)}


def test_a_rated_host_cannot_hand_the_role_to_someone_with_nothing_to_lose():
    room = binding(3, guests=[3])
    with pytest.raises(Refusal, match="someone who is rated"):
        room.do(1, "make_host", player=3)
    assert room.do(1, "make_host", player=2).table.host == 2


def test_a_moderators_kick_costs_the_host_nothing():
    room = binding()
    room.remove(2)
    assert room.do(1, "claim_win").results() == {(1, 2): 1, (2, 1): 0}


@pytest.mark.parametrize(
    ("visibility", "seconds", "result"), [("public", 0, 0), ("public", 64, 1), ("private", 0, 1)]
)
def test_among_strangers_a_moment_offline_is_no_excuse_for_a_kick(visibility, seconds, result):
    room = binding(visibility=visibility)
    room.disconnect(2)
    room.play(1)
    room.wait(seconds)
    assert room.do(1, "kick", player=2).do(1, "claim_win").results()[1, 2] == result


def test_an_accomplices_kick_does_not_undo_a_forfeit():
    room = binding(3, visibility="private")
    room.disconnect(2)
    room.do(1, "stand_in", seat=room.seat(2)).play(12)
    room.connect(2)
    room.play(3).do(1, "kick", player=2).play(1000)
    assert (room.results()[2, 1], room.results()[2, 3]) == (0, 0)


def test_a_stalemate_rates_nobody_but_undoes_no_loss():
    room = binding(3).do(3, "resign")
    while room.game:
        seat = room.game.awaited[0]
        action = room.game.engine.read_action({"type": "pass"})
        room.commit(moves.move(room.replica, seat, action, "player", room.chance))
    assert room.results() == {(1, 3): 1, (2, 3): 1, (3, 1): 0, (3, 2): 0}


@pytest.mark.parametrize("game", engines())
def test_a_game_with_no_ending_of_its_own_can_still_be_claimed(game, monkeypatch):
    monkeypatch.setattr(type(engines()[game]), "cut_short", Engine.cut_short)
    room = Rehearsal(game=game).do(1, "start").play(12).do(2, "resign").do(1, "claim_win")
    result = room.replica.game.result()
    assert [result[room.seat(player)].place for player in (1, 2)] == [1, 2]
    assert result[0].stats.keys() == engines()[game].stat_labels.keys()
