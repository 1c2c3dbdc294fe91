"""The drawn lines of the passenger manifest."""

from collections.abc import Mapping

from matinee.games.snakes.cabin import place_name
from matinee.games.snakes.look import PLACE_ICONS, STYLES
from matinee.games.snakes.records import Test
from matinee.games.snakes.rules import Stat
from matinee.picture import Box, Mark, Shape, Span, Text, icon, label, rect


def stat_line(ranks: Mapping[Stat, int], box: Box) -> list[Mark]:
    spans = []
    for stat, rank in ranks.items():
        spans += [Span(f" {stat} ", STYLES["tag"], "soft"), Span(str(rank), STYLES["listed"])]
    return [Text(box, tuple(spans), "right", "middle")]


def test_line(test: Test, box: Box) -> list[Mark]:
    """Where a complication happens, under the map's icon for the place, and what it tests."""
    pill = Box(box.width - 15, 0.3, 14, box.height - 0.7)
    return [
        icon(PLACE_ICONS[test.place], 2, box.centre[1], 4, "soft"),
        label(Box(5, 0, pill.x - 5, box.height), place_name(test.place), STYLES["sign"], "soft", "left"),
        Shape(rect(pill, 1.8), "venom"),
        label(pill, test.stat, STYLES["verdict"]),
    ]
