"""Every table's pages, merged into a file for each stock and way of printing, and the order that goes with them."""

import io
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pikepdf import Pdf

from matinee.convention.pages.desk import STYLES, THEME, Desk
from matinee.convention.seating.schedule import Sitting
from matinee.design.picture import Box, Mark, Shape, Span, Text, label, rect
from matinee.games import find_game
from matinee.printing.layout.imposition import Setup
from matinee.printing.pdf.binding import Binder
from matinee.printing.press import run_loose

FOLDER = "copy-shop"
_STOCKS = {"paper": "Plain paper, 80-100 gsm", "card": "White card, 200-250 gsm", "roll": "Large format, on a roll"}


class Run(NamedTuple):
    """One job for the shop."""

    stock: str
    sides: int

    @property
    def file(self) -> str:
        return (
            "posters.pdf" if self.stock == "roll" else f"{self.stock}-{('single', 'double')[self.sides - 1]}-sided.pdf"
        )


FILES = {f"{FOLDER}/order.pdf", *(f"{FOLDER}/{Run(stock, sides).file}" for stock in _STOCKS for sides in (1, 2))}


class Lot(NamedTuple):
    """A table's kit.pdf, and what its manifest says of each page."""

    sitting: Sitting
    file: Path
    pages: Sequence[Mapping[str, Any]]

    def indexes(self, run: Run) -> list[int]:
        return [n for n, page in enumerate(self.pages) if (page["stock"], page["sides"]) == run]

    def sheets(self, run: Run) -> int:
        return len(self.indexes(run)) // run.sides


def copy_shop_files(lots: Sequence[Lot], desk: Desk, setup: Setup, ink: str) -> dict[str, bytes]:
    every = (Run(stock, sides) for stock in _STOCKS for sides in (1, 2))
    runs = [run for run in every if any(lot.sheets(run) for lot in lots)]
    palette, single = THEME.palette(ink), setup.one_sided
    pairs = [(lot, run) for lot in lots for run in runs if lot.sheets(run) and run.stock != "roll"]
    leaves = [next(desk.pages([("Next table", _separator(*pair, desk.room))])) for pair in pairs]
    binders, bookmarks = {run: Binder() for run in runs}, {run: dict[str, int]() for run in runs}
    with Pdf.open(io.BytesIO(run_loose(leaves, palette, "", single, {})[0])) as separators:
        dividers = iter([page.obj for page in separators.pages])
        for lot in lots:
            with Pdf.open(io.BytesIO(lot.file.read_bytes())) as kit:
                pages = [page.obj for page in kit.pages]
                for run in (run for run in runs if lot.sheets(run)):
                    binder = binders[run]
                    bookmarks[run][f"Table {lot.sitting.code}"] = len(binder)
                    if run.stock != "roll":
                        binder.add(next(dividers))
                        if run.sides == 2:
                            binder.add_blank()
                    for index in lot.indexes(run):
                        binder.add(pages[index])
    order = desk.pages(list(_order(lots, runs, desk, setup, ink)))
    files = {f"{FOLDER}/order.pdf": run_loose(order, palette, "Print order", single, {})[0]}
    for run in runs:
        title = f"{desk.event or 'Matinee pack'}: {run.file}"
        files[f"{FOLDER}/{run.file}"] = binders.pop(run).finish(
            title, setup if run.sides == 2 else single, bookmarks[run]
        )
    return files


def _separator(lot: Lot, run: Run, room: Box) -> list[Mark]:
    sitting, count = lot.sitting, lot.sheets(run)
    words = (
        Span(find_game(sitting.game).title, STYLES["title"]),
        Span(sitting.slot, STYLES["event"], gap=3),
        Span(
            f"The next {count} sheet{'s' * (count != 1)} of {run.stock} belong{'s' * (count == 1)} to this table.",
            STYLES["event"],
            "soft",
            8,
        ),
    )
    # A stripe down the edge shows in the stack.
    edge = Box(room.right - 7, room.y, 7, room.height)
    return [
        Shape(
            "".join(rect(Box(edge.x, edge.y + n * edge.height / 11, 7, edge.height / 11)) for n in range(0, 11, 2)),
            "ink",
        ),
        label(Box(8, room.y + 30, room.width - 24, 80), sitting.code, STYLES["huge"]),
        Text(Box(8, room.y + 116, room.width - 24, 70), words, "centre"),
    ]


