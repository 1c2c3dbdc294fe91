"""Who can see whom, and which Spaces are in the same part of the aircraft."""

from functools import cache

from matinee.games.air_force_one import plan


@cache
def in_sight(space: str) -> frozenset[str]:
    """Give the Spaces that can be seen from this one, which is among them. Only open ways let sight through."""
    seen, unexplored = {space}, [space]
    while unexplored:
        for way_out in plan.exits(unexplored.pop()):
            if way_out.way == "open" and way_out.to not in seen:
                seen.add(way_out.to)
                unexplored.append(way_out.to)
    return frozenset(seen)


def is_aft(space: str) -> bool:
    """Say whether a Space is on the aft half of the board."""
    return plan.SPACES[space].x[0] >= 15


def in_one_part(a: str, b: str) -> bool:
    """Say whether two Spaces are on the same deck and the same half of the board."""
    return plan.SPACES[a].deck == plan.SPACES[b].deck and is_aft(a) == is_aft(b)
