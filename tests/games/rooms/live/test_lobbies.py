import pytest

from tests.harness.play import in_step, play, seated


def listed(server):
    return {room["code"]: room for room in server.http.get("/api/rooms").json()["rooms"]}


def names(socket):
    return [seat["name"] for seat in socket.room["seats"]]


def test_the_first_message_is_a_full_state_and_the_second_is_history(server, connect):
    ada = server.guest("Ada")
    socket = connect(server.open_room(ada), ada)

    state, history = socket.messages[:2]
    assert history == {"type": "history", "game_id": None, "moves": [], "chat": [], "notices": []}
    assert (state["seq"], state["seat"], state["view"], state["legal"]) == (0, 0, None, [])
    assert (state["room"]["status"], state["room"]["host"]) == ("lobby", 0)
    assert state["room"]["seats"][0].items() >= {"name": "Ada", "bot": None}.items()


def test_private_rooms_are_never_listed(server):
    ada = server.guest()
    codes = {v: server.open_room(ada, visibility=v) for v in ("public", "private", "approval")}
    assert {v for v, code in codes.items() if code in listed(server)} == {"public", "approval"}


def test_the_list_follows_the_room(server, connect):
    ada, bob = seated(server, connect, visibility="public", start=False)
    assert listed(server)[ada.code]["players"] == ["Ada", "Bob"]
    bob.do("leave")
    assert listed(server)[ada.code]["players"] == ["Ada"]
    ada.do("leave")
    assert ada.code not in listed(server)


def test_a_full_room_refuses_people_and_bots(server, connect):
    [ada] = seated(server, connect, ["Ada"], bots=["beginner"] * 4, start=False)
    late = connect(ada.code, server.guest("Late"))
    assert late.ask("join")["message"] == "This room is full."
    assert ada.refusal("add_bot", level="beginner") == "illegal"
    assert names(ada) == ["Ada", "Bot 1", "Bot 2", "Bot 3", "Bot 4"]


def test_a_removed_bots_number_is_used_again(server, connect):
    [ada] = seated(server, connect, ["Ada"], bots=["beginner", "random"], start=False)
    ada.do("kick", seat=1)
    ada.do("add_bot", level="beginner")
    assert [(seat["name"], seat["bot"]) for seat in ada.room["seats"][1:]] == [
        ("Bot 2", "random"),
        ("Bot 1", "beginner"),
    ]


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("start", {}),
        ("rematch", {}),
        ("to_lobby", {}),
        ("pause", {}),
        ("add_bot", {"level": "beginner"}),
        ("kick", {"seat": 0}),
        ("stand_in", {"seat": 0}),
        ("admit", {"player": 1}),
        ("configure", {"visibility": "public"}),
    ],
)
def test_only_the_host_runs_the_room(server, connect, command, fields):
    _, bob = seated(server, connect, start=False)
    assert bob.refusal(command, **fields) == "forbidden"


def test_one_player_cannot_start(server, connect):
    [ada] = seated(server, connect, ["Ada"], start=False)
    assert ada.refusal("start") == "illegal"


def test_nobody_joins_after_the_start(server, connect):
    ada, _ = seated(server, connect)
    assert connect(ada.code, server.guest("Late")).refusal("join") == "illegal"


def test_seats_are_shuffled_at_the_start(server, connect):
    ada, seats = server.guest(), set()
    for _ in range(40):
        with connect(server.open_room(ada, bots=["random"], start=True), ada) as socket:
            assert socket.room["host"] == socket.seat
            seats.add(socket.seat)
        if len(seats) > 1:
            break
    assert seats == {0, 1}


def test_two_people_with_one_name_are_told_apart_for_good(server, connect):
    first, second = seated(server, connect, ["Ada", "ADA"])
    assert (names(first)[first.seat], names(first)[second.seat]) == ("Ada", "ADA (2)")


def test_a_new_name_reaches_the_table(server, connect):
    ada, bob = seated(server, connect, start=False)
    server.http.post("/api/me", json={"name": "Robert"}, headers=bob.guest.headers)
    ada.until(lambda: names(ada) == ["Ada", "Robert"])


