"""A workbook's tab while it is being read. Only the cells that hold something take up room."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field

from matinee.spreadsheets.grid import (
    LARGEST,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    Tab,
    TooLarge,
    column_letter,
    tab_of,
)

_MOST_STRAYS = 5  # cells beyond the last column that is read

Runs = Sequence[tuple[str, bool]]  # each stretch of a cell's text, and whether it is struck through


@dataclass
class Room:
    """What a workbook may still use. A small file can repeat a long text, or a wide row, very many times."""

    cells: int = MOST_CELLS
    letters: int = 2 * LARGEST

    def check(self, *, cells: int) -> None:
        if cells > self.cells:
            raise TooLarge

    def take(self, *, cells: int, letters: int = 0) -> None:
        self.cells -= cells
        self.letters -= letters
        if self.cells < 0 or self.letters < 0:
            raise TooLarge


@dataclass
class Sheet:
    """Rows are numbered from 1, and columns from 0."""

    name: str
    room: Room
    rows: dict[int, list[str]] = field(default_factory=dict)
    hidden: set[int] = field(default_factory=set)
    struck: dict[int, set[int]] = field(default_factory=dict)
    unsaved: list[tuple[int, int]] = field(default_factory=list)
    merges: list[tuple[int, int, int]] = field(default_factory=list)  # first row, column and last row
    stored: dict[str, str] = field(default_factory=dict)
    strays: list[str] = field(default_factory=list)
    partly_struck: list[str] = field(default_factory=list)

    def put(self, row: int, column: int, text: str) -> None:
        if not text or text.isspace():
            return
        if column >= MOST_COLUMNS:
            self.strays.append(f"{column_letter(column)}{row}")
        else:
            cells = self.rows.setdefault(row, [])
            more = max(0, column + 1 - len(cells))
            self.room.take(cells=max(1, more), letters=len(text))
            cells += [""] * more
            cells[column] = text
        if len(self.strays) > _MOST_STRAYS or len(self.rows) > 2 * MOST_ROWS:
            raise TooLarge

    def put_runs(self, row: int, column: int, runs: Runs) -> None:
        self.room.take(cells=0, letters=len(runs))
        self.put(row, column, "".join(text for text, _ in runs))
        if any(struck for _, struck in runs):
            marks = {struck for text, struck in runs if any(map(str.isalnum, text))}
            if marks == {True}:
                self.struck.setdefault(row, set()).add(column)
            elif True in marks:
                self.partly_struck.append(f"{column_letter(column)}{row}")

    def put_unsaved(self, row: int, column: int) -> None:
        self.room.take(cells=10)  # a pair costs about as much memory as that many blanks
        self.unsaved.append((row, column))

    def finish(self) -> Tab:
        numbers = sorted(self.rows)
        # Copy each merged cell down its rows. Empty rows are skipped, so that a tall cell doesn't make more people.
        for top, column, bottom in self.merges:
            if column < len(cells := self.rows.get(top, [])) and cells[column].strip():
                for row in numbers[bisect_right(numbers, top) : bisect_right(numbers, bottom)]:
                    self.put(row, column, cells[column])
        doubts = []
        if self.strays:
            doubts.append(f"Only the first {MOST_COLUMNS} columns are read, which leaves out {_cells(self.strays)}.")
        if self.partly_struck:
            doubts.append(
                f"Some words are struck through in {_cells(self.partly_struck)}, and were read with the rest. "
                "Delete them if they no longer apply."
            )
        tab = tab_of(self.name, ((number, self.rows.pop(number)) for number in numbers), doubts)
        used = frozenset(row.number for row in tab.rows)
        hidden, struck = used & self.hidden, {row: self.struck[row] for row in self.struck if row in used}
        return tab._replace(hidden=hidden, struck=struck, unsaved=self.unsaved, stored=self.stored)


def _cells(names: Sequence[str]) -> str:
    more = f" and {len(names) - 8} more" if len(names) > 8 else ""
    return f"cell{'s' * (len(names) > 1)} {', '.join(names[:8])}{more}"
