"""Where the plan's Spaces, walls, doorways and stairs fall in a drawing. Pure geometry."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from matinee.design.picture import Box, Point
from matinee.games.air_force_one import plan
from matinee.games.air_force_one.plan import SPACES, Way

# Millimetres along the play map for the plan's x. Spaces that start crowded are longer, to take their bases.
_STATIONS = {0: 0, 2: 120, 3: 174, 5: 236, 6: 272, 7: 316, 9: 378, 11: 458, 13: 520, 15: 600, 17: 662, 19: 742}
_STATIONS |= {21: 804, 23: 884, 25: 964, 27: 1044}
_BEAM = 3  # the plan's y runs from 0 to this
# Each deck's first and last x, the x where its nose has reached full width, and the length of that nose.
_HULLS = {3: (3, 10, 3.6, 100), 2: (0, 27, 2, 160), 1: (3, 27, 3.4, 62)}
_AISLE = 0.62  # the y of doors on the upper and lower decks
_STAIRS = {  # the middle of each flight, by its Space and the Space that it leads to
    ("Comms Centre", "Security Corridor"): (9.2, 0.36),
    ("Security Corridor", "Comms Centre"): (8.1, 0.2),
    ("Main Entrance", "Forward Cargo Hold"): (3.45, 0.2),
    ("Forward Cargo Hold", "Main Entrance"): (7.3, 0.34),
    ("Rear Door Area", "Bulk Cargo"): (27.98, 1.5),
    ("Bulk Cargo", "Rear Door Area"): (26.2, 0.34),
}
# The x of doors that stand off the middle of their wall, to leave room for the play map's seams.
_OFF_CENTRE = {
    frozenset(("Office", "Main Entrance")): 3.6,
    frozenset(("Forward Conference Room", "Conference Room Corridor")): 12.2,
}
STAIRWELL = 27, 28.55  # the rear stairs stand in the tail, as part of the Rear Door Area


@lru_cache(maxsize=256)
def _station(x: float) -> float:
    known = list(_STATIONS)
    after = min(max(bisect(known, x), 1), len(known) - 1)
    x0, x1 = known[after - 1], known[after]
    return _STATIONS[x0] + (_STATIONS[x1] - _STATIONS[x0]) * (x - x0) / (x1 - x0)


@cache
def _neighbours() -> list[tuple[plan.Space, plan.Space]]:
    return [(a, b) for a, b in combinations(SPACES.values(), 2) if plan.shared_wall(a, b)]


class DeckPlace(NamedTuple):
    left: float  # of the plan's x = 0, whether or not the deck reaches it
    middle: float
    width: float
    along: float  # the drawing's length for a millimetre of the play map's
    tail: float  # its length, in the play map's millimetres


class Doorway(NamedTuple):
    at: Point
    upright: bool  # in a wall that runs across the aircraft
    width: float
    way: Way


class _Hull(NamedTuple):
    """One deck's hull: where along the drawing its nose and its tail start and end."""

    tip: float
    fore: float
    aft: float
    end: float
    half: float  # of its full width
    has_tail: bool

    def half_width(self, x: float) -> float:
        if x < self.fore:
            return self.half * float(max(0, 1 - ((self.fore - x) / (self.fore - self.tip)) ** 2.3) ** 0.56)
        if x > self.aft:
            share = min(1, (x - self.aft) / (self.end - self.aft))
            return self.half * float(1 - 0.93 * share**1.7 if self.has_tail else (1 - share**2) ** 0.6)
        return self.half


