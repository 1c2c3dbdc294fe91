"""The bundled fonts: which letters they have, how wide those are, and how a PDF holds them. ReportLab reads them."""

import math
import struct
import sys
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import groupby
from types import ModuleType
from typing import Any, Protocol

from matinee.base.assets import FONTS, TEMPLATE_LETTERS
from matinee.base.errors import MachineError
from matinee.printing.pdf.objects import PdfObject, stream, unicode_map

_CASE = 64  # letters in each case but the first
_SYMBOLIC, _NONSYMBOLIC = 4, 32  # flags in a font's descriptor


class Type(Protocol):
    """Letters that a PDF can show."""

    @property
    def pdf(self) -> PdfObject: ...

    def show(self, text: str, size: float) -> str: ...


class Case:
    """A fixed set of a font's letters. It has the same name and codes in every file, so files can share drawings."""

    def __init__(self, font: "Font", number: int, letters: str) -> None:
        self._font, self._name = font, f"{font.name}-{number}"
        self._letters = letters.replace("\N{NO-BREAK SPACE}", " ")  # so that copied text has plain spaces
        self._codes = str.maketrans({letter: f"{code:02x}" for code, letter in enumerate(letters, 1)})

    @cached_property
    def pdf(self) -> PdfObject:
        file, name = self._font.file, f"/AAAAAA+{self._name}"
        subset = file.makeSubset([0, *map(ord, self._letters)])
        widths = " ".join(f"{1000 * self._font.widths[letter]:.2f}" for letter in self._letters)
        entries: list[bytes | PdfObject] = [
            f"/Type/Font/Subtype/TrueType/BaseFont{name}/FirstChar 1/LastChar {len(self._letters)}".encode(),
            f"/Widths[{widths}]/FontDescriptor".encode(),
            self._font.descriptor(name, subset),
            b"/ToUnicode",
            unicode_map(enumerate(self._letters, 1)),
        ]
        return PdfObject(entries, name=self._name)

    def show(self, text: str, size: float) -> str:
        return f"/{self._name} {size:.3f} Tf<{text.translate(self._codes)}>Tj"


def load_reportlab_alone() -> None:
    """Import ReportLab without Pillow and HarfBuzz, which it loads if it can, and never uses to read a font.

    It can then draw no images, so this is for a process of our own, or for one that has no Pillow.
    """
    pillow = ModuleType("PIL")
    pillow.Image = None  # type: ignore[attr-defined]
    stand_ins: dict[str, Any] = {"PIL": pillow, "uharfbuzz": None}
    stand_ins = {name: stand_in for name, stand_in in stand_ins.items() if not sys.modules.get(name)}
    sys.modules.update(stand_ins)
    try:
        import reportlab.pdfbase.ttfonts  # noqa: F401
    finally:
        for name in stand_ins:
            del sys.modules[name]


def font_reader() -> Any:
    """Import ReportLab, late, so that commands which print nothing never load it."""
    try:
        from reportlab.pdfbase.ttfonts import TTFontFile
    except ImportError:  # there is no Pillow
        load_reportlab_alone()
        from reportlab.pdfbase.ttfonts import TTFontFile
    return TTFontFile


class Font:
    def __init__(self, name: str) -> None:
        if not (path := FONTS / f"{name}.ttf").is_file():
            raise MachineError(f"The bundled font {path} is missing. Install Matinee again.")
        self.file: Any = font_reader()(str(path))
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

    def descriptor(self, name: str, program: bytes) -> PdfObject:
        file = self.file
        about = (
            f"/Type/FontDescriptor/FontName{name}/Flags {file.flags & ~_NONSYMBOLIC | _SYMBOLIC}"
            f"/FontBBox[{' '.join(f'{edge:.0f}' for edge in file.bbox)}]/ItalicAngle {file.italicAngle:.1f}"
            f"/Ascent {file.ascent:.0f}/Descent {file.descent:.0f}/CapHeight {file.capHeight:.0f}/StemV {file.stemV}"
        )
        return PdfObject([about.encode(), b"/FontFile2", stream(program, f"/Length1 {len(program)}")])

    def cases(self, text: str) -> Iterator[tuple[Case, str]]:
        """Split text into stretches, each with the case that has its letters."""
        if self.usual.issuperset(text):
            yield self._case(0), text
        else:
            yield from ((self._case(number), "".join(run)) for number, run in groupby(text, self._case_number))

    def _case_number(self, letter: str) -> int:
        return 0 if letter in self.usual else ord(letter) // _CASE

    def _case(self, number: int) -> Case:
        if number not in self._cases:
            block = map(chr, range(number * _CASE, (number + 1) * _CASE)) if number else sorted(self.usual)
            self._cases[number] = Case(self, number, "".join(letter for letter in block if letter in self.widths))
        return self._cases[number]
