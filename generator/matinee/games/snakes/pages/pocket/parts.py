"""The type and the headings that the pocket kit's drawn pages share."""

import math
from dataclasses import replace

from matinee.design.picture import Box, Mark, Shape, Span, label, rect
from matinee.design.theme import Style
from matinee.games.snakes.pages.art.snake import snake, wriggle
from matinee.games.snakes.pages.look import STYLES
from matinee.games.snakes.records import Passenger, Rolled

TEXT, STRONG = STYLES["small-print"], STYLES["small-strong"]
ASIDE = replace(TEXT, face=STYLES["aside"].face)


def grown(stretch: float) -> list[Style]:
    """Give the plain, bold and italic styles, enlarged for a part that has this many times the least room."""
    size = 10.5 if stretch > 1.3 else TEXT.size  # any larger, and low ink would cover too much of the page
    return [replace(style, size=size) for style in (TEXT, STRONG, ASIDE)]


def shared_out(rolled: Rolled, most: int) -> list[list[tuple[Passenger, bool]]]:
    """Share the passengers evenly among as few sides as will do. Each comes with whether they are a spare."""
    everyone = [(each, False) for each in rolled.cast] + [(each, True) for each in rolled.spares]
    size = math.ceil(len(everyone) / math.ceil(len(everyone) / most))
    return [everyone[first : first + size] for first in range(0, len(everyone), size)]


def band(title: str, box: Box) -> list[Mark]:
    x, y = box.right - 84, box.centre[1]
    return [
        Shape(rect(box, 2), "band", "ink", 0.35),
        label(box.inset(5, 0), title, replace(STYLES["title"], size=24), "on-band", align="left"),
        snake(wriggle((x, y + 0.5), (box.right - 14, y - 0.5), 6, 2), 2.8),
    ]


def who(passenger: Passenger, *, spare: bool) -> tuple[Span, ...]:
    note = "Spare" if spare else passenger.player
    return Span(passenger.name, STYLES["crowded"]), Span(f"  {note}" if note else "", ASIDE, "soft")
