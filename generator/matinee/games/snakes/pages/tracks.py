"""Rows of boxes to mark in pencil: a stat's snake, a Story track, and the Landing track."""

import math

from matinee.design.picture import Box, Field, Group, Mark, Shape, icon, label, rect
from matinee.games.snakes import house_rules, rules
from matinee.games.snakes.pages.art.snake import head
from matinee.games.snakes.pages.look import STYLES

PARTS = ("Complication 1", "Complication 2", "Finale")
SAMPLE_LENGTH = 9
_ROW = 11.8
_PITCH = 9.2
_CELL = 7.6
_BODY = 4.6  # half the snake's thickness


def stat_track(stat: rules.Stat, rank: int | None, box: Box) -> list[Mark]:
    """Draw a snake with a segment for each rank down to 0, and death in its jaws.

    A blank pass has no rank, and gets every segment.
    """
    top = rules.RANKS[-1] if rank is None else rank
    zoom = min(1, box.height / _ROW)  # so that neighbours never touch
    box = Box(0, 0, box.width / zoom, box.height / zoom)
    neck = box.width - 26.6
    start = neck - (top + 1) * _PITCH - 0.4
    tail = min(start, 26)
    body = (
        f"M{neck + 3} -2.3C{neck + 1} -2.3 {neck + 1.4} {-_BODY} {neck - 2} {-_BODY}H{start}"
        f"C{start - tail * 0.4} {-_BODY} {start - tail * 0.55} 2.6 {start - tail} -2.2"
        f"C{start - tail * 0.6} 5.4 {start - tail * 0.3} {_BODY} {start} {_BODY}"
        f"H{neck - 2}C{neck + 1.4} {_BODY} {neck + 1} 2.3 {neck + 3} 2.3"
    )
    marks: list[Mark] = [Shape(body, "venom", "ink", 0.35), head(neck + 2.6, 0, 4.5, jaws=True, pen=0.35)]
    if start > tail + 4:
        marks.append(Shape(f"M0 0H{start - tail - 2}", stroke="rule", weight=0.45, dash=(0, 1.6)))
    for number in range(top + 1):
        cell = Box(neck - (number + 1) * _PITCH + 0.6, -_CELL / 2, _CELL, _CELL)
        marks += [Shape(rect(cell, 1.6), "paper", "ink", 0.25), label(cell, str(number), STYLES["numeral"])]
        marks.append(Field(cell, f"{stat.title()} {number} lost", tick=True))
    grave = Box(box.width - _CELL - 0.3, -_CELL / 2, _CELL, _CELL)
    marks += [
        Shape(rect(grave, 1.6), "paper", "ink", 0.6),
        icon("skull", *grave.centre, 6.4),
        Field(grave, f"Dead of {stat}", tick=True),
    ]
    return [Group(marks, 0, zoom * box.height / 2, zoom)]


def story_track(length: int, box: Box, ticked: int = 0) -> list[Mark]:
    """Draw three legs of a journey, one for each complication, and a trophy at the end."""
    *legs, goal = box.columns(..., ..., ..., 9, gap=2)
    marks: list[Mark] = [icon("trophy", *goal.centre, 9, "figure")]
    first = 0
    for title, size, leg in zip(PARTS, house_rules.stretches(length), legs, strict=True):
        x, y, right, bottom = leg.x, leg.y, leg.right, leg.bottom
        arrow = f"M{x} {y}H{right - 1.5}L{right + 1.2} {leg.centre[1]}L{right - 1.5} {bottom}H{x}z"
        caption, cells = leg.trimmed(left=1.4, right=2.4, bottom=1).rows(4.2, ...)
        marks += [
            Shape(arrow, "venom" if leg is legs[-1] else "tint", "ink", 0.35),
            label(caption, title, STYLES["verdict"], align="left"),
            *_cells(
                size,
                cells,
                f"Story, {title}",
                ticked - first,
                most=house_rules.stretches(length)[-1],
                starred=leg is legs[-1],
            ),
        ]
        first += size
    return marks


def landing_track(length: int, box: Box) -> list[Mark]:
    """Draw a runway, with a box for each of its lights."""
    plane, runway = box.columns(9, ..., gap=1.5)
    return [
        icon("airplane", *plane.centre, 8.5, "figure", turn=45),
        Shape(rect(runway, 1.4), "sky", "ink", 0.35),
        *_cells(length, runway.inset(1.4, 0.8), "Landing", 0, most=length, across=length),
    ]


def _cells(
    count: int, box: Box, name: str, ticked: int, *, most: int, across: int = 7, starred: bool = False
) -> list[Mark]:
    """Draw some boxes, at the size that would let `most` of them fit."""
    rows = math.ceil(most / across)
    columns = math.ceil(most / rows)
    pitch = min(box.width / columns, box.height / rows, 11)
    marks: list[Mark] = []
    for n in range(count):
        row, column = divmod(n, columns)
        x = box.x + (column + 0.5) * box.width / columns
        y = box.centre[1] + (row - (rows - 1) / 2) * pitch
        cell = Box(x - pitch / 2, y - pitch / 2, pitch, pitch).inset(0.3 if pitch < 8 else 0.7)
        marks += [Shape(rect(cell, 1.2), "paper", "ink", 0.3), Field(cell, f"{name}, box {n + 1}", tick=True)]
        if n < ticked:
            marks.append(icon("check-bold", x, y, pitch * 0.75, "figure"))
        elif starred and n == count - 1:
            marks.append(icon("star", x, y, cell.width * 0.95, "rule"))
    return marks


def sample() -> list[Mark]:
    """Draw a short track that is under way, 96 mm by 15, for the rules."""
    return story_track(SAMPLE_LENGTH, Box(0.3, 0.3, 95.4, 14.4), ticked=4)
