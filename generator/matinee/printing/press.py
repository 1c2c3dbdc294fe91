"""A job in, PDFs out: lay out the sheets, draw every page, and join them."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from matinee.errors import MatineeError, quoted
from matinee.picture import Box, Group, Mark
from matinee.pieces import Map, Sheet
from matinee.printing import calibration, posters
from matinee.printing.assembly import assemble, bind_alone
from matinee.printing.cards import cards, cutouts
from matinee.printing.cutouts import CutoutSheet
from matinee.printing.drawing import Drawing
from matinee.printing.fitting import OverflowingText
from matinee.printing.furniture import cutting_guides, footer
from matinee.printing.imposition import Setup
from matinee.printing.job import Job
from matinee.printing.pagination import CardSheet, PosterSheet

if TYPE_CHECKING:
    from matinee.printing.sheets import Blanks


def run(job: Job) -> tuple[dict[str, bytes], list[str]]:
    """The files by name, and any warnings."""
    sheets = {index: page.content for index, page in enumerate(job.pages) if isinstance(page.content, Sheet)}
    with _stopped_clock():
        blanks = _lay_out(job, list(sheets.values()))
        drawing = Drawing(job.setup.paper, job.theme.palette(job.ink))
        for number, page in enumerate(job.pages, 1):
            try:
                drawing.add_page(_marks(job, number, blanks), page.paper)
            except OverflowingText as error:
                where = error.piece or f"{page.pieces[0].id}, page {number}"
                raise MatineeError(f"{where}: {error}. Shorten it in kit.json.") from None
        underlays = {index: blanks[sheet].page for index, sheet in sheets.items()} if blanks else {}
        files = assemble(job, drawing.finish(), blanks.pdf if blanks else None, underlays)
    return files, _warnings(drawing.unprintable)


def run_calibration(setup: Setup) -> bytes:
    with _stopped_clock():
        drawing = Drawing(setup.paper, calibration.PALETTE)
        for side in calibration.sides(setup):
            drawing.add_page(side)
        return bind_alone(drawing.finish(), "Matinee printer test", setup)


def _lay_out(job: Job, sheets: Sequence[Sheet]) -> "Blanks | None":
    if not sheets:
        return None  # so cards and maps need neither Jinja2, WeasyPrint nor Pango
    from matinee.printing.sheets import Blanks

    return Blanks(job, sheets)


def _marks(job: Job, page: int, blanks: "Blanks | None") -> list[Mark]:
    live, leaf = job.pages[page - 1].paper.live_area, job.pages[page - 1].content
    if leaf is None:
        return []
    if isinstance(leaf, CardSheet):
        return [*cards(job, leaf), *([] if leaf.reverse else cutting_guides(job, page, leaf))]
    if isinstance(leaf, CutoutSheet):
        return [*cutouts(job, leaf), *cutting_guides(job, page, leaf)]
    if isinstance(leaf, PosterSheet):
        return posters.tiled(job, page, leaf.poster, leaf.tile) if leaf.tile else posters.whole(job, page, leaf.poster)
    if isinstance(leaf, Map):
        body: list[Mark] = [Group(leaf.face(Box(0, 0, live.width, live.height)), live.x, live.y)]
    else:
        assert blanks is not None
        body = blanks[leaf].fill(leaf, job.theme)
    foot = footer(job, page, Box(live.x, live.bottom + 2.2, live.width, 3.4))
    return [Group([*body, *foot], scale=job.setup.paper.zoom)]


def _warnings(unprintable: Sequence[str]) -> list[str]:
    if not unprintable:
        return []
    texts = ", ".join(map(quoted, dict.fromkeys(unprintable)))
    return [
        f"The bundled fonts can't print {texts}, so the pages have write-in lines there. "
        "Fill them in by hand, or use Latin, Greek or Cyrillic letters (another --locale or --seed, or edit kit.json)."
    ]


@contextmanager
def _stopped_clock() -> Iterator[None]:
    """Font subsets and ReportLab stamp this variable's time, or the present, into the bytes."""
    before = os.environ.get("SOURCE_DATE_EPOCH")
    os.environ["SOURCE_DATE_EPOCH"] = "1155859200"
    try:
        yield
    finally:
        if before is None:
            del os.environ["SOURCE_DATE_EPOCH"]
        else:
            os.environ["SOURCE_DATE_EPOCH"] = before
