"""Whatever covers a face, from spectacles to a whole false head. None is dark."""

from matinee.design.picture import Group, Shape, circle
from matinee.games.slashfest.pages.art.pen import Drawing, cloud, discs, pair, rod, solid, stroke

_FACE = "M0 5.2C3.4 5.2 4.4 7.4 4.4 10.6C4.4 14.4 2.6 17.1 0 17.1S-4.4 14.4-4.4 10.6C-4.4 7.4-3.4 5.2 0 5.2z"
_HEAD = "M0 3.4C3.6 3.4 4.8 6 4.8 10C4.8 14.6 2.8 17.4 0 17.4S-4.8 14.6-4.8 10C-4.8 6-3.6 3.4 0 3.4z"
_GLARE = pair(Shape("M.8 10.9L3.1 9.6Q3.2 11.8.8 10.9z", "ink"))
_STARE = pair(solid(circle(1.9, 10, 1.1)), Shape(circle(1.7, 10.1, 0.5), "ink"))
_EYE = Group([solid("M.8 10.9L3 9.8Q3.1 11.9.8 10.9z"), Shape(circle(1.95, 10.7, 0.45), "ink")])
_BLOOMS = ((-5, 7), (-1.8, 4), (2.2, 4.4), (5.2, 7.6), (0, 8), (-3.4, 10.8), (3, 11.2))

# These cover only part of a face.
MASKS: dict[str, Drawing] = {
    "glasses": [pair(stroke(circle(2, 10.6, 1.55) + "M0 10.3H.45M3.55 10.3L4.2 10", weight=0.3))],
    "shades": [pair(solid("M0 9.7H4V10.6C3.6 12.4 1 12.4.6 10.2H0z", "shadow"), stroke("M1.6 11L2.4 10.2", "paper"))],
    "goggles": [
        rod("M-4.4 10.4H4.4", "shadow"),
        solid("M-3 8.8H3C4.8 8.8 4.8 12.2 3 12.2H1.2L0 11.2L-1.2 12.2H-3C-4.8 12.2-4.8 8.8-3 8.8z", "mist"),
        pair(_EYE),
    ],
    "patch": [stroke("M-4.2 7.8L4.2 11"), solid("M.6 9.6H3.2C3.4 12.6.4 12.6.6 9.6z", "shadow")],
    "domino": [
        solid(
            "M0 9.4Q2.4 8.2 5.2 8.2Q4.6 12.4 2 12.2Q.8 12.1 0 11.3Q-.8 12.1-2 12.2Q-4.6 12.4-5.2 8.2Q-2.4 8.2 0 9.4z"
        ),
        pair(_EYE),
    ],
    "half": [
        solid("M0 6.4Q4.2 5.6 4.3 10Q4.4 13 3.2 14.4Q2.4 12.6-.2 12.8Q.4 10 0 6.4z"),
        _EYE,
        stroke("M.9 9.5L3.2 8.5M3 6.8L2.4 7.6L2.8 8"),
    ],
    "surgical": [
        pair(stroke("M3 12.4L4.3 10.6M3 15L4 13.6")),
        solid("M-3.2 12.3Q0 11.2 3.2 12.3V15Q0 18-3.2 15z"),
        stroke("M-2.2 13.4H2.2M-2 14.7H2", weight=0.15),
    ],
    "sleep": [
        solid("M-4.3 9.4Q0 8 4.3 9.4C4.6 12.8 1.4 12.6 0 11.6C-1.4 12.6-4.6 12.8-4.3 9.4z"),
        pair(stroke("M1 10.2Q2 11.2 3 10.2M1.4 10.7L1.2 11.2M2 10.8V11.4M2.6 10.7L2.9 11.2")),
    ],
}

