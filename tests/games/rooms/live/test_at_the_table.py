"""The same rules through real sockets, down to the stored ratings."""

import pytest

from tests.harness.environment import eventually
from tests.harness.play import in_step, next_to_move, play, seated
from tests.harness.positions import expert, prepare
from tests.harness.server import Server

pytestmark = pytest.mark.slow


def under_way(server, connect, names=("Ada", "Bob"), until=lambda game: game.turn > 20, **fields):
    """Seats are in the order of the names."""
    sockets = seated(server, connect, names, start=False, **fields)
    game = prepare(server, sockets[0].code, until, expert)
    for socket in sockets:
        socket.until(lambda socket=socket: socket.seq >= game.seq and socket.room["game_id"])
    return sockets


def record_of(server, socket):
    return server.http.get(f"/api/games/{socket.room['game_id']}/record").json()


def changes(record):
    return [seat["rating"] and seat["rating"]["change"] for seat in record["seats"]]


def drop(socket, seen_by):
    socket.close()
    seen_by.until(lambda: not seen_by.room["seats"][socket.seat]["connected"])


def listed(server, code):
    rooms = server.http.get("/api/rooms").json()["rooms"]
    return next((room for room in rooms if room["code"] == code), None)


def test_someone_who_was_dealt_in_and_never_moved_loses_nothing(server, connect):
    ada, bob = seated(server, connect, start=False)
    drop(bob, ada)
    ada.do("start")
    seat = 1 - ada.seat
    ada.do("stand_in", seat=seat)
    play([ada])
    record = record_of(server, ada)
    assert (record["rated"], changes(record)) == (False, [None, None])
    assert record["seats"][seat]["why_unrated"] == "They made no move of their own."

    ada.do("rematch", bots_for_absent=True)
    assert sorted(seat["name"] for seat in ada.room["seats"]) == ["Ada", "Bot 1"]
    assert (ada.room["rated"], "bots" in ada.room["why_unrated"]) == (False, True)


@pytest.mark.parametrize("game", ["railway", "island"])
def test_resigning_a_game_of_two_is_a_loss_and_the_claim_outlasts_a_restart(
    tmp_path, connect, game
):
    with Server(tmp_path, BOT_DELAY=5) as server:
        ada, bob = under_way(server, connect, game=game)
        assert (ada.room["rated"], ada.room["binding"], ada.room["may_claim"]) == (True, True, None)
        assert ada.refusal("claim_win") == "illegal"
        bob.do("resign")
        ada.until(lambda: ada.room["may_claim"] == 0)
        claim = ada.do("claim_win")
        assert (ada.state["view"]["phase"], ada.room["claimed_by"]) == ("over", 0)
        assert [standing["place"] for standing in ada.state["result"]] == [1, 2]

        server.kill()
        server.start()
        server.manage("rebuild_ratings")
        back = connect(ada.code, ada.guest, on=server)
        back.do("claim_win", id=claim["id"])
        for key in ("seq", "view", "result", "me"):
            assert back.state[key] == ada.state[key]
        replay = server.http.get(f"/api/games/{ada.room['game_id']}").json()
        assert (replay["counts"], replay["rated"], changes(replay)) == (False, True, [32, -32])
        assert replay["moves"][-1]["view"] == ada.state["view"]
        assert "Traceback" not in server.log


def test_a_host_who_kicks_the_leader_is_warned_and_rated_as_losing_to_them(server, connect):
    ada, _, cyd = under_way(server, connect, ["Ada", "Bob", "Cyd"], visibility="public")
    assert [seat["kick_is_loss"] for seat in ada.room["seats"]] == [False, True, True]
    ada.do("kick", seat=1)
    cyd.do("resign")
    ada.do("claim_win")
    record = record_of(server, ada)
    assert changes(record) == [0, None, -32]
    assert "host removed" in record["seats"][1]["why_unrated"]


def test_a_game_in_which_everyone_only_passes_rates_nobody(server, connect):
    sockets = seated(server, connect)
    while socket := next_to_move(sockets):
        socket.act(socket.legal[-1])
    record = record_of(server, sockets[0])
    assert (changes(record), record["why_unrated"]) == (
        [None, None],
        "The game ended in a stalemate.",
    )
    assert sockets[0].room["why_unrated"] == record["why_unrated"]


def test_switching_the_timer_wins_the_host_no_time(server, connect):
    ada, _ = seated(server, connect, visibility="public", options={"turn_timer": 60})
    deadline = ada.room["seats"][ada.seat]["deadline"]
    ada.do("configure", options={"turn_timer": 120})
    assert (ada.room["options"]["turn_timer"], ada.room["next_options"]) == (
        60,
        {"turn_timer": 120},
    )
    ada.do("configure", options={"turn_timer": 60})
    assert (ada.room["seats"][ada.seat]["deadline"], ada.room["next_options"]) == (deadline, {})


