from django.db import models

from accounts.names import MAX_NAME


class Player(models.Model):
    """Someone who plays. Seats and logs refer to a player, never to a session."""

    name = models.CharField(max_length=MAX_NAME)
    avatar_url = models.URLField(blank=True)
    discord_id = models.CharField(max_length=20, unique=True, null=True, blank=True)
    discord_name = models.CharField(max_length=MAX_NAME, blank=True)
    merged_into = models.ForeignKey(
        "self",
        null=True,
        blank=True,
        on_delete=models.PROTECT,
        related_name="merged",
        help_text="The player that this guest became. It is never itself merged.",
    )
    banned = models.BooleanField(default=False)
    erased = models.BooleanField("deleted", default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    # Live rooms watch this to learn of renames, merges and bans.
    changed_at = models.DateTimeField(auto_now=True, db_index=True)

    def __str__(self) -> str:
        return self.name

    @property
    def current(self) -> "Player":
        return self.merged_into or self

    @property
    def signed_in(self) -> bool:
        return self.discord_id is not None

    def ids(self) -> list[int]:
        """Every id that logs and records know them by: their own, and their guests'."""
        return [self.pk, *self.merged.values_list("pk", flat=True)]


class Secret(models.Model):
    """Something that proves who a player is. Only its hash is kept."""

    digest = models.CharField(max_length=64, primary_key=True)
    player = models.ForeignKey(Player, on_delete=models.CASCADE)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} of {self.player}"


class Token(Secret):
    """A program's bearer token."""


class TransferLink(Secret):
    """A link that carries a guest to another browser, once."""
