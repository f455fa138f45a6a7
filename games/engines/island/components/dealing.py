"""Dealing terrain and numbers onto a layout, with what must not touch kept apart.

A stored game is dealt again from its outcomes, so the order of these draws must never change.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import repeat

from games.engines.chance import Chance
from games.engines.island.components.geometry import Geometry
from games.engines.island.components.layouts import Layout
from games.engines.masks import Mask, mask_of, members

RED = 0
"""The family of the sixes and eights, which keep away from each other in every deal."""
MOST_STEPS = 100
"""Of one search for a way to finish a deal."""


def deal_terrain(layout: Layout, fair: bool, chance: Chance) -> list[int]:
    if not fair:
        return chance.shuffled("terrain", layout.terrain)
    kinds, geometry = layout.terrain[::-1], layout.geometry
    places = scatter("terrain_hex", kinds, geometry.hexes, geometry, chance)
    return [kind for _, kind in sorted(zip(places, kinds, strict=True))]


def deal_numbers(layout: Layout, land: list[int], fair: bool, chance: Chance) -> dict[int, int]:
    reds, others = layout.red_numbers, layout.other_numbers
    if fair:
        places = scatter("number_hex", [RED] * len(reds) + [*others], land, layout.geometry, chance)
        return dict(zip(places, reds + others, strict=True))
    places = scatter("red_hex", [RED] * len(reds), land, layout.geometry, chance)
    places += [h for h in land if h not in places]
    return dict(zip(places, [*reds, *chance.shuffled("number", others)], strict=True))


Needs = dict[int, tuple[int, Mask]]
"""For each family with pieces left: how many, and the hexes that are still open to them."""


def scatter(
    name: str, families: Sequence[int], hexes: Sequence[int], geometry: Geometry, chance: Chance
) -> list[int]:
    """A hex for each piece, where it touches no other of its family.

    The deal never starts again. It always holds a plan for the pieces that are left, and draws
    another hex for a piece if a short search finds no new plan. A hex of the old plan needs no
    search, so each piece is placed within as many draws as there are hexes.
    """
    needs = {family: (count, mask_of(hexes)) for family, count in Counter(families).items()}
    plan = _plan(needs, geometry, repeat(True))
    if plan is None:
        raise ValueError(f"There is no room to keep every {name} apart.")
    places = []
    for family in families:
        untried = list(members(needs[family][1]))
        while True:
            h = chance.choose(name, untried)
            after = _placed(needs, family, h, geometry)
            if plan.get(h) == family:
                break
            if (found := _plan(after, geometry, repeat(True, MOST_STEPS))) is not None:
                plan = found
                break
            untried.remove(h)
        needs = after
        places.append(h)
    return places


def _without(needs: Needs, h: int) -> Needs:
    return {family: (count, room & ~(1 << h)) for family, (count, room) in needs.items()}


def _placed(needs: Needs, family: int, h: int, geometry: Geometry) -> Needs:
    after = _without(needs, h)
    count, room = after.pop(family)
    if count > 1:
        after[family] = (count - 1, room & ~geometry.hexes_around[h])
    return after


def _plan(needs: Needs, geometry: Geometry, steps: Iterator[bool]) -> dict[int, int] | None:
    """A way to place what is left, as a family for each hex, if one is found within `steps`."""
    if not needs:
        return {}
    pieces = wanted = contested = 0
    for count, room in needs.values():
        if room.bit_count() < count:
            return None
        pieces += count
        contested |= wanted & room
        wanted |= room
    if wanted.bit_count() < pieces or not next(steps, False):
        return None
    # A hex that only one family can take goes first, and then the largest family is tried first.
    urgent = wanted & ~contested or wanted
    h = (urgent & -urgent).bit_length() - 1
    takers = [(-count, family) for family, (count, room) in needs.items() if room >> h & 1]
    for _, family in sorted(takers):
        if (plan := _plan(_placed(needs, family, h, geometry), geometry, steps)) is not None:
            plan[h] = family
            return plan
    return _plan(_without(needs, h), geometry, steps)
