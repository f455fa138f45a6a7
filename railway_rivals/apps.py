from django.apps import AppConfig
from django.core.checks import register

from railway_rivals import checks


class SiteConfig(AppConfig):
    name = "railway_rivals"

    def ready(self) -> None:
        for check in checks.ALL:
            register(check, checks.TAG)
