"""What a game supplies for its tuck box: a face for each panel. Printing works out the sizes and the net."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from matinee.design.contents import ruled_rows
from matinee.design.picture import Box, Mark, label
from matinee.design.pieces import Face, Piece
from matinee.design.theme import BOLD, TEXT, Style

TUCK_BOX = Piece("box", "Tuck box", "box", "It holds the cards.", "optional")
Holdings = Sequence[tuple[int, str]]  # how many of each piece the box holds, and the piece's title
_PITCH = 3.7


@dataclass(frozen=True)
class TuckBoxFaces:
    front: Face
    back: Callable[[Holdings, Box], Sequence[Mark]]
    spine: Face  # both long sides. It is drawn lying down, and may be as little as 7 mm high
    end: Face  # the top and the bottom


def squeezing(style: Style, size: float | None = None) -> Style:
    """Let a style shrink and narrow as far as any may, since a box has little room for a long title."""
    return replace(style, size=size or style.size, floor=6, condenses=True)


def holdings_list(holdings: Holdings, box: Box, colour: str) -> tuple[Box, list[Mark]]:
    """List what the box holds at the foot of an area, with the numbers in a colour. Give the room above it too."""
    above, foot = box.rows(..., len(holdings) * _PITCH, gap=1)
    rows, rules = ruled_rows(foot, len(holdings), _PITCH)
    marks: list[Mark] = [rules]
    for (count, title), row in zip(holdings, rows, strict=True):
        name, number = row.columns(..., 8)
        marks += [
            label(number, str(count), Style(BOLD, 8, leading=1.1), colour, align="right"),
            label(name, title, Style(TEXT, 8, leading=1.1), align="left"),
        ]
    return above, marks
