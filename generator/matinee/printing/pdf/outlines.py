"""SVG path data, and the outlines of letters, as ReportLab's paths."""

import re

from fontTools.pens.basePen import BasePen
from reportlab.pdfgen.pathobject import PDFPathObject

from matinee.design.picture import Point

_POINT = r"-?\d+\.\d+ -?\d+\.\d+"
_PLAIN = re.compile(rf"(?:(?:[ML]|C{_POINT} {_POINT} ){_POINT}z?)+")
_STEP = re.compile("([MLCz])([^MLCz]*)")


class Pen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(None)
        self.path = PDFPathObject()

    def _moveTo(self, point: Point) -> None:
        self.path.moveTo(*_rounded(point))

    def _lineTo(self, point: Point) -> None:
        self.path.lineTo(*_rounded(point))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.path.curveTo(*_rounded((*first, *second, *end)))

    def _closePath(self) -> None:
        self.path.close()


def _rounded(numbers: tuple[float, ...]) -> list[float]:
    return [round(number, 3) for number in numbers]


def traced(data: str) -> PDFPathObject:
    if not _PLAIN.fullmatch(data):
        from fontTools.svgLib.path import parse_path

        parse_path(data, pen := Pen())
        return pen.path
    path = PDFPathObject()  # most paths have only absolute lines and curves, and need no arithmetic
    moves = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "z": path.close}
    for step, numbers in _STEP.findall(data):
        moves[step](*map(float, numbers.split()))  # type: ignore[operator]
    return path
