"""What every list in the admin shares: nothing is added, edited or deleted, except by an action."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from django.contrib import admin, messages
from django.db.models import Model, QuerySet
from django.forms import Script
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html

from accounts.appearance import initial
from accounts.models import Player

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin

Row = TypeVar("Row", bound=Model)


class Moderated(ModelAdmin):
    ordering: ClassVar[Any] = ("-pk",)
    list_per_page = 50
    show_full_result_count = False

    class Media:
        css = {"all": ["css/records/admin.css"]}
        js = [Script("js/records/admin.js", type="module")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)

    def act(
        self, request: HttpRequest, rows: Iterable[Row], deed: Callable[[Row], object], done: str
    ) -> list[Row]:
        """Do it to each, note it in their history, and say which it changed."""
        changed = [row for row in rows if deed(row)]
        for row in changed:
            self.log_change(request, row, f"{done}.")
        if changed:
            self.message_user(request, f"{done}: {', '.join(map(str, changed))}.", messages.SUCCESS)
        else:
            self.message_user(request, "There was nothing to change.", messages.WARNING)
        return changed

    def name_row(self, row: Any) -> str:
        """For the page that asks for confirmation."""
        return str(row)


Action = Callable[[Any, HttpRequest, QuerySet[Any]], HttpResponse | None]


def confirmed(question: str, warning: str) -> Callable[[Action], Action]:
    """The action waits for a second press, on a page that lists the chosen rows."""

    def decorate(action: Action) -> Action:
        @wraps(action)
        def ask(self: Moderated, request: HttpRequest, rows: QuerySet[Any]) -> HttpResponse | None:
            if request.POST.get("post") == "yes":
                return action(self, request, rows)
            context = self.admin_site.each_context(request) | {
                "title": question,
                "warning": warning,
                "action": action.__name__,
                "rows": [(row.pk, self.name_row(row)) for row in rows],
                "opts": self.opts,
                "media": self.media,
            }
            return TemplateResponse(request, "admin/confirm.html", context)

        return ask

    return decorate


def link(address: str, words: object) -> str:
    return format_html('<a href="{}"><bdi>{}</bdi></a>', address, words)


def face(player: Player) -> str:
    avatar = player.avatar_url and format_html(
        '<img class="face" src="{}" alt="" loading="lazy" data-initial="{}">',
        player.avatar_url,
        initial(player.name),
    )
    return format_html("{}<bdi>{}</bdi>", avatar, player.name)


def player_link(player: Player | None) -> str | None:
    if player is None:
        return None
    return link(
        reverse("admin:accounts_player_change", args=[player.current.pk]), face(player.current)
    )
