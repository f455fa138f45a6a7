import pytest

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
