import pytest

from tests.harness.play import play, seated

NAMES = ("Ada", "Bob", "Cyd", "Dee", "Eve")


def assert_finished_alike(sockets):
    final = sockets[0].state
    assert final["room"]["status"] == "finished"
    assert 1 in [standing["place"] for standing in final["result"]]
    for socket in sockets:
        socket.until(lambda socket=socket: socket.state["result"])
        assert [move["seq"] for move in socket.moves] == list(range(1, final["seq"] + 1))
        assert (socket.state["view"], socket.state["result"]) == (final["view"], final["result"])
        assert socket.legal == []


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("mode", ["race", "classic"])
def test_people_play_a_whole_railway_game(server, connect, mode, players):
    sockets = seated(server, connect, NAMES[:players], options={"mode": mode})
    play(sockets)

    assert_finished_alike(sockets)
    assert len(sockets[0].state["result"]) == players
    during = [state for state in sockets[0].of_type("state") if state["view"]][:-1]
    scores = {player["score"] for state in during for player in state["view"]["players"]}
    assert (scores == {None}) == (mode == "classic")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["railway", "island"])
def test_bots_play_a_whole_game_while_someone_watches(server, connect, game):
    host = server.guest()
    code = server.open_room(host, game, bots=["beginner"] * 4, start=True, watch=True)
    watcher = connect(code, host)
    watcher.until(lambda: watcher.state["result"])

    assert_finished_alike([watcher])
    assert {move["by"] for move in watcher.moves} == {"bot"}
    assert {(state["seat"], state["me"]) for state in watcher.of_type("state")} == {(None, None)}