def test_the_host_changes_the_game_and_keeps_the_rooms_options(server, connect):
    ada, _ = seated(server, connect, start=False, options={"mode": "classic", "turn_timer": 30})
    ada.do("configure", game="island", options={"target": 8})
    options = ada.room["options"]
    assert (ada.room["game"], options["target"], options["turn_timer"]) == ("island", 8, 30)
    assert "mode" not in options


def test_a_game_with_fewer_seats_is_refused_until_one_is_freed(server, connect):
    [ada] = seated(server, connect, ["Ada"], bots=["beginner"] * 4, start=False)
    assert ada.refusal("configure", game="island") == "illegal"
    ada.do("kick", seat=4)
    ada.do("configure", game="island")


def test_during_play_the_rooms_options_change_but_not_the_games(server, connect):
    ada, _ = seated(server, connect)
    assert ada.refusal("configure", options={"mode": "classic"}) == "illegal"
    ada.do("configure", options={"turn_timer": 60})
    assert ada.room["options"].items() >= {"mode": "race", "turn_timer": 60}.items()


@pytest.mark.parametrize(("visibility", "timer"), [("public", 120), ("approval", 0)])
def test_only_public_rooms_have_a_timer_unasked(server, connect, visibility, timer):
    ada = server.guest()
    opened = connect(server.open_room(ada, visibility=visibility), ada)
    changed = connect(server.open_room(ada), ada)
    changed.do("configure", visibility=visibility)
    assert [each.room["options"]["turn_timer"] for each in (opened, changed)] == [timer, timer]


def test_when_the_host_leaves_someone_who_is_here_takes_over(server, connect):
    ada, bob, cyd = seated(server, connect, ["Ada", "Bob", "Cyd"], start=False)
    bob.close()
    ada.until(lambda: not ada.room["seats"][1]["connected"])
    ada.do("leave")
    cyd.until(lambda: cyd.state["you"]["host"])
    cyd.do("start")


def test_the_first_to_join_an_empty_lobby_hosts_it(server, connect):
    [ada] = seated(server, connect, ["Ada"], start=False)
    ada.do("leave")
    bob = connect(ada.code, server.guest("Bob"))
    bob.do("join")
    assert bob.room["host"] == 0


def test_your_open_rooms_are_listed_for_you(server, connect):
    ada, bob = seated(server, connect)

    def rooms(socket):
        mine = server.http.get("/api/me", headers=socket.guest.headers).json()["rooms"]
        return [(room["code"], room["status"]) for room in mine]

    assert rooms(bob) == [(ada.code, "playing")]
    bob.do("leave")
    assert (rooms(ada), rooms(bob)) == ([(ada.code, "playing")], [])


@pytest.mark.slow
def test_a_rematch_starts_once_as_classic_with_its_spectators(server, connect):
    ada, bob, cyd = seated(server, connect, ["Ada", "Bob", "Cyd"], options={"mode": "classic"})
    watcher = connect(ada.code, server.guest("Wes"))
    assert ada.refusal("rematch") == "illegal"
    play([ada, bob, cyd])
    first = ada.room["game_id"]
    cyd.do("leave")

    clicks = [ada.send("rematch"), ada.send("rematch")]
    assert [ada.answer_to(click)["type"] for click in clicks] == ["ok", "error"]
    games = {state["room"]["game_id"] for state in ada.of_type("state") if "room" in state}
    assert len(games - {None, first}) == 1
    assert sorted(names(ada)) == ["Ada", "Bob", "Bot 1"]
    assert [player["score"] for player in ada.state["view"]["players"]] == [None] * 3
    watcher.until(lambda: watcher.room["game_id"] == ada.room["game_id"])
    assert watcher.state["result"] is None
    assert ada.refusal("act", seq=0, action=ada.legal[0], game_id=first) == "stale"


@pytest.mark.slow
def test_back_in_the_lobby_the_same_code_plays_another_game(server, connect):
    ada, bob = seated(server, connect)
    play([ada, bob])
    ada.do("to_lobby")
    assert (ada.room["status"], ada.state["view"], ada.state["result"]) == ("lobby", None, None)

    ada.do("configure", game="island")
    ada.do("start")
    in_step([ada])
    assert len(ada.state["board"]["hexes"]) == 19
