"""Text that a bundled font has only in part: the rest is shaped in whichever font has it."""

import math
import unicodedata
from collections.abc import Iterator
from functools import partial
from itertools import groupby

from matinee.printing.text.direction import mirrored, reads_backwards
from matinee.printing.text.fallbacks import Typeface
from matinee.printing.text.fonts import Font, Type
from matinee.printing.text.library import FontLibrary
from matinee.printing.text.shaping import Phrase

JOINERS = "\u200c\u200d\ufe0e\ufe0f"  # they steer shaping, and need no glyph
_LONGEST = 200  # letters in a phrase; a font has 255 codes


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

    def cases(self, text: str) -> Iterator[tuple[Type, str]]:
        """Split text that reads one way into stretches from left to right, each with what shows it."""
        for phrase, part in self._parts(text):
            yield from [(phrase.font, part)] if phrase else self.base.cases(part)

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
