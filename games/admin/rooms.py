from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.views.decorators.http import require_POST

from games import moderation
from games.admin.base import Moderated, link, player_link
from games.admin.glance import glance
from games.models import Room, RoomSeat
from games.rooms.store.log import Unreadable


@admin.register(Room)
class RoomAdmin(Moderated):
    list_display = ("__str__", "game", "status", "visibility", "hosted_by", "players", "watch")
    list_filter = ("status", "game", "visibility", "created_at")
    list_select_related = ("host__merged_into",)
    search_fields = (
        "=code",
        "=former_code",
        "host__name",
        "seats__player__name",
        "seats__player__merged_into__name",
    )
    search_help_text = "A room's code, even once it has closed, or a player's name."
    fields = ("game",)
    actions = ("close",)
    change_form_template = "admin/room.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Room]:
        seats = RoomSeat.objects.select_related("player__merged_into")
        return super().get_queryset(request).prefetch_related(Prefetch("seats", seats))

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.moderate))
        return [path("<int:pk>/moderate/", view, name="games_room_moderate"), *super().get_urls()]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        try:
            context |= glance(context["original"])
        except Unreadable:
            why = "This room's log can't be read. You can still close it from this list."
            self.message_user(request, why, messages.ERROR)
            return redirect("admin:games_room_changelist")
        context["may_moderate"] = context["original"].code and self.has_moderate_permission(request)
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display(description="Host")
    def hosted_by(self, room: Room) -> str | None:
        return player_link(room.host)

    def players(self, room: Room) -> str:
        return ", ".join(s.player.current.name if s.player else "Bot" for s in room.seats.all())

    def watch(self, room: Room) -> str | None:
        return room.code and link(reverse("room", args=[room.code]) + "#watch", "Watch")

    @admin.action(description="Close", permissions=["moderate"])
    def close(self, request: HttpRequest, rooms: QuerySet[Room]) -> None:
        self.act(request, rooms, lambda room: moderation.close_room(room.pk), "Closed")

    def moderate(self, request: HttpRequest, pk: int) -> HttpResponse:
        """The buttons on a room's own page."""
        if not self.has_moderate_permission(request):
            raise PermissionDenied
        room = get_object_or_404(Room, pk=pk)
        self.act(request, [room], *_deed(request, glance(room)))
        return redirect("admin:games_room_change", pk)


def _deed(request: HttpRequest, seen: dict[str, Any]) -> tuple[Callable[[Room], bool], str]:
    if "close" in request.POST:
        return lambda room: moderation.close_room(room.pk), "Closed"
    if player := _among(request.POST.get("remove"), seen["people"]):
        return lambda room: moderation.remove(room.pk, player), f"Removed player {player} from"
    if n := _among(request.POST.get("unsay"), seen["chat"]):
        return lambda room: moderation.delete_messages(room.pk, [n]), "Deleted a message in"
    raise BadRequest("This room has no such player or message.")


def _among(chosen: str | None, known: dict[int, Any]) -> int | None:
    return next((each for each in known if str(each) == chosen), None)
