"""Joins a room by its code and plays either game, choosing at random among the legal actions.

pip install websockets
python examples/outside_bot.py KQZT --site http://127.0.0.1:8000
"""

import argparse
import json
import random
import secrets
import sys
from typing import Any
from urllib.request import Request, urlopen

from websockets.sync.client import connect

State = dict[str, Any]


def choose(state: State) -> Any:
    """Your strategy goes here. `board`, `view` and `me` hold all that this seat may know."""
    useful = [action for action in state["legal"] if action["type"] not in ("pass", "end_turn")]
    return random.choice(useful or state["legal"])


def play(site: str, code: str, name: str) -> State:
    with urlopen(Request(f"{site}/api/guests", json.dumps({"name": name}).encode())) as answer:
        headers = {"Authorization": f"Bearer {json.load(answer)['token']}"}
    address = f"ws{site.removeprefix('http')}/ws/rooms/{code}/"

    with connect(address, additional_headers=headers, max_size=None) as socket:

        def send(kind: str, **fields: Any) -> None:
            socket.send(json.dumps({"type": kind, "id": secrets.token_hex(8), **fields}))

        state: State = json.loads(socket.recv())
        if state["type"] == "error":
            sys.exit(state["message"])
        if state["result"]:
            sys.exit("That room's game is over.")
        send("join")
        waiting = True
        while not state["result"]:
            message = json.loads(socket.recv())
            if message["type"] == "state":
                state |= message  # Parts that haven't changed are left out.
            elif message["type"] in ("ok", "error"):
                waiting = False
                # A move can lose a race, and is then chosen again. Anything else is final.
                if message["type"] == "error" and (message["id"] is None or state["seat"] is None):
                    sys.exit(message["message"])
            if state["legal"] and not waiting:
                send("act", seq=state["seq"], action=choose(state))
                waiting = True
    return state


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Play one game in a room.")
    parser.add_argument("code")
    parser.add_argument("--site", default="http://127.0.0.1:8000")
    parser.add_argument("--name", default="Outside bot")
    options = parser.parse_args()
    final = play(options.site.rstrip("/"), options.code, options.name)
    for standing in sorted(final["result"], key=lambda each: each["place"]):
        print(
            standing["place"], final["room"]["seats"][standing["seat"]]["name"], standing["score"]
        )
