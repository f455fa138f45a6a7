"""The index of the rules: for each action, who may take it and when, and where it is written."""

from collections.abc import Callable
from typing import Any, NamedTuple

from accounts.words import say
from games.engines.chance import Chance
from games.engines.contract import Event, IllegalAction
from games.engines.island import actions
from games.engines.island.rules import (
    bank_trade,
    building,
    development,
    dice,
    player_trade,
    robber,
    turns,
)
from games.engines.island.state import Phase, State


class Rule(NamedTuple):
    phases: tuple[Phase, ...]
    check: Callable[[State, int, Any], None] | None
    apply: Callable[[State, int, Any, Chance], list[Event]]
    out_of_turn: bool = False
    may_win: bool = False


AFTER_ROLL = (Phase.MAIN,)
AROUND_ROLL = (Phase.ROLL, Phase.MAIN)
ANY_TIME = tuple(Phase)

RULES: dict[type[actions.IslandAction], Rule] = {
    actions.Roll: Rule((Phase.ROLL,), None, dice.roll),
    actions.EndTurn: Rule(AFTER_ROLL, None, turns.end_turn, may_win=True),
    actions.BuildRoad: Rule(
        (Phase.MAIN, Phase.SET_UP_ROAD, Phase.FREE_ROADS),
        building.check_road,
        building.build_road,
        may_win=True,
    ),
    actions.BuildSettlement: Rule(
        (Phase.MAIN, Phase.SET_UP_SETTLEMENT),
        building.check_settlement,
        building.build_settlement,
        may_win=True,
    ),
    actions.BuildCity: Rule(AFTER_ROLL, building.check_city, building.build_city, may_win=True),
    actions.Discard: Rule(ANY_TIME, robber.check_discard, robber.discard, out_of_turn=True),
    actions.MoveRobber: Rule((Phase.ROBBER,), robber.check_move, robber.move),
    actions.BuyCard: Rule(AFTER_ROLL, development.check_buy, development.buy, may_win=True),
    actions.PlayKnight: Rule(
        AROUND_ROLL, development.check_knight, development.play_knight, may_win=True
    ),
    actions.PlayRoadBuilding: Rule(
        AROUND_ROLL, development.check_road_building, development.play_road_building
    ),
    actions.PlayYearOfPlenty: Rule(
        AROUND_ROLL, development.check_year_of_plenty, development.play_year_of_plenty
    ),
    actions.PlayMonopoly: Rule(AROUND_ROLL, development.check_monopoly, development.play_monopoly),
    actions.TradeBank: Rule(AFTER_ROLL, bank_trade.check, bank_trade.trade),
    actions.OfferTrade: Rule(AFTER_ROLL, player_trade.check_offer, player_trade.make_offer),
    actions.AnswerTrade: Rule(
        ANY_TIME, player_trade.check_answer, player_trade.give_answer, out_of_turn=True
    ),
    actions.CounterTrade: Rule(
        ANY_TIME, player_trade.check_counter, player_trade.counter, out_of_turn=True
    ),
    actions.RetractAnswer: Rule(
        ANY_TIME, player_trade.check_retract, player_trade.retract, out_of_turn=True
    ),
    actions.ConfirmTrade: Rule(AFTER_ROLL, player_trade.check_confirm, player_trade.confirm),
    actions.WithdrawTrade: Rule(AFTER_ROLL, player_trade.check_withdraw, player_trade.withdraw),
}

_FIRST = {
    Phase.SET_UP_SETTLEMENT: say("island.settlement_first", "Place a settlement first."),
    Phase.SET_UP_ROAD: say("island.road_first", "Place a road beside your new settlement first."),
    Phase.ROLL: say("island.roll_first", "Roll the dice first."),
    Phase.DISCARD: say("island.discards_first", "The discards come first."),
    Phase.ROBBER: say("island.robber_first", "Move the robber first."),
    Phase.FREE_ROADS: say("island.free_road_first", "Place your free road first."),
}


def check(state: State, seat: int, action: actions.IslandAction) -> None:
    rule = RULES[type(action)]
    if state.phase is Phase.OVER:
        raise IllegalAction(say("game_over", "The game is over."))
    if seat != state.turn and not rule.out_of_turn:
        raise IllegalAction(say("island.not_your_turn", "It isn't your turn."))
    if state.phase not in rule.phases:
        if isinstance(action, actions.Roll) and state.short_turn:
            raise IllegalAction(say("island.short_turn_no_roll", "A short turn has no roll."))
        if isinstance(action, actions.Roll) and state.rolled:
            raise IllegalAction(say("island.already_rolled", "You have already rolled."))
        raise IllegalAction(
            _FIRST.get(
                state.phase,
                say("island.robber_stays", "The robber moves only on a seven or for a knight."),
            )
        )
    if rule.check:
        rule.check(state, seat, action)


def apply(state: State, seat: int, action: actions.IslandAction, chance: Chance) -> list[Event]:
    rule = RULES[type(action)]
    events = rule.apply(state, seat, action, chance)
    if rule.may_win and (ended := turns.declare_winner(state)):
        events.append(ended)
    return events
