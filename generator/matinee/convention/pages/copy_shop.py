"""Every table's pages, merged into a file for each stock and way of printing."""

from collections.abc import Sequence

from matinee.base.words import counted, plural
from matinee.convention.pages.desk import STYLES, Desk
from matinee.convention.pages.order import JOBS, Lot, ShopJob, order_pages
from matinee.design.picture import Box, Mark, Shape, Span, Text, label, rect
from matinee.games import find_game
from matinee.printing.pdf.binding import Binder, bind
from matinee.printing.pdf.objects import Page, resources
from matinee.printing.press import Press, pages_of

FOLDER = "copy-shop"
FILES = {f"{FOLDER}/order.pdf", *(f"{FOLDER}/{job.file}" for job in JOBS)}


def copy_shop_files(lots: Sequence[Lot], desk: Desk, press: Press) -> dict[str, bytes]:
    from matinee.printing.pdf.reading import PageReader  # late: pypdf is slow to load

    jobs = [job for job in JOBS if any(lot.sheets(job) for lot in lots)]
    binders, bookmarks = {job: Binder() for job in jobs}, {job: dict[str, int]() for job in jobs}
    reader = PageReader()
    for lot in lots:
        pages = list(reader.pages(lot.file.read_bytes()))
        for job in (job for job in jobs if lot.sheets(job)):
            bookmarks[job][f"Table {lot.sitting.code}"] = len(binders[job])
            for page in (*_separator_sheet(lot, job, desk, press), *(pages[n] for n in lot.indexes(job))):
                binders[job].add(page)
    single = desk.setup.one_sided
    order = pages_of(desk.draw(list(order_pages(lots, jobs, desk)), "Print order", press))
    files = {f"{FOLDER}/order.pdf": bind(order, "Print order", single, {})}
    for job in jobs:
        title, setup = f"{desk.event or 'Matinee pack'}: {job.file}", desk.setup if job.sides == 2 else single
        files[f"{FOLDER}/{job.file}"] = binders.pop(job).finish(title, setup, bookmarks[job])
    return files


def _separator_sheet(lot: Lot, job: ShopJob, desk: Desk, press: Press) -> list[Page]:
    if job.stock == "roll":
        return []
    (front,) = pages_of(desk.draw([("Next table", _separator(lot, job, desk.room))], "Separator", press))
    return [front, Page(front.width, front.height, [], resources())] if job.sides == 2 else [front]


def _separator(lot: Lot, job: ShopJob, room: Box) -> list[Mark]:
    sitting, count = lot.sitting, lot.sheets(job)
    belong = f"The next {counted(count, 'sheet')} of {job.stock} {plural(count, 'belongs', 'belong')} to this table."
    words = (
        Span(find_game(sitting.game).title, STYLES["title"]),
        Span(sitting.slot, STYLES["event"], gap=3),
        Span(belong, STYLES["event"], "soft", gap=8),
    )
    _, middle, _, edge = room.columns(8, ..., 9, 7)
    _, code, _, about = middle.rows(30, 80, 6, 70)
    stripes = edge.even_rows(11)[::2]  # they show in the stack
    return [
        Shape("".join(map(rect, stripes)), "ink"),
        label(code, sitting.code, STYLES["huge"]),
        Text(about, words, align="centre"),
    ]
