"""A game's spreadsheets, as the lists that it rolls from."""

import keyword
import re
from collections.abc import Mapping
from dataclasses import make_dataclass
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta

from matinee.base.errors import quoted
from matinee.base.record import Record
from matinee.base.topics import Labels
from matinee.contract.content import ContentRow
from matinee.contract.lists import TOPICS, most, own_labels
from matinee.contract.pools import Pool
from matinee.contract.source import TableFile
from matinee.games.from_data.definition import key_of, mistake
from matinee.spreadsheets.grid import DAMAGED, column_letter

MOST_TABLES, MOST_ROWS, MOST_COLUMNS, LONGEST_CELL = 60, 5000, 20, 1000
WEIGHT = "weight"
COPIES = "copies"  # a column that repeats a card, in a deck that has every row
MAY_BE_BLANK = (COPIES, "icon", "picture")
_Weight = Annotated[int, Meta(ge=0, le=1000, description="is a whole number from 0 to 1000")]


class Table(NamedTuple):
    file: str
    main: str  # the column that stands for a row
    columns: list[str]  # those that can be printed, with the main one first
    entries: dict[int, Any]  # by their rows' numbers
    shape: type


class Library(NamedTuple):
    tables: dict[str, Table]
    labels: Labels

    def as_pools(self) -> tuple[type, Any]:
        """Give the tables as a game's edition has them, and their type."""
        shape = make_dataclass("Tables", [(key, Pool[table.shape]) for key, table in self.tables.items()], frozen=True)  # type: ignore[name-defined]
        return shape, shape(*(Pool(list(table.entries.values())) for table in self.tables.values()))


def read_library(files: Mapping[str, TableFile]) -> Library:
    if len(files) > MOST_TABLES or sum(len(file.rows) - 1 for file in files.values()) > MOST_ROWS:
        raise mistake("tables", f"This game is too large. The limits are {MOST_TABLES} tables and {MOST_ROWS:,} rows.")
    tables, labelled = {}, list[ContentRow]()
    for key, file in files.items():
        if not key.isidentifier() or keyword.iskeyword(key) or key != key_of(key) or re.fullmatch(r"d[0-9]+", key):
            raise mistake(file.file, f"{quoted(key)} can't be the name of a table. Rename it, such as to my-{key}.")
        tables[key], rows = _read_table(file)
        labelled += rows
    return Library(tables, own_labels(labelled))


def _read_table(file: TableFile) -> tuple[Table, list[ContentRow]]:
    (first, header), *rows = file.rows or [(1, [])]
    names = [key_of(cell) for cell in header]
    main = next((name for name in ("text", "name") if name in names), "")
    if not main:
        raise mistake(f"{file.file}, row {first}", "This row must name the columns, and one must be text or name.")
    if len(names) > MOST_COLUMNS:
        raise mistake(file.file, f"It has {len(names)} columns, and the most is {MOST_COLUMNS}.")
    for n, name in enumerate(names):
        if name and (name in names[:n] or name == "kind"):
            raise mistake(f"{file.file}, row {first}", f"Rename column {column_letter(n)}. The name {name} is taken.")
    if not rows:
        raise mistake(file.file, "It has no rows under its columns' names. Add some, or remove the file.")
    columns = [main, *(name for name in names if name not in ("", main, WEIGHT, TOPICS))]
    read = {number: _values(cells, names, main, f"{file.file}, row {number}") for number, cells in rows}
    # A content file must fill whatever all the game's own rows fill, because its sentences rely on that.
    needed = [name for name in columns if name not in MAY_BE_BLANK and all(name in row for row in read.values())]
    cell = Annotated[str, most(LONGEST_CELL)]
    fields: list[Any] = [(name, cell) if name in needed else (name, cell, "") for name in columns]
    shape = msgspec.defstruct("Entry", [*fields, (WEIGHT, _Weight, 1)], bases=(Record,), kw_only=True)
    entries, labelled = dict[int, Any](), [ContentRow(number, values) for number, values in read.items()]
    for number, values in read.items():
        weight = _weight(values.get(WEIGHT, "1"), f"{file.file}, row {number}")
        entries[number] = shape(**{name: values[name] for name in columns if name in values}, weight=weight)
    if not any(entry.weight for entry in entries.values()):
        raise mistake(file.file, "Every row has a weight of 0, so none can come up. Give some a weight of 1 or more.")
    return Table(file.file, main, columns, entries, shape), labelled


def _values(cells: list[str], names: list[str], main: str, where: str) -> dict[str, str]:
    for n, cell in enumerate(cells):
        if cell and not "".join(names[n : n + 1]):
            advice = "Name that column in the first row, or put quotes round text that has a comma."
            raise mistake(where, f"{quoted(cell)} is in column {column_letter(n)}, which has no name. {advice}")
        if len(cell) > LONGEST_CELL:
            raise mistake(where, f"A cell has {len(cell):,} characters, and the most is {LONGEST_CELL:,}. Shorten it.")
        if DAMAGED.fullmatch(cell):
            raise mistake(where, f"{quoted(cell)} was damaged. Type it again.")
    values = {name: cell for name, cell in zip(names, cells, strict=False) if cell}
    if main not in values:
        raise mistake(where, f"Its {main} is blank. Fill it in, or delete the row.")
    return values


def _weight(cell: str, where: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}|1000", whole := re.sub(r"[.,]0+$", "", cell)):
        raise mistake(where, f"Its weight must be a whole number from 0 to 1000, not {quoted(cell)}.")
    return int(whole)
