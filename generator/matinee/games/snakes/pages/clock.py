"""The flight clock: one long snake, with a segment for every quarter hour."""

import math
from dataclasses import replace

from matinee.design.picture import Box, Group, Mark, Shape, icon, label, rect
from matinee.games.snakes import rules
from matinee.games.snakes.pages.art.snake import head
from matinee.games.snakes.pages.look import STYLES

_PEN = 0.5
_ENDS = 34  # beside the boxes, for the bends, tail and head


def grid(hours: int) -> tuple[int, int]:
    """Count the boxes across, and the rows. Each row holds whole hours, which keeps the times in columns."""
    hours_a_row = 1 if hours <= 5 else 2
    return rules.boxes(60 * hours_a_row), math.ceil(hours / hours_a_row)


def clock(hours: int, approach: int, box: Box) -> list[Mark]:
    """Draw the clock. Its last boxes, as many as `approach`, are dashed."""
    across, rows = grid(hours)
    pitch = min(box.height / rows, 30)
    thick, radius = pitch * 0.74, pitch / 2
    width = (box.width - 2 * _ENDS) / across
    top = (box.height - pitch * (rows - 1)) / 2

    centres = []
    for n in range(rules.boxes(hours * 60)):
        row, column = divmod(n, across)
        column = across - 1 - column if row % 2 else column
        centres.append((_ENDS + (column + 0.5) * width, top + row * pitch))

    spine, bends = f"M{_ENDS + thick / 2} {top}", []
    for row in range(rows - 1):
        on_left = row % 2 == 1
        x = _ENDS if on_left else box.width - _ENDS
        sweep = 0 if on_left else 1
        spine += f"H{x}a{radius} {radius} 0 0 {sweep} 0 {pitch}"
        bends.append(Group(_markings(radius, thick), x, top + row * pitch + radius, mirror=on_left))
    way = 1 if rows % 2 else -1  # the head faces right, or left
    neck = centres[-1][0] + way * width / 2, centres[-1][1]
    spine += f"H{neck[0] - way * thick / 2}"

    marks: list[Mark] = [
        Shape(spine, stroke="ink", weight=thick + _PEN),
        Shape(spine, stroke="venom", weight=thick - _PEN),
        *bends,
        Group(_tail(thick / 2), _ENDS, top),
        Group(_neck(thick / 2), *neck, mirror=way < 0),
    ]
    if len(centres) % across:  # the last row is short, which leaves room for the snake's next meal
        marks.append(icon("airplane", neck[0] + way * 44, neck[1] + 1, 17, turn=45 if way > 0 else 225))
    for n, (x, y) in enumerate(centres):
        cell = Box(x - width / 2, y - thick / 2, width, thick).inset(0.9, 1.7)
        left, minutes = divmod(hours * 60 - n * rules.CHECK_MINUTES, 60)
        outline = Shape(rect(cell, 2), "paper", "ink", 0.25 if minutes else 0.7)
        if n >= len(centres) - approach:
            outline = replace(outline, fill="sky", weight=0.8, dash=(1.4, 1.7))
        marks += [
            outline,
            label(cell, f"{left}:{minutes:02}", STYLES["time" if minutes else "numeral"], "soft" if minutes else "ink"),
        ]
    return marks


def _markings(radius: float, thick: float) -> list[Mark]:
    """Draw diamonds round a bend, and an arrow to point the way."""
    diamond = Group([Shape("M-.17 0L0-.3L.17 0L0 .3z", "figure")], radius + thick * 0.04, 0, scale=thick)
    arrow = icon("arrow-right-bold", radius + thick * 0.04, 0, thick * 0.5, "figure", turn=90)
    return [Group([diamond], turn=-56), arrow, Group([diamond], turn=56)]


def _half_drawn(top: str, bottom: str) -> list[Mark]:
    """Draw a length of body from its two edges, with no line where it joins the rest."""
    return [Shape(f"M{top}L{bottom}", "venom"), Shape(f"M{top}M{bottom}", stroke="ink", weight=_PEN)]


def _tail(half: float) -> list[Mark]:
    tip = f"{1 - _ENDS} {-half * 0.6}"
    return [
        *_half_drawn(
            f"{half} {-half}H0C-16 {-half}-16 {half * 0.5} {tip}", f"{tip}C-25 {half * 0.7}-15 {half} 0 {half}H{half}"
        ),
        icon("arrow-right-bold", -4.4, half * 0.06, 7.6, "figure"),
    ]


def _neck(half: float) -> list[Mark]:
    slim = min(half * 0.56, 4.8)
    edges = f"{-half} {-half}H-1C3 {-half} 2 {-slim} 5 {-slim}", f"5 {slim}C2 {slim} 3 {half}-1 {half}H{-half}"
    return [*_half_drawn(*edges), head(5, 0, 2 * slim, jaws=True, pen=_PEN)]
