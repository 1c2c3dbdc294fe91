"""Fillable copies: the same pages, with a form field wherever a pencil would go."""

import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTFont
from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFName,
    PDFObjectReference,
    PDFResourceDictionary,
    PDFString,
    xObjectName,
)

from matinee.base.assets import FONTS
from matinee.design.picture import Field, Group, Mark, Stamp, Window
from matinee.printing.layout.imposition import Setup
from matinee.printing.layout.paper import PT
from matinee.printing.pdf.binding import Binder
from matinee.printing.pdf.drawing import Drawn
from matinee.printing.pdf.pages import PageMaker
from matinee.printing.pdf.painting import Painter
from matinee.printing.text.fonts import Font
from matinee.printing.text.type3 import packed, unicode_map

_EDGE = 0.6  # a grey, so that a field shows even where a viewer doesn't tint it
# PDFium types only Western letters in a form's own font, unless the form calls that font by a symbol font's name.
_PENCIL = "Wingdings3"
_PRINTS, _MULTILINE = 4, 1 << 12  # flags of a field
_SYMBOLIC = 4  # and of a font


def fields_in(marks: Iterable[Mark]) -> Iterator[Field]:
    """Find the fields among some marks, each at its place on the page."""
    for mark in marks:
        if isinstance(mark, Field):
            yield mark
        elif isinstance(mark, Stamp | Window):
            yield from fields_in(mark.marks() if isinstance(mark, Stamp) else mark.marks)
        elif isinstance(mark, Group):
            yield from (Field(mark.placed(field.box), field.name, field.tick) for field in fields_in(mark.marks))


def bind_form(
    drawn: Sequence[Drawn], fields: Sequence[Sequence[Field]], title: str, setup: Setup, maker: PageMaker, font: Font
) -> bytes:
    """ReportLab's own fields can be typed in only with Western letters, so these are made of its document objects."""
    widgets = PDFArray([])

    def add_fields(painter: Painter, index: int) -> None:
        for n, field in enumerate(fields[index], 1):
            widget = _widget(painter.canvas, field, f"{index + 1}-{n}", drawn[index].paper.height / PT)
            painter.canvas._addAnnotation(widget)
            widgets.sequence.append(painter.canvas._doc.Reference(widget))
        if index == len(drawn) - 1:
            fonts = PDFDictionary({"Font": PDFDictionary({_PENCIL: painter.canvas._doc.Reference(_typing_font(font))})})
            painter.canvas.setCatalogEntry("AcroForm", PDFDictionary({"Fields": widgets, "DA": _type(11), "DR": fonts}))

    pages, binder = maker.pages(drawn, add_fields), Binder()
    binder.add(pages)
    file: Any = pages[0].pdf
    return binder.finish(title, setup, {}, file.root_object["/AcroForm"])


def _type(size: int) -> PDFString:
    return PDFString(f"/{_PENCIL} {size} Tf 0 g")


def _widget(canvas: Any, field: Field, number: str, page_height: float) -> PDFDictionary:
    x, y, width, height = (round(length / PT, 2) for length in field.box.inset(0.4))
    about = {
        "Type": PDFName("Annot"),
        "Subtype": PDFName("Widget"),
        "F": _PRINTS,
        "T": PDFString(f"{number} {field.name}".replace(".", "")),
        "TU": PDFString(field.name),
        "MK": PDFDictionary({"BC": PDFArray([_EDGE])}),
        "Rect": PDFArray([x, page_height - y - height, x + width, page_height - y]),
    }
    looks = _look(canvas, width, height, crossed=False)
    if field.tick:
        looks = PDFDictionary({"Off": looks, "Yes": _look(canvas, width, height, crossed=True)})
        about |= {"FT": PDFName("Btn"), "V": PDFName("Off"), "AS": PDFName("Off")}
    else:
        is_tall = field.box.height > 12 and field.box.width > 30
        about |= {"FT": PDFName("Tx"), "V": PDFString("")}
        about |= {"Ff": _MULTILINE, "DA": _type(10)} if is_tall else {"DA": _type(11)}
    return PDFDictionary(about | {"AP": PDFDictionary({"N": looks})})


def _look(canvas: Any, width: float, height: float, *, crossed: bool) -> object:
    """Draw how a field looks before anything is typed in it, or when it is ticked."""
    name = f"Look.{width}.{height}.{crossed}"
    if not canvas.hasForm(name):
        canvas.beginForm(name, 0, 0, width, height)
        canvas.setStrokeGray(_EDGE)
        canvas.setLineWidth(0.5)
        canvas.rect(0.25, 0.25, width - 0.5, height - 0.5)
        if crossed:
            canvas.setStrokeGray(0)
            canvas.setLineWidth(1.6)
            canvas.setLineCap(1)
            canvas.lines([(2, 2, width - 2, height - 2), (2, height - 2, width - 2, 2)])
        canvas.endForm(Resources=PDFResourceDictionary())
    return PDFObjectReference(xObjectName(name))


def _typing_font(font: Font) -> PDFDictionary:
    """Make the font that viewers type with. Its codes have two bytes, so it holds Latin, Greek and Cyrillic at once."""
    cut: Any = TTFont(FONTS / f"{font.name}.ttf", recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
    cutter.populate(
        text="".join(letter for letter in font.widths if letter < "\u0530" or "\u1e00" <= letter < "\u20d0")
    )
    cutter.subset(cut)
    cut.save(program := io.BytesIO())
    glyphs = {cut.getGlyphID(glyph): chr(code) for code, glyph in sorted(cut.getBestCmap().items(), reverse=True)}
    widths: list[object] = []
    for glyph, letter in sorted(glyphs.items()):
        widths += [glyph, PDFArray([round(1000 * font.widths[letter])])]
    name, face = PDFName(f"PENCIL+{font.name}"), font.file
    descriptor = {
        "Type": PDFName("FontDescriptor"),
        "FontName": name,
        "Flags": _SYMBOLIC,
        "FontBBox": PDFArray(face.bbox),
        "ItalicAngle": face.italicAngle,
        "Ascent": face.ascent,
        "Descent": face.descent,
        "CapHeight": face.capHeight,
        "StemV": face.stemV,
        "FontFile2": packed(program.getvalue(), Length1=len(program.getvalue())),
    }
    system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
    outlines = {
        "Type": PDFName("Font"),
        "Subtype": PDFName("CIDFontType2"),
        "BaseFont": name,
        "CIDSystemInfo": PDFDictionary(system),
        "CIDToGIDMap": PDFName("Identity"),
        "W": PDFArray(widths),
        "FontDescriptor": _Indirect(descriptor),
    }
    return PDFDictionary(
        {
            "Type": PDFName("Font"),
            "Subtype": PDFName("Type0"),
            "BaseFont": name,
            "Encoding": PDFName("Identity-H"),
            "DescendantFonts": PDFArray([_Indirect(outlines)]),
            "ToUnicode": unicode_map(sorted(glyphs.items()), digits=4),
        }
    )


class _Indirect(PDFDictionary):
    __RefOnly__ = 1  # ReportLab then writes it as an object of its own
