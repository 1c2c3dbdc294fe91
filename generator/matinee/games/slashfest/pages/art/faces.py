"""Heads, expressions and hair."""

from matinee.design.picture import Shape, circle
from matinee.games.slashfest.pages.art.pen import Drawing, cloud, discs, pair, rod, solid, stroke

_BROW = "M-4.2 9.4C-4.2 3.2 4.2 3.2 4.2 9.4"
JAWS = {
    "slight": _BROW + "C4.2 13.6 2.2 16.7 0 16.7C-2.2 16.7-4.2 13.6-4.2 9.4z",
    "middling": _BROW + "V11.6C4.2 14.8 2.2 16.6 0 16.6C-2.2 16.6-4.2 14.8-4.2 11.6z",
    "square": _BROW + "L4.1 13.6Q3.8 15.2 1.6 16.6H-1.6Q-3.8 15.2-4.1 13.6z",
    "stout": _BROW + "C5.6 14.4 3.6 17 0 17C-3.6 17-5.6 14.4-4.2 9.4z",
}
_SMILE = solid("M-1.8 13.6Q0 14 1.8 13.6Q1.4 15.3 0 15.3Q-1.4 15.3-1.8 13.6z")
# Eyebrows and a mouth.
_MOODS = {
    "beaming": ("M-2.8 9Q-1.9 8.3-1 8.8M2.8 9Q1.9 8.3 1 8.8", _SMILE),
    "content": ("M-2.8 9.1Q-1.9 8.6-1 8.9M2.8 9.1Q1.9 8.6 1 8.9", stroke("M-1.5 13.9Q0 15.2 1.5 13.9", weight=0.34)),
    "wry": ("M-2.8 9.1L-1 9.1M2.8 8.7Q1.9 8 1 8.7", stroke("M-1.2 14.3Q.6 14.9 1.7 13.7", weight=0.34)),
    "keen": ("M-2.8 8.8Q-1.9 8.1-1 8.6M2.8 8.8Q1.9 8.1 1 8.6", solid("M-1.5 13.9L1.8 13.6Q1.2 15.1 0 15T-1.5 13.9z")),
    "worried": ("M-2.8 9.2Q-1.6 9-1 8.4M2.8 9.2Q1.6 9 1 8.4", stroke("M-1.2 14.6Q0 13.9 1.2 14.6", weight=0.34)),
    "screaming": (
        "M-2.8 8.9Q-1.8 8.7-1 8.1M2.8 8.9Q1.8 8.7 1 8.1",
        Shape("M-1.1 14.9C-1.1 13.1 1.1 13.1 1.1 14.9Q0 15.4-1.1 14.9z", "ink"),
    ),
    "sleepy": ("M-2.8 9.1Q-1.9 8.6-1 8.9M2.8 9.1Q1.9 8.6 1 8.9", stroke("M-.8 14.3Q0 14.6.8 14.3", weight=0.34)),
}
_NOSES = (
    "M-.7 12.4Q0 13 .7 12.4",
    "M.2 11L.8 12.5Q.3 12.9-.3 12.7",
    "M-.8 12Q-1.3 12.7-.5 12.7Q0 13 .5 12.7Q1.3 12.7.8 12",
)
_AGE_LINES = {
    "middle-aged": "M1.7 12.5Q2.4 12.9 2.6 13.6",
    "old": "M1.6 12.4Q2.6 13 2.7 14.4M3.1 10.4L3.6 10.1M3.1 10.9L3.6 11.1M1.4 11.7Q2 11.9 2.6 11.6M0 7.6H1.6",
}

