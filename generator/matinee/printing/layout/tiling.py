"""A drawing too large for the paper, split over sheets that overlap. Pure geometry."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from matinee.design.picture import Box
from matinee.printing.layout.paper import UNPRINTABLE, Paper

OVERLAP = 10.0
SLUG = 9.0  # under the picture, for the key, the check bar and the footer
_EDGE = UNPRINTABLE + 0.5


@dataclass(frozen=True)
class Tiling:
    width: float  # of the whole drawing, as printed
    height: float
    paper: Paper

    @property
    def frame(self) -> Box:
        """Give the box in which each sheet shows its part of the drawing."""
        return Box(0, 0, self.paper.width, self.paper.height).inset(_EDGE).trimmed(bottom=SLUG)

    @property
    def columns(self) -> int:
        return _count(self.width, self.frame.width)

    @property
    def rows(self) -> int:
        return _count(self.height, self.frame.height)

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
        """Give the part of the drawing that this tile shows. The drawing lies in the middle of the joined sheets."""
        whole, (_, _, width, height) = self.tiling, self.tiling.frame
        x = (whole.width - OVERLAP) / 2 + (self.column - whole.columns / 2) * (width - OVERLAP)
        y = (whole.height - OVERLAP) / 2 + (self.row - whole.rows / 2) * (height - OVERLAP)
        return Box(x, y, width, height)


def tile(width: float, height: float, paper: Paper) -> Tiling:
    """Split a drawing over sheets, with the paper whichever way round takes fewer."""
    return min((Tiling(width, height, way) for way in (paper.turned, paper)), key=lambda t: t.rows * t.columns)


def _count(length: float, frame: float) -> int:
    return max(1, math.ceil(round((length - OVERLAP) / (frame - OVERLAP), 6)))
