"""How hard a level that searches may think, so that its worker keeps up with its tables."""

LEAST = 0.1
ROUND_SECONDS = 1.0
"""The time in which everyone who is waiting should be answered."""
LATEST_WEIGHT = 0.1


class Effort:
    def __init__(self) -> None:
        self._full_seconds = 0.3
        """What a decision at full effort has lately taken, by the wall clock, so that a slow or
        busy machine counts as load too."""

    def with_waiting(self, others: int) -> float:
        share = ROUND_SECONDS / (1 + others)
        return 1.0 if self._full_seconds <= share else max(LEAST, share / self._full_seconds)

    def note(self, effort: float, seconds: float) -> None:
        self._full_seconds += LATEST_WEIGHT * (seconds / effort - self._full_seconds)
