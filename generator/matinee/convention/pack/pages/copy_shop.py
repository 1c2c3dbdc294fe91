"""Every table's pages, merged into a file for each stock and way of printing."""

from collections.abc import Mapping, Sequence

from matinee.base.words import counted, plural
from matinee.convention.pack.pages.desk import STYLES, Desk
from matinee.convention.pack.pages.order import JOBS, Lot, ShopJob, bundles, has_separator, order_pages
from matinee.design.picture import Box, Mark, Shape, Span, Text, label, rect
from matinee.printing.pdf.binding import Binder, Page, bind, empty_page, pages_in
from matinee.printing.press import Press

FOLDER = "copy-shop"
FILES = {f"{FOLDER}/order.pdf", *(f"{FOLDER}/{job.file}" for job in JOBS)}


def copy_shop_files(lots: Sequence[Lot], savings: Mapping[str, int], desk: Desk, press: Press) -> dict[str, bytes]:
    jobs = [job for job in JOBS if any(lot.sheets(job) for lot in lots)]
    binders, bookmarks = {job: Binder() for job in jobs}, {job: dict[str, int]() for job in jobs}
    for bundle in bundles(lots):
        pages = {lot.code: pages_in(lot.read()) for lot in bundle}
        for job in jobs:
            members = [lot for lot in bundle if lot.sheets(job)]
            for lot in members:
                bookmarks[job][f"{'Box' if lot.is_table_box else 'Table'} {lot.code}"] = len(binders[job])
                separator = _separator_sheet(members, job, desk, press) if lot is members[0] else []
                binders[job].add([*separator, *(pages[lot.code][n] for n in lot.indexes(job))])
            binders[job].let_go()
    single = desk.setup.one_sided
    order = press.paint(desk.draw(list(order_pages(lots, jobs, savings, desk)), "Print order", press))
    files = {f"{FOLDER}/order.pdf": bind(order, "Print order", single, {})}
    for job in jobs:
        title, setup = f"{desk.event or 'Matinee pack'}: {job.file}", desk.setup if job.sides == 2 else single
        files[f"{FOLDER}/{job.file}"] = binders.pop(job).finish(title, setup, bookmarks[job])
    return files


def _separator_sheet(lots: Sequence[Lot], job: ShopJob, desk: Desk, press: Press) -> list[Page]:
    if not has_separator(lots[0], job):
        return []
    (front,) = press.paint(desk.draw([("Next table", _separator(lots, job, desk.room))], "Separator", press))
    return [front, empty_page(front)] if job.sides == 2 else [front]


def _separator(lots: Sequence[Lot], job: ShopJob, room: Box) -> list[Mark]:
    first, box, count = lots[0], lots[0].box, sum(lot.sheets(job) for lot in lots)
    owner = "this table" if first.table else "the tables that have no kit"
    belong = f"The next {counted(count, 'sheet')} of {job.stock} {plural(count, 'belongs', 'belong')} to {owner}."
    words = [
        Span(first.title, STYLES["title"]),
        Span(f"Table {first.table}" if box else first.slot, STYLES["event"], gap=3),
        Span(belong, STYLES["event"], "soft", gap=8),
    ]
    if box:
        shares = ", ".join(f"{lot.sheets(job)} for {'the box' if lot.is_table_box else lot.code}" for lot in lots)
        words.append(
            Span(f"In order, there are {shares}. Every sheet has its code in the margin.", STYLES["roomy"], gap=4)
        )
    _, middle, _, edge = room.columns(8, ..., 9, 7)
    _, code, _, about = middle.rows(30, 80, 6, 70)
    stripes = edge.even_rows(11)[::2]  # they show in the stack
    return [
        Shape("".join(map(rect, stripes)), "ink"),
        label(code, box or first.code, STYLES["huge"]),
        Text(about, tuple(words), align="centre"),
    ]
