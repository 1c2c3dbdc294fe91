"""Safety-card pictograms. Each scene is WIDTH by HEIGHT, with its floor along the bottom."""

from collections.abc import Callable, Sequence

from matinee.design.picture import Box, Group, Mark, Point, Shape, circle, die, icon, line, rect
from matinee.games.snakes.pages.art.snake import Snake, snake, wriggle
from matinee.games.snakes.rules import Stat

WIDTH, HEIGHT = 56, 30

Scene = Callable[[], list[Mark]]
Limb = Sequence[Point]  # an elbow or knee, and then the hand or foot if it shows


def _person(
    head: Point, shoulder: Point, hip: Point, *, arms: Sequence[Limb], legs: Sequence[Limb], build: float = 1
) -> Group:
    """Draw a figure whose arms start at the shoulder and whose legs start at the hip."""
    return Group(
        [
            Shape(circle(*head, 2.4), "figure"),
            Shape(line([shoulder, hip]), stroke="figure", weight=4.3 * build),
            Shape("".join(line([shoulder, *arm]) for arm in arms), stroke="figure", weight=1.9 * build),
            Shape("".join(line([hip, *leg]) for leg in legs), stroke="figure", weight=2.4 * build),
        ]
    )


def _seat(x: float) -> Group:
    cushion = "M0 10.5L3.4 24.6H12"
    return Group(
        [
            Shape("M5 25L3.5 29.7M10.5 25L12 29.7", stroke="ink", weight=0.6),
            Shape(cushion, stroke="ink", weight=3.3),
            Shape(cushion, stroke="paper", weight=2.6),
        ],
        x,
    )


def _window(x: float, y: float = 8) -> Shape:
    return Shape(rect(Box(x, y, 6, 8.6), 2.8), "paper", "rule", 0.5)


def _dashes(*strokes: Sequence[Point]) -> Shape:
    """Draw lines of speed or alarm."""
    return Shape("".join(map(line, strokes)), stroke="ink", weight=0.4)


def _rearing(x: float, thickness: float = 2.9) -> Group:
    """Draw a snake that faces left, with its coils around x."""
    points = [(13, 24), (10, 28), (2, 28.2), (-2.5, 25.5), (1, 21.5), (5.5, 17.5), (5, 11.5), (1, 10), (-1.5, 10.6)]
    return Group([snake(points, thickness, jaws=True)], x)


def calm() -> list[Mark]:
    return [
        _window(3),
        _window(28),
        _seat(12),
        _person(
            (16.4, 9),
            (17.2, 14.2),
            (19, 21),
            arms=[[(21, 17.5), (25, 15.5)], [(21, 17.5)]],
            legs=[[(26, 21.6), (28.5, 28.3)]],
        ),
        icon("coffee", 26.4, 12.2, 5.4),
        _seat(38),
        Snake([(46, 15), (49.5, 13.5), (48, 9), (50, 5), (49, 2.6)], 2.2).stretch(0, 4),
        Shape(rect(Box(34, 0.5, 21, 4.6), 1.6), "paper", "ink", 0.45),
        Shape("M42.5 3.4h4", stroke="ink", weight=0.7),
    ]


def release() -> list[Mark]:
    return [
        _seat(19),
        _person(
            (24, 10.4),
            (24.6, 15.2),
            (26, 21),
            arms=[[(29.5, 14), (30.5, 9)], [(20, 15), (17.5, 11)]],
            legs=[[(32, 18.5), (35, 24)]],
        ),
        snake([(16, 2), (11, 4), (7, 9), (11, 14), (8, 19), (7.5, 21.5)], 2.3),
        snake([(30, 2), (39, 3), (46, 6), (49, 11), (46, 15), (43, 15)], 2.6, jaws=True),
        snake([(55, 20), (53, 26), (48, 28), (44, 25.5), (41, 27)], 1.8),
        Shape(rect(Box(12, 0.5, 28, 4.2), 1.6), "paper", "ink", 0.45),
        Shape("M24 3.2h4", stroke="ink", weight=0.7),
    ]


