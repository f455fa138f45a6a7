"""Plays the seats that bots hold, through the same judge and the same log as people."""

import asyncio
import hmac
import logging
import time
from collections.abc import Awaitable, Callable, Set
from typing import NamedTuple

from msgspec.structs import replace

from accounts.refusals import Refusal
from games.engines.sight import Decision
from games.rooms import metrics
from games.rooms.bots import Asker, BotFailure, prepare, think_for
from games.rooms.live.services import Services
from games.rooms.rules import moves
from games.rooms.rules.judge import Judge
from games.rooms.state.entries import Entry
from games.rooms.state.playing.running_game import RunningGame
from games.rooms.state.replica import Replica
from games.rooms.state.setup import pace
from games.rooms.state.setup.pace import Pace
from games.rooms.state.table import Table
from games.rooms.state.waits import TAKEOVER_SECONDS

logger = logging.getLogger(__name__)


class Question(NamedTuple):
    """One seat's choice in one position. When that or the pace changes, its answer is dropped."""

    game_id: str
    seq: int
    seat: int
    since: float
    pace: Pace


def _seed_for(game: RunningGame, seat: int) -> str | None:
    """So that the same play meets the same replies at every table of a deal. It goes by the seat's
    own moves, since seats that answer at once do so in any order."""
    if not (secret := game.started.seed):
        return None
    made = sum(move.seat == seat for move in game.moves)
    return hmac.new(secret.encode(), f"bot {seat} {made}".encode(), "sha256").hexdigest()


class BotSeats:
    def __init__(
        self,
        code: str,
        replica: Replica,
        services: Services,
        submit: Callable[[Judge], Awaitable[object]],
    ) -> None:
        self._code = code
        self._replica = replica
        self._services = services
        self._submit = submit
        self._thinking: dict[Question, asyncio.Task[None]] = {}
        self._present: Set[int] = frozenset()
        self._prepared: Table | None = None
        self.trouble: dict[int, str] = {}
        """Why each seat's bot hasn't moved, for the watchdog to log."""

    def update(self, *, watched: bool, present: Set[int], ours: bool) -> None:
        """Think for each awaited bot. That is `ours` to do if this process wrote the last entry;
        otherwise it first leaves the process that did a few seconds."""
        self._present = present
        if watched and self._replica.table is not self._prepared:
            self._prepare()
        questions = self._questions() if watched else []
        for question in self._thinking.keys() - questions:
            self._thinking.pop(question).cancel()
        for question in questions:
            if question not in self._thinking:
                self._thinking[question] = self._services.supervisor.once(
                    f"a bot in room {self._code}", self._answer(question, ours=ours)
                )

    def _prepare(self) -> None:
        """From the lobby on, so that a bot which is slow to load is ready for its first move."""
        table = self._prepared = self._replica.table
        for seat in table.seats:
            if seat.bot and table.status in ("lobby", "playing"):
                prepare(self._services.bots, table.setup.game, seat.bot)

    def _questions(self) -> list[Question]:
        game, table = self._replica.running, self._replica.table
        if game is None or table.paused:
            return []
        return [
            Question(game.id, game.seq, seat, since, table.setup.room_options.pace)
            for seat, since in self._replica.clocks.items()
            if table.seats[seat].is_automatic
        ]

    async def _answer(self, question: Question, *, ours: bool) -> None:
        clock, bots, seat = self._services.clock, self._services.bots, question.seat
        game = moves.game_in_play(self._replica)
        if not ours:
            delay = pace.delay(self._services.bot_delay, question.pace)
            await clock.sleep_until(clock.now() + delay + TAKEOVER_SECONDS)
        seats = self._replica.table.seats
        level = seats[seat].bot or bots.adviser(game.engine.key)
        people = tuple(number for number, each in enumerate(seats) if not each.is_automatic)
        self.trouble[seat] = "it was still thinking"
        began = time.perf_counter()
        try:
            table = self._replica.table
            asker = Asker(table.host, playing=not self._present.isdisjoint(table.people))
            seed = _seed_for(game, seat)
            sight = replace(game.sight(seat), people=people, away=self._away(), seed=seed)
            decision = await think_for(asker, bots, level, sight)
        except BotFailure as failure:
            self._note(seat, f"it failed: {failure}")
            return
        metrics.BOT_SECONDS.labels(game.engine.key, level).observe(time.perf_counter() - began)
        await clock.sleep_until(question.since + self._pause(question, decision, game))
        # A task of its own, since this one is cancelled as soon as the position changes.
        self._services.supervisor.once(
            f"a bot in room {self._code}", self._move(question, decision)
        )

    async def _move(self, question: Question, decision: Decision) -> None:
        seat, chance = question.seat, self._services.chance

        def judge() -> list[Entry]:
            if question not in self._questions():
                return []
            return moves.move(self._replica, seat, decision.action, "bot", chance)

        try:
            await self._submit(judge)
        except Refusal as refusal:
            # The refusal's own words could give the bot's hand away.
            self._note(seat, f"its {type(decision.action).__name__} was {refusal.code}")

    def _pause(self, question: Question, decision: Decision, game: RunningGame) -> float:
        bot_delay, seats, seat = self._services.bot_delay, self._replica.table.seats, question.seat
        reply = any(last.seat != seat and last.turn == game.turn for last in game.moves[-1:])
        delay = pace.delay(bot_delay, question.pace, reply=reply)
        others = [seats[other] for other in self._replica.clocks.keys() - {seat, *self._away()}]
        if not decision.patient or not others:
            return delay
        # Other bots' answers are always waited for, since each one ends the wait.
        if any(other.is_automatic for other in others):
            return max(delay, pace.MOST_PATIENCE_SECONDS)
        return max(delay, pace.patience(bot_delay, question.pace))

    def _away(self) -> tuple[int, ...]:
        table = self._replica.table
        return tuple(
            number
            for number, seat in enumerate(table.seats)
            if table.is_slow and not seat.is_automatic and seat.player not in self._present
        )

    def _note(self, seat: int, trouble: str) -> None:
        self.trouble[seat] = trouble
        logger.warning("Room %s: the bot in seat %d has no move: %s", self._code, seat, trouble)