_CLOSE = "M-4.3 10.2C-5.8 1.6 5.8 1.6 4.3 10.2L3.5 7.2Q0 5.8-3.5 7.2z"
_ROUND = discs(1.9, (-4.5, 9.4), (4.5, 9.4), (-4.9, 6.6), (4.9, 6.6), (-3.6, 4.2), (3.6, 4.2), (-1.3, 3.1), (1.3, 3.1))
_PARTED = "M-4.5 10.8C-6.4 1 6.4 1 4.5 10.8C3.8 8.2 1.6 8 .4 5.8C-1 7.8-3.8 8.2-4.5 10.8z"
_SWEPT = "M-4.3 10.2C-6.2 6-4.4 3.8-2.6 4C-1 .9 7.4 2 4.3 10.2L3.5 7.3C1.4 7.7-1 7.2-2.4 6.2Q-3.8 7.4-4.3 10.2z"
_LOCS = "M3.4 6Q5.4 9 4.7 16M3.4 5.4Q6.4 8 6.1 14.6M2.4 4.4Q6.6 4.6 7.2 11.6M1 4Q3 2.2 5 3.6M0 4L1.2 2.6"
# What hangs behind the head, and what falls over the forehead.
_HAIR = {
    "quiff": ("", _SWEPT),
    "curls": (_ROUND, discs(1.35, (-3.4, 6.6), (-1.8, 5.6), (0, 5.5), (1.8, 5.6), (3.4, 6.6))),
    "mullet": (
        "M-4.4 9Q-4.4 14-5.8 16.4L-4.4 16.2L-4.4 17.6H4.4L4.4 16.2L5.8 16.4Q4.4 14 4.4 9z",
        "M-4.4 10.2C-6.2 1.2 6.2 1.2 4.4 10.2L3.4 7L2.4 7.8L1.6 6.6L.2 7.7L-.6 6.5L-2.2 7.7L-3.2 6.9z",
    ),
    "crop": ("", _CLOSE),
    "curtains": ("M-4.4 8Q-5.4 12-5.6 13.6Q0 15 5.6 13.6Q5.4 12 4.4 8z", _PARTED),
    "spikes": (
        "",
        "M-4.3 10.2L-5.9 6.8L-4.6 6.5L-5.2 3.8L-3 4.4L-2.3 2L-.4 3.5L1.4 1.7L2.3 3.9L4.8 3L4.4 5.8L5.9 6.4L4.3 10.2"
        "L3.3 7L1.4 7.4L.4 6.6L-1.2 7.5L-3.3 7z",
    ),
    "afro": (circle(0, 7.6, 6.1), "M-4.3 9.6C-5.4 2 5.4 2 4.3 9.6C3.6 5.4-3.6 5.4-4.3 9.6z"),
    "shag": ("M-4 6L-6 10.4L-5.2 10.6L-6.2 13.2L-5 13L-5 15.2H5L5 13L6.2 13.2L5.2 10.6L6 10.4L4 6z", _SWEPT),
    "tight curls": (
        "",
        discs(
            1.3,
            (-3.9, 7.2),
            (-3.4, 5.3),
            (-1.9, 4.2),
            (0, 3.9),
            (1.9, 4.2),
            (3.4, 5.3),
            (3.9, 7.2),
            (-2, 5.6),
            (0, 5.3),
            (2, 5.6),
        ),
    ),
    "fringe": (
        "M-4.6 7Q-5.6 10-5 12.4H5Q5.6 10 4.6 7z",
        "M-4.7 9C-5.6 1.4 5.6 1.4 4.7 9Q3.4 7.4 1.6 7.5L1.2 6.6L.8 7.5Q-3 7.2-4.7 9z",
    ),
    "locs": ("", _CLOSE),
    "long": ("M-4.4 7C-6.4 11-5.2 15-6.6 19.6H6.6C5.2 15 6.4 11 4.4 7z", _PARTED),
    "bun": (circle(0, 2.9, 2.1), _PARTED),
    "bald": ("M-4 7Q-5.8 8-4.8 11H4.8Q5.8 8 4 7z", ""),
    "tucked": ("M-4.2 6.6Q-5.8 8.4-4.8 11H4.8Q5.8 8.4 4.2 6.6z", "M-4.3 10V6H4.3V10L3.4 7.4H-3.4z"),
}
# Anyone may be given these, whatever their name.
ANYONES_HAIR = tuple(name for name in _HAIR if name not in {"long", "bun", "bald", "tucked"})


def back_hair(style: str, colour: str) -> Drawing:
    return [pair(rod(_LOCS, colour, 0.55))] if style == "locs" else [cloud(_HAIR[style][0], colour)]


def front_hair(style: str, colour: str) -> Drawing:
    if style in {"curls", "afro"}:  # an outline all round would cut it off from the hair behind
        return [Shape(_HAIR[style][1], colour)]
    return [cloud(_HAIR[style][1], colour)]


def head(skin: str, build: str, age: str) -> Drawing:
    ears = pair(solid(circle(4.3, 11.1, 0.95), skin))
    return [ears, solid(JAWS[build], skin), pair(stroke(_AGE_LINES.get(age, ""), weight=0.16))]


def features(mood: str, nose: int) -> Drawing:
    brows, mouth = _MOODS[mood]
    eyes = [
        Shape("M.95 10.7C1.1 9.5 2.7 9.5 2.9 10.6C2.6 11.4 1.3 11.4.95 10.7z", "paper"),
        Shape(circle(1.85, 10.5, 0.55), "ink"),
        stroke("M.95 10.6C1.2 9.6 2.6 9.5 2.95 10.5"),
    ]
    seen = pair(stroke("M1 10.5Q1.9 11.3 2.8 10.5", weight=0.32)) if mood == "sleepy" else pair(*eyes)
    return [seen, stroke(brows, weight=0.4), stroke(_NOSES[nose]), mouth]


def whiskers(style: str, colour: str) -> Drawing:
    moustache = "M0 13Q2 12.4 2.6 14.2Q1 14.1 0 13.6Q-1 14.1-2.6 14.2Q-2 12.4 0 13z"
    beard = "M-4.3 11.4C-5.2 21 5.2 21 4.3 11.4Q3.6 13.4 2.4 13.6C2.2 16.4-2.2 16.4-2.4 13.6Q-3.6 13.4-4.3 11.4z"
    return [cloud(beard, colour), cloud(moustache, colour)] if style == "beard" else [cloud(moustache, colour)]
