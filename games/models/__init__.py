from games.models.games import Game
from games.models.leases import Presence, Process
from games.models.records import Ladder, Rating, Record, SeatRecord
from games.models.reports import Report
from games.models.rooms import LogEntry, Room, RoomSeat

__all__ = [
    "Game",
    "Ladder",
    "LogEntry",
    "Presence",
    "Process",
    "Rating",
    "Record",
    "Report",
    "Room",
    "RoomSeat",
    "SeatRecord",
]