def offering(server, connect):
    def offered(game):
        return game.view().turn == 0 and game.view().offers

    return under_way(server, connect, until=offered, game="island", options={"turn_timer": 120})


def test_offering_and_withdrawing_holds_a_turn_for_three_timers_at_most(server, connect):
    ada, _ = offering(server, connect)
    began = ada.room["seats"][0]["deadline"] - 120
    terms = {side: ada.state["view"]["offers"][0][side] for side in ("give", "get")}
    for _ in range(3):
        server.skip(100)
        ada.act({"type": "withdraw_trade", "offer": ada.state["view"]["offers"][-1]["id"]})
        ada.act({"type": "offer_trade", **terms})
    assert ada.room["seats"][0]["deadline"] == pytest.approx(began + 360)
    server.skip(60)
    ada.until(lambda: ada.state["view"]["turn"] == 1 or ada.moves[-1]["by"] == "timeout")
    server.skip(10)
    ada.until(lambda: ada.state["view"]["turn"] == 1)


def test_a_late_answer_leaves_ten_seconds_to_act_on_it(server, connect):
    ada, bob = offering(server, connect)
    server.skip(bob.room["seats"][0]["deadline"] - bob.state["now"] - 9)
    bob.act()
    assert bob.room["seats"][0]["deadline"] == pytest.approx(bob.moves[-1]["at"] + 10)
    in_step([ada, bob])
    ada.act()


def test_a_host_who_stays_connected_and_never_moves_is_stood_in_for(server, connect):
    ada, bob = under_way(server, connect, until=lambda game: game.turn == 1, visibility="public")
    for _ in range(2):
        while next_to_move([ada, bob]) is bob:
            bob.act()
        turn = bob.seq
        server.skip(120)
        bob.until(lambda turn=turn: bob.seq > turn and bob.state["awaited"] == [1])
    bob.until(lambda: bob.state["you"]["host"])
    assert bob.room["seats"][0].items() >= {"idle": True, "stand_in": "dropped"}.items()

    assert ada.refusal("act", seq=0, action={"type": "pass"}) == "stale"
    ada.until(lambda: ada.state["you"]["host"] and not ada.room["seats"][0]["stand_in"])


def test_the_host_can_hand_the_role_to_someone_who_is_here(server, connect):
    ada, bob, cyd = seated(server, connect, ["Ada", "Bob", "Cyd"], start=False)
    drop(cyd, ada)
    assert ada.refusal("make_host", player=cyd.guest.player) == "illegal"
    ada.do("make_host", player=bob.guest.player)
    bob.do("start", bots_for_absent=True)
    assert sorted(seat["name"] for seat in bob.room["seats"]) == ["Ada", "Bob", "Bot 1"]


def test_nobody_is_admitted_who_could_neither_sit_nor_watch(server, connect):
    fields = {"visibility": "approval", "options": {"spectators": False}}
    [ada] = seated(server, connect, ["Ada"], start=False, bots=["beginner"], **fields)
    bob = connect(ada.code, server.guest("Bob"))
    bob.do("join")
    ada.do("start")
    assert (ada.room["may_admit"], ada.refusal("admit", player=bob.guest.player)) == (
        False,
        "illegal",
    )
    ada.do("configure", options={"spectators": True})
    ada.do("admit", player=bob.guest.player)
    bob.until(lambda: bob.state["you"]["access"] == "watching")


def test_a_refused_person_may_ask_again_but_not_for_ever(server, connect):
    [ada] = seated(server, connect, ["Ada"], start=False, visibility="approval")
    bob = connect(ada.code, server.guest("Bob"))

    def turned_away():
        bob.do("join")
        ada.do("refuse", player=bob.guest.player)
        bob.until(lambda: bob.state["you"]["access"] == "refused")
        return bob.state["you"]["may_ask_at"]

    assert turned_away() <= bob.state["now"]
    assert turned_away() == pytest.approx(bob.state["now"] + 60, abs=15)
    assert bob.refusal("join") == "rate_limited"
    server.skip(60)
    assert turned_away() is None
    assert connect(ada.code, bob.guest).refusal("join") == "forbidden"


def test_an_abandoned_room_says_so_leaves_the_list_and_comes_back(server, connect):
    [ada] = seated(server, connect, ["Ada"], start=False, visibility="approval")
    asker = connect(ada.code, server.guest("Bob"))
    asker.do("join")
    server.skip(600)
    assert eventually(lambda: listed(server, ada.code), "its listing")["rated"]

    ada.close()
    asker.until(lambda: not asker.room["host_present"])
    eventually(lambda: not listed(server, ada.code)["host_present"], "the host to be missed")
    server.skip(120)
    assert listed(server, ada.code) is None
    connect(ada.code, ada.guest)
    assert eventually(lambda: listed(server, ada.code), "its return")["host_present"]
