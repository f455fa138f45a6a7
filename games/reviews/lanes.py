"""This process's share of the work. Each stage has a lane, which does one review at a time, so
that no graph waits behind another game's judging."""

import atexit
import logging
import threading
import time
from functools import cache

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection
from django.utils.module_loading import import_string

from accounts.web.heavy import release_database
from games.models import Game
from games.reviews import queue
from games.reviews.coach import Coach
from games.reviews.jobs import job_for
from games.reviews.queue import Hold, Stage
from games.reviews.stages import Job
from games.reviews.worker import CoachFailure, Finished, Worker, WorkerDied
from games.rooms.store.positions import MovesLost

logger = logging.getLogger(__name__)

EVERY_SECONDS = 2
RENEW_SECONDS = 2
GLANCE_SECONDS = 0.2
MOST_TRIES = 3
# A worker gets little of a busy machine, so this is far above the limit on its CPU time.
MOST_SECONDS = 3600


@cache
def site_coach() -> Coach:
    coach: Coach = import_string(settings.REVIEW_COACH)()
    return coach


def wake() -> None:
    """Starts on whatever nobody holds. Requests call it, and so does the hub now and then, for
    what a restart or another process has left."""
    for lane in _LANES:
        lane.wake()


class Lane:
    """It has a thread only while there is work."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._busy = threading.Lock()
        self._stopping = False

    def wake(self) -> None:
        wanted = not self._busy.locked() and queue.unheld(self._stage).exists()
        if wanted and self._busy.acquire(blocking=False):
            threading.Thread(target=self._run, name=f"review-{self._stage}", daemon=True).start()

    def stop(self) -> None:
        """Gives up the work in hand, so that the next server needn't wait for its hold to lapse."""
        self._stopping = True
        self._busy.acquire(timeout=1)

    def work_on_next(self) -> bool:
        """False if nothing was waiting."""
        if (hold := Hold.next_at(self._stage)) is None:
            return False
        try:
            self._work_on(hold)
        except (OperationalError, InterfaceError):
            raise
        except MovesLost:
            hold.release(stage=Stage.MOVES_LOST)
        except WorkerDied:
            logger.warning("The worker that was reviewing game %s died.", hold.review.pk)
            hold.release()
        except Exception:
            logger.exception("Game %s could not be reviewed.", hold.review.pk)
            hold.fail()
        return True

    def _run(self) -> None:
        try:
            while not self._stopping and self.work_on_next():
                wake()
        except (OperationalError, InterfaceError) as error:
            logger.warning("Reviews are waiting for the database: %r", error)
        finally:
            connection.close()
            self._busy.release()

    def _work_on(self, hold: Hold) -> None:
        review = hold.review
        if review.tries > MOST_TRIES:
            raise CoachFailure(f"Its work was cut short {MOST_TRIES} times.")
        game = Game.objects.get(pk=review.pk)
        if (version := site_coach().version(game.game)) is None:
            raise CoachFailure(f"The coach doesn't know the game {game.game}.")
        if version != review.version:
            hold.release(**queue.afresh(version))
            return
        if (finished := self._attend(hold, job_for(game, review.graph))) is None:
            return
        cost = finished.cpu_seconds
        logger.info("Reviewing game %s: its %s took %.1f s of CPU.", game.pk, self._stage, cost)
        if self._stage == Stage.GRAPH:
            hold.release(stage=Stage.JUDGING, graph=finished.packed, tries=0)
        else:
            hold.release(stage=Stage.DONE, seats=finished.packed)

    def _attend(self, hold: Hold, job: Job) -> Finished | None:
        """None if the hold is lost, or given up."""
        release_database()
        began = renewed = time.monotonic()
        worker = Worker(settings.REVIEW_COACH, job)
        try:
            while (finished := worker.wait(GLANCE_SECONDS)) is None:
                now = time.monotonic()
                if self._stopping:
                    hold.release(tries=hold.review.tries - 1)
                    break
                if now > began + MOST_SECONDS:
                    raise CoachFailure(f"It gave no answer in {MOST_SECONDS} s.")
                if now > renewed + RENEW_SECONDS:
                    if not hold.renew(worker.progress):
                        break
                    renewed = now
                    release_database()
            return finished
        finally:
            worker.end()


_LANES = [Lane(stage) for stage in queue.WAITING]
for _lane in _LANES:
    atexit.register(_lane.stop)
