"""A row for each table, with its GM and its players side by side."""

from collections.abc import Iterator

from matinee.convention.signups.answers import names_in
from matinee.convention.signups.columns import Columns
from matinee.convention.signups.entries import Entry
from matinee.convention.signups.statuses import WAITING, status
from matinee.spreadsheets import Row

SHAPE = "a row for each table"


def entries(entry: Entry, row: Row, columns: Columns) -> Iterator[Entry]:
    one_each = len(columns.found["players"]) > 1  # so a comma is part of a name
    for field, role in (("table-gm", "GM"), ("players", "")):
        for n in columns.found.get(field, ()):
            cell = row.cell(n)
            for name in [cell] if (one_each or role) and names_in(cell) else names_in(cell):
                yield entry.in_column(n).but(name=name, role=role)
    for n in columns.found.get("status", ()):
        if status(columns.heading(n)) == WAITING:
            yield from (entry.in_column(n).but(name=name, waiting="yes") for name in names_in(row.cell(n)))
