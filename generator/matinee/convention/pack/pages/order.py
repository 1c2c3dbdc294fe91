"""The order that goes to the copy shop: what to print, on which stock, and how many sheets."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

from matinee.base.errors import flag
from matinee.base.words import counted
from matinee.convention.pack.options import PackRequest
from matinee.convention.pack.pages.desk import STYLES, Desk
from matinee.design.picture import Box, Mark, Shape, Span, Text, label, rect

_STOCKS = {"paper": "Plain paper, 80-100 gsm", "card": "White card, 200-250 gsm", "roll": "Large format, on a roll"}
_JOB_ROW, _TABLE_ROW, _ASK, _HINT = 11, 6.6, 15, 11
_HOW_IT_SAVES = {
    "reuse": "It prints the shared pieces once, for a box that stays at each table.",
    "pocket": "It prints each game on a few sheets, with nothing to cut out.",
}


class ShopJob(NamedTuple):
    """The pages that are printed on one stock, on so many sides."""

    stock: str
    sides: int

    @property
    def title(self) -> str:
        if self.stock == "roll":
            return "Posters"
        return f"{self.stock.title()}, {'single' if self.sides == 1 else 'double'}"

    @property
    def file(self) -> str:
        return "posters.pdf" if self.stock == "roll" else f"{self.title.lower().replace(', ', '-')}-sided.pdf"


JOBS = [ShopJob(stock, sides) for stock in _STOCKS for sides in (1, 2)]
_PLAIN = ShopJob("paper", 1)


class Lot(NamedTuple):
    """A table's kit.pdf or the other games' signs, and what its manifest says of each page."""

    code: str
    title: str
    slot: str
    table: str  # its name
    pages: Sequence[Mapping[str, Any]]
    read: Callable[[], bytes]
    box: str = ""  # the code of the table box that it is, or that it uses
    opens_with_sign: bool = False  # as a pocket kit does, so that it needs no separator

    @property
    def is_table_box(self) -> bool:
        return self.box == self.code

    def indexes(self, job: ShopJob) -> list[int]:
        return [n for n, page in enumerate(self.pages) if (page["stock"], page["sides"]) == job]

    def sheets(self, job: ShopJob) -> int:
        return len(self.indexes(job)) // job.sides


def bundles(lots: Sequence[Lot]) -> list[list[Lot]]:
    """Group the lots that share a separator: one table, or a box and then the sittings that use it."""
    found: dict[str, list[Lot]] = {}
    for lot in lots:
        found.setdefault(lot.box or lot.code, []).append(lot)
    return [sorted(bundle, key=lambda lot: not lot.is_table_box) for bundle in found.values()]


def sheets_by_job(lots: Sequence[Lot]) -> dict[ShopJob, int]:
    """Count the sheets in each file, separators included."""
    counts = dict.fromkeys(JOBS, 0)
    for job, bundle in product(JOBS, bundles(lots)):
        if sheets := sum(lot.sheets(job) for lot in bundle):
            counts[job] += sheets + has_separator(bundle[0], job)
    return {job: count for job, count in counts.items() if count}


def has_separator(first: Lot, job: ShopJob) -> bool:
    return job.stock != "roll" and not first.opens_with_sign


def order_pages(
    lots: Sequence[Lot], jobs: Sequence[ShopJob], savings: Mapping[str, int], desk: Desk
) -> Iterator[tuple[str, list[Mark]]]:
    """`savings` has the sheets that some options would save, by their names."""
    has_boxes = any(lot.box for lot in lots)
    files, asks, hint_height = _files(lots, desk), _asks(desk, lots, jobs), _HINT * len(savings)
    listed, hints, _, ticks, _, room = desk.room.rows(_JOB_ROW * len(files), hint_height, 5, _ASK * len(asks), 3, ...)
    marks = [*_grid(files, (30, 33, 25, 11, 11), listed), *_hints(savings, hints, desk)]
    for (lead, rest), row in zip(asks, ticks.even_rows(len(asks)), strict=True):
        tick, _, words = row.trimmed(bottom=2).columns(9, 4, ...)
        spans = (Span(lead, STYLES["event"]), Span(rest, STYLES["roomy"], gap=0.6))
        marks += [Shape(rect(tick.inset(0, 2), 1), stroke="ink", weight=0.6), Text(words, spans, valign="middle")]
    head = ["Table", "Slot", "Game", *(job.title for job in jobs)]
    lines = [[lot.code, _when(lot), lot.title, *(str(lot.sheets(job)) for job in jobs)] for lot in lots]
    if pairs := _pairs(lots):
        head.append("Both sides")
        lines = [[*cells, pairs.get(cells[0], "")] for cells in lines]
    while lines:
        heading, body = room.rows(7, ..., gap=1)
        count = int(body.height / _TABLE_ROW) - 1
        rows = [head, *lines[:count]]
        title = "Sheets for each table and box" if has_boxes else "Sheets for each table"
        marks.append(label(heading, title, STYLES["heading"], align="left"))
        marks += _grid(rows, (10, 36, 26, *[17] * (len(head) - 3)), body._replace(height=_TABLE_ROW * len(rows)))
        yield "Print order", marks
        lines, marks, room = lines[count:], [], desk.room


def _pairs(lots: Sequence[Lot]) -> dict[str, str]:
    """For each table that has any, give the pages of the plain paper's file that may share a sheet."""
    pairs, number = dict[str, list[str]](), 0
    for bundle in bundles(lots):
        members = [lot for lot in bundle if lot.sheets(_PLAIN)]
        if members and has_separator(members[0], _PLAIN):
            number += 1
        for lot in members:
            for index in lot.indexes(_PLAIN):
                number += 1
                if lot.pages[index].get("overleaf"):
                    pairs.setdefault(lot.code, []).append(f"{number - 1}–{number}")
    return {code: ", ".join(pages) for code, pages in pairs.items()}


