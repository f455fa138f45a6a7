from django.apps import AppConfig
from django.conf import settings
from django.core.checks import register

from games.engines.railway.map import use_host_folder
from railway_rivals.config import checks


class SiteConfig(AppConfig):
    name = "railway_rivals"

    def ready(self) -> None:
        use_host_folder(settings.MAPS_DIR)
        for check in checks.ALL:
            register(check, checks.TAG)
