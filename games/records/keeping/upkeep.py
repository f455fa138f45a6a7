"""The background job that keeps records and ratings up to date, whichever process fell behind."""

from games.records.keeping import ratings
from games.records.keeping.recording import record_pending

EVERY_SECONDS = 1


class Upkeep:
    """Each call is short, so a long rebuild holds up neither new records nor the other chores."""

    def __init__(self) -> None:
        self._rebuilds: dict[str, ratings.Rebuild] = {}

    def __call__(self) -> None:
        record_pending()
        for game in ratings.outdated():
            # Taken out while it works, so that one which fails starts afresh.
            rebuild = self._rebuilds.pop(game, None) or ratings.Rebuild(game)
            if not rebuild.work(EVERY_SECONDS):
                self._rebuilds[game] = rebuild
