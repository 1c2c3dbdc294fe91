"""Pictures as PDF operators. A stamp's plate is made once in a process, and serves every file after that."""

import hashlib
import zlib
from bisect import bisect
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache
from itertools import accumulate

from reportlab.lib.colors import HexColor

from matinee.design.picture import Box, Group, Mark, Shape, Stamp, Text, Window, rect
from matinee.printing.layout.paper import PT
from matinee.printing.pdf.outlines import as_pdf
from matinee.printing.text.fallbacks import Fallbacks
from matinee.printing.text.fitting import OverflowingText, Run, fit
from matinee.printing.text.fonts import Type

_UPRIGHT = f"{PT:.6f} 0 0 {-PT:.6f}"  # type is in points, with y running up


class Inks:
    """A palette as PDF colours, and the plates that have been made in it."""

    def __init__(self, palette: Iterable[tuple[str, str]], fallbacks: Fallbacks) -> None:
        self.fallbacks = fallbacks
        self.colours = {name: " ".join(f"{c:.3f}" for c in HexColor(rgb).rgb()) for name, rgb in palette}
        self._plates: dict[object, Plate] = {}

    def plate(self, stamp: Stamp) -> "Plate":
        if (plate := self._plates.get(stamp.key)) is None:
            plate = self._plates[stamp.key] = Plate(stamp.marks(), self)
        return plate


def inks(palette: Mapping[str, str], fallbacks: Fallbacks) -> Inks:
    return _inks(tuple(palette.items()), fallbacks)


_inks = cache(Inks)


class Plate:
    """The operators for some marks, and the type and other plates that they call for."""

    def __init__(self, marks: Iterable[Mark], colours: Inks) -> None:
        self.cases: dict[Type, None] = {}
        self.plates: dict[Plate, None] = {}
        self.unprintable: list[str] = []
        self._inks = colours
        self._steps = ["1 J 1 j"]
        self._draw(marks)
        self.operators = "\n".join(self._steps)
        self._steps.clear()

    @cached_property
    def name(self) -> str:
        """From the content, so that joining files can tell which forms are the same."""
        return hashlib.sha256(self.operators.encode()).hexdigest()[:14]

    @cached_property
    def compressed(self) -> bytes:
        return zlib.compress(self.operators.encode())

    def _draw(self, marks: Iterable[Mark], view: Box | None = None) -> None:
        """`view` is the window that the marks are seen through, if any, in their own coordinates."""
        for mark in marks:
            match mark:
                case Shape():
                    self._shape(mark)
                case Text():
                    self._text(mark, view)
                case Group():
                    self._steps.append("q {:.5f} {:.5f} {:.5f} {:.5f} {:.3f} {:.3f} cm".format(*mark.matrix))
                    try:
                        self._draw(mark.marks, view and _seen_from(mark, view))
                    except OverflowingText as error:
                        error.piece = error.piece or mark.name
                        raise
                    self._steps.append("Q")
                case Window():
                    self._steps.append(f"q {as_pdf(rect(mark.box))} W n")
                    self._draw(mark.marks, mark.box)
                    self._steps.append("Q")
                case Stamp():
                    plate = self._inks.plate(mark)
                    self.plates[plate] = None
                    self._steps.append(f"/FormXob.{plate.name} Do")

    def _shape(self, shape: Shape) -> None:
        if not (outline := as_pdf(shape.path)):
            return
        colours = self._inks.colours
        state = f"{colours[shape.fill]} rg " if shape.fill else ""
        if shape.stroke:
            dash = " ".join(f"{length:.2f}" for length in shape.dash)
            state += f"{colours[shape.stroke]} RG {shape.weight:.3f} w [{dash}] 0 d "
        paint = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
        self._steps.append(f"{state}{outline} {paint}")

    def _text(self, text: Text, view: Box | None) -> None:
        operators, cases, unprintable = _set(text, view, self._inks)
        self._steps.append(operators)
        self.cases |= cases
        self.unprintable += unprintable


@lru_cache(maxsize=4096)  # labels repeat, within a kit and from one to the next
def _set(text: Text, view: Box | None, colours: Inks) -> tuple[str, dict[Type, None], list[str]]:
    runs, unprintable = fit(text, colours.fallbacks)
    if view:
        runs = [part for run in runs if (part := _in_view(run, view)).text.strip()]
    lines, cases = [], dict[Type, None]()
    # ReportLab's text objects would measure every run again, which doubles the time that a card takes.
    for run in runs:
        shown = ""
        for case, letters in run.font.cases(run.text):
            cases[case] = None
            shown += case.show(letters, run.size)
        lines.append(
            f"{colours.colours[run.colour]} rg BT {_UPRIGHT} {run.x:.3f} {run.y:.3f} Tm "
            f"{run.tracking * run.size:.3f} Tc{shown} ET"
        )
    return "\n".join(lines), cases, unprintable


def _seen_from(group: Group, view: Box) -> Box:
    a, b, c, d, left, top = group.matrix
    corners = [(x - left, y - top) for x in (view.x, view.right) for y in (view.y, view.bottom)]
    size = a * d - b * c
    xs, ys = [(d * x - c * y) / size for x, y in corners], [(a * y - b * x) / size for x, y in corners]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _in_view(run: Run, view: Box) -> Run:
    """The letters of a run that show, even in part."""
    height = run.size * PT
    if run.y + height * 0.25 < view.y or run.y - height * 0.8 > view.bottom:
        return run._replace(text="")
    edges = list(accumulate(map(run.width, run.text), initial=run.x))
    first, last = max(0, bisect(edges, view.x) - 1), bisect(edges, view.right)
    return run._replace(text=run.text[first:last], x=edges[first])
