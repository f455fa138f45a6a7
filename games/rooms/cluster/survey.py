"""The poll's one visit to the database: what has happened that this process may have missed."""

from collections.abc import Mapping
from datetime import datetime, timedelta

import msgspec
from django.utils import timezone

from accounts.models import Player
from games.rooms.cluster.leases import Elsewhere, Lease
from games.rooms.store import log

# Covers slow transactions, and clocks that differ between machines.
OVERLAP = timedelta(seconds=10)


class Survey(msgspec.Struct):
    our_people_changed: set[int]
    """Room ids."""
    heads: dict[int, int] = {}
    elsewhere: dict[int, Elsewhere] = {}
    changed_players: set[int] = set()
    """Since the last survey."""
    recent_changes: dict[int, datetime] = {}
    """When each player changed, going back a little further."""


class Surveyor:
    def __init__(self, lease: Lease) -> None:
        self._lease = lease
        self._since = timezone.now()
        self._changes: set[tuple[int, datetime]] = set()

    def survey(self, here: Mapping[int, frozenset[int]]) -> Survey:
        """`here` is each live room's local visitors."""
        began = timezone.now()
        visits = {room: visitors for room, visitors in here.items() if visitors}
        survey = Survey(self._lease.renew(visits))
        if here:
            survey.heads = log.heads(here)
            survey.elsewhere = self._lease.elsewhere(here)
            recent = Player.objects.filter(changed_at__gte=self._since - OVERLAP)
            changes = set(recent.values_list("pk", "changed_at"))
            survey.changed_players = {player for player, _ in changes - self._changes}
            survey.recent_changes = dict(changes)
            self._changes = changes
        self._since = began
        return survey
