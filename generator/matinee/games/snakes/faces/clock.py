"""The flight clock: one long snake, with a segment for every quarter hour."""

import math

from matinee.games.snakes import rules
from matinee.games.snakes.art.snake import head
from matinee.games.snakes.look import STYLES
from matinee.picture import Box, Group, Mark, Shape, icon, label, line, rect

_PEN = 0.5


def clock(hours: int, box: Box) -> list[Mark]:
    count = rules.boxes(hours * 60)
    # Whole hours to a row keep the times in columns.
    across = rules.boxes(60) * (1 if hours <= 4 else 2)
    rows = math.ceil(count / across)
    pitch = min(box.height / rows, 44)
    thick = min(pitch * 0.8, 25)
    turn = min(pitch / 2, 13)
    ends = max(turn + thick / 2 + 1, 29)
    width = (box.width - 2 * ends) / across
    top = (box.height - pitch * (rows - 1)) / 2

    centres = []
    for n in range(count):
        row, column = divmod(n, across)
        column = across - 1 - column if row % 2 else column
        centres.append((ends + (column + 0.5) * width, top + row * pitch))

    spine, arrows = f"M{ends} {top}", ""
    for row in range(rows - 1):
        way, y = (-1) ** row, top + row * pitch
        x, arc = box.width / 2 + way * (box.width / 2 - ends), f"a{turn} {turn} 0 0 {int(way > 0)}"
        spine += f"H{x}{arc} {way * turn} {turn}v{pitch - 2 * turn}{arc} {-way * turn} {turn}"
        arrows += line((x + way * turn + dx, y + pitch / 2 + dy) for dx, dy in ((-3, -2), (0, 2), (3, -2)))
    way = (-1) ** (rows - 1)
    neck = centres[-1][0] + way * width / 2, centres[-1][1]
    spine += f"H{neck[0] - way * thick / 2}"

    marks: list[Mark] = [
        Shape(spine, stroke="ink", weight=thick + _PEN),
        Shape(spine, stroke="venom", weight=thick - _PEN),
        Shape(arrows, stroke="ink", weight=1.1),
        Group(_tail(thick / 2, ends), ends, top),
        Group(_neck(thick / 2), *neck, mirror=way < 0),
    ]
    for n, (x, y) in enumerate(centres):
        cell = Box(x - width / 2, y - thick / 2, width, thick).inset(0.9, 1.7)
        left, minutes = divmod(hours * 60 - n * rules.CHECK_MINUTES, 60)
        marks += [
            Shape(rect(cell, 2), "paper", "ink", 0.25 if minutes else 0.7),
            label(cell, f"{left}:{minutes:02}", STYLES["time" if minutes else "numeral"], "soft" if minutes else "ink"),
        ]
    return marks


def _tail(half: float, length: float) -> list[Mark]:
    outline = (
        f"M1 {-half}C{-length * 0.55} {-half} {-length * 0.55} {half * 0.5} {-length + 1} {-half * 0.6}"
        f"C{-length * 0.8} {half * 0.7} {-length * 0.5} {half} 1 {half}"
    )
    return [Shape(outline, "venom", "ink", _PEN), icon("chevron-right", -4, half * 0.08, 9)]


def _neck(half: float) -> list[Mark]:
    """The body narrows to a head that is about to swallow the plane."""
    outline = f"M{-half - 1} {-half}H0C4 {-half} 3-3.2 7-3.2V3.2C3 3.2 4 {half} 0 {half}H{-half - 1}"
    edges = outline.replace("V3.2", "M7 3.2")
    return [Shape(outline, "venom"), Shape(edges, stroke="ink", weight=_PEN), head(7, 0, 6.4, jaws=True, pen=_PEN)]
