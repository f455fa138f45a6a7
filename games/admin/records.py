from typing import Any

from django.contrib import admin
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.formats import localize

from games.admin.base import Moderated, confirmed, link, player_link
from games.models import Game, Rating, Record, SeatRecord
from games.records.keeping import ratings, voiding
from games.records.queries import history

REBUILD_SECONDS = 2


@admin.register(Record)
class RecordAdmin(Moderated):
    list_display = ("finished_at", "game", "players", "counted", "listed", "replay")
    list_filter = ("game", "exclusion", "listed", "finished_at")
    search_fields = (
        "=source__id",
        "=source__room__code",
        "=source__room__former_code",
        "seats__player__name",
        "seats__player__merged_into__name",
    )
    search_help_text = "A game's id, its room's code or a player's name."
    fields = (
        *("replay", "room", "result", "counted", "exclusion", "listed"),
        *("moves", "watchdog_moves", "finished_at"),
    )
    actions = ("void", "restore")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Record]:
        seats = SeatRecord.objects.select_related("player__merged_into").order_by("seat")
        return super().get_queryset(request).prefetch_related(Prefetch("seats", seats))

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        return lookup == "seats__player__in" or super().lookup_allowed(lookup, value, request)

    def name_row(self, row: Record) -> str:
        return f"{row.game.capitalize()}, {localize(row.finished_at)}: {self.players(row)}"

    def players(self, record: Record) -> str:
        return ", ".join(seat["name"] for seat in _by_place(record))

    @admin.display(boolean=True, description="Counts")
    def counted(self, record: Record) -> bool:
        return record.counts

    def replay(self, record: Record) -> str:
        return link(reverse("replay", args=[record.source_id]), "Watch the replay")

    def room(self, record: Record) -> str:
        room = Game.objects.values_list("room", flat=True).get(pk=record.source_id)
        return link(reverse("admin:games_room_change", args=[room]), "Its room and chat")

    def result(self, record: Record) -> str:
        return render_to_string("admin/result.html", {"seats": _by_place(record)})

    @admin.action(description="Void, and rebuild ratings", permissions=["moderate"])
    @confirmed("Void these games?", "They leave everyone's stats and ratings. This can be undone.")
    def void(self, request: HttpRequest, records: QuerySet[Record]) -> None:
        self._follow_up(request, self.act(request, records, ratings.void, "Voided"))

    @admin.action(description="Undo a void, and rebuild ratings", permissions=["moderate"])
    def restore(self, request: HttpRequest, records: QuerySet[Record]) -> None:
        self._follow_up(request, self.act(request, records, voiding.restore, "Restored"))

    def _follow_up(self, request: HttpRequest, changed: list[Record]) -> None:
        if not all(ratings.Rebuild(game).work(REBUILD_SECONDS) for game in ratings.outdated()):
            self.message_user(request, "Ratings are still being rebuilt, in the background.")
        voiding.tell_rooms(changed)


@admin.register(Rating)
class RatingAdmin(Moderated):
    list_display = ("game", "holder", "elo", "settled", "games", "wins")
    list_display_links = None
    list_filter = ("game",)
    list_select_related = ("player",)
    search_fields = ("player__name",)
    search_help_text = "A player's name."
    ordering = ("-rating",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Rating]:
        return super().get_queryset(request).filter(player__erased=False)

    @admin.display(ordering="player__name", description="Player")
    def holder(self, rating: Rating) -> str | None:
        return player_link(rating.player)

    @admin.display(ordering="rating", description="Rating")
    def elo(self, rating: Rating) -> int:
        return round(rating.rating)

    @admin.display(boolean=True)
    def settled(self, rating: Rating) -> bool:
        return not rating.provisional


def _by_place(record: Record) -> list[dict[str, Any]]:
    return sorted(history.describe([record])[0]["seats"], key=lambda seat: seat["place"])
