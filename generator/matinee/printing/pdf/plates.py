"""Pictures as PDF operators. A stamp's plate is made once by a press, and serves every file after that."""

import hashlib
from bisect import bisect
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from matinee.base.memo import Memo
from matinee.design.picture import Box, Group, Mark, Shape, Stamp, Text, Window, rect
from matinee.printing.layout.paper import PT
from matinee.printing.pdf.objects import PdfObject, form, resources, stream
from matinee.printing.pdf.outlines import as_pdf
from matinee.printing.text.direction import reads_backwards
from matinee.printing.text.fitting import OverflowingText, Run, fit
from matinee.printing.text.fonts import Type
from matinee.printing.text.library import FontLibrary

_REACH = "-2000 -2000 2000 2000"  # a form clips whatever lies outside this


class _SetText(NamedTuple):
    operators: str
    cases: dict[Type, None]
    unprintable: list[str]


class Inks:
    """A palette as PDF colours, and what has been drawn in it. Art and labels repeat, within a kit and between kits."""

    def __init__(self, palette: Mapping[str, str], fonts: FontLibrary) -> None:
        self.fonts = fonts
        self.fills = {name: _fill(rgb) for name, rgb in palette.items()}
        self._plates, self._texts, self._outlines = Memo[Plate](4096), Memo[_SetText](4096), Memo[str](4096)
        self._pages = Memo[PdfObject](64)

    def plate(self, stamp: Stamp) -> "Plate":
        return self._plates.get(stamp.key, lambda: Plate(stamp.marks(), self))

    def text(self, text: Text, view: Box | None) -> _SetText:
        return self._texts.get((text, view), lambda: _set(text, view, self))

    def outline(self, path: str) -> str:
        return self._outlines.get(path, lambda: as_pdf(path))

    def page(self, operators: str) -> PdfObject:
        """Compress a page's operators. When a kit is changed and drawn again, most of its pages are as they were."""
        return self._pages.get(operators, lambda: stream(operators.encode()))


def _fill(rgb: str) -> str:
    """Give the operator that sets a colour. A grey is given as one, or a printer would mix it from coloured inks."""
    levels = [f"{level / 255:.3f}" for level in bytes.fromhex(rgb[1:])]
    if len(set(levels)) == 1:
        return f"{levels[0]} g"
    return " ".join(levels) + " rg"


class Plate:
    """The operators for some marks, and the fonts and forms that they call for."""

    def __init__(self, marks: Iterable[Mark], inks: Inks) -> None:
        self.unprintable: list[str] = []
        self._cases: dict[Type, None] = {}
        self._plates: dict[Plate, None] = {}
        self._inks = inks
        self._steps = ["1 J 1 j"]
        self._draw(marks)
        self.operators = "\n".join(self._steps)
        self._steps.clear()

    @property
    def fonts(self) -> list[PdfObject]:
        return [case.pdf for case in self._cases]

    @property
    def forms(self) -> list[PdfObject]:
        return [plate.form for plate in self._plates]

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.operators.encode()).hexdigest()[:14]

    @cached_property
    def form(self) -> PdfObject:
        return form(f"Stamp.{self.digest}", self.operators.encode(), _REACH, resources(self.fonts, self.forms))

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
                        self._draw(mark.marks, _seen_from(mark, view) if view and _has_text(mark) else None)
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
                    self._plates[plate] = None
                    self.unprintable += plate.unprintable
                    self._steps.append(f"/{plate.form.name} Do")

    def _shape(self, shape: Shape) -> None:
        if not (outline := self._inks.outline(shape.path)):
            return
        fills = self._inks.fills
        state = f"{fills[shape.fill]} " if shape.fill else ""
        if shape.stroke:
            dash = " ".join(f"{length:.2f}" for length in shape.dash)
            state += f"{fills[shape.stroke].upper()} {shape.weight:.3f} w [{dash}] 0 d "  # capitals set the stroke
        paint = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
        self._steps.append(f"{state}{outline} {paint}")

    def _text(self, text: Text, view: Box | None) -> None:
        operators, cases, unprintable = self._inks.text(text, view)
        self._steps.append(operators)
        self._cases |= cases
        self.unprintable += unprintable


def _set(text: Text, view: Box | None, inks: Inks) -> _SetText:
    runs, unprintable = fit(text, inks.fonts)
    if view:
        runs = [part for run in runs if (part := _in_view(run, view)).text.strip()]
    lines, cases = [], dict[Type, None]()
    for run in runs:
        shown = ""
        for case, letters in run.font.cases(run.text):
            cases[case] = None
            shown += case.show(letters, run.size)
        upright = f"{PT * run.stretch:.6f} 0 0 {-PT:.6f}"  # type is in points, with y running up
        place = f"{upright} {run.x:.3f} {run.y:.3f} Tm {run.tracking * run.size:.3f} Tc"
        lines.append(f"{inks.fills[run.colour]} BT {place}{shown} ET")
    return _SetText("\n".join(lines), cases, unprintable)


def _has_text(group: Group) -> bool:
    return any(isinstance(mark, Text) or (isinstance(mark, Group) and _has_text(mark)) for mark in group.marks)


def _seen_from(group: Group, view: Box) -> Box:
    a, b, c, d, left, top = group.matrix
    corners = [(x - left, y - top) for x in (view.x, view.right) for y in (view.y, view.bottom)]
    size = a * d - b * c
    xs, ys = [(d * x - c * y) / size for x, y in corners], [(a * y - b * x) / size for x, y in corners]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _in_view(run: Run, view: Box) -> Run:
    """Keep the letters of a run that show, even in part."""
    height = run.size * PT
    if run.y + height * 0.25 < view.y or run.y - height * 0.8 > view.bottom:
        return run._replace(text="")
    if reads_backwards(run.text):  # its first letters are not its leftmost, so the window does the cutting
        return run
    edges = list(accumulate(map(run.width, run.text), initial=run.x))
    first, last = max(0, bisect(edges, view.x) - 1), bisect(edges, view.right)
    return run._replace(text=run.text[first:last], x=edges[first])
