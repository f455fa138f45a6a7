import pytest

from tests.harness.play import play, seated


def access(socket):
    return socket.state["you"]["access"]


def assert_shown_nothing(socket):
    socket.do("ping")
    assert {(s["view"], s["board"], s["move"]) for s in socket.of_type("state")} == {(None,) * 3}
    assert [(each["moves"], each["chat"]) for each in socket.of_type("history")] == [([], [])]
    assert socket.of_type("chat") == []


def test_spectators_are_counted_and_get_the_public_view_alone(site, connect):
    ada, bob = seated(site, connect)
    named, nameless = connect(ada.code, site.guest("Wes")), connect(ada.code)
    ada.until(lambda: ada.room["spectators"] == 2)
    play([ada, bob], moves=6)

    for watcher in (named, nameless):
        watcher.until(lambda watcher=watcher: watcher.seq == 6)
        assert watcher.state["view"] == ada.state["view"]
        assert (watcher.seat, watcher.state["me"], watcher.legal) == (None, None, [])
        assert watcher.refusal("act", seq=6, action={"type": "pass"}) == "forbidden"
    assert [each["name"] for each in ada.room["watchers"]] == ["Wes"]
    named.close()
    ada.until(lambda: ada.room["spectators"] == 1)


def test_a_blind_draw_is_shown_only_to_its_player_live_and_after_a_reload(site, connect):
    sockets = seated(site, connect)
    play(sockets, moves=2)
    drawer, rival = sorted(sockets, key=lambda socket: socket.seat)
    watcher = connect(drawer.code)
    before = drawer.state["me"]["hand"]
    drawer.act({"type": "draw_deck"})
    [colour] = [c for c, count in drawer.state["me"]["hand"].items() if count > before.get(c, 0)]

    for socket in (drawer, rival, watcher):
        socket.until(lambda socket=socket: socket.seq == 3)
        [live] = [state["events"] for state in socket.of_type("state") if state["seq"] == 3][:1]
        assert connect(socket.code, socket.guest).messages[1]["moves"][2]["events"] == live
        assert (colour in str(live)) == (socket is drawer)


def test_the_rooms_page_holds_nothing_of_the_game(site, connect):
    ada, bob = seated(site, connect)
    page = site.http.get(f"/r/{ada.code}", headers=bob.guest.headers).text
    assert ada.code in page
    assert not any(key in page for key in ('"hand"', '"offered"', '"chance"', '"legal"'))


def test_a_spectator_takes_a_free_seat_but_needs_a_name(site, connect):
    [ada] = seated(site, connect, ["Ada"], start=False)
    assert connect(ada.code).refusal("join") == "forbidden"
    wes = connect(ada.code, site.guest("Wes"))
    wes.do("join")
    assert (wes.seat, access(wes)) == (1, "seated")


def test_with_watching_off_a_visitor_sees_nothing_but_may_still_join(site, connect):
    ada, _ = seated(site, connect, start=False, options={"spectators": False})
    joiner, outsider = (connect(ada.code, site.guest(name)) for name in ("Joy", "Out"))
    joiner.do("join")
    ada.do("start")
    ada.do("chat", text="Just us")
    ada.act()
    assert_shown_nothing(outsider)
    assert outsider.refusal("chat", text="Hello?") == "forbidden"


def test_turning_watching_off_hides_the_game_and_on_brings_it_back(site, connect):
    ada, _ = seated(site, connect)
    wes = connect(ada.code, site.guest("Wes"))
    ada.do("configure", options={"spectators": False})
    ada.act()
    wes.do("ping")
    assert (access(wes), wes.state["view"], wes.moves) == ("outside", None, [])

    ada.do("configure", options={"spectators": True})
    wes.until(lambda: len(wes.of_type("history")[-1]["moves"]) == 1)
    assert (wes.state["view"], wes.state["board"]) == (ada.state["view"], ada.state["board"])


def test_an_approval_room_shows_nothing_until_the_host_admits(site, connect):
    [ada] = seated(site, connect, ["Ada"], start=False, visibility="approval")
    ada.do("chat", text="Friends only")
    bob = connect(ada.code, site.guest("Bob"))
    bob.do("join")
    assert (access(bob), bob.seat) == ("waiting", None)
    assert bob.refusal("chat", text="Let me in") == "forbidden"
    assert_shown_nothing(bob)

    ada.until(lambda: [each["name"] for each in ada.room["requests"]] == ["Bob"])
    ada.do("admit", player=bob.guest.player)
    bob.until(lambda: [line["text"] for line in bob.of_type("history")[-1]["chat"]])
    assert (bob.seat, ada.room["requests"]) == (1, [])


def test_a_refused_asker_is_told_and_cannot_be_admitted_unasked(site, connect):
    [ada] = seated(site, connect, ["Ada"], start=False, visibility="approval")
    bob = connect(ada.code, site.guest("Bob"))
    bob.do("join")
    ada.do("refuse", player=bob.guest.player)
    bob.until(lambda: access(bob) == "refused")
    assert ada.refusal("admit", player=bob.guest.player) == "illegal"


def test_one_admitted_after_the_start_watches(site, connect):
    [ada] = seated(site, connect, ["Ada"], bots=["beginner"], visibility="approval")
    bob = connect(ada.code, site.guest("Bob"))
    bob.do("join")
    ada.do("admit", player=bob.guest.player)
    bob.until(lambda: bob.state["view"])
    assert (access(bob), bob.seat) == ("watching", None)


@pytest.mark.parametrize("start", [False, True])
def test_a_kicked_player_cannot_come_back(site, connect, start):
    ada, bob = seated(site, connect, start=start)
    ada.do("kick", seat=bob.seat)
    assert bob.close_code() == 4403
    assert connect(ada.code, bob.guest).close_code() == 4403
    assert connect(ada.code).close_code() == 4401
    assert [seat["stand_in"] for seat in ada.room["seats"]].count("kicked") == start


def test_a_kicked_spectator_cannot_come_back(site, connect):
    ada, _ = seated(site, connect)
    wes = connect(ada.code, site.guest("Wes"))
    ada.do("kick", player=wes.guest.player)
    assert wes.close_code() == 4403
    assert connect(ada.code, wes.guest).close_code() == 4403
