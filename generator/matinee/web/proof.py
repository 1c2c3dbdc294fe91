"""A kit as the page shows it: its PDF, a picture of any page, and what the page says about them."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from msgspec import Struct

from matinee.base import seeds
from matinee.base.errors import MatineeError, quoted
from matinee.base.record import as_data
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit
from matinee.kit.workbench import as_printed
from matinee.printing.layout.pagination import contents
from matinee.printing.pdf.raster import pixels
from matinee.printing.press import Press, unprintable_in
from matinee.publish.build import draw_kit, idle_options, lay_out
from matinee.publish.handouts import handout_files
from matinee.publish.print_options import PrintOptions, printer_setting
from matinee.publish.reprint import described, kit_reprint, some_changed
from matinee.publish.selection import pieces_of, usual
from matinee.web.draft import Refused, Settled
from matinee.web.parts import Part, parts_of
from matinee.web.spots import Spot, Spotter
from matinee.web.work import Work, link_to

POSTER_WIDTH = 360  # pixels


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
    forms: dict[str, int]  # the sheets of the full kit and of the pocket kit, where it has one
    setting: str  # for the printer
    parts: list[Part]
    warnings: list[str]
    refused: list[Refused]


class Proof:
    def __init__(self, kit: CheckedKit, options: PrintOptions, roller: Roller, press: Press) -> None:
        self.kit, self.options, self._roller, self._press = kit, options, roller, press
        press.take_warnings()  # any that are left belong to a kit that was refused
        _, self._job, self._drawn = draw_kit(kit, options, roller, press)
        self._warnings = [*press.take_warnings(), *idle_options(options, self._job).values()]
        if unprintable := unprintable_in(self._drawn):
            self._warnings.append(
                f"No font here can print {', '.join(map(quoted, unprintable))}, so the pages have a line to write on. "
                "Drop a font file that has those letters on this page."
            )

    @cached_property
    def pdf(self) -> bytes:
        return self._press.file(self._job, self._drawn)

    @cached_property
    def handouts(self) -> dict[str, bytes]:
        return handout_files(as_printed(self.kit, self._roller), self.options, self._press)

    @cached_property
    def parts(self) -> list[Part]:
        return parts_of(self.kit)

    def picture(self, number: int, width: int) -> bytes:
        """Paint one page alone, which is much quicker than the whole kit, and draw that PDF."""
        return pixels(self._press.file(self._job, self._drawn, [self._index(number)]), width)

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
        pages = some_changed(self._on_paper(printed), self._manifest)
        return Changes(pages, described(pages, self._manifest) if pages else "")

    def reprint(self, printed: Printed) -> bytes:
        reprint = kit_reprint(self.kit.game.title, self._on_paper(printed), self._manifest, lambda: self.pdf)
        if not reprint.sheet_count:
            raise MatineeError("There are no single pages to reprint. Print the whole kit.")
        return reprint.file(self.options.setup())

    def sample_pages(self) -> list[bytes]:
        """Give small pictures of the first, a middle and the last page, for a poster."""
        count = len(self._job.pages)
        return [self.picture(page, POSTER_WIDTH) for page in dict.fromkeys((1, min(3, count), count))]

    def _on_paper(self, printed: Printed) -> list[str]:
        return printed.digests if printed.code == self._job.code else []

    def view(self, settled: Settled) -> View:
        kit, job = self.kit, self._job
        needs_its_file = kit.content or kit.table or kit.history or kit.source or self._roller.is_edited(kit)
        has_link = not needs_its_file and kit.edition == kit.game.newest_edition
        return View(
            work=settled.work,
            game=kit.game.id,
            seed=kit.seed,
            name=seeds.folder_name(kit.game.id, kit.seed),
            options=as_data(
                kit.options.values() | ({"players": len(kit.seats), "names": kit.seats} if kit.seats else {})
            ),
            link=link_to(kit, self.options) if has_link else "",
            avoids=kit.history is not None,
            printed=Printed(job.code, self._digests),
            pages=self._pages(),
            pieces=self._pieces(),
            sheets=job.sheets(),
            forms=self._forms,
            setting=printer_setting(job.setup),
            parts=self.parts,
            warnings=settled.warnings + self._warnings,
            refused=settled.refused,
        )

    @cached_property
    def _forms(self) -> dict[str, int]:
        counts = {}
        for name, pocket in (("full", False), ("pocket", True)):
            with suppress(MatineeError):  # the kit can't be printed in that form
                options = replace(self.options, pocket=pocket, only=())
                job = self._job if options == self.options else lay_out(self.kit, options, self._roller, self._press)[1]
                counts[name] = sum(job.sheets().values())
        return counts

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
        pages, pieces = {span.piece.id: span.pages for span in contents(self._job.pages)}, pieces_of(self.kit)
        return [
            PieceFacts(
                id=name, title=piece.title, use=piece.use, need=piece.need, stock=piece.stock, pages=pages.get(name, "")
            )
            for name, piece in pieces.items()
            if name in pages or name in self.options.skip or (self.options.only and name in usual(self.options, pieces))
        ]
