"""How the bots' workers are shared between hosts."""

import asyncio
import threading

from bots import pool
from bots.fair_queue import HALF_LIFE_SECONDS, FairQueue
from bots.pool import BotPool
from games.rooms.bots import ASKER, Asker, think_for
from tests.games.engines.railway.small_game import SmallGame
from tests.harness.environment import DEADLINE
from tests.harness.play import play, seated

ADA, BOB = Asker(1, playing=True), Asker(2, playing=True)
WATCHED = Asker(3, playing=False)


def served(queue, costs, count):
    """Each asks again as soon as it is answered."""
    order = []
    for _ in range(count):
        asker, job = queue.take()
        queue.charge(asker, costs[asker])
        queue.put(asker, job)
        order.append(asker)
    return order


def test_hosts_get_equal_time_however_many_tables_they_have_and_however_slow():
    queue = FairQueue(lambda: 0)
    for table in range(200):
        queue.put(ADA, table)
    queue.put(BOB, 0)
    order = served(queue, {ADA: 1, BOB: 0.25}, 50)
    assert (order.count(ADA), order.count(BOB)) == (10, 40)


def test_time_used_long_ago_is_forgotten():
    now = 0
    queue = FairQueue(lambda: now)
    queue.charge(ADA, 100)
    now += 10 * HALF_LIFE_SECONDS
    queue.charge(BOB, 1)
    for asker in (BOB, ADA):
        queue.put(asker, "a question")
    assert queue.take()[0] == ADA


def test_the_pool_serves_players_before_watchers_and_skips_dropped_questions(monkeypatch):
    monkeypatch.setattr(pool, "WORKERS", 1)
    busy, go, asked = threading.Event(), threading.Event(), []

    class Noting(BotPool):
        def _ask(self, level, sight):
            busy.set()
            go.wait(DEADLINE)
            asked.append(level)
            return level

    async def main():
        def ask(asker, name):
            return asyncio.create_task(think_for(asker, bots, name, SmallGame().sight()))

        bots = Noting()
        tasks = [ask(ADA, "first")]
        await asyncio.to_thread(busy.wait, DEADLINE)
        tasks += [ask(WATCHED, "watched"), ask(ADA, "Ada's second"), ask(BOB, "Bob's")]
        dropped = ask(BOB, "dropped")
        await asyncio.sleep(0)
        dropped.cancel()
        await asyncio.wait([dropped])
        go.set()
        answers = await asyncio.gather(*tasks)
        bots.close()
        return answers

    assert asyncio.run(main()) == ["first", "watched", "Ada's second", "Bob's"]
    assert asked == ["first", "Bob's", "Ada's second", "watched"]


def test_a_room_says_whose_table_it_is_and_whether_anyone_plays_there(site, connect, monkeypatch):
    bots, askers = site.hub.services.bots, []
    think = bots.think
    monkeypatch.setattr(bots, "think", lambda *asked: askers.append(ASKER.get()) or think(*asked))
    [ada] = seated(site, connect, ["Ada"], bots=["beginner"])
    play([ada], 4)
    ada.do("hint")
    assert set(askers) == {Asker(ada.guest.player, playing=True)}

    askers.clear()
    bob = site.guest("Bob")
    connect(site.open_room(bob, bots=["beginner"] * 2, start=True, watch=True), bob)
    assert set(askers) == {Asker(bob.player, playing=False)}
