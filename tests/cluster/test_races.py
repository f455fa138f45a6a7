"""Two servers write to one place in a room's log at once. Each race is run both ways round."""

import pytest

from tests.harness.environment import eventually

both_ways = pytest.mark.parametrize("first", [0, 1], ids=["one way", "the other"])


def await_leader(cluster):
    eventually(cluster.waiting, "one server to take the place")


def await_collision(cluster):
    behind_the_leader = """
        SELECT FROM pg_stat_activity rival JOIN pg_stat_activity leader
        ON leader.pid = ANY(pg_blocking_pids(rival.pid)) AND leader.wait_event_type = 'Lock'
        WHERE rival.wait_event = 'transactionid' AND starts_with(rival.query, %s)"""
    eventually(
        lambda: cluster.query(behind_the_leader, "INSERT INTO games_logentry"),
        "the other server to try for the same place",
    )


def race(cluster, table, leader, rival):
    """Each is a socket, a command and its fields. Gives each one's error code, or None."""
    sent = []
    with table.held():
        for (socket, kind, fields), arrive in ((leader, await_leader), (rival, await_collision)):
            sent.append((socket, socket.send(kind, **fields)))
            arrive(cluster)
    return [socket.answer_to(command).get("code") for socket, command in sent]


def tabs_of(cluster, table, n, first):
    """Player n on each server, starting with that one."""
    servers = cluster.servers[first], cluster.servers[1 - first]
    return [cluster.connect(server, table.code, table.sockets[n].guest) for server in servers]


@both_ways
def test_of_two_moves_for_one_turn_one_is_made(cluster, first):
    table = cluster.table()
    tabs = [tabs_of(cluster, table, n, first) for n in range(2)]
    for _ in range(4):
        n, command = table.next_move()
        (leader, rival), other = tabs[n], command | {"id": f"rival-{command['id']}"}
        codes = race(cluster, table, (leader, "act", command), (rival, "act", other))
        assert codes == [None, "stale"]
        table.acknowledged.append(command["id"])
    table.assert_sound()


@both_ways
def test_one_move_sent_to_both_servers_is_made_once(cluster, first):
    table = cluster.table()
    tabs = [tabs_of(cluster, table, n, first) for n in range(2)]
    for _ in range(4):
        n, command = table.next_move()
        assert race(cluster, table, *[(tab, "act", command) for tab in tabs[n]]) == [None, None]
        table.acknowledged.append(command["id"])
    table.assert_sound()


@both_ways
def test_one_person_gets_the_last_seat_and_one_game_starts(cluster, first):
    table = cluster.table(people=1, bots=["beginner"] * 3, start=False)
    servers = cluster.servers[first], cluster.servers[1 - first]
    late = [cluster.connect(server, table.code, server.guest()) for server in servers]
    assert race(cluster, table, *[(each, "join", {}) for each in late]) == [None, "illegal"]

    hosts = tabs_of(cluster, table, 0, first)
    assert race(cluster, table, *[(each, "start", {}) for each in hosts]) == [None, "illegal"]
    assert len({host.room["game_id"] for host in hosts}) == 1
    assert [len(host.room["seats"]) for host in hosts] == [5, 5]


@pytest.mark.parametrize("winner", ["player", "timeout"])
def test_a_move_that_races_its_timeout_is_made_by_one_of_them(cluster, winner):
    table = cluster.table(options={"turn_timer": 30})
    table.play(2)
    n, command = table.next_move()
    socket, command = table.sockets[n], command | {"action": {"type": "draw_deck"}}
    with table.held():
        if winner == "player":
            socket.send("act", **command)
            await_leader(cluster)
        cluster.servers[0].skip(30)
        await_collision(cluster)
        if winner == "timeout":
            socket.send("act", **command)

    assert socket.answer_to(command["id"]).get("code") == (None if winner == "player" else "stale")
    made = table.logged_moves()[command["seq"]]
    assert (made["seat"], made["by"]) == (socket.seat, winner)
    if winner == "player":
        table.acknowledged.append(command["id"])
    socket.until(lambda: not socket.legal)
    table.assert_sound()
