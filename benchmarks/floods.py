"""How much memory a rude client can make one server take, on loopback.

python -m benchmarks.floods
"""

import argparse
import os
import socket
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any

import django
import psutil
from msgspec.json import encode

from games.engines.catalog import engine_for
from tests.harness.fuzzing import WEBSOCKET
from tests.harness.server import Server, Site

TARGET_MB = 50
READERS = 30
WATCHERS = 100
COMMANDS = 60
BODY_MB = 200
MB = 1_000_000
PATIENCE_SECONDS = 60
LINGER_SECONDS = 3

Flood = Callable[[int, ExitStack], str]


def main() -> None:
    argparse.ArgumentParser("python -m benchmarks.floods", description=__doc__).parse_args()
    with TemporaryDirectory() as folder:
        code, guests = _all_but_the_longest_game(folder)
        watchers = f"{COMMANDS} commands that shut out and let in {WATCHERS} who never read"
        retold = partial(_retold, code, guests[0])
        rows = [_measure(folder, f"{watchers}, during that game", retold)]
        route = _finish(folder, code, guests)
        floods: dict[str, Flood] = {
            f"{watchers}, after it": retold,
            f"{READERS} unread replays, compressed": partial(_unread, route, "gzip"),
            f"{READERS} unread replays, not compressed": partial(_unread, route, "identity"),
            f"A {BODY_MB} MB body": _long_body,
        }
        rows += [_measure(folder, name, flood) for name, flood in floods.items()]
    print("| Flood | Answers | MB before | Most MB added |\n|---|---|---|---|")
    print(*(row for row, _ in rows), sep="\n")
    most = max(added for _, added in rows)
    print(f"The most added is {most:.0f} MB, against a target of {TARGET_MB} MB.")
    sys.exit(most > TARGET_MB)


@contextmanager
def _new_server(folder: str) -> Iterator[Any]:
    server = Server(folder)
    try:
        yield server.start()
    finally:
        server.stop()
    if "ERROR" in server.log:
        raise RuntimeError(server.log)


def _all_but_the_longest_game(folder: str) -> tuple[str, list[Any]]:
    """Four play Island Rivals by safe moves alone, which never win it."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.harness.positions import prepare

    with _new_server(folder) as server:
        guests = [server.guest(f"Player {n}") for n in range(4)]
        code = server.open_room(guests[0], "island")
        for guest in guests[1:]:
            joiner = server.connect(code, guest)
            joiner.do("join")
            joiner.close()
        last = engine_for("island").most_moves - 1
        prepare(
            server,
            code,
            until=lambda game: game.seq == last,
            choose=lambda game, seat: game.engine.default(game.state, seat),
        )
        return code, guests


def _finish(folder: str, code: str, guests: list[Any]) -> str:
    """Gives the replay's route."""
    with _new_server(folder) as server, ExitStack() as stack:
        sockets = [stack.enter_context(server.connect(code, guest)) for guest in guests]
        next(each for each in sockets if each.legal).act()
        with server.connect(code) as watcher:
            print(f"The history is {len(encode(watcher.of_type('history')[0])) / MB:.1f} MB.")
        route = f"/api/games/{sockets[0].room['game_id']}"
        answer = server.http.get(route)
        print(
            f"The replay has {len(answer.json()['moves'])} moves, in {len(answer.content) / MB:.1f}"
            f" MB, or {int(answer.headers['Content-Length']) / MB:.2f} MB compressed.\n"
        )
        return route


def _measure(folder: str, name: str, flood: Flood) -> tuple[str, float]:
    """On a new process, which has encoded nothing yet and has no freed memory to use again."""
    with _new_server(folder) as server, ExitStack() as wires, ThreadPoolExecutor(1) as thread:
        server.http.get("/api/games")
        memory = psutil.Process(server.process.pid).memory_info
        before = most = memory().rss
        answers = thread.submit(flood, server.port, wires)
        until = time.monotonic() + LINGER_SECONDS
        while time.monotonic() < until:
            most = max(most, memory().rss)
            if not answers.done():
                until = time.monotonic() + LINGER_SECONDS
            time.sleep(0.01)
        added: float = (most - before) / MB
        return f"| {name} | {answers.result()} | {before / MB:.0f} | {added:.0f} |", added


def _retold(code: str, host: Any, port: int, wires: ExitStack) -> str:
    """Each watcher is sent the history as it arrives, and whenever it is let in again."""
    upgrade = "".join(f"{name}: {value}\r\n" for name, value in WEBSOCKET.items())
    head = f"GET /ws/rooms/{code}/ HTTP/1.1\r\nHost: localhost\r\n{upgrade}\r\n"
    table = wires.enter_context(Site(f"http://127.0.0.1:{port}").connect(code, host))
    for _ in range(WATCHERS):
        _send(port, head, wires)
    table.until(lambda: table.room["spectators"] == WATCHERS)
    for count in range(COMMANDS):
        table.do("configure", options={"spectators": count % 2 == 1})
    return f"{COMMANDS} of ok"


def _unread(route: str, encoding: str, port: int, wires: ExitStack) -> str:
    head = f"GET {route} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: {encoding}\r\n\r\n"
    statuses = [_status(wire) for wire in [_send(port, head, wires) for _ in range(READERS)]]
    return ", ".join(f"{statuses.count(each)} of {each}" for each in sorted(set(statuses)))


def _long_body(port: int, wires: ExitStack) -> str:
    head = f"POST /api/guests HTTP/1.1\r\nHost: localhost\r\nContent-Length: {BODY_MB * MB}\r\n\r\n"
    wire = _send(port, head, wires)
    wire.sendall(b" " * MB)
    status = _status(wire)
    with suppress(ConnectionError):
        for _ in range(BODY_MB - 1):
            wire.sendall(b" " * MB)
    return status


def _send(port: int, head: str, wires: ExitStack) -> socket.socket:
    wire = wires.enter_context(socket.socket())
    wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    wire.settimeout(PATIENCE_SECONDS)
    wire.connect(("127.0.0.1", port))
    wire.sendall(head.encode())
    return wire


def _status(wire: socket.socket) -> str:
    return wire.recv(len("HTTP/1.1 200"), socket.MSG_PEEK).decode()[-3:]


if __name__ == "__main__":
    main()
