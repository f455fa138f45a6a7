"""The numbers that the master judges by. All are positive, so tuning can scale each freely."""

from pathlib import Path

import msgspec

TUNED_FILE = Path(__file__).with_name("weights.json")


class Weights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The defaults are where `python -m bots.railway.master.tune` starts from."""

    # The clock, in turns.
    rival_turns_per_train: float = 1.0
    rival_turns_per_card: float = 0.41
    rival_points_per_train: float = 1.5
    doubt: float = 0.13
    turns_per_card: float = 0.39
    turns_per_scarce_card: float = 0.96
    turns_per_new_card: float = 0.82

    # The price of a route on a path.
    path_hop: float = 1.3
    path_missing_card: float = 0.34
    path_points: float = 0.28
    path_tunnel: float = 1.0
    path_threat: float = 0.42
    path_station: float = 7.4

    # The worth of a plan, in points.
    classic_turn: float = 1.8
    race_turn: float = 2.0
    classic_train: float = 0.47
    race_train: float = 0.32
    station: float = 5.5
    hop_risk: float = 0.014
    tight_trains: float = 4.9
    reach: float = 0.2
    more_tickets: float = 0.31
    tickets_near_target: float = 1.9
    unfinished_hop: float = 0.52

    # Routes wanted for their own sake, in points.
    turns_per_extra_card: float = 0.55
    turns_per_extra_wild: float = 0.52
    extension: float = 0.69
    adjoining: float = 0.89
    blocking: float = 0.56

    # The worth of a card. One that a ticket needs is 1.
    scarce_card: float = 0.098
    urgent_card: float = 0.2
    extra_card: float = 1.0
    spare_card: float = 0.46
    set_card: float = 0.058
    wild: float = 1.2

    # The urge to claim now, against the worth of a turn's cards.
    claim: float = 1.2
    claim_extra: float = 1.1
    claim_station: float = 0.47
    base_threat: float = 0.28
    bottleneck: float = 0.46
    spent_wild: float = 0.58
    raided_card: float = 0.55
    failed_tunnel: float = 3.1
    deadline: float = 1.2
    ending: float = 0.97


def tuned() -> Weights:
    return msgspec.json.decode(TUNED_FILE.read_bytes(), type=Weights)
