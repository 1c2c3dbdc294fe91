"""The poster: an airliner in the coils of a snake."""

from matinee.design.picture import Box, Group, Mark, Shape, rect
from matinee.games.snakes.pages.art.snake import Snake, snake

WIDTH, HEIGHT = 124, 70

_FUSELAGE = "M2-7.5L24-7H98C104-7 108-5 111-1.8C115 0 117 1.5 117 3C117 5.6 109 7 100 7H36C24 7 10 0 2-4.5z"
_WAKE = ((3, 23, 0.55), (0, 27, 0.9), (5, 32, 0.5))


def _engine(x: float, y: float) -> Group:
    pod = Shape("M0 1.2C3-.4 8-.6 11.4 0V5.6C8 6.2 3 6 0 4.4z", "paper", "ink", 0.55)
    return Group([Shape("M0 1.8L-3 2.8L0 3.8z", "figure"), pod, Shape("M9.6 0V5.6", stroke="ink", weight=0.4)], x, y)


def poster() -> list[Mark]:
    coils = Snake(
        [
            (4, 12), (12, 16), (22, 14.5), (28, 6), (31, -7), (37.5, -12.4), (42, -6), (42.5, 6), (48, 12.4), (54, 6),
            (66, -7), (73, -12.4), (78, -6), (79, 6), (85, 12.4), (90.5, 6), (90.5, -6), (85, -16), (86.5, -24),
            (94, -26), (99, -23.6),
        ],
        6.6,
        jaws=True,
    )  # fmt: skip
    windows = "".join(rect(Box(30 + 3.4 * n, -3.4, 1.7, 2.5), 0.8) for n in range(20))
    aircraft: list[Mark] = [
        Shape("M66-6L52-19H47L52-6z", "sky", "ink", 0.55),
        coils.whole(),
        Shape("M25-6.8L10-26H3L7-7z", "band", "ink", 0.55),
        snake([(10, -9), (14, -11.4), (10, -14), (11, -17), (9.4, -19.4)], 1.7),
        Shape(_FUSELAGE, "paper"),
        Shape("M11.4.6H115.2C116.4 1.4 117 2.2 117 3H16.6z", "figure"),
        Shape(_FUSELAGE, stroke="ink", weight=0.65),
        Shape(windows + "M103.4-4.2H107.6L110.2-1.8H103.4z", "figure"),
        Shape(rect(Box(98.4, -4.6, 3, 7), 0.9), "paper", "ink", 0.35),
        Shape("M19-3L5 4.6H.4L7-3z", "paper", "ink", 0.55),
        coils.stretch(4.9, 8.1),
        coils.stretch(10.9, 14.1),
        _engine(62, 11),
        Shape("M74 4.4L49 25H42L56 4.4z", "paper", "ink", 0.55),
        Shape("M59 7L46.4 23.4", stroke="rule", weight=0.35),
    ]
    return [Group(aircraft, 5, 47, turn=-9)]


def clouds(width: float) -> list[Mark]:
    """Draw the sky behind the poster's tail. It is 40 deep."""
    cloud = "M4 12a4 4 0 0 1 .6-8a5.6 5.6 0 0 1 10.4-.8a4.4 4.4 0 0 1 7 2.2a3.4 3.4 0 0 1 .6 6.6z"
    wake = "".join(
        f"M{width - 2 - back} {y}l{-(width - 8) * share} {(width - 8) * share * 0.16}" for back, y, share in _WAKE
    )
    return [
        Group([Shape(cloud, "sky", "rule")], 0.5, 4, scale=min(width / 34, 1.3)),
        Shape(wake, stroke="rule", weight=0.5),
    ]
