"""What happened at a turning point, and at a best moment."""

from collections.abc import Sequence

from accounts.words import Message, say, say_count
from games.engines.contract import Event
from games.engines.island import events
from games.engines.island.components.resources import KIND_OF
from games.engines.island.components.wording import SOME
from games.engines.island.state import State
from games.reviews.findings import player


def _weightiest_first(happened: Sequence[Event]) -> list[Event]:
    """An award matters more than the road or the knight that took it."""
    return sorted(happened, key=lambda event: not isinstance(event, events.AwardMoved))


def tell(state: State, happened: Sequence[Event], seat: int, gained: bool) -> Message | None:
    for event in _weightiest_first(happened):
        if (
            isinstance(event, events.AwardMoved | events.CityBuilt)
            and (event.seat == seat) != gained
        ):
            return None
        if isinstance(event, events.Rolled):
            return _roll(event.total, happened, seat)
        if told := _building(state, event) or _cards(event):
            return told
    return None


def _roll(total: int, happened: Sequence[Event], seat: int) -> Message:
    who = player(seat)
    for event in happened:
        if isinstance(event, events.Produced):
            return say_count(
                "coach.island.turn.paid",
                "A roll of {total} brought {count} card to {player}, and {others} to the rest.",
                "A roll of {total} brought {count} cards to {player}, and {others} to the rest.",
                sum(paid.count for paid in event.payouts if paid.seat == seat),
                others=sum(paid.count for paid in event.payouts if paid.seat != seat),
                total=total,
                player=who,
            )
        if isinstance(event, events.DiscardsOwed) and event.owed[seat]:
            return say_count(
                "coach.island.turn.discards",
                "A seven cost {player} {count} card.",
                "A seven cost {player} {count} cards.",
                event.owed[seat],
                player=who,
            )
    return say("coach.island.turn.seven", "A seven paid nobody, and set the robber moving.")


def _building(state: State, event: Event) -> Message | None:
    match event:
        case events.AwardMoved(award="longest_road", seat=int(seat)):
            return say("coach.island.turn.road", "{player} took Longest Road.", player=player(seat))
        case events.AwardMoved(award="largest_army", seat=int(seat)):
            return say("coach.island.turn.army", "{player} took Largest Army.", player=player(seat))
        case events.SettlementBuilt(seat, vertex):
            return say_count(
                "coach.island.turn.settled",
                "{player} settled a corner that pays {count} card in 36 rolls.",
                "{player} settled a corner that pays {count} cards in 36 rolls.",
                state.board.vertices[vertex].pips,
                player=player(seat),
            )
        case events.CityBuilt(seat):
            return say("coach.island.turn.city", "{player} built a city.", player=player(seat))
        case events.RoadBuilt(seat):
            return say("coach.island.turn.built", "{player} built a road.", player=player(seat))
    return None


def _cards(event: Event) -> Message | None:
    match event:
        case events.CardBought(seat, card="victory_point"):
            return say(
                "coach.island.turn.point", "{player} drew a victory point.", player=player(seat)
            )
        case events.CardBought(seat):
            return say(
                "coach.island.turn.card",
                "{player} drew a development card that was not a victory point.",
                player=player(seat),
            )
        case events.CardStolen(seat, victim, str(resource)):
            return say(
                "coach.island.turn.stole",
                "{player} moved the robber, and stole {cards} from {victim}.",
                player=player(seat),
                cards=SOME[KIND_OF[resource]](1),
                victim=player(victim),
            )
        case events.MonopolyTaken(seat, resource, taken):
            return say(
                "coach.island.turn.monopoly",
                "{player} took {cards} with a monopoly.",
                player=player(seat),
                cards=SOME[KIND_OF[resource]](sum(taken)),
            )
        case events.TradeMade(seat, partner=partner):
            return say(
                "coach.island.turn.trade",
                "{player} traded with {partner}.",
                player=player(seat),
                partner=player(partner),
            )
    return None


def praise(state: State, happened: Sequence[Event], seat: int) -> Message | None:
    for event in _weightiest_first(happened):
        match event:
            case events.AwardMoved(award="longest_road") if event.seat == seat:
                return say("coach.island.best.road", "You took Longest Road.")
            case events.AwardMoved(award="largest_army") if event.seat == seat:
                return say("coach.island.best.army", "You took Largest Army.")
            case events.SettlementBuilt(vertex=vertex):
                return say_count(
                    "coach.island.best.settled",
                    "You settled a corner that pays {count} card in 36 rolls.",
                    "You settled a corner that pays {count} cards in 36 rolls.",
                    state.board.vertices[vertex].pips,
                )
            case events.CityBuilt():
                return say("coach.island.best.city", "Your city doubled what a corner pays.")
            case events.MonopolyTaken(resource=resource, taken=taken) if any(taken):
                haul = SOME[KIND_OF[resource]](sum(taken))
                return say("coach.island.best.monopoly", "Your monopoly took {cards}.", cards=haul)
            case events.TradeMade(partner=partner):
                return say(
                    "coach.island.best.trade",
                    "You did well out of a trade with {player}.",
                    player=player(partner),
                )
    return None
