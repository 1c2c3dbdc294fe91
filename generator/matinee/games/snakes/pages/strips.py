"""Strips of ready-rolled checks, shaped like baggage tags."""

from collections.abc import Sequence

from matinee.design.picture import Box, Group, Mark, Shape, Span, Text, circle, icon, label, line, rect
from matinee.games.snakes import rules
from matinee.games.snakes.pages.look import STYLES
from matinee.games.snakes.records import CHECKS_PER_POOL, Check

_TOP = 15
_HEAD = 17
_NUMBERS = 7.0
_DIE_PITCH = 2.7
_NARROWEST = 16.4


def strips(checks: Sequence[Check], box: Box) -> list[Mark]:
    advice = (
        Span("SnakeMaster only. ", STYLES["strong"]),
        Span(
            "Name the stat, then have the player call a line from 1 to "
            f"{CHECKS_PER_POOL}. Tick it off, or the next one down if it is used. "
            f"OK takes {rules.boxes(rules.CHECK_MINUTES)} clock box. ATTACK fails, takes "
            f"{rules.boxes(rules.CHECK_MINUTES + rules.ATTACK_MINUTES)} in all, and draws an attack card.",
            STYLES["body"],
        ),
    )
    marks: list[Mark] = [
        Shape(rect(Box(0, 0, 62, 12.6), 2.4), "band", "ink"),
        label(Box(3, 0, 46, 12.6), "Check strips", STYLES["title"], "on-band", "left"),
        icon("snake", 55.4, 6.3, 9, "venom-on-band"),
        Text(Box(65, 0, box.width - 65, 12.6), advice, valign="middle"),
    ]
    widths = {pool: max(_NARROWEST, pool * _DIE_PITCH + 1.6) for pool in rules.RANKS}
    gap, x = (box.width - _NUMBERS - sum(widths.values())) / (len(widths) - 1), _NUMBERS
    pitch = (box.height - _TOP - _HEAD) / CHECKS_PER_POOL
    for n in range(CHECKS_PER_POOL):
        marks.append(
            label(Box(0, _TOP + _HEAD + n * pitch, _NUMBERS - 1.4, pitch), str(n + 1), STYLES["time"], "soft", "right")
        )
    for pool, width in widths.items():
        marks += _strip(pool, [c for c in checks if len(c.dice) == pool], Box(x, _TOP, width, box.height - _TOP))
        x += width + gap
    return marks


def _strip(pool: int, checks: Sequence[Check], box: Box) -> list[Mark]:
    x, y, width, _ = box
    pitch = (box.height - _HEAD) / CHECKS_PER_POOL
    tag = line([(x, y + _HEAD), (x, y + 4), (x + 4, y), (box.right - 4, y), (box.right, y + 4), (box.right, y + _HEAD)])
    ranks = "–".join(str(rank) for rank in range(rules.RANKS.stop) if rules.pool(rank) == pool)
    marks: list[Mark] = [
        Shape(tag + "z", "band", "ink"),
        Shape(circle(x + width / 2, y + 2.7, 1.1), "paper", "ink"),
        label(Box(x, y + 4.6, width, 3.4), "Stat", STYLES["tag"], "on-band"),
        label(Box(x, y + 7.8, width, 8.6), ranks, STYLES["cost"], "venom-on-band"),
    ]
    rows = [Box(x, y + _HEAD + n * pitch, width, pitch) for n in range(len(checks))]
    marks.append(Shape("".join(map(rect, rows)), stroke="rule", weight=0.2))
    for check, row in zip(checks, rows, strict=True):
        marks.append(Group(_line(check, Box(0, 0, width, pitch)), row.x, row.y))
    return marks


def _line(check: Check, row: Box) -> list[Mark]:
    top = row.centre[1] - 3.2
    verdict = Box(row.x + 4.8, top - 0.4, row.width - 5, 3.8)
    marks: list[Mark] = [Shape(rect(row), "venom", "ink", 0.7)] if check.attacked else []
    marks += [
        Shape(rect(Box(row.x + 0.9, top, 3, 3), 0.5), "paper", "faint", 0.2),
        *([icon("snake", row.right - 3, top + 1.6, 4.4)] if check.attacked and row.width > 20 else []),
        label(
            verdict,
            "Attack" if check.attacked else "OK",
            STYLES["verdict"],
            "ink" if check.attacked else "soft",
            "left",
        ),
    ]
    for n, face in enumerate(sorted(check.dice)):
        spot = Box(row.x + 0.9 + n * _DIE_PITCH, top + 3.6, _DIE_PITCH, 3)
        successes, snakes = rules.check([face])
        if snakes:
            marks.append(Shape(circle(*spot.centre, 1.3), "paper" if check.attacked else "venom"))
        marks.append(label(spot, str(face), STYLES["fine"], "ink" if successes or snakes else "soft"))
    return marks
