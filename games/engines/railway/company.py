"""What the bots are called, and what they might remark on."""

from games.engines.contract import Event, Highlight
from games.engines.railway.events import RouteClaimed, TunnelForfeited

# Locomotives.
BOT_NAMES = ("Adler", "Crocodile", "Daylight", "Jupiter", "Mallard", "Rocket", "Tornado", "Zephyr")
LONG_ROUTE_CARDS = 5


def highlights(event: Event) -> list[Highlight]:
    match event:
        case RouteClaimed(seat=seat, paid=paid) if sum(paid.values()) >= LONG_ROUTE_CARDS:
            return [Highlight("feat", seat)]
        case TunnelForfeited(seat=seat):
            return [Highlight("setback", seat)]
    return []
