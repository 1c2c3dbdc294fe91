"""Flat counters. Each side has its own backdrop and plate, so that grey tells them apart."""

from matinee.design.picture import Box, Mark, Shape, circle, icon, label, rect
from matinee.design.pieces import Cutouts, shared
from matinee.games.air_force_one import skirmish
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.look import sized

SIDE = 19
MARKERS = {"Alarm": "alarm", "Plot points": "star"}  # each slides along a track on the log
NAMES = (*skirmish.HEROES, *skirmish.TERRORISTS, *skirmish.HOSTAGES, "President", "Toupee", *skirmish.SNAKES, *MARKERS)
_PICTURE, _PLATE = Box(0.8, 0.8, SIDE - 1.6, 15.2).rows(..., 3.9)


def silhouette(name: str) -> str:
    """Give the role whose figure stands for a counter."""
    return "Thug" if name in skirmish.SQUADS else name.split()[0]


def defence(name: str) -> str:
    """The Leader's Defence is higher while there are captives."""
    return f"{skirmish.TERRORISTS[name].defence}{'+' if name == 'Leader' else ''}"


def shield(words: str, x: float, y: float) -> list[Mark]:
    outline = f"M{x - 2.7} {y - 2.4}h5.4v2.5q0 1.9-2.7 2.8q-2.7-.9-2.7-2.8z"
    return [Shape(outline, "paper", "ink", 0.3), label(Box(x - 2.6, y - 2.4, 5.2, 4.4), words, sized("narrow", 10.5))]


def blast(danger: int, x: float, y: float) -> list[Mark]:
    digit = label(Box(x - 2.5, y - 2.6, 5, 5), str(danger), sized("narrow", 10.5))
    return [Shape(circle(x, y, 2.5), "orange", "ink", 0.3), digit]


def counter(name: str, box: Box) -> list[Mark]:
    (x, y), foot, badges = _PICTURE.centre, _PICTURE.bottom - 0.1, _PICTURE.right - 3
    plate, words = "paper", "ink"
    marks: list[Mark]
    if name in MARKERS:
        marks = [icon(MARKERS[name], x, y, 10, "signal")]
    elif name in skirmish.TERRORISTS:
        plate, words = "figure", "paper"
        marks = [
            figure(silhouette(name), 6.2, foot, 11),
            *shield(defence(name), badges, 3.4),
            *blast(skirmish.TERRORISTS[name].danger, badges, 9.3),
        ]
    elif name in skirmish.SNAKES:
        marks = [figure("Snake", 6.2, foot, 11), *blast(skirmish.SNAKE_DANGER, badges, 9.3)]
    elif name in skirmish.HEROES:
        marks = [Shape(rect(_PICTURE), "orange", "ink"), Shape(circle(x, y, 5.2), "paper"), figure(name, x, foot, 10.8)]
    elif name in skirmish.HOSTAGES:
        bars = Shape("".join(f"M{bar} 1.3V{foot}" for bar in (1.8, 4.2, 14.8, 17.2)), stroke="rule", weight=0.7)
        marks = [bars, figure(name, x, foot, 11)]
    else:
        plate = "marked"
        marks = [Shape(circle(x, y, 5.2), stroke="marked", weight=0.8), figure(name, x, foot, 11)]
    return [
        Shape(rect(box), stroke="rule", weight=0.1),
        *marks,
        Shape(rect(_PLATE), plate, "ink", 0.2),
        label(_PLATE.trimmed(bottom=0.3), name, sized("narrow", 9.5), words),
    ]


def outline(box: Box, name: str) -> list[Mark]:
    """Draw the place where a counter starts."""
    dashes = Shape(rect(box.inset(0.7), 1), "paper", "soft", 0.25, dash=(0.7, 0.9))
    return [dashes, label(box.inset(1.4), name, sized("narrow", 10.5, 8), "soft")]


COUNTERS = Cutouts(
    "",  # there is room for the number and the kit code alone
    [shared(counter, name) for name in NAMES],
    size=(SIDE, SIDE),
    imprint=Box(0.8, 16.3, SIDE - 1.6, 2.4),
    per_row=8,
    titles=NAMES,
)
