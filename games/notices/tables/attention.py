"""Whether someone is at a table, and so needs no telling."""

from accounts.models import Player
from games.models import HiddenTable, Presence


def is_at_table(player: Player, room: int) -> bool:
    """A tab left open at home must not silence a phone."""
    connected = Presence.live().filter(room_id=room, visitor__in=player.ids())
    return connected.exists() and not HiddenTable.objects.filter(room=room, player=player).exists()


def set_hidden(player: Player, room: int, *, hidden: bool) -> None:
    """Of several pages, the latest to speak is believed."""
    if hidden:
        row = HiddenTable(room_id=room, player=player)
        HiddenTable.objects.bulk_create([row], ignore_conflicts=True)
    else:
        HiddenTable.objects.filter(room=room, player=player).delete()
