"""Notices wait in the database, where they are written together with what they tell of."""

from collections.abc import Collection, Sequence

import msgspec
from django.db.models import Exists, OuterRef

from games.models import Notice, Recipient
from games.notices.news import News
from games.notices.services import DISCORD

DAY = 24 * 60 * 60
# Longer than any request takes. If the process dies meanwhile, another tries after this.
CLAIM_SECONDS = 60
MOST_AT_A_LOOK = 100
TIDY_SECONDS = 600


def add(
    recipients: Sequence[int],
    news: News,
    slot: str,
    occasion: str,
    due_at: float,
    expires_at: float | None = None,
) -> None:
    """A recipient has one notice in each slot. This replaces it, unless it is a repeat."""
    if not recipients:
        return
    Notice.objects.filter(recipient__in=recipients, slot=slot).exclude(occasion=occasion).delete()
    notices = [
        Notice(
            recipient_id=recipient,
            slot=slot,
            occasion=occasion,
            news=msgspec.json.encode(news).decode(),
            due_at=due_at,
            expires_at=expires_at or due_at + DAY,
        )
        for recipient in recipients
    ]
    Notice.objects.bulk_create(notices, ignore_conflicts=True)


def allow_again(recipients: Sequence[int], slots: Sequence[str]) -> None:
    """The next notice in each of these slots is sent, even if its occasion is the last one's."""
    Notice.objects.filter(recipient__in=recipients, slot__in=slots, due_at=None).delete()


def ready(now: float, but_for: Collection[str]) -> dict[int, str]:
    """The services of those recipients that have something due and may be sent it, by their ids."""
    due = Notice.objects.filter(due_at__lte=now, recipient__ready_at__lte=now).order_by("due_at")
    due = due.exclude(recipient__service__in=but_for)
    return dict(due.values_list("recipient", "recipient__service")[:MOST_AT_A_LOOK])


def claim(recipient: int, now: float) -> bool:
    """One process at a time sends to a recipient, which keeps its notices single and in order."""
    free = Recipient.objects.filter(pk=recipient, ready_at__lte=now)
    return bool(free.update(ready_at=now + CLAIM_SECONDS))


def release(recipient: int, ready_at: float) -> None:
    Recipient.objects.filter(pk=recipient).update(ready_at=ready_at)


def due_for(recipient: int, now: float) -> list[Notice]:
    due = Notice.objects.filter(recipient=recipient, due_at__lte=now)
    return list(due.select_related("recipient__player").order_by("pk")[:MOST_AT_A_LOOK])


def change(notice: Notice, **fields: float | None) -> None:
    """It may have been replaced meanwhile, and then this does nothing."""
    Notice.objects.filter(pk=notice.pk).update(**fields)


def tidy(now: float) -> None:
    """One that is still to be sent has a while longer, as its news may yet put it off."""
    Notice.objects.filter(due_at=None, expires_at__lt=now).delete()
    Notice.objects.filter(expires_at__lt=now - 30 * DAY).delete()
    unsent = Notice.objects.filter(recipient=OuterRef("pk"), due_at__isnull=False)
    Recipient.objects.filter(~Exists(unsent), service=DISCORD, subject=None).delete()
