"""A silhouette for each role, cut from paper. Each stands 100 units tall on y = 100, astride x = 0."""

import math
from itertools import pairwise

from matinee.design.picture import Box, Group, Mark, Shape, Stamp, circle, line, rect

WIDTH = 84
Joint = tuple[float, float, float]  # x, y and thickness


def figure(role: str, x: float, foot: float, height: float, *, mirror: bool = False) -> Group:
    return Group([Stamp(FIGURES[role])], x, foot - height, scale=height / 100, mirror=mirror)


def _cut(*paths: str, colour: str = "figure") -> list[Mark]:
    return [Shape(path, colour) for path in paths]


def _pen(path: str, weight: float, colour: str = "figure") -> Shape:
    return Shape(path, stroke=colour, weight=weight)


def _limbs(*limbs: list[Joint]) -> list[Mark]:
    paths = [circle(x, y, thick / 2) for limb in limbs for x, y, thick in limb]
    for (x0, y0, near), (x1, y1, far) in (pair for limb in limbs for pair in pairwise(limb)):
        length = 2 * math.hypot(x1 - x0, y1 - y0)
        dx, dy = (y1 - y0) / length, (x0 - x1) / length
        sides = [(x0 + dx * near, y0 + dy * near), (x1 + dx * far, y1 + dy * far)]
        paths.append(line([*sides, (x1 - dx * far, y1 - dy * far), (x0 - dx * near, y0 - dy * near)]) + "z")
    return _cut(*paths)


def _head(x: float, y: float, size: float = 1) -> list[Mark]:
    skull = "M0-7C4-7 5.6-4 5.6-1C5.6 3 4 5.4 2.6 6.4L3 11H-3L-2.6 6.4C-4 5.4-5.6 3-5.6-1C-5.6-4-4-7 0-7z"
    return [Group(_cut(skull), x, y, scale=size)]


def _shoes(left: float, right: float) -> list[Mark]:
    return _cut(f"M{left + 3} 95V100H{left - 9}Q{left - 9} 97 {left - 2} 95z") + _cut(
        f"M{right - 3} 95V100H{right + 9}Q{right + 9} 97 {right + 2} 95z"
    )


def _star() -> list[Mark]:
    return [
        *_limbs([(-5, 60, 10), (-9, 78, 8), (-13, 96, 5)], [(5, 60, 10), (8, 78, 8), (9, 96, 5)]),
        *_limbs([(11, 26, 8), (21, 39, 7), (23, 24, 4.6)], [(-11, 26, 8), (-21, 40, 7), (-10, 50, 5)]),
        *_shoes(-13, 9),
        *_head(0, 13),
        *_cut("M-7 16L0 22L7 16L7.6 21L14 24L9 46L16 73L2 75L0 68L-3 75L-25 69Q-13 60-9 46L-14 24L-7.6 21z"),
        *_cut("M-12 10.4Q-8 8-6.4 7.6L-5 1Q0 2.4 5 0L6.6 6Q10 6 12 5Q8 11-12 10.4z", "M21 24V6H24.4V19L28 21L27 25z"),
        *_cut("M-4 21.6L0 23L4 21.6L0 37z", "M-9.2 45H9.2L9.6 48H-10z", colour="paper"),
        *_cut("M-1.3 23H1.3L1.7 31L0 36L-1.7 31z", colour="signal"),
    ]


def _co_star() -> list[Mark]:
    return [
        *_limbs([(-9, 52, 12), (-11, 75, 7), (-13, 96, 3.8)], [(-5, 50, 12), (15, 40, 7), (34, 28, 3.8)]),
        *_limbs([(-18, 27, 12), (-15, 33, 13), (-11, 42, 8.4), (-7.6, 50, 13)]),
        *_limbs([(-22, 26, 5.4), (-33, 35, 4.4), (-37, 22, 3.2)], [(-14, 24, 5.4), (-1, 25, 4.2), (7, 15, 3.2)]),
        *_head(-21, 13, 0.92),
        *_cut("M-21 5C-13 5-14 13-14 16L-20 19Q-28 23-34 16Q-28 17-28 11C-28 7-25 5-21 5z"),
        *_cut("M31.6 28L35 18.6L37.4 18L38.6 29L35 31z", "M-11 94L-10 100H-22Q-20 97-15 94z"),
        *_cut("M-38.6 22L-38.6 14.6L-35.4 22z", "M5.6 14L11.4 8.4L8.6 16z"),
        _pen("M-14.4 46L-5.4 41.6", 2.4, "signal"),
        _pen("M-18.6 23L-11 42M-13 54L-11.6 74", 0.9, "paper"),
    ]


