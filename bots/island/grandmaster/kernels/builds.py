"""Which builds a plan may go on to."""

from bots.island.grandmaster.kernels.compiling import kernel
from bots.island.grandmaster.kernels.mind import Mind, Plan
from bots.island.grandmaster.kernels.moves import BUY, CITY, ROAD, SETTLEMENT
from bots.island.grandmaster.kernels.pieces import may_pave
from bots.island.grandmaster.kernels.records import NOBODY, OVER, Game, Island
from bots.island.grandmaster.kernels.rules import total
from games.engines.island.components.board import CITIES, SETTLEMENTS


@kernel
def _leads_somewhere(island: Island, game: Game, near: int, far: int) -> bool:
    """Whether a road goes toward a free corner, or could add to a trail."""
    seat, meeting = game.turn, game.meeting[game.turn]
    useful = game.roads[seat] >= 3 and (meeting[near] == 1 or meeting[far] > 0)
    for way in range(3):
        beyond = island.neighbours[far, way]
        if beyond != NOBODY and not game.crowded[beyond] and game.reach[seat, beyond] == 2:
            useful = True
    return bool(useful or not game.crowded[far])


@kernel
def worth_trying(mind: Mind, plan: Plan, kind: int, place: int) -> bool:
    """Whether this build is legal, and worth a plan of its own."""
    island, game, seat = mind.island, plan.game, plan.game.turn
    if kind == BUY:
        return bool(game.deck[place] > 0)
    if kind == CITY:
        return bool(game.owner[place] == seat and not game.city[place])
    if kind == SETTLEMENT:
        free = game.reach[seat, place] == 0 and not game.crowded[place]
        return bool(free and (plan.leading or place == plan.tip))
    if not may_pave(island, game, seat, place):
        return False
    near, far = island.ends[place, 0], island.ends[place, 1]
    if game.reach[seat, near] > 0 or far == plan.tip:
        near, far = far, near
    if plan.depth == 0 and (mind.breadth > 1 or game.free_roads > 0):
        return True
    anywhere = plan.depth == 0 or (plan.leading and (mind.breadth > 1 or game.free_roads > 0))
    return bool(anywhere or near == plan.tip) and _leads_somewhere(island, game, near, far)


@kernel
def may_follow(plan: Plan, kind: int) -> bool:
    """Builds come in one order, from roads to cards, unless another order frees a piece."""
    game, seat, last = plan.game, plan.game.turn, plan.move & 255
    if game.phase == OVER or last == BUY or (game.free_roads > 0 and kind != ROAD):
        return False
    if kind == ROAD:
        return bool(plan.depth == 0 or (last == ROAD and (plan.leading or plan.depth < 3)))
    if kind == SETTLEMENT:
        in_order = last != CITY or game.settlements[seat] == SETTLEMENTS - 1
        return bool(in_order and game.settlements[seat] < SETTLEMENTS)
    room = game.cities[seat] < CITIES if kind == CITY else total(game.deck) > 0
    return bool(plan.leading and room)
