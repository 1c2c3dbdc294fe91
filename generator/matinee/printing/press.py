"""A job in, PDFs out: lay out the sheets, draw every page, and join them."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from matinee.errors import MatineeError, quoted
from matinee.picture import Box, Group, Mark
from matinee.pieces import Deck, Entry, Map, Sheet
from matinee.printing.assembly import assemble
from matinee.printing.drawing import Drawing
from matinee.printing.fitting import OverflowingText
from matinee.printing.furniture import card_sheet, footer
from matinee.printing.imposition import impose
from matinee.printing.job import Job
from matinee.printing.paper import POKER

if TYPE_CHECKING:
    from matinee.printing.sheets import Blanks


def run(job: Job) -> tuple[dict[str, bytes], list[str]]:
    """The files by name, and any warnings."""
    sheets = dict(_sheets(job))
    with _stopped_clock():
        blanks = _lay_out(job, list(sheets.values()))
        drawing = Drawing(job.paper, job.theme.palette(job.ink))
        for entry in job.contents:
            for page in range(entry.first, entry.last + 1):
                try:
                    drawing.add_page(_marks(job, entry, page, blanks))
                except OverflowingText as error:
                    raise MatineeError(f"{entry.piece.id}, page {page}: {error}. Shorten it in kit.json.") from None
        underlays = {index: blanks[sheet].page for index, sheet in sheets.items()} if blanks else {}
        files = assemble(job, drawing.finish(), blanks.pdf if blanks else None, underlays)
    return files, _warnings(drawing.unprintable)


def _sheets(job: Job) -> Iterator[tuple[int, Sheet]]:
    for entry in job.contents:
        if not isinstance(matter := job.matter[entry.piece], Deck):
            yield from ((index, page) for index, page in enumerate(matter, entry.first - 1) if isinstance(page, Sheet))


def _lay_out(job: Job, sheets: Sequence[Sheet]) -> "Blanks | None":
    if not sheets:
        return None  # so cards and maps need neither Jinja2, WeasyPrint nor Pango
    from matinee.printing.sheets import Blanks

    return Blanks(job, sheets)


def _marks(job: Job, entry: Entry, page: int, blanks: "Blanks | None") -> list[Mark]:
    matter, index = job.matter[entry.piece], page - entry.first
    if isinstance(matter, Deck):
        grid = impose(job.paper, POKER)
        numbers = range(1, len(matter.faces) + 1)[index * len(grid) :][: len(grid)]
        return card_sheet(job, entry.piece, page, matter, grid, numbers)
    live, leaf = job.paper.live_area, matter[index]
    if isinstance(leaf, Map):
        body: list[Mark] = [Group(leaf.face(Box(0, 0, live.width, live.height)), live.x, live.y)]
    else:
        assert blanks is not None
        body = blanks[leaf].fill(leaf, job.theme)
    foot = footer(job, entry.piece, page, Box(live.x, live.bottom + 2.2, live.width, 3.4))
    return [Group([*body, *foot], scale=job.paper.zoom)]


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
