"""Each role from behind: a pale figure in outline, so that nobody takes it for the solid one on the front."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from matinee.design.picture import Box, Group, Mark, Shape, Stamp, rect
from matinee.games.air_force_one.pages.art.figures import FIGURES

_OUTLINE = 1.3


def rear(role: str, x: float, foot: float, height: float) -> Group:
    return Group([Stamp(_rear, role)], x, foot - height, scale=height / 100, mirror=True)


def _rear(role: str) -> list[Mark]:
    front = FIGURES[role]()
    return [*_flat(front, "figure", swell=_OUTLINE), *_flat(front, "mist", swell=0), *_BACKS[role]]


def _flat(marks: Iterable[Mark], colour: str, swell: float) -> Iterator[Mark]:
    """Redraw a figure in one colour, which hides its face and chest, and make it larger all round by `swell`."""
    for mark in marks:
        if isinstance(mark, Group):
            yield replace(mark, marks=list(_flat(mark.marks, colour, swell)))
        elif isinstance(mark, Shape) and (mark.fill or mark.stroke == "figure"):
            weight = 2 * swell + (mark.weight if mark.stroke else 0)
            yield Shape(mark.path, colour if mark.fill else None, colour if weight else None, weight)


def _seams(path: str, weight: float = 1.1) -> Shape:
    return Shape(path, stroke="figure", weight=weight)


def _band(path: str, weight: float = 2.4) -> Shape:
    return Shape(path, stroke="signal", weight=weight)


def _hair(x: float, y: float, size: float = 1) -> Group:
    """Cover the back of a head with hair, down to the nape."""
    crop = "M0-7.4C4.4-7.4 6-4 6-1C6 2.6 4.4 4.6 0 5.6C-4.4 4.6-6 2.6-6-1C-6-4-4.4-7.4 0-7.4z"
    return Group([Shape(crop, "figure")], x, y, scale=size)


# What is seen only from behind, in the units of the figure from the front.
_BACKS: dict[str, list[Mark]] = {
    "Star": [
        _hair(0, 12),
        Shape("M-12 10.4Q-8 8-6.4 7.6L-5 1Q0 2.4 5 0L6.6 6Q10 6 12 5Q8 11-12 10.4z", "figure"),
        _seams("M-7.6 21Q0 25 7.6 21M-11 30Q0 36 11 30M0 33V68M-24 69L-3 75L0 68L2 75L16 73"),
        _band("M-9 46.5H9"),
    ],
    "Co-star": [
        _hair(-21, 13),
        Shape("M-21 5C-13 5-14 13-14 17Q-17 23-24 22Q-30 22-34 16Q-28 17-28 11C-28 7-25 5-21 5z", "figure"),
        _seams("M-19 24Q-15 32-11 42M-8 48L-5 56M-14 80h6M21 31l3 5"),
        _band("M-14.4 46L-5.4 41.6"),
    ],
    "Leader": [_seams("M-4 10C8 10 16 26 16 48S8 72-4 72S-24 68-24 48S-16 10-4 10z"), _band("M-20 60H12")],
    "Lieutenant": [_seams("M-19 18H9V26H-19zM-20 76H10"), _band("M-20 44H10M-20 58H10")],
    "Thug": [
        Shape("M-7.6 11Q-7 2 2 4L12 10L7 11V16Q0 19-7 16z", "figure"),
        _seams("M-8 22Q0 25 8 22M0 60V68M-11 63h7v5h-7zM4 63h7v5h-7z"),
        _seams("M-12 23L0 43L12 23M0 43V57", 3),  # his braces
        _band("M-13 58H13", 2.6),
    ],
    "Minion": [
        _hair(0, 19.4),
        Shape("M-10.4 19L-7.6 15.4C-8 5 8 5 7.6 15.4L10.4 19z", "signal"),
        _seams("M-9.6 59H9.6M0 59V66M-11 36L-9.6 59M11 36L9.6 59"),
        Shape(rect(Box(-7.4, 33, 14.8, 19), 2.4), "paper", "figure", 1.3),  # a pack
        _seams("M-7.4 40H7.4M-3 38V44M3 38V44M-5 33V29M5 33V29"),
    ],
    "Ninja": [
        _hair(6, 33, 1.06),
        _band("M.6 31.6H11.4M6 32Q4 38 5 44", 1.8),
        _seams("M-3 57L12 45", 2.6),  # an empty scabbard
        _band("M-6.4 61.6L7 64.4M-6 62Q-16 57-26 62M-6 62Q-14 64-20 71"),
    ],
    "Doctor": [
        _hair(0, 13.4),
        _seams("M-6 24Q0 27 6 24M0 26V47M0 52V76M-7 47H7V52H-7zM-13 76H13M-19.5 68V76M-23.5 72H-15.5"),
    ],
    "Pilot": [
        _hair(0, 16),
        Shape("M-9 7Q0 2 9 7L6 11H-6z", "figure"),
        _seams("M-5 26Q0 28 5 26M0 28V66M-11 60H11"),
        _band("M-27.4 15.6h5.2M-27.4 18.4h5.4M22.2 15.6h5.2M22 18.4h5.4", 1.2),
    ],
    "VIP": [
        _hair(0, 21, 1.1),
        Shape("M-7.4 0H7.4L6 14H11V16.6H-11V14H-6z", "figure"),
        _band("M-8.6 35L12.6 60", 5.4),
        Shape("M-14 64H14L10 85L0 68L-10 85z", "paper", "figure", 1.2),  # coat tails
    ],
    "Bystander": [
        Shape("M0 1C9 1 10 12 7 18L10 26H-10L-7 18C-10 12-9 1 0 1z", "figure"),
        _seams("M0 26V42M-7 42H7M-16 70H16M-3 46L-6 70M3 46L6 70"),
        Shape("M0 42L-6 38V46zM0 42L6 38V46z" + rect(Box(-37, 63, 23, 18), 2), "signal"),
    ],
    "President": [
        Shape("M-7 12Q0 15 7 12Q7 20 3.4 22.6H-3.4Q-7 20-7 12z", "figure"),  # what hair he has
        _seams("M-6 27Q0 29 6 27M-14 65H14M0 56V70"),
        _band("M-11 28L12 53M11 28L-12 53M-15 53H15", 2.8),  # the vest's straps
        Shape(rect(Box(-3, 37, 6, 6), 1), "figure"),
    ],
    "Toupee": [_seams("M-27 52Q-4 36 24 46M-20 36L-14 52M-8 30L-3 51M5 31L8 52M17 33L18 49")],  # its netting
    "Snake": [
        Shape("M-6 8Q2 3 14 10Q20 14 14 17L0 20Q-8 16-6 8z", "figure"),
        Shape("".join(f"M-7 {y}l4-4l4 4l-4 4z" for y in (26, 35, 44)), "signal"),
        Shape("".join(f"M{x - 4} {y}l4-3l4 3l-4 3z" for y in (80, 94) for x in (-16, -5, 6)), "figure"),
    ],
}
