"""The drawn parts of a boarding pass."""

import hashlib
from collections.abc import Mapping

from matinee.games.snakes import rules
from matinee.games.snakes.art.snake import head
from matinee.games.snakes.look import STYLES
from matinee.picture import Box, Group, Mark, Shape, Span, Text, icon, label, rect

_PITCH = 9.2
_CELL = 7.6
_BODY = 4.6  # half the snake's thickness


def stat_track(rank: int | None, box: Box) -> list[Mark]:
    """A snake with a segment for each rank down to 0, and death in its jaws. With no rank, every segment."""
    top = rules.RANKS[-1] if rank is None else rank
    neck = box.width - 25
    start = neck - (top + 1) * _PITCH - 0.4
    tail = min(start, 30)
    body = (
        f"M{neck + 4} -2.1C{neck + 2} -2.1 {neck + 2} {-_BODY} {neck - 1} {-_BODY}H{start}"
        f"C{start - tail * 0.4} {-_BODY} {start - tail * 0.55} 2.6 {start - tail} -2.2"
        f"C{start - tail * 0.6} 5.4 {start - tail * 0.3} {_BODY - 1} {start} {_BODY}"
        f"H{neck - 1}C{neck + 2} {_BODY} {neck + 2} 2.1 {neck + 4} 2.1"
    )
    marks: list[Mark] = [Shape(body, "venom", "ink", 0.35), head(neck + 4, 0, 4.2, jaws=True, pen=0.35)]
    if start > tail + 4:
        marks.append(Shape(f"M0 0H{start - tail - 2}", stroke="rule", weight=0.45, dash=(0, 1.6)))
    for number in range(top + 1):
        cell = Box(neck - (number + 1) * _PITCH + 0.6, -_CELL / 2, _CELL, _CELL)
        marks += [Shape(rect(cell, 1.6), "paper", "ink", 0.25), label(cell, str(number), STYLES["numeral"])]
    marks.append(icon("skull", box.width - 3.8, 0, 8.6))
    return [Group(marks, 0, box.height / 2)]


def stat_line(ranks: Mapping[rules.Stat, int], box: Box) -> list[Mark]:
    spans = []
    for stat, rank in ranks.items():
        spans += [Span(f" {stat} ", STYLES["tag"], "soft"), Span(str(rank), STYLES["listed"])]
    return [Text(box, tuple(spans), "right", "middle")]


def barcode(text: str, box: Box) -> list[Mark]:
    """Ornament: it differs from pass to pass, and scans as nothing."""
    widths = [1 + (byte >> shift & 3) % 3 for byte in hashlib.sha256(text.encode()).digest() for shift in (0, 2)][:55]
    unit = box.width / sum(widths)
    bars = (rect(Box(sum(widths[:n]) * unit, 0, widths[n] * unit, box.height)) for n in range(0, len(widths), 2))
    return [Shape("".join(bars), "ink")]
