"""Reviews wait in the database, where one process at a time holds each stage of the work."""

import secrets
from dataclasses import dataclass
from typing import Any

from django.db.models import F, QuerySet

from accounts.refusals import Refusal
from accounts.words import say
from games.models import Review
from games.rooms.clock import site_clock

Stage = Review.Stage

WAITING = (Stage.GRAPH, Stage.JUDGING)
MOST_WAITING = 40
HOLD_SECONDS = 10
RETRY_SECONDS = 60


def waiting() -> QuerySet[Review]:
    return Review.objects.filter(stage__in=WAITING)


def unheld(stage: Stage) -> QuerySet[Review]:
    return Review.objects.filter(stage=stage, held_until__lte=site_clock().now())


def needs_asking(review: Review, version: int) -> bool:
    """A later version's review stands, or two releases side by side would redo each other's."""
    if review.stage in WAITING:
        return False
    rested = review.stage == Stage.FAILED and review.held_until <= site_clock().now()
    return rested or review.version < version


def refuse_if_full() -> None:
    if waiting().count() >= MOST_WAITING:
        why = say("review.queue_full", "The coach has too many games waiting. Try again later.")
        raise Refusal("unavailable", why)


def ask(game_id: str, version: int, before: Review | None) -> None:
    """Of all who saw it as `before` and ask at once, one has any effect."""
    fresh = afresh(version) | {"asked_at": site_clock().now()}
    if before is None:
        Review.objects.bulk_create([Review(game_id=game_id, **fresh)], ignore_conflicts=True)
    else:
        seen = {"stage": before.stage, "version": before.version, "asked_at": before.asked_at}
        Review.objects.filter(pk=game_id, **seen).update(**fresh)


def afresh(version: int) -> dict[str, Any]:
    blank = {"graph": None, "seats": None, "judged": 0, "tries": 0, "holder": "", "held_until": 0}
    return blank | {"version": version, "stage": Stage.GRAPH}


@dataclass(frozen=True)
class Hold:
    """The right to work on one stage. It lapses unless it is renewed, so a killed process's work
    falls to another, and whatever is written through a hold that was lost changes nothing."""

    review: Review

    @classmethod
    def next_at(cls, stage: Stage) -> "Hold | None":
        """On whichever has waited longest."""
        holder = secrets.token_hex(16)
        while game_id := unheld(stage).order_by("asked_at").values_list("pk", flat=True).first():
            held = {"holder": holder, "held_until": site_clock().now() + HOLD_SECONDS}
            if unheld(stage).filter(pk=game_id).update(tries=F("tries") + 1, **held):
                review = Review.objects.filter(pk=game_id, holder=holder).first()
                return cls(review) if review else None
        return None

    def renew(self, judged: float) -> bool:
        """False if it has been lost."""
        judged = max(judged, self.review.judged)
        return self._write(held_until=site_clock().now() + HOLD_SECONDS, judged=judged)

    def release(self, **changes: Any) -> None:
        self._write(**{"holder": "", "held_until": 0} | changes)

    def fail(self) -> None:
        self.release(stage=Stage.FAILED, held_until=site_clock().now() + RETRY_SECONDS)

    def _write(self, **changes: Any) -> bool:
        mine = Review.objects.filter(pk=self.review.pk, holder=self.review.holder)
        return bool(mine.update(**changes))
