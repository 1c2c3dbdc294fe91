"""Fillable copies: the same pages, with a form field wherever a pencil would go."""

import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTFont

from matinee.base.assets import FONTS
from matinee.design.picture import Field, Group, Mark, Stamp, Window
from matinee.design.theme import TEXT
from matinee.printing.layout.imposition import Setup
from matinee.printing.layout.paper import PT
from matinee.printing.pdf.binding import Binder
from matinee.printing.pdf.objects import Page, PdfObject, content_name, form, text_string, unicode_map
from matinee.printing.text.fonts import Font
from matinee.printing.text.library import FontLibrary

_EDGE = "0.6"  # a grey, so that a field shows even where a viewer doesn't tint it
# PDFium types only Western letters in a form's own font, unless the form calls that font by a symbol font's name.
_PENCIL = "/Wingdings3"
_PRINTS, _MULTILINE = 4, 1 << 12


def fields_in(marks: Iterable[Mark]) -> Iterator[Field]:
    """Find the fields among some marks, each at its place on the page."""
    for mark in marks:
        if isinstance(mark, Field):
            yield mark
        elif isinstance(mark, Stamp | Window):
            yield from fields_in(mark.marks() if isinstance(mark, Stamp) else mark.marks)
        elif isinstance(mark, Group):
            yield from (Field(mark.placed(field.box), field.name, field.tick) for field in fields_in(mark.marks))


def bind_form(pages: Sequence[tuple[Page, Sequence[Field]]], title: str, setup: Setup, fonts: FontLibrary) -> bytes:
    binder, widgets = Binder(), list[PdfObject]()
    for number, (page, fields) in enumerate(pages, 1):
        made = [_widget(field, f"{number}-{n}", page.height) for n, field in enumerate(fields, 1)]
        binder.add(page, made)
        widgets += made
    typing = [f"/DA({_PENCIL} 11 Tf 0 g)/DR<</Font<<{_PENCIL}".encode(), _typing_font(fonts.font(TEXT)), b">>>>"]
    return binder.finish(title, setup, {}, [b"/Fields[", *widgets, b"]", *typing])  # type: ignore[list-item]


def _widget(field: Field, number: str, page_height: float) -> PdfObject:
    x, y, width, height = (round(length / PT, 2) for length in field.box.inset(0.4))

    def look(drawing: str) -> PdfObject:
        operators = f"q {_EDGE} G 0.5 w 0.25 0.25 {width - 0.5:.2f} {height - 0.5:.2f} re S Q {drawing}".encode()
        return form(content_name("Look", operators), operators, f"0 0 {width} {height}", [])

    name = f"{number} {field.name}".replace(".", "")
    about = (
        f"/Type/Annot/Subtype/Widget/F {_PRINTS}/T{text_string(name)}/TU{text_string(field.name)}/MK<</BC[{_EDGE}]>>"
    )
    about += f"/Rect[{x} {page_height - y - height:.2f} {x + width:.2f} {page_height - y:.2f}]"
    entries: list[bytes | PdfObject]
    if field.tick:
        cross = f"1.6 w 1 J 2 2 m {width - 2:.2f} {height - 2:.2f} l 2 {height - 2:.2f} m {width - 2:.2f} 2 l S"
        entries = [b"/FT/Btn/V/Off/AS/Off/AP<</N<</Off", look(""), b"/Yes", look(cross), b">>>>"]
    else:
        tall = field.box.height > 12 and field.box.width > 30
        setting = f"/Ff {_MULTILINE}/DA({_PENCIL} 10 Tf 0 g)" if tall else f"/DA({_PENCIL} 11 Tf 0 g)"
        entries = [f"/FT/Tx/V(){setting}/AP<</N".encode(), look("/Tx BMC EMC"), b">>"]
    return PdfObject([about.encode(), *entries], name=f"Field.{number}")


def _typing_font(font: Font) -> PdfObject:
    """Make the font that viewers type with. Its codes have two bytes, so it holds Latin, Greek and Cyrillic at once."""
    cut: Any = TTFont(FONTS / f"{font.name}.ttf", recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
    cutter.populate(
        text="".join(letter for letter in font.widths if letter < "\u0530" or "\u1e00" <= letter < "\u20d0")
    )
    cutter.subset(cut)
    cut.save(program := io.BytesIO())
    glyphs = {cut.getGlyphID(glyph): chr(code) for code, glyph in sorted(cut.getBestCmap().items(), reverse=True)}
    name = f"/PENCIL+{font.name}"
    widths = " ".join(f"{glyph}[{round(1000 * font.widths[glyphs[glyph]])}]" for glyph in sorted(glyphs))
    system = "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/CIDToGIDMap/Identity"
    about = f"/Type/Font/Subtype/CIDFontType2/BaseFont{name}{system}/W[{widths}]/FontDescriptor"
    outlines = PdfObject([about.encode(), font.descriptor(name, program.getvalue())])
    head = f"/Type/Font/Subtype/Type0/BaseFont{name}/Encoding/Identity-H/DescendantFonts[".encode()
    return PdfObject([head, outlines, b"]/ToUnicode", unicode_map(sorted(glyphs.items()), digits=4)])
