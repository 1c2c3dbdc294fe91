"""SVG path data, reduced to moves, lines and cubic curves so that both engines draw the same shape."""

from functools import lru_cache

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from matinee.picture import Point

_SVG = {"m": "M", "l": "L", "c": "C", "h": "Z"}


class _Pen(BasePen):  # type: ignore[misc]
    def __init__(self, path: str) -> None:
        super().__init__(None)
        self.segments: list[tuple[str, str]] = []
        parse_path(path, self)

    def _add(self, operator: str, *points: Point) -> None:
        self.segments.append((operator, " ".join(f"{x:.3f} {y:.3f}" for x, y in points)))

    def _moveTo(self, point: Point) -> None:
        self._add("m", point)

    def _lineTo(self, point: Point) -> None:
        self._add("l", point)

    def _curveToOne(self, *points: Point) -> None:
        self._add("c", *points)

    def _closePath(self) -> None:
        self._add("h")


@lru_cache(maxsize=4096)  # cards repeat their art
def as_pdf(path: str) -> str:
    return " ".join(f"{points} {operator}" for operator, points in _Pen(path).segments)


def as_svg(path: str) -> str:
    """WeasyPrint's own arcs are visibly lumpy."""
    return "".join(_SVG[operator] + points for operator, points in _Pen(path).segments)
