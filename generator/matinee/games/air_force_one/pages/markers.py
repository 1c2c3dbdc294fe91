"""Markers, and the ruler."""

from matinee.design.picture import Box, Mark, Shape, Stamp, circle, icon, label, rect
from matinee.games.air_force_one import rules
from matinee.games.air_force_one.pages.look import STYLES, sized

SIZE = 24, 24
IMPRINT = Box(2, 20.4, 20, 2.8)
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
    x, y = box.centre[0], 9
    shape, colour = {
        "status": (Shape(rect(Box(x - 6.6, y - 6.6, 13.2, 13.2), 1.6), "band", "slate"), "on-band"),
        "plot": (Shape(circle(x, y, 6.8), "orange", "ink"), "ink"),
        "route": (Shape(f"M{x} {y - 7.4}l7.4 7.4l-7.4 7.4l-7.4-7.4z", "tint", "signal", 0.5), "signal"),
        "objective": (Shape(circle(x, y, 6.6) + circle(x, y, 5.2), None, "signal", 0.6), "ink"),
    }[kind]
    number = label(Box(x - 6, y - 4, 12, 8), emblem, sized("sign", 15), colour)
    return [
        Shape(rect(box), stroke="rule", weight=0.1),
        shape,
        number if emblem.isdigit() else icon(emblem, x, y, 10, colour),
        label(Box(1, 16.8, box.width - 2, 3.6), word, sized("sign", 8, 7)),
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
