"""Fillable copies: the same pages, with a form field wherever a pencil would go."""

import io
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream

from matinee.base.assets import FONTS
from matinee.design.picture import Box, Field, Group, Mark, Stamp, Window
from matinee.design.theme import TEXT
from matinee.printing.layout.paper import PT
from matinee.printing.text.fonts import font

_EDGE = "0.45 0.62 0.85 RG 0.5 w"  # so that a field shows even where a viewer doesn't tint it
_WESTERN = bytes(range(32, 256)).decode("cp1252", errors="replace")
_PRINTS, _MULTILINE = 4, 1 << 12


def fields_in(marks: Iterable[Mark]) -> Iterator[Field]:
    """At their places on the page."""
    for mark in marks:
        if isinstance(mark, Field):
            yield mark
        elif isinstance(mark, Stamp | Window):
            yield from fields_in(mark.marks() if isinstance(mark, Stamp) else mark.marks)
        elif isinstance(mark, Group):
            yield from (Field(mark.placed(field.box), field.name, field.tick) for field in fields_in(mark.marks))


def add_fields(file: bytes, pages: Sequence[Sequence[Field]]) -> bytes:
    with Pdf.open(io.BytesIO(file)) as pdf:
        widgets = []
        for number, (page, fields) in enumerate(zip(pdf.pages, pages, strict=True), 1):
            height = float(page.mediabox[3])
            made = [_widget(pdf, field, f"{number}-{n}", height) for n, field in enumerate(fields, 1)]
            for widget in made:
                widget.P = page.obj
            page.obj.Annots, page.obj.Tabs = Array(made), Name.R
            widgets += made
        resources = Dictionary(Font=Dictionary(Pencil=_typing_font(pdf)))
        pdf.Root.AcroForm = Dictionary(Fields=widgets, DR=resources, DA="/Pencil 11 Tf 0 g")
        out = io.BytesIO()
        pdf.save(out, deterministic_id=True)
    return out.getvalue()


def _widget(pdf: Pdf, field: Field, number: str, page_height: float) -> Object:
    x, y, width, height = Box(*(round(length / PT, 2) for length in field.box.inset(0.4)))

    def look(drawing: str) -> Object:
        edge = f"q {_EDGE} 0.25 0.25 {width - 0.5:.2f} {height - 0.5:.2f} re S Q {drawing}"
        return Stream(pdf, edge.encode(), Type=Name.XObject, Subtype=Name.Form, BBox=[0, 0, width, height])

    widget = Dictionary(Type=Name.Annot, Subtype=Name.Widget, F=_PRINTS, T=f"{number} {field.name}".replace(".", ""))
    widget.TU, widget.Rect = field.name, [x, page_height - y - height, x + width, page_height - y]
    widget.MK = Dictionary(BC=[0.45, 0.62, 0.85])
    if field.tick:
        cross = f"1.6 w 1 J 2 2 m {width - 2:.2f} {height - 2:.2f} l 2 {height - 2:.2f} m {width - 2:.2f} 2 l S"
        widget.FT, widget.V, widget.AS = Name.Btn, Name.Off, Name.Off
        widget.AP = Dictionary(N=Dictionary(Off=look(""), Yes=look(cross)))
    else:
        tall = field.box.height > 12 and field.box.width > 30
        widget.FT, widget.V, widget.Ff = Name.Tx, "", _MULTILINE * tall
        widget.DA, widget.AP = f"/Pencil {10 if tall else 11} Tf 0 g", Dictionary(N=look("/Tx BMC EMC"))
    return pdf.make_indirect(widget)


def _typing_font(pdf: Pdf) -> Object:
    """Viewers type with it, so it has every Western letter in the standard encoding."""
    data, face, name = _western_cut(), font(TEXT), Name(f"/PENCIL+{TEXT}")
    descriptor = Dictionary(Type=Name.FontDescriptor, FontName=name, Flags=32, FontBBox=[-600, -400, 2800, 1100])
    descriptor.ItalicAngle, descriptor.Ascent, descriptor.Descent, descriptor.StemV = 0, 1069, -293, 80
    descriptor.CapHeight, descriptor.FontFile2 = round(face.cap_height * 1000), Stream(pdf, data, Length1=len(data))
    typed = Dictionary(Type=Name.Font, Subtype=Name.TrueType, BaseFont=name, Encoding=Name.WinAnsiEncoding)
    typed.FirstChar, typed.LastChar, typed.FontDescriptor = 32, 255, pdf.make_indirect(descriptor)
    typed.Widths = [round(face.widths.get(letter, 0) * 1000) for letter in _WESTERN]
    return pdf.make_indirect(typed)


@cache
def _western_cut() -> bytes:
    from fontTools import subset
    from fontTools.ttLib import TTFont

    whole: Any = TTFont(FONTS / f"{TEXT}.ttf", recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
    cutter.populate(text=_WESTERN)
    cutter.subset(whole)
    whole.save(file := io.BytesIO())
    return file.getvalue()
