"""The numbers in the master's judgement. The defaults are where tuning starts."""

from pathlib import Path

import msgspec

TUNED_FILE = Path(__file__).with_name("weights.json")


class Weights(msgspec.Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    """All are positive. Those that are amounts are in points."""

    # Production: a pip's worth with the whole game to go, and what it is made of.
    pip: float = 0.21
    pip_late: float = 0.017
    wood: float = 0.35
    brick: float = 0.44
    wool: float = 0.56
    grain: float = 0.54
    ore: float = 0.63
    timber_early: float = 0.13
    variety: float = 2.0
    ports: float = 0.57
    city_flow: float = 0.33
    settlement_flow: float = 0.21
    card_flow: float = 0.22
    upgrade: float = 0.1
    upgradable: float = 0.04

    # Room to grow.
    site: float = 0.38
    next_site: float = 0.42
    per_road: float = 0.41
    contested: float = 0.82
    outrun: float = 0.45
    denial: float = 0.17

    # The hand.
    card: float = 0.11
    card_late: float = 0.05
    saving: float = 0.43
    second_goal: float = 0.38
    impatience: float = 0.17
    impatience_late: float = 0.11
    seven: float = 0.73
    near_seven: float = 0.32

    # Awards and development cards.
    road_award: float = 0.81
    road_doubt: float = 1.5
    road_slope: float = 0.89
    road_margin: float = 1.1
    army_award: float = 1.3
    army_slope: float = 1.1
    army_margin: float = 0.56
    point_card: float = 1.6
    card_early: float = 0.1
    knight: float = 0.5
    progress_card: float = 1.1
    keep_knight: float = 0.23
    keep_plenty: float = 0.86
    keep_roads: float = 0.53
    keep_monopoly: float = 1.5
    win: float = 3.0

    # The robber.
    threat: float = 0.44
    own_hex: float = 1.7
    scarce_hex: float = 0.73
    loot: float = 8.8
    victim: float = 3.4

    # Trading.
    off_turn: float = 2.5
    dear_card: float = 1.0
    rival_gain: float = 1.3
    insistence: float = 0.3


def tuned() -> Weights:
    return msgspec.json.decode(TUNED_FILE.read_bytes(), type=Weights)
