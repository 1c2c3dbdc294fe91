"""Setting the scripts that ReportLab can't: HarfBuzz shapes them, and each phrase becomes a small Type 3 font.

That works for any outlines, CFF included, on cards as on sheets, and the text can still be searched and copied.
"""

import hashlib
import math
import unicodedata
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import groupby
from typing import NamedTuple

from fontTools.pens.boundsPen import ControlBoundsPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.transformPen import TransformPen

from matinee.printing.pdf.objects import PdfObject, stream, unicode_map
from matinee.printing.pdf.outlines import Pen
from matinee.printing.text.direction import mirrored, reads_backwards
from matinee.printing.text.fallbacks import Typeface
from matinee.printing.text.fonts import Case, Font
from matinee.printing.text.library import FontLibrary

JOINERS = "\u200c\u200d\ufe0e\ufe0f"  # they steer shaping, and need no glyph
_LONGEST = 200  # letters in a phrase; a font has 255 codes


class _Cluster(NamedTuple):
    """A letter with its marks, or a ligature, in thousandths of an em."""

    text: str
    advance: float
    drawing: RecordingPen


class Phrase:
    """Shaped text in one font and direction."""

    def __init__(self, text: str, face: Typeface, backwards: bool, language: str) -> None:
        import uharfbuzz as hb

        buffer = hb.Buffer()
        buffer.add_codepoints([*map(ord, text)])
        if language:
            buffer.language = language
        buffer.direction = "rtl" if backwards else "ltr"
        buffer.guess_segment_properties()
        hb.shape(face.font, buffer)
        self._face, self._text, self._step = face, text, -1 if backwards else 1
        self._glyphs = [
            (info.cluster, info.codepoint, at.x_advance, at.x_offset, at.y_offset)
            for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
        ]
        self.width: float = sum(glyph[2] for glyph in self._glyphs) / face.em

    @cached_property
    def _clusters(self) -> list[_Cluster]:
        scale, starts = 1000 / self._face.em, sorted({glyph[0] for glyph in self._glyphs})
        ends, clusters = dict(zip(starts, [*starts[1:], len(self._text)], strict=True)), []
        for start, glyphs in groupby(self._glyphs, key=lambda glyph: glyph[0]):
            drawing, pen = RecordingPen(), 0
            for _, glyph, advance, right, up in glyphs:
                place = (scale, 0, 0, scale, (pen + right) * scale, up * scale)
                self._face.font.draw_glyph_with_pen(glyph, TransformPen(drawing, place))
                pen += advance
            # Readers reverse right-to-left text letter by letter, so a ligature's letters go in reversed.
            clusters.append(_Cluster(self._text[start : ends[start]][:: self._step], pen * scale, drawing))
        return clusters

    @cached_property
    def name(self) -> str:
        drawn = [(cluster.text, cluster.advance, cluster.drawing.value) for cluster in self._clusters]
        return f"Shaped.{hashlib.sha256(repr(drawn).encode()).hexdigest()[:14]}"

    def show(self, text: str, size: float) -> str:
        return f"/{self.name} {size:.3f} Tf<{bytes(range(1, len(self._clusters) + 1)).hex()}>Tj"

    @cached_property
    def pdf(self) -> PdfObject:
        procedures: list[bytes | PdfObject] = []
        boxes = []
        for code, cluster in enumerate(self._clusters, 1):
            pen, bounds = Pen(), ControlBoundsPen(None)
            cluster.drawing.replay(pen)
            cluster.drawing.replay(bounds)
            boxes.append(box := bounds.bounds or (0, 0, 0, 0))
            head = "{:.1f} 0 {:.0f} {:.0f} {:.0f} {:.0f} d1 ".format(cluster.advance, *box)
            outline = " ".join([*pen.operators, "f"]) if pen.operators else ""
            procedures += [f"/c{code}".encode(), stream((head + outline).encode())]
        extent = " ".join(f"{pick(box[n] for box in boxes):.0f}" for n, pick in enumerate((min, min, max, max)))
        names = "".join(f"/c{code}" for code in range(1, len(boxes) + 1))
        widths = " ".join(f"{cluster.advance:.1f}" for cluster in self._clusters)
        about = (
            f"/Type/Font/Subtype/Type3/FontBBox[{extent}]/FontMatrix[0.001 0 0 0.001 0 0]/FirstChar 1"
            f"/LastChar {len(boxes)}/Widths[{widths}]/Encoding<</Type/Encoding/Differences[1{names}]>>/CharProcs<<"
        )
        texts = unicode_map(enumerate((cluster.text for cluster in self._clusters), 1))
        return PdfObject([about.encode(), *procedures, b">>/ToUnicode", texts], name=self.name)


class MixedFont:
    """A bundled font, helped by others. The fitter uses it as it would the bundled one."""

    def __init__(self, base: Font, fonts: FontLibrary) -> None:
        self.base, self.cap_height, self._fonts = base, base.cap_height, fonts
        self._bold = "Bold" in base.name

    def covers(self, letter: str) -> bool:
        if self.base.covers(letter) or letter in JOINERS:
            return True
        return unicodedata.category(letter)[0] != "C" and self._face(letter) is not None

    def width(self, text: str) -> float:
        parts = (part for stretch, _ in self._faces(text) for part in self._parts(stretch))  # it may run both ways
        return math.fsum(phrase.width if phrase else self.base.width(part) for phrase, part in parts)

    def cases(self, text: str) -> Iterator[tuple[Case | Phrase, str]]:
        """Split text that reads one way into stretches from left to right, each with what shows it."""
        for phrase, part in self._parts(text):
            yield from [(phrase, part)] if phrase else self.base.cases(part)

    def helpers(self, text: str) -> list[Typeface]:
        return list(dict.fromkeys(face for _, face in self._faces(text) if face))

    def _face(self, letters: str) -> Typeface | None:
        return self._fonts.helper(letters, bold=self._bold)

    def _faces(self, text: str) -> Iterator[tuple[str, Typeface | None]]:
        """Give each stretch with its font, which is one font if any has all of it. A mark stays with its letter."""
        foreign: list[bool] = []
        for letter in text:
            clings = unicodedata.category(letter)[0] == "M" or letter in JOINERS
            foreign.append(not self.base.covers(letter) or (clings and bool(foreign) and foreign[-1]))
        for lacking, pairs in groupby(zip(foreign, text, strict=True), key=lambda pair: pair[0]):
            part = "".join(letter for _, letter in pairs)
            bare = "".join(sorted(set(part) - set(JOINERS)))
            if not lacking or (bare and (face := self._face(bare))):
                yield part, face if lacking else None
            else:
                letters = (letter for letter in part if letter not in JOINERS)
                yield from (("".join(run), face) for face, run in groupby(letters, self._face))

    def _parts(self, text: str) -> Iterator[tuple[Phrase | None, str]]:
        backwards = reads_backwards(text)
        parts = [
            (part[n : n + _LONGEST], face) for part, face in self._faces(text) for n in range(0, len(part), _LONGEST)
        ]
        for part, face in reversed(parts) if backwards else parts:
            if face:
                shape = partial(Phrase, part, face, backwards, self._fonts.language)
                yield self._fonts.phrases.get((part, face, backwards), shape), part
            else:
                yield None, mirrored(part, self.base) if backwards else part
