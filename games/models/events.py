from django.db import models

from accounts.models import Player
from games.models.rooms import Room


class Event(models.Model):
    """A game night or a league. Whoever changes anything of it locks this row first."""

    class Status(models.TextChoices):
        SIGNING_UP = "signing_up"
        PLAYING = "playing"
        BETWEEN_ROUNDS = "between_rounds"
        FINISHED = "finished"

    code = models.CharField(max_length=6, unique=True)
    title = models.CharField(max_length=60, blank=True)
    organiser = models.ForeignKey(Player, on_delete=models.PROTECT, related_name="+")
    deputy = models.ForeignKey(Player, null=True, on_delete=models.PROTECT, related_name="+")
    previous = models.OneToOneField(
        "self", null=True, on_delete=models.PROTECT, related_name="again"
    )

    game = models.CharField(max_length=20)
    options = models.JSONField(help_text="The game's and the rooms'.")
    rounds = models.PositiveSmallIntegerField(help_text="Not counting a final.")
    table_size = models.PositiveSmallIntegerField(null=True, help_text="Null for the board's most.")
    bots = models.CharField(max_length=20, blank=True, help_text="The level that fills seats.")
    duplicate = models.BooleanField(default=False)
    by_standing = models.BooleanField(default=False)
    final = models.BooleanField(default=False)
    automatic = models.BooleanField(default=False, help_text="Rounds follow by themselves.")

    status = models.CharField(max_length=14, choices=Status, default=Status.SIGNING_UP)
    round = models.PositiveSmallIntegerField(default=0, help_text="The latest to have started.")
    byes = models.JSONField(default=list, help_text="For each round, the entrants who sat out.")
    closed = models.BooleanField(default=False, help_text="A moderator ended it.")
    edition = models.PositiveIntegerField(default=0, help_text="Rises with each change.")
    next_at = models.FloatField(
        null=True, db_index=True, help_text="When the next round starts by itself. Unix seconds."
    )
    attended_at = models.FloatField(help_text="When someone who runs it last looked in.")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.code

    @property
    def last_round(self) -> int:
        return self.rounds + self.final


class Entrant(models.Model):
    class State(models.TextChoices):
        INVITED = "invited"
        IN = "in"
        LEFT = "left"
        REMOVED = "removed"

    event = models.ForeignKey(
        Event, on_delete=models.CASCADE, related_name="entrants", db_index=False
    )
    player = models.ForeignKey(Player, on_delete=models.PROTECT, related_name="+")
    state = models.CharField(max_length=7, choices=State)
    rank = models.PositiveSmallIntegerField(null=True, help_text="Once the event has finished.")

    class Meta:
        ordering = ("pk",)
        constraints = (models.UniqueConstraint(fields=["event", "player"], name="enters_once"),)

    def __str__(self) -> str:
        return f"{self.player} at {self.event}"


class EventTable(models.Model):
    event = models.ForeignKey(
        Event, on_delete=models.CASCADE, related_name="tables", db_index=False
    )
    round = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    room = models.OneToOneField(Room, on_delete=models.PROTECT, related_name="+")
    seats = models.JSONField(help_text="Each one's entrant, or null for a bot.")
    over = models.BooleanField(default=False)
    game_id = models.CharField(max_length=32, blank=True)
    result = models.JSONField(null=True, help_text="Each seat's place and score, if it has any.")

    class Meta:
        ordering = ("round", "number")
        constraints = (
            models.UniqueConstraint(fields=["event", "round", "number"], name="seated_once"),
        )
        indexes = (
            models.Index(fields=["event"], condition=models.Q(over=False), name="tables_in_play"),
        )

    def __str__(self) -> str:
        return f"table {self.number} of round {self.round} at {self.event}"


class EventMessage(models.Model):
    event = models.ForeignKey(Event, on_delete=models.CASCADE, related_name="chat")
    player = models.ForeignKey(Player, on_delete=models.PROTECT, related_name="+")
    key = models.CharField(max_length=64, help_text="The sender's id for it, to know a repeat by.")
    text = models.TextField()
    at = models.FloatField(help_text="Unix seconds.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["player", "key"], name="said_once"),)

    def __str__(self) -> str:
        return f"message {self.pk} at {self.event}"
