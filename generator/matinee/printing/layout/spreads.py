"""The pages of a spread, whose two drawings keep their true size on every paper."""

from collections.abc import Sequence
from functools import partial

from matinee.design.picture import Box, Group, Mark
from matinee.design.pieces import DrawnPage, Face, Spread
from matinee.printing.layout.paper import UNPRINTABLE, Paper

_MARGIN = UNPRINTABLE + 1  # narrower than other pages', so that the two halves nearly meet
_GAP = 7.0  # between halves that share a sheet


def spread_pages(spread: Spread, paper: Paper) -> list[DrawnPage]:
    halves = spread.left, spread.right
    if paper.zoom > 1:
        return [DrawnPage(partial(_stacked, halves, paper))]
    return [DrawnPage(partial(_stacked, [half], paper.turned), landscape=True) for half in halves]


def _stacked(faces: Sequence[Face], paper: Paper, box: Box) -> list[Mark]:
    """Draw faces one above another, undoing the zoom that the page will be given."""
    live, zoom = paper.live_area, paper.zoom
    room = Box(_MARGIN, _MARGIN, paper.width - 2 * _MARGIN, live.bottom * zoom - _MARGIN)
    drawn = [
        Group(face(Box(0, 0, row.width, row.height)), row.x, row.y)
        for face, row in zip(faces, room.even_rows(len(faces), gap=_GAP), strict=True)
    ]
    return [Group(drawn, box.x - live.x, box.y - live.y, scale=1 / zoom)]
