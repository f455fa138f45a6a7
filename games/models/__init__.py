from games.models.games import Game
from games.models.leases import Presence, Process
from games.models.rooms import LogEntry, Room, RoomSeat

__all__ = ["Game", "LogEntry", "Presence", "Process", "Room", "RoomSeat"]
