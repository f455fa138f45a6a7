"""Putting pieces on the board, and what follows from them: production, reach and trails."""

from bots.island.grandmaster.kernels.compiling import entry, kernel
from bots.island.grandmaster.kernels.records import FAR, NOBODY, Game, Island
from games.engines.island.components.board import ROADS
from games.engines.island.components.dev_cards import VICTORY_POINT
from games.engines.island.rules.awards import SHORTEST_LONGEST_ROAD
from games.engines.island.state import AWARD_POINTS


@kernel
def points_shown(game: Game, seat: int) -> int:
    awards = (game.longest_road == seat) + (game.largest_army == seat)
    return int(game.settlements[seat] + 2 * game.cities[seat] + AWARD_POINTS * awards)


@kernel
def points_to_go(island: Island, game: Game, seat: int) -> int:
    return int(island.target - points_shown(game, seat) - game.cards[seat, VICTORY_POINT])


@kernel
def may_pave(island: Island, game: Game, seat: int, edge: int) -> bool:
    nearest = min(game.reach[seat, island.ends[edge, 0]], game.reach[seat, island.ends[edge, 1]])
    return bool(nearest == 0 and game.road[edge] == NOBODY and game.roads[seat] < ROADS)


@kernel
def _survey(island: Island, game: Game, seat: int) -> None:
    queued = 0
    for corner in range(island.corners):
        owner = game.owner[corner]
        game.reach[seat, corner] = FAR
        if owner == seat or (owner == NOBODY and game.meeting[seat, corner] > 0):
            game.reach[seat, corner] = 0
            island.path[queued] = corner
            queued += 1
    most, done = min(FAR - 1, ROADS - game.roads[seat]), 0
    while done < queued and game.reach[seat, island.path[done]] < most:
        corner = island.path[done]
        done += 1
        for way in range(3):
            edge, far = island.edges_at[corner, way], island.neighbours[corner, way]
            if edge == NOBODY or game.reach[seat, far] < FAR:
                continue
            if game.road[edge] == NOBODY and game.owner[far] == NOBODY:
                game.reach[seat, far] = game.reach[seat, corner] + 1
                island.path[queued] = far
                queued += 1


@kernel
def _walk(island: Island, game: Game, seat: int, start: int) -> None:
    """Every trail from one corner, each allowed to borrow one road that isn't built yet."""
    depth, borrowed_at = 0, NOBODY
    island.path[0], island.tried[0] = start, 0
    while depth >= 0:
        corner, way = island.path[depth], island.tried[depth]
        blocked = game.owner[corner] != NOBODY and game.owner[corner] != seat
        if way == 3 or island.edges_at[corner, way] == NOBODY or (blocked and depth > 0):
            depth -= 1
            if depth >= 0:
                island.walked[island.edges_at[island.path[depth], island.tried[depth] - 1]] = False
            if depth == borrowed_at:
                borrowed_at = NOBODY
            continue
        island.tried[depth] += 1
        edge, far = island.edges_at[corner, way], island.neighbours[corner, way]
        if island.walked[edge]:
            continue
        if game.road[edge] != seat:
            if game.road[edge] != NOBODY or borrowed_at != NOBODY or depth == 0:
                continue
            borrowed_at = depth
        island.walked[edge] = True
        depth += 1
        island.path[depth], island.tried[depth] = far, 0
        game.stretch[seat] = max(game.stretch[seat], depth)
        if borrowed_at == NOBODY:
            island.seen[far] = True
            game.trail[seat] = max(game.trail[seat], depth)


@kernel
def _measure(island: Island, game: Game, seat: int) -> None:
    game.trail[seat] = game.stretch[seat] = 0
    for corner in range(island.corners):
        island.seen[corner] = False
    # A trail from the middle of a plain stretch could have begun further back, unless it's a ring.
    for rings in range(2):
        for corner in range(island.corners):
            if game.meeting[seat, corner] == 0:
                continue
            end = game.meeting[seat, corner] != 2 or game.reach[seat, corner] > 0
            if not island.seen[corner] if rings else end:
                _walk(island, game, seat, corner)
    if game.roads[seat] == ROADS:
        game.stretch[seat] = game.trail[seat]


@kernel
def _measure_near(island: Island, game: Game, a: int, b: int) -> None:
    """Brings up to date whoever could be affected by a new piece at these corners."""
    best, leader = 0, NOBODY
    for seat in range(island.seats):
        touched = game.meeting[seat, a] > 0 or game.meeting[seat, b] > 0
        if touched or max(game.reach[seat, a], game.reach[seat, b]) < FAR or game.owner[a] == seat:
            _survey(island, game, seat)
        if touched:
            _measure(island, game, seat)
        if game.trail[seat] >= best:
            leader = seat if game.trail[seat] > best else NOBODY
            best = game.trail[seat]
    if best < SHORTEST_LONGEST_ROAD:
        game.longest_road = NOBODY
    elif game.longest_road == NOBODY or game.trail[game.longest_road] < best:
        game.longest_road = leader


@entry
def put_road(island: Island, game: Game, seat: int, edge: int) -> None:
    a, b = island.ends[edge, 0], island.ends[edge, 1]
    game.road[edge] = seat
    game.roads[seat] += 1
    game.meeting[seat, a] += 1
    game.meeting[seat, b] += 1
    _measure_near(island, game, a, b)


@entry
def put_building(island: Island, game: Game, seat: int, corner: int) -> None:
    """A settlement, or a city if there is a settlement already."""
    for kind in range(5):
        game.pips[seat, kind] += island.yields[corner, kind]
        game.rates[seat, kind] = min(game.rates[seat, kind], island.rates[corner, kind])
    for way in range(3):
        if island.hexes_at[corner, way] != NOBODY:
            game.share[seat, island.hexes_at[corner, way]] += 1
        if island.neighbours[corner, way] != NOBODY:
            game.crowded[island.neighbours[corner, way]] = True
    if game.owner[corner] == seat:
        game.city[corner] = True
        game.cities[seat] += 1
        game.settlements[seat] -= 1
    else:
        game.owner[corner], game.crowded[corner] = seat, True
        game.settlements[seat] += 1
        _measure_near(island, game, corner, corner)
