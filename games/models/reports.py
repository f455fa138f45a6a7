from django.db import models

from accounts.models import Player
from games.models.rooms import Room


class Report(models.Model):
    """Something for the moderators: a chat message that a player objects to, or feedback.
    A message from an event has no `room`: `page` is the event's, and `n` the message's key."""

    class Kind(models.TextChoices):
        MESSAGE = "message", "Reported message"
        FEEDBACK = "feedback", "Feedback"

    kind = models.CharField(max_length=10, choices=Kind)
    text = models.TextField()
    sender = models.ForeignKey(Player, null=True, on_delete=models.PROTECT, related_name="+")
    page = models.CharField(max_length=200, blank=True, help_text="Where feedback was sent from.")
    author = models.ForeignKey(Player, null=True, on_delete=models.PROTECT, related_name="+")
    room = models.ForeignKey(Room, null=True, on_delete=models.PROTECT, related_name="+")
    n = models.PositiveIntegerField(null=True, help_text="The message's place in its room's log.")
    resolved = models.BooleanField(default=False)
    created_at = models.DateTimeField("sent", auto_now_add=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["room", "n", "sender"], name="one_report_each"),
        )

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.pk}"
