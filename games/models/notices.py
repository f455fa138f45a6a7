from django.contrib.sessions.models import Session
from django.db import models

from accounts.models import Player, Token
from games.models.rooms import Room


class Recipient(models.Model):
    """Somewhere that notices go: a player's device, or a Discord channel."""

    service = models.CharField(max_length=20)
    address = models.TextField(help_text="A secret: whoever has it can post there.")
    digest = models.CharField(max_length=64, db_index=True, help_text="Of the address.")
    player = models.ForeignKey(
        Player, on_delete=models.CASCADE, related_name="+", help_text="Who gave the address."
    )
    language = models.CharField(max_length=20)
    site = models.TextField(help_text="Where its links begin.")
    ready_at = models.FloatField(default=0, help_text="Nothing is sent before. Unix seconds.")
    created_at = models.DateTimeField(auto_now_add=True)

    # A device's. It goes with the session or token that gave it, and so at a sign-out. There are
    # no constraints, since a server of 0.1.0 deletes those without knowing of this table.
    keys = models.JSONField(null=True, help_text="What its notices are encrypted with.")
    session = models.ForeignKey(
        Session, null=True, on_delete=models.CASCADE, related_name="+", db_constraint=False
    )
    token = models.ForeignKey(
        Token, null=True, on_delete=models.CASCADE, related_name="+", db_constraint=False
    )

    # A channel's.
    subject = models.CharField(  # noqa: DJ001
        max_length=40, null=True, unique=True, help_text="What it hears of, such as `room/12`."
    )
    fault = models.CharField(max_length=10, blank=True, help_text="Why its last post failed.")

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["digest"], condition=~models.Q(service="discord"), name="one_row_a_device"
            ),
        )

    def __str__(self) -> str:
        return f"{self.service} recipient {self.pk}"


class Notice(models.Model):
    """A row of the outbox. Once done with, it stays until it expires, so as not to come twice."""

    # With no constraint, so that a device which goes during a move's commit can't fail the move.
    recipient = models.ForeignKey(
        Recipient,
        on_delete=models.CASCADE,
        related_name="notices",
        db_constraint=False,
        db_index=False,
    )
    slot = models.CharField(max_length=80, help_text="A later notice in it replaces this one.")
    occasion = models.CharField(max_length=80, help_text="The same one again is a repeat.")
    news = models.TextField(help_text="JSON. It holds ids, and gets its words as it is sent.")
    due_at = models.FloatField(null=True, db_index=True, help_text="Null once it is done with.")
    expires_at = models.FloatField(db_index=True)
    tries = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["recipient", "slot"], name="one_in_a_slot"),)

    def __str__(self) -> str:
        return f"notice {self.slot}"


class HiddenTable(models.Model):
    """A player's page of this room is out of sight, so its socket doesn't put them at the table."""

    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["room", "player"], name="hidden_once"),)

    def __str__(self) -> str:
        return f"room {self.room_id}, hidden from {self.player_id}"
