from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.text import Truncator

from games import moderation
from games.admin.base import Moderated, confirmed, link, player_link
from games.admin.players import BAN_WARNING
from games.models import EventMessage, Report


class Queue(admin.SimpleListFilter):
    """Shows what is still waiting, unless asked otherwise."""

    title = "state"
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("resolved", "Resolved"), ("all", "All")]

    def choices(self, changelist: Any) -> Iterator[Any]:
        default, *others = super().choices(changelist)
        yield from [{**default, "display": "Waiting"}, *others]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        if self.value() == "all":
            return queryset
        return queryset.filter(resolved=self.value() == "resolved")


@admin.register(Report)
class ReportAdmin(Moderated):
    list_display = ("kind", "words", "said_by", "where", "sent_by", "created_at", "resolved")
    list_filter = (Queue, "kind", "created_at")
    list_select_related = ("sender__merged_into", "author__merged_into", "room")
    search_fields = ("text", "=room__code", "=room__former_code", "sender__name", "author__name")
    fields = ("kind", "text", "said_by", "where", "sent_by", "created_at", "resolved")
    actions = ("resolve", "delete_messages", "ban_authors")

    def name_row(self, row: Report) -> str:
        return f"{row.author.current if row.author else 'Nobody'}: {self.words(row)}"

    @admin.display(description="Text")
    def words(self, report: Report) -> str:
        return Truncator(report.text).chars(200)

    def said_by(self, report: Report) -> str:
        return player_link(report.author) or "-"

    def sent_by(self, report: Report) -> str:
        return player_link(report.sender) or "A visitor with no name"

    def where(self, report: Report) -> str:
        if report.kind == Report.Kind.FEEDBACK:
            return report.page
        if report.room is None:
            return link(report.page, report.page)
        return link(reverse("admin:games_room_change", args=[report.room_id]), report.room)

    @admin.action(description="Mark as resolved", permissions=["moderate"])
    def resolve(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self.act(request, reports, _resolve, "Resolved")

    @admin.action(description="Delete the message, and resolve", permissions=["moderate"])
    def delete_messages(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self.act(request, reports, _delete_message, "Deleted the message of")

    @admin.action(description="Ban its author, delete it, and resolve", permissions=["moderate"])
    @confirmed("Ban the authors of these messages?", BAN_WARNING)
    def ban_authors(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self.act(request, reports, _ban_author, "Banned the author of")


def _resolve(report: Report) -> bool:
    return bool(Report.objects.filter(pk=report.pk, resolved=False).update(resolved=True))


def _delete_message(report: Report) -> bool:
    if report.n is None:
        return False
    if report.room_id is None:
        EventMessage.objects.filter(pk=report.n).delete()
    else:
        moderation.delete_messages(report.room_id, [report.n])
    Report.objects.filter(room=report.room_id, n=report.n).update(resolved=True)
    return True


def _ban_author(report: Report) -> bool:
    if report.author:
        moderation.ban(report.author)
    return _delete_message(report)
