from django.db import models

from games.models.games import Game


class Review(models.Model):
    """The coach's review of a finished game. Until it is done, the row is its place in the queue.

    It names seats and no player, so renaming, merging or deleting one leaves it true.
    """

    class Stage(models.TextChoices):
        GRAPH = "graph"
        JUDGING = "judging"
        DONE = "done"
        FAILED = "failed"
        MOVES_LOST = "moves_lost"

    game = models.OneToOneField(Game, on_delete=models.CASCADE, primary_key=True)
    version = models.PositiveIntegerField(help_text="The coach's, for this kind of game.")
    stage = models.CharField(max_length=12, choices=Stage, db_index=True)
    asked_at = models.FloatField(help_text="Unix seconds.")
    holder = models.CharField(max_length=32, default="", help_text="Who is working on its stage.")
    held_until = models.FloatField(
        default=0, help_text="Unix seconds. Nobody else works on it before then."
    )
    tries = models.PositiveSmallIntegerField(default=0, help_text="At its present stage.")
    judged = models.FloatField(default=0, help_text="The share of the judging that is done.")
    graph = models.BinaryField(null=True, help_text="Compressed: the chances and turning points.")
    seats = models.BinaryField(null=True, help_text="Compressed: each seat's luck and mistakes.")

    def __str__(self) -> str:
        return f"Review of game {self.game_id}"
