from django.db import models
from django.db.models.lookups import GreaterThanOrEqual

from accounts.models import Player
from accounts.words import translatable
from games.models.games import Game

PROVISIONAL_GAMES = 10


class Record(models.Model):
    """What lists and stats know of a finished game. Ratings are applied in the order of its id."""

    class Exclusion(models.TextChoices):
        BOTS = "bots", translatable("Bots played in it")
        PRACTICE = "practice", translatable("It was a practice game")
        KICKED = "kicked", translatable("A player was removed")
        DESERTED = "deserted", translatable("Fewer than two people finished it")
        VOIDED = "voided", translatable("A moderator voided it")

    source = models.OneToOneField(Game, on_delete=models.PROTECT, related_name="record")
    game = models.CharField(max_length=20)
    listed = models.BooleanField(help_text="Whether strangers could watch it.")
    hints = models.BooleanField(
        db_default=False, default=False, help_text="Whether everyone could ask for hints."
    )
    exclusion = models.CharField(
        max_length=10, choices=Exclusion, blank=True, help_text="Why it doesn't count, if so."
    )
    why_unrated = models.CharField(max_length=12, blank=True, db_default="", default="")
    moves = models.PositiveIntegerField()
    watchdog_moves = models.PositiveIntegerField()
    finished_at = models.DateTimeField(db_index=True)

    class Meta:
        verbose_name = "finished game"
        indexes = (
            models.Index(
                fields=["game", "id"], condition=models.Q(listed=True), name="listed_records"
            ),
        )

    def __str__(self) -> str:
        return f"{self.game} game {self.source_id}"

    @property
    def counts(self) -> bool:
        return not self.exclusion


class SeatRecord(models.Model):
    """How one seat did in one game. `player` is the id in the log, and null for a bot."""

    record = models.ForeignKey(
        Record, on_delete=models.CASCADE, related_name="seats", db_index=False
    )
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        Player, null=True, on_delete=models.PROTECT, related_name="+", db_index=False
    )
    bot = models.CharField(max_length=20, blank=True, help_text="A bot's level.")
    bot_number = models.PositiveSmallIntegerField(default=0)
    namesake = models.PositiveIntegerField(
        null=True, help_text="The number after their name at the table, where 1 is none."
    )
    place = models.PositiveSmallIntegerField()
    forfeited = models.BooleanField(help_text="They left, or a stand-in played for too long.")
    score = models.IntegerField()
    rated = models.BooleanField(help_text="Whether they could hold a rating at the time.")
    why_unrated = models.CharField(max_length=12, blank=True, db_default="", default="")
    results = models.JSONField(
        null=True, help_text="Its score against each seat. Null if that goes by their places."
    )
    rating = models.FloatField(null=True, help_text="After this game.")
    rating_change = models.FloatField(null=True)
    provisional = models.BooleanField(default=False)
    stats = models.JSONField()

    class Meta:
        verbose_name = "seat"
        constraints = (models.UniqueConstraint(fields=["record", "seat"], name="one_per_seat"),)
        indexes = (models.Index(fields=["player", "record"]),)

    def __str__(self) -> str:
        return f"seat {self.seat + 1}"


class Rating(models.Model):
    """Where a player stands in one game, which follows from the stored places."""

    player = models.ForeignKey(Player, on_delete=models.PROTECT, related_name="+", db_index=False)
    game = models.CharField(max_length=20)
    rating = models.FloatField()
    games = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()
    is_settled = models.GeneratedField(
        expression=GreaterThanOrEqual(models.F("games"), PROVISIONAL_GAMES),
        output_field=models.BooleanField(),
        db_persist=True,
    )

    class Meta:
        constraints = (models.UniqueConstraint(fields=["player", "game"], name="one_rating"),)
        indexes = (models.Index(fields=["game", "-is_settled", "-rating", "player"]),)

    def __str__(self) -> str:
        return f"{self.player} at {self.game}"

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class Ladder(models.Model):
    """One game's ratings as a whole. Whoever changes any of them locks this row first."""

    game = models.CharField(max_length=20, primary_key=True)
    edition = models.PositiveIntegerField(default=0, help_text="Rises when the past changes.")
    built = models.PositiveIntegerField(default=0, help_text="The edition that ratings reflect.")

    def __str__(self) -> str:
        return self.game
