"""Rooms that play one game after another, each player at their own pace."""

import asyncio
import random
from collections.abc import Callable, Sequence
from typing import Any

from benchmarks.soak.ledger import Ledger
from benchmarks.soak.players import Player
from tests.harness.play import eager

# A game, its people and its bots. Those with no bot are rated.
KINDS = [("railway", 3, 0), ("island", 3, 0), ("railway", 2, 1), ("island", 2, 1)]
CHAT_SHARE = 0.02


class Table:
    def __init__(self, number: int, servers: Sequence[Any], ledger: Ledger, seed: int) -> None:
        self._game, people, bots = KINDS[number % len(KINDS)]
        guests = [servers[0].guest(f"Player {number}.{n}") for n in range(people)]
        self.code: str = servers[0].open_room(guests[0], self._game, bots=["beginner"] * bots)
        self._ledger = ledger
        ports = [server.port for server in servers]
        self._players = [
            Player(self.code, guest, ports, ledger, random.Random(f"{seed} {number} {n}"))
            for n, guest in enumerate(guests)
        ]

    async def play(self, another: Callable[[], bool]) -> None:
        try:
            for player in self._players[1:]:
                await player.do("join")
            last = None
            while another():
                await asyncio.gather(*(self._play_one(each, last) for each in self._players))
                last = self._players[0].game_id
                self._ledger.counts[f"Games of {self._game}"] += 1
        finally:
            self._ledger.answered.pop(self.code, None)
            for player in self._players:
                player.hang_up()

    async def _play_one(self, player: Player, last: str | None) -> None:
        """The role of host moves on if an outage keeps its holder away for long."""
        await player.until(lambda: player.game_id != last or player.state["you"]["host"])
        if player.game_id == last:
            await player.do("rematch" if last else "start")
        while True:
            await player.until(lambda: player.state["legal"] or player.state["result"])
            state = player.state
            if state["result"]:
                self._ledger.results.append((state["room"]["game_id"], state["result"]))
                return
            if player.rng.random() < CHAT_SHARE:
                await player.do("chat", text=f"At move {state['seq']}")
            action = eager(state, player.rng)
            await player.do("act", seq=state["seq"], action=action, game_id=player.game_id)
