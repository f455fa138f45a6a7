"""The same rules through sockets, down to the stored ratings."""

import pytest

from tests.games.rooms.under_way import rating_changes, under_way
from tests.harness.play import in_step, next_to_move, play, seated


def record_of(site, socket):
    return site.http.get(f"/api/games/{socket.room['game_id']}/record").json()


def drop(socket, seen_by):
    socket.close()
    seen_by.until(lambda: not seen_by.room["seats"][socket.seat]["connected"])


def listed(site, code):
    rooms = site.http.get("/api/rooms").json()["rooms"]
    return next((room for room in rooms if room["code"] == code), None)


@pytest.mark.slow
def test_someone_who_was_dealt_in_and_never_moved_loses_nothing(site, connect):
    ada, bob = seated(site, connect, start=False)
    drop(bob, ada)
    ada.do("start")
    seat = 1 - ada.seat
    ada.do("stand_in", seat=seat)
    play([ada])
    record = record_of(site, ada)
    assert (record["rated"], rating_changes(record)) == (False, [None, None])
    assert record["seats"][seat]["why_unrated"] == "They made no move of their own."

    ada.do("rematch", bots_for_absent=True)
    assert sorted(seat["bot"] or seat["name"] for seat in ada.room["seats"]) == ["Ada", "expert"]
    assert (ada.room["rated"], "bots" in ada.room["why_unrated"]) == (False, True)


def test_a_host_who_kicks_the_leader_is_warned_and_rated_as_losing_to_them(site, connect):
    ada, _, cyd = under_way(site, connect, ["Ada", "Bob", "Cyd"], visibility="public")
    assert [seat["kick_is_loss"] for seat in ada.room["seats"]] == [False, True, True]
    ada.do("kick", seat=1)
    cyd.do("resign")
    ada.do("claim_win")
    record = record_of(site, ada)
    assert rating_changes(record) == [0, None, -32]
    assert "host removed" in record["seats"][1]["why_unrated"]


@pytest.mark.slow
def test_a_game_in_which_everyone_only_passes_rates_nobody(site, connect):
    sockets = seated(site, connect)
    while socket := next_to_move(sockets):
        socket.act(socket.legal[-1])
    record = record_of(site, sockets[0])
    assert (rating_changes(record), record["why_unrated"]) == (
        [None, None],
        "The game ended in a stalemate.",
    )
    assert sockets[0].room["why_unrated"] == record["why_unrated"]


def test_switching_the_timer_wins_the_host_no_time(site, connect):
    ada, _ = seated(site, connect, visibility="public", options={"turn_timer": 60})
    deadline = ada.room["seats"][ada.seat]["deadline"]
    site.skip(10)
    ada.do("configure", options={"turn_timer": 120})
    assert (ada.room["options"]["turn_timer"], ada.room["next_options"]) == (
        60,
        {"turn_timer": 120},
    )
    ada.do("configure", options={"turn_timer": 60})
    assert (ada.room["seats"][ada.seat]["deadline"], ada.room["next_options"]) == (deadline, {})


def offering(site, connect):
    def offered(game):
        return game.view().turn == 0 and game.view().offers

    return under_way(site, connect, until=offered, game="island", options={"turn_timer": 120})


def test_offering_and_withdrawing_holds_a_turn_for_three_timers_at_most(site, connect):
    ada, _ = offering(site, connect)
    began = ada.room["seats"][0]["deadline"] - 120
    terms = {side: ada.state["view"]["offers"][0][side] for side in ("give", "get")}
    for _ in range(3):
        site.skip(100)
        ada.act({"type": "withdraw_trade", "offer": ada.state["view"]["offers"][-1]["id"]})
        ada.act({"type": "offer_trade", **terms})
    assert ada.room["seats"][0]["deadline"] == pytest.approx(began + 360)
    site.skip(60)
    ada.until(lambda: ada.state["view"]["turn"] == 1 or ada.moves[-1]["by"] == "timeout")
    site.skip(10)
    ada.until(lambda: ada.state["view"]["turn"] == 1)


