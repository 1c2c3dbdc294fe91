"""Sheets: WeasyPrint lays out each distinct one once, and its slots are filled for every copy."""

import hashlib
import io
from base64 import b64decode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pikepdf import Pdf

from matinee.base.assets import FONTS
from matinee.design.picture import Box, Group, Span, Text
from matinee.design.pieces import Sheet
from matinee.design.theme import Theme
from matinee.printing.html.markup import Slot, anchor, compose
from matinee.printing.html.pango import load_weasyprint
from matinee.printing.job import Job
from matinee.printing.layout.paper import Paper

PX = 25.4 / 96
INLINE_SVG = "data:image/svg+xml;base64,"


@dataclass(frozen=True)
class Blank:
    """A laid-out sheet, and where its slots fell."""

    name: str
    form: Any
    slots: dict[str, tuple[Slot, Box]]
    home: Pdf  # which must live as long as the form does

    def fill(self, sheet: Sheet, theme: Theme) -> dict[str, Group]:
        if odd := sheet.slots.keys() ^ {name for name, (slot, _) in self.slots.items() if not slot.art}:
            raise ValueError(f"{sheet.template} and its values disagree about the slots {sorted(odd)}")
        marks = {}
        for name, (slot, box) in self.slots.items():
            value, area = slot.art or sheet.slots[name], Box(0, 0, box.width, box.height)
            if isinstance(value, str):
                value = (Span(value, theme.styles[slot.style], slot.colour),)
            filling = [Text(area, value, slot.align, slot.valign, name)] if isinstance(value, tuple) else value(area)
            corner = (box.right, box.bottom) if slot.upside_down else (box.x, box.y)
            marks[name] = Group(filling, *corner, turn=180 * slot.upside_down)
        return marks


# Kept for the life of the process, so that a convention's tables share their layouts.
_KEPT: dict[tuple[str, Paper, str], list[tuple[Theme, Mapping[str, object], Blank]]] = {}


def blanks(job: Job, sheets: Sequence[Sheet]) -> list[Blank]:
    """The blank for each sheet. Those that are new are laid out together."""
    new: list[Sheet] = []
    for layout in (Sheet(sheet.template, layout=sheet.layout) for sheet in sheets if not _kept(job, sheet)):
        new += [layout] * (layout not in new)
    if new:
        for sheet, blank in zip(new, set_pages(*compose(job, new)), strict=True):
            _shelf(job, sheet).append((job.theme, sheet.layout, blank))
    return [_kept(job, sheet)[0] for sheet in sheets]


def _shelf(job: Job, sheet: Sheet) -> list[tuple[Theme, Mapping[str, object], Blank]]:
    return _KEPT.setdefault((sheet.template, job.setup.paper, job.ink), [])


def _kept(job: Job, sheet: Sheet) -> list[Blank]:
    return [blank for theme, layout, blank in _shelf(job, sheet) if theme is job.theme and layout == sheet.layout]


def set_pages(html: str, declared: Sequence[Mapping[str, Slot]]) -> list[Blank]:
    document = lay_out(html)
    pdf, made = Pdf.open(io.BytesIO(document.write_pdf(full_fonts=True))), []
    # The last page is the specimen.
    for number, (page, slots) in enumerate(zip(document.pages[:-1], declared, strict=True)):
        source = pdf.pages[number].obj
        form = source.Contents
        form.BBox, form.Resources = source.MediaBox, source.Resources
        boxes = {name: (slot, _box(page.anchors[anchor(number, name)])) for name, slot in slots.items()}
        made.append(Blank(f"/Blank.{hashlib.sha256(form.read_raw_bytes()).hexdigest()[:14]}", form, boxes, pdf))
    return made


def _box(corners: tuple[float, float, float, float]) -> Box:
    left, top, right, bottom = (pixels * PX for pixels in corners)
    return Box(left, top, right - left, bottom - top)


def lay_out(html: str, given_fonts: Sequence[str] = ()) -> Any:
    """A WeasyPrint document that could reach no file but the fonts."""
    weasyprint = load_weasyprint()
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    fonts = {file.as_uri(): file for file in (*FONTS.rglob("*.ttf"), *(Path(file).absolute() for file in given_fonts))}

    class FontFetcher(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url.startswith(INLINE_SVG):
                return URLFetcherResponse(
                    url, b64decode(url.removeprefix(INLINE_SVG)), {"Content-Type": "image/svg+xml"}
                )
            if url not in fonts:
                raise ValueError(f"{url} is not a bundled font")
            return URLFetcherResponse(url, fonts[url].read_bytes())

    page = weasyprint.HTML(string=html, url_fetcher=FontFetcher(fail_on_errors=True))
    return page.render(font_config=FontConfiguration())
