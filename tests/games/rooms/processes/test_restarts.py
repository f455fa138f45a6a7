import pytest

from tests.games.rooms.under_way import rating_changes, under_way
from tests.harness.play import play, seated
from tests.harness.positions import prepare
from tests.harness.server import Server

pytestmark = pytest.mark.slow

POSITION = ("seq", "seat", "board", "view", "me", "legal", "result")


def position(socket):
    return {key: socket.state[key] for key in POSITION}


def test_a_killed_server_comes_back_with_every_room_as_it_was(tmp_path, connect):
    with Server(tmp_path) as server:
        choosing = seated(server, connect, options={"turn_timer": 30})
        choosing[0].do("act", id="kept", seq=0, action=(kept := choosing[0].legal[0]))
        tunnel = seated(server, connect, start=False)
        game = prepare(server, tunnel[0].code, until=lambda game: game.view().tunnel)
        island = seated(server, connect, game="island")
        play(island, moves=30)
        finished = seated(server, connect)
        play(finished)
        choosing[1].until(lambda: choosing[1].seq == 1)
        for socket in tunnel:
            socket.until(lambda socket=socket: socket.seq == game.seq)
        sockets = [*choosing, *tunnel, *island, *finished]
        histories = [connect(s.code, s.guest, on=server).messages[1] for s in sockets]

        server.kill()
        server.skip(3600)
        server.start()

        back = [connect(socket.code, socket.guest, on=server) for socket in sockets]
        assert [position(socket) for socket in back] == [position(socket) for socket in sockets]
        assert [socket.messages[1] for socket in back] == histories
        assert back[1].state["me"]["offered"]
        back[0].do("act", id="kept", seq=0, action=kept)
        back[1].act()
        assert [move["by"] for move in back[1].moves] == ["player"]
        back[-2].do("rematch")
        play(back[-2:], moves=4)
        assert "Traceback" not in server.log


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
        assert (replay["counts"], replay["rated"], rating_changes(replay)) == (
            False,
            True,
            [32, -32],
        )
        assert replay["moves"][-1]["view"] == ada.state["view"]
        assert "Traceback" not in server.log
