"""The numbers in the master's judgement. The defaults are where tuning starts."""

from pathlib import Path

import msgspec

TUNED_FILE = Path(__file__).with_name("weights.json")


class Weights(msgspec.Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    """All are positive. Those that are amounts are in points."""

    # Production: a pip's worth with the whole game to go, and what it is made of.
    pip: float = 0.2
    pip_late: float = 0.02
    wood: float = 0.45
    brick: float = 0.45
    wool: float = 0.4
    grain: float = 0.55
    ore: float = 0.55
    timber_early: float = 0.15
    variety: float = 1.5
    ports: float = 0.5
    city_flow: float = 0.2
    settlement_flow: float = 0.2
    card_flow: float = 0.2
    upgradable: float = 0.05

    # Room to grow.
    site: float = 0.3
    next_site: float = 0.5
    per_road: float = 0.6
    contested: float = 0.75
    outrun: float = 0.35
    denial: float = 0.3

    # The hand.
    card: float = 0.12
    card_late: float = 0.06
    saving: float = 0.65
    second_goal: float = 0.25
    impatience: float = 0.2
    impatience_late: float = 0.1
    seven: float = 0.4
    near_seven: float = 0.35

    # Awards and development cards.
    road_award: float = 0.9
    road_doubt: float = 0.9
    road_slope: float = 0.8
    road_margin: float = 1.0
    army_award: float = 1.0
    army_slope: float = 1.2
    army_margin: float = 0.8
    point_card: float = 1.0
    knight: float = 0.5
    progress_card: float = 0.8
    keep_knight: float = 0.3
    keep_plenty: float = 0.7
    keep_roads: float = 0.6
    keep_monopoly: float = 1.3
    win: float = 3.0

    # The robber.
    threat: float = 0.4
    own_hex: float = 1.5
    scarce_hex: float = 0.7
    loot: float = 8.0
    victim: float = 3.0


def tuned() -> Weights:
    return msgspec.json.decode(TUNED_FILE.read_bytes(), type=Weights)
