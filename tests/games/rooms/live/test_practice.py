"""Trying a finished game again, and taking turns back, as a socket and the records see them."""

import pytest

from games.engines.catalog import engines
from games.models import Game
from tests.fixtures.opening import assert_matches_frames
from tests.games.rooms.under_way import under_way
from tests.harness.play import next_to_move, play


def claimed(site, connect, game="railway"):
    """A short game between two people: its replay, and the winner's socket."""
    ada, bob = under_way(site, connect, game=game)
    bob.do("resign")
    ada.do("claim_win")
    return site.http.get(f"/api/games/{ada.room['game_id']}").json(), ada


def try_again(site, guest, game, seq, seat=0):
    origin = {"game": game, "seq": seq, "seat": seat}
    return site.http.post("/api/rooms", json={"from": origin}, headers=guest.headers)


@pytest.mark.parametrize("bot_delay", [1000])
@pytest.mark.parametrize("game", sorted(engines()))
def test_a_practice_room_opens_at_that_position_in_that_seat_against_bots(site, connect, game):
    (replay, _), cleo = claimed(site, connect, game), site.guest("Cleo")
    for seq in (0, 25):
        opened = try_again(site, cleo, replay["id"], seq, seat=1)
        assert opened.status_code == 201
        socket, frame = (
            connect(opened.json()["code"], cleo),
            [replay["start"], *replay["moves"]][seq],
        )

        state, room = socket.state, socket.room
        assert (state["seq"], state["seat"]) == (seq, 1)
        assert (state["board"], state["view"]) == (replay["board"], frame["view"])
        assert state["me"] == frame["me"][1]
        assert len(socket.of_type("history")[0]["moves"]) == seq
        assert [seat["bot"] for seat in room["seats"]] == ["expert", None]
        assert (room["visibility"], room["practice"], room["rated"]) == ("private", True, False)
        assert room["game_id"] != replay["id"]


def test_only_a_position_in_play_of_a_finished_game_can_be_tried(site, connect):
    replay, ada = claimed(site, connect)
    game, moves = replay["id"], len(replay["moves"])
    playing = under_way(site, connect, ("Cleo", "Dan"))[0].room["game_id"]

    def refusal(*origin):
        answer = try_again(site, ada.guest, *origin)
        return answer.status_code, answer.json()["key"]

    assert refusal(playing, 3) == (404, "records.no_such_game")
    assert refusal(game, moves) == (409, "practice.already_over")
    assert refusal(game, moves + 1) == (400, "practice.no_such_move")
    assert refusal(game, 3, 2) == (400, "practice.no_such_seat")
    for origin in [(game, -1), (game, "3"), (game, 3, None), ("\0", 3), (7, 3)]:
        assert refusal(*origin) == (400, "request.unreadable")


def test_a_finished_practice_game_is_marked_and_in_no_stats_and_its_rematch_is_neither(
    site, connect
):
    replay, ada = claimed(site, connect)
    stats = site.http.get("/api/my-stats", headers=ada.guest.headers).json()
    socket = connect(try_again(site, ada.guest, replay["id"], 30).json()["code"], ada.guest)

    play([socket])

    record = site.http.get(f"/api/games/{socket.room['game_id']}/record").json()
    assert (record["practice"], record["exclusion"], record["rated"]) == (True, "practice", False)
    assert site.http.get("/api/my-stats", headers=ada.guest.headers).json() == stats
    assert_matches_frames(Game.objects.get(pk=record["id"]), every=60)
    socket.do("rematch")
    assert socket.room["practice"] is False


def test_a_take_back_rewinds_every_socket_and_leaves_no_trace_in_the_replay(site, connect):
    host = site.guest()
    code = site.open_room(host, bots=["beginner"], start=True)
    ada, watcher = connect(code, host), connect(code)
    play([ada], moves=1)
    start = next_to_move([ada]).state
    ada.act({"type": "draw_deck"})
    # Pieces of a history are kept, by their moves' numbers.
    connect(code, host)
    ada.act({"type": "draw_deck"})
    next_to_move([ada])

    ada.do("take_back")

    assert all(ada.state[part] == start[part] for part in ("seq", "view", "me", "legal"))
    assert (ada.room["practice"], ada.room["take_backs"]) == (True, 1)
    for socket in (ada, watcher):
        assert socket.seq == len(socket.of_type("history")[-1]["moves"]) == start["seq"]
    ada.act({"type": "draw_tickets"})
    [history] = connect(code, host).of_type("history")
    assert history["moves"][-1]["events"][0]["type"] == "tickets_drawn"

    play([ada])
    stored = Game.objects.get(pk=ada.room["game_id"])
    moves = site.http.get(f"/api/games/{stored.pk}").json()["moves"]
    assert [move["seq"] for move in moves] == list(range(1, ada.seq + 1))
    assert (moves[start["seq"]]["action"], stored.practice) == ({"type": "draw_tickets"}, True)
    assert_matches_frames(stored, every=60)
