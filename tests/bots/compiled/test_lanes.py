"""A compiled level in the real pool, while it loads, under load, and when it goes wrong."""

import asyncio
import os

import pytest
from msgspec.structs import replace

from bots import catalog, compiled, effort, lane, pool
from bots.compiled import Compiled
from bots.effort import Effort
from bots.pool import BotPool
from bots.random_play import pick_at_random
from tests.games.engines.railway.small_game import SmallGame
from tests.harness.environment import DEADLINE, eventually

SIGHT = replace(SmallGame().sight(), game="ours")


@pytest.fixture
def loading(tmp_path, monkeypatch):
    """The level loads until a word is written here."""
    signal = tmp_path / "loading"
    signal.touch()
    monkeypatch.setenv("LOADING", str(signal))
    return signal


@pytest.fixture
def bots(monkeypatch, loading):
    monkeypatch.setattr(catalog, "_registered", {})
    monkeypatch.setattr(pool, "LANE_SECONDS", DEADLINE)
    monkeypatch.setattr(lane, "PROMPT_LOADING_SECONDS", DEADLINE)
    level = Compiled("tests.bots.compiled.slow_starter")
    catalog.register("ours", {"master": pick_at_random, "grandmaster": level})
    bots = BotPool(seconds=DEADLINE)
    yield bots
    bots.close()
    catalog._strategies.cache_clear()


def reason(bots, sight=SIGHT):
    """Empty when the understudy answers."""
    return asyncio.run(bots.think("grandmaster", sight)).reason


@pytest.mark.slow
def test_the_understudy_moves_until_it_has_loaded_and_whenever_it_fails(
    bots, loading, monkeypatch, caplog
):
    pytest.importorskip("numba")
    with monkeypatch.context() as hurried:
        hurried.setattr(pool, "LANE_SECONDS", 0.01)
        assert reason(bots) == ""
    with monkeypatch.context() as compiling:
        compiling.setattr(lane, "PROMPT_LOADING_SECONDS", 0)
        assert reason(bots) == ""

    async def crowd():
        asked = [asyncio.create_task(bots.think("grandmaster", SIGHT)) for _ in range(10)]
        await asyncio.sleep(0)
        loading.write_text("done")
        return [float(each.reason.split()[-1]) for each in await asyncio.gather(*asked)]

    assert asyncio.run(crowd())[0] < 0.5

    assert reason(bots, replace(SIGHT, for_hint=True)) == ""
    assert "the bot's own bug" in caplog.text

    [worker] = [each._worker for each in bots._lanes.values()]
    os.kill(worker._process.pid, 9)
    assert reason(bots) == ""
    assert reason(bots).startswith("compiled")


@pytest.mark.slow
def test_a_level_that_cannot_load_is_withdrawn_and_its_seats_play_on(bots, loading, caplog):
    pytest.importorskip("numba")
    loading.write_text("fail")
    assert "grandmaster" in bots.levels("ours")
    bots.prepare("ours", "grandmaster")
    eventually(lambda: "is withdrawn" in caplog.text)
    assert "LLVM is unwell" in caplog.text
    assert (bots.levels("ours"), bots.missing("ours")) == (("random", "master"), ("grandmaster",))
    assert reason(bots) == ""


def test_without_numba_the_level_is_missing_and_the_arena_is_told_why(bots, monkeypatch):
    monkeypatch.setattr(compiled, "obstacle", lambda: "numba is not installed")
    assert (bots.levels("ours"), bots.missing("ours")) == (("random", "master"), ("grandmaster",))
    with pytest.raises(catalog.UnknownLevel, match="because numba is not installed"):
        catalog.strategy("ours", "grandmaster")


def test_effort_falls_with_a_queue_or_a_slow_machine_and_recovers():
    gauge = Effort()
    assert gauge.with_waiting(0) == 1
    assert 1 > gauge.with_waiting(5) > gauge.with_waiting(9) > gauge.with_waiting(500)
    assert gauge.with_waiting(500) == effort.LEAST
    for full_seconds, expected in ((4, 0.25), (0.2, 1)):
        for _ in range(100):
            share = gauge.with_waiting(0)
            gauge.note(share, full_seconds * share)
        assert gauge.with_waiting(0) == pytest.approx(expected, abs=0.01)
