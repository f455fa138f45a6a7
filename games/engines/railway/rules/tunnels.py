"""Tunnels: three cards are revealed, and each that matches the payment adds one to the price."""

from accounts.words import say_count
from games.engines.chance import Chance
from games.engines.contract import Event, IllegalAction
from games.engines.railway.actions import ForfeitTunnel, PayTunnel, RailwayAction
from games.engines.railway.components import payment
from games.engines.railway.components.cards import CARDS, KIND, WILD, Pile
from games.engines.railway.components.payment import Payment
from games.engines.railway.components.wording import MORE
from games.engines.railway.events import TunnelAttempted, TunnelForfeited
from games.engines.railway.rules import claiming, supply, turns
from games.engines.railway.state import State, Tunnel

REVEALED = 3


def attempt(state: State, route: int, paid: Payment, chance: Chance, events: list[Event]) -> None:
    revealed: list[int] = []
    while len(revealed) < REVEALED and supply.can_deal(state):
        revealed.append(supply.deal(state, chance, events))
    names = tuple(CARDS[card] for card in revealed)
    extra = sum(name in (paid.color, "wild") for name in names)

    state.players[state.turn].tunnels_attempted += 1
    state.tunnel = Tunnel(route, paid, tuple(revealed), extra)
    events.append(TunnelAttempted(state.turn, route, paid.cards(), names, extra))
    if extra:
        # A player who can't pay is asked too, or the table would learn something of the hand.
        state.phase = "tunnel"
    else:
        pay(state, 0, chance, events)


def payments(state: State) -> list[PayTunnel]:
    """Every way to pay the extra cards, from the fewest wilds to the most."""
    tunnel, hand = _pending(state)
    colored = hand[KIND[tunnel.payment.color]] if tunnel.payment.color else 0
    fewest, most = max(0, tunnel.extra - colored), min(tunnel.extra, hand[WILD])
    return [PayTunnel(wilds) for wilds in range(fewest, most + 1)]


def legal(state: State) -> list[RailwayAction]:
    return [*payments(state)[:1], ForfeitTunnel()]


def check_payment(state: State, wilds: int) -> None:
    tunnel, hand = _pending(state)
    if color := tunnel.payment.color:
        payment.check_payment(hand, tunnel.extra, color, color, wilds)
    elif hand[WILD] < tunnel.extra:
        raise IllegalAction(payment.needing(MORE["wild"](tunnel.extra - hand[WILD])))
    elif wilds != tunnel.extra:
        raise IllegalAction(
            say_count(
                "railway.add_wilds",
                "You paid in wilds alone, so add {count} wild.",
                "You paid in wilds alone, so add {count} wilds.",
                tunnel.extra,
            )
        )


def pay(state: State, wilds: int, chance: Chance, events: list[Event]) -> None:
    tunnel, hand = _pending(state)
    first, extra = tunnel.payment, Payment.of(tunnel.extra, tunnel.payment.color, wilds)
    extra.take_from(hand)
    _discard_revealed(state, tunnel)
    whole = Payment(first.color, first.colored + extra.colored, first.wilds + extra.wilds)
    claiming.build(state, tunnel.route, whole, chance, events)


def forfeit(state: State, chance: Chance, events: list[Event]) -> None:
    tunnel, hand = _pending(state)
    tunnel.payment.add_to(hand)
    _discard_revealed(state, tunnel)
    events.append(TunnelForfeited(state.turn, tunnel.route, tunnel.payment.cards()))
    supply.refill_row(state, chance, events)
    turns.end_turn(state, events, idle=True)


def _pending(state: State) -> tuple[Tunnel, Pile]:
    assert state.tunnel is not None
    return state.tunnel, state.players[state.turn].hand


def _discard_revealed(state: State, tunnel: Tunnel) -> None:
    for card in tunnel.revealed:
        state.discards[card] += 1
    state.tunnel = None
