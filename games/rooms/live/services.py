from dataclasses import dataclass

from games.engines.chance import Chance
from games.rooms.bots import Bots
from games.rooms.clock import Clock
from games.rooms.cluster.leases import Lease
from games.rooms.cluster.nudges import Nudges
from games.rooms.cluster.uptime import Uptime
from games.rooms.store.database import Database
from games.rooms.supervisor import Supervisor


@dataclass(frozen=True)
class Services:
    """What all the live rooms of one process share."""

    clock: Clock
    chance: Chance
    bots: Bots
    bot_delay: float
    database: Database
    lease: Lease
    nudges: Nudges
    supervisor: Supervisor
    uptime: Uptime
