import time


def race(*entrants):
    """Each is a socket, a command and its fields. Gives each one's error code, or None."""
    sent = [(socket, socket.send(kind, **fields)) for socket, kind, fields in entrants]
    return [socket.answer_to(command).get("code") for socket, command in sent]


def second_tab(cluster, table, n):
    return cluster.connect(cluster.servers[(n + 1) % 2], table.code, table.sockets[n].guest)


def test_of_two_moves_for_one_turn_one_is_made(cluster):
    table = cluster.table()
    tabs = [second_tab(cluster, table, n) for n in range(2)]
    for _ in range(20):
        n, command = table.next_move()
        rival = command | {"id": f"rival-{command['id']}"}
        codes = race((table.sockets[n], "act", command), (tabs[n], "act", rival))
        assert set(codes) == {None, "stale"}
        table.acknowledged.append([command, rival][codes.index(None)]["id"])
    table.assert_sound()


def test_one_move_sent_to_both_servers_is_made_once(cluster):
    table = cluster.table()
    tabs = [second_tab(cluster, table, n) for n in range(2)]
    for _ in range(20):
        n, command = table.next_move()
        assert race((table.sockets[n], "act", command), (tabs[n], "act", command)) == [None, None]
        table.acknowledged.append(command["id"])
    table.assert_sound()


def test_one_person_gets_the_last_seat_and_one_game_starts(cluster):
    for _ in range(4):
        table = cluster.table(people=1, bots=["beginner"] * 3, start=False)
        late = [cluster.connect(server, table.code, server.guest()) for server in cluster.servers]
        assert set(race(*[(socket, "join", {}) for socket in late])) == {None, "illegal"}

        hosts = [table.sockets[0], second_tab(cluster, table, 0)]
        assert set(race(*[(socket, "start", {}) for socket in hosts])) == {None, "illegal"}
        assert len({host.room["game_id"] for host in hosts}) == 1
        assert [len(host.room["seats"]) for host in hosts] == [5, 5]


def test_a_move_that_races_its_timeout_is_made_by_one_of_them(cluster):
    table = cluster.table(options={"turn_timer": 30})
    table.play(2)
    # The server looks at its deadlines four times a second; these land on either side of that.
    for head_start in (0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.6):
        n, command = table.next_move()
        socket, command = table.sockets[n], command | {"action": {"type": "draw_deck"}}
        cluster.servers[0].skip(30)
        time.sleep(head_start)
        [code] = race((socket, "act", command))
        assert code in (None, "stale")
        made = table.logged_moves()[command["seq"]]
        assert (made["seat"], made["by"]) == (socket.seat, "timeout" if code else "player")
        if code:
            socket.until(lambda socket=socket: not socket.legal)
        else:
            table.acknowledged.append(command["id"])
    table.assert_sound()
