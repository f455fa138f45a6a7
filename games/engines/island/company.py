"""What the bots are called, and what they might remark on."""

from games.engines.contract import Event, Highlight
from games.engines.island.events import AwardMoved, Discarded, MonopolyTaken, TradeMade

# Seabirds.
BOT_NAMES = (
    "Albatross",
    "Cormorant",
    "Gannet",
    "Kittiwake",
    "Pelican",
    "Puffin",
    "Razorbill",
    "Tern",
)
MANY_CARDS = 5


def highlights(event: Event) -> list[Highlight]:
    match event:
        case AwardMoved(seat=seat, previous=previous):
            won = [] if seat is None else [Highlight("feat", seat)]
            return won if previous is None else [*won, Highlight("setback", previous)]
        case MonopolyTaken(seat=seat, taken=taken) if sum(taken) >= MANY_CARDS:
            return [Highlight("feat", seat)]
        case Discarded(seat=seat, cards=cards) if sum(cards.counts) >= MANY_CARDS:
            return [Highlight("setback", seat)]
        case TradeMade(seat=seat, partner=partner):
            return [Highlight("favour", seat, partner), Highlight("favour", partner, seat)]
    return []
