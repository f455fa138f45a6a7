from django.apps import AppConfig
from django.core import checks
from django.db.models.signals import post_migrate


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # These load models. Importing the unused ones connects their signals' receivers.
        from games.admin.moderators import create_group
        from games.daily import tries  # noqa: F401
        from games.events import notices  # noqa: F401
        from games.events.running import entrants  # noqa: F401
        from games.notices.tables import telling  # noqa: F401
        from games.outside.checks import check_games
        from games.outside.files import renew_static_url
        from games.records.keeping import ratings  # noqa: F401
        from games.rooms.store import merged_guests  # noqa: F401

        post_migrate.connect(create_group, sender=self)
        checks.register(check_games)
        renew_static_url()
