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
    return [Text(box, tuple(spans), "right", "middle")]


def test_line(number: int, test: Test, box: Box) -> list[Mark]:
    """A complication's turn, its place under the map's icon, and the stat that it suggests."""
    turn, wide = ("Finale", 10.4) if number == COMPLICATIONS else (str(number), 3)
    pill = Box(box.width - 11.6, 0.3, 11.6, box.height - 0.7)
    where = Box(wide + 4.8, 0, pill.x - wide - 5.2, box.height)
    return [
        label(Box(0, 0, wide, box.height), turn, STYLES["verdict"], align="left"),
        icon(PLACE_ICONS[test.place], wide + 2, box.centre[1], 3.8, "soft"),
        label(where, place_name(test.place), STYLES["verdict"], "soft", "left"),
        Shape(rect(pill, 1.8), "venom"),
        label(pill, test.stat, STYLES["verdict"]),
    ]
