from django.db import models

from games.models.rooms import Room


class Game(models.Model):
    """A finished game, stored in the same transaction as its last move."""

    id = models.CharField(max_length=32, primary_key=True)
    room = models.ForeignKey(Room, on_delete=models.PROTECT, related_name="games")
    game = models.CharField(max_length=20)
    version = models.PositiveSmallIntegerField()
    options = models.JSONField()
    listed = models.BooleanField(help_text="Whether strangers could watch it.")
    hints = models.BooleanField(
        db_default=False, default=False, help_text="Whether everyone could ask for hints."
    )
    practice = models.BooleanField(
        db_default=False,
        default=False,
        help_text="Whether it began at another game's position, or had a turn taken back.",
    )
    seats = models.JSONField(help_text="Who held each seat at the end, by player id.")
    result = models.JSONField()
    verdict = models.JSONField(
        null=True, help_text="Who is rated against whom. Null if it started before there were any."
    )
    recorded = models.BooleanField(default=False, help_text="Whether its stats have been taken.")
    replay = models.BinaryField(help_text="Compressed frames.")
    moves = models.BinaryField(
        null=True, help_text="Compressed: the deal, and each move with its dice and draws."
    )
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField()

    class Meta:
        indexes = (
            models.Index(
                fields=["finished_at"], condition=models.Q(recorded=False), name="unrecorded_games"
            ),
        )

    def __str__(self) -> str:
        return f"{self.game} game {self.id}"
