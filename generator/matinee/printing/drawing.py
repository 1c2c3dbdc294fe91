"""Inking pictures with ReportLab."""

import io
from bisect import bisect
from collections.abc import Iterable, Mapping
from itertools import accumulate

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from matinee.picture import Box, Group, Mark, Shape, Stamp, Text, Window, rect
from matinee.printing.fitting import OverflowingText, Run, fit
from matinee.printing.fonts import font
from matinee.printing.outlines import as_pdf
from matinee.printing.paper import PT, Paper
from matinee.theme import TEXT

_UPRIGHT = f"{PT:.6f} 0 0 {-PT:.6f}"  # type is in points, with y running up
_FORM_REACH = 2000  # a form clips what lies further than this from its origin


class Drawing:
    """A PDF that grows a page at a time."""

    def __init__(self, paper: Paper, palette: Mapping[str, str]) -> None:
        self.unprintable: list[str] = []
        self._paper = paper
        self._forms: dict[object, str] = {}
        self._palette = {name: " ".join(f"{c:.3f}" for c in HexColor(rgb).rgb()) for name, rgb in palette.items()}
        self._file = io.BytesIO()
        self._canvas = Canvas(
            self._file,
            pagesize=(paper.width / PT, paper.height / PT),
            invariant=True,
            pageCompression=False,  # assembly compresses, and faster
            # Or ReportLab names a Helvetica that it doesn't embed.
            initialFontName=font(TEXT).name,  # type: ignore[arg-type]
        )

    def add_page(self, marks: Iterable[Mark], paper: Paper | None = None) -> None:
        paper = paper or self._paper
        self._canvas.setPageSize((paper.width / PT, paper.height / PT))
        self._canvas.addLiteral(f"q {1 / PT:.6f} 0 0 {-1 / PT:.6f} 0 {paper.height / PT:.4f} cm 1 J 1 j")
        self._draw(marks)
        self._canvas.addLiteral("Q")
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _draw(self, marks: Iterable[Mark], view: Box | None = None) -> None:
        """`view` is the window that the marks are seen through, if any, in their own coordinates."""
        for mark in marks:
            match mark:
                case Shape():
                    self._shape(mark)
                case Text():
                    self._text(mark, view)
                case Group():
                    self._canvas.addLiteral("q {:.5f} {:.5f} {:.5f} {:.5f} {:.3f} {:.3f} cm".format(*mark.matrix))
                    try:
                        self._draw(mark.marks, view and _seen_from(mark, view))
                    except OverflowingText as error:
                        error.piece = error.piece or mark.name
                        raise
                    self._canvas.addLiteral("Q")
                case Window():
                    self._canvas.addLiteral(f"q {as_pdf(rect(mark.box))} W n")
                    self._draw(mark.marks, mark.box)
                    self._canvas.addLiteral("Q")
                case Stamp():
                    self._stamp(mark)

    def _stamp(self, stamp: Stamp) -> None:
        if (name := self._forms.get(stamp.key)) is None:
            name = self._forms[stamp.key] = f"S{len(self._forms)}"
            self._canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
            self._canvas.addLiteral("1 J 1 j")
            self._draw(stamp.marks())
            self._canvas.endForm()
        self._canvas.doForm(name)

    def _shape(self, shape: Shape) -> None:
        if not (outline := as_pdf(shape.path)):
            return
        state = f"{self._palette[shape.fill]} rg " if shape.fill else ""
        if shape.stroke:
            dash = " ".join(f"{length:.2f}" for length in shape.dash)
            state += f"{self._palette[shape.stroke]} RG {shape.weight:.3f} w [{dash}] 0 d "
        paint = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
        self._canvas.addLiteral(f"{state}{outline} {paint}")

    def _text(self, text: Text, view: Box | None) -> None:
        runs, unprintable = fit(text)
        self.unprintable += unprintable
        if view:
            runs = [part for run in runs if (part := _in_view(run, view)).text.strip()]
        # ReportLab's text objects would measure every run again, which doubles the time that a card takes.
        document = self._canvas._doc  # type: ignore[attr-defined]
        for run in runs:
            face = run.font.embedded
            shown = "".join(
                f"{face.getSubsetInternalName(subset, document)} {run.size:.3f} Tf<{codes.hex()}>Tj"
                for subset, codes in face.splitString(run.text, document)
            )
            self._canvas.addLiteral(
                f"{self._palette[run.colour]} rg BT {_UPRIGHT} {run.x:.3f} {run.y:.3f} Tm "
                f"{run.tracking * run.size:.3f} Tc{shown} ET"
            )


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
