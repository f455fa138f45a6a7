import pytest

from tests.harness.play import in_step, play, seated
from tests.harness.positions import prepare


def drop(socket, seen_by):
    socket.close()
    seen_by.until(lambda: not seen_by.room["seats"][socket.seat]["connected"])


def seat_of(socket, seen_by):
    return seen_by.room["seats"][socket.seat]


def test_the_timer_moves_for_every_awaited_seat_and_not_before_its_deadline(site, connect):
    ada, _ = seated(site, connect, options={"turn_timer": 30})
    deadlines = [seat["deadline"] for seat in ada.room["seats"]]
    assert all(0 < deadline - ada.state["now"] <= 30 for deadline in deadlines)
    site.skip(29)
    assert ada.seq == 0
    site.skip(1)

    assert ada.seq == 2
    assert {(move["seat"], move["by"]) for move in ada.moves} == {(0, "timeout"), (1, "timeout")}
    assert all(move["at"] >= deadlines[move["seat"]] for move in ada.moves)
    assert ada.room["seats"][0]["deadline"] == pytest.approx(ada.moves[-1]["at"] + 30)
    assert ada.room["seats"][1]["deadline"] is None


@pytest.mark.parametrize(("game", "opening"), [("railway", 2), ("island", 8)])
def test_one_timeout_plays_out_the_whole_turn_and_no_more(site, connect, game, opening):
    sockets = seated(site, connect, game=game, options={"turn_timer": 60})
    play(sockets, moves=opening)
    site.skip(60)
    ada = sockets[0]
    ada.until(lambda: ada.state["awaited"] == [1])
    timed_out = ada.moves[opening:]
    assert {(move["seat"], move["by"]) for move in timed_out} == {(0, "timeout")}
    assert len({move["turn"] for move in timed_out}) == 1


def test_the_timer_settles_a_tunnel(site, connect):
    sockets = seated(site, connect, start=False, options={"turn_timer": 30})
    game = prepare(site, sockets[0].code, until=lambda game: game.view().tunnel)
    ada = sockets[0]
    ada.until(lambda: ada.seq == game.seq)
    site.skip(30)
    ada.until(lambda: ada.seq > game.seq)
    assert (ada.moves[-1]["by"], ada.state["view"]["tunnel"]) == ("timeout", None)


def test_a_pause_stops_moves_and_clocks(site, connect):
    ada, bob = seated(site, connect, options={"turn_timer": 30})
    action = bob.legal[0]
    ada.do("pause")
    site.skip(100)
    assert bob.refusal("act", seq=0, action=action) == "illegal"
    assert (bob.room["paused"], bob.legal, seat_of(bob, bob)["deadline"]) == (True, [], None)

    ada.do("resume")
    assert seat_of(bob, ada)["deadline"] == ada.state["now"] + 30
    bob.act(action)


@pytest.mark.parametrize("how", ["left", "kicked"])
def test_a_bot_stands_in_at_once_for_one_who_has_gone(site, connect, how):
    ada, bob = seated(site, connect)
    seat = bob.seat
    bob.do("leave") if how == "left" else ada.do("kick", seat=seat)
    ada.until(lambda: ada.moves)
    assert (ada.moves[0]["seat"], ada.moves[0]["by"]) == (seat, "bot")
    assert ada.room["seats"][seat].items() >= {"stand_in": how, "bot": "expert"}.items()


def test_one_who_has_left_no_longer_sees_the_seats_cards(site, connect):
    _, bob = seated(site, connect)
    bob.do("leave")
    for socket in (bob, connect(bob.code, bob.guest)):
        assert (socket.seat, socket.state["me"], socket.legal) == (None, None, [])


def test_in_public_a_bot_stands_in_after_a_minute_until_they_return(site, connect):
    ada, bob = seated(site, connect, visibility="public")
    drop(bob, ada)
    site.skip(30)
    assert seat_of(bob, ada)["stand_in"] is None
    site.skip(30)
    ada.until(lambda: ada.moves)
    assert (seat_of(bob, ada)["stand_in"], ada.moves[0]["by"]) == ("dropped", "bot")

    back = connect(bob.code, bob.guest)
    assert back.messages[0]["seat"] == bob.seat
    assert seat_of(back, back).items() >= {"bot": None, "connected": True}.items()
    assert len(back.state["me"]["tickets"]) >= 2


def test_no_bot_stands_in_for_one_whom_nobody_is_waiting_on(site, connect):
    ada, bob = seated(site, connect, visibility="public", options={"turn_timer": 0})
    bob.act()
    drop(bob, ada)
    site.skip(100)
    assert seat_of(bob, ada)["stand_in"] is None


def test_among_friends_a_bot_stands_in_only_when_the_host_says(site, connect):
    ada, bob = seated(site, connect)
    assert ada.refusal("stand_in", seat=bob.seat) == "illegal"
    drop(bob, ada)
    site.skip(600)
    assert ada.do("ping")["seq"] == 0

    ada.do("stand_in", seat=bob.seat)
    ada.until(lambda: ada.moves)
    assert seat_of(bob, connect(bob.code, bob.guest))["stand_in"] is None


def test_a_host_who_stays_away_is_replaced(site, connect):
    ada, bob = seated(site, connect, start=False)
    drop(ada, bob)
    site.skip(30)
    assert bob.room["host"] == 0
    site.skip(30)
    bob.until(lambda: bob.state["you"]["host"])


@pytest.mark.parametrize(("seconds", "live"), [(15, True), (3600, False)])
def test_time_with_nobody_connected_is_charged_to_nobody(site, connect, seconds, live):
    ada, bob = seated(site, connect, visibility="public", options={"turn_timer": 30})
    drop(bob, ada)
    ada.close()
    site.skip(seconds)
    assert bool(site.hub.rooms) == live

    back = connect(ada.code, ada.guest)
    assert back.seq == 0
    assert [seat["stand_in"] for seat in back.room["seats"]] == [None, None]
    assert seat_of(bob, back)["deadline"] == seat_of(bob, ada)["deadline"] + seconds


def test_reloading_does_not_win_more_time(site, connect):
    ada, bob = seated(site, connect, options={"turn_timer": 30})
    deadline = seat_of(bob, ada)["deadline"]
    site.skip(10)
    bob.close()
    back = connect(bob.code, bob.guest)
    in_step([ada, back])
    assert seat_of(back, back)["deadline"] == deadline


@pytest.mark.parametrize("bot_delay", [1])
def test_a_table_of_bots_plays_only_while_someone_is_looking(site, connect):
    host = site.guest()
    code = site.open_room(host, bots=["beginner"] * 3, start=True, watch=True)
    site.skip(60)
    watcher = connect(code)
    assert watcher.messages[0]["seq"] == 0
    for _ in range(4):
        site.skip(1)
    assert watcher.seq > 3