def _grid(rows: Sequence[Sequence[str]], shares: Sequence[float], box: Box, words: int) -> Iterator[Mark]:
    """A header and its rows, each as deep as `box`. The first `words` columns are text, and the rest figures."""
    for r, cells in enumerate(rows):
        row, x = box._replace(y=box.y + r * box.height), box.x
        yield Shape(rect(row), "gold" if not r else "tint" if r % 2 == 0 else "paper", "rule", 0.15)
        for c, (cell, share) in enumerate(zip(cells, shares, strict=True)):
            place = Box(x, row.y, box.width * share / sum(shares), row.height)
            style = STYLES["strong" if not r or not c or cells[0] == "Total" else "body"]
            yield label(place.inset(1.6, 0), cell, style, align="left" if c < words else "right")
            x = place.right


def _order(
    lots: Sequence[Lot], runs: Sequence[Run], desk: Desk, setup: Setup, ink: str
) -> Iterator[tuple[str, list[Mark]]]:
    room, sheets = desk.room, Counter[Run]()
    for run in runs:
        sheets[run] = sum(lot.sheets(run) + (run.stock != "roll") for lot in lots if lot.sheets(run))
    sides = {1: "Single-sided", 2: f"Double-sided, {setup.flip} edge"}
    jobs = [("File", "Stock", "Sides", "Pages", "Sheets")]
    jobs += [(run.file, _STOCKS[run.stock], sides[run.sides], str(n * run.sides), str(n)) for run, n in sheets.items()]
    jobs.append(("Total", "", "", str(sum(n * run.sides for run, n in sheets.items())), str(sheets.total())))
    asks = (
        (
            f"One copy of each file, on {setup.paper.name}, in {'black and white' if ink == 'low' else 'colour'}. ",
            "The counts include the separators.",
        ),
        ("Print at 100%. ", "Don’t fit, shrink or crop. The bars on the card sheets must measure 50 mm and 2 in."),
        ("Keep the sheets in order. ", "A striped separator starts each table. Don’t staple or trim."),
    )
    top = room.y + 11 * len(jobs) + 5
    marks = [*_grid(jobs, (30, 33, 25, 11, 11), room._replace(height=11), 3)]
    for lead, rest in asks:
        words = (Span(lead, STYLES["event"]), Span(rest, STYLES["roomy"], gap=0.6))
        marks += [
            Shape(rect(Box(0, top + 2, 9, 9), 1), stroke="ink", weight=0.6),
            Text(Box(13, top, room.width - 13, 13), words, valign="middle"),
        ]
        top += 15
    top += 3
    head = (
        "Table",
        "Slot",
        "Game",
        *(run.file.removesuffix("-sided.pdf").removesuffix(".pdf").replace("-", ", ").capitalize() for run in runs),
    )
    lines = [
        (lot.sitting.code, lot.sitting.slot, find_game(lot.sitting.game).title, *(str(lot.sheets(run)) for run in runs))
        for lot in lots
    ]
    while lines:
        count = int((room.bottom - top - 8) / 6.6) - 1
        marks.append(label(Box(0, top, room.width, 7), "Sheets for each table", STYLES["heading"], align="left"))
        marks += _grid([head, *lines[:count]], (10, 36, 26, *[17] * len(runs)), Box(0, top + 8, room.width, 6.6), 3)
        yield "Print order", marks
        lines, marks, top = lines[count:], [], room.y
