from django.conf import settings
from django.db import models
from django.utils.module_loading import import_string

from accounts.appearance import looks
from accounts.names import MAX_CODE_POINTS


class Player(models.Model):
    """Someone who plays. Seats and logs refer to a player, never to a session."""

    name = models.CharField(max_length=MAX_CODE_POINTS)
    named_at = models.FloatField(
        db_default=0, default=0, help_text="When they last took a new name, in Unix seconds."
    )
    avatar_url = models.URLField(blank=True)
    discord_id = models.CharField(max_length=20, unique=True, null=True, blank=True)
    discord_name = models.CharField(max_length=MAX_CODE_POINTS, blank=True)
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
    # Live rooms watch this to learn of renames, merges, bans and sign-outs.
    changed_at = models.DateTimeField(auto_now=True, db_index=True)

    def __str__(self) -> str:
        return self.name

    @property
    def current(self) -> "Player":
        return self.merged_into or self

    @property
    def signed_in(self) -> bool:
        return self.discord_id is not None

    def rename(self, name: str) -> None:
        self.mark_if_new(name)
        self.name = name
        self.save(update_fields=["name", "named_at", "changed_at"])

    def mark_if_new(self, name: str) -> None:
        """A name that looks like their old one keeps its place ahead of any namesake."""
        if not looks(name) & looks(self.name):
            # Rooms compare this with the times in their logs, so it is by their clock.
            self.named_at = import_string(settings.ROOM_CLOCK)().now()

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
