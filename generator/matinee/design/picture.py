"""Vector pictures as plain data: what a game draws and printing inks.

Lengths are millimetres, y runs down the page, and colours are names in the game's theme.
"""

import hashlib
import json
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from types import EllipsisType
from typing import Literal, NamedTuple, ParamSpec, TypeAlias

from matinee.base.assets import ART
from matinee.design.theme import Style

Arguments = ParamSpec("Arguments")
Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
VAlign = Literal["top", "middle", "bottom"]
_HANDLE = 0.447715  # how far a quarter circle's handles lie from the corner, as a share of its radius


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def overlaps(self, other: "Box") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def trimmed(self, *, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Box":
        """Take a margin off the sides that are named. A negative margin makes the box larger."""
        return Box(self.x + left, self.y + top, self.width - left - right, self.height - top - bottom)

    def scaled(self, factor: float) -> "Box":
        """Enlarge the box about the origin."""
        return Box(*(length * factor for length in self))

    def rows(self, *heights: float | EllipsisType, gap: float = 0) -> list["Box"]:
        """Split the box from the top down. Rows given as `...` share the height that the others leave."""
        return [Box(self.x, y, self.width, height) for y, height in _split(self.y, self.height, heights, gap)]

    def columns(self, *widths: float | EllipsisType, gap: float = 0) -> list["Box"]:
        """Split the box from left to right. Columns given as `...` share the width that the others leave."""
        return [Box(x, self.y, width, self.height) for x, width in _split(self.x, self.width, widths, gap)]

    def even_rows(self, count: int, gap: float = 0) -> list["Box"]:
        return self.rows(*[...] * count, gap=gap)

    def even_columns(self, count: int, gap: float = 0) -> list["Box"]:
        return self.columns(*[...] * count, gap=gap)


def _split(start: float, length: float, sizes: Sequence[float | EllipsisType], gap: float) -> Iterator[Point]:
    """Give each part's start and size."""
    fixed = [size for size in sizes if not isinstance(size, EllipsisType)]
    left_over = length - sum(fixed) - gap * (len(sizes) - 1)
    for size in sizes:
        extent = left_over / (len(sizes) - len(fixed)) if isinstance(size, EllipsisType) else size
        yield start, extent
        start += extent + gap


@dataclass(frozen=True)
class Shape:
    path: str  # SVG path data
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0.3
    dash: tuple[float, ...] = ()
    even_odd: bool = False  # whether every inner outline cuts a hole, whichever way it runs


@dataclass(frozen=True)
class Span:
    """A span is a run of text in one style. A `gap` starts a new paragraph, that far below the last."""

    text: str
    style: Style
    colour: str = "ink"
    gap: float | None = None


@dataclass(frozen=True)
class Text:
    """A text fits its spans into a box. `field` names them in the error if they don't fit."""

    box: Box
    spans: tuple[Span, ...]
    align: Align = "left"
    valign: VAlign = "top"
    field: str = "label"


@dataclass(frozen=True)
class Group:
    """A group mirrors, scales and turns its marks clockwise about their origin, and then moves them."""

    marks: Sequence["Mark"]
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0
    mirror: bool = False
    name: str = ""  # for the error, if text inside it can't fit
    card: Box | None = None  # its outline, if it is a piece to cut out

    @property
    def matrix(self) -> tuple[float, float, float, float, float, float]:
        angle = math.radians(self.turn)
        cos, sin = self.scale * math.cos(angle), self.scale * math.sin(angle)
        flip = -1 if self.mirror else 1
        return cos * flip, sin * flip, -sin, cos, self.x, self.y

    def placed(self, box: Box) -> Box:
        """Find the upright box that encloses one of the group's own boxes, once the group has moved it."""
        a, b, c, d, left, top = self.matrix
        corners = [(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
        xs, ys = [a * x + c * y + left for x, y in corners], [b * x + d * y + top for x, y in corners]
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


@dataclass(frozen=True)
class Field:
    """A field is a place to write in. It draws nothing, and becomes a form field in a fillable copy."""

    box: Box
    name: str
    tick: bool = False


@dataclass(frozen=True)
class Window:
    """A window shows its marks through a box. Letters that fall outside it are left out of the file."""

    box: Box
    marks: Sequence["Mark"]


class Stamp:
    """A stamp stands for the marks that a function draws. A file holds them once, however often they appear."""

    def __init__(self, draw: Callable[Arguments, Sequence["Mark"]], *args: Arguments.args, **kw: Arguments.kwargs):
        self.key = (draw, args, *kw.items())
        self.marks: Callable[[], Sequence[Mark]] = partial(draw, *args, **kw)


Mark: TypeAlias = Shape | Text | Group | Window | Field | Stamp


def label(
    box: Box, text: str, style: Style, colour: str = "ink", align: Align = "centre", field: str = "label"
) -> Text:
    return Text(box, (Span(text, style, colour),), align=align, valign="middle", field=field)


def pencil(name: str) -> Callable[[Box], list[Mark]]:
    """Make a face for a slot that is left blank, to be written in."""
    return lambda box: [Field(box, name)]


def rect(box: Box, radius: float = 0) -> str:
    edges = box.x, box.y, box.right, box.bottom
    left, top, right, bottom = _edges_inset(edges, 0)
    if not radius:
        return f"M{left} {top}L{right} {top}L{right} {bottom}L{left} {bottom}z"
    # The straight sides run between x0 and x1, and y0 and y1. Each corner is a curve whose handles lie at u and v.
    (x0, y0, x1, y1), (u0, v0, u1, v1) = _edges_inset(edges, radius), _edges_inset(edges, radius * _HANDLE)
    return (
        f"M{x0} {top}L{x1} {top}C{u1} {top} {right} {v0} {right} {y0}"
        f"L{right} {y1}C{right} {v1} {u1} {bottom} {x1} {bottom}"
        f"L{x0} {bottom}C{u0} {bottom} {left} {v1} {left} {y1}"
        f"L{left} {y0}C{left} {v0} {u0} {top} {x0} {top}z"
    )


def _edges_inset(edges: Sequence[float], by: float) -> tuple[str, str, str, str]:
    left, top, right, bottom = edges
    return f"{left + by:.3f}", f"{top + by:.3f}", f"{right - by:.3f}", f"{bottom - by:.3f}"


def circle(x: float, y: float, radius: float) -> str:
    """Trace a circle clockwise from its left, in the curves that a PDF has. Arcs are slow to convert."""
    radius = round(radius, 3)
    x, y, reach = round(x - radius, 3) + radius, round(y, 3), radius * 4 / 3 * math.tan(math.pi / 8)
    left, u0, x0, u1, right = [f"{x + step:.3f}" for step in (-radius, -reach, 0, reach, radius)]
    top, v0, y0, v1, bottom = [f"{y + step:.3f}" for step in (-radius, -reach, 0, reach, radius)]
    return (
        f"M{left} {y0}C{left} {v0} {u0} {top} {x0} {top}C{u1} {top} {right} {v0} {right} {y0}"
        f"C{right} {v1} {u1} {bottom} {x0} {bottom}C{u0} {bottom} {left} {v1} {left} {y0}z"
    )


def line(points: Iterable[Point]) -> str:
    return "M" + "L".join([f"{x:.2f} {y:.2f}" for x, y in points])


def centred(marks: Sequence[Mark], width: float, height: float, box: Box) -> Group:
    """Scale a picture drawn at `width` by `height` to fit a box, and put it in the middle."""
    scale = min(box.width / width, box.height / height)
    x, y = box.centre
    return Group(marks, x - scale * width / 2, y - scale * height / 2, scale)


@cache
def icons() -> dict[str, str]:
    """Load the icons' outlines, by name. Each is drawn on a 24-unit square."""
    found: dict[str, str] = json.loads((ART / "icons.json").read_text("utf-8"))
    return found


def icon(name: str, x: float, y: float, size: float, colour: str = "ink", turn: float = 0) -> Group:
    """Draw an icon centred on a point."""
    return Group([Group([Shape(icons()[name], colour)], -12, -12)], x, y, scale=size / 24, turn=turn)


_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def die(face: int, x: float, y: float, size: float, fill: str = "paper", pips: str = "ink") -> Group:
    """Draw a die with its top left corner at a point."""
    return Group([Stamp(_die, face, fill, pips)], x, y, scale=size / 10)


def _die(face: int, fill: str, pips: str) -> list[Mark]:
    radius = 1.45 if face == 1 else 0.95
    spots = "".join(circle(2.6 + 2.4 * (cell % 3), 2.6 + 2.4 * (cell // 3), radius) for cell in _PIPS[face])
    return [Shape(rect(Box(0, 0, 10, 10), 2), fill, "ink", 0.55), Shape(spots, pips)]


def barcode(text: str, box: Box) -> list[Mark]:
    """Draw a barcode as an ornament. It differs with the text, but scans as nothing."""
    widths = [1 + (byte >> shift & 3) % 3 for byte in hashlib.sha256(text.encode()).digest() for shift in (0, 2)][:55]
    unit = box.width / sum(widths)
    bars = (rect(Box(sum(widths[:n]) * unit, 0, widths[n] * unit, box.height)) for n in range(0, len(widths), 2))
    return [Shape("".join(bars), "ink")]
