"""A job in, PDFs out: find the sheets' blanks, draw every page, and bind them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from matinee.base.errors import SHORTEN, Fault, TooLong, mention, quoted
from matinee.base.memo import Memo
from matinee.design.picture import Mark
from matinee.design.pieces import Sheet
from matinee.design.theme import TEXT
from matinee.printing.job import Job
from matinee.printing.layout.imposition import Setup
from matinee.printing.layout.pagination import contents, untiled
from matinee.printing.pages.marks import page_marks
from matinee.printing.pdf.binding import Page, bind
from matinee.printing.pdf.drawing import Drawn
from matinee.printing.pdf.pages import PageMaker
from matinee.printing.pdf.plates import Inks, Plate
from matinee.printing.text.fallbacks import Fallbacks
from matinee.printing.text.fitting import OverflowingText
from matinee.printing.text.library import FontLibrary

if TYPE_CHECKING:
    from matinee.printing.html.blanks import Blank, Blanks

Progress = Callable[[str, int, int], None]  # what is being done, the steps that are done, and the steps in all
GET_A_FONT = (
    "Install a font that has those letters (on Debian, fonts-noto-core or fonts-noto-cjk), "
    f"or give {mention('font', 'FILE')}."
)


class Press:
    """All that printing keeps between jobs: fonts, blanks, drawings and warnings. Each thread needs its own."""

    def __init__(self, progress: Progress = lambda stage, done, steps: None) -> None:
        self.progress = progress
        self._fonts = Memo[FontLibrary](4)
        self._inks = Memo[Inks](8)
        self._warnings: list[str] = []

    def warn(self, message: str) -> None:
        self._warnings.append(message)

    def take_warnings(self) -> list[str]:
        """Give the warnings that have come up since the last call, once each."""
        taken, self._warnings = self._warnings, []
        return list(dict.fromkeys(taken))

    @cached_property
    def blanks(self) -> "Blanks":
        from matinee.printing.html.blanks import Blanks  # late: cards and maps don't need Jinja2

        return Blanks(self.progress)

    def fonts(self, fallbacks: Fallbacks) -> FontLibrary:
        return self._fonts.get(fallbacks, lambda: FontLibrary(fallbacks))

    @cached_property
    def _maker(self) -> PageMaker:
        return PageMaker(self.fonts(Fallbacks()).font(TEXT).case(0))

    def paint(self, drawn: Sequence[Drawn]) -> list[Page]:
        return self._maker.pages(drawn)

    def files(self, job: Job, drawn: Sequence[Drawn]) -> dict[str, bytes]:
        """Make kit.pdf and its parts."""
        pages, files = self.paint(drawn), {"kit.pdf": list(range(len(job.pages))), **job.parts()}
        return {name: _bound(job, indexes, [pages[n] for n in indexes]) for name, indexes in files.items()}

    def file(self, job: Job, drawn: Sequence[Drawn], indexes: Sequence[int] | None = None) -> bytes:
        """Paint and bind some of a job's pages, or else all of them."""
        indexes = range(len(drawn)) if indexes is None else indexes
        return _bound(job, indexes, self.paint([drawn[n] for n in indexes]))

    def draw(self, job: Job) -> list[Drawn]:
        inks, drawn = self._inks_for(job.look.theme.palette(job.look.ink, job.without), job.setup), list[Drawn]()
        for number, (page, (marks, furniture, blank)) in enumerate(zip(job.pages, self.marks(job), strict=True), 1):
            try:
                drawn.append(Drawn(page.paper, Plate(marks, inks), Plate(furniture, inks), blank))
            except OverflowingText as error:
                where = error.piece or f"{page.pieces[0].id}, page {number}"
                raise TooLong(f"{where}: {error}. {SHORTEN}", error.text, [Fault(f"{error}.")]) from None
        return drawn

    def marks(self, job: Job) -> Iterator[tuple[list[Mark], list[Mark], "Blank | None"]]:
        """Give what each page shows, its furniture, and the blank behind it if it is a sheet."""
        blanks = self._blanks_by_page(job)
        for index in range(len(job.pages)):
            yield *page_marks(job, index + 1, blanks.get(index)), blanks.get(index)

    def marks_on(self, job: Job, page: int) -> list[Mark]:
        """Give what one page shows. Pages are counted from 1."""
        return page_marks(job, page, self._blanks_by_page(job).get(page - 1))[0]

    def draw_loose(
        self, pages: Iterable[Iterable[Mark]], palette: Mapping[str, str], title: str, setup: Setup
    ) -> list[Drawn]:
        """Draw pages that belong to no kit, such as the organiser's."""
        inks = self._inks_for(palette, setup)
        try:
            return [Drawn(setup.paper, Plate(marks, inks), Plate((), inks)) for marks in pages]
        except OverflowingText as error:
            raise TooLong(f"{title}: {error}. Shorten it.", error.text) from None

    def fillable(self, job: Job) -> dict[str, bytes]:
        """Print a job of one piece as a form."""
        from matinee.printing.pdf.forms import bind_form, fields_in

        fields = [list(fields_in(marks)) for marks, *_ in self.marks(job)]
        title, font = f"{job.title}, {job.batch}", self.fonts(job.setup.fallbacks).font(TEXT)
        form = bind_form(self.draw(job), fields, title, job.setup, self._maker, font)
        return {f"fillable/{job.pages[0].pieces[0].id}.pdf": form}

    def images(self, job: Job, dpi: int) -> dict[str, bytes]:
        from matinee.printing.pdf.images import images

        bare = replace(job, pages=[untiled(page, job.setup) for page in job.pages], guides=False)
        return images(bare, self.file(bare, self.draw(bare)), dpi)

    def tagged(self, job: Job) -> dict[str, bytes]:
        """Print the sheets of each part as tagged PDFs."""
        from matinee.printing.html.tagging import tagged

        files, fonts = {}, self.fonts(job.setup.fallbacks)
        for name, indexes in job.parts().items():
            if sheets := [n for n in indexes if isinstance(job.pages[n].content, Sheet)]:
                title = f"{job.title}, {job.batch}: {job.pages[sheets[0]].pieces[0].part} sheets"
                files[name.replace("parts/", "tagged/")] = tagged(job, sheets, title, self.blanks, fonts)
        return files

    def _inks_for(self, palette: Mapping[str, str], setup: Setup) -> Inks:
        key = (*palette.items(), setup.fallbacks)
        return self._inks.get(key, lambda: Inks(palette, self.fonts(setup.fallbacks)))

    def _blanks_by_page(self, job: Job) -> dict[int, "Blank"]:
        sheets = {index: page.content for index, page in enumerate(job.pages) if isinstance(page.content, Sheet)}
        if not sheets:
            return {}
        listed, fonts = list(sheets.values()), self.fonts(job.setup.fallbacks)
        return dict(zip(sheets, self.blanks.for_sheets(job.look, listed, fonts), strict=True))


def _bound(job: Job, indexes: Sequence[int], pages: Sequence[Page]) -> bytes:
    bookmarks = {span.piece.title: span.first - 1 for span in contents([job.pages[n] for n in indexes])}
    return bind(pages, f"{job.title}, {job.batch}", job.setup, bookmarks)


def unprintable_in(drawn: Iterable[Drawn]) -> list[str]:
    return list(dict.fromkeys(text for each in drawn for text in each.unprintable))


def no_font_for(texts: Sequence[str]) -> str:
    unprintable = ", ".join(map(quoted, texts))
    return f"No font here can print {unprintable}, so the pages have write-in lines there. {GET_A_FONT}"
