"""The drawn lines of the passenger manifest."""

from collections.abc import Mapping

from matinee.design.picture import Box, Mark, Shape, Span, Text, icon, label, rect
from matinee.games.snakes.cabin import place_name
from matinee.games.snakes.pages.look import PLACE_ICONS, STYLES
from matinee.games.snakes.records import COMPLICATIONS, Test
from matinee.games.snakes.rules import Stat


def stat_line(ranks: Mapping[Stat, int], box: Box) -> list[Mark]:
    spans = []
    for stat, rank in ranks.items():
        spans += [Span(f"    {stat} ", STYLES["verdict"], "soft"), Span(str(rank), STYLES["listed"])]
    return [Text(box, tuple(spans), align="right", valign="middle")]


def test_line(number: int, test: Test, box: Box) -> list[Mark]:
    """Draw a complication's turn, its place with the map's icon, and the stat that it suggests."""
    turn, turn_width = ("Finale", 10.4) if number == COMPLICATIONS else (str(number), 3)
    when, emblem, where, stat = box.columns(turn_width, 4, ..., 11.6)
    pill = stat.trimmed(top=0.3, bottom=0.4)
    return [
        label(when, turn, STYLES["verdict"], align="left"),
        icon(PLACE_ICONS[test.place], *emblem.centre, 3.8, "soft"),
        label(where.trimmed(left=0.8, right=0.4), place_name(test.place), STYLES["verdict"], "soft", align="left"),
        Shape(rect(pill, 1.8), "venom"),
        label(pill, test.stat, STYLES["verdict"]),
    ]
