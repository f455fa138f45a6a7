import json
import signal
import time
from contextlib import suppress

import pytest
import redis
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.harness.environment import eventually


def recover(table):
    """Play on, and print how long the game took to move again. `pytest -rP` shows it."""
    began = time.monotonic()
    table.play(1)
    print(f"The game went on after {time.monotonic() - began:.1f} s.")  # noqa: T201
    table.play(5)
    table.assert_sound()


def kill(cluster, first, both):
    for server in cluster.servers if both else [first]:
        server.kill()
    if both:
        cluster.restore()


@pytest.mark.parametrize("both", [False, True], ids=["one", "both"])
@pytest.mark.parametrize("stored", [False, True], ids=["before its commit", "before its answer"])
def test_servers_killed_mid_move(cluster, both, stored):
    table = cluster.table(options={"turn_timer": 30})
    table.play(5)
    n, command = table.next_move()
    with table.held(whole_log=not stored):
        table.sockets[n].send("act", **command)
        eventually(cluster.waiting, "the server to write the move")
        for server in cluster.servers if both else [cluster.servers[n]]:
            server.kill()
        # Postgres finishes the statement in hand, and only then finds that its client has gone.
        if not stored:
            waiting = "FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
            assert cluster.query(f"SELECT pg_terminate_backend(pid) {waiting}")
            eventually(lambda: not cluster.waiting(), "the write to be given up")
    writing = "SELECT FROM pg_locks WHERE relation = 'games_logentry'::regclass AND mode = %s"
    eventually(lambda: not cluster.query(writing, "RowExclusiveLock"), "the write to end")
    assert len(table.logged_moves()) == command["seq"] + stored
    assert table.sockets[n].answer_to(command["id"]) is None
    if both:
        cluster.restore()

    table.commit(n, command)
    recover(table)


@pytest.mark.parametrize("both", [False, True], ids=["one", "both"])
def test_servers_killed_during_a_bots_turn(cluster, both):
    table = cluster.table(bots=["beginner"] * 3)
    table.play(2)
    people = {socket.seat for socket in table.sockets}
    while True:
        n, command = table.next_move()
        table.commit(n, command)
        if not people.intersection(table.sockets[n].state["awaited"]):
            break
    # This server wrote the last move, so it is the one that is thinking.
    kill(cluster, cluster.servers[n], both)

    recover(table)
    assert {move["by"] for move in table.logged_moves()} == {"player", "bot"}


def test_a_killed_servers_players_lapse_and_get_their_time_back(cluster):
    ada, bob = cluster.table(options={"turn_timer": 120}).sockets
    ada.until(lambda: ada.room["seats"][bob.seat]["connected"])
    deadline = ada.room["seats"][bob.seat]["deadline"]
    cluster.servers[1].kill()
    ada.until(lambda: not ada.room["seats"][bob.seat]["connected"])
    ada.until(lambda: ada.room["seats"][bob.seat]["deadline"] > deadline + 3)


def test_sigterm_closes_sockets_cleanly_and_they_move_to_the_other_server(cluster):
    table = cluster.table(bots=["beginner"])
    table.play(4)
    leaving, logged = cluster.servers[1], len(cluster.servers[1].log)
    leaving.stop()

    assert table.sockets[1].close_code() == 1012
    assert (leaving.process.returncode, "Traceback" in leaving.log[logged:]) == (0, False)
    recover(table)


def test_a_server_that_freezes_in_a_transaction_holds_up_the_other_only_briefly(cluster):
    table = cluster.table()
    (ada, bob), frozen = table.sockets, cluster.servers[0]
    logged = len(frozen.log)
    try:
        with table.held():
            pause = ada.send("pause")
            eventually(cluster.waiting, "the server to write the pause")
            frozen.process.send_signal(signal.SIGSTOP)
        eventually(lambda: bob.ask("chat", text="Hello?")["type"] == "ok", "the other to write")
    finally:
        frozen.process.send_signal(signal.SIGCONT)

    ada.until(lambda: ada.closed or ada.of_type("error"))
    assert {error["code"] for error in ada.of_type("error")} <= {"unavailable"}
    assert not bob.room["paused"]
    eventually(lambda: (table.socket(0).ask("pause", id=pause) or {}).get("type") == "ok")
    bob.until(lambda: bob.room["paused"])
    assert "Traceback" not in frozen.log[logged:]


def test_play_goes_on_without_redis(cluster):
    table = cluster.table(bots=["beginner"])
    table.play(4)
    cluster.redis.stop()

    recover(table)
    health = cluster.servers[0].http.get("/health")
    assert (health.status_code, health.json()["redis"]) == (200, "down")
    new = cluster.table()
    new.play(4)
    new.assert_sound()


def test_after_redis_restarts_rooms_are_subscribed_again(cluster):
    table = cluster.table()
    table.play(4)
    cluster.redis.stop()
    table.play(2)
    cluster.redis.start()

    recover(table)
    [(room,)] = cluster.query("SELECT id FROM games_room WHERE code = %s", table.code)
    with redis.Redis.from_url(cluster.redis.url) as client:
        group = f"asgi__group__room.{room}"
        eventually(lambda: client.pubsub_numsub(group)[0][1] == 2, "both servers to subscribe")


def test_while_postgres_is_away_moves_are_unavailable_and_no_time_is_charged(cluster):
    table = cluster.table(bots=["beginner"], options={"turn_timer": 30})
    table.play(4)
    n, command = table.next_move()
    cluster.postgres.stop()

    for socket in table.sockets:
        assert socket.refusal("chat", text="Anyone there?") == "unavailable"
    assert table.sockets[n].refusal("act", **command) == "unavailable"
    assert table.sockets[n].do("ping")["seq"] == command["seq"]
    assert cluster.servers[0].http.get("/health").status_code == 503
    cluster.servers[0].skip(60)
    cluster.postgres.start()

    began = time.monotonic()
    table.commit(n, command)
    print(f"The move was committed after {time.monotonic() - began:.1f} s.")  # noqa: T201
    recover(table)
    assert "timeout" not in {move["by"] for move in table.logged_moves()}


def test_a_client_that_stops_reading_is_dropped_while_the_others_play(cluster):
    table = cluster.table()
    ada, server = table.sockets[0], cluster.servers[0]
    address = f"ws://127.0.0.1:{server.port}/ws/rooms/{table.code}/"
    # With its queue full it stops reading from the network, pings included. It still sends.
    with connect(address, max_queue=1, ping_interval=None, close_timeout=0, proxy=None) as deaf:
        ada.until(lambda: ada.room["spectators"] == 1)

        def dropped():
            table.play(1)
            with suppress(ConnectionClosed):
                deaf.send(json.dumps({"type": "ping", "id": "still here"}))
            return ada.room["spectators"] == 0

        eventually(dropped, "the client to be dropped", pause=0.2)
    assert len(table.acknowledged) > 3
    table.assert_sound()
