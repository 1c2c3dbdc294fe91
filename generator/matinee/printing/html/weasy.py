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

import msgspec
from pypdf import PdfReader

from matinee.base.assets import FONTS
from matinee.printing.html.markup import BUNDLED_URL, GIVEN_URL, anchor
from matinee.printing.html.pango import load_weasyprint
from matinee.printing.html.store import Layout
from matinee.printing.pdf.objects import PdfObject, content_name, form, resources
from matinee.printing.pdf.reading import copied

PX = 25.4 / 96
INLINE_SVG = "data:image/svg+xml;base64,"
_RGB_GREY = re.compile(rb"([\d.]+) \1 \1 (rg|RG)")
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
    pages, shared = PdfReader(io.BytesIO(written)).pages[1:], dict[str, PdfObject]()
    made = []
    for n, (places, names) in enumerate(zip(anchors, slots, strict=True)):
        made.append(_layout(pages[n], {name: _box(places[anchor(n, name)]) for name in names}, shared))
    return made


def _box(corners: tuple[float, float, float, float]) -> tuple[float, float, float, float]:
    left, top, right, bottom = (pixels * PX for pixels in corners)
    return left, top, right - left, bottom - top


def _layout(page: Any, boxes: dict[str, tuple[float, float, float, float]], shared: dict[str, PdfObject]) -> Layout:
    """Keep only what this page uses, under names that don't depend on which pages were laid out with it."""
    used: dict[str, list[PdfObject]] = {"/Font": [], "/XObject": [], "/ExtGState": []}

    def rename(found: re.Match[bytes]) -> bytes:
        key, kind = found[1].decode(), {b"Tf": "/Font", b"Do": "/XObject", b"gs": "/ExtGState"}[found[2][-2:]]
        if key not in shared:
            shared[key] = copied(page["/Resources"][kind][key])
            shared[key].name = content_name("Sheet", msgspec.msgpack.encode(shared[key]))
        used[kind].append(shared[key])
        return f"/{shared[key].name} ".encode() + found[2]

    operators = re.sub(rb"(/\S+) ([\d.]+ Tf|Do|gs)\b", rename, page["/Contents"].get_data())
    box = " ".join(f"{float(edge):.4f}" for edge in page["/MediaBox"])
    return Layout(form(content_name("Blank", operators), operators, box, resources(*used.values())), boxes)
