import secrets
from contextlib import ExitStack

import psycopg
import pytest

from railway_rivals.startup.migrating import ADVISORY_LOCK
from tests.harness.environment import eventually
from tests.harness.server import Server


def test_servers_that_start_together_migrate_once(cluster, tmp_path):
    url = cluster.postgres.new_database("migrated_together")
    settings = {"DATABASE_URL": url, "SECRET_KEY": secrets.token_urlsafe(50)}
    with ExitStack() as stack:
        database = stack.enter_context(psycopg.connect(url, autocommit=True))
        database.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        servers = [stack.push(Server(tmp_path, **settings).launch()) for _ in range(2)]
        eventually(lambda: all("Waiting for another" in each.log for each in servers), "both")
        database.execute("SELECT pg_advisory_unlock_all()")
        for server in servers:
            server.wait_until_ready()
        applied = database.execute("SELECT app, name FROM django_migrations").fetchall()
    assert ("games", "0001_initial") in applied
    assert len(applied) == len(set(applied))


@pytest.mark.parametrize(("game", "options"), [("railway", {}), ("island", {"target": 8})])
def test_a_whole_game_is_played_across_two_servers(cluster, game, options):
    table = cluster.table(game=game, options=options)
    table.play()
    table.assert_sound()
    first, second = table.sockets
    assert first.state["result"] == second.state["result"] is not None


def test_chat_presence_and_kicks_cross_servers(cluster):
    ada, bob, cyd = cluster.table(people=3).sockets
    bob.until(lambda: all(seat["connected"] for seat in bob.room["seats"]))
    ada.do("chat", text="Hello over there")
    assert bob.until(lambda: bob.of_type("chat"))[0]["text"] == "Hello over there"
    cyd.close()
    bob.until(lambda: not bob.room["seats"][cyd.seat]["connected"])
    ada.do("kick", seat=bob.seat)
    assert bob.close_code() == 4403


def test_a_bot_that_both_servers_can_see_moves_once(cluster):
    table = cluster.table(bots=["beginner"] * 2)
    table.play(10)
    table.assert_sound()
    assert {move["by"] for move in table.logged_moves()} == {"player", "bot"}
    assert not any("has no move" in server.log for server in cluster.servers)


def test_rate_limits_are_shared(cluster):
    ada = cluster.servers[0].guest()

    def open_room(n):
        http = cluster.servers[n % 2].http
        return http.post("/api/rooms", json={"game": "railway"}, headers=ada.headers).status_code

    # After an outage in another test, a server goes back to Redis within a few seconds.
    def limited_together():
        ada.headers = cluster.servers[0].guest().headers
        return [open_room(n) for n in range(22)] == [201] * 20 + [429] * 2

    eventually(limited_together, "a shared limit", pause=2)
