import asyncio
import gc

import pytest

from accounts.refusals import unavailable
from games.rooms import supervisor
from games.rooms.store import log
from games.rooms.store.database import Database
from games.rooms.supervisor import Supervisor


def test_a_task_that_dies_is_logged_and_started_again(monkeypatch, caplog):
    monkeypatch.setattr(supervisor, "RESTART_SECONDS", 0)

    async def main():
        runs, recovered = [], asyncio.Event()

        async def work():
            runs.append(1)
            if len(runs) == 1:
                raise RuntimeError("first try")
            recovered.set()

        tasks = Supervisor()
        tasks.repeat("the work", work)
        await asyncio.wait_for(recovered.wait(), 60)
        await tasks.stop()

    asyncio.run(main())
    assert "Background task failed: the work" in caplog.text
    assert "first try" in caplog.text


def test_waiting_writes_share_a_commit_and_a_bad_one_fails_alone(monkeypatch):
    batches = []

    def commit(appends):
        batches.append(appends)
        if "bad" in appends:
            raise ValueError("bad write")
        return [each != "late" for each in appends]

    async def main():
        database = Database()
        writes = map(database.commit, ["good", "bad", "late"])
        outcomes = await asyncio.gather(*writes, return_exceptions=True)
        await database.close()
        return outcomes

    monkeypatch.setattr(log, "commit", commit)
    good, bad, late = asyncio.run(main())
    assert batches[0] == ["good", "bad", "late"]
    assert (good, type(bad), late) == (True, ValueError, False)


def test_a_task_that_swallows_a_cancellation_is_still_stopped():
    async def main():
        swallowed, began = [], asyncio.Event()

        async def work():
            began.set()
            try:
                await asyncio.Event().wait()
            except asyncio.CancelledError:
                if swallowed:
                    raise
                swallowed.append(1)

        tasks = Supervisor()
        tasks.repeat("the work", work)
        await began.wait()
        await asyncio.wait_for(tasks.stop(), 60)
        return swallowed

    assert asyncio.run(main()) == [1]


@pytest.mark.parametrize(("error", "is_logged"), [(unavailable, False), (ValueError, True)])
def test_a_failed_write_that_nobody_waits_for_is_logged_unless_it_was_an_outage(
    monkeypatch, caplog, error, is_logged
):
    def commit(appends):
        raise error()

    async def main():
        database = Database()
        abandoned, awaited = (asyncio.create_task(database.commit(each)) for each in "ab")
        await asyncio.sleep(0)
        abandoned.cancel()
        await asyncio.gather(abandoned, awaited, return_exceptions=True)
        await database.close()

    monkeypatch.setattr(log, "commit", commit)
    asyncio.run(main())
    gc.collect()
    assert ("never retrieved" in caplog.text) == is_logged
