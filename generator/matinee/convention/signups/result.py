"""What reading a sign-up sheet gives: the people, and how each row and column was understood."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from matinee.base.errors import Doubt, Fault
from matinee.convention.event.model import SheetMap
from matinee.convention.signups.questions import Question
from matinee.convention.signups.sheet_map import Fact, People


@dataclass(frozen=True)
class SignUp:
    """One person's request for one seat, in the sheet's own words. A name stands for one person throughout."""

    row: int  # of the sheet. Several requests may come from one row
    name: str
    game: str | None = None  # the first choice, or None for any game
    slot: str = ""
    table: str = ""
    gm: bool = False  # comes to run a table, and not to play
    large_print: bool = False
    topics: tuple[str, ...] = ()  # to leave out of their tables' kits
    fallbacks: tuple[str, ...] = ()  # later choices, best first
    refuses: tuple[str, ...] = ()  # games that they have ruled out
    together: tuple[str, ...] = ()  # the names of people to sit with
    apart: tuple[str, ...] = ()  # the names of people not to sit with
    volunteer: bool = False  # runs a table that needs a GM, and otherwise plays
    reluctant: bool = field(default=False, compare=False)  # a volunteer who would rather that another ran it
    waitlisted: bool = False  # the sheet has them on its waiting list, so they stay there
    # The row's other cells, each with its column's heading and a number that tells like headings apart.
    others: tuple[tuple[tuple[str, int], str], ...] = field(default=(), compare=False)
    namesake: str = ""  # the name that they gave, if it has been numbered to tell them from someone else
    mark: str = field(default="", compare=False)  # a short checksum of their address
    end: str = ""  # of their slot
    table_seats: int = 0  # the most players at the table that they run


class LeftOut(NamedTuple):
    row: int
    name: str
    reason: str


@dataclass
class Roster:
    people: list[SignUp] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)  # until these are answered, the people are only likely
    doubts: list[Doubt] = field(default_factory=list)  # each message names its own rows
    reading: list[str] = field(default_factory=list)  # how the sheet was read, in sentences with no last full stop
    lists: list[People] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    tabs: list[str] = field(default_factory=list)  # all that a workbook has, whether they were read or not
    offered: list[str] = field(default_factory=list)  # the titles of games that the event did not have
    nobody: dict[int, None] = field(default_factory=dict)  # the rows of totals and of unfilled places
    decided: SheetMap = field(default_factory=SheetMap)  # what the event is to remember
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

    def warn(self, *messages: str, row: int = 0) -> None:
        self.doubts += [Doubt(each, row=row) for each in messages if Doubt(each, row=row) not in self.doubts[-20:]]

    def ask(self, doubt: Fact, row: int = 0, shown: str = "") -> None:
        """Raise the questions that a fact rests on, because they bear on a row."""
        for question in doubt.questions:
            if not question.rows and question.id not in (each.id for each in self.questions[-100:]):
                self.questions.append(question)
            if row:
                question.rows.setdefault(row, shown)

    def note(self, sentence: str) -> None:
        if sentence not in self.reading[-20:]:
            self.reading.append(sentence)
