"""Shoulders, and what is worn on them."""

from matinee.design.picture import Group, Shape, circle
from matinee.games.slashfest.pages.art.pen import Drawing, cloud, discs, pair, rod, solid, stroke

SHOULDERS = "M-8.4 25C-8.4 19.6-5.4 19.2-2.2 18H2.2C5.4 19.2 8.4 19.6 8.4 25z"
_BREADTH = {"slight": 0.92, "middling": 1.0, "square": 1.08, "stout": 1.18}
_COLLAR = pair(solid("M0 19.8L2.1 17.4L3.3 18.6L1.8 21z"))
_SHIRT = solid("M-2.6 18.2L0 19.8L2.6 18.2L1.4 25H-1.4z")
_LAPELS = pair(stroke("M3.4 18.6L4.2 20.6L3 21.2L3.4 22L1.6 24"))
_TIE = solid("M-.7 19.8H.7L.4 20.8L1 25H-1L-.4 20.8z", "blood")
_CREW = rod("M-2.3 18.1Q0 21 2.3 18.1", "paper", 0.5)
_STRIPES = pair(stroke("M0 21.4H6.6M0 23H7.6", "ink", 0.6))
_ROLL = solid("M-2.3 17.2Q0 18.4 2.3 17.2L2.6 19.2Q0 20.6-2.6 19.2z")

# The colour of the cloth, and what goes over it.
_OUTFITS: dict[str, tuple[str, Drawing]] = {
    "shirt": ("paper", [_COLLAR, stroke("M0 19.8V24")]),
    "sweater": ("blood", [_CREW, pair(stroke("M0 22L1.2 23L2.4 22L3.6 23L4.8 22L6 23L7.2 22", "paper", 0.4))]),
    "jacket": ("cloth", [_SHIRT, _LAPELS, _CREW]),
    "stripes": ("paper", [_STRIPES, _CREW]),
    "polo": ("blood", [_COLLAR, stroke("M0 20V22.4")]),
    "roll neck": ("cloth", [_ROLL]),
    "black": ("shadow", [_SHIRT, _COLLAR]),
    "suit": ("cloth", [_SHIRT, _TIE, _COLLAR, _LAPELS]),
    "evening": ("shadow", [_SHIRT, _COLLAR, solid("M-1.8 19.2L1.8 21V19.2L-1.8 21z", "blood")]),
    "uniform": (
        "cloth",
        [
            _TIE,
            _COLLAR,
            pair(rod("M4.2 19.2L6.4 20.2", "shadow", 0.5)),
            solid("M-5.2 21.4H-3.2V22.6L-4.2 23.4L-5.2 22.6z", "straw"),
        ],
    ),
    "whites": (
        "paper",
        [pair(stroke("M2.8 18.3L0 21.4")), stroke("M-4.6 20.8V22", "red", 0.5), solid("M-5.4 21.8H-3V24.4H-5.4z")],
    ),
    "doctor": (
        "paper",
        [
            _COLLAR,
            stroke("M-3 18.4Q-4.6 21-3.4 22.4M3 18.4Q4.4 21 3 23.4", weight=0.45),
            solid(circle(-3.2, 22.7, 0.8), "cloth"),
        ],
    ),
    "apron": ("cloth", [solid("M-3.6 21.2H3.6L4 25H-4z"), pair(rod("M3.2 21.2L2.7 18.4", "paper", 0.45))]),
    "overalls": (
        "paper",
        [
            solid("M-3.8 21.6H3.8V25H-3.8z", "cloth"),
            pair(rod("M3.2 22L3.8 19", "cloth", 0.8), solid(circle(3.1, 22.2, 0.4))),
            _CREW,
        ],
    ),
    "gingham": (
        "paper",
        [pair(stroke("M0 21.2H6.4M0 23H7.6M.9 20.4V24M2.7 19V24M4.5 19.6V24M6.3 20.8V24", "red", 0.4)), _COLLAR],
    ),
    "sash": (
        "straw",
        [
            _COLLAR,
            rod("M-4.6 20L2.6 25", "shadow", 1.9),
            Shape(discs(0.55, (-4.2, 20.3), (-2.7, 21.3), (-1.2, 22.4), (0.3, 23.4)), "paper"),
        ],
    ),
    "robe": ("paper", [rod("M-2.8 18.4L1.6 24.6M2.8 18.4L0 22.2", "paper", 1.1)]),
    "cloak": ("shadow", [pair(stroke("M2.6 19.6Q4 22 3.6 24M4.6 20Q6 22 5.8 24M1 21V24", "cloth"))]),
    "scarf": ("paper", [solid("M-3.4 19H-1.2L-1.4 24H-4z", "blood"), rod("M-2.8 17.9Q0 19.8 2.8 17.9", "blood", 1.5)]),
    "parka": ("blood", [stroke("M0 19V24M-7 22H7")]),
    "fur": (
        "paper",
        [
            solid("M-2.6 17V19Q0 21.4 2.6 19V17z"),
            stroke("M-5 21.4L-4.6 22.2L-4.2 21.4M3.6 22L4 22.8L4.4 22M-.4 22L0 22.8L.4 22"),
        ],
    ),
    "pelt": (
        "skin-3",
        [solid("M-2.6 16V19Q0 21.4 2.6 19V16z", "skin-3"), solid("M-3.4 25C-3.4 18.6 3.4 18.6 3.4 25z", "straw")],
    ),
    "moss": (
        "cloth",
        [pair(cloud(discs(1.2, (3.2, 19.2), (5, 20), (6.6, 21.2), (7.4, 23), (1.6, 20.8), (3.6, 22.6)), "cloth"))],
    ),
    "whistle": (
        "paper",
        [
            _COLLAR,
            stroke("M-2.4 20L0 22.4L2.4 20", "red", 0.35),
            solid("M-.6 22.2H1.8V22.9H.8C.6 24.2-1.4 23.4-.6 22.2z", "cloth"),
        ],
    ),
    "medal": ("cloth", [_ROLL, stroke("M-2.4 19.4L0 22L2.4 19.4", "red", 0.7), solid(circle(0, 22.5, 1.1), "skin-4")]),
    "life jacket": (
        "paper",
        [pair(solid("M.5 25V20.4L2.6 17.6Q5.6 18 5.4 25z", "blood")), stroke("M-5.2 22.6H5.2", weight=0.5)],
    ),
    "neck brace": ("cloth", [solid("M-3.2 15.6Q0 17.6 3.2 15.6V19.4Q0 21-3.2 19.4z")]),
    "clerical": (
        "shadow",
        [solid("M-2.3 17.6Q0 18.8 2.3 17.6V19.4Q0 20.8-2.3 19.4z", "shadow"), Shape("M-.8 18.4H.8V20H-.8z", "paper")],
    ),
    "karate": ("paper", [stroke("M-3.4 18.5L1.6 24M-2.2 18L2.6 23.4M3.4 18.5L.6 21.2")]),
}
EVERYDAY = ("shirt", "sweater", "jacket", "stripes", "polo", "roll neck", "sweater")
SINISTER = ("black", "roll neck", "jacket", "shirt")  # not red, which is their backdrop


def body(outfit: str, skin: str, build: str) -> Drawing:
    cloth, trimmings = _OUTFITS[outfit]
    neck = solid("M-1.9 14V18.2Q-1.4 19.8 0 19.8T1.9 18.2V14z", skin)
    breadth = _BREADTH[build]
    return [Group([solid(SHOULDERS, cloth), neck, *trimmings], y=18.4 * (1 - breadth), scale=breadth)]
