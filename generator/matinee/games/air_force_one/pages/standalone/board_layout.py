"""Where the Spaces, exits, names and counters fall on each half of the board. Pure geometry.

The plan's proportions are changed to suit counters, but every Space keeps the neighbours that it has there.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from matinee.design.picture import Box, Point
from matinee.games.air_force_one import plan
from matinee.games.air_force_one.pages.art.airframe import Doorway
from matinee.games.air_force_one.pages.standalone.counters import SIDE
from matinee.games.air_force_one.plan import SPACES

DOOR = 6.4
_REACH = 2.1  # how far a doorway's drawing reaches across the floor, each way from its middle
_STRIP = 8  # the depth of a Space's number and name
_STAIRS = 27  # the length of a flight, with its caption
_PITCH = SIDE + 0.2
# The smallest half that any paper gives. The measures below are stretched from it.
_WIDTH, _HEIGHT = 265, 190
_DECKS = {3: (0.5, 39.5), 2: (42.5, 147.5), 1: (150.5, 189.5)}  # the top and bottom of each
_ACROSS = {3: 0, 2: 30, 1.5: 52.5, 1: 60.5, 0: 105}  # down the main deck, for the plan's y
_PORT_TOILET = 75  # the plan's y = 1 in the tail, which leaves the Rear Door Area room for five exits
# Along each deck, for the plan's x. The forward half comes first.
_STATIONS: tuple[dict[int, dict[float, float]], ...] = (
    {
        3: {3: 50, 5: 98, 7: 140, 10: 208},
        2: {0: 9, 2: 41, 3: 65.5, 5: 97.5, 6: 111.5, 7: 129.5, 9: 164.5, 11: 198, 13: 231, 15: 265},
        1: {3: 51, 5: 96, 9: 168, 12: 216, 16: 265},
    },
    {2: {15: 0, 17: 35, 19: 71, 21: 110, 23: 148, 25: 185, 27: 235}, 1: {16: 0, 19: 66, 24: 140, 27: 218}},
)
# Each hull's tip, the two ends of its straight part, and its end.
_HULLS = (
    {3: (23, 56, 208, 216), 2: (0.5, 41, 265, 265), 1: (38, 51, 265, 265)},
    {2: (0, 0, 235, 264.5), 1: (0, 0, 218, 250)},
)


class WayOut(NamedTuple):
    exit: plan.Exit
    gap: Doorway | None  # None for stairs
    covers: Box  # the floor that its swing or its stairs take up


def is_aft(name: str) -> bool:
    return SPACES[name].x[0] >= 15


def in_corridor(name: str) -> bool:
    return SPACES[name].y == (0, 1) and "Toilet" not in name


def swings_into(a: str, b: str) -> str:
    """Choose the Space that a door opens into, which is never one that is short of floor."""
    return max(a, b, key=lambda n: (not in_corridor(n), "Door" not in n, "Suite" in n, SPACES[n].x))


@dataclass(frozen=True)
class Half:
    aft: bool
    width: float
    height: float

    def place(self, x: float, y: float, width: float, height: float) -> Box:
        """Stretch a box from the smallest half to this one."""
        along, down = self.width / _WIDTH, self.height / _HEIGHT
        return Box(x * along, y * down, width * along, height * down)

    @cached_property
    def rooms(self) -> dict[str, Box]:
        return {name: self._room(space) for name, space in SPACES.items() if is_aft(name) == self.aft}

    def _room(self, space: plan.Space) -> Box:
        top, bottom = _DECKS[space.deck]
        if space.name == plan.LANDING_GEAR:
            return self.place(0.5, top, 34, bottom - top)
        left, right = (_STATIONS[self.aft][space.deck][x] for x in space.x)
        if space.deck == 2:
            across = _ACROSS | {1: _PORT_TOILET} if space.x[0] == 25 else _ACROSS
            bottom, top = (top + across[y] for y in space.y)
        return self.place(left, top, right - left, bottom - top)

    @cached_property
    def hulls(self) -> dict[int, Box]:
        return {
            deck: self.place(tip, _DECKS[deck][0], end - tip, _DECKS[deck][1] - _DECKS[deck][0])
            for deck, (tip, _, _, end) in _HULLS[self.aft].items()
        }

    def half_width(self, deck: int, x: float) -> float:
        tip, fore, aft, end = (station * self.width / _WIDTH for station in _HULLS[self.aft][deck])
        half = self.hulls[deck].height / 2
        if tip < fore and x < fore:
            return half * float(max(0, 1 - ((fore - x) / (fore - tip)) ** 2.1) ** 0.55)
        if aft < end and x > aft:
            share = min(1, (x - aft) / (end - aft))
            return half * float(1 - 0.9 * share**1.9 if deck == 2 else (1 - share**2) ** 0.6)
        return half

    def outline(self, deck: int, left: float, right: float) -> list[Point]:
        """Trace the hull between two points along it, in finer steps near the ends, where it curves."""
        shares = [(n / 60) ** 3 / 2 for n in range(61)]
        xs = [left + (right - left) * share for share in (*shares, *(1 - s for s in reversed(shares)))]
        middle = self.hulls[deck].centre[1]
        return [(x, middle + side * self.half_width(deck, x)) for side in (-1, 1) for x in xs[::-side]]

    def wall(self, name: str, other: str) -> Box:
        """Find the wall that a Space shares with its neighbour, which may be across the gap between the halves."""
        a = self.rooms[name]
        if other in self.rooms:
            b = self.rooms[other]
        else:
            b = Half(not self.aft, self.width, self.height).rooms[other]
            b = b._replace(x=-b.width if self.aft else self.width)
        x, y = max(a.x, b.x), max(a.y, b.y)
        width, height = (round(size, 3) for size in (min(a.right, b.right) - x, min(a.bottom, b.bottom) - y))
        return Box(x, y, width, height)

    def doorway(self, name: str, way: plan.Exit) -> Doorway:
        """Place a doorway near the end of its wall, which keeps the middle of the floor for counters."""
        wall, space, pair = self.wall(name, way.to), SPACES[name], {name, way.to}
        if not wall.height:
            near_the_end = "Rear Door Area" in pair or wall.width < 3 * DOOR
            x = wall.x + DOOR / 2 + 1.4 if near_the_end else wall.centre[0]
            return Doorway((x, wall.y), upright=False, width=DOOR, way=way.way)
        corridors = sum(map(in_corridor, pair))
        to_starboard = min(SPACES[each].y[1] for each in pair) > 1.5
        at_the_foot = space.deck == 2 and (to_starboard or (self.aft and corridors == 1))
        # The cabins in the tail come in pairs, whose doors would otherwise meet at the centre line.
        in_a_pair = not corridors and all(1.5 in SPACES[each].y for each in pair)
        reach = DOOR / 2 + (4 if in_a_pair else 0.9)
        y = wall.bottom - reach if at_the_foot else wall.y + reach
        return Doorway((wall.x, y), upright=True, width=DOOR, way=way.way)

    def ways_out(self, name: str) -> Iterator[WayOut]:
        room = self.rooms[name]
        for way in plan.exits(name):
            if way.way == "stairs":
                strip = self._strip(name, at_the_foot=in_corridor(name))
                flight = strip.columns(..., _STAIRS)[1]
                if name == "Forward Cargo Hold":  # a door shares the strip
                    flight = flight._replace(x=flight.x - 5)
                yield WayOut(way, None, flight)
                continue
            gap = self.doorway(name, way)
            (x, y), reach = gap.at, _REACH + (2.2 if way.way == "hatch" else 0.6)
            if gap.upright:
                x += reach if room.centre[0] > x else -reach
            else:
                y += reach if room.centre[1] > y else -reach
            swung = way.way == "door" and swings_into(name, way.to) == name
            yield WayOut(way, gap, Box(x, y, 0, 0).inset(-3.7 if swung else -_REACH))

    def signs(self, name: str) -> Iterator[tuple[str, Box]]:
        """Place a sign below each exit that leads to the other half, and give the Space that it leads to."""
        room = self.rooms[name]
        for way in self.ways_out(name):
            if way.exit.to not in self.rooms:
                yield (
                    way.exit.to,
                    Box(room.x + 0.6 if self.aft else room.right - 30.6, way.covers.centre[1] + 5.6, 30, 4.2),
                )

    def _strip(self, name: str, *, at_the_foot: bool) -> Box:
        top, _, foot = self.rooms[name].inset(0.9, 0.7).rows(_STRIP, ..., _STRIP)
        return foot if at_the_foot else top

    def name_plate(self, name: str) -> Box:
        """Find the place for a Space's number and name: along the hull, between any exits there."""
        room, space = self.rooms[name], SPACES[name]
        if name == "Presidential Suite":  # the nose curves away from its corners
            return Box(room.right - 26, room.y + room.height * 0.21, 25, _STRIP)
        strip = self._strip(name, at_the_foot=space.deck == 2 and space.y[1] < 3)
        for covers in (way.covers for way in self.ways_out(name) if way.covers.overlaps(strip)):
            if covers.centre[0] < room.centre[0]:
                strip = strip.trimmed(left=covers.right + 0.6 - strip.x)
            else:
                strip = strip.trimmed(right=strip.right - covers.x + 0.3)
        return strip

    def counter_places(self, name: str) -> list[Box]:
        """Find the fullest grid of counters that hides no name or exit. Among equals, the most central wins."""
        floor = self.rooms[name].inset(0.4)
        taken = [self.name_plate(name), *(way.covers for way in self.ways_out(name))]
        taken += (sign for _, sign in self.signs(name))
        grids = (
            [place for place in grid if not any(place.overlaps(box) for box in taken) and self._aboard(name, place)]
            for grid in _grids(floor)
        )
        return max(grids, key=lambda grid: (len(grid), -_off_centre(grid, floor)))

    def _aboard(self, name: str, place: Box) -> bool:
        if name == plan.LANDING_GEAR:
            return True
        deck = SPACES[name].deck
        return abs(place.centre[1] - self.hulls[deck].centre[1]) + SIDE / 2 < self.half_width(deck, place.x)


def _grids(floor: Box) -> Iterator[list[Box]]:
    """Lay a grid of counters over a floor in each of many positions."""

    def lines(start: float, length: float, step: float) -> list[list[float]]:
        shifts = [((length - SIDE) / 2 + n * step) % _PITCH for n in range(round(_PITCH / step))]
        return [[start + s + n * _PITCH for n in range(int((length - s - SIDE) // _PITCH) + 1)] for s in shifts]

    for xs, ys in product(lines(floor.x, floor.width, _PITCH / 4), lines(floor.y, floor.height, _PITCH / 32)):
        yield [Box(x, y, SIDE, SIDE) for y in ys for x in xs]


def _off_centre(grid: list[Box], floor: Box) -> float:
    return sum(abs(sum(place.centre[axis] - floor.centre[axis] for place in grid)) for axis in (0, 1))
