"""The drawn lines of the passenger manifest."""

from collections.abc import Mapping

from matinee.design.picture import Box, Mark, Shape, Span, Text, centred, icon, label, line, rect
from matinee.games.snakes.cabin import place_name
from matinee.games.snakes.pages.art import airliner
from matinee.games.snakes.pages.look import PLACE_ICONS, STYLES
from matinee.games.snakes.records import COMPLICATIONS, Rolled, Test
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


def others(rolled: Rolled, box: Box) -> list[Mark]:
    """List the people whom the SnakeMaster plays, with the aircraft in any room that is left."""
    lists, picture = box.rows(min(box.height, 76), ...)
    groups = {
        "Your crew": [(each.name, each.role, each.quirk) for each in rolled.crew],
        "Bystanders": [(each.name, f"Seat {each.seat}", each.description) for each in rolled.bystanders],
    }
    marks: list[Mark] = []
    for (title, people), column in zip(groups.items(), lists.even_columns(2, gap=6), strict=True):
        heading, *rows = column.rows(6, *[...] * 4, gap=1.6)
        marks += [
            label(heading, title, STYLES["heading"], align="left"),
            Shape(line([(heading.x, heading.bottom), (heading.right, heading.bottom)]), stroke="venom", weight=0.9),
        ]
        for (name, who, habit), row in zip(people, rows, strict=False):
            words = Span(name, STYLES["listed"]), Span(f"  {who}", STYLES["aside"]), Span(habit, STYLES["roomy"], gap=0)
            marks += [
                Text(row.trimmed(bottom=0.6), words, valign="middle", field=name),
                Shape(line([(row.x, row.bottom), (row.right, row.bottom)]), stroke="rule", weight=0.2),
            ]
    if picture.height > 30:
        marks.append(centred(airliner.poster(), airliner.WIDTH, airliner.HEIGHT, picture.trimmed(top=4)))
    return marks
