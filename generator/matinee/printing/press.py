"""A job in, PDFs out: lay out the sheets, draw every page, and join them."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from reportlab import rl_config

from matinee.base.errors import TooLong
from matinee.design.picture import Box, Group, Mark
from matinee.design.pieces import DrawnPage, Sheet
from matinee.printing.job import Job
from matinee.printing.layout.cutouts import CutoutSheet
from matinee.printing.layout.imposition import Setup
from matinee.printing.layout.pagination import CardSheet, PosterSheet, untiled
from matinee.printing.pages import calibration, posters
from matinee.printing.pages.cards import cards, cutouts
from matinee.printing.pages.furniture import cutting_guides, footer, large_footer
from matinee.printing.pdf.assembly import assemble, bind_alone
from matinee.printing.pdf.drawing import Drawing
from matinee.printing.text.fitting import OverflowingText

if TYPE_CHECKING:
    from matinee.printing.html.blanks import Blank


class Printed(NamedTuple):
    files: dict[str, bytes]
    unprintable: list[str]  # text that no font has
    digests: list[str]  # of each page, less its footer


def run(job: Job) -> Printed:
    with _settled():
        underlays = _lay_out(job)
        drawing, digests = Drawing(job.setup.paper, job.theme.palette(job.ink), job.setup.fallbacks), []
        for number, page in enumerate(job.pages, 1):
            blank = underlays.get(number - 1)
            try:
                marks, furniture = _marks(job, number, blank)
                digests.append(drawing.add_page(marks, page.paper, furniture) + (blank.name[-6:] if blank else ""))
            except OverflowingText as error:
                where = error.piece or f"{page.pieces[0].id}, page {number}"
                raise TooLong(f"{where}: {error}. Shorten it in kit.json.", error.text) from None
        files = assemble(job, drawing.finish(), underlays)
    return Printed(files, list(dict.fromkeys(drawing.unprintable)), digests)


def run_loose(
    pages: Iterable[Iterable[Mark]], palette: Mapping[str, str], title: str, setup: Setup, bookmarks: Mapping[str, int]
) -> tuple[bytes, list[str]]:
    """Pages that belong to no kit, and any text that no font has."""
    with _settled():
        drawing = Drawing(setup.paper, palette, setup.fallbacks)
        try:
            for marks in pages:
                drawing.add_page(marks)
        except OverflowingText as error:
            raise TooLong(f"{title}: {error}. Shorten it.", error.text) from None
        return bind_alone(drawing.finish(), title, setup, bookmarks), list(dict.fromkeys(drawing.unprintable))


def run_fillable(job: Job) -> dict[str, bytes]:
    """A job of one piece, as a form."""
    from matinee.printing.pdf.forms import add_fields, fields_in

    underlays = _lay_out(job)
    fields = [list(fields_in(_marks(job, n + 1, underlays.get(n))[0])) for n in range(len(job.pages))]
    return {f"fillable/{job.pages[0].pieces[0].id}.pdf": add_fields(run(job).files["kit.pdf"], fields)}


def run_images(job: Job, dpi: int) -> dict[str, bytes]:
    from matinee.printing.pdf.images import images

    pages = [untiled(page, job.setup) for page in job.pages]
    bare = replace(job, pages=pages, guides=False)
    return images(bare, run(bare).files["kit.pdf"], dpi)


def run_tagged(job: Job) -> dict[str, bytes]:
    """The sheets of each part."""
    from matinee.printing.html.tagging import tagged

    files = {}
    with _settled():
        for name, indexes in job.parts().items():
            if sheets := [n for n in indexes if isinstance(job.pages[n].content, Sheet)]:
                title = f"{job.title}, {job.batch}: {job.pages[sheets[0]].pieces[0].part} sheets"
                files[name.replace("parts/", "tagged/")] = tagged(job, sheets, title)
    return files


def run_calibration(setup: Setup) -> bytes:
    return run_loose(calibration.sides(setup), calibration.PALETTE, "Matinee printer test", setup, {})[0]


def _lay_out(job: Job) -> dict[int, "Blank"]:
    sheets = {index: page.content for index, page in enumerate(job.pages) if isinstance(page.content, Sheet)}
    if not sheets:
        return {}  # so cards and maps need neither Jinja2, WeasyPrint nor Pango
    from matinee.printing.html import direct
    from matinee.printing.html.blanks import blanks

    return dict(zip(sheets, (direct.filled if job.direct else blanks)(job, list(sheets.values())), strict=True))


def _marks(job: Job, page: int, blank: "Blank | None") -> tuple[list[Mark], list[Mark]]:
    """What a page shows, and its furniture."""
    live, leaf = job.pages[page - 1].paper.live_area, job.pages[page - 1].content
    if leaf is None:
        return [], []
    if isinstance(leaf, CardSheet):
        return [*cards(job, leaf)], cutting_guides(job, page, leaf) if job.guides and not leaf.reverse else []
    if isinstance(leaf, CutoutSheet):
        return [*cutouts(job, leaf)], cutting_guides(job, page, leaf) if job.guides else []
    if isinstance(leaf, PosterSheet):
        return posters.tiled(job, page, leaf.poster, leaf.tile) if leaf.tile else posters.whole(job, page, leaf.poster)
    if isinstance(leaf, DrawnPage):
        body: list[Mark] = [Group(leaf.face(Box(0, 0, live.width, live.height)), live.x, live.y)]
    else:
        assert blank is not None
        body = [] if job.direct else [*blank.fill(leaf, job.theme).values()]
    if isinstance(leaf, DrawnPage) and leaf.large:
        foot = large_footer(job, page, live)
    else:
        foot = footer(job, page, Box(live.x, live.bottom + 2.2, live.width, 3.4))
    zoom = job.setup.paper.zoom
    return [Group(body, scale=zoom)], [Group(foot, scale=zoom)]


@contextmanager
def _settled() -> Iterator[None]:
    """Font subsets and ReportLab stamp this variable's time, or the present, into the bytes."""
    armour, rl_config.useA85 = rl_config.useA85, 0  # ASCII85 is slow, and makes files larger
    before = os.environ.get("SOURCE_DATE_EPOCH")
    os.environ["SOURCE_DATE_EPOCH"] = "1155859200"
    try:
        yield
    finally:
        rl_config.useA85 = armour
        if before is None:
            del os.environ["SOURCE_DATE_EPOCH"]
        else:
            os.environ["SOURCE_DATE_EPOCH"] = before
