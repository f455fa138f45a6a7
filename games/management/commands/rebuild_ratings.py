from typing import Any

from django.core.management.base import BaseCommand

from games.engines.catalog import engines
from games.models import Rating
from games.records.keeping import ratings


class Command(BaseCommand):
    help = "Works out every rating again from the stored places. The site may stay up meanwhile."

    def handle(self, *args: Any, **options: Any) -> None:
        for game, engine in engines().items():
            ratings.outdate(game)
            # A game that is voided meanwhile means starting again.
            while game in ratings.outdated():
                ratings.Rebuild(game).work()
            rated = Rating.objects.filter(game=game).count()
            self.stdout.write(f"{engine.title}: {rated} rated")
