"""The bundled fonts: which letters they have, how wide those are, and how ReportLab's canvas is given them."""

import copy
import io
import math
import struct
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.pdfbase.ttfonts import TTFont

from matinee.base.assets import FONTS, TEMPLATE_LETTERS
from matinee.base.errors import MachineError, MatineeError
from matinee.design.theme import OwnFace

_CASE = 64  # letters in each case but the first


class Type(TTFont):
    """A font for the canvas. Its name and its codes are the same in every file, so files can share drawings."""

    name: str

    def getSubsetInternalName(self, subset: int, doc: Any) -> str:
        return f"/{self.name}"

    def stringWidth(self, text: Any, size: float, encoding: str = "utf8") -> float:
        return 0  # text has been measured and placed before it is painted

    def embed(self, canvas: Any) -> None:
        """Put the font itself in a canvas's file. Painting with it does not, since another file may have it."""
        canvas._doc.delayedFonts.append(self)


class Case(Type):
    """A fixed set of a font's letters."""

    def __init__(self, whole: Any, number: int, letters: str) -> None:
        vars(self).update(vars(whole), face=copy.copy(whole.face), state=WeakKeyDictionary())
        self.name = self.fontName = f"{whole.fontName}-{number}"
        self.face.name = self.name.encode()
        self._letters = letters
        ((_, codes),) = super().splitString(letters, self)
        self._codes = dict(zip(map(ord, letters), codes, strict=True))

    def splitString(self, text: Any, doc: Any, encoding: str = "utf-8") -> Any:
        return [(0, text.translate(self._codes).encode("latin-1"))]

    def addObjects(self, doc: Any) -> None:
        super().splitString(self._letters, doc)
        super().addObjects(doc)


class Font:
    def __init__(self, name: str) -> None:
        if isinstance(name, OwnFace):
            try:
                self._whole: Any = TTFont(str(name), io.BytesIO(name.data), asciiReadable=True)
            except Exception as error:  # a damaged file can fail in any way
                raise MatineeError(f"This game's own font can't be used ({error}). Choose another.") from None
        elif (path := FONTS / f"{name}.ttf").is_file():
            self._whole = TTFont(name, str(path), asciiReadable=True)
        else:
            raise MachineError(f"The bundled font {path} is missing. Install Matinee again.")
        self.file: Any = self._whole.face
        self.base, self.name, self.cap_height = self, name, self.file.capHeight / 1000
        self.widths: dict[str, float] = {
            chr(code): width / 1000 for code, width in self.file.charWidths.items() if 0x20 <= code < 0xFFFC
        }
        self.usual = frozenset(self.widths.keys() & TEMPLATE_LETTERS)
        self._cases: dict[int, Case] = {}
        self.width = lru_cache(maxsize=2048)(self._width)  # words repeat

    def covers(self, text: str) -> bool:
        return self.usual.issuperset(text) or self.widths.keys() >= set(text) - {"\n"}

    def _width(self, text: str) -> float:
        """Measure text in ems."""
        return math.fsum(map(self.widths.__getitem__, text))  # sum() rounds differently from Python 3.12 on

    @property
    def waist(self) -> float:
        """A browser puts the middle of a line this many ems above the baseline."""
        return float(sum(struct.unpack_from(">hh", self.file.get_table("hhea"), 4)) / 2 / self.file.unitsPerEm)

    def cases(self, text: str) -> Iterator[tuple[Case, str]]:
        """Split text into stretches, each with the case that has its letters."""
        if self.usual.issuperset(text):
            yield self.case(0), text
        else:
            yield from ((self.case(number), "".join(run)) for number, run in groupby(text, self._case_number))

    def _case_number(self, letter: str) -> int:
        return 0 if letter in self.usual else ord(letter) // _CASE

    def case(self, number: int) -> Case:
        if number not in self._cases:
            block = map(chr, range(number * _CASE, (number + 1) * _CASE)) if number else sorted(self.usual)
            self._cases[number] = Case(
                self._whole, number, "".join(letter for letter in block if letter in self.widths)
            )
        return self._cases[number]
