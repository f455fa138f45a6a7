from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from django.contrib import admin
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.views.decorators.http import require_POST

from accounts.identity import Person
from games.admin.base import Moderated, confirmed, link, player_link
from games.events.running import moderation
from games.models import Event

CLOSING_WARNING = "Its tables end by their present scores, and its title and chat are deleted."


@admin.register(Event)
class EventAdmin(Moderated):
    list_display = ("code", "title", "game", "status", "round", "organised_by", "page")
    list_filter = ("status", "game", "closed", "created_at")
    list_select_related = ("organiser__merged_into",)
    search_fields = (
        "=code",
        "title",
        "organiser__name",
        "entrants__player__name",
        "entrants__player__merged_into__name",
    )
    search_help_text = "An event's code or title, or a player's name."
    fields = ("game",)
    actions = ("clear_titles", "close")
    change_form_template = "admin/event.html"

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.moderate))
        return [path("<int:pk>/moderate/", view, name="games_event_moderate"), *super().get_urls()]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        event: Event = context["original"]
        entrants = event.entrants.select_related("player__merged_into")
        chat = event.chat.select_related("player__merged_into").order_by("pk")
        context |= {
            "organiser": Person.of(event.organiser),
            "entrants": [(row, Person.of(row.player)) for row in entrants],
            "tables": event.tables.select_related("room"),
            "chat": [(m, Person.of(m.player), datetime.fromtimestamp(m.at, UTC)) for m in chat],
            "may_moderate": self.has_moderate_permission(request),
        }
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display(description="Organiser")
    def organised_by(self, event: Event) -> str | None:
        return player_link(event.organiser)

    def page(self, event: Event) -> str:
        return link(reverse("event", args=[event.code]), "Open")

    @admin.action(description="Delete the title", permissions=["moderate"])
    def clear_titles(self, request: HttpRequest, events: QuerySet[Event]) -> None:
        self.act(request, events, moderation.clear_title, "Deleted the title of")

    @admin.action(description="Close", permissions=["moderate"])
    @confirmed("Close these events?", CLOSING_WARNING)
    def close(self, request: HttpRequest, events: QuerySet[Event]) -> None:
        self.act(request, events, moderation.close, "Closed")

    def moderate(self, request: HttpRequest, pk: int) -> HttpResponse:
        """The buttons on an event's own page."""
        if not self.has_moderate_permission(request):
            raise PermissionDenied
        self.act(request, [get_object_or_404(Event, pk=pk)], *_deed(request))
        return redirect("admin:games_event_change", pk)


def _deed(request: HttpRequest) -> tuple[Callable[[Event], bool], str]:
    try:
        if "remove" in request.POST:
            row = int(request.POST.get("remove", ""))
            return lambda event: moderation.remove(event, row), f"Removed entrant {row} from"
        n = int(request.POST.get("unsay", ""))
    except ValueError as error:
        raise BadRequest("This event has no such player or message.") from error
    return lambda event: moderation.delete_message(event, n), "Deleted a message in"