# These hide the whole face.
FACES: dict[str, Drawing] = {
    "sports": [
        solid(_FACE),
        _GLARE,
        Shape(discs(0.25, (0, 13), (-1.4, 13.4), (1.4, 13.4), (-0.8, 14.8), (0.8, 14.8), (0, 6.6), (0, 7.8)), "ink"),
        pair(stroke("M1.4 7.2L2.4 8.2", "red", 0.5)),
    ],
    "comedy": [
        solid(_FACE),
        pair(Shape("M.8 10.9Q1.9 8.7 3.2 10.9Q2 10 .8 10.9z", "ink"), stroke("M.8 8.6Q2 7.2 3.3 8.6")),
        stroke("M-.6 12.3Q0 12.8.6 12.3", weight=0.2),
        Shape("M-2.5 13Q0 14.6 2.5 13Q0 17.2-2.5 13z", "ink"),
    ],
    "tragedy": [
        solid(_FACE),
        pair(Shape("M.8 9.9Q2.4 9.9 3.2 11.3Q1 11.6.8 9.9z", "ink"), stroke("M.7 8Q1.6 9.2 3.4 9.6")),
        Shape("M2.3 11.9C3.3 13.6 1.3 13.6 2.3 11.9z", "red"),
        Shape("M-1.8 15.2Q0 11.8 1.8 15.2Q0 14.2-1.8 15.2z", "ink"),
    ],
    "porcelain": [
        solid(_FACE),
        Shape(discs(1, (-1.9, 10.4), (1.9, 10.4)), "ink"),
        pair(stroke("M1.4 9.5L1.2 8.8M2.1 9.4L2.2 8.7M2.7 9.8L3.2 9.3", weight=0.18)),
        stroke("M-.6 14.4H.6", weight=0.34),
        stroke("M-.6 5.2L.4 6.8L-.4 7.8L.3 9M.4 6.8L1.6 7.1M3.9 12.6L2.6 13.2L2.4 14.4", weight=0.18),
    ],
    "plate": [
        solid(circle(0, 11.2, 5.5)),
        stroke(circle(0, 11.2, 4.3), "rule"),
        Shape("M-2.7 9.7L-1.1 9.4L-.9 11L-2.4 11.2zM1 9.8L2.7 9.3L2.5 11.1L1.2 11z", "ink"),
        stroke("M-2.4 13Q.2 15.4 2.6 12.6M-1.4 13.2L-1.7 14.2M0 13.6V14.7M1.4 13.2L1.8 14.1", weight=0.3),
    ],
    "bandages": [
        solid(_FACE),
        stroke(
            "M-4 7.6L3.9 6.8M-4.3 9.2L4.2 8.4M-4.3 12.4L4.3 11.8M-4 13.2L3.4 14.6M-3.2 15.2L4 13M-2 16.2L2.6 15.8",
            "soft",
            0.18,
        ),
        Shape("M-3.4 9.9L3.4 9.5V11.1L-3.4 11.4z", "ink"),
        Shape(discs(0.4, (-1.7, 10.6), (1.7, 10.35)), "paper"),
    ],
    "fencing": [
        solid(_FACE),
        solid("M0 6.4C4.4 6.4 4.4 15.8 0 15.8S-4.4 6.4 0 6.4z", "mist"),
        pair(stroke("M0 6.4V15.8M1.1 6.7V15.5M2.2 7.6V14.6M0 8.4H2.7M0 10.2H3.2M0 12H3.2M0 13.8H2.7", "soft", 0.16)),
        stroke("M-3.6 11.1H3.6", weight=0.4),
    ],
    "blank": [solid(_FACE), stroke("M2.2 7.6Q3 9 2.8 11", "rule")],
    "wooden": [
        solid(_FACE, "straw"),
        _GLARE,
        solid("M0 9.4L1 13H-1z", "straw"),
        solid("M-2 13.8Q0 14.8 2 13.8Q0 16.2-2 13.8z", "ink"),
        pair(stroke("M.8 9.2L3 8.2M.8 6Q1.4 7 .8 8M2.2 6.6V7.6M3 12Q2.6 12.6 2.8 13.4", weight=0.18)),
    ],
    "skull": [
        solid(_FACE),
        Shape(discs(1.15, (-1.8, 10.3), (1.8, 10.3)) + "M0 11.6L.6 12.9H-.6z", "ink"),
        pair(stroke("M0 14.4H2.2M0 13.8V15.2M.8 13.8V15.1M1.6 13.8V15")),
    ],
    "newspaper": [
        solid("M-6.6 8L0 8.8L6.6 8V19.4L0 20.2L-6.6 19.4z"),
        stroke("M0 12V20"),
        pair(
            _EYE,
            stroke("M1.2 13.2L5.4 12.8", weight=1),
            stroke("M1 15L5.6 14.6M1 16.2L5.6 15.8M1 17.4L5.6 17M1 18.6L5.6 18.2", "soft"),
        ),
    ],
}

