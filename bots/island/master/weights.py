"""The numbers in the master's judgement. The defaults are where tuning starts."""

from pathlib import Path

import msgspec

TUNED_FILE = Path(__file__).with_name("weights.json")


class Weights(msgspec.Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    """All are positive. Those that are amounts are in points."""

    # Production: a pip's worth with the whole game to go, and what it is made of.
    pip: float = 0.225
    pip_late: float = 0.0198
    wood: float = 0.371
    brick: float = 0.564
    wool: float = 0.529
    grain: float = 0.606
    ore: float = 0.595
    timber_early: float = 0.129
    variety: float = 2.15
    ports: float = 0.556
    city_flow: float = 0.411
    settlement_flow: float = 0.252
    card_flow: float = 0.253
    upgrade: float = 0.108
    upgradable: float = 0.045

    # Room to grow.
    site: float = 0.403
    next_site: float = 0.368
    per_road: float = 0.429
    contested: float = 0.873
    outrun: float = 0.464
    denial: float = 0.185

    # The hand.
    card: float = 0.112
    card_late: float = 0.0412
    saving: float = 0.382
    second_goal: float = 0.362
    impatience: float = 0.137
    impatience_late: float = 0.105
    seven: float = 0.643
    near_seven: float = 0.293

    # Awards and development cards.
    road_award: float = 0.825
    road_doubt: float = 1.84
    road_slope: float = 0.838
    road_margin: float = 1.03
    army_award: float = 1.64
    army_slope: float = 1.2
    army_margin: float = 0.718
    point_card: float = 1.37
    card_early: float = 0.0989
    knight: float = 0.622
    progress_card: float = 1.0
    keep_knight: float = 0.229
    keep_plenty: float = 0.915
    keep_roads: float = 0.523
    keep_monopoly: float = 1.47
    win: float = 2.55

    # The robber.
    threat: float = 0.4
    own_hex: float = 1.63
    scarce_hex: float = 0.781
    loot: float = 7.99
    victim: float = 2.66

    # Trading.
    kept_cards: float = 2.5
    dear_card: float = 1.0
    rival_gain: float = 1.1
    insistence: float = 0.4


def tuned() -> Weights:
    return msgspec.json.decode(TUNED_FILE.read_bytes(), type=Weights)
