"""What reading a sign-up sheet gives: the people, and how each row and column was understood."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from matinee.base.errors import Doubt, Fault
from matinee.base.words import plural
from matinee.convention.signups.sign_up import SignUp
from matinee.spreadsheets import Row

_MOST_ROWS_NAMED = 20


class ColumnRead(NamedTuple):
    letter: str
    heading: str
    field: str  # a key of columns.FIELDS, or blank if the sheet is a chart, which is not read by its columns


class ListRead(NamedTuple):
    """One list or chart. A file has several if they are pasted one under another, or there is a tab for each day."""

    tab: str
    header_row: int  # 0 if there is none
    shape: str
    columns: list[ColumnRead]
    rows: Sequence[Row]  # with a stand-in for each e-mail address


class LeftOut(NamedTuple):
    row: int
    name: str
    reason: str
    tab: str = ""


@dataclass
class Roster:
    people: list[SignUp] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)  # each message names its own rows
    reading: list[str] = field(default_factory=list)  # how the sheet was read, in sentences with no last full stop
    lists: list[ListRead] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    tabs: list[str] = field(default_factory=list)  # all that a workbook has, whether they were read or not
    offered: list[str] = field(default_factory=list)  # the titles of games that their GMs bring
    is_seating: bool = False
    has_other_rows: bool = False  # titles, headings, notes, or people who were left out
    stored: dict[str, str] = field(default_factory=dict)  # a workbook's dates, as Tab.stored has them

    def as_stored(self, slot: str) -> str:
        """Write a slot's dates in the standard form. Kits are rolled from this, so a cell's format changes none."""
        shown = sorted((text for text in self.stored if text in slot), key=len, reverse=True)
        return re.sub("|".join(map(re.escape, shown)), lambda found: self.stored[found[0]], slot) if shown else slot

    @property
    def warnings(self) -> list[str]:
        return [doubt.message for doubt in self.doubts]

    def warn(self, message: str, row: int = 0, option: str = "") -> None:
        self.doubts.append(Doubt(message, row=row, option=option))

    def note(self, sentence: str) -> None:
        if sentence not in self.reading[-20:]:
            self.reading.append(sentence)


def rows_named(numbers: Sequence[int], tab: str = "") -> str:
    """Name some rows inside a sentence, as in "rows 6 and 7"."""
    shown = [str(number) for number in numbers[:_MOST_ROWS_NAMED]]
    if len(numbers) > len(shown):
        shown.append(f"{len(numbers) - len(shown)} more")
    listed = " and ".join(filter(None, (", ".join(shown[:-1]), shown[-1])))
    return f"{plural(len(numbers), 'row')} {listed}" + (f" of the tab {tab!r}" if tab else "")
