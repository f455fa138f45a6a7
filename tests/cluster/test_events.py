from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import psycopg
import pytest
import redis

from tests.games.events.evening import Evening
from tests.harness.environment import eventually


@pytest.fixture
def crowd(cluster):
    """Two hundred new guests would use up this address's allowance for later tests."""
    with redis.Redis.from_url(cluster.redis.url) as limits:
        limits.flushdb()
        yield cluster
        limits.flushdb()


@contextmanager
def held(cluster, table):
    with psycopg.connect(cluster.postgres.url) as stuck:
        stuck.execute(f"LOCK {table} IN EXCLUSIVE MODE")
        yield


def test_two_hundred_are_seated_once_and_their_round_outlives_a_server(crowd):
    first, second = crowd.servers
    evening = Evening(first, 100, rounds=2)
    evening.site = second
    evening.people += [evening.arrive(f"Guest {number}") for number in range(100)]

    def post(server, step, **body):
        path, headers = f"/api/events/{evening.code}/{step}", evening.organiser.headers
        return server.http.post(path, json=body, headers=headers)

    with ThreadPoolExecutor() as threads:
        # One is halfway through seating, and the other waits for the event.
        with held(crowd, "games_eventtable"):
            presses = [threads.submit(post, server, "next") for server in crowd.servers]
            eventually(lambda: len(crowd.waiting()) == 2, "both servers to try")
        assert sorted(press.result().status_code for press in presses) == [200, 409]
        tables = evening.get()["tables"]
        seated = [player for table in tables for player in table["players"]]
        assert sorted(seated) == [guest.player for guest in evening.people]

        code, mover = tables[0]["code"], evening.guests[tables[0]["players"][0]]
        crowd.connect(first, code, mover).act()
        with held(crowd, "games_eventtable"):
            ending = threads.submit(post, first, "end-table", table=code)
            eventually(crowd.waiting, "the table's game to have been ended, but not committed")
            first.kill()
        with pytest.raises(httpx.TransportError):
            ending.result()

    socket = crowd.connect(second, code, mover)
    assert (socket.seq, socket.room["status"]) == (1, "playing")
    for table in tables:
        event = evening.do("end-table", table=table["code"])
    assert event["status"] == "between_rounds"
    assert sum(row["points"] for row in event["standings"]) == pytest.approx(50 * 200, abs=1)
    assert (event["standings"][0]["player"], event["standings"][0]["points"]) == (mover.player, 100)

    again = evening.do("next")["tables"]
    assert max(len({*a["players"]} & {*b["players"]}) for a in tables for b in again) == 1
    rooms = "SELECT COUNT(*) FROM games_roomseat WHERE player_id = ANY(%s)"
    assert crowd.query(rooms, seated) == [(2 * 200,)]