def _leader() -> list[Mark]:
    """The Leader sits unseen behind a swivel chair, and so suits every faction."""
    return [
        *_cut("M-4 2C14 2 24 22 24 48C24 70 14 80-4 80S-32 70-32 48C-32 22-22 2-4 2z"),
        *_cut("M-7 78H-1V92H-7z", "M-26 100Q-4 86 18 100z"),
        *_limbs([(20, 56, 8), (33, 52, 6), (35, 38, 4.6)]),
        *_cut(circle(35, 34, 4.6)),
        _pen("M36 31V20", 2.6),
        _pen("M-13 30C-13 18 5 18 5 30C5 38-4 37-4 47", 5, "signal"),
        *_cut(circle(-4, 58, 3.2), colour="signal"),
        _pen("M-24 66Q-4 80 16 66", 1, "paper"),
    ]


def _lieutenant() -> list[Mark]:
    """The Lieutenant bawls from behind a shield, and so suits every faction."""
    return [
        *_limbs([(-13, 76, 8), (-17, 96, 6)], [(3, 76, 8), (7, 96, 6)], [(12, 42, 7), (24, 40, 6), (25, 27, 4.6)]),
        *_shoes(-17, 7),
        *_cut("M-26 18Q-26 8-16 8H6Q16 8 16 18V74Q16 82 8 82H-18Q-26 82-26 74z", "M17 17L26 16L40 6V34L26 25L17 24z"),
        *_cut(rect(Box(-19, 18, 28, 8), 3), colour="paper"),
        *_cut(circle(-9, 22, 2), circle(3, 22, 2)),
        _pen("M-18 38L-5 46L8 38M-18 49L-5 57L8 49M-18 60L-5 68L8 60", 3.4, "signal"),
    ]


def _thug() -> list[Mark]:
    return [
        *_limbs([(-7, 62, 15), (-12, 80, 11), (-12, 95, 8)], [(7, 62, 15), (12, 80, 11), (12, 95, 8)]),
        *_limbs([(-19, 29, 16), (-31, 45, 11), (-30, 59, 8), (-29, 64, 12)]),
        *_limbs([(19, 29, 16), (31, 45, 11), (30, 59, 8), (29, 64, 12)]),
        *_shoes(-13, 13),
        *_cut("M-22 24Q0 12 22 24L14 64H-14z", "M-6.6 9H6.6L8 22H-8z", "M-7.6 10Q-7 2 2 4L12 10z"),
        *_cut(*(f"M{-w} {y}H{w}l-.6 3.4H{0.6 - w}z" for w, y in ((16, 30), (14.8, 38), (13.4, 46))), colour="paper"),
        _pen("M-13 58H13", 2.6, "signal"),
    ]


def _minion() -> list[Mark]:
    return [
        *_limbs([(-4, 58, 11), (-9, 78, 9), (-10, 95, 6.4)], [(4, 58, 11), (8, 78, 9), (10, 95, 6.4)]),
        *_limbs([(-10, 33, 8), (-18, 46, 6.6), (-7, 51, 5)], [(10, 33, 8), (16, 48, 6.6), (19, 40, 5)]),
        *_shoes(-10, 10),
        *_head(0, 20),
        *_cut("M-12 29H12L9.6 60H-9.6z"),
        *_cut("M-10.4 17L-7.6 15.4C-8 5 8 5 7.6 15.4L10.4 17z", colour="signal"),
        _pen("M-10 51.6L10 43", 6, "paper"),
        _pen("M-21 56.4L20 38.6", 4),
        _pen("M20 38.6L35 32M33 32.6L32 30M6 46L9 54", 2),
        *_cut("M-29 57L-18 53L-16 57L-26 64z"),
        _pen("M-3.4 20.4H3.4", 2, "paper"),
    ]


