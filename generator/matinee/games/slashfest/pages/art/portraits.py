"""Yearbook portraits, 20 by 24, against the photographer's laser backdrop."""

from matinee.design.picture import Box, Mark, Shape, circle, rect
from matinee.games.slashfest.rules import Type

WIDTH, HEIGHT = 20, 24

_FACE = "M6 9C6 3.6 14 3.6 14 9V11C14 14.4 12 16.2 10 16.2C8 16.2 6 14.4 6 11z"
_SHOULDERS = "M1.2 24C1.4 19.6 4.6 19 8 17.6H12C15.4 19 18.6 19.6 18.8 24z"
_CURLS = "".join(
    circle(x, y, 2.3) for x, y in ((5, 10), (4.8, 6.8), (6.8, 4.2), (10, 3.4), (13.2, 4.2), (15.2, 6.8), (15, 10))
)
# What shows behind the head, and what falls over the forehead.
_HAIR = (
    ("M5.4 9C4 13 4.6 16 3.8 18H16.2C15.4 16 16 13 14.6 9z", "M5.4 10C4 1 16 1 14.6 10L13.4 7.2C11 8 8.6 7.6 6.8 6.8z"),
    (_CURLS, circle(7.4, 5.6, 1.7) + circle(10, 5.2, 1.7) + circle(12.6, 5.6, 1.7)),
    ("", "M5.7 9.6L5.3 2.2H14.7L14.3 9.6L13.4 6.6H6.6z"),
    ("", "M5.6 10.4C3.4 6 5.6 3.4 7.4 3.6C9 .4 17.6 1.6 14.4 10.4L13.4 7C11.4 7.4 9 6.8 7.6 5.8z"),
    ("M4.4 14C2.6 6 6 2.6 10 2.6C14 2.6 17.4 6 15.6 14z", "M5.6 8.2C5.6 2 14.4 2 14.4 8.2z"),
    (
        "",
        "M5.7 10L3.6 6.4L5.6 6.2L4.8 3L7.4 4.2L8 1.2L10 3.4"
        "L12 1L12.8 4L15.4 2.8L14.6 6L16.4 6.4L14.3 10L13 7L10 7.6L7 7z",
    ),
    (
        "M3.6 19C5 14 2.6 2.6 10 2.6C17.4 2.6 15 14 16.4 19z",
        "M5.5 11C4 1 16 1 14.5 11C14 8.4 12 7.6 10 5.6C8 7.6 6 8.4 5.5 11z",
    ),
    ("M5.4 8V12.4H14.6V8z", "M5.6 7C5.6 1.2 14.4 1.2 14.4 6.4L17.8 7.2Q17.6 8.2 15 7.9H5.6z"),
    (circle(10, 7.8, 6.3), "M5.8 8.6C5 2 15 2 14.2 8.6C13 5.6 7 5.6 5.8 8.6z"),
)
_EXTRAS = (
    Shape(circle(8.1, 10.2, 1.55) + circle(11.9, 10.2, 1.55), stroke="ink", weight=0.35),
    Shape("M6.2 9.2H13.8V10.6Q12 12.4 10.5 10.2H9.5Q8 12.4 6.2 10.6z", "ink"),
    Shape("M5.7 7Q10 5.8 14.3 7V8.3Q10 7.2 5.7 8.3z", "blood"),
    Shape("M7 17.6L10 19L13 17.6V20.6L10 19.4L7 20.6z", "blood", "ink", 0.2),
    Shape(circle(5.7, 13.4, 1) + circle(14.3, 13.4, 1), stroke="red", weight=0.4),
    Shape("M9.2 19H10.8L10.5 20L11.3 24H8.7L9.5 20z", "blood", "ink", 0.2),
    Shape(
        "M7.2 16.4Q10 18 12.8 16.4L13.4 18.4L12.6 19L13.4 22.6L11.2 23L11 19.6Q8.6 19.8 6.6 18.4z", "blood", "ink", 0.2
    ),
    Shape("M7.2 11.9h.05M8 12.2h.05M12 12.2h.05M12.8 11.9h.05", stroke="red", weight=0.45),
)
_MOUTHS = (
    "M8.4 13.2Q10 14.8 11.6 13.2",
    "M8.2 13H11.8Q10 15.8 8.2 13z",
    "M8.8 13.8Q10.6 14.2 11.6 13",
    "M8.8 13.8H11.2",
    circle(10, 13.8, 0.7),
)
LOOKS = len(_HAIR) * len(_EXTRAS)


def _backdrop(fill: str) -> list[Mark]:
    lasers = "M0 17L5 0M0 17L12 0M0 17L20 1M0 17L20 8M0 17L20 14"
    return [Shape(rect(Box(0, 0, WIDTH, HEIGHT)), fill), Shape(lasers, stroke="blood", weight=0.22)]


def frame() -> Shape:
    return Shape(rect(Box(0, 0, WIDTH, HEIGHT)), stroke="ink", weight=0.4)


def of(kind: Type, look: int) -> list[Mark]:
    """Draw a character's portrait. Any number is a valid `look`."""
    draw = _slasher if kind == "slasher" else _victim
    return draw(look % LOOKS)


def _victim(look: int) -> list[Mark]:
    behind, fringe = _HAIR[look % len(_HAIR)]
    collar = "M8 17.6L10 19.4L12 17.6M8 17.6L7 19.8L8.8 20.6L10 19.4L11.2 20.6L13 19.8L12 17.6"
    return [
        *_backdrop("mist"),
        Shape(behind, "shadow"),
        Shape(_SHOULDERS, ("paper", "rule", "shadow")[look // 5 % 3], "ink", 0.3),
        Shape("M8.4 14V17.8L10 19.4L11.6 17.8V14z", "paper", "ink", 0.3),
        Shape(collar, "paper", "ink", 0.25),
        Shape(_FACE, "paper", "ink", 0.3),
        Shape(fringe, "shadow"),
        Shape("M8.2 10.2h.05M11.8 10.2h.05", stroke="ink", weight=0.8),
        Shape("M10 10.8L9.6 12H10.3" + _MOUTHS[look % len(_MOUTHS)], stroke="ink", weight=0.28),
        _EXTRAS[look // len(_HAIR) % len(_EXTRAS)],
        frame(),
    ]


def _slasher(look: int) -> list[Mark]:
    """Draw only a shape and two eyes, so that the picture never contradicts the description."""
    parts = (*_HAIR[look % len(_HAIR)], _SHOULDERS, _FACE, "M8.2 14H11.8V19H8.2z")
    return [
        Shape(rect(Box(0, 0, WIDTH, HEIGHT)), "blood"),
        *(Shape(part, "shadow") for part in parts),
        Shape("M7 9.8L9.3 10.6Q7.6 11.6 7 9.8zM13 9.8L10.7 10.6Q12.4 11.6 13 9.8z", "paper"),
        frame(),
    ]


def sitter() -> list[Mark]:
    """Draw an outline for a player to fill in."""
    return [Shape(_SHOULDERS + _FACE, "paper", "rule", 0.3), frame()]
