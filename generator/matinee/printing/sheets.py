"""Sheets: WeasyPrint lays out each distinct one once, and its slots are filled for every copy."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from matinee.assets import TEMPLATE_FONTS
from matinee.picture import Box, Group, Mark, Span, Text
from matinee.pieces import Sheet
from matinee.printing.job import Job
from matinee.printing.markup import Slot, anchor, compose
from matinee.printing.pango import load_weasyprint
from matinee.theme import Theme

_PX = 25.4 / 96


@dataclass(frozen=True)
class Blank:
    """A laid-out sheet: its page in the PDF of blanks, and where its slots fell."""

    page: int
    slots: dict[str, tuple[Slot, Box]]

    def fill(self, sheet: Sheet, theme: Theme) -> list[Mark]:
        if odd := sheet.slots.keys() ^ {name for name, (slot, _) in self.slots.items() if not slot.art}:
            raise ValueError(f"{sheet.template} and its values disagree about the slots {sorted(odd)}")
        marks: list[Mark] = []
        for name, (slot, box) in self.slots.items():
            value, area = slot.art or sheet.slots[name], Box(0, 0, box.width, box.height)
            if isinstance(value, str):
                value = (Span(value, theme.styles[slot.style], slot.colour),)
            filling = [Text(area, value, slot.align, slot.valign, name)] if isinstance(value, tuple) else value(area)
            corner = (box.right, box.bottom) if slot.upside_down else (box.x, box.y)
            marks.append(Group(filling, *corner, turn=180 * slot.upside_down))
        return marks


class Blanks:
    """All of a job's distinct sheets in one PDF, so that they share their fonts."""

    def __init__(self, job: Job, sheets: Sequence[Sheet]) -> None:
        self._layouts: list[Sheet] = []
        for sheet in sheets:
            if _layout_of(sheet) not in self._layouts:
                self._layouts.append(_layout_of(sheet))
        html, declared = compose(job, self._layouts)
        document = lay_out(html)
        self._blanks = [
            Blank(number, {name: (slot, _box(page.anchors[anchor(number, name)])) for name, slot in slots.items()})
            for number, (page, slots) in enumerate(zip(document.pages, declared, strict=True))
        ]
        self.pdf: bytes = document.write_pdf(full_fonts=True)

    def __getitem__(self, sheet: Sheet) -> Blank:
        return self._blanks[self._layouts.index(_layout_of(sheet))]


def _layout_of(sheet: Sheet) -> Sheet:
    return Sheet(sheet.template, layout=sheet.layout)


def _box(corners: tuple[float, float, float, float]) -> Box:
    left, top, right, bottom = (pixels * _PX for pixels in corners)
    return Box(left, top, right - left, bottom - top)


def lay_out(html: str) -> Any:
    """A WeasyPrint document that could reach nothing but the bundled fonts."""
    weasyprint = load_weasyprint()
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    fonts = {file.as_uri(): file for file in TEMPLATE_FONTS.glob("*.ttf")}

    class FontFetcher(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url not in fonts:
                raise ValueError(f"{url} is not a bundled font")
            return URLFetcherResponse(url, fonts[url].read_bytes())

    page = weasyprint.HTML(string=html, url_fetcher=FontFetcher(fail_on_errors=True))
    return page.render(font_config=FontConfiguration())
