"""What an event tells its Discord channel, and its people's devices. Its tables tell of their own
turns and results, to the same channel."""

from typing import Any

from django.dispatch import receiver
from django.urls import reverse

from accounts.identity import Person
from accounts.models import Player
from accounts.words import Message, as_message, say
from games.engines.catalog import engines
from games.events.running.changes import stepped
from games.events.running.entrants import rows_of
from games.events.running.scores import standings_of
from games.models import Entrant, Event
from games.notices import outbox, recipients
from games.notices.news import News, Post, Push
from games.notices.recipients import Audience
from games.notices.tables.facts import name_of
from games.notices.tables.news import standing_line
from games.rooms.clock import site_clock

LEADERS_POSTED = 5


class EventNews(News, frozen=True):
    event: int

    def for_device(self, player: Player, now: float) -> Push | None:
        event = Event.objects.get(pk=self.event)
        title = None if event.closed else self._title(event, player)
        return Push(title, _name(event), subject_of(event)) if title else None

    def for_channel(self, now: float) -> Post | None:
        event = Event.objects.get(pk=self.event)
        return None if event.closed else Post(self._lines(event), subject_of(event))

    def _title(self, event: Event, player: Player) -> Message | None:
        return None

    def _lines(self, event: Event) -> list[Message]:
        return []


class EventWebhookSet(EventNews, frozen=True):
    def _lines(self, event: Event) -> list[Message]:
        return [
            say(
                "notice.event_webhook_set",
                "{event}: its rounds, turns and results will be posted here.",
                event=_name(event),
            )
        ]


class RoundStart(EventNews, frozen=True):
    round: int

    def _lines(self, event: Event) -> list[Message]:
        name = _name(event)
        if self.round > event.rounds:
            return [say("notice.final_start", "{event}: the final has started.", event=name)]
        return [
            say(
                "notice.round_start",
                "{event}: round {round} has started.",
                event=name,
                round=self.round,
            )
        ]


class RoundEnd(EventNews, frozen=True):
    round: int

    def _lines(self, event: Event) -> list[Message]:
        heading = say(
            "notice.round_end",
            "{event}: round {round} is over.",
            event=_name(event),
            round=self.round,
        )
        return [heading, *_leaders(event)]


class EventEnd(EventNews, frozen=True):
    def _title(self, event: Event, player: Player) -> Message | None:
        if not (ranks := [row.rank for row in rows_of(event, player) if row.rank]):
            return None
        return say("notice.your_rank", "The event is over, and you are #{rank}", rank=min(ranks))

    def _lines(self, event: Event) -> list[Message]:
        return [say("notice.event_end", "{event} is over.", event=_name(event)), *_leaders(event)]


class Invitation(EventNews, frozen=True):
    def _title(self, event: Event, player: Player) -> Message | None:
        if not rows_of(event, player).filter(state=Entrant.State.INVITED).exists():
            return None
        name = name_of(Person.of(event.organiser))
        return say("notice.invitation", "{name} invites you to play again", name=name)


def subject_of(event: Event) -> str:
    """The path of its page, which is all that its tables know of it."""
    return reverse("event", args=[event.code])


def invite(event: Event) -> None:
    invited = event.entrants.filter(state=Entrant.State.INVITED)
    people = set(invited.values_list("player", flat=True)) - {event.organiser_id}
    subject, now = subject_of(event), site_clock().now()
    told = Audience(subject, people).devices(people)
    outbox.add(told, Invitation(event.pk), f"{subject}/invitation", "", now)


@receiver(stepped)
def _tell(event: Event, **_: Any) -> None:
    subject, now, step = subject_of(event), site_clock().now(), str(event.round)
    people = list(event.entrants.filter(state=Entrant.State.IN).values_list("player", flat=True))
    audience = Audience(subject, people)
    if event.status == Event.Status.PLAYING:
        outbox.add(audience.channels, RoundStart(event.pk, event.round), "start", step, now)
    elif event.status == Event.Status.BETWEEN_ROUNDS:
        outbox.add(audience.channels, RoundEnd(event.pk, event.round), "end", step, now)
    else:
        told = audience.channels + audience.devices(people)
        outbox.add(told, EventEnd(event.pk), f"{subject}/end", "", now)
        recipients.retire_channel(subject)


def _name(event: Event) -> Message | str:
    engine = engines().get(event.game)
    game = as_message(engine.title) if engine else event.game
    return event.title or say("notice.event", "{game}, event {code}", game=game, code=event.code)


def _leaders(event: Event) -> list[Message]:
    entrants = {row.pk: row for row in event.entrants.select_related("player__merged_into")}
    leaders = standings_of(event, entrants.values(), list(event.tables.all()))[:LEADERS_POSTED]
    names = {entrant: name_of(Person.of(row.player)) for entrant, row in entrants.items()}
    return [
        standing_line(each.rank, names[each.entrant], round(each.points))
        for each in leaders
        if event.round
    ]
