"""The facts that speak against a move in Island Rivals."""

import random

from accounts.words import Message, say, say_count
from bots.coach.subject import CERTAIN, Doubt
from bots.island.coach import trades
from bots.island.coach.imagining import imagine
from bots.island.coach.lines import SPENDING, advice
from bots.island.coach.wins import MOST_POINTS, winning_line
from bots.island.position import Position
from bots.island.shopping import Pile, minus, pay, plus
from games.engines.chance import RandomChance
from games.engines.island import actions, rulebook
from games.engines.island.actions import BuildCity, BuildSettlement, IslandAction, MoveRobber
from games.engines.island.components import wording
from games.engines.island.components.resources import CITY_COST, KIND_OF, SETTLEMENT_COST
from games.engines.island.rules import placement
from games.engines.island.state import Phase, State
from games.engines.sight import Sight

LEFT_ALONE = (actions.Roll, actions.OfferTrade, actions.WithdrawTrade, actions.RetractAnswer)
TELLING_PIPS, TELLING_HAUL = 2, 3


def judges(state: State, action: IslandAction) -> bool:
    declined = isinstance(action, actions.AnswerTrade) and not action.accept
    return not (declined or isinstance(action, LEFT_ALONE) or state.phase is Phase.SET_UP_ROAD)


def doubt(sight: Sight, action: IslandAction, rng: random.Random) -> Doubt | None:
    position = Position(sight)
    if isinstance(action, BuildSettlement) and not position.view.round:
        return _opening(sight, position, action, rng)
    if missed := _missed_win(sight, action, rng):
        return missed
    match action:
        case actions.AnswerTrade() | actions.CounterTrade() | actions.ConfirmTrade():
            return trades.doubt(sight, action, rng)
        case MoveRobber():
            return _robber(sight, position, action, rng)
        case actions.PlayMonopoly():
            return _monopoly(position, action)
        case BuildSettlement() | BuildCity():
            richest = max(position.choices(type(action)), key=lambda b: _pips(position, b))
            return _poorer_corner(position, action, richest)
    return _forgone_building(sight, position, action, rng)


def _pips(position: Position, build: BuildSettlement | BuildCity) -> int:
    return position.board.vertices[build.vertex].pips


def _opening(
    sight: Sight, position: Position, action: BuildSettlement, rng: random.Random
) -> Doubt | None:
    better = advice(sight, rng)
    assert isinstance(better, BuildSettlement)
    if poorer := _poorer_corner(position, action, better):
        return poorer
    had = position.land.production(position.player.settlements)
    yours, other = (
        sum(map(bool, plus(had, position.land.yields[each.vertex]))) for each in (action, better)
    )
    reason = say_count(
        "coach.island.fewer_resources",
        "That left you producing {count} of the five resources. The better corner made it {other}.",
        "That left you producing {count} of the five resources. The better corner made it {other}.",
        yours,
        other=other,
    )
    return Doubt(better, reason) if other > yours else None


def _poorer_corner(
    position: Position, action: BuildSettlement | BuildCity, better: BuildSettlement | BuildCity
) -> Doubt | None:
    yours, other = _pips(position, action), _pips(position, better)
    reason = say_count(
        "coach.island.poorer_corner",
        "Your corner pays {count} card in 36 rolls, and the better one pays {other}.",
        "Your corner pays {count} cards in 36 rolls, and the better one pays {other}.",
        yours,
        other=other,
    )
    return Doubt(better, reason) if other - yours >= TELLING_PIPS else None


def _after(sight: Sight, action: IslandAction, rng: random.Random) -> tuple[State, State]:
    """The state before the move, and after it."""
    before = imagine(sight, rng)
    after = before.copy()
    rulebook.apply(after, sight.seat, action, RandomChance(rng))
    if isinstance(action, actions.BuyCard):  # The card is yet to be seen, so it counts for nothing.
        after.players[sight.seat].dev_cards = before.players[sight.seat].dev_cards
        after.new_dev_cards, after.phase, after.winner = before.new_dev_cards, before.phase, None
    return before, after


def _missed_win(sight: Sight, action: IslandAction, rng: random.Random) -> Doubt | None:
    seat, view, short = sight.seat, sight.view, sight.board.target - sight.me.points
    if view.turn != seat or view.phase not in SPENDING or short > MOST_POINTS:
        return None
    before, after = _after(sight, action, rng)
    line = winning_line(before, seat)
    if not line or (after.turn == seat and winning_line(after, seat) is not None):
        return None
    reason = say_count(
        "coach.island.missed_win",
        "You needed {count} more point, and held the cards to win in this turn.",
        "You needed {count} more points, and held the cards to win in this turn.",
        short,
    )
    return Doubt(line[0], reason, CERTAIN)


def _robber(
    sight: Sight, position: Position, action: MoveRobber, rng: random.Random
) -> Doubt | None:
    pips = position.board.hexes[action.hex].pips
    on_own = pips * position.land.share_of(position.player, action.hex)
    if not on_own and action.victim is not None:
        return None
    better = advice(sight, rng)
    assert isinstance(better, MoveRobber)
    if on_own and not position.land.share_of(position.player, better.hex):
        reason = say("coach.island.robbed_self", "You put the robber on a hex of your own.")
        return Doubt(better, reason)
    reason = say("coach.island.robbed_nobody", "You robbed nobody, when you could have had a card.")
    return Doubt(better, reason) if action.victim is None and better.victim is not None else None


def _monopoly(position: Position, action: actions.PlayMonopoly) -> Doubt | None:
    hauls = position.held_by_rivals
    better = max(position.choices(actions.PlayMonopoly), key=lambda p: hauls[KIND_OF[p.resource]])
    yours, other = KIND_OF[action.resource], KIND_OF[better.resource]
    reason = say(
        "coach.island.thin_monopoly",
        "The bank's stock showed that your rivals held {yours}, but {other}.",
        yours=wording.SOME[yours](hauls[yours]),
        other=wording.SOME[other](hauls[other]),
    )
    return Doubt(better, reason) if hauls[other] - hauls[yours] >= TELLING_HAUL else None


def _forgone_building(
    sight: Sight, position: Position, action: IslandAction, rng: random.Random
) -> Doubt | None:
    """The hand would have paid for a city or a settlement, and after the move it won't."""
    held = _within_means(position, position.hand)
    if not held or position.view.phase not in (Phase.MAIN, Phase.DISCARD):
        return None
    if not isinstance(action, actions.EndTurn):
        left = tuple(_after(sight, action, rng)[1].players[sight.seat].hand)
        if _within_means(position, left):
            return None
    better = advice(sight, rng)
    if isinstance(better, actions.Discard):
        held = _within_means(position, minus(position.hand, better.cards.counts))
    elif not isinstance(better, BuildCity | BuildSettlement | actions.TradeBank):
        return None
    return Doubt(better, held) if held and better != action else None


def _within_means(position: Position, hand: Pile) -> Message | None:
    player = position.player
    upgradable = player.cities_left and player.settlements
    if upgradable and pay(hand, CITY_COST.counts, player.rates, position.bank):
        return say("coach.island.forgone_city", "You had enough for a city, and let it go.")
    room = player.settlements_left and placement.settlement_places(position.state, player)
    if room and pay(hand, SETTLEMENT_COST.counts, player.rates, position.bank):
        return say("coach.island.forgone_site", "You had enough for a settlement, and let it go.")
    return None
