"""Who can see whom. Doors, hatches and stairs block sight, and nothing else does."""

from functools import cache

from matinee.games.air_force_one import plan


@cache
def in_sight(space: str) -> frozenset[str]:
    """Give the Spaces that can be seen from this one, which is among them."""
    seen, unexplored = {space}, [space]
    while unexplored:
        for way_out in plan.exits(unexplored.pop()):
            if way_out.way == "open" and way_out.to not in seen:
                seen.add(way_out.to)
                unexplored.append(way_out.to)
    return frozenset(seen)
