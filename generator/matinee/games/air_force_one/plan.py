"""The aircraft as a graph of Spaces, and the table that turns two dice into one of them."""

from collections import deque
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from matinee.base.record import Record, read_table

Way = Literal["door", "hatch", "open", "stairs"]

LANDING_GEAR = "Landing Gear"
SPECIAL = "Special"
DECKS = {3: "Upper deck", 2: "Main deck", 1: "Lower deck"}


class Space(Record):
    name: str
    white: int
    red: int
    deck: int
    x: tuple[float, float]
    y: tuple[float, float]


class Exit(NamedTuple):
    number: int
    to: str
    way: Way


class _Plan(Record):
    spaces: list[Space]
    links: list[tuple[str, str, Way]]


_PLAN = read_table(Path(__file__).parent / "content" / "plan.toml", _Plan)
# In the order that Terrorists act: upper deck first, and each deck from nose to tail.
SPACES = {space.name: space for space in sorted(_PLAN.spaces, key=lambda s: (-s.deck, s.x[0], s.y[0]))}
LINKS = tuple(_PLAN.links)
CELLS = dict(sorted({(6, 6): SPECIAL, **{(s.white, s.red): s.name for s in _PLAN.spaces}}.items()))


def location(white: int, red: int) -> str:
    """The white die gives the row, and the red die the column."""
    return CELLS[white, red]


@cache
def exits(name: str) -> tuple[Exit, ...]:
    """List the ways out of a Space. They are numbered from the nose, with stairs last."""
    ways = [(b if a == name else a, way) for a, b, way in LINKS if name in (a, b)]
    ways.sort(key=lambda pair: (pair[1] == "stairs", SPACES[pair[0]].x[0], -SPACES[pair[0]].y[0]))
    return tuple(Exit(number, *way) for number, way in enumerate(ways, 1))


MOST_EXITS = max(len(exits(name)) for name in SPACES)


@cache
def distances(start: str) -> dict[str, int]:
    """Count the links from `start` to each Space that can be reached."""
    found, queue = {start: 0}, deque([start])
    while queue:
        here = queue.popleft()
        for way_out in exits(here):
            if way_out.to not in found:
                found[way_out.to] = found[here] + 1
                queue.append(way_out.to)
    return found


def shared_wall(a: Space, b: Space) -> tuple[tuple[float, float], tuple[float, float]] | None:
    """Give the x and y extents of the wall between two Spaces. Meeting at a corner is not enough."""
    x, y = ((max(p[0], q[0]), min(p[1], q[1])) for p, q in ((a.x, b.x), (a.y, b.y)))
    shorter, longer = sorted((x[1] - x[0], y[1] - y[0]))
    return (x, y) if a.deck == b.deck and shorter == 0 < longer else None


def next_door(name: str) -> list[str]:
    """List the Spaces that share a wall with this one, with or without a way through."""
    return [other.name for other in SPACES.values() if shared_wall(SPACES[name], other)]
