"""A snake along any curve."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from matinee.design.picture import Group, Mark, Point, Shape, circle, line

# Heads face right, on a neck that is two units thick at the origin.
_FROM_ABOVE = "M-.3-1C.3-1 .5-1.8 1.3-1.75C2.4-1.7 3.8-1 3.9 0C3.8 1 2.4 1.7 1.3 1.75C.5 1.8.3 1-.3 1"
_JAWS = (
    "M-.3-1C.4-1 .6-1.9 1.6-2.2C2.6-2.5 4-2.6 4.8-2.2C5.3-1.9 5.1-1.4 4.6-1.3C3.4-1 2.2-.5 1.5.2"
    "C2.2.6 3.2 1.2 4 1.5C4.4 1.7 4.2 2.25 3.7 2.2C2.6 2.1 1.5 1.75.8 1.3C.5 1.1.2 1-.3 1"
)
_FANGS = "M4.6-1.4Q4.8-.4 4.2.2Q4.15-.6 3.8-1.2zM3.5-1.1Q3.65-.4 3.2 0Q3.1-.5 2.85-.9z"
_NECK = 0.8  # of the body's thickness


class _Rib(NamedTuple):
    x: float
    y: float
    heading: float
    reach: float  # half the body's thickness here
    along: float  # 2.5 is halfway from the third point given to the fourth

    def side(self, share: float) -> Point:
        """Find a point across the body: 0 is on the spine, and 1 and -1 are its two edges."""
        x = self.x + math.sin(self.heading) * self.reach * share
        y = self.y - math.cos(self.heading) * self.reach * share
        return x, y


def head(x: float, y: float, thickness: float, *, heading: float = 0, jaws: bool = False, pen: float = 0.3) -> Group:
    """Draw a head on a neck of this thickness. It is seen from above or, with open jaws, from the side."""
    scale = thickness / 2
    weight = pen / scale
    if not jaws:
        tongue = Shape("M3.8 0H5.1L5.9-.55M5.1 0L5.9.55", stroke="ink", weight=0.26)
        eyes = Shape(circle(2.2, -0.8, 0.5) + circle(2.2, 0.8, 0.5), "paper", "ink", weight * 0.7)
        pupils = Shape("M2.05-.8H2.5M2.05.8H2.5", stroke="ink", weight=0.3)
        return Group(
            [tongue, Shape(_FROM_ABOVE, "venom", "ink", weight), eyes, pupils], x, y, scale=scale, turn=heading
        )
    marks = [
        Shape("M1.6.2C3 .1 3.8 1.1 5.2.6L6-.05M5.2.6L6.2.8", stroke="ink", weight=0.22),
        Shape(_FANGS, "paper", "ink", weight * 0.7),
        Shape(_JAWS, "venom", "ink", weight),
        Shape("M1.75-1.75L3-1.5C2.9-.9 1.8-.75 1.75-1.75z", "paper", "ink", weight * 0.7),
        Shape("M2.42-1.55V-1.2M1.5-1.85L3.2-1.5M4.4-1.9h.05", stroke="ink", weight=0.22),
    ]
    leftwards = math.cos(math.radians(heading)) < 0  # keep the eye above the jaw
    return Group(marks, x, y, scale=scale, turn=heading + 180 if leftwards else heading, mirror=leftwards)


class Snake:
    """A snake's body passes through `points`, from the tail to the neck."""

    def __init__(self, points: Sequence[Point], thickness: float, *, jaws: bool = False) -> None:
        self._thickness, self._jaws = thickness, jaws
        self._pen = min(0.14 + thickness * 0.06, 0.65)
        self._ribs = _ribs(points, thickness)

    def whole(self) -> Group:
        neck = self._ribs[-1]
        face = head(neck.x, neck.y, 2 * neck.reach, heading=math.degrees(neck.heading), jaws=self._jaws, pen=self._pen)
        return Group([self.stretch(0, math.inf), face])

    def stretch(self, start: float, end: float) -> Group:
        """Draw the body between two of its points, to go over whatever the snake coils round."""
        ribs = [(n, rib) for n, rib in enumerate(self._ribs) if start <= rib.along <= end]
        left, right = ([rib.side(share) for _, rib in ribs] for share in (1, -1))
        diamonds = "".join(
            line([self._ribs[n - 2].side(0), rib.side(0.62), self._ribs[n + 2].side(0), rib.side(-0.62)]) + "z"
            for n, rib in list(enumerate(self._ribs))[2:-2][max(ribs[0][0] - 4, 0) : ribs[-1][0] + 1]
            if n % 5 == len(self._ribs) % 5 and rib.reach > self._thickness / 8
        )
        edge = _smooth(left)
        marks: list[Mark] = [
            Shape(f"M{edge}L{_smooth(right[::-1])}", "venom"),
            Shape(diamonds, "figure"),
            Shape(f"M{edge}M{_smooth(right)}", stroke="ink", weight=self._pen),
        ]
        return Group(marks)


