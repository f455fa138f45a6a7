from django.db import models

from accounts.models import Player
from games.models.rooms import Room


class Queue(models.Model):
    """One row. Whoever changes any place locks it first, so nobody is seated twice."""

    def __str__(self) -> str:
        return "the queue"


class QueuePlace(models.Model):
    player = models.OneToOneField(Player, on_delete=models.CASCADE, related_name="+")
    game = models.CharField(max_length=20)
    rating = models.FloatField()
    since = models.FloatField(help_text="Unix seconds.")
    here_until = models.FloatField(db_index=True, help_text="Unless they ask again. Unix seconds.")
    room = models.ForeignKey(Room, null=True, on_delete=models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"{self.player}'s place for {self.game}"
