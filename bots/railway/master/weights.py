"""The numbers that the master judges by. All are positive, so tuning can scale each freely."""

from pathlib import Path

import msgspec

TUNED_FILE = Path(__file__).with_name("weights.json")


class Weights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The defaults are where `python -m bots.railway.master.tune` starts from."""

    # The clock, in turns.
    rival_turns_per_train: float = 0.85
    rival_turns_per_card: float = 0.4
    doubt: float = 0.1
    turns_per_card: float = 0.43
    turns_per_scarce_card: float = 1.0
    turns_per_new_card: float = 0.75

    # The price of a route on a path.
    path_hop: float = 1.5
    path_missing_card: float = 0.35
    path_points: float = 0.25
    path_tunnel: float = 1.0
    path_threat: float = 0.5
    path_station: float = 7.0

    # The worth of a plan, in points.
    turn: float = 1.9
    train: float = 0.4
    station: float = 4.5
    hop_risk: float = 0.012
    tight_trains: float = 5.0
    more_tickets: float = 0.35
    unfinished_hop: float = 0.5

    # Routes wanted for their own sake, in points.
    turns_per_extra_card: float = 0.8
    turns_per_extra_wild: float = 0.5
    extension: float = 0.8
    adjoining: float = 0.8
    blocking: float = 0.5

    # The worth of a card. One that a ticket needs is 1.
    scarce_card: float = 0.1
    urgent_card: float = 0.2
    extra_card: float = 0.7
    spare_card: float = 0.35
    set_card: float = 0.05
    wild: float = 1.5

    # The urge to claim now, against the worth of a turn's cards.
    claim: float = 1.5
    claim_extra: float = 1.2
    claim_station: float = 0.6
    base_threat: float = 0.3
    bottleneck: float = 0.5
    spent_wild: float = 0.5
    raided_card: float = 0.5
    failed_tunnel: float = 3.0
    deadline: float = 1.5
    ending: float = 1.0


def tuned() -> Weights:
    return msgspec.json.decode(TUNED_FILE.read_bytes(), type=Weights)
