from games.models.daily import DailyDeal, DailyTry
from games.models.deals import Deal, DealPass
from games.models.events import Entrant, Event, EventMessage, EventTable
from games.models.games import Game
from games.models.leases import Presence, Process
from games.models.notices import HiddenTable, Notice, Recipient
from games.models.queues import Queue, QueuePlace
from games.models.records import Ladder, Rating, Record, SeatRecord
from games.models.reports import Report
from games.models.reviews import Review
from games.models.rooms import LogEntry, Room, RoomSeat
from games.models.uptime import Heartbeat, Outage

__all__ = [
    "DailyDeal",
    "DailyTry",
    "Deal",
    "DealPass",
    "Entrant",
    "Event",
    "EventMessage",
    "EventTable",
    "Game",
    "Heartbeat",
    "HiddenTable",
    "Ladder",
    "LogEntry",
    "Notice",
    "Outage",
    "Presence",
    "Process",
    "Queue",
    "QueuePlace",
    "Rating",
    "Recipient",
    "Record",
    "Report",
    "Review",
    "Room",
    "RoomSeat",
    "SeatRecord",
]
