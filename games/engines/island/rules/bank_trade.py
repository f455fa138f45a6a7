"""Trading with the bank, and the ports that make it cheaper."""

from accounts.words import say
from games.engines.chance import Chance
from games.engines.contract import Event, IllegalAction
from games.engines.island.actions import TradeBank
from games.engines.island.components import wording
from games.engines.island.components.board import BANK_RATE, OWN_PORT_RATE, Board, Port
from games.engines.island.components.resources import (
    KINDS,
    RESOURCES,
    Resource,
    cards_of,
    hand_over,
    require_cards,
    require_in_bank,
)
from games.engines.island.events import BankTraded
from games.engines.island.state import Player, State
from games.engines.masks import Mask

_TRADES = {
    (given, rate): [
        (got, TradeBank(cards_of(given, rate), cards_of(got, 1))) for got in KINDS if got != given
    ]
    for given in KINDS
    for rate in range(OWN_PORT_RATE, BANK_RATE + 1)
}


def _ports_held(board: Board, buildings: Mask) -> list[Port]:
    ends = board.geometry.end_masks
    return [port for port in board.ports if buildings & ends[port.edge]]


def _rates_open(ports: list[Port], resource: Resource) -> list[int]:
    return [BANK_RATE] + [port.rate for port in ports if port.resource in (None, resource)]


def best_rates(board: Board, buildings: Mask) -> tuple[int, ...]:
    if not (ports := _ports_held(board, buildings)):
        return (BANK_RATE,) * 5
    return tuple(min(_rates_open(ports, resource)) for resource in RESOURCES)


def affordable(state: State, player: Player) -> list[TradeBank]:
    trades = []
    for given, rate in enumerate(player.rates):
        if player.hand[given] >= rate:
            trades += [trade for got, trade in _TRADES[given, rate] if state.bank[got]]
    return trades


def check(state: State, seat: int, action: TradeBank) -> None:
    player, give, get = state.players[seat], action.give.counts, action.get.counts
    count = sum(give)
    if sum(get) != 1:
        raise IllegalAction(say("island.bank_gives_one", "The bank gives one card at a time."))
    if not count or count != max(give):
        raise IllegalAction(
            say("island.bank_takes_one_kind", "Pay the bank with cards of one resource.")
        )
    given = give.index(count)
    if get[given]:
        raise IllegalAction(
            say(
                "island.bank_same_resource",
                "Ask for a different resource from the one that you give.",
            )
        )
    if count not in _rates_open(_ports_held(state.board, player.buildings), RESOURCES[given]):
        rate = wording.SOME[given](player.rates[given])
        raise IllegalAction(
            say("island.wrong_rate", "Your rate is {cards} for 1 card.", cards=rate)
        )
    require_cards(player.hand, action.give)
    require_in_bank(state.bank, action.get)


def trade(state: State, seat: int, action: TradeBank, chance: Chance) -> list[Event]:
    player = state.players[seat]
    hand_over(action.give, player.hand, state.bank)
    hand_over(action.get, state.bank, player.hand)
    player.tally.bank_trades += 1
    return [BankTraded(seat, action.give, action.get)]
