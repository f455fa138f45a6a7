from tests.harness.play import seated


def told(notices):
    return [(notice["name"], notice["kind"]) for notice in notices]


def test_the_table_hears_who_went_who_came_back_and_who_is_host(site, connect):
    ada, bob, cyd, dan = seated(site, connect, ["Ada", "Bob", "Cyd", "Dan"])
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

    site.http.post("/api/me", json={"name": "Rob"}, headers=bob.guest.headers)
    assert told(connect(bob.code, bob.guest).messages[1]["notices"])[0] == ("Rob", "dropped")


def test_notices_are_for_those_who_may_watch_and_a_new_game_starts_with_none(site, connect):
    ada, bob, _ = seated(
        site, connect, ["Ada", "Bob", "Cyd"], start=False, options={"spectators": False}
    )
    outsider = connect(ada.code, site.guest("Wes"))
    bob.do("leave")
    assert told(connect(ada.code, ada.guest).messages[1]["notices"]) == [("Bob", "left")]
    outsider.do("ping")
    assert outsider.of_type("notice") == connect(ada.code).messages[1]["notices"] == []
    ada.do("start")
    assert connect(ada.code, ada.guest).messages[1]["notices"] == []