def dash() -> list[Mark]:
    return [
        _person(
            (19.5, 3.6),
            (17, 8.4),
            (13.5, 15.4),
            arms=[[(21, 12), (25, 9.5)], [(11.5, 8), (8.5, 11.5)]],
            legs=[[(20, 16.5), (21.5, 22)], [(10, 20.5), (4, 19)]],
        ),
        snake([(2, 28.6), (7, 26.6), (12, 28.6), (17, 26.6), (21, 27.8), (24, 27.6)], 2.1),
        Group([die(5, 0, 0, 9, fill="band", pips="on-band")], 33, 3.5, turn=-12),
        Group([die(3, 0, 0, 9)], 46, 5, turn=14),
        Group([die(1, 0, 0, 9, fill="venom")], 37.5, 16.5, turn=8),
    ]


def death() -> list[Mark]:
    return [
        _person(
            (8, 27),
            (13, 27.4),
            (22, 27.4),
            arms=[[(15, 22), (12.5, 18)], [(17, 28.6)]],
            legs=[[(27, 22.5), (30, 17)], [(28, 28), (34, 28.4)]],
        ),
        icon("skull", 12, 8.5, 11),
        _rearing(41),
    ]


def arrival() -> list[Mark]:
    return [
        _person(
            (8, 8),
            (8, 13),
            (8, 19.5),
            arms=[[(3.5, 10.5), (2, 5.5)], [(12.5, 10.5), (14, 6.5)]],
            legs=[[(5.5, 24), (4.5, 28.6)], [(10.5, 24), (11.5, 28.6)]],
        ),
        icon("trophy", 14.6, 3.6, 6),
        Shape("M21 2V28", stroke="rule", weight=0.4, dash=(1, 1.4)),
        _person(
            (30, 7),
            (31.5, 12),
            (34, 19),
            arms=[[(27.5, 15), (25, 12.5)], [(36, 10.5), (37.5, 6)]],
            legs=[[(29.5, 23), (30, 28.6)], [(37, 23.5), (42, 23)]],
        ),
        snake([(46, 2), (51, 3), (54, 7), (50.5, 12), (53.6, 18), (52, 22.4), (47.4, 22.8)], 2.5, jaws=True),
    ]


def peeping() -> list[Mark]:
    """Draw a snake upside down, for the far side of a name tent. It is 32 by 31."""
    return [Group([_rearing(0, 3.2)], 17, 35, scale=1.15, turn=180)]


def swarm() -> list[Mark]:
    """Draw more snakes, which can drop into any attack's scene."""
    drops = (((51, -1.5), (51.5, 6)), ((57.5, -1.5), (57.5, 14)), ((-2.5, -1.5), (-3, 13)))
    return [snake(wriggle(start, end, round(end[1] / 4) + 1, 0.8), 1.7) for start, end in drops]


def _guts() -> list[Mark]:
    suitcase = [
        Shape("M-1.8-3V-4.8H1.8V-3", stroke="ink", weight=0.6),
        Shape(rect(Box(-4.8, -3, 9.6, 6.2), 1), "paper", "ink", 0.5),
        Shape(rect(Box(-3.2, -3, 1.1, 6.2)) + rect(Box(2.1, -3, 1.1, 6.2)), "figure"),
    ]
    return [
        _person(
            (17.5, 6),
            (18, 11),
            (15.5, 18.6),
            arms=[[(23.5, 12), (29, 11)], [(13, 11.5), (10, 9)]],
            legs=[[(21, 22.5), (21.5, 28.6)], [(12, 23.5), (7.5, 28.6)]],
        ),
        Group(suitcase, 6.2, 5.4, turn=135),
        _dashes([(30, 7.5), (30, 4.5)], [(32.4, 6.6), (34, 4)], [(27.6, 7.8), (26, 5.2)], [(30, 14.6), (29.4, 17.2)]),
        _rearing(40),
    ]


