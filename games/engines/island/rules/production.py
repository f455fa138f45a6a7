"""What the hexes pay."""

import msgspec

from games.engines.island.components.board import Board
from games.engines.island.components.resources import KIND_OF, Resource
from games.engines.island.events import Payout, Produced
from games.engines.island.state import State


def producers_of(board: Board) -> tuple[tuple[tuple[int, Resource], ...], ...]:
    return tuple(
        tuple(
            (h, tile.resource)
            for h, tile in enumerate(board.hexes)
            if tile.resource and tile.number == total
        )
        for total in range(13)
    )


def produce(state: State, total: int) -> Produced:
    owed: list[Payout] = []
    blocked: list[Payout] = []
    short: tuple[Resource, ...] = ()
    demand = [0] * 5
    for h, resource in state.producers[total]:
        corners = state.geometry.hex_masks[h]
        for seat, player in enumerate(state.players):
            settlements, cities = player.settlements & corners, player.cities & corners
            if not (settlements or cities):
                continue
            count = settlements.bit_count() + 2 * cities.bit_count()
            if h == state.robber:
                blocked.append(Payout(seat, h, resource, count))
                player.tally.resources_blocked += count
            else:
                owed.append(Payout(seat, h, resource, count))
                demand[KIND_OF[resource]] += count
        if demand[KIND_OF[resource]] > state.bank[KIND_OF[resource]] and resource not in short:
            short += (resource,)
    for resource in short:
        owed = _ration(owed, resource, state.bank[KIND_OF[resource]])
    _pay(state, owed)
    return Produced(tuple(owed), tuple(blocked), short)


def _ration(owed: list[Payout], resource: Resource, left: int) -> list[Payout]:
    """When the bank is short, a lone claimant takes what is left, and rivals get none."""
    claims = [payout for payout in owed if payout.resource == resource]
    paid = [payout for payout in owed if payout.resource != resource]
    if len({claim.seat for claim in claims}) == 1:
        for claim in claims:
            if count := min(claim.count, left):
                paid.append(msgspec.structs.replace(claim, count=count))
                left -= count
    return paid


def pay_starting_cards(state: State, seat: int, vertex: int) -> Produced:
    payouts = [
        Payout(seat, h, resource, 1)
        for h in state.geometry.hexes_at[vertex]
        if (resource := state.board.hexes[h].resource)
    ]
    _pay(state, payouts)
    return Produced(tuple(payouts))


def _pay(state: State, payouts: list[Payout]) -> None:
    for payout in payouts:
        player, kind = state.players[payout.seat], KIND_OF[payout.resource]
        state.bank[kind] -= payout.count
        player.hand[kind] += payout.count
        player.production[kind] += payout.count
