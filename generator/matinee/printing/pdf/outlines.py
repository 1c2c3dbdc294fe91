"""SVG path data as PDF operators."""

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from matinee.design.picture import Point


class Pen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(None)
        self.operators: list[str] = []

    def _moveTo(self, point: Point) -> None:
        self.operators.append("{:.3f} {:.3f} m".format(*point))

    def _lineTo(self, point: Point) -> None:
        self.operators.append("{:.3f} {:.3f} l".format(*point))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.operators.append("{:.3f} {:.3f} {:.3f} {:.3f} {:.3f} {:.3f} c".format(*first, *second, *end))

    def _closePath(self) -> None:
        self.operators.append("h")


def as_pdf(path: str) -> str:
    pen = Pen()
    parse_path(path, pen)
    return " ".join(pen.operators)
