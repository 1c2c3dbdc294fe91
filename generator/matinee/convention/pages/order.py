"""The order that goes to the copy shop: what to print, on which stock, and how many sheets."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from matinee.convention.pages.desk import STYLES, Desk
from matinee.convention.seating.schedule import Sitting
from matinee.design.picture import Box, Mark, Shape, Span, Text, label, rect
from matinee.games import find_game

_STOCKS = {"paper": "Plain paper, 80-100 gsm", "card": "White card, 200-250 gsm", "roll": "Large format, on a roll"}
_JOB_ROW, _TABLE_ROW, _ASK = 11, 6.6, 15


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


class Lot(NamedTuple):
    """A table's kit.pdf, and what its manifest says of each page."""

    sitting: Sitting
    file: Path
    pages: Sequence[Mapping[str, Any]]

    def indexes(self, job: ShopJob) -> list[int]:
        return [n for n, page in enumerate(self.pages) if (page["stock"], page["sides"]) == job]

    def sheets(self, job: ShopJob) -> int:
        return len(self.indexes(job)) // job.sides


def order_pages(lots: Sequence[Lot], jobs: Sequence[ShopJob], desk: Desk) -> Iterator[tuple[str, list[Mark]]]:
    files, asks = _files(lots, jobs, desk), _asks(desk)
    listed, _, ticks, _, room = desk.room.rows(_JOB_ROW * len(files), 5, _ASK * len(asks), 3, ...)
    marks = [*_grid(files, (30, 33, 25, 11, 11), listed)]
    for (lead, rest), row in zip(asks, ticks.even_rows(len(asks)), strict=True):
        tick, _, words = row.trimmed(bottom=2).columns(9, 4, ...)
        spans = (Span(lead, STYLES["event"]), Span(rest, STYLES["roomy"], gap=0.6))
        marks += [Shape(rect(tick.inset(0, 2), 1), stroke="ink", weight=0.6), Text(words, spans, valign="middle")]
    head = ("Table", "Slot", "Game", *(job.title for job in jobs))
    lines = [
        (lot.sitting.code, lot.sitting.slot, find_game(lot.sitting.game).title, *(str(lot.sheets(job)) for job in jobs))
        for lot in lots
    ]
    while lines:
        heading, body = room.rows(7, ..., gap=1)
        count = int(body.height / _TABLE_ROW) - 1
        rows = [head, *lines[:count]]
        marks.append(label(heading, "Sheets for each table", STYLES["heading"], align="left"))
        marks += _grid(rows, (10, 36, 26, *[17] * len(jobs)), body._replace(height=_TABLE_ROW * len(rows)))
        yield "Print order", marks
        lines, marks, room = lines[count:], [], desk.room


def _files(lots: Sequence[Lot], jobs: Sequence[ShopJob], desk: Desk) -> list[Sequence[str]]:
    """List each file with its pages and sheets, separators included, between a header and a total."""
    sheets = {job: sum(lot.sheets(job) for lot in lots) for job in jobs}
    for job in (job for job in jobs if job.stock != "roll"):
        sheets[job] += len([lot for lot in lots if lot.sheets(job)])
    sides = {1: "Single-sided", 2: f"Double-sided, {desk.setup.flip} edge"}
    return [
        ("File", "Stock", "Sides", "Pages", "Sheets"),
        *((job.file, _STOCKS[job.stock], sides[job.sides], str(n * job.sides), str(n)) for job, n in sheets.items()),
        ("Total", "", "", str(sum(n * job.sides for job, n in sheets.items())), str(sum(sheets.values()))),
    ]


def _asks(desk: Desk) -> list[tuple[str, str]]:
    colour = "black and white" if desk.ink == "low" else "colour"
    return [
        (f"One copy of each file, on {desk.setup.paper.name}, in {colour}. ", "The counts include the separators."),
        ("Print at 100%. ", "Don’t fit, shrink or crop. The bars on the card sheets must measure 50 mm and 2 in."),
        ("Keep the sheets in order. ", "A striped separator starts each table. Don’t staple or trim."),
    ]


def _grid(rows: Sequence[Sequence[str]], shares: Sequence[float], box: Box) -> Iterator[Mark]:
    """Draw a header and its rows. The first three columns are words, and the rest are figures."""
    widths = [box.width * share / sum(shares) for share in shares]
    for r, (cells, row) in enumerate(zip(rows, box.even_rows(len(rows)), strict=True)):
        yield Shape(rect(row), "gold" if not r else "tint" if r % 2 == 0 else "paper", "rule", 0.15)
        for c, (cell, place) in enumerate(zip(cells, row.columns(*widths), strict=True)):
            style = STYLES["strong" if not r or not c or cells[0] == "Total" else "body"]
            yield label(place.inset(1.6, 0), cell, style, align="left" if c < 3 else "right")
