"""What is true of every position, worked out afresh and not from the rules' running totals."""

from functools import cache

from games.engines.island.components.board import CITIES, ROADS, SETTLEMENTS
from games.engines.island.components.dev_cards import KNIGHT, VICTORY_POINT
from games.engines.island.components.geometry import EDGE_ENDS
from games.engines.island.state import Phase
from games.engines.masks import mask_of, members

BOXES = {
    "classic": (19, (14, 5, 2, 2, 2)),
    "large": (24, (20, 5, 3, 3, 3)),
    "lagoon": (19, (14, 5, 2, 2, 2)),
}
"""Each layout's cards of a resource, and its development deck."""


def brute_force_trail(edges, stops, edge_ends=EDGE_ENDS):
    """Grows every trail from every road in both directions, with no shortcuts."""
    trails = {(frozenset([edge]), end) for edge in edges for end in edge_ends[edge]}
    length = 0
    while trails:
        length += 1
        trails = {
            (used | {edge}, sum(edge_ends[edge]) - head)
            for used, head in trails
            if head not in stops
            for edge in edges
            if head in edge_ends[edge] and edge not in used
        }
    return length


_trail = cache(brute_force_trail)


def assert_invariants(state):
    assert_cards_conserved(state)
    assert_board_sound(state)
    assert_turn_sound(state)


def assert_turn_sound(state):
    players = state.players
    assert (state.phase is Phase.DISCARD) == any(player.discard for player in players)
    assert (state.phase is Phase.FREE_ROADS) == (state.free_roads > 0)
    assert not (state.short_turn and (state.offers or state.phase in (Phase.ROLL, Phase.DISCARD)))
    assert (state.points(state.turn) >= state.options.target) == (state.winner is not None)


def assert_cards_conserved(state):
    players, (bank, deck) = state.players, BOXES[state.options.layout]
    piles = [state.bank, *[player.hand for player in players]]
    assert list(map(sum, zip(*piles, strict=True))) == [bank] * 5
    assert min(map(min, piles)) >= 0

    piles = [state.deck, *[player.dev_cards for player in players]]
    unplayed = list(map(sum, zip(*piles, strict=True)))
    assert min(map(min, piles)) >= 0
    assert sum(unplayed) + sum(player.tally.dev_cards_played for player in players) == sum(deck)
    assert unplayed[KNIGHT] + sum(player.knights for player in players) == deck[KNIGHT]
    assert unplayed[VICTORY_POINT] == deck[VICTORY_POINT]


def pieces(state):
    """All that `assert_board_sound` looks at."""
    own = [
        (p.roads, p.road_ends, p.settlements, p.cities, p.road_length, p.knights)
        for p in state.players
    ]
    return (
        own,
        state.roads,
        state.buildings,
        state.uncrowded,
        state.longest_road,
        state.largest_army,
    )


def assert_board_sound(state):
    players, edge_ends = state.players, state.board.edges
    roads = [edge for player in players for edge in members(player.roads)]
    built = [v for p in players for v in members(p.settlements) + members(p.cities)]
    assert sorted(roads) == list(members(state.roads))
    assert sorted(built) == list(members(state.buildings))
    crowded = _crowded(state.buildings, edge_ends)
    assert state.uncrowded == mask_of(range(len(state.board.vertices))) & ~crowded

    for player in players:
        assert player.settlements.bit_count() <= SETTLEMENTS
        assert player.cities.bit_count() <= CITIES
        assert player.road_ends == _ends(player.roads, player.buildings, edge_ends)
        assert not player.buildings & ~player.road_ends or state.phase is Phase.SET_UP_ROAD
        stops = members(player.road_ends & state.buildings & ~player.buildings)
        assert player.road_length == _trail(members(player.roads), stops, edge_ends)

    _assert_award(state.longest_road, [player.road_length for player in players], 5)
    _assert_award(state.largest_army, [player.knights for player in players], 3)


@cache
def _crowded(buildings, edge_ends):
    """Also asserts the distance rule."""
    beside = [ends for ends in edge_ends if buildings & mask_of(ends)]
    assert all(mask_of(ends) & ~buildings for ends in beside)
    return mask_of(end for ends in beside for end in ends)


@cache
def _ends(roads, buildings, edge_ends):
    """Also asserts that there are pieces enough, and that every road leads back to a building."""
    assert roads.bit_count() <= ROADS
    reached, left = set(members(buildings)), set(members(roads))
    while joined := {edge for edge in left if reached & set(edge_ends[edge])}:
        reached.update(*(edge_ends[edge] for edge in joined))
        left -= joined
    assert not left
    return mask_of(end for edge in members(roads) for end in edge_ends[edge])


def _assert_award(holder, sizes, least):
    best = max(sizes)
    if holder is None:
        assert best < least or sizes.count(best) > 1
    else:
        assert sizes[holder] == best >= least
