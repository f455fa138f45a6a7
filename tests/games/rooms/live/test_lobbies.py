import pytest

from tests.harness.play import in_step, play, seated


def listed(site):
    return {room["code"]: room for room in site.http.get("/api/rooms").json()["rooms"]}


def names(socket):
    return [seat["name"] for seat in socket.room["seats"]]


def test_the_first_message_is_a_full_state_and_the_second_is_history(site, connect):
    ada = site.guest("Ada")
    socket = connect(site.open_room(ada), ada)

    state, history = socket.messages[:2]
    assert history == {"type": "history", "game_id": None, "moves": [], "chat": [], "notices": []}
    assert (state["seq"], state["seat"], state["view"], state["legal"]) == (0, 0, None, [])
    assert (state["room"]["status"], state["room"]["host"]) == ("lobby", 0)
    assert state["room"]["seats"][0].items() >= {"name": "Ada", "bot": None}.items()


def test_private_rooms_are_never_listed(site):
    ada = site.guest()
    codes = {v: site.open_room(ada, visibility=v) for v in ("public", "private", "approval")}
    assert {v for v, code in codes.items() if code in listed(site)} == {"public", "approval"}


def test_the_list_follows_the_room(site, connect):
    ada, bob = seated(site, connect, visibility="public", start=False)
    assert listed(site)[ada.code]["players"] == ["Ada", "Bob"]
    bob.do("leave")
    assert listed(site)[ada.code]["players"] == ["Ada"]
    ada.do("leave")
    assert ada.code not in listed(site)


def test_the_table_is_shown_its_bots_and_every_option(site, connect):
    [ada] = seated(site, connect, ["Ada"], bots=["beginner", "random"], start=False)
    *_, stays = names(ada)
    ada.do("kick", seat=1)
    ada.do("add_bot", level="beginner")
    assert [seat["bot"] for seat in ada.room["seats"]] == [None, "random", "beginner"]
    assert names(ada)[:2] == ["Ada", stays]
    assert len(set(names(ada))) == 3
    ada.do("configure", game="island", options={"target": 8, "turn_timer": 30})
    shown = {"target": 8, "turn_timer": 30, "pace": "normal", "hints": False}
    assert (ada.room["game"], ada.room["options"].items() >= shown.items()) == ("island", True)


def test_seats_are_shuffled_at_the_start(site, connect):
    ada, seats = site.guest(), set()
    for _ in range(40):
        with connect(site.open_room(ada, bots=["random"], start=True), ada) as socket:
            assert socket.room["host"] == socket.seat
            seats.add(socket.seat)
        if len(seats) > 1:
            break
    assert seats == {0, 1}


def test_two_people_with_one_name_are_told_apart_for_good(site, connect):
    first, second = seated(site, connect, ["Ada", "ADA"])
    assert (names(first)[first.seat], names(first)[second.seat]) == ("Ada", "ADA (2)")


def test_a_new_name_reaches_the_table(site, connect):
    ada, bob = seated(site, connect, start=False)
    site.http.post("/api/me", json={"name": "Robert"}, headers=bob.guest.headers)
    ada.until(lambda: names(ada) == ["Ada", "Robert"])


def test_when_the_host_leaves_someone_who_is_here_takes_over(site, connect):
    ada, bob, cyd = seated(site, connect, ["Ada", "Bob", "Cyd"], start=False)
    bob.close()
    ada.until(lambda: not ada.room["seats"][1]["connected"])
    ada.do("leave")
    cyd.until(lambda: cyd.state["you"]["host"])
    cyd.do("start")


def test_the_first_to_join_an_empty_lobby_hosts_it(site, connect):
    [ada] = seated(site, connect, ["Ada"], start=False)
    ada.do("leave")
    bob = connect(ada.code, site.guest("Bob"))
    bob.do("join")
    assert bob.room["host"] == 0


def test_your_open_rooms_are_listed_for_you(site, connect):
    ada, bob = seated(site, connect)

    def rooms(socket):
        mine = site.http.get("/api/me", headers=socket.guest.headers).json()["rooms"]
        return [(room["code"], room["status"]) for room in mine]

    assert rooms(bob) == [(ada.code, "playing")]
    bob.do("leave")
    assert (rooms(ada), rooms(bob)) == ([(ada.code, "playing")], [])


@pytest.mark.slow
def test_a_rematch_starts_once_as_classic_with_its_spectators(site, connect):
    ada, bob, cyd = seated(site, connect, ["Ada", "Bob", "Cyd"], options={"mode": "classic"})
    watcher = connect(ada.code, site.guest("Wes"))
    assert ada.refusal("rematch") == "illegal"
    play([ada, bob, cyd])
    first = ada.room["game_id"]
    cyd.do("leave")

    clicks = [ada.send("rematch"), ada.send("rematch")]
    assert [ada.answer_to(click)["type"] for click in clicks] == ["ok", "error"]
    games = {state["room"]["game_id"] for state in ada.of_type("state") if "room" in state}
    assert len(games - {None, first}) == 1
    assert sorted(seat["name"] for seat in ada.room["seats"] if not seat["bot"]) == ["Ada", "Bob"]
    assert len(names(ada)) == 3
    assert [player["score"] for player in ada.state["view"]["players"]] == [None] * 3
    watcher.until(lambda: watcher.room["game_id"] == ada.room["game_id"])
    assert watcher.state["result"] is None
    assert ada.refusal("act", seq=0, action=ada.legal[0], game_id=first) == "stale"


@pytest.mark.slow
def test_back_in_the_lobby_the_same_code_plays_another_game(site, connect):
    ada, bob = seated(site, connect)
    play([ada, bob])
    ada.do("to_lobby")
    assert (ada.room["status"], ada.state["view"], ada.state["result"]) == ("lobby", None, None)

    ada.do("configure", game="island")
    ada.do("start")
    in_step([ada])
    assert len(ada.state["board"]["hexes"]) == 19
