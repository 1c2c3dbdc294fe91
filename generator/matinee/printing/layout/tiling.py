"""A drawing too large for the paper, split over sheets that overlap. Pure geometry."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from matinee.design.picture import Box
from matinee.printing.layout.paper import UNPRINTABLE, Paper

OVERLAP = 10.0
SLUG = 9.0  # under the picture, for the key, the check bar and the footer
_EDGE = UNPRINTABLE + 0.5
_STEP = 0.5  # between the places that are tried for a seam
_ROOM = 3.0  # the gap that a seam likes to leave beside what it misses


@dataclass(frozen=True)
class Tiling:
    width: float  # of the whole drawing, as printed
    height: float
    paper: Paper
    keep_clear: tuple[Box, ...] = ()  # what the seams should miss

    @property
    def frame(self) -> Box:
        """Give the box in which a sheet can show its part of the drawing."""
        return Box(0, 0, self.paper.width, self.paper.height).inset(_EDGE).trimmed(bottom=SLUG)

    @property
    def columns(self) -> int:
        return _count(self.width, self.frame.width)

    @property
    def rows(self) -> int:
        return _count(self.height, self.frame.height)

    @cached_property
    def lefts(self) -> list[float]:
        """Give the x in the drawing at which each column starts."""
        return _starts(self.width, self.frame.width, tuple((box.x, box.right) for box in self.keep_clear))

    @cached_property
    def tops(self) -> list[float]:
        return _starts(self.height, self.frame.height, tuple((box.y, box.bottom) for box in self.keep_clear))

    @property
    def seams(self) -> list[Box]:
        """Give the strips of the drawing where one tile lies over another."""
        upright = [Box(x, 0, OVERLAP, self.height) for x in self.lefts[1:]]
        return upright + [Box(0, y, self.width, OVERLAP) for y in self.tops[1:]]

    def tiles(self) -> list["Tile"]:
        return [Tile(self, row, column) for row in range(self.rows) for column in range(self.columns)]


class Tile(NamedTuple):
    tiling: Tiling
    row: int
    column: int

    @property
    def name(self) -> str:
        return f"{chr(ord('A') + self.row)}{self.column + 1}"

    @property
    def view(self) -> Box:
        """Give the part of the drawing that this tile shows. It ends an overlap beyond the next tile's start."""
        whole = self.tiling
        x, width = _extent(whole.lefts, self.column, whole.frame.width)
        y, height = _extent(whole.tops, self.row, whole.frame.height)
        return Box(x, y, width, height)

    @property
    def frame(self) -> Box:
        """Give the box on the sheet that shows the view."""
        return self.tiling.frame._replace(width=self.view.width, height=self.view.height)


def tile(width: float, height: float, paper: Paper, keep_clear: Sequence[Box] = ()) -> Tiling:
    """Split a drawing over sheets, with the paper whichever way round takes fewer."""
    ways = (Tiling(width, height, way, tuple(keep_clear)) for way in (paper.turned, paper))
    return min(ways, key=lambda t: t.rows * t.columns)


def _count(length: float, frame: float) -> int:
    return max(1, math.ceil(round((length - OVERLAP) / (frame - OVERLAP), 6)))


def _extent(starts: Sequence[float], index: int, frame: float) -> tuple[float, float]:
    start = starts[index]
    return start, frame if index == len(starts) - 1 else starts[index + 1] + OVERLAP - start


@lru_cache(maxsize=32)  # a kit is paginated several times
def _starts(length: float, frame: float, spans: tuple[tuple[float, float], ...]) -> list[float]:
    """Choose where each tile starts along one side, so that the seams cross as few spans as they can.

    The sheets have some length to spare, and each seam may use some of it to come early. No sheet is added.
    """
    count, pitch = _count(length, frame), frame - OVERLAP
    spare = max(0, count * pitch + OVERLAP - length)
    shifts = [n * _STEP for n in range(int(spare / _STEP) + 1)]
    # For each shift, the cheapest starts so far whose last comes no more than that much early.
    best: list[tuple[float, list[float]]] = [(0, [])] * len(shifts)
    for seam in range(1, count):
        options, latest = [], seam * pitch
        near = [(start, end) for start, end in spans if start - OVERLAP - _ROOM < latest < end + _ROOM + spare]
        for (cost, starts), shift in zip(best, shifts, strict=True):
            at = latest - shift
            off_centre = abs(shift - spare / 2) / 1e6  # which only settles ties
            options.append((cost + _harm(at, near) + off_centre, [*starts, at]))
        best = list(accumulate(options, min))
    _, starts = best[-1]
    # The first tile's margin matches the last one's, as far as its seam allows.
    return [max(-spare / 2, starts[0] - pitch) if starts else -spare / 2, *starts]


def _harm(seam: float, spans: Sequence[tuple[float, float]]) -> float:
    """Score a place for a seam. Cutting a span is worst, overlapping it is bad, and passing close counts a little."""
    harm = 0.0
    for start, end in spans:
        gap = max(start - seam - OVERLAP, seam - end)
        if gap < 0:
            harm += 3 if start < seam else 1
        elif gap < _ROOM:
            harm += (_ROOM - gap) ** 2 / 1000
    return harm
