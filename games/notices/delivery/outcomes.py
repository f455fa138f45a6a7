"""What a service's answer does to a notice, and to its recipient."""

import logging

from games.models import Notice, Recipient
from games.notices import outbox
from games.notices.delivery.calls import Outcome
from games.notices.delivery.metrics import NOTICES
from games.notices.services import DISCORD

logger = logging.getLogger(__name__)

# Before the second try, the third and so on. The last goes on until the notice expires.
PAUSES = (5, 30, 120, 600, 1800, 3600)


def record(notice: Notice, outcome: Outcome, why: str, now: float) -> None:
    recipient, result = notice.recipient, outcome.result
    NOTICES.labels(recipient.service, result).inc()
    # An outage gets a line for each notice, and not for each try.
    if result != "sent" and (result != "failed" or not notice.tries):
        level = logging.INFO if result == "gone" else logging.WARNING
        logger.log(level, "The %s for %s: %s (%s)", notice, recipient, result, why)
    if result == "gone":
        _stop_using(recipient)
        return
    ready_at = now + (outcome.wait or 0)
    if result == "failed":
        ready_at = now + (outcome.wait or _pause(notice))
        outbox.change(notice, due_at=ready_at, tries=notice.tries + 1)
    else:
        outbox.change(notice, due_at=None)
    if outcome.wait:
        # Several rooms may post to one channel.
        alike = (
            {"service": recipient.service} if outcome.everywhere else {"digest": recipient.digest}
        )
        Recipient.objects.filter(ready_at__lt=ready_at, **alike).update(ready_at=ready_at)
    fault = "refused" if result == "refused" else ""
    Recipient.objects.filter(pk=recipient.pk).update(ready_at=ready_at, fault=fault)


def put_off(notice: Notice, now: float) -> None:
    """For a fault in the notice itself, which is no reason to keep its recipient's others back."""
    if notice.expires_at <= now:
        expire(notice)
    else:
        NOTICES.labels(notice.recipient.service, "failed").inc()
        outbox.change(notice, due_at=now + _pause(notice), tries=notice.tries + 1)


def expire(notice: Notice) -> None:
    NOTICES.labels(notice.recipient.service, "expired").inc()
    logger.warning("The %s for %s: expired after %d tries", notice, notice.recipient, notice.tries)
    outbox.change(notice, due_at=None)


def _pause(notice: Notice) -> int:
    return PAUSES[min(notice.tries, len(PAUSES) - 1)]


def _stop_using(recipient: Recipient) -> None:
    alike = Recipient.objects.filter(digest=recipient.digest)
    if recipient.service != DISCORD:
        alike.delete()
        return
    # A channel's row stays, with no address, to tell its host.
    Notice.objects.filter(recipient__in=alike).delete()
    alike.update(address="", fault="gone")
