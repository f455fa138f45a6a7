"""How a package above the rooms learns what happens in them.

    @receiver(happened)
    def _note(room_id: int, table: Table, at: float, happenings: Sequence[Happening], **_): ...

It is sent once, inside the transaction that commits the entries, after the room's summary and any
finished game have been written. Every room's moves wait for that transaction, so a receiver makes a
few quick queries at most. If it raises, nothing is committed.
"""

from django.dispatch import Signal

happened = Signal()
