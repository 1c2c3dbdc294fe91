"""From drawn pages to pypdf's. ReportLab paints each stamp and embeds each font once, and later pages share them."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from pypdf import PageObject, PdfReader
from pypdf.generic import NameObject

from matinee.base.memo import Memo
from matinee.printing.pdf.binding import FORM, resources
from matinee.printing.pdf.drawing import Drawn
from matinee.printing.pdf.painting import Painter, painting
from matinee.printing.pdf.plates import Plate
from matinee.printing.text.fonts import Type


class PageMaker:
    def __init__(self, first_font: Type) -> None:
        self._first_font = first_font
        self._paths, self._made = Memo[Any](4096), Memo[Any](4096)  # fonts and forms are known by their names

    def pages(
        self, drawn: Sequence[Drawn], add_more: Callable[[Painter, int], None] = lambda painter, index: None
    ) -> list[PageObject]:
        """`add_more` may put more on each page, such as form fields."""
        shared = {each.blank.name: each.blank.form for each in drawn if each.blank}
        stamps = dict[str, Plate]()  # those that are new, with any that they hold first
        for each in drawn:
            self._gather((each.body, each.furniture), shared, stamps)
        with painting(self._paths, self._first_font) as painter:
            for name in shared:
                painter.form(name)
            stamps_fonts = {name: painter.form(name, plate) for name, plate in stamps.items()}
            pages_fonts = []
            for index, each in enumerate(drawn):
                pages_fonts.append(painter.page(each))
                add_more(painter, index)
                painter.canvas.showPage()
            shared |= {name: self._made[name] for name in painter.fonts if name in self._made}
            fonts = [font for name, font in painter.fonts.items() if name not in shared]
            *pages, listed = PdfReader(io.BytesIO(_with_a_last_page(painter, stamps, fonts))).pages
        found: Any = listed["/Resources"]
        for font in fonts:
            self._made[font.name] = shared[font.name] = found["/Font"][f"/{font.name}"]
        for name, plate in stamps.items():
            form = _compressed(found["/XObject"][FORM + name])
            for key in ("/Type", "/FormType", "/Matrix"):  # these have their usual values, and take time to write
                form.pop(key, None)
            form[NameObject("/Resources")] = _using(stamps_fonts[name], plate.stamps, shared)
            self._made[name] = shared[name] = form
        for page, each, used in zip(pages, drawn, pages_fonts, strict=True):
            forms = [*each.body.stamps, *each.furniture.stamps, *([each.blank.name] if each.blank else [])]
            page[NameObject("/Contents")] = _compressed(page["/Contents"])
            page[NameObject("/Resources")] = _using(used, forms, shared)
        return pages

    def _gather(self, plates: Iterable[Plate], shared: dict[str, Any], new: dict[str, Plate]) -> None:
        for name, stamp in _stamps_in(plates):
            if name in self._made:
                shared[name] = self._made[name]
            elif name not in new:
                self._gather([stamp], shared, new)
                new[name] = stamp


def _stamps_in(plates: Iterable[Plate]) -> Iterator[tuple[str, Plate]]:
    for plate in plates:
        yield from plate.stamps.items()


def _with_a_last_page(painter: Painter, stamps: Iterable[str], fonts: Iterable[Type]) -> bytes:
    """Finish a file with a page that lists the new stamps and fonts, so that they can be found in it."""
    for name in stamps:
        painter.canvas.doForm(name)
    for font in fonts:
        font.embed(painter.canvas)
    painter.canvas.showPage()
    return painter.finish()


def _compressed(stream: Any) -> Any:
    copy = stream.flate_encode()
    copy.indirect_reference = None  # pypdf then gives it a number in any file that it is copied to
    return copy


def _using(fonts: Iterable[Type], forms: Iterable[str], shared: dict[str, Any]) -> Any:
    """ReportLab lists all of a file's fonts for everything in it. This lists only what one page or stamp uses."""
    return resources(
        {
            "/Font": {f"/{font.name}": shared[font.name] for font in fonts},
            "/XObject": {FORM + name: shared[name] for name in forms},
        }
    )
