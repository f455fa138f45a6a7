from games.rooms.rules.seating import with_heir
from games.rooms.state import entries
from games.rooms.state.entries import Logged
from games.rooms.state.options import new_setup
from games.rooms.state.replica import NOTICES_KEPT, Replica
from tests.harness.play import seated


def told(notices):
    return [(notice["name"], notice["kind"]) for notice in notices]


def replica_after(*made, visibility="private"):
    opened = entries.Opened(1, new_setup("railway", visibility, {}))
    log = [opened, entries.Joined(1), *made]
    return Replica([Logged(n, 0, entry) for n, entry in enumerate(log, 1)])


def test_the_table_hears_who_went_who_came_back_and_who_is_host(server, connect):
    ada, bob, cyd, dan = seated(server, connect, ["Ada", "Bob", "Cyd", "Dan"])
    watcher = connect(ada.code)
    ada.do("pause")
    bob.close()
    ada.until(lambda: not ada.room["seats"][bob.seat]["connected"])
    ada.do("stand_in", seat=bob.seat)
    back = connect(bob.code, bob.guest)
    ada.do("kick", player=cyd.guest.player)
    dan.do("leave")
    ada.do("leave")

    back.until(lambda: len(back.of_type("notice")) == 4)
    notices = [*back.messages[1]["notices"], *back.of_type("notice")]
    assert told(notices) == [
        *(("Bob", "dropped"), ("Bob", "returned"), ("Cyd", "kicked")),
        *(("Dan", "left"), ("Ada", "left"), ("Bob", "made_host")),
    ]
    assert notices[0].keys() == {"type", "n", "at", "player", "name", "avatar", "kind"}
    watcher.do("ping")
    assert watcher.of_type("notice") == notices

    server.http.post("/api/me", json={"name": "Rob"}, headers=bob.guest.headers)
    assert told(connect(bob.code, bob.guest).messages[1]["notices"])[0] == ("Rob", "dropped")


def test_notices_are_for_those_who_may_watch_and_a_new_game_starts_with_none(server, connect):
    ada, bob, _ = seated(
        server, connect, ["Ada", "Bob", "Cyd"], start=False, options={"spectators": False}
    )
    outsider = connect(ada.code, server.guest("Wes"))
    bob.do("leave")
    assert told(connect(ada.code, ada.guest).messages[1]["notices"]) == [("Bob", "left")]
    outsider.do("ping")
    assert outsider.of_type("notice") == connect(ada.code).messages[1]["notices"] == []
    ada.do("start")
    assert connect(ada.code, ada.guest).messages[1]["notices"] == []


def test_a_withdrawn_request_to_join_is_no_news():
    assert not replica_after(entries.Asked(2), entries.Left(2), visibility="approval").notices


def test_an_heir_is_named_even_if_nobody_is_connected_and_so_is_the_next_to_an_empty_room():
    table = replica_after(entries.Joined(2)).table
    assert with_heir(table, [entries.Kicked(1)]) == [entries.Kicked(1), entries.MadeHost(2)]
    notices = replica_after(entries.Left(1), entries.Joined(2)).notices.values()
    assert [(notice.player, notice.kind) for notice in notices] == [(1, "left"), (2, "made_host")]


def test_only_the_latest_notices_are_kept():
    replica = replica_after(*[entries.Joined(2), entries.Left(2)] * (NOTICES_KEPT + 5))
    assert (len(replica.notices), max(replica.notices)) == (NOTICES_KEPT, replica.n)
