from django.db import models

from accounts.models import Player


class Deal(models.Model):
    """One board, with its dice and decks, that several tables play."""

    seed = models.CharField(max_length=64, help_text="A secret, which never leaves the server.")
    opens_at = models.FloatField(
        null=True, help_text="From when anyone may look at its games. Unix seconds."
    )

    def __str__(self) -> str:
        return f"deal {self.pk}"


class DealPass(models.Model):
    """Someone who has sat down to a deal, or never will. Once they aren't playing it, they may
    look at its other tables."""

    deal = models.ForeignKey(Deal, on_delete=models.CASCADE, related_name="passes", db_index=False)
    player = models.ForeignKey(Player, on_delete=models.PROTECT, related_name="+")

    class Meta:
        verbose_name_plural = "deal passes"
        constraints = (models.UniqueConstraint(fields=["deal", "player"], name="one_pass"),)

    def __str__(self) -> str:
        return f"{self.player}'s pass to {self.deal}"