@dataclass(frozen=True)
class Airframe:
    upper: DeckPlace
    main: DeckPlace
    lower: DeckPlace
    gear: Box  # the Landing Gear, which lies outside the hull

    @property
    def door(self) -> float:
        """Give a doorway's width. Every symbol is sized from it."""
        return min(self.main.width / 7, self.main.along * 26)

    def deck(self, number: int) -> DeckPlace:
        return (self.lower, self.main, self.upper)[number - 1]

    def point(self, deck: int, x: float, y: float) -> Point:
        place = self.deck(deck)
        return place.left + _station(x) * place.along, place.middle + (0.5 - y / _BEAM) * place.width

    def area(self, deck: int, x: tuple[float, float], y: tuple[float, float]) -> Box:
        (left, bottom), (right, top) = self.point(deck, x[0], y[0]), self.point(deck, x[1], y[1])
        return Box(left, top, right - left, bottom - top)

    def box(self, name: str) -> Box:
        space = SPACES[name]
        return self.gear if name == plan.LANDING_GEAR else self.area(space.deck, space.x, space.y)

    def ends(self, deck: int) -> tuple[float, float]:
        """Give the x of the nose's tip and of the tail's."""
        _, last, shoulder, nose = _HULLS[deck]
        place = self.deck(deck)
        fore, aft = self.point(deck, shoulder, 0)[0], self.point(deck, last, 0)[0]
        return fore - nose * place.along, aft + place.tail * place.along

    def half_width(self, deck: int, x: float) -> float:
        """Give half the hull's width, at a point along the drawing."""
        return self._hulls[deck].half_width(x)

    @cached_property
    def _hulls(self) -> dict[int, _Hull]:
        return {deck: self._hull(deck) for deck in _HULLS}

    def _hull(self, deck: int) -> _Hull:
        (tip, end), (_, last, shoulder, _) = self.ends(deck), _HULLS[deck]
        fore, aft = self.point(deck, shoulder, 0)[0], self.point(deck, last, 0)[0]
        return _Hull(tip=tip, fore=fore, aft=aft, end=end, half=self.deck(deck).width / 2, has_tail=deck == 2)

    def outline(self, deck: int, left: float, right: float) -> list[Point]:
        """Trace the hull between two points along it."""
        shares = [(n / 40) ** 2 for n in range(41)]
        tip, fore, aft, end, *_ = hull = self._hulls[deck]
        curve = [tip + (fore - tip) * s for s in shares] + [end - (end - aft) * s for s in reversed(shares)]
        xs, middle = [left, *(x for x in curve if left < x < right), right], self.deck(deck).middle
        return [(x, middle + side * hull.half_width(x)) for side in (-1, 1) for x in xs[::-side]]

    def floor(self, name: str) -> list[Point]:
        """Trace a Space's outline. The hull narrows the Spaces in the nose."""
        space, box = SPACES[name], self.box(name)
        if space.y == (0, _BEAM):
            return self.outline(space.deck, box.x, box.right)
        return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]

    def doorway(self, a: str, b: str) -> Doorway | None:
        """Find the gap in the wall between two Spaces, if the plan links them."""
        way = next((way.way for way in plan.exits(a) if way.to == b), None)
        if way is None or not (wall := plan.shared_wall(SPACES[a], SPACES[b])):
            return None
        deck, ((x0, x1), (y0, y1)) = SPACES[a].deck, wall
        span = self.area(deck, *wall)
        if x0 != x1:
            width = span.width * 0.7 if way == "open" else self.door
            x = _OFF_CENTRE.get(frozenset((a, b)))
            at = span.centre if x is None else self.point(deck, x, y0)
            return Doorway(at, upright=False, width=width, way=way)
        if deck != 2:
            y = _AISLE
        elif y1 - y0 <= 1:
            width = span.height * 0.76 if way == "open" else self.door
            return Doorway(span.centre, upright=True, width=width, way=way)
        elif y1 - y0 == 2:
            y = 1.55
        else:
            y = 0.56 if y0 == 0 else 2.44
        width = self.door * 1.3 if way == "open" else self.door
        return Doorway(self.point(deck, x0, y), upright=True, width=width, way=way)

    def flight(self, name: str, to: str) -> Box:
        """Place the stairs in one Space that lead to another."""
        x, y = self.point(SPACES[name].deck, *_STAIRS[name, to])
        return Box(x - self.door * 0.75, y - self.door * 0.36, self.door * 1.5, self.door * 0.72)

    def walls(self) -> Iterator[tuple[Point, Point]]:
        """Give the two ends of every wall inside the hull, leaving gaps for doorways."""
        for a, b in _neighbours():
            if wall := plan.shared_wall(a, b):
                span = self.area(a.deck, *wall)
                start, end = (span.x, span.y), (span.right, span.bottom)
                if gap := self.doorway(a.name, b.name):
                    (x, y), (dx, dy) = gap.at, (0, gap.width / 2) if gap.upright else (gap.width / 2, 0)
                    yield from ((start, (x - dx, y - dy)), ((x + dx, y + dy), end))
                else:
                    yield start, end
        for deck, (first, last, *_) in _HULLS.items():
            x, middle = self.point(deck, first, _BEAM / 2)
            yield (x, middle - self.half_width(deck, x)), (x, middle + self.half_width(deck, x))
            corners: list[Point] = [(last, 0), (last, _BEAM)]
            if deck == 2:
                corners[1:1] = [(last, 1.2), (STAIRWELL[1], 1.2), (STAIRWELL[1], 1.8), (last, 1.8)]
            points = [self.point(deck, *corner) for corner in corners]
            yield from pairwise(points)


def stacked(box: Box, shares: tuple[float, float, float] = (0.2, 0.36, 0.22)) -> Airframe:
    """Stack the three decks, lined up as they are in the air. `shares` are their widths, top first."""
    along, nose = box.width / 1224, 40
    upper, main, lower = (box.height * share for share in shares)
    gap = (box.height - upper - main - lower) * 0.26
    left, keel = box.x + nose * along, box.y + upper + main + lower + 2 * gap
    return Airframe(
        DeckPlace(left, box.y + upper / 2, upper, along, tail=30),
        DeckPlace(left, box.y + upper + gap + main / 2, main, along, tail=140),
        DeckPlace(left, keel - lower / 2, lower, along, tail=110),
        Box(left + 360 * along, keel + gap * 0.4, 230 * along, box.bottom - keel - gap * 0.4),
    )
