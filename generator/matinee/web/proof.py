"""A kit as the page shows it: its PDF, a picture of any page, and what the page says about them."""

from functools import cached_property
from typing import Any

from msgspec import Struct

from matinee.base import seeds
from matinee.base.errors import MatineeError, quoted
from matinee.base.record import as_data
from matinee.kit.saved import CheckedKit
from matinee.printing.layout.pagination import contents
from matinee.printing.pdf.raster import pixels
from matinee.printing.press import Press, bind_pages, unprintable_in
from matinee.publish.build import changed_since, draw_kit
from matinee.publish.handouts import handout_files
from matinee.publish.print_options import PrintOptions, printer_setting
from matinee.publish.reprint import as_sheets, described, reprint_pdf
from matinee.publish.selection import pieces_of
from matinee.web.parts import Part, parts_of
from matinee.web.spots import Spot, Spotter
from matinee.web.work import Work, link_to


class PageFacts(Struct):
    key: str  # two pages that have the same key look the same
    title: str
    width: float
    height: float


class PieceFacts(Struct, kw_only=True):
    id: str
    title: str
    use: str
    need: str
    stock: str
    pages: str  # blank if it is left out


class Printed(Struct):
    """What the page keeps of a kit that it has printed, to tell later which pages have changed."""

    code: str
    digests: list[str]


class Changes(Struct):
    pages: list[int]
    words: str


class View(Struct, kw_only=True):
    work: Work
    game: str
    seed: str
    name: str  # for its files
    options: dict[str, Any]
    link: str  # blank if a link could not give this kit
    avoids: bool  # whether it was rolled to differ from earlier kits
    printed: Printed
    pages: list[PageFacts]
    pieces: list[PieceFacts]
    sheets: dict[str, int]  # of each stock
    setting: str  # for the printer
    parts: list[Part]
    warnings: list[str]


class Proof:
    def __init__(self, kit: CheckedKit, options: PrintOptions, press: Press, *, edited: bool) -> None:
        self.kit, self.options, self.edited, self._press = kit, options, edited, press
        press.take_warnings()  # any that are left belong to a kit that was refused
        _, self._job, self._drawn = draw_kit(kit, options, press, edited=edited)
        self._warnings = press.take_warnings()
        if unprintable := unprintable_in(self._drawn):
            self._warnings.append(
                f"No font here can print {', '.join(map(quoted, unprintable))}, so the pages have a line to write on. "
                "Drop a font file that has those letters on this page."
            )

    @cached_property
    def pdf(self) -> bytes:
        return bind_pages(self._job, self._drawn, range(len(self._drawn)))

    @cached_property
    def handouts(self) -> dict[str, bytes]:
        return handout_files(self.kit, self.options, self._press)

    @cached_property
    def parts(self) -> list[Part]:
        return parts_of(self.kit)

    def picture(self, number: int, width: int) -> bytes:
        """Bind one page alone, which is much quicker than the whole kit, and draw that PDF."""
        return pixels(bind_pages(self._job, self._drawn, [self._index(number)]), width)

    def spots(self, number: int) -> list[Spot]:
        paper = self._job.pages[self._index(number)].paper
        return self._spotter.spots(self._press.marks_on(self._job, number), paper)

    def page_of(self, part: str) -> int:
        """Find the page that shows most of a part, or give 0 if none shows it."""
        best, most = 0, 0.0
        for number in range(1, len(self._drawn) + 1):
            for spot in self.spots(number):
                if spot.part == part and not spot.field:  # it has a card or a page of its own
                    return number
                if spot.part == part and (area := spot.box[2] * spot.box[3]) > most:
                    best, most = number, area
        return best

    def changes(self, printed: Printed) -> Changes:
        before = {"code": printed.code, "pages": [{"digest": digest} for digest in printed.digests]}
        pages = changed_since(before, self._manifest)
        return Changes(pages, described(pages, self._manifest) if pages else "")

    def reprint(self, printed: Printed) -> bytes:
        if not (pages := self.changes(printed).pages):
            raise MatineeError("There are no single pages to reprint. Print the whole kit.")
        sheets = as_sheets((self._drawn[n - 1].page for n in pages), pages, self._manifest)
        return reprint_pdf({self.kit.game.title: sheets}, self.options.setup())

    def view(self, work: Work, warnings: list[str]) -> View:
        kit, job = self.kit, self._job
        has_link = (
            not (self.edited or kit.content or kit.table or kit.history) and kit.edition == kit.game.newest_edition
        )
        return View(
            work=work,
            game=kit.game.id,
            seed=kit.seed,
            name=seeds.folder_name(kit.game.id, kit.seed),
            options=as_data(kit.options.values()),
            link=link_to(kit, self.options) if has_link else "",
            avoids=kit.history is not None,
            printed=Printed(job.code, self._digests),
            pages=self._pages(),
            pieces=self._pieces(),
            sheets=job.sheets(),
            setting=printer_setting(job.setup),
            parts=self.parts,
            warnings=warnings + self._warnings,
        )

    @cached_property
    def _digests(self) -> list[str]:
        return [drawn.digest for drawn in self._drawn]

    @cached_property
    def _manifest(self) -> dict[str, Any]:
        return self._job.manifest(self._digests)

    @cached_property
    def _spotter(self) -> Spotter:
        return Spotter(self.kit, self.parts)

    def _index(self, number: int) -> int:
        if not 1 <= number <= len(self._drawn):
            raise MatineeError(f"This kit has no page {number}.")
        return number - 1

    def _pages(self) -> list[PageFacts]:
        job, facts = self._job, []
        for number, (page, drawn) in enumerate(zip(job.pages, self._drawn, strict=True), 1):
            key = f"{drawn.digest} {number}/{len(job.pages)} {job.code} {job.look.ink} {page.paper.width}"
            title = ", ".join(piece.title for piece in page.pieces) if page.content else "Blank back"
            facts.append(PageFacts(key, title, page.paper.width, page.paper.height))
        return facts

    def _pieces(self) -> list[PieceFacts]:
        pages = {span.piece.id: span.pages for span in contents(self._job.pages)}
        return [
            PieceFacts(
                id=name, title=piece.title, use=piece.use, need=piece.need, stock=piece.stock, pages=pages.get(name, "")
            )
            for name, piece in pieces_of(self.kit, self.options).items()
            if name in pages or name in self.options.skip
        ]
