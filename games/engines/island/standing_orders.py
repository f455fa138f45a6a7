"""The moves that a player in a slow game may have made for them, so as not to be called back.

How soon a move comes is public. So no order looks at a development card, and only the one that
says so shows anything of a hand.
"""

from collections.abc import Mapping

from accounts.words import translatable
from games.engines.contract import Choice, OptionField
from games.engines.island import legal
from games.engines.island.actions import EndTurn, IslandAction, Roll
from games.engines.island.components.resources import (
    CITY_COST,
    DEV_CARD_COST,
    FREE,
    ROAD_COST,
    SETTLEMENT_COST,
)
from games.engines.island.rules import robber
from games.engines.island.state import Phase, State

KEEPING = {
    "even": FREE,
    "road": ROAD_COST,
    "settlement": SETTLEMENT_COST,
    "city": CITY_COST,
    "dev_card": DEV_CARD_COST,
}

ORDER_FIELDS = (
    OptionField(
        "discard",
        translatable("When a seven makes me discard"),
        translatable("Cards go from your tallest piles, sparing those that you are saving."),
        (
            Choice("ask", translatable("Ask me")),
            Choice("even", translatable("Keep a mix")),
            Choice("road", translatable("Save for roads")),
            Choice("settlement", translatable("Save for a settlement")),
            Choice("city", translatable("Save for a city")),
            Choice("dev_card", translatable("Save for a card")),
        ),
    ),
    OptionField(
        "forced",
        translatable("Take forced steps for me"),
        translatable(
            "Rolls while you hold no development card, and any discard or end of turn that leaves "
            "you no choice."
        ),
        (Choice(False, translatable("Off")), Choice(True, translatable("On"))),
    ),
    OptionField(
        "pass",
        translatable("End my turn when I can’t build"),
        translatable(
            "Only with no development card and no trade with the bank. You lose the chance to make "
            "an offer, and others can tell that you were short."
        ),
        (Choice(False, translatable("Off")), Choice(True, translatable("On"))),
    ),
    OptionField(
        "offers",
        translatable("Offers to trade"),
        translatable("An offer that you ignore is declined when its maker stops waiting."),
        (Choice("ask", translatable("Ask me")), Choice("decline", translatable("Decline all"))),
    ),
)


def standing_move(state: State, seat: int, orders: Mapping[str, object]) -> IslandAction | None:
    player, forced = state.players[seat], orders.get("forced")
    if player.discard:
        if kept := KEEPING.get(str(orders.get("discard"))):
            return robber.suggested_discard(player, kept)
        one_kind = max(player.hand) == sum(player.hand)
        return robber.suggested_discard(player) if forced and one_kind else None
    if seat != state.turn:
        return legal.default(state, seat) if orders.get("offers") == "decline" else None
    if any(player.dev_cards):
        return None
    if state.phase is Phase.ROLL:
        return Roll() if forced else None
    passes = orders.get("pass") or (forced and not any(player.hand))
    return EndTurn() if passes and legal.legal(state, seat) == [EndTurn()] else None
