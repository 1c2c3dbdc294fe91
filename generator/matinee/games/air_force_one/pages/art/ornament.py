"""The dossier's furniture: rubber stamps, targets and a paper clip."""

from matinee.design.picture import Box, Group, Mark, Shape, circle, die, label, rect
from matinee.games.air_force_one.pages.look import sized

_AIRLINER = (
    "M0-50C3-49 4.6-42 4.6-36V-15L16-6V-11H20V-3L29 4V-1H33V7L46 17V22L18 9L4.6 7V26L3.4 36L17 46V50L1.4 46L0 50"
)


def airliner(x: float, y: float, length: float, *, colour: str = "figure", turn: float = 0) -> Group:
    """Draw the aircraft from above, with its nose up."""
    half = Shape(_AIRLINER + "z", colour, colour, 0.4)
    return Group([half, Group([half], mirror=True)], x, y, scale=length / 100, turn=turn)


def stamp(words: str, x: float, y: float, width: float, height: float, turn: float = -6) -> Group:
    box = Box(-width / 2, -height / 2, width, height)
    lines = words.count("\n") + 1
    return Group(
        [
            Shape(rect(box, 1.4), stroke="signal", weight=0.7, dash=(width * 0.7, 1.3, width * 0.23, 1.1)),
            Shape(rect(box.inset(1.1), 0.6), stroke="signal", weight=0.25),
            label(box.inset(2, 1.2), words, sized("heading", height * 1.55 / lines, 7), "signal"),
        ],
        x,
        y,
        turn=turn,
    )


def target(x: float, y: float, radius: float, rings: int = 3) -> list[Mark]:
    """Draw the rings round a disc from the serial's title card."""
    step = radius / (rings + 2.4)
    bands = [Shape(circle(x, y, radius - step * (n + 0.2)), stroke="marked", weight=step * 0.4) for n in range(rings)]
    return [*bands, Shape(circle(x, y, radius - step * rings), "orange")]


def sights(x: float, y: float, radius: float, *, weight: float = 0.45) -> Shape:
    arms = "".join(
        f"M{x + dx * radius * 0.7:.2f} {y + dy * radius * 0.7:.2f}l{dx * radius * 0.6:.2f} {dy * radius * 0.6:.2f}"
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
    )
    return Shape(circle(x, y, radius) + arms, stroke="signal", weight=weight)


def paper_clip(x: float, y: float, turn: float = 8) -> Group:
    wire = "M1.2 3V12a1.5 1.5 0 0 0 3 0V1a2.1 2.1 0 0 0-4.2 0V13a2.7 2.7 0 0 0 5.4 0V4"
    return Group([Shape(wire, stroke="soft", weight=0.5)], x, y, turn=turn)


def dice_cell(white: int, red: int, x: float, y: float, size: float) -> list[Mark]:
    """Draw the two dice of a location, side by side from a top left corner."""
    return [die(white, x, y, size), die(red, x + size * 1.14, y, size, fill="signal", pips="paper")]
