"""The drawn parts of a boarding pass."""

from matinee.design.picture import Box, Field, Group, Mark, Shape, icon, label, rect
from matinee.games.snakes import rules
from matinee.games.snakes.pages.art.snake import head
from matinee.games.snakes.pages.look import STYLES

_PITCH = 9.2
_CELL = 7.6
_BODY = 4.6  # half the snake's thickness


def stat_track(stat: rules.Stat, rank: int | None, box: Box) -> list[Mark]:
    """Draw a snake with a segment for each rank down to 0, and death in its jaws.

    A blank pass has no rank, and gets every segment.
    """
    top = rules.RANKS[-1] if rank is None else rank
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
    return [Group(marks, 0, box.height / 2)]
