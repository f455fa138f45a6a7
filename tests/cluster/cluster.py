"""Tables whose players are spread over two servers, and who behave as good clients do."""

import random
import secrets
import time
from contextlib import contextmanager

import psycopg
from websockets.exceptions import ConnectionClosed

from tests.harness.environment import DEADLINE, eventually
from tests.harness.play import eager
from tests.harness.sockets import Socket


class Cluster:
    def __init__(self, postgres, redis, servers):
        self.postgres, self.redis, self.servers = postgres, redis, servers
        self._sockets = []

    @property
    def alive(self):
        return [s for s in self.servers if s.process and s.process.poll() is None]

    def restore(self):
        self.postgres.start()
        self.redis.start()
        # Launched together, so that on a new database they race to migrate it.
        for server in [s.launch() for s in self.servers if s not in self.alive]:
            server.wait_until_ready()
        for server in self.servers:
            healthy = {"database": "ok", "redis": "ok"}
            eventually(lambda s=server, h=healthy: s.http.get("/health").json() == h, "health")

    def connect(self, server, code, guest=None, **options):
        self._sockets.append(Socket(server, code, guest, **options))
        return self._sockets[-1]

    def close_sockets(self):
        while self._sockets:
            self._sockets.pop().close()

    def table(self, people=2, bots=(), start=True, **fields):
        guests = [self.servers[0].guest(f"Player {n}") for n in range(people)]
        code = self.servers[0].open_room(guests[0], **fields)
        table = Table(self, code, guests)
        for socket in table.sockets[1:]:
            socket.do("join")
        for level in bots:
            table.sockets[0].do("add_bot", level=level)
        if start:
            table.sockets[0].do("start")
            for socket in table.sockets:
                socket.until(lambda socket=socket: socket.state["view"])
        return table

    def query(self, sql, *values):
        with psycopg.connect(self.postgres.url) as connection:
            return connection.execute(sql, values).fetchall()

    def waiting(self):
        """The statements that are held up by a lock."""
        rows = self.query("SELECT query FROM pg_stat_activity WHERE wait_event_type = 'Lock'")
        return [statement for (statement,) in rows]


class Table:
    def __init__(self, cluster, code, guests):
        self.cluster, self.code = cluster, code
        self.sockets = [
            cluster.connect(cluster.servers[n % 2], code, guest) for n, guest in enumerate(guests)
        ]
        self.acknowledged = []
        self._rng = random.Random(0)

    def socket(self, n):
        """Player n's, connected again to any server that is up if it has closed."""

        def connected():
            old, alive = self.sockets[n], self.cluster.alive
            if old.closed:
                self.sockets[n] = self.cluster.connect(alive[n % len(alive)], self.code, old.guest)
            return not self.sockets[n].closed

        eventually(connected, "a connection")
        return self.sockets[n]

    def next_move(self):
        """Waits for a person's turn. Gives their number and a command, or None at the end."""

        def ready():
            states = [self.socket(n).state for n in range(len(self.sockets))]
            if len({state["seq"] for state in states}) > 1:
                return None
            return [(n, s) for n, s in enumerate(states) if s["legal"] or s["result"]]

        n, state = eventually(ready, "someone's turn", pause=0.005)[0]
        if state["result"]:
            return None
        action = eager(state, self._rng)
        return n, {"id": secrets.token_hex(8), "seq": state["seq"], "action": action}

    def commit(self, n, command):
        """Send it again, as often as it takes, to whichever server is up."""
        deadline = time.monotonic() + DEADLINE
        while time.monotonic() < deadline:
            try:
                answer = self.socket(n).ask("act", **command)
            except ConnectionClosed:
                continue
            if answer and answer.get("code") != "unavailable":
                assert answer["type"] == "ok", answer
                self.acknowledged.append(command["id"])
                return
        raise AssertionError("The move was never acknowledged.")

    def play(self, moves=5000):
        for _ in range(moves):
            if (move := self.next_move()) is None:
                return
            self.commit(*move)

    @contextmanager
    def held(self, *, whole_log=False):
        """Whoever writes the room's next entry now takes its place but can't commit, for want of
        the room's row, and anyone after them waits too. With `whole_log`, nobody gets that far."""
        with psycopg.connect(self.cluster.postgres.url) as holder:
            if whole_log:
                holder.execute("LOCK games_logentry IN EXCLUSIVE MODE")
            else:
                holder.execute("SELECT FROM games_room WHERE code = %s FOR UPDATE", [self.code])
            yield

    def logged_moves(self):
        rows = self.cluster.query(
            "SELECT data::json FROM games_logentry JOIN games_room room ON room.id = room_id "
            "WHERE code = %s AND kind = 'moved' ORDER BY n",
            self.code,
        )
        return [data for (data,) in rows]

    def assert_sound(self):
        """No acknowledged move is lost or doubled, and every viewer agrees with the log."""
        self.next_move()
        people = [move["receipt"][1] for move in self.logged_moves() if move["by"] == "player"]
        assert people == self.acknowledged

        viewers = [self.cluster.connect(server, self.code) for server in self.cluster.alive]
        viewers += self.sockets

        def agreed():
            states = [viewer.state for viewer in viewers]
            return {state["seq"] for state in states} == {len(self.logged_moves())} and states

        first, *others = eventually(agreed, "every viewer to catch up")
        assert all(state["view"] == first["view"] for state in others)
        for viewer in viewers:
            seen = [move["seq"] for move in viewer.of_type("history")[0]["moves"] + viewer.moves]
            assert seen == list(range(1, len(seen) + 1))