def test_a_late_answer_leaves_ten_seconds_to_act_on_it(site, connect):
    ada, bob = offering(site, connect)
    site.skip(bob.room["seats"][0]["deadline"] - bob.state["now"] - 9)
    bob.act()
    assert bob.room["seats"][0]["deadline"] == pytest.approx(bob.moves[-1]["at"] + 10)
    in_step([ada, bob])
    ada.act()


def test_a_host_who_stays_connected_and_never_moves_is_stood_in_for(site, connect):
    ada, bob = under_way(site, connect, until=lambda game: game.turn == 1, visibility="public")
    for _ in range(2):
        while next_to_move([ada, bob]) is bob:
            bob.act()
        turn = bob.seq
        site.skip(120)
        bob.until(lambda turn=turn: bob.seq > turn and bob.state["awaited"] == [1])
    bob.until(lambda: bob.state["you"]["host"])
    assert bob.room["seats"][0].items() >= {"idle": True, "stand_in": "dropped"}.items()

    assert ada.refusal("act", seq=0, action={"type": "pass"}) == "stale"
    ada.until(lambda: ada.state["you"]["host"] and not ada.room["seats"][0]["stand_in"])


def test_the_host_can_hand_the_role_to_someone_who_is_here(site, connect):
    ada, bob, cyd = seated(site, connect, ["Ada", "Bob", "Cyd"], start=False)
    drop(cyd, ada)
    assert ada.refusal("make_host", player=cyd.guest.player) == "illegal"
    ada.do("make_host", player=bob.guest.player)
    bob.do("start", bots_for_absent=True)
    sitting = sorted(seat["bot"] or seat["name"] for seat in bob.room["seats"])
    assert sitting == ["Ada", "Bob", "expert"]


def test_nobody_is_admitted_who_could_neither_sit_nor_watch(site, connect):
    fields = {"visibility": "approval", "options": {"spectators": False}}
    [ada] = seated(site, connect, ["Ada"], start=False, bots=["beginner"], **fields)
    bob = connect(ada.code, site.guest("Bob"))
    bob.do("join")
    ada.do("start")
    assert (ada.room["may_admit"], ada.refusal("admit", player=bob.guest.player)) == (
        False,
        "illegal",
    )
    ada.do("configure", options={"spectators": True})
    ada.do("admit", player=bob.guest.player)
    bob.until(lambda: bob.state["you"]["access"] == "watching")


def test_a_refused_person_may_ask_again_but_not_for_ever(site, connect):
    [ada] = seated(site, connect, ["Ada"], start=False, visibility="approval")
    bob = connect(ada.code, site.guest("Bob"))

    def turned_away():
        bob.do("join")
        ada.do("refuse", player=bob.guest.player)
        bob.until(lambda: bob.state["you"]["access"] == "refused")
        return bob.state["you"]["may_ask_at"]

    assert turned_away() <= bob.state["now"]
    assert turned_away() == bob.state["now"] + 60
    assert bob.refusal("join") == "rate_limited"
    site.skip(60)
    assert turned_away() is None
    assert connect(ada.code, bob.guest).refusal("join") == "forbidden"


def test_an_abandoned_room_says_so_leaves_the_list_and_comes_back(site, connect):
    [ada] = seated(site, connect, ["Ada"], start=False, visibility="approval")
    asker = connect(ada.code, site.guest("Bob"))
    asker.do("join")
    site.skip(600)
    assert listed(site, ada.code)["rated"]

    ada.close()
    asker.until(lambda: not asker.room["host_present"])
    assert not listed(site, ada.code)["host_present"]
    site.skip(120)
    assert listed(site, ada.code) is None
    connect(ada.code, ada.guest)
    assert listed(site, ada.code)["host_present"]
