"""Tagged PDF/UA copies of the sheets, by the direct route."""

import io
from collections.abc import Iterator, Sequence
from typing import Any

from pikepdf import Array, Dictionary, Name, Pdf

from matinee.design.pieces import Sheet
from matinee.design.theme import TEXT
from matinee.printing.html import direct
from matinee.printing.html.blanks import lay_out
from matinee.printing.job import Job
from matinee.printing.pages.furniture import footer_words
from matinee.printing.text.fonts import font

_TABLE_PARTS = ("/Table", "/THead", "/TBody", "/TR", "/TD")


def tagged(job: Job, indexes: Sequence[int], title: str) -> bytes:
    sheets = [leaf for index in indexes if isinstance(leaf := job.pages[index].content, Sheet)]
    footers = [footer_words(job, index + 1) for index in indexes]
    html, _ = direct.document(job, sheets, footers)
    document = lay_out(html, job.setup.fallbacks.files)
    document.metadata.title, document.metadata.generator = title, "Matinee"
    pages = document.pages[:-1]  # less the specimen
    # The templates' fonts are small already. Any other has to be cut down, which is slow.
    usual = font(TEXT).usual.issuperset(html.replace("\n", ""))
    written = document.copy(pages).write_pdf(pdf_variant="pdf/ua-1", full_fonts=usual, zoom=job.setup.paper.zoom)
    with Pdf.open(io.BytesIO(written)) as pdf:
        pdf.Root.ViewerPreferences.PrintScaling, pdf.Root.ViewerPreferences.DisplayDocTitle = Name("/None"), True
        _mend_tables(pdf.Root.StructTreeRoot)
        pdf.save(out := io.BytesIO(), deterministic_id=True)
    return out.getvalue()


def _children(element: Any) -> list[Any]:
    kids = element.get("/K", Array())
    return [kid for kid in (kids if isinstance(kids, Array) else [kids]) if isinstance(kid, Dictionary) and "/S" in kid]


def _grid(table: Any) -> Iterator[Any]:
    yield table
    for child in _children(table) if table.S not in ("/TD", "/TH") else ():
        yield from _grid(child)


def _mend_tables(element: Any) -> None:
    """A table with no header cell only places things. A screen reader should not announce its rows and columns.

    In the others, each header says whether it heads a row or a column.
    """
    if element.get("/S") == "/Table" and not any(part.S == "/TH" for part in _grid(element)):
        for part in list(_grid(element)):
            if part.S in _TABLE_PARTS:
                part.S = Name.Div
                if "/A" in part:
                    del part.A
    if element.get("/S") == "/TR":
        heads = [cell for cell in _children(element) if cell.S == "/TH"]
        for cell in heads:
            cell.A.Scope = Name.Column if len(heads) == len(_children(element)) else Name.Row
    for child in _children(element):
        _mend_tables(child)
