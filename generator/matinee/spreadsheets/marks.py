"""What a workbook's tab says besides its values. Rows are numbered from 1, and columns from 0."""

from collections.abc import Iterable
from dataclasses import dataclass, field

CellAt = tuple[int, int]


@dataclass
class Marks:
    hidden: set[int] = field(default_factory=set)
    struck: dict[int, set[int]] = field(default_factory=dict)
    partly_struck: list[CellAt] = field(default_factory=list)
    comments: dict[CellAt, str] = field(default_factory=dict)
    unsaved: list[CellAt] = field(default_factory=list)  # formulas that have no saved value
    merges: list[tuple[int, int, int]] = field(default_factory=list)  # first row, column and last row
    formats: dict[CellAt, str] = field(default_factory=dict)  # of the numbers and dates that have one
    shown: dict[CellAt, str] = field(default_factory=dict)  # the text of errors, and of any cell that saves its display
    # The values are read as a whole rectangle, with a copy of each cell's text, so their size must be known first.
    height: int = 0
    width: int = 0
    letters: int = 0

    def reach(self, row: int, column: int, letters: int) -> None:
        self.height, self.width = max(self.height, row), max(self.width, column + 1)
        self.letters += letters

    def strike(self, row: int, column: int, runs: Iterable[tuple[str, bool]]) -> None:
        """Note whether a cell is struck through. Each run is some of its text, and whether that is."""
        marks = {is_struck for text, is_struck in runs if any(map(str.isalnum, text))}
        if marks == {True}:
            self.struck.setdefault(row, set()).add(column)
        elif True in marks:
            self.partly_struck.append((row, column))
