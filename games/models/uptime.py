from django.db import models


class Heartbeat(models.Model):
    """One row, which every process keeps renewing."""

    at = models.FloatField(help_text="When the site was last known to be up. Unix seconds.")

    def __str__(self) -> str:
        return f"up at {self.at}"


class Outage(models.Model):
    """A time when no process could serve anyone, which slow games charge to nobody."""

    began = models.FloatField(help_text="Unix seconds.")
    ended = models.FloatField(db_index=True, help_text="Unix seconds.")

    def __str__(self) -> str:
        return f"down from {self.began} to {self.ended}"
