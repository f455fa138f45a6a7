"""Takes what is due from the outbox, and sends it. Every process has one courier."""

import logging
from collections import Counter
from threading import Lock, Thread

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection

from games.models import Notice
from games.notices import outbox
from games.notices.delivery import calls, discord, outcomes, push
from games.notices.delivery.calls import Call, Outcome
from games.notices.news import Later, Post, Push, Seen, read_news
from games.notices.services import DISCORD, service_at
from games.rooms.clock import Clock

logger = logging.getLogger(__name__)

EVERY_SECONDS = 1
# So one that hangs holds up no other. With a round each second, it is also under Discord's 50.
MOST_AT_ONCE_FOR_A_SERVICE = 20


class Courier:
    """Each request has a thread of its own, so neither moves nor other notices wait for it."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.sending: dict[Thread, Notice] = {}
        # The requests' threads take turns, so between them they need only one connection.
        self._database = Lock()

    def __call__(self) -> None:
        """One round, which starts the next notice of each recipient that is ready for one."""
        with self._database:
            self.sending = {each: self.sending[each] for each in self.sending if each.is_alive()}
            busy = Counter(notice.recipient.service for notice in self.sending.values())
            full = [service for service in busy if busy[service] >= MOST_AT_ONCE_FOR_A_SERVICE]
            now = self._clock.now()
            in_hand = {notice.recipient_id for notice in self.sending.values()}
            for recipient, service in outbox.ready(now, but_for=full).items():
                has_room = busy[service] < MOST_AT_ONCE_FOR_A_SERVICE
                if has_room and recipient not in in_hand and outbox.claim(recipient, now):
                    busy[service] += self._start_next(recipient, now)

    def _start_next(self, recipient: int, now: float) -> bool:
        for notice in outbox.due_for(recipient, now):
            try:
                call = _call_for(notice, now)
            except (OperationalError, InterfaceError):
                raise
            except Exception:
                if not notice.tries:
                    logger.exception("The %s for %s can't be written", notice, notice.recipient)
                # A newer server, beside this one, may know its kind of news.
                outcomes.put_off(notice, now)
                continue
            if call:
                thread = Thread(target=self._send, args=[notice, call], name="notice", daemon=True)
                self.sending[thread] = notice
                thread.start()
                return True
        outbox.release(recipient, now)
        return False

    def _send(self, notice: Notice, call: Call) -> None:
        recipient = notice.recipient
        if service_at(recipient.address, settings.NOTICE_SERVICES) != recipient.service:
            outcome, why = Outcome("gone"), "its address is not allowed"
        elif isinstance(answer := calls.make(recipient.address, call), str):
            outcome, why = Outcome("failed"), answer
        else:
            judge = discord.outcome if recipient.service == DISCORD else push.outcome
            outcome, why = judge(answer), f"HTTP {answer.status}"
        with self._database:
            try:
                outcomes.record(notice, outcome, why, self._clock.now())
            except (OperationalError, InterfaceError) as error:
                logger.warning("The %s may be sent twice: %r", notice, error)
            finally:
                connection.close()


def _call_for(notice: Notice, now: float) -> Call | None:
    """None if it is not to be sent now, and then it has been dealt with."""
    recipient, news = notice.recipient, read_news(notice.news)
    is_channel = recipient.service == DISCORD
    match news.for_channel(now) if is_channel else news.for_device(recipient.player, now):
        case None:
            # With no trace, as it could come true again.
            Notice.objects.filter(pk=notice.pk).delete()
        case Seen():
            outbox.change(notice, due_at=None)
        case Later(at, expires_at):
            outbox.change(notice, due_at=at, expires_at=expires_at)
        case _ if notice.expires_at <= now:
            outcomes.expire(notice)
        case Post() as post:
            return discord.call(recipient, post)
        case Push() as message:
            return push.call(recipient, message, notice.expires_at - now)
    return None
