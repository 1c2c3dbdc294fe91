"""Strips of ready-rolled checks, shaped like baggage tags."""

from collections.abc import Sequence

from matinee.design.picture import Box, Group, Mark, Shape, Span, Text, circle, icon, label, line, rect
from matinee.games.snakes import rules
from matinee.games.snakes.pages.look import STYLES
from matinee.games.snakes.records import CHECKS_PER_POOL, Check

_TAG = 17  # the height of the tag at the top of a strip
_DIE_PITCH = 2.7
_NARROWEST = 16.4


def strips(checks: Sequence[Check], box: Box) -> list[Mark]:
    advice = (
        Span("SnakeMaster only. ", STYLES["strong"]),
        Span(
            f"The player calls a line from 1 to {CHECKS_PER_POOL}. Read out its dice from the strip for their stat, "
            "and tick it off. If it has been used, take the next, going round to 1. "
            "For an attack, draw an attack card. For any other die, draw one and read its first die.",
            STYLES["body"],
        ),
    )
    header, body = box.rows(16.4, ..., gap=2.4)
    banner, beside = header.columns(62, ..., gap=3)
    title, emblem = banner.trimmed(left=3).columns(46, 12.8)
    marks: list[Mark] = [
        Shape(rect(banner, 2.4), "band", "ink"),
        label(title, "Check strips", STYLES["title"], "on-band", align="left"),
        icon("snake", *emblem.centre, 9, "venom-on-band"),
        Text(beside, advice, valign="middle"),
    ]
    numbers, table = body.columns(5.6, ..., gap=1.4)
    for n, row in enumerate(numbers.trimmed(top=_TAG).even_rows(CHECKS_PER_POOL), 1):
        marks.append(label(row, str(n), STYLES["time"], "soft", align="right"))
    widths = [max(_NARROWEST, pool * _DIE_PITCH + 1.6) for pool in rules.RANKS]
    gap = (table.width - sum(widths)) / (len(widths) - 1)
    for pool, column in zip(rules.RANKS, table.columns(*widths, gap=gap), strict=True):
        marks += _strip(pool, [check for check in checks if len(check.dice) == pool], column)
    return marks


def _strip(pool: int, checks: Sequence[Check], box: Box) -> list[Mark]:
    """Draw the checks that are rolled on `pool` dice, under their tag."""
    tag, lines = box.rows(_TAG, ...)
    rows = lines.even_rows(CHECKS_PER_POOL)[: len(checks)]
    marks = _tag(pool, tag)
    marks.append(Shape("".join(map(rect, rows)), stroke="rule", weight=0.2))
    for check, row in zip(checks, rows, strict=True):
        marks.append(Group(_line(check, row._replace(x=0, y=0)), row.x, row.y))
    return marks


def _tag(pool: int, box: Box) -> list[Mark]:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    outline = line(
        [(left, bottom), (left, top + 4), (left + 4, top), (right - 4, top), (right, top + 4), (right, bottom)]
    )
    caption, number = box.trimmed(top=4.6).rows(3.4, 8.6, gap=-0.2)
    ranks = "–".join(str(rank) for rank in range(rules.RANKS.stop) if rules.pool(rank) == pool)
    return [
        Shape(outline + "z", "band", "ink"),
        Shape(circle(box.centre[0], top + 2.7, 1.1), "paper", "ink"),
        label(caption, "Stat", STYLES["tag"], "on-band"),
        label(number, ranks, STYLES["cost"], "venom-on-band"),
    ]


def _line(check: Check, row: Box) -> list[Mark]:
    """Draw one check: a box to tick and the verdict, over the faces that were rolled."""
    block = row._replace(y=row.centre[1] - 3.2).trimmed(left=0.9, right=0.2)
    upper, faces = block.rows(3, 3, gap=0.6)
    tick, beside = upper.columns(3, ..., gap=0.9)
    verdict = beside.inset(0, -0.4)
    tick_box = Shape(rect(tick, 0.5), "paper", "faint", 0.2)
    marks: list[Mark]
    if check.attacked:
        marks = [Shape(rect(row), "venom", "ink", 0.7), tick_box]
        if row.width > 20:
            marks.append(icon("snake", row.right - 3, upper.y + 1.6, 4.4))
        marks.append(label(verdict, "Attack", STYLES["verdict"], align="left"))
    else:
        marks = [tick_box, label(verdict, "OK", STYLES["verdict"], "soft", align="left")]
    spots = faces.columns(*[_DIE_PITCH] * len(check.dice))
    for face, spot in zip(sorted(check.dice), spots, strict=True):
        successes, snakes = rules.check([face])
        if snakes:
            marks.append(Shape(circle(*spot.centre, 1.3), "paper" if check.attacked else "venom"))
        marks.append(label(spot, str(face), STYLES["fine"], "ink" if successes or snakes else "soft"))
    return marks
