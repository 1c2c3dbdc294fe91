"""Laying out HTML with WeasyPrint, and keeping each page as a form with the places of its slots."""

import io
import re
import shutil
import threading
from base64 import b64decode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import FloatObject, NameObject

from matinee.base.assets import FONTS
from matinee.base.files import digest
from matinee.printing.html.markup import BUNDLED_URL, GIVEN_URL, anchor
from matinee.printing.html.pango import load_weasyprint
from matinee.printing.html.store import Layout, Resource
from matinee.printing.pdf.binding import resources

PX = 25.4 / 96
INLINE_SVG = "data:image/svg+xml;base64,"
_RGB_GREY = re.compile(rb"([\d.]+) \1 \1 (rg|RG)")
_RESOURCE_KINDS = {b"Tf": "/Font", b"Do": "/XObject", b"gs": "/ExtGState"}  # by the operator that names one
_PATH_STEPS = (b"m", b"l", b"c", b"re")
_ONE_AT_A_TIME = threading.Lock()  # Pango and Fontconfig are not safe to share between threads


@contextmanager
def laid_out(html: str, given_fonts: Sequence[str] = ()) -> Iterator[Any]:
    """Give a WeasyPrint document that could reach no file but the fonts."""
    fonts = {BUNDLED_URL + file.relative_to(FONTS).as_posix(): file for file in FONTS.rglob("*.ttf")}
    fonts |= {f"{GIVEN_URL}{n}": Path(file) for n, file in enumerate(given_fonts)}
    with _ONE_AT_A_TIME:
        weasyprint = load_weasyprint()
        from weasyprint.text.fonts import FontConfiguration
        from weasyprint.urls import URLFetcher, URLFetcherResponse

        class FontFetcher(URLFetcher):  # type: ignore[misc]
            def fetch(self, url: str, headers: object = None) -> Any:
                if url.startswith(INLINE_SVG):
                    picture = b64decode(url.removeprefix(INLINE_SVG))
                    return URLFetcherResponse(url, picture, {"Content-Type": "image/svg+xml"})
                if url not in fonts:
                    raise ValueError(f"{url} is not a bundled font")
                return URLFetcherResponse(url, fonts[url].read_bytes())

        configuration = FontConfiguration()
        try:
            page = weasyprint.HTML(string=html, url_fetcher=FontFetcher(fail_on_errors=True))
            yield page.render(font_config=configuration)
        finally:
            # WeasyPrint removes its copies of the fonts only when it is collected, which may be never.
            if configuration._folder:
                shutil.rmtree(configuration._folder, ignore_errors=True)


def true_greys(document: Any, pdf: Any) -> None:
    """Finish a PDF by giving its greys as greys. WeasyPrint writes RGB, which a printer mixes from coloured inks."""
    from weasyprint.pdf.stream import Stream

    for drawing in pdf.objects:
        if isinstance(drawing, Stream):
            drawing.stream = [_as_grey(step) for step in drawing.stream]
            drawing.extra.get("Group", {}).pop("CS", None)  # a group that blends in RGB would turn them back


def _as_grey(step: object) -> object:
    if isinstance(step, bytes) and (found := _RGB_GREY.fullmatch(step)):
        return found[1] + b" " + found[2][1:]
    return step


def layouts(html: str, slots: Sequence[Sequence[str]]) -> list[Layout]:
    """Lay out a document whose pages have these slots. Its last page is the specimen, which is thrown away."""
    with laid_out(html) as document:
        *sheets, specimen = document.pages
        # A font's heights are rounded at the first size that is drawn, so the specimen must set them.
        written = document.copy([specimen, *sheets]).write_pdf(full_fonts=True, finisher=true_greys)
        anchors = [page.anchors for page in sheets]
    pages, shared = PdfReader(io.BytesIO(written)).pages[1:], dict[str, Resource]()
    made = []
    for n, (places, names) in enumerate(zip(anchors, slots, strict=True)):
        made.append(_layout(pages[n], {name: _box(places[anchor(n, name)]) for name in names}, shared))
    return made


def _box(corners: tuple[float, float, float, float]) -> tuple[float, float, float, float]:
    left, top, right, bottom = (pixels * PX for pixels in corners)
    return left, top, right - left, bottom - top


def _layout(page: Any, boxes: dict[str, tuple[float, float, float, float]], shared: dict[str, Resource]) -> Layout:
    """Keep only what this page uses, under names that don't depend on which pages were laid out with it."""
    drawing, used = page.get_contents(), dict[str, Resource]()
    for operands, operator in drawing.operations:
        if operator in _PATH_STEPS:  # a thousandth of a pixel is fine enough, and keeps the wheel small
            operands[:] = [FloatObject(round(float(number), 3)) for number in operands]
        if kind := _RESOURCE_KINDS.get(operator):
            if (key := kind + operands[0]) not in shared:
                shared[key] = _resource(kind, page["/Resources"][kind][operands[0]])
            used[shared[key].name] = shared[key]
            operands[0] = NameObject(f"/{shared[key].name}")
    pdf = PdfWriter()
    alone = pdf.add_blank_page(page.mediabox.width, page.mediabox.height)
    alone.replace_contents(drawing)
    alone.compress_content_streams(level=9)
    return Layout(_written(pdf), list(used.values()), boxes)


def _resource(kind: str, source: Any) -> Resource:
    pdf = PdfWriter()
    copy = source.clone(pdf)
    listed = getattr(copy, "indirect_reference", None) or copy
    pdf.add_blank_page(1, 1)[NameObject("/Resources")] = resources({kind: {"/It": listed}})
    file = _written(pdf)
    return Resource(kind, f"Sheet.{digest(file)[:14]}", file)


def _written(pdf: PdfWriter) -> bytes:
    pdf.metadata = None
    pdf.write(file := io.BytesIO())
    return file.getvalue()
