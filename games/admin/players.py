from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html_join

from accounts.models import Player
from accounts.names import clean_name
from accounts.refusals import Refusal
from games import moderation
from games.admin.base import Moderated, confirmed, face, link, player_link
from games.rooms.state.entries import Kicked
from games.rooms.store.rooms import seats_of

BAN_WARNING = (
    "They are removed from their rooms and the leaderboards, and can't play again. Lifting a ban "
    "does not give those seats back."
)


class NameForm(forms.ModelForm):  # type: ignore[type-arg]
    name = forms.CharField(help_text="Tables show it within seconds.")

    def clean_name(self) -> str:
        try:
            return clean_name(self.cleaned_data["name"])
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from refusal


@admin.register(Player)
class PlayerAdmin(Moderated):
    form = NameForm
    list_display = ("player", "id", "discord_name", "on_discord", "standing", "created_at")
    list_filter = ("banned", ("discord_id", admin.EmptyFieldListFilter), "erased", "created_at")
    search_fields = ("name", "discord_name", "=discord_id", "=id")
    search_help_text = "A name, a player's id or a Discord id."
    readonly_fields = ("standing", "discord_name", "discord_id", "became", "rooms", "games")
    fields = ("name", *readonly_fields)
    actions = ("replace_names", "remove", "ban", "unban")

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        shown_anywhere = obj is None or not (obj.erased or obj.merged_into_id)
        return shown_anywhere and self.has_moderate_permission(request)

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        # The form has already put the new name on `obj`.
        Player.objects.get(pk=obj.pk).rename(obj.name)

    def name_row(self, row: Player) -> str:
        return f"{row.current.name} (player {row.current.pk})"

    @admin.display(ordering="name")
    def player(self, player: Player) -> str:
        return face(player)

    @admin.display(boolean=True, description="Discord")
    def on_discord(self, player: Player) -> bool:
        return player.signed_in

    def standing(self, player: Player) -> str:
        marks = {"Banned": player.banned, "Deleted": player.erased, "Merged": player.merged_into_id}
        return ", ".join(mark for mark, holds in marks.items() if holds) or "Active"

    def became(self, player: Player) -> str | None:
        return player_link(player.merged_into) or "-"

    def rooms(self, player: Player) -> str:
        rooms = (seat.room for seat in seats_of(player).select_related("room"))
        links = [[link(reverse("admin:games_room_change", args=[r.pk]), r)] for r in rooms]
        return format_html_join(", ", "{}", links) or "-"

    def games(self, player: Player) -> str:
        ids = ",".join(map(str, player.ids()))
        address = f"{reverse('admin:games_record_changelist')}?seats__player__in={ids}"
        return link(address, "Their finished games")

    @admin.action(description="Replace an offensive name", permissions=["moderate"])
    def replace_names(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self.act(request, players.filter(erased=False), moderation.replace_name, "Renamed")

    @admin.action(description="Remove from their rooms", permissions=["moderate"])
    def remove(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self.act(request, players, lambda each: moderation.unseat(each.current, Kicked), "Removed")

    @admin.action(description="Ban from the site", permissions=["moderate"])
    @confirmed("Ban these players?", BAN_WARNING)
    def ban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self.act(request, players, moderation.ban, "Banned")

    @admin.action(description="Lift the ban", permissions=["moderate"])
    def unban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self.act(request, players, moderation.unban, "Unbanned")
