"""What the standalone cards and the log have in common."""

from matinee.design.picture import Box, Mark, Shape, label, rect
from matinee.games.air_force_one.pages.look import sized

CARD_SIZE = 192, 128
CARD_IMPRINT = Box(148, 122.6, 41, 3)


def masthead(box: Box, title: str, width: float = 47) -> list[Mark]:
    """Draw a band with its title on a slanted tab, `width` wide."""
    return [
        Shape(rect(box), "tint", "ink", 0.35),
        Shape(f"M{box.x} {box.y}h{width}l{-box.height / 3} {box.height}H{box.x}z", "band", "ink", 0.35),
        label(box._replace(x=box.x + 2, width=width - 5), title, sized("title", 21), "on-band", align="left"),
    ]


def rule(across: Box, y: float, colour: str = "rule", weight: float = 0.2) -> Shape:
    return Shape(f"M{across.x} {y}h{across.width}", stroke=colour, weight=weight)


def step_number(number: int, x: float, y: float) -> list[Mark]:
    box = Box(x, y, 3.8, 3.8)
    return [Shape(rect(box, 1.9), "band", "slate", 0.2), label(box, str(number), sized("sign", 8), "on-band")]
