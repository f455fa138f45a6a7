import time

from django.db import models


class Process(models.Model):
    """A server process's lease. If the process is killed, its people lapse with it."""

    id = models.CharField(max_length=32, primary_key=True)
    expires_at = models.FloatField(help_text="Unix seconds.")

    def __str__(self) -> str:
        return self.id


class Presence(models.Model):
    """Someone with a socket to a room, on one process."""

    process = models.ForeignKey(Process, on_delete=models.CASCADE)
    room_id = models.BigIntegerField(db_index=True)
    visitor = models.BigIntegerField(help_text="A player's id, or below zero with no identity.")

    def __str__(self) -> str:
        return f"{self.visitor} in room {self.room_id}"

    @classmethod
    def live(cls) -> "models.QuerySet[Presence]":
        """Those whose process still holds its lease. Leases go by real time."""
        return cls.objects.filter(process__expires_at__gt=time.time())
