"""The strokes that portraits are drawn with. The sitter's nose is on x = 0, and the frame runs from y = 0 to 24."""

from matinee.design.picture import Group, Mark, Shape, circle

Drawing = list[Mark]


def solid(path: str, fill: str = "paper") -> Shape:
    return Shape(path, fill, "ink", 0.26)


def stroke(path: str, colour: str = "ink", weight: float = 0.26) -> Shape:
    return Shape(path, stroke=colour, weight=weight)


def rod(path: str, colour: str = "straw", weight: float = 0.7) -> Group:
    """Draw a thick line with an outline."""
    return Group([stroke(path, "ink", weight + 0.5), stroke(path, colour, weight)])


def cloud(path: str, fill: str) -> Group:
    """Draw overlapping shapes with one outline round them all."""
    return Group([stroke(path, "ink", 0.52), Shape(path, fill)])


def pair(*marks: Mark) -> Group:
    """Draw marks and their mirror image."""
    return Group([*marks, Group(marks, mirror=True)])


def discs(radius: float, *centres: tuple[float, float]) -> str:
    return "".join(circle(x, y, radius) for x, y in centres)