def _when(lot: Lot) -> str:
    return f"The box at table {lot.table}" if lot.is_table_box else lot.slot


def _hints(savings: Mapping[str, int], box: Box, desk: Desk) -> Iterator[Mark]:
    options = PackRequest.declared()
    for (name, sheets), row in zip(savings.items(), box.rows(*[_HINT] * len(savings)), strict=True):
        words = (
            Span(options[name].labelled(), STYLES["strong"]) if desk.for_browser else Span(flag(name), STYLES["flag"]),
            Span(f" would save {counted(sheets, 'sheet')}. ", STYLES["strong"]),
            Span("Tick it under Options." if desk.for_browser else "", STYLES["body"]),
            Span(_HOW_IT_SAVES[name], STYLES["body"], "soft", gap=0.2),
        )
        yield Text(row.trimmed(left=1.6, top=1), words, valign="bottom")


def _files(lots: Sequence[Lot], desk: Desk) -> list[Sequence[str]]:
    """List each file with its pages and sheets, separators included, between a header and a total."""
    sheets = sheets_by_job(lots)
    sides = {1: "Single-sided", 2: f"Double-sided, {desk.setup.flip} edge"}
    return [
        ("File", "Stock", "Sides", "Pages", "Sheets"),
        *((job.file, _STOCKS[job.stock], sides[job.sides], str(n * job.sides), str(n)) for job, n in sheets.items()),
        ("Total", "", "", str(sum(n * job.sides for job, n in sheets.items())), str(sum(sheets.values()))),
    ]


def _asks(desk: Desk, lots: Sequence[Lot], jobs: Sequence[ShopJob]) -> list[tuple[str, str]]:
    has_boxes, has_card = any(lot.box for lot in lots), any(job.stock == "card" for job in jobs)
    bars = " The bars on the card sheets must measure 50 mm and 2 in." if has_card else ""
    divider = "Its own sign" if any(lot.opens_with_sign for lot in lots) else "A striped separator"
    colour = "black and white" if desk.ink == "low" else "colour"
    starts = "each table, with its box and all of its sittings" if has_boxes else "each table"
    asks = [
        (f"One copy of each file, on {desk.setup.paper.name}, in {colour}. ", "The counts include any separators."),
        ("Print at 100%. ", f"Don’t fit, shrink or crop.{bars}"),
        ("Keep the sheets in order. ", f"{divider} starts {starts}. Don’t staple or trim."),
    ]
    if _pairs(lots):
        which = f"They are pages of {_PLAIN.file}. Keep its other pages on one side."
        asks.append(("The pairs under “Both sides” may share a sheet. ", which))
    return asks


def _grid(rows: Sequence[Sequence[str]], shares: Sequence[float], box: Box) -> Iterator[Mark]:
    """Draw a header and its rows. The first three columns are words, and the rest are figures."""
    widths = [box.width * share / sum(shares) for share in shares]
    for r, (cells, row) in enumerate(zip(rows, box.even_rows(len(rows)), strict=True)):
        yield Shape(rect(row), "gold" if not r else "tint" if r % 2 == 0 else "paper", "rule", 0.15)
        for c, (cell, place) in enumerate(zip(cells, row.columns(*widths), strict=True)):
            style = STYLES["strong" if not r or not c or cells[0] == "Total" else "body"]
            yield label(place.inset(1.6, 0), cell, style, align="left" if c < 3 else "right")
