"""Putting plates on pages, with ReportLab."""

import io
from collections.abc import Iterable, Mapping
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from matinee.design.picture import Mark
from matinee.design.theme import TEXT
from matinee.printing.layout.paper import PT, Paper
from matinee.printing.pdf.plates import Plate, inks
from matinee.printing.text.fallbacks import Fallbacks
from matinee.printing.text.fonts import Type, font

# A form clips what lies outside its box.
_FORM = {"Subtype": b"/Form", "BBox": b"[-2000 -2000 2000 2000]", "Filter": b"/FlateDecode"}


class Drawing:
    """A PDF that grows a page at a time."""

    def __init__(self, paper: Paper, palette: Mapping[str, str], fallbacks: Fallbacks) -> None:
        self.unprintable: list[str] = []
        self._paper, self._inks = paper, inks(palette, fallbacks)
        self._held: set[str | Type] = set()
        self._file = io.BytesIO()
        self._canvas: Any = Canvas(self._file, invariant=True, pageCompression=True, initialFontName=font(TEXT).name)  # type: ignore[arg-type]

    def add_page(self, marks: Iterable[Mark], paper: Paper | None = None, furniture: Iterable[Mark] = ()) -> str:
        """Gives a digest of the marks, which leaves out the furniture."""
        paper, canvas = paper or self._paper, self._canvas
        plates = Plate(marks, self._inks), Plate(furniture, self._inks)
        canvas.setPageSize((paper.width / PT, paper.height / PT))
        canvas.addLiteral(f"q {1 / PT:.6f} 0 0 {-1 / PT:.6f} 0 {paper.height / PT:.4f} cm")
        for plate in plates:
            canvas._formsinuse += self._supply(plate)
            canvas.addLiteral(plate.operators)
        canvas.addLiteral("Q")
        canvas.showPage()
        return plates[0].name

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _supply(self, plate: Plate) -> list[str]:
        """Give the file what a plate calls for, and name its forms."""
        document = self._canvas._doc
        self.unprintable += plate.unprintable
        for case in plate.cases:
            if case not in self._held:
                self._held.add(case)
                case.embed(document)
        for inner in plate.plates:
            if inner.name not in self._held:
                self._held.add(inner.name)
                # Bare, because ReportLab's own forms are slow to write. Binding gives them their fonts.
                resources = pdfdoc.PDFDictionary({"XObject": document.xobjDict(self._supply(inner))})
                entries = pdfdoc.PDFDictionary({**_FORM, "Resources": resources})
                document.Reference(pdfdoc.PDFStream(entries, inner.compressed), document.getXObjectName(inner.name))
        return [inner.name for inner in plate.plates]