def _nerve() -> list[Mark]:
    return [
        _person(
            (8, 6.4),
            (10, 11),
            (13, 18.4),
            arms=[[(15, 9.5), (19.5, 6.5)], [(5.5, 13.5), (2.5, 11)]],
            legs=[[(19, 20), (21.5, 25.5)], [(10, 23.5), (11, 28.6)]],
        ),
        icon("shoe-heel", 29.5, 4.4, 8.4, turn=14),
        _dashes([(21.4, 2.6), (24, 1.4)], [(22, 5), (24, 4.2)]),
        _rearing(41, 3.1),
    ]


def _cool() -> list[Mark]:
    coil = Snake(
        [
            (12, 27),
            (16, 22),
            (23, 21.6),
            (29, 19),
            (32, 16),
            (28, 13.6),
            (23.6, 10),
            (25.6, 5.6),
            (31, 5.2),
            (36, 2.8),
            (40, 4),
        ],
        2.4,
        jaws=True,
    )
    return [
        coil.whole(),
        _person(
            (28, 8.4),
            (28, 13.4),
            (28, 19.6),
            arms=[[(22, 13), (18.5, 8)], [(34, 14.4), (38.5, 11.5)]],
            legs=[[(34, 20.4), (35, 25.5)], [(26, 24), (26.6, 28.6)]],
        ),
        coil.stretch(1.5, 4),
        coil.stretch(6.2, 8.6),
        _dashes([(15, 6), (12, 4)], [(14.6, 9.4), (11, 9.4)], [(17.6, 4.4), (16.6, 1.6)]),
        _dashes([(41.5, 13), (45, 14)], [(40, 16), (42.5, 18.6)], [(38, 26), (41, 27.4)]),
    ]


def _wits() -> list[Mark]:
    points = [(55, 24), (51, 28), (44, 28), (41.5, 25), (46, 21), (48, 16), (45.5, 12.5), (42.5, 13)]
    return [
        _seat(3),
        _person(
            (14.4, 9.6),
            (12.4, 14.4),
            (10, 21),
            arms=[[(17.6, 18), (17, 13.4)], [(17.6, 18)]],
            legs=[[(17, 21.6), (17, 28.6)]],
        ),
        Shape("M20 20H37M28.5 20V29.5M25 29.5H32", stroke="ink", weight=0.9),
        icon("chess-knight", 32, 16.2, 8),
        icon("chess-pawn", 24.6, 17, 6),
        icon("help", 21, 4.6, 8, turn=12),
        snake(points, 2.8),
    ]


def _charm() -> list[Mark]:
    bubble = "M11.4.6h5.6q1.8 0 1.8 1.8v2.6q0 1.8-1.8 1.8h-5L8.4 8.4L9.6 5.6V2.4q0-1.8 1.8-1.8z"
    return [
        _person(
            (4.6, 7.6),
            (4.6, 12.6),
            (4.6, 19.4),
            arms=[[(9, 15.4), (13.4, 13.6)], [(1.6, 16), (2, 19.6)]],
            legs=[[(6.6, 24), (7, 28.6)], [(3, 24), (2.4, 28.6)]],
        ),
        Shape(bubble, "paper", "ink", 0.4),
        icon("heart", 14.2, 3.8, 4.6),
        _person(
            (24.4, 5.4),
            (24, 12),
            (23.6, 18),
            arms=[[(29, 16), (31.6, 19.4)], [(18.4, 15.4), (19.4, 19)]],
            legs=[[(27, 23), (28, 28)], [(21.5, 23), (20, 28)]],
            build=1.55,
        ),
        _rearing(42, 2.7),
    ]


ATTACKS: dict[Stat, Scene] = {"guts": _guts, "nerve": _nerve, "cool": _cool, "wits": _wits, "charm": _charm}
