"""Strips of ready-rolled checks, shaped like baggage tags."""

from collections.abc import Sequence

from matinee.games.snakes import rules
from matinee.games.snakes.look import STYLES
from matinee.games.snakes.records import Check
from matinee.games.snakes.roll import CHECKS_PER_POOL
from matinee.picture import Box, Mark, Shape, circle, label, line, rect

SIZE = (21.9, 254)
_HEAD = 27


def strip(pool: int, checks: Sequence[Check], box: Box) -> list[Mark]:
    x, y, width, _ = box
    pitch = (box.height - _HEAD) / CHECKS_PER_POOL
    tag = line([(x, y + _HEAD), (x, y + 4), (x + 4, y), (box.right - 4, y), (box.right, y + 4), (box.right, y + _HEAD)])
    ranks = " or ".join(str(rank) for rank in range(rules.RANKS.stop) if rules.pool(rank) == pool)
    marks: list[Mark] = [
        Shape(tag + "z", "band", "ink"),
        Shape(circle(x + width / 2, y + 3.6, 1.4), "paper", "ink"),
        label(Box(x, y + 6, width, 14.4), str(pool), STYLES["figures"], "venom-on-band"),
        label(Box(x, y + 20.6, width, 5), f"Stat {ranks}", STYLES["sign"], "on-band"),
    ]
    for n, check in enumerate(check for check in checks if len(check.dice) == pool):
        row = Box(x, y + _HEAD + n * pitch, width, pitch)
        verdict = Box(x + 5, row.y + 0.6, width - 5, 3.8)
        marks += [
            Shape(rect(row), "venom" if check.attacked else None, "ink", 0.15),
            Shape(rect(Box(x + 1, row.y + 1, 3, 3), 0.5), "paper", "ink", 0.25),
            label(verdict, "Attack" if check.attacked else "OK", STYLES["sign"], align="left"),
            label(Box(x + 1, row.y + 4.4, width - 1, 3), "".join(map(str, check.dice)), STYLES["digits"], align="left"),
        ]
    return marks
