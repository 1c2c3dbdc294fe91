"""Markers, and the ruler."""

from matinee.design.picture import Box, Mark, Shape, Stamp, circle, icon, label, rect
from matinee.games.air_force_one import rules
from matinee.games.air_force_one.pages.look import STYLES, sized

SIZE = 16, 16  # three fit across a two-inch corridor
IMPRINT = Box(1.5, 10.8, 13, 4.8)  # two lines
RULER_SIZE = 192, 22
RULER_IMPRINT = Box(122, 17.6, 66, 3)
_INCH, _INCHES = 25.4, 7

# The word, its icon, how many, and whether the Director's Cut needs it.
STATUSES = (
    ("Weakened", "battery-low", 12, True),
    ("Stunned", "creation", 8, True),
    ("Wound", "bandage", 16, True),
    ("Fallen", "arrow-down-thick", 6, True),
    ("Halted", "hand-back-left", 6, True),
    ("Confused", "head-question", 6, True),
    ("Captured", "handcuffs", 2, True),
    ("Dominated", "eye-circle", 2, True),
    ("Spotted", "volume-high", 4, False),
    ("Explosion", "bomb", 2, False),
)
PLOT_POINTS = 12
ROUTE = 12


def marker(word: str, emblem: str, kind: str, box: Box) -> list[Mark]:
    """Draw a marker in the shape of its kind. `emblem` is an icon's name or a number."""
    return [Stamp(_marker, word, emblem, kind, box)]


def _marker(word: str, emblem: str, kind: str, box: Box) -> list[Mark]:
    x, y = box.centre[0], 4.2
    shape, colour = {
        "status": (Shape(rect(Box(x - 5.6, y - 3.3, 11.2, 6.5), 1.2), "band", "slate"), "on-band"),
        "plot": (Shape(circle(x, y, 3.3), "orange", "ink"), "ink"),
        "route": (Shape(f"M{x} {y - 3.3}l6 3.3l-6 3.3l-6-3.3z", "tint", "signal", 0.4), "ink"),
        "objective": (Shape(circle(x, y, 3.3) + circle(x, y, 2.6), None, "signal", 0.4), "ink"),
    }[kind]
    number = label(Box(x - 4, y - 2.5, 8, 5), emblem, sized("narrow", 12), colour)
    return [
        Shape(rect(box), stroke="rule", weight=0.1),
        shape,
        number if emblem.isdigit() else icon(emblem, x, y, 5.6, colour),
        label(Box(0.7, 7.6, box.width - 1.4, 3.2), word, sized("narrow", 9, 8)),
    ]


def ruler(box: Box) -> list[Mark]:
    """Draw a ruler whose zero is the left cut, so that it can touch a base."""
    ticks = "".join(f"M{n * _INCH / 4:.2f} 0v{(6.4, 2, 3.8, 2)[n % 4]}" for n in range(1, _INCHES * 4 + 1))
    costs = (
        f"Door or hatch {rules.DOOR_INCHES} in. Stairs {rules.STAIR_INCHES} in, and "
        f"{rules.DOOR_INCHES} for their door. No charging through any."
    )
    return [
        *(Shape(rect(Box(n * _INCH, 0, _INCH, 2)), "marked") for n in range(0, _INCHES, 2)),
        Shape(rect(box), stroke="rule", weight=0.1),
        Shape(ticks, stroke="ink", weight=0.25),
        *(label(Box(n * _INCH - 5, 7, 10, 6), str(n), sized("sign", 14)) for n in range(1, _INCHES + 1)),
        label(Box(3, 7, 18, 6), "Inches", STYLES["spaced"], "signal", align="left"),
        label(Box(3, 16.6, 120, 4.4), costs, STYLES["card"], align="left"),
    ]
