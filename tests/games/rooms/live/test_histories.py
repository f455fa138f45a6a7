import pytest

from games.rooms.live import histories, hub
from games.rooms.sockets.consumer import RoomConsumer
from games.rooms.state.playing.running_game import RunningGame
from tests.harness.play import play, seated
from tests.harness.spying import spy


@pytest.fixture(autouse=True)
def _short_pieces(monkeypatch):
    monkeypatch.setattr(histories, "MOVES_IN_A_PIECE", 4)


def seen_live(socket):
    states = socket.of_type("state")
    return [state["move"] | {"events": state["events"]} for state in states if state["move"]]


def retold(socket, connect):
    with connect(socket.code, socket.guest) as again:
        return again.of_type("history")[0]["moves"]


def test_a_history_is_what_was_seen_live_at_any_length_and_once_the_game_is_stored(site, connect):
    sockets = seated(site, connect)
    everyone = [*sockets, connect(sockets[0].code)]
    for _ in range(9):
        play(sockets, 1)
        assert [retold(each, connect) for each in everyone] == list(map(seen_live, everyone))
    assert len({str(seen_live(each)) for each in everyone}) == 3

    sockets[1].do("resign")
    sockets[0].do("claim_win")
    for each in everyone:
        each.close()
    site.skip(hub.IDLE_SECONDS + 1)
    assert not site.hub.rooms
    for each in (everyone[0], everyone[2]):
        assert retold(each, connect) == seen_live(each)
        again = connect(each.code, each.guest).state
        for part in ("seq", "board", "view", "me", "result"):
            assert again[part] == each.state[part]


@pytest.mark.parametrize("game", ["railway", "island"])
def test_a_board_is_a_piece_of_its_own_between_the_names_and_the_secrets(
    site, connect, monkeypatch, game
):
    sent = spy(monkeypatch, RoomConsumer, "deliver_pieces")
    seated(site, connect, game=game)

    states = [pieces for (_, pieces), _ in sent if pieces[0].startswith(b'{"type":"state"')]
    [(names, board, secrets), (_, same_board, _)] = states
    assert board == same_board
    assert (b"Bob" in names, b'"me"' in names) == (True, False)
    assert (b"Bob" in secrets, b'"me"' in secrets) == (False, True)


def test_watchers_share_one_encoding_however_they_come_to_be_sent_it(site, connect, monkeypatch):
    ada, bob = seated(site, connect)
    play([ada, bob], 10)
    ada.do("chat", text='"moves":[')
    encoded = spy(monkeypatch, RunningGame, "move")
    sent = spy(monkeypatch, RoomConsumer, "deliver_pieces")
    watchers = [connect(ada.code) for _ in range(3)]
    for allowed in (False, True, False, True):
        ada.do("configure", options={"spectators": allowed})

    assert len(encoded) == 10
    told = [pieces for (_, pieces), _ in sent if pieces[0].startswith(b'{"type":"history"')]
    whole = [pieces for pieces in told if pieces is not histories.NOTHING]
    assert len(whole) == 9
    assert len({tuple(map(id, pieces[1:])) for pieces in whole}) == 1
    last = watchers[0].of_type("history")[-1]
    assert (len(last["moves"]), last["chat"][0]["text"]) == (10, '"moves":[')
