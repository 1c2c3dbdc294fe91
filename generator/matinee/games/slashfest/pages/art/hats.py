"""Whatever sits on top of a head."""

from math import cos, sin, tau

from matinee.design.picture import Shape, circle
from matinee.games.slashfest.pages.art.pen import Drawing, cloud, discs, pair, rod, solid, stroke

_DOME = "M-4.7 7.6C-5 1.2 5 1.2 4.7 7.6z"
_BAND = "M-4.6 6.1Q0 5.2 4.6 6.1V7.7Q0 6.8-4.6 7.7z"
_VISOR = "M-4.5 6.6H4.5Q4 8.1 0 8.1T-4.5 6.6z"
# A ring round the face, which shows through the middle.
_OPENING = "M0 5.8C-3 5.8-4.4 8-4.4 11.2C-4.4 15-2.4 17 0 17S4.4 15 4.4 11.2C4.4 8 3 5.8 0 5.8z"
_COWL = "M1.6.6C4 2.6 7.4 8 7.6 15.6Q6 19.4 0 21.4Q-6 19.4-7.6 15.6C-7.4 7-4 2 1.6.6z"
_COWL_OPENING = "M0 5C-3.6 5.4-6 10-6 15Q-3.6 17.4 0 20.2Q3.6 17.4 6 15C6 10 3.6 5.4 0 5z"
_FUR = discs(1.05, *((5.3 * sin(n * tau / 22), 11.2 + 6.3 * cos(n * tau / 22)) for n in range(22)))
_SNUG = "M0 4C4 4 5.9 7 5.9 11.4C5.9 16 3.4 18.6 0 18.6S-5.9 16-5.9 11.4C-5.9 7-4 4 0 4z" + _OPENING


def _peaked(fill: str) -> Drawing:
    crown = solid("M-4.4 6.6L-5.8 4Q0 1 5.8 4L4.4 6.6z", fill)
    return [crown, solid(_VISOR, "shadow"), stroke("M-4.2 6.4H4.2", "red", 0.5), solid(circle(0, 4.4, 0.85), "straw")]


def _brimmed(fill: str) -> Drawing:
    return [
        solid("M-4.2 6.4L-3.4 2.2Q-1.6 1.4 0 2.3Q1.6 1.4 3.4 2.2L4.2 6.4z", fill),
        solid("M-4 5H4L4.2 6.4H-4.2z", "shadow"),
        solid("M-7.4 5.8Q0 7 7.4 5.8Q6 8 0 7.8Q-6 8-7.4 5.8z", fill),
    ]