def _ninja() -> list[Mark]:
    return [
        *_limbs([(2, 68, 14), (22, 73, 11), (20, 96, 5)], [(-3, 69, 14), (-17, 85, 10), (-32, 96, 5)]),
        *_limbs([(5, 48, 18), (0, 65, 15)], [(11, 44, 7), (21, 33, 6), (9, 21, 4.6)]),
        *_limbs([(-1, 44, 7), (-10, 32, 6), (4, 20, 4.6)]),
        *_shoes(-31, 20),
        *_head(6, 33),
        *_cut("M1 18Q-18 12-38 1Q-18 8 2 15z"),
        _pen("M1 16.6L15 21.4M2.6 13.6L.6 19.6", 2.4),
        _pen("M3.4 32.6H10", 2, "paper"),
        _pen("M-6.4 61.6L7 64.4M-6 62Q-16 57-26 62M-6 62Q-14 64-20 71", 2.4, "signal"),
    ]


def _doctor() -> list[Mark]:
    coat = "M-4 22L-12 25L-21 56L-15 58L-11 44L-13 76H13L11 44L15 58L21 56L12 25L4 22z"
    return [
        *_limbs([(-4, 70, 8), (-5, 96, 5)], [(4, 70, 8), (5, 96, 5)]),
        *_shoes(-5, 5),
        *_head(0, 14),
        Shape(coat, "paper", "figure", 2),
        *_cut("M-4 22H4L0 36z", circle(18.6, 60, 3), circle(-18.6, 60, 3), rect(Box(-31, 64, 23, 16), 3)),
        _pen("M0 36V76M-7 24Q-10 40-5 43M4 56h6", 1.6),
        Shape(circle(0, 6.4, 3.6), "paper", "figure", 1.4),
        _pen("M-19.5 68V76M-23.5 72H-15.5", 2.8, "paper"),
        *_cut(circle(-5, 44, 2.2), colour="signal"),
    ]


def _pilot() -> list[Mark]:
    return [
        *_limbs([(-4, 58, 10), (-6, 78, 8), (-6, 96, 6)], [(4, 58, 10), (6, 78, 8), (6, 96, 6)]),
        *_limbs([(-10, 29, 7.6), (-24, 27, 6.4), (-25, 12, 5)], [(10, 29, 7.6), (24, 27, 6.4), (25, 12, 5)]),
        *_shoes(-6, 6),
        *_head(0, 16),
        *_cut("M-12 25H12L9 48L11 60H-11L-9 48z", "M-9 7Q0 2 9 7L6 11L7.6 13H-7.6L-6 11z"),
        *(_pen(f"M{x} 10l-3.6-5M{x} 10l-1.4-7M{x} 10l1.4-7M{x} 10l3.6-5", 1.9) for x in (-25, 25)),
        _pen("M-27.4 15.6h5.2M-27.4 18.4h5.4M22.2 15.6h5.2M22 18.4h5.4", 1.2, "signal"),
        *_cut("M-4 25H4L0 35z", "M2.4 36H10L8 38.4H4.4z", "M-4.6 15H4.6L3.6 18H1.4L0 16L-1.4 18H-3.6z", colour="paper"),
        *_cut("M-1 25.6H1L1.3 31L0 35L-1.3 31z", circle(0, 7.6, 1.5), colour="signal"),
    ]


def _vip() -> list[Mark]:
    return [
        *_limbs([(-6, 68, 12), (-4, 96, 5)], [(6, 68, 12), (4, 96, 5)], [(0, 42, 24), (0, 56, 35)]),
        *_limbs([(10, 36, 8), (22, 48, 6.6), (29, 55, 5)], [(-10, 36, 8), (-23, 49, 6.6), (-15, 58, 5)]),
        *_shoes(-4, 4),
        *_head(0, 22, 1.1),
        *_cut("M-7.4 0H7.4L6 14H11V16.6H-11V14H-6z", "M-17 58L-20 84L-8 70z", circle(30, 52, 2.6)),
        _pen("M30 53L32 99", 1.7),
        _pen("M-8.6 35L12.6 63", 5.4, "signal"),
        *_cut("M0 32L-4 30V34zM0 32L4 30V34z", circle(7.6, 42, 2.3), "M-6 11.4H6V13H-6z", colour="paper"),
    ]