def snake(points: Sequence[Point], thickness: float, *, jaws: bool = False) -> Group:
    return Snake(points, thickness, jaws=jaws).whole()


def wriggle(start: Point, end: Point, bends: int, sway: float) -> list[Point]:
    """List the points of a snake that winds from one place to another."""
    (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
    swing = sway / math.hypot(dx, dy)
    steps = [((n + 0.5) / (bends + 0.6), (-1) ** n * swing) for n in range(bends)]
    return [
        start,
        *((x + dx * t - dy * side, y + dy * t + dx * side) for t, side in steps),
        (x + dx * 0.95, y + dy * 0.95),
        end,
    ]


def _smooth(points: Sequence[Point]) -> str:
    """Write path data, less its first letter, that rounds every corner between the first point and the last."""
    x0, y0 = points[0]
    steps = [f"{x0:.2f} {y0:.2f}"]
    for (x, y), (u, v) in pairwise(points[1:]):
        x1, y1 = (x + u) / 2, (y + v) / 2
        # This is the parabola round (x, y), written as the cubic curve that a PDF needs.
        handles = f"{(x0 + 2 * x) / 3:.2f} {(y0 + 2 * y) / 3:.2f} {(x1 + 2 * x) / 3:.2f} {(y1 + 2 * y) / 3:.2f}"
        steps.append(f"C{handles} {x1:.2f} {y1:.2f}")
        x0, y0 = x1, y1
    return "".join(steps) + "L{:.2f} {:.2f}".format(*points[-1])


def _ribs(points: Sequence[Point], thickness: float) -> list[_Rib]:
    """Cut the body into evenly spaced cross-sections, which taper to the tail and a little to the neck."""
    curve = _spline(points)
    spacing, walked = thickness / 4, 0.0
    spine: list[tuple[complex, float, float]] = []
    for (here, along), (there, _) in pairwise(curve):
        step = there - here
        while (due := len(spine) * spacing) < walked + abs(step):
            spine.append((here + step * (due - walked) / abs(step), math.atan2(step.imag, step.real), along))
        walked += abs(step)
    tail = min(len(spine) * 0.45, 32)
    ribs = []
    for n, (at, heading, along) in enumerate(spine):
        taper = math.sin(min(n / tail, 1) * math.pi / 2) * min(1, _NECK + (len(spine) - 1 - n) * 0.02)
        ribs.append(_Rib(at.real, at.imag, heading, taper * thickness / 2, along))
    return ribs


def _spline(points: Sequence[Point]) -> list[tuple[complex, float]]:
    """Trace a smooth curve through the points, from Béziers whose handles suit each span's length."""
    knots = [complex(*point) for point in points]
    chords = [(b - a) / abs(b - a) for a, b in pairwise(knots)]
    tangents = [(a + b) / abs(a + b) for a, b in pairwise([chords[0], *chords, chords[-1]])]
    curve = []
    for n, (a, d) in enumerate(pairwise(knots)):
        handle = abs(d - a) * 0.39
        b, c = a + tangents[n] * handle, d - tangents[n + 1] * handle
        for t in (step / 24 for step in range(24)):
            curve.append(((1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d, n + t))
    return [*curve, (knots[-1], len(knots) - 1)]
