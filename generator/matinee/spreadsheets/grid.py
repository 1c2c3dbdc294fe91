"""What every kind of spreadsheet is read into, and how large it may be."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from matinee.base.errors import MatineeError

LARGEST = 20_000_000  # bytes, packed or unpacked
MOST_ROWS = 20_000
MOST_COLUMNS = 500
MOST_CELLS = 4_000_000  # counting the empty ones between those that are used
_TOO_LARGE = (
    f"This file is too large. The limits are {MOST_ROWS:,} rows, {MOST_COLUMNS} columns, {MOST_CELLS:,} cells in all "
    f"tabs, and {LARGEST // 1_000_000} MB, packed or unpacked. Copy the list alone into a new file."
)
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
)
# A spreadsheet's error, or text that has lost a letter.
DAMAGED = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!|ERROR!|#+)|Err:\d+|.*\ufffd.*")

HeaderTest = Callable[[Sequence[str]], int]  # how many of a row's cells are headers that the caller knows


class TooLarge(MatineeError):
    # `reworded` copies an error by passing its message back in, so this must accept one.
    def __init__(self, message: str = _TOO_LARGE) -> None:
        super().__init__(message)


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        """Count the cells that are not blank."""
        return len(self.cells) - self.cells.count("")


class Tab(NamedTuple):
    name: str
    rows: list[Row]  # those that are not blank
    doubts: Sequence[str] = ()  # about how it was read
    hidden: Set[int] = frozenset()  # the numbers of rows that are hidden, or filtered out of view
    struck: Mapping[int, Set[int]] = {}  # by a row's number: the columns whose words are struck through
    unsaved: Sequence[tuple[int, int]] = ()  # the row's number and column's index of each formula with no saved value
    partly_struck: Sequence[tuple[int, int]] = ()
    stored: Mapping[str, str] = {}  # each date as it is displayed, and in the standard form
    lines: Mapping[str, Sequence[str]] = {}  # the lines of each cell that has several, by its words run together
    comments: Mapping[int, str] = {}  # on a row's cells, by its number
    only_values: bool = False  # its kind of file does not let us see hidden rows, styles or errors


@lru_cache(maxsize=4096)
def tidy(text: str) -> str:
    """Remove stray spaces, invisible marks, and the apostrophe that keeps a cell from being a formula."""
    text = unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))
    return text[1:] if re.match(r"'+[=+\-@]", text) else text


def as_text(text: str) -> str:
    """Escape a cell so that no spreadsheet runs it as a formula. `tidy` undoes this."""
    return f"'{text}" if re.match(r"'*[=+\-@]", text) else text


def trimmed(cells: list[str]) -> list[str]:
    """Drop the blanks from the end of a row."""
    while cells and not cells[-1]:
        cells.pop()
    return cells


def tab_of(name: str, numbered: Iterable[tuple[int, Sequence[str]]], doubts: Sequence[str]) -> Tab:
    rows: list[Row] = []
    lines: dict[str, list[str]] = {}
    for number, raw in numbered:
        cells = trimmed([tidy(cell) if cell else "" for cell in raw]) if any(raw) else []
        if cells:
            rows.append(Row(number, cells))
            for cell in (cell for cell in raw if "\n" in cell.strip()):
                lines[tidy(cell)] = list(filter(None, map(tidy, cell.split("\n"))))
        # A little over, for titles and headers.
        if len(rows) > MOST_ROWS + 100 or len(cells) > MOST_COLUMNS:
            raise TooLarge
    return Tab(name, rows, doubts, lines=lines)


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def column_index(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**n for n, letter in enumerate(reversed(letters.upper()))) - 1