def _bystander() -> list[Mark]:
    return [
        *_limbs([(-4, 66, 7), (-3, 80, 5.4), (-3, 96, 3)], [(4, 66, 7), (7, 80, 5.4), (11, 96, 3)]),
        *_limbs([(7, 31, 5), (16, 41, 4), (7, 23, 3.4)], [(-7, 31, 5), (-15, 45, 4), (-22, 58, 3.2)]),
        *_cut("M-1.4 95V100H-10L-4.6 95z", "M9.4 95V100H18L12.6 95z", "M-8 28H8L7 40L16 70H-16L-7 40z"),
        *_head(0, 19, 0.9),
        *_cut("M0 1C9 1 10 12 7 18L10 23H-10L-7 18C-10 12-9 1 0 1z"),
        Shape(rect(Box(-37, 63, 23, 18), 2), "signal"),
        _pen("M-28 63V59H-19V63", 1.6),
        _pen("M-32 63.6V80.4M-19 63.6V80.4M-6.6 11Q0 7.6 6.6 11M-9.4 52H9.4M-11.6 59H11.6", 1.3, "paper"),
    ]


def _president() -> list[Mark]:
    sticks = (Shape(rect(Box(x, 33, 5, 22), 1), "signal", "paper", 0.8) for x in (-12.5, -7.5, -2.5, 2.5, 7.5))
    return [
        *_limbs([(-6, 62, 13), (-15, 78, 9), (-13, 96, 6)], [(6, 62, 13), (13, 79, 9), (14, 96, 6)]),
        *_limbs([(-12, 30, 9), (-25, 24, 7), (-32, 12, 5)], [(12, 30, 9), (25, 24, 7), (32, 12, 5)]),
        *_shoes(-13, 14),
        *_head(0, 15, 1.2),
        *_cut("M-14 26H14Q19 48 14 65H-14Q-19 48-14 26z", circle(-7, 15.6, 2.2), circle(7, 15.6, 2.2)),
        _pen("M-32 11l-5-7M-32 11l.4-8.6M32 11l5-7M32 11l-.4-8.6", 2.1),
        *sticks,
        _pen("M-14 44H14", 3),
        Shape(circle(0, 44, 5), "paper", "figure", 1.2),
        _pen("M0 41V44L2.2 45", 1),
        _pen("M.6 9Q3.4 9.4 4.2 12", 1.1, "paper"),
        *_cut("M-4.6 26H4.6L0 32z", colour="paper"),
    ]


def _toupee() -> list[Mark]:
    hair = (
        "M-33 58C-40 40-24 24-4 25C8 25 16 28 24 24C28 22 29 18 28 15C38 22 38 36 30 43L38 44C35 50 30 52 25 52L29 59"
        "C22 59 17 56 14 53C6 58-6 52-14 55L-15 62L-21 57L-26 65L-28 57z"
    )
    return [
        Shape(hair, "orange", "figure", 2),
        _pen("M-26 48C-22 34-6 33 6 35S26 35 30 27M-16 47C-6 41 8 47 22 43M-20 33Q-12 29-4 30", 1.5),
        _pen("M-30 76H10a6 6 0 1 0-6-6M-18 85H26a6 6 0 1 0-6-6M-26 94H4", 2.2),
    ]


def _snake() -> list[Mark]:
    return [
        _pen("M34 78Q40 95 22 95", 4),
        _pen("M24 94H-20C-34 94-32 80-18 80H6C22 80 20 64 8 56C-2 49-6 42-5 30", 11),
        *_cut("M-4 10C12 12 16 30 5 44L0 54L-10 46C-22 34-20 14-4 10z", "M-6 8Q2 3 14 10Q20 14 14 17L0 20z"),
        _pen("M17 14L25 17L29 14M25 17L27 22", 1.4, "signal"),
        _pen(
            "M-9 26H1M-9 32H1M-7 38H2M-3 44H4M-14 77.4v5M-4 77.4v5M6 77.4v5M-10 91.4v5M0 91.4v5M10 91.4v5", 2, "orange"
        ),
        *_cut("M3 9.6L9 11.6L4 13z", colour="paper"),
    ]


FIGURES = {
    "Star": _star,
    "Co-star": _co_star,
    "Leader": _leader,
    "Lieutenant": _lieutenant,
    "Thug": _thug,
    "Minion": _minion,
    "Ninja": _ninja,
    "Doctor": _doctor,
    "Pilot": _pilot,
    "VIP": _vip,
    "Bystander": _bystander,
    "President": _president,
    "Toupee": _toupee,
    "Snake": _snake,
}