# These take the place of the head.
HEADS: dict[str, Drawing] = {
    "balaclava": [
        solid("M-2.8 15H2.8V19H-2.8z"),
        solid(_HEAD),
        stroke("M-3.9 6.4H3.9M-4.1 13.4H4.1", "red", 0.8),
        pair(
            stroke(
                "M0 9.4L.8 8.4L1.6 9.4L2.4 8.4L3.2 9.4L4 8.4"
                "M0 11.4L.8 10.4L1.6 11.4L2.4 10.4L3.2 11.4L4 10.4M.6 17.6V19M1.8 17V19"
            )
        ),
        solid(circle(0, 2.6, 1.2)),
    ],
    "mime": [
        pair(solid(circle(4.6, 11, 0.9))),
        solid(_HEAD),
        pair(stroke("M1.9 11.4V12.8M.9 9Q2 7.6 3.1 8.8"), _EYE),
        stroke("M-.6 12.5Q0 13 .6 12.5"),
        stroke("M-1.3 14.7Q0 14.1 1.3 14.7", weight=0.34),
    ],
    "clown": [
        pair(cloud(discs(1.7, (4.6, 6), (5.4, 8.4), (3, 4.2)), "straw")),
        solid(_HEAD),
        pair(Shape("M1.9 6.8L2.8 10L1.9 12.8L1 10z", "cloth")),
        _STARE,
        Shape("M-2.8 13.2Q0 15 2.8 13.2Q0 17.4-2.8 13.2z", "ink"),
        solid(circle(0, 12.2, 1.05), "blood"),
    ],
    "sack": [
        solid("M-2.6 16L-5 19.6L-2 18.8L0 20.4L2 18.8L5 19.6L2.6 16z", "straw"),
        pair(rod("M4 7.6L6.4 10M4 8L5.4 11.6", weight=0.3)),
        solid(_HEAD, "straw"),
        rod("M-2.6 16.9Q0 17.8 2.6 16.9", "paper", 0.4),
        pair(
            stroke("M1.1 9.6L2.8 11.3M2.8 9.6L1.1 11.3", weight=0.5),
            stroke("M0 14.5Q1.8 14.4 3 13M.6 13.9V15.1M1.7 13.6L2.1 14.7"),
        ),
    ],
    "beaver": [
        pair(solid(circle(4.4, 4.6, 1.5), "skin-3")),
        solid(circle(0, 10.6, 6.3), "skin-3"),
        Group([_STARE], y=-1.2),
        solid("M-1.2 13.4H1.2V16.4H-1.2zM0 13.4V16.4"),
        pair(solid(circle(1.5, 12.7, 1.6), "straw")),
        solid("M-1.2 10.9H1.2Q0 13.4-1.2 10.9z", "shadow"),
        stroke("M0 4.4V7M-.6 5.2H.6M-.6 6.2H.6M-3.2 6.8L-1 7.6M3.2 6.8L1 7.6"),
    ],
    "horse": [
        pair(solid("M1.6 4.4L3.8.9L4 5.6z", "straw"), rod("M4 7Q7 11 5.6 17", "paper", 0.5)),
        solid("M0 3.4C6.4 3.4 4.4 10 3 13C4.4 20.4-4.4 20.4-3 13C-4.4 10-6.4 3.4 0 3.4z", "straw"),
        Group([_STARE], y=-1.6),
        stroke("M-3 12.2H3", "red", 0.7),
        solid("M-2.4 15.8H2.4L1.8 17.4H-1.8zM0 15.8V17.4M-1.2 15.8V17.4M1.2 15.8V17.4"),
        Shape(discs(0.45, (-1.3, 14.2), (1.3, 14.2)) + "M-1.8 3.4L0 2.4L1.8 3.4L0 6.8z", "ink"),
    ],
    "snow": [
        solid(circle(0, 10.6, 6.2)),
        Shape(
            discs(0.8, (-2.2, 9.2), (2.2, 9.2)) + discs(0.45, (-3, 13), (-1.7, 14.2), (0, 14.7), (1.7, 14.2), (3, 13)),
            "ink",
        ),
        solid("M-.2 10.4L4 12L-.2 12Q-1 11.2-.2 10.4z", "skin-3"),
        pair(stroke("M1 8L3.4 6.8", weight=0.4)),
    ],
    "monster": [
        pair(solid("M4 7L7.6 6L6.4 8.6L8 10.4L6.2 11.6L7 14L4 13.4z", "mist")),
        solid(_HEAD, "cloth"),
        solid("M-1 5L0 1.2L1 5L0 7.4z", "mist"),
        _STARE,
        solid("M-3 14.6C-2.4 11.8 2.4 11.8 3 14.6Q0 15.8-3 14.6z", "ink"),
        pair(
            Shape("M.2 12.7L.8 14.2L1.4 12.9L2 14.4L2.3 13.4z", "paper"),
            stroke("M1.6 6Q2.2 7 2.9 6M2.4 7.4Q3 8.4 3.7 7.4"),
        ),
    ],
    "dummy": [
        solid(_HEAD, "mist"),
        stroke("M-2 17.9H2M0 10.6L.6 12.7H-.2M1 3.6L1.6 5.4L.8 6.4"),
        pair(solid("M.9 10.4Q2 9.3 3.2 10.4Q2 11.2.9 10.4z"), stroke("M.9 8.9Q2.2 7.9 3.4 8.9")),
        stroke("M-1.2 14.4Q0 14.8 1.2 14.4", weight=0.34),
    ],
    "tin": [
        solid("M-4.4 5.4Q0 2.4 4.4 5.4V15Q0 19-4.4 15z", "mist"),
        _STARE,
        solid("M0 10.4L.9 12.6H-.9z", "cloth"),
        solid("M-2 13.6H2V15H-2zM-1 13.6V15M0 13.6V15M1 13.6V15"),
        pair(stroke("M2 15V16.4M0 7.6H4.4"), Shape(discs(0.25, (3.5, 12.6), (3.5, 14.2)), "ink")),
    ],
    "pumpkin": [
        rod("M0 5L.8 2.8", "cloth", 1),
        solid("M0 5C9 2.6 9 18.6 0 17C-9 18.6-9 2.6 0 5z", "skin-3"),
        pair(
            stroke("M1 5Q6.6 10 2 17", weight=0.15),
            Shape("M1 10.6L2.6 8L3.8 10.6zM0 13.4L1 12.6L2 13.4L4 12Q3 15.6 0 15.4z", "ink"),
        ),
    ],
    "diver": [
        pair(solid("M5 9H7V12.6H5z", "straw")),
        solid("M-5 16H5L6.4 20Q0 22-6.4 20z", "straw"),
        solid(circle(0, 10.4, 6.3), "straw"),
        solid(circle(0, 10.6, 4.4), "straw"),
        solid(circle(0, 10.6, 3.6), "mist"),
        pair(_EYE, stroke("M0 7V14.2M0 12.4H3.1M0 8.8H3.1"), Shape(discs(0.35, (2, 19.2), (4.6, 18.6)), "ink")),
    ],
}

