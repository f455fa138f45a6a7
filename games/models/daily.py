from django.db import models

from accounts.models import Player
from games.models.deals import Deal
from games.models.rooms import Room


class DailyDeal(models.Model):
    """Made by the day's first player, and fixed from then, whatever is upgraded meanwhile."""

    game = models.CharField(max_length=20)
    day = models.DateField(help_text="In UTC.")
    deal = models.OneToOneField(Deal, on_delete=models.PROTECT, related_name="+")
    options = models.JSONField()
    sitting = models.JSONField(help_text="Each seat's bot's level, and null for the player's.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["game", "day"], name="one_deal_a_day"),)

    def __str__(self) -> str:
        return f"{self.game} on {self.day}"


class DailyTry(models.Model):
    """Its result is null until the player has played it out."""

    daily = models.ForeignKey(
        DailyDeal, on_delete=models.CASCADE, related_name="tries", db_index=False
    )
    player = models.ForeignKey(Player, on_delete=models.PROTECT, related_name="+")
    room = models.OneToOneField(Room, on_delete=models.PROTECT, related_name="+")
    game_id = models.CharField(max_length=32, blank=True)
    place = models.PositiveSmallIntegerField(null=True)
    score = models.IntegerField(null=True)
    lead = models.IntegerField(null=True, help_text="Their score less the best bot's.")
    finished_at = models.FloatField(null=True, help_text="Unix seconds.")

    class Meta:
        verbose_name_plural = "daily tries"
        constraints = (models.UniqueConstraint(fields=["daily", "player"], name="one_try_each"),)

    def __str__(self) -> str:
        return f"{self.player}'s try at {self.daily}"