HATS: dict[str, Drawing] = {
    "police": _peaked("cloth"),
    "captain": _peaked("paper"),
    "fedora": _brimmed("cloth"),
    "stetson": _brimmed("straw"),
    "cap": [
        solid(_DOME),
        solid("M-2.4 7C-2.6 1.5 2.6 1.5 2.4 7z", "blood"),
        solid("M-4.7 7.4Q1 5.4 7.4 7.6Q4 8.4 1 7.6Q-2 7.4-4.7 7.9z", "blood"),
    ],
    "chef": [cloud(discs(2.1, (-3.4, 3.6), (0, 2.8), (3.4, 3.6)), "paper"), solid("M-4.3 4.8H4.3V7.4Q0 6.6-4.3 7.4z")],
    "scrub cap": [solid(_DOME), solid(_BAND), stroke("M-4.4 6.8Q0 6 4.4 6.8", "red", 0.4)],
    "hard hat": [solid(_DOME, "straw"), solid("M-.9 6.8V2.4H.9V6.8z", "straw"), rod("M-5.4 7.3H5.4")],
    "helmet": [solid("M-5.4 13C-8-1.2 8-1.2 5.4 13H4.2V8Q0 6.4-4.2 8V13z"), solid("M-1 7.1V2.5H1V7.1z", "blood")],
    "bobble": [solid(circle(0, 2, 1.3)), solid(_DOME, "blood"), solid(_BAND), pair(stroke("M1 5.8V7.2M3 6V7.3"))],
    "beret": [
        solid("M-4.4 7C-9 5-3 1.6 1 2.4C6 2.8 6 6 4.2 6.8Q0 5.6-4.4 7z", "shadow"),
        stroke("M0 2.4L.4 1.4", weight=0.6),
    ],
    "crown": [
        solid("M-3.8 6.2L-4.8 1.8L-2.2 3.8L0 1L2.2 3.8L4.8 1.8L3.8 6.2Q0 5.4-3.8 6.2z", "straw"),
        Shape(discs(0.5, (0, 4.4), (-2.7, 5), (2.7, 5)), "red"),
    ],
    "paper hat": [
        solid("M-2.8 5.6L.6.7L3 5.6Q0 6.6-2.8 5.6z"),
        stroke("M-1.6 4.2L2.2 5.2M-.5 2.7L1.6 3.3", "red", 0.55),
    ],
    "top hat": [
        solid("M-3.8 6.6L-4.2.9H4.2L3.8 6.6z", "shadow"),
        Shape("M-3.9 4.9H3.9V6.2H-3.9z", "cloth"),
        rod("M-5.8 6.6Q0 7.6 5.8 6.6", "shadow", 0.5),
    ],
    "plumed": [
        solid("M-4.3 6.8L-4.5 2.2H4.5L4.3 6.8z"),
        solid(_VISOR, "shadow"),
        stroke("M-4.3 3.4Q0 7.8 4.3 3.4"),
        solid("M0 4.6C-3.4 1-1-.6 0-1C1-.6 3.4 1 0 4.6z", "shadow"),
    ],
    "elf": [solid("M-4.5 7C-4 0 4 0 7 4.6L4 4.2L4.5 7z", "blood"), solid(_BAND), solid(circle(7, 5, 0.8), "straw")],
    "headscarf": [
        solid(_DOME, "blood"),
        solid("M4.4 6.6L7 8.4L5.8 11z", "blood"),
        Shape(discs(0.35, (-3, 6.2), (-1.4, 4.4), (0, 6.3), (1.4, 4.4), (3, 6.2)), "paper"),
    ],
    "sweatband": [solid(_BAND, "blood")],
    "headphones": [
        rod("M-5 10C-6.4.4 6.4.4 5 10", "cloth", 0.4),
        pair(solid("M4.2 9.2C6.8 8.6 6.8 13.4 4.2 12.8z", "blood")),
    ],
    "weed": [
        rod("M-3 4Q-6 6-5 9T-5.6 15M-1 3.6Q3 3 4.4 6T5 11T5.6 17M-1 3.6Q-3 5-2.4 7.2M1 3.6Q2.4 5 1.6 7", "cloth", 0.6)
    ],
    "hood": [solid(_COWL + _COWL_OPENING, "shadow"), stroke("M1 2.4Q-3 3.6-5 7.6M2.6 3.6Q5 6 6 9.6", "cloth", 0.2)],
    "parka": [cloud(_FUR, "paper")],
    "rabbit": [
        solid("M-3.8 6C-6.4 1-4.6-.2-3.6.4Q-1.4 1.6-1 5z"),
        solid("M1 5Q1.4 1 3.6.8Q6.6.8 7.6 4.6Q5.4 4.6 4.2 3L3.8 6z"),
        Shape("M-3 4.8Q-4.6 2-3.8 1.4Q-2.4 2.4-2 4.4z", "bleed"),
        solid(_SNUG),
        stroke("M4.6 8.4L5.4 8M4.8 9.2L5.6 8.8M-4.4 15.8L-3.4 16.8M-4.4 16.6L-3.6 15.8", weight=0.18),
    ],
}
# The inside of each hood, which goes behind the head.
HOODS: dict[str, Drawing] = {
    "hood": [Shape(_COWL, "cloth")],
    "parka": [solid(circle(0, 10.4, 7.6), "blood"), Shape(_OPENING, "cloth")],
    "rabbit": [Shape(_OPENING, "cloth")],
}
OVER_HAIR = frozenset({"crown", "paper hat", "sweatband", "headphones", "weed"})  # they hide none of it
