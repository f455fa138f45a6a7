"""Whether someone is at a table, and so needs no telling."""

from accounts.models import Player
from games.models import HiddenTable, Presence


def is_at_table(player: Player, room: int) -> bool:
    """A tab left open at home must not silence a phone."""
    connected = Presence.live().filter(room_id=room, visitor__in=player.ids())
    # A page says that it is back in sight only for as long as its room is a slow one.
    hidden = HiddenTable.objects.filter(room=room, room__slow=True, player=player)
    return connected.exists() and not hidden.exists()


def set_hidden(player: Player, room: int, *, hidden: bool) -> None:
    """Of several pages, the latest to speak is believed."""
    if hidden:
        row = HiddenTable(room_id=room, player=player)
        HiddenTable.objects.bulk_create([row], ignore_conflicts=True)
    else:
        HiddenTable.objects.filter(room=room, player=player).delete()
