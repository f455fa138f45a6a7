from django.db import models

from accounts.models import Player
from games.models.deals import Deal


class Room(models.Model):
    """A summary of a room's log, for lists. It is rewritten in the same transaction as the log."""

    # Null once closed, which frees the code while keeping open ones unique.
    code = models.CharField(max_length=5, unique=True, null=True)  # noqa: DJ001
    former_code = models.CharField(  # noqa: DJ001
        max_length=5, null=True, db_index=True, help_text="The code that it had, once closed."
    )
    game = models.CharField(max_length=20)
    visibility = models.CharField(max_length=10)
    status = models.CharField(max_length=10, default="lobby")
    options = models.JSONField(default=dict)
    max_seats = models.PositiveSmallIntegerField(
        null=True, help_text="What its options allow. Null for the game's usual number."
    )
    host = models.ForeignKey(Player, null=True, on_delete=models.PROTECT, related_name="+")
    opener = models.ForeignKey(Player, null=True, on_delete=models.PROTECT, related_name="+")
    deal = models.ForeignKey(Deal, null=True, on_delete=models.PROTECT, related_name="+")
    opened_from = models.CharField(  # noqa: DJ001
        max_length=32, null=True, db_index=True, help_text="A digest of the address, while open."
    )
    pruned = models.BooleanField(
        db_default=False, default=False, help_text="Whether its log has been deleted."
    )
    rated = models.BooleanField(null=True, help_text="Whether its game started as a rated one.")
    seen_at = models.FloatField(
        db_default=0, default=0, help_text="When it opened, or someone last went. Unix seconds."
    )
    slow = models.BooleanField(
        db_default=False, default=False, help_text="Whether its turn timer is a day or more."
    )
    due_at = models.FloatField(
        null=True, help_text="When a slow game next needs a process. Unix seconds."
    )
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = (
            models.Index(fields=["status", "visibility"]),
            models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="due"),
        )

    def __str__(self) -> str:
        return self.code or (
            f"{self.former_code} (closed)" if self.former_code else f"closed room {self.pk}"
        )


class RoomSeat(models.Model):
    """Part of an open room's summary. `player` is null for a bot, and for one who has gone."""

    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="seats")
    position = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, null=True, on_delete=models.PROTECT, related_name="+")
    bot_name = models.TextField(blank=True, db_default="")

    class Meta:
        ordering = ("position",)

    def __str__(self) -> str:
        return f"seat {self.position} of {self.room}"


class LogEntry(models.Model):
    """The only authority on a room. Two writers can't both take one `n`, which is all the
    locking that there is between processes."""

    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="log", db_index=False)
    n = models.PositiveIntegerField()
    at = models.FloatField(help_text="Unix seconds.")
    kind = models.CharField(max_length=20)
    data = models.TextField(help_text="JSON. A move's holds secrets.")
    # Here, and not in the room's summary, so that an ordinary move is still one insert.
    waits = models.TextField(  # noqa: DJ001
        null=True, help_text="JSON: whom the table then waited for. On a commit's last entry."
    )

    class Meta:
        verbose_name_plural = "log entries"
        constraints = (models.UniqueConstraint(fields=["room", "n"], name="one_entry_at_a_time"),)
        # Moves are most of the log and never searched, so they don't pay for this.
        indexes = (
            models.Index(
                fields=["kind", "at"], condition=~models.Q(kind="moved"), name="not_moves"
            ),
        )

    def __str__(self) -> str:
        return f"{self.room} #{self.n}: {self.kind}"

    @classmethod
    def of_kind(cls, kind: str) -> models.QuerySet["LogEntry"]:
        """Across all rooms. SQLite uses a partial index only if the query repeats its condition."""
        return cls.objects.exclude(kind="moved").filter(kind=kind)
