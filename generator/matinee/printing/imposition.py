"""Where cards go on a sheet. Pure geometry."""

from dataclasses import dataclass

from matinee.errors import MatineeError
from matinee.picture import Box, Point
from matinee.printing.paper import UNPRINTABLE, Paper

SLUG = 5.5  # the strip beside the cards that holds the footer and check bar


@dataclass(frozen=True)
class Grid:
    """Cards edge to edge in the middle of the paper, so that neighbours share a cut."""

    block: Box
    columns: int
    rows: int
    slug_below: bool  # else at the sides

    def __len__(self) -> int:
        return self.columns * self.rows

    def cell(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        width, height = self.block.width / self.columns, self.block.height / self.rows
        return Box(self.block.x + column * width, self.block.y + row * height, width, height)

    def corners(self, cards: int) -> list[Point]:
        """Every corner of the first so many cards, once each."""
        cells = map(self.cell, range(cards))
        return sorted({(round(x, 3), round(y, 3)) for c in cells for x in (c.x, c.right) for y in (c.y, c.bottom)})


def impose(paper: Paper, card: tuple[float, float]) -> Grid:
    """The grid that holds the most cards and still leaves room for the slug."""
    width, height = card
    grids = []
    for below in (True, False):
        columns = int((paper.width - 2 * (UNPRINTABLE + SLUG * (not below))) / width)
        rows = int((paper.height - 2 * (UNPRINTABLE + SLUG * below)) / height)
        block = Box(
            (paper.width - columns * width) / 2, (paper.height - rows * height) / 2, columns * width, rows * height
        )
        grids.append(Grid(block, columns, rows, below))
    best = max(grids, key=len)
    if not best:
        raise MatineeError(f"A piece of {width:g} x {height:g} mm does not fit on {paper.name}. Use a larger --paper.")
    return best
