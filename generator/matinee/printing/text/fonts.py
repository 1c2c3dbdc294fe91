"""The bundled fonts: which letters they have, how wide those are, and how a PDF numbers them."""

import copy
import struct
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import Any, Protocol
from weakref import WeakKeyDictionary

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from matinee.base.assets import FONTS, TEMPLATE_LETTERS
from matinee.base.errors import MachineError

_CASE = 64  # letters in each case but the first


class Type(Protocol):
    """Letters that a PDF can show."""

    def embed(self, document: Any) -> None: ...

    def show(self, text: str, size: float) -> str: ...


class Case(TTFont):
    """A fixed set of a font's letters, which has the same name and codes in every file.

    ReportLab would number letters as it met them. Fixing them lets one file reuse what was drawn for another.
    """

    def __init__(self, whole: TTFont, number: int, letters: str) -> None:
        self.__dict__ |= whole.__dict__ | {"state": WeakKeyDictionary(), "fontName": f"{whole.fontName}.{number}"}
        face: Any = copy.copy(whole.face)
        face.subfontNameX = f"-{number}".encode()
        face.makeSubset = lambda codes: _subset(whole, tuple(codes))
        width = face.getCharWidth
        face.getCharWidth = cache(lambda code: b"%.2f" % width(code))  # ready to write
        self.face, self._letters, self._asciiReadable = face, letters, not number
        numbered = self.splitString(letters, self)
        self._codes = str.maketrans(dict(zip(letters, (f"{code:02x}" for code in numbered[0][1]), strict=True)))

    def getSubsetInternalName(self, subset: int, doc: Any) -> str:
        super().getSubsetInternalName(subset, doc)
        return f"/{self.fontName}"

    def embed(self, document: Any) -> None:
        self.splitString(self._letters, document)
        self.getSubsetInternalName(0, document)

    def show(self, text: str, size: float) -> str:
        return f"/{self.fontName} {size:.3f} Tf<{text.translate(self._codes)}>Tj"


@cache
def _subset(whole: TTFont, codes: tuple[int, ...]) -> bytes:
    return whole.face.makeSubset(list(codes))


class Font:
    def __init__(self, name: str, loaded: TTFont) -> None:
        face: Any = loaded.face
        self.base = self
        self.name, self._loaded, self.cap_height = name, loaded, face.capHeight / 1000
        self.widths: dict[str, float] = {
            chr(code): width / 1000 for code, width in face.charWidths.items() if 0x20 <= code < 0xFFFC
        }
        self.usual = frozenset(self.widths.keys() & TEMPLATE_LETTERS)
        self._cases: dict[int, Case] = {}

    def covers(self, text: str) -> bool:
        return self.widths.keys() >= set(text) - {"\n"}

    def width(self, text: str) -> float:
        """In ems."""
        return sum(map(self.widths.__getitem__, text))

    @property
    def waist(self) -> float:
        """How far above the baseline a browser puts the middle of a line, in ems."""
        face: Any = self._loaded.face
        return float(sum(struct.unpack_from(">hh", face.get_table("hhea"), 4)) / 2 / face.unitsPerEm)

    def cases(self, text: str) -> Iterator[tuple[Case, str]]:
        """The text in stretches, each with the case that has its letters."""
        if self.usual.issuperset(text):
            yield self._case(0), text
        else:
            yield from ((self._case(number), "".join(run)) for number, run in groupby(text, self._case_number))

    def _case_number(self, letter: str) -> int:
        return 0 if letter in self.usual else ord(letter) // _CASE

    def _case(self, number: int) -> Case:
        if number not in self._cases:
            block = map(chr, range(number * _CASE, (number + 1) * _CASE)) if number else sorted(self.usual)
            letters = "".join(letter for letter in block if letter in self.widths)
            self._cases[number] = Case(self._loaded, number, letters)
        return self._cases[number]


@cache
def font(name: str) -> Font:
    file = FONTS / f"{name}.ttf"
    if not file.is_file():
        raise MachineError(f"The bundled font {file} is missing. Install Matinee again.")
    loaded = TTFont(name, str(file))
    pdfmetrics.registerFont(loaded)
    return Font(name, loaded)
