"""SVG path data as PDF operators."""

import re

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from matinee.design.picture import Point

_POINT = r"-?\d+\.\d+ -?\d+\.\d+"
_AS_IN_A_PDF = re.compile(rf"(?:(?:[ML]|C{_POINT} {_POINT} ){_POINT}z?)+")
_STEP = re.compile("([MLCz])([^MLCz]*)")
_OPERATORS = {"M": "m", "L": "l", "C": "c", "z": "h"}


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
    if _AS_IN_A_PDF.fullmatch(path):  # most paths are, and need no arithmetic
        return " ".join([f"{point} {_OPERATORS[step]}" for step, point in _STEP.findall(path)])
    pen = Pen()
    parse_path(path, pen)
    return " ".join(pen.operators)
