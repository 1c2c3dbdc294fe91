"""Setting the scripts that ReportLab can't: HarfBuzz shapes them, and each phrase becomes a small Type 3 font.

That works for any outlines, CFF included, on cards as on sheets, and the text can still be searched and copied.
"""

from functools import cached_property
from itertools import groupby

from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.transformPen import TransformPen

from matinee.printing.text.fallbacks import Typeface
from matinee.printing.text.type3 import Cluster, Type3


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
    def font(self) -> Type3:
        scale, starts = 1000 / self._face.em, sorted({glyph[0] for glyph in self._glyphs})
        ends, clusters = dict(zip(starts, [*starts[1:], len(self._text)], strict=True)), []
        for start, glyphs in groupby(self._glyphs, key=lambda glyph: glyph[0]):
            drawing, pen = RecordingPen(), 0
            for _, glyph, advance, right, up in glyphs:
                place = (scale, 0, 0, scale, (pen + right) * scale, up * scale)
                self._face.font.draw_glyph_with_pen(glyph, TransformPen(drawing, place))
                pen += advance
            # Readers reverse right-to-left text letter by letter, so a ligature's letters go in reversed.
            clusters.append(Cluster(self._text[start : ends[start]][:: self._step], pen * scale, drawing))
        return Type3(clusters)
