"""Players in order of rating, with settled ratings above provisional ones."""

from typing import Any

from django.db.models import Q, QuerySet

from accounts.identity import Person
from games.models import Rating
from games.records.queries.paging import page_of, position

PAGE_SIZE = 50


def leaderboard(game: str, number: str = "") -> dict[str, Any]:
    ranked = _listed(game).select_related("player").order_by("-is_settled", "-rating", "player")
    page = page_of(ranked, number, PAGE_SIZE)
    players = [
        Person.of(rating.player).public() | _figures(rating, rank)
        for rank, rating in enumerate(page, page.start_index())
    ]
    return {"game": game, "players": players, **position(page)}


def standing(rating: Rating) -> dict[str, Any]:
    if rating.player.banned:
        return _figures(rating, None) | {"page": None}
    ahead = Q(rating__gt=rating.rating) | Q(rating=rating.rating, player__lt=rating.player_id)
    settled = Q(is_settled=True)
    ahead = ahead | settled if rating.provisional else ahead & settled
    before = _listed(rating.game).filter(ahead).count()
    return _figures(rating, before + 1) | {"page": before // PAGE_SIZE + 1}


def _listed(game: str) -> QuerySet[Rating]:
    return Rating.objects.filter(
        game=game, player__banned=False, player__erased=False, player__merged_into=None
    )


def _figures(rating: Rating, rank: int | None) -> dict[str, Any]:
    return {
        "rank": rank,
        "rating": round(rating.rating),
        "provisional": rating.provisional,
        "games": rating.games,
        "wins": rating.wins,
    }
