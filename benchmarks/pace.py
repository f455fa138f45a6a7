"""How long one person waits for three Island bots, over whole games on a real server.

The person plays the hint's move at once, and answers every offer at once in the same way. A wait
runs from the end of their turn to the start of their next, by the server's clock.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean, quantiles, stdev
from tempfile import TemporaryDirectory
from typing import Any, get_args

from bots.catalog import levels
from games.rooms.state.setup.pace import Pace
from tests.harness.server import Server
from tests.harness.sockets import Socket

TABLES_AT_ONCE = 4


def waits_in_a_game(server: Any, level: str, pace: str) -> list[float]:
    person = server.guest()
    code = server.open_room(person, "island", bots=[level] * 3, options={"pace": pace}, start=True)
    with Socket(server, code, person) as socket:
        while not (state := socket.state)["result"]:
            seq = state["seq"]
            if state["legal"] and not _awaits_answers(state):
                # Either can be refused, if a bot has moved on meanwhile.
                if action := socket.ask("hint").get("action"):
                    socket.ask("act", seq=seq, action=action)
            else:
                socket.until(lambda seq=seq: socket.seq > seq)
        return _waits(socket.of_type("state"), socket.seat)


def _awaits_answers(state: dict[str, Any]) -> bool:
    return bool(state["view"]["turn"] == state["seat"] and len(state["awaited"]) > 1)


def _waits(states: list[dict[str, Any]], seat: int) -> list[float]:
    waits, ended = [], None
    for state in states:
        for event in state["events"]:
            if event["type"] != "turn_began" or not event["round"]:
                continue
            if event["seat"] == (seat + 1) % 4:
                ended = state["move"]["at"]
            elif event["seat"] == seat and ended and event["round"] > 1:
                waits.append(state["move"]["at"] - ended)
    return waits


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.pace", description=__doc__)
    parser.add_argument("--pace", choices=get_args(Pace), default="fast")
    parser.add_argument("--games", type=int, choices=range(1, 21), default=6, help="for each level")
    options = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        Server(folder, BOT_DELAY=1) as server,
        ThreadPoolExecutor(TABLES_AT_ONCE) as tables,
    ):
        games = {
            level: [
                tables.submit(waits_in_a_game, server, level, options.pace)
                for _ in range(options.games)
            ]
            for level in levels("island")
        }
        print("| Bots | Rounds | Mean s | Standard deviation | 90th percentile | Longest |")
        for level, played in games.items():
            waits = [wait for game in played for wait in game.result()]
            figures = fmean(waits), stdev(waits), quantiles(waits, n=10)[-1], max(waits)
            print(f"| {level} | {len(waits)} |", *(f"{each:.1f} |" for each in figures), flush=True)


if __name__ == "__main__":
    main()
