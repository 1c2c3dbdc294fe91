"""Tagged PDF/UA copies of the sheets, by the direct route."""

import io
from collections.abc import Iterator, Sequence
from typing import Any

from fontTools.ttLib import TTFont
from pypdf import PdfWriter
from pypdf.generic import BooleanObject, NameObject

from matinee.design.pieces import Sheet
from matinee.design.theme import TEXT
from matinee.printing.html.blanks import Blanks, specimen
from matinee.printing.html.direct import filled_bodies
from matinee.printing.html.markup import Extras
from matinee.printing.html.weasy import laid_out, true_greys
from matinee.printing.job import Job
from matinee.printing.pages.furniture import footer_words
from matinee.printing.text.library import FontLibrary

_TABLE_PARTS = ("/Table", "/THead", "/TBody", "/TR", "/TD")


def tagged(job: Job, indexes: Sequence[int], title: str, blanks: Blanks, fonts: FontLibrary) -> bytes:
    sheets = [leaf for index in indexes if isinstance(leaf := job.pages[index].content, Sheet)]
    footers = [footer_words(job, index + 1) for index in indexes]
    extras = Extras(footers, len(fonts.given), specimen(job.look.faces, fonts))
    html = blanks.templates(job.look).document(job.look, filled_bodies(job.look, sheets, blanks, fonts), extras)
    # The templates' fonts are small already. Any other has to be cut down, which is slow.
    usual = fonts.font(TEXT).usual.issuperset(html.replace("\n", ""))
    with laid_out(html, fonts.given) as document:
        document.metadata.title, document.metadata.generator = title, "Matinee"
        pages = document.copy(document.pages[:-1])  # less the specimen
        written = pages.write_pdf(
            pdf_variant="pdf/ua-1", full_fonts=usual, zoom=job.setup.paper.zoom, finisher=true_greys
        )
    pdf: Any = PdfWriter(clone_from=io.BytesIO(written))
    pdf.pdf_header = "%PDF-1.7"
    preferences = pdf.root_object["/ViewerPreferences"]
    _set(preferences, "/PrintScaling", "/None")
    preferences[NameObject("/DisplayDocTitle")] = BooleanObject(True)
    _mend_tables(pdf.root_object["/StructTreeRoot"])
    for font in pdf.pages[0]["/Resources"]["/Font"].values():
        _undate(font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"])
    pdf.write(out := io.BytesIO())
    return out.getvalue()


def _set(dictionary: Any, key: str, name: str) -> None:
    dictionary[NameObject(key)] = NameObject(name)


def _undate(descriptor: Any) -> None:
    """A font is stamped with the time at which it was cut down, which would make every build differ."""
    for key in descriptor.keys() & {"/FontFile2", "/FontFile3"}:
        font = TTFont(io.BytesIO(descriptor[key].get_data()), recalcTimestamp=False, recalcBBoxes=False)
        font["head"].modified = font["head"].created
        font.save(program := io.BytesIO())
        descriptor[key].set_data(program.getvalue())


def _children(element: Any) -> list[Any]:
    kids = element["/K"] if "/K" in element else []  # noqa: SIM401 (only indexing follows a reference)
    found = (kid.get_object() for kid in (kids if isinstance(kids, list) else [kids]))
    return [kid for kid in found if isinstance(kid, dict) and "/S" in kid]


def _grid(table: Any) -> Iterator[Any]:
    yield table
    for child in _children(table) if table["/S"] not in ("/TD", "/TH") else ():
        yield from _grid(child)


def _mend_tables(element: Any) -> None:
    """A table with no header cell only places things. A screen reader should not announce its rows and columns.

    In the others, each header says whether it heads a row or a column.
    """
    if element.get("/S") == "/Table" and not any(part["/S"] == "/TH" for part in _grid(element)):
        for part in list(_grid(element)):
            if part["/S"] in _TABLE_PARTS:
                _set(part, "/S", "/Div")
                part.pop("/A", None)
    if element.get("/S") == "/TR":
        heads = [cell for cell in _children(element) if cell["/S"] == "/TH"]
        for cell in heads:
            _set(cell["/A"], "/Scope", "/Column" if len(heads) == len(_children(element)) else "/Row")
    for child in _children(element):
        _mend_tables(child)
