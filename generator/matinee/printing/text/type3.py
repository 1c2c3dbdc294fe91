"""Shaped text as a Type 3 font. ReportLab has no such font, so this one is made of its document objects."""

import hashlib
from collections.abc import Iterable, Sequence
from types import SimpleNamespace
from typing import Any, NamedTuple

from fontTools.pens.boundsPen import ControlBoundsPen
from fontTools.pens.recordingPen import RecordingPen
from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFZCompress

from matinee.printing.pdf.outlines import Pen
from matinee.printing.text.fonts import Type


class Cluster(NamedTuple):
    """A letter with its marks, or a ligature, in thousandths of an em."""

    text: str
    advance: float
    drawing: RecordingPen


class Type3(Type):
    """It shows one phrase, whatever text it is given."""

    def __init__(self, clusters: Sequence[Cluster]) -> None:
        drawn = [(cluster.text, cluster.advance, cluster.drawing.value) for cluster in clusters]
        self.name = self.fontName = f"Shaped.{hashlib.sha256(repr(drawn).encode()).hexdigest()[:14]}"
        self.face: Any = SimpleNamespace(name=self.name)
        self.shapable, self._clusters = False, clusters

    def splitString(self, text: Any, doc: Any, encoding: str = "utf-8") -> Any:
        return [(0, bytes(range(1, len(self._clusters) + 1)))]

    def addObjects(self, doc: Any) -> None:
        procedures, boxes = {}, []
        for code, cluster in enumerate(self._clusters, 1):
            pen, bounds = Pen(), ControlBoundsPen(None)
            cluster.drawing.replay(pen)
            cluster.drawing.replay(bounds)
            boxes.append([round(edge) for edge in bounds.bounds or (0, 0, 0, 0)])
            outline = f"{pen.path.getCode()} f" if bounds.bounds else ""
            procedures[f"c{code}"] = packed(f"{fp_str(round(cluster.advance, 1), 0, *boxes[-1])} d1 {outline}")
        font = {
            "Type": PDFName("Font"),
            "Subtype": PDFName("Type3"),
            "FontBBox": PDFArray([pick(box[n] for box in boxes) for n, pick in enumerate((min, min, max, max))]),
            "FontMatrix": PDFArray([0.001, 0, 0, 0.001, 0, 0]),
            "FirstChar": 1,
            "LastChar": len(boxes),
            "Widths": PDFArray([round(cluster.advance, 1) for cluster in self._clusters]),
            "Encoding": PDFDictionary({"Differences": PDFArray([1, *map(PDFName, procedures)])}),
            "CharProcs": PDFDictionary(procedures),
            "ToUnicode": unicode_map(enumerate((cluster.text for cluster in self._clusters), 1)),
        }
        doc.idToObject["BasicFonts"].dict[self.name] = doc.Reference(PDFDictionary(font))


def packed(content: str | bytes, **entries: object) -> PDFStream:
    return PDFStream(PDFDictionary(entries), content, [PDFZCompress])


def unicode_map(texts: Iterable[tuple[int, str]], digits: int = 2) -> PDFStream:
    """Make the table that lets a font's text be searched. ReportLab's own allows only one letter for each code."""
    pairs = [f"<{code:0{digits}x}> <{text.encode('utf-16-be').hex()}>" for code, text in texts]
    hundreds = (pairs[first : first + 100] for first in range(0, len(pairs), 100))  # the most that one block may hold
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Matinee def /CMapType 2 def",
        f"1 begincodespacerange <{'0' * digits}> <{'f' * digits}> endcodespacerange",
        *(f"{len(block)} beginbfchar {' '.join(block)} endbfchar" for block in hundreds),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return packed("\n".join(lines))
