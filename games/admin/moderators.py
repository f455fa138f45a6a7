"""The Moderators group: staff who can do all the moderating, and nothing to other staff."""

from typing import Any

from django.contrib.auth.models import Group, Permission

MODERATED = ("player", "room", "event", "record", "rating", "report")


def create_group(using: str, **_: Any) -> None:
    codenames = [f"{verb}_{model}" for verb in ("view", "change") for model in MODERATED]
    permissions = Permission.objects.using(using).filter(
        content_type__app_label__in=["accounts", "games"], codename__in=codenames
    )
    group = Group.objects.using(using).get_or_create(name="Moderators")[0]
    group.permissions.add(*permissions)
