"""The result: places, where the points came from, and everything that was secret."""

import msgspec

from accounts.words import translatable
from games.engines.contract import Standing
from games.engines.island.components.dev_cards import VICTORY_POINT, DevCards
from games.engines.island.components.resources import Hand
from games.engines.island.state import AWARD_POINTS, State

STAT_LABELS = {
    "roads_built": translatable("Roads built"),
    "settlements_built": translatable("Settlements built"),
    "cities_built": translatable("Cities built"),
    "dev_cards_bought": translatable("Development cards bought"),
    "dev_cards_played": translatable("Development cards played"),
    "knights_played": translatable("Knights played"),
    "longest_road": translatable("Longest Road awards"),
    "largest_army": translatable("Largest Army awards"),
    "bank_trades": translatable("Bank trades"),
    "player_trades": translatable("Player trades"),
    "resources_produced": translatable("Resources produced"),
    "resources_stolen": translatable("Resources taken from rivals"),
    "resources_lost": translatable("Resources lost to rivals"),
    "resources_discarded": translatable("Resources discarded"),
    "resources_blocked": translatable("Resources blocked by the robber"),
}


class Points(msgspec.Struct, frozen=True):
    settlements: int
    cities: int
    victory_cards: int
    longest_road: int
    largest_army: int


class IslandStanding(Standing, frozen=True):
    points: Points
    hand: Hand
    dev_cards: DevCards
    production: Hand


def standings(state: State) -> list[IslandStanding]:
    # The winner is first even if a rival, waiting for their turn, has as many points.
    ranks = [(seat == state.winner, state.points(seat)) for seat in range(len(state.players))]
    return [
        IslandStanding(
            seat=seat,
            place=1 + sum(rank > ranks[seat] for rank in ranks),
            score=state.points(seat),
            stats=_stats(state, seat),
            points=Points(
                settlements=player.settlements.bit_count(),
                cities=2 * player.cities.bit_count(),
                victory_cards=player.dev_cards[VICTORY_POINT],
                longest_road=AWARD_POINTS * (state.longest_road == seat),
                largest_army=AWARD_POINTS * (state.largest_army == seat),
            ),
            hand=Hand(*player.hand),
            dev_cards=DevCards(*player.dev_cards),
            production=Hand(*player.production),
        )
        for seat, player in enumerate(state.players)
    ]


def _stats(state: State, seat: int) -> dict[str, int]:
    player = state.players[seat]
    return {
        "roads_built": player.roads.bit_count(),
        "settlements_built": player.buildings.bit_count(),
        "cities_built": player.cities.bit_count(),
        "dev_cards_bought": sum(player.dev_cards) + player.tally.dev_cards_played,
        "knights_played": player.knights,
        "longest_road": int(state.longest_road == seat),
        "largest_army": int(state.largest_army == seat),
        "resources_produced": sum(player.production),
        **msgspec.structs.asdict(player.tally),
    }
