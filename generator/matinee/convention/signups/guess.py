"""`Guess` makes a sheet's map. It notes each doubt as a question, and maps the likeliest answer meanwhile."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from matinee.base.errors import Fault, MatineeError, mention, quoted, unknown
from matinee.base.words import plain
from matinee.convention.event.model import Event
from matinee.convention.signups.choices import Choices
from matinee.convention.signups.columns import FIELDS, SEVERAL, pointed_at
from matinee.convention.signups.filling import fill_in
from matinee.convention.signups.headings import doubtful_headings
from matinee.convention.signups.interview import Interview
from matinee.convention.signups.judging import judge
from matinee.convention.signups.lone_cells import stray_rows
from matinee.convention.signups.margins import Margins
from matinee.convention.signups.meanings import Interpreter
from matinee.convention.signups.names import NameReader, named
from matinee.convention.signups.notes import note
from matinee.convention.signups.questions import Question, Reply
from matinee.convention.signups.result import Roster
from matinee.convention.signups.sheet_map import NAMES, PEOPLE, Column, Fact, Line, People
from matinee.convention.signups.tabs import lists_in, pick_tab
from matinee.convention.signups.vocabulary import Catalogue, words_in
from matinee.spreadsheets import Tab
from matinee.spreadsheets.grid import column_letter

# The columns of seating.csv. It has the later ones only if somebody has such a wish.
SEATING = {
    "Name": "name",
    "Game": "game",
    "Slot": "slot",
    "Table": "table",
    "Role": "role",
    "Large print": "large-print",
}
WISHES = {"Second choice": "fallback", "Third choice": "fallback", "Not this game": "not-game", "Sit with": "sit-with"}
WISHES |= {"Sit apart from": "sit-apart", "Willing to GM": "volunteer", "Status": "status"}
_OWN = {plain(heading): field for heading, field in (SEATING | WISHES).items()}
_AS_AN_ANSWER = {
    "ignore": "It does not affect seating",
    "status": "It says who is coming",
    "name": "It has the names to print",
}


@dataclass(frozen=True)
class Directions:
    """What the organiser says about a sheet now. It outweighs what the event remembers."""

    column: Mapping[str, str] = field(default_factory=dict)
    sheet: str | None = None
    encoding: str | None = None
    leave_out: Sequence[str] = ()
    answer: Mapping[str, str] = field(default_factory=dict)


@dataclass
class Guess:
    event: Event
    told: Directions
    catalogue: Catalogue
    interview: Interview
    roster: Roster

    def __post_init__(self) -> None:
        self.choices = Choices(self.catalogue, self.interview)
        self.names = NameReader(self.choices, {each.name for each in self.event.people.values()})

    def make(self, tabs: Sequence[Tab]) -> None:
        """Put the mapped lists in the roster."""
        if self.told.sheet and tabs[1:]:
            pick_tab(self.told.sheet, tabs, self.interview)
        named_columns = self.told.column.values()
        self.roster.lists, unread = lists_in(tabs, self.catalogue, named_columns, self.interview, self.roster)
        for people in self.roster.lists:
            chosen = {0: "name"} if people.is_chart else self._chosen(people)
            self._map_columns(people, chosen)
            fill_in(people, self.catalogue, self.interview, self.roster)
            self._map_marks(people)
            self._map_answers(people)
            self.roster.faults += doubtful_headings(people, self.catalogue)
        Margins(self.roster, self.choices).read(unread)

    def _chosen(self, people: People) -> dict[int, str]:
        """Give the fields that are not for Matinee to judge, by each column's index."""
        answers, headings = self.interview.answers, [plain(heading) for heading in people.header]
        chosen = {each.index: answers[each.id] for each in people.columns if answers.get(each.id) in FIELDS}
        if {*headings} >= {*map(plain, SEATING)}:
            self.roster.is_seating = True
            notes = dict.fromkeys(range(len(people.columns)), "ignore") if self.event.sheet else chosen
            chosen = notes | {headings.index(heading): each for heading, each in _OWN.items() if heading in headings}
        chosen = {index: each for index, each in chosen.items() if each == "ignore" or each not in self.told.column}
        for wanted, text in self.told.column.items():
            if text and not pointed_at(text, people.header):
                raise unknown(f"column for {wanted}", text, filter(None, people.header))
            for index in pointed_at(text, people.header):
                if index >= len(people.columns) or (wanted in PEOPLE.split() and not people.columns[index].cells):
                    raise MatineeError(f"Column {column_letter(index)} is empty, so it can't be the {wanted} column.")
                chosen[index] = answers[people.columns[index].id] = wanted
        return chosen

    def _map_columns(self, people: People, chosen: dict[int, str]) -> None:
        judge(people, self.catalogue, chosen)
        for column in people.having(" ".join(self.told.column.keys() - {"ignore"})):
            if not (column.is_chosen or column.or_else):  # the organiser has named another column
                column.field = self.interview.answers[column.id] = "ignore"
        for column in (column for column in people.columns if column.or_else):
            sample = ", ".join(quoted(cell) for cell, _ in column.cells.most_common(4))
            replies = [
                Reply(each, _AS_AN_ANSWER.get(each, FIELDS[each]), self._flag(people, column, each))
                for each in (column.field, *column.or_else, "ask")
            ]
            self.roster.ask(Fact(questions=(Question(column.id, f"What is {column}? It has {sample}.", replies),)))
        if people.lines and not people.having(PEOPLE):
            message = f"No column of names was found. Say which it is, as in {mention('column', 'name=A')}."
            self.roster.faults.append(Fault(message))
            people.lines = []
        if people.lines and not people.header:
            row = people.lines[0].row
            first = next(filter(None, row.cells))
            is_a_title = row.filled == 1 and re.search(":$| [a-z#]", first)
            answer, doubt = self.interview.ask("header", first, first="header" if is_a_title else "")
            names = [named(line.row.cell(people.having(PEOPLE)[0].index)).name for line in people.lines[:2]]
            is_like_the_next = all(name.istitle() and " " in name for name in names) and not words_in(names[0]).concepts
            self.roster.ask(Fact() if self.told.column or is_like_the_next else doubt)
            people.lines = people.lines[answer == "header" :]
            self.roster.note(f"No header was recognised, and row {row.number} ({quoted(first)}) was read as a {answer}")

    def _flag(self, people: People, column: Column, wanted: str) -> tuple[str, str] | None:
        """Give the option that sets a column's field. It must name the other columns that are to keep that field."""
        others = [each.index for each in people.having(wanted) if not each.or_else and wanted in SEVERAL - {"ignore"}]
        letters = "+".join(map(column_letter, sorted([*others, column.index])))
        return None if self.roster.lists[1:] else ("column", f"{wanted}={letters}")

    def _map_answers(self, people: People) -> None:
        interpreter = Interpreter(people, self.choices, self.names)
        for column in people.columns:
            if column.field != "ignore" or not column.is_chosen:
                column.meanings = {cell: interpreter.meaning(column, cell) for cell in column.cells}
            if not self.roster.is_seating:
                column.meanings[""] = interpreter.blank(column)
        headings = dict.fromkeys(each for line in people.lines for each in line.under)
        people.headings = {each: interpreter.heading(each) for each in headings}

    def _map_marks(self, people: People) -> None:
        def meaning(kind: str, lines: list[Line]) -> Fact:
            names = " ".join(line.row.cell(column.index) for line in lines for column in people.having(PEOPLE))
            return self.interview.ask(kind, names, leave_out={"leave-out": kind})[1]

        hidden = meaning("hidden", [line for line in people.lines if line.row.number in people.tab.hidden])
        people.struck = meaning("struck-out", [line for line in people.lines if line.struck])
        people.unticked, people.other_day = (self.interview.ask(kind, "")[1] for kind in ("unticked", "other-day"))
        people.marked = {number: note(text, self.choices) for number, text in people.tab.comments.items()}
        people.marked |= stray_rows(people, self.choices) if not self.roster.is_seating else {}
        if people.having("game-column") and people.columns == people.having(f"{NAMES} game-column"):  # a bare poll
            unticked = [line.row.number for line in people.lines if line.row.filled == 1]
            people.marked |= dict.fromkeys(unticked, people.unticked)
        people.marked |= dict.fromkeys(people.tab.hidden, hidden)
