"""Painting plates on ReportLab's canvas."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from threading import Lock
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFFormXObject, PDFPage
from reportlab.pdfgen.canvas import FILL_EVEN_ODD, FILL_NON_ZERO, Canvas  # type: ignore[attr-defined]

from matinee.base.memo import Memo
from matinee.design.picture import Shape, rect
from matinee.printing.layout.paper import PT
from matinee.printing.pdf.drawing import Drawn
from matinee.printing.pdf.outlines import traced
from matinee.printing.pdf.plates import LEAVE, Enter, Plate, SetText
from matinee.printing.text.fonts import Type

_REACH = 2000  # a form clips whatever lies further than this from its origin
_ROUND = 1  # for the ends and the corners of lines
_ONE_AT_A_TIME = Lock()  # ReportLab has one list of fonts for the whole process


@contextmanager
def painting(paths: Memo[Any], first_font: Type) -> Iterator["Painter"]:
    """Give a painter for one file. ReportLab starts every page in `first_font`, or else in one that it can't embed."""
    with _ONE_AT_A_TIME:
        painter = Painter(paths, first_font)
        try:
            yield painter
        finally:
            for font in painter.fonts.values():
                font.unregister()


class Painter:
    def __init__(self, paths: Memo[Any], first_font: Type) -> None:
        self._paths, self.fonts = paths, dict[str, Type]()
        self._register(first_font)
        # It would write compressed drawings in ASCII85, unless a setting were changed for the whole process.
        self.canvas: Any = Canvas(io.BytesIO(), invariant=True, pageCompression=False, initialFontName=first_font.name)  # type: ignore[arg-type]
        self._set: dict[str, object] = {}  # what the canvas is known to have, so that it is not set again

    def page(self, drawn: Drawn) -> list[Type]:
        """Paint a page that calls its blank and its stamps by name. Give the fonts that it uses."""
        canvas, paper = self.canvas, drawn.paper
        canvas.setPageSize((paper.width / PT, paper.height / PT))
        if drawn.blank:
            canvas.saveState()
            canvas.scale(paper.zoom, paper.zoom)
            canvas.doForm(drawn.blank.name)
            canvas.restoreState()
        canvas.transform(1 / PT, 0, 0, -1 / PT, 0, paper.height / PT)  # to millimetres, with y running down
        return self._plate(drawn.body) + self._plate(drawn.furniture)

    def form(self, name: str, plate: Plate | None = None) -> list[Type]:
        """Paint a plate as a form, and give the fonts that it uses. With no plate, the form only holds a place."""
        self.canvas.beginForm(name, -_REACH, -_REACH, _REACH, _REACH)
        fonts = self._plate(plate) if plate else []
        self.canvas.endForm()
        return fonts

    def finish(self) -> bytes:
        for each in self.canvas._doc.idToObject.values():
            if isinstance(each, PDFPage | PDFFormXObject):  # its own encoder is slow, and drawings are plain ASCII
                each.stream = each.stream.encode("ascii") if isinstance(each.stream, str) else each.stream
        self.canvas.setPageCompression(True)  # which now applies only to the fonts
        file: bytes = self.canvas.getpdfdata()
        return file

    def _plate(self, plate: Plate) -> list[Type]:
        canvas, fonts, self._set = self.canvas, list[Type](), {}
        canvas.setLineCap(_ROUND)
        canvas.setLineJoin(_ROUND)
        outer: list[dict[str, object]] = []
        for step in plate.steps:
            if isinstance(step, Shape):
                self._shape(step, plate)
            elif isinstance(step, SetText):
                fonts += self._text(step, plate)
            elif isinstance(step, Plate):
                canvas.doForm(step.name)
            elif step is LEAVE:
                canvas.restoreState()
                self._set = outer.pop()
            else:
                outer.append(self._set.copy())
                self._enter(step)
        return fonts

    def _enter(self, step: Enter) -> None:
        self.canvas.saveState()
        if step.window:
            self.canvas.clipPath(traced(rect(step.window)), stroke=0, fillMode=FILL_NON_ZERO)
        else:
            self.canvas.transform(*(round(number, 5) for number in step.matrix))

    def _shape(self, shape: Shape, plate: Plate) -> None:
        canvas = self.canvas
        if shape.fill and self._is_new("fill", colour := plate.palette[shape.fill]):
            _colour(colour, canvas.setFillGray, canvas.setFillColorRGB)
        if shape.stroke:
            if self._is_new("stroke", colour := plate.palette[shape.stroke]):
                _colour(colour, canvas.setStrokeGray, canvas.setStrokeColorRGB)
            if self._is_new("weight", shape.weight):
                canvas.setLineWidth(round(shape.weight, 3))
            if self._is_new("dash", shape.dash):
                canvas.setDash([round(length, 2) for length in shape.dash])
        path = self._paths.get(shape.path, lambda: traced(shape.path))
        rule = FILL_EVEN_ODD if shape.even_odd else FILL_NON_ZERO
        canvas.drawPath(path, stroke=bool(shape.stroke), fill=bool(shape.fill), fillMode=rule)

    def _text(self, text: SetText, plate: Plate) -> list[Type]:
        fonts = [font for _, stretches in text.lines for font, _ in stretches]
        for font in fonts:
            self._register(font)
        if text.lines:
            text.painted = text.painted or self._text_object(text, plate).getCode()  # most labels come again
            self.canvas.addLiteral(text.painted)
            self._set.pop("fill", None)
        return fonts

    def _text_object(self, text: SetText, plate: Plate) -> Any:
        words, colour, tracking = self.canvas.beginText(), "", None
        for run, stretches in text.lines:
            if run.colour != colour:
                colour = run.colour
                _colour(plate.palette[colour], words.setFillGray, words.setFillColorRGB)
            if run.tracking * run.size != tracking:
                tracking = run.tracking * run.size
                words.setCharSpace(round(tracking, 3))
            # Type is measured in points, with y running up.
            words.setTextTransform(PT * run.stretch, 0, 0, -PT, round(run.x, 3), round(run.y, 3))
            for font, letters in stretches:
                words.setFont(font.name, round(run.size, 3), 0)
                words.textOut(letters)
        return words

    def _is_new(self, setting: str, value: object) -> bool:
        was, self._set[setting] = self._set.get(setting), value
        return was != value

    def _register(self, font: Type) -> None:
        if font.name not in self.fonts:
            self.fonts[font.name] = font
            pdfmetrics.registerFont(font)


@lru_cache(maxsize=256)
def _levels(colour: str) -> tuple[float, ...]:
    return tuple(round(level / 255, 3) for level in bytes.fromhex(colour[1:]))


def _colour(colour: str, set_grey: Any, set_rgb: Any) -> None:
    """A grey is given as one, or a printer would mix it from coloured inks."""
    red, green, blue = _levels(colour)
    if red == green == blue:
        set_grey(red)
    else:
        set_rgb(red, green, blue)
