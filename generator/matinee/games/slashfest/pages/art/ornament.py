"""Drips, slashes and the knife."""

from itertools import cycle

from matinee.design.picture import Group, Mark, Shape

# The gap before each drip, its width and its length, in units of the whole's `size`.
_DRIPS = (
    (1.5, 1.1, 3),
    (1, 1.3, 6.5),
    (4, 1, 2),
    (2.2, 1.4, 9),
    (1, 1, 3.6),
    (6, 1.2, 5),
    (3, 1, 1.8),
    (1.2, 1.3, 7.4),
    (7, 1, 2.6),
)


def drips(width: float, size: float = 1, start: int = 0) -> Shape:
    """Draw blood running down from the line y = 0. `start` varies the pattern."""
    path, x, lip = "M0 0", 0.0, 0.9 * size
    path += f"V{lip:.2f}"
    for drip in cycle(_DRIPS[start % len(_DRIPS) :] + _DRIPS[: start % len(_DRIPS)]):
        gap, thick, drop = (measure * size for measure in drip)
        if x + gap + thick * 2.4 > width:
            break
        left, right, end, flare = x + gap + thick * 0.7, x + gap + thick * 1.7, lip + drop, thick * 0.7
        path += (
            f"H{left - flare:.2f}Q{left + thick * 0.2:.2f} {lip:.2f} {left + thick * 0.1:.2f} {lip + drop * 0.5:.2f}"
            f"L{left:.2f} {end:.2f}a{thick / 2:.2f} {thick / 2:.2f} 0 0 0 {thick:.2f} 0"
            f"L{right - thick * 0.1:.2f} {lip + drop * 0.5:.2f}"
            f"Q{right - thick * 0.2:.2f} {lip:.2f} {right + flare:.2f} {lip:.2f}"
        )
        x = right + flare
    return Shape(f"{path}H{width:.2f}V0z", "spill")


def slashes(x: float, y: float, length: float, *, turn: float = -58, colour: str = "blood") -> Group:
    """Draw three cuts, centred on a point."""
    cuts = "M-44-17Q0-26 40-17Q0-19-44-17zM-50 0Q0-10 50 0Q0-1.5-50 0zM-38 17Q0 8 46 17Q0 15-38 17z"
    return Group([Shape(cuts, colour)], x, y, scale=length / 100, turn=turn)


def knife(x: float, y: float, length: float, turn: float = 0, *, is_clean: bool = False) -> Group:
    """Draw a kitchen knife, centred on a point. It points right until it is turned."""
    marks: list[Mark] = [
        Shape("M-16-7H50C40 6 20 11-2 11H-16z", "paper"),
        Shape("M50-7C42 3 28 9 12 10.4C16 5 20 7 22 2C24-1 28 1 29-3C30-5 33-4 34-7z", None if is_clean else "spill"),
        Shape("M-16-7H50C40 6 20 11-2 11H-16z", stroke="ink", weight=1.8),
        Shape("M-16-7.8H-46C-52-7.8-52 6-46 6C-42 6-43 3-38 3H-16z", "shadow", "ink", 1.2),
        Shape("M-24-2.4h.1M-33-2.4h.1M-42-2.4h.1", stroke="paper", weight=2.4),
    ]
    return Group(marks, x, y, scale=length / 100, turn=turn)