# These take the place of the whole sitter.
FIGURES: dict[str, Drawing] = {
    "sheet": [
        solid("M0 2.8C5 2.8 5.4 8 5.8 12Q6.4 18 8.8 25H-8.8Q-6.4 18-5.8 12C-5.4 8-5 2.8 0 2.8z"),
        pair(
            Shape("M1 10.6C.8 7.6 3.4 7.6 3.2 10.6C3 12 1.2 12 1 10.6z", "ink"),
            stroke("M3.4 15Q3.6 20 5 24M1 19L1.4 24", "rule"),
        ),
    ],
    "bouquet": [
        pair(rod("M1.4 16V22.4H3", "shadow", 1.1), solid("M3 12L8.6 11L6 8L8 3L3 4z", "cloth")),
        solid("M-6 11L-1.6 18.6H1.6L6 11z"),
        *(
            Group(
                [
                    cloud(discs(1.15, (0, -1.3), (1.3, -0.4), (0.8, 1.1), (-0.8, 1.1), (-1.3, -0.4)), "paper"),
                    solid(circle(0, 0, 0.7), "straw"),
                ],
                x,
                y,
            )
            for x, y in _BLOOMS
        ),
        solid("M-2.4 15.4L2.4 17.8V15.4L-2.4 17.8z", "shadow"),
    ],
}
