"""Accounting for the words around the lists: titles, footers, and tabs that name nobody who needs a seat."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from matinee.convention.languages import pattern
from matinee.convention.signups.cells import gist_of
from matinee.convention.signups.choices import Choices
from matinee.convention.signups.interview import NOBODY
from matinee.convention.signups.notes import note
from matinee.convention.signups.remarks import WHOLE_NAME, likeliest
from matinee.convention.signups.result import Roster
from matinee.convention.signups.sheet_map import PEOPLE, SAMPLED, Fact, People, added
from matinee.convention.signups.vocabulary import Said
from matinee.spreadsheets import Row, Tab

STYLE = re.compile(rf"(?i)\b{pattern('margins', 'style')}\b")  # which Matinee can't see


class _Name(NamedTuple):
    people: People
    row: int
    words: set[str]


class Margins:
    def __init__(self, roster: Roster, choices: Choices) -> None:
        self._roster, self._choices, self._read = roster, choices, choices.catalogue.read
        self._lists = roster.lists
        self._has_a_grid = any(people.having("slot-column game-column", "marks") for people in self._lists)
        self._ids = {cell for people in self._lists for each in people.having("email order") for cell in each.cells}
        self._codes = {
            each.heading for people in self._lists for each in people.columns if each.has("coded") and each.heading[2:]
        }

    def read(self, unread: Sequence[Tab]) -> None:
        """Make a note of any words that may change one person's seat. Ask about any that may change several."""
        for tab in {people.tab.name: people.tab for people in self._lists}.values():
            for row in list(self._margins_of(tab)):
                if self._account_for(row):
                    for people in (people for people in self._lists if people.tab.name == tab.name):
                        people.lines = [line for line in people.lines if line.row.number != row.number]
        for tab in unread:
            is_headed = any(self._read(text).has("out|waiting|guest") for text in (tab.name, *tab.rows[0].cells))
            for row in tab.rows[:SAMPLED]:
                text = ", ".join(filter(None, row.cells))
                is_linked = not (self._ids.isdisjoint(row.cells) and self._codes.isdisjoint(tab.rows[0].cells))
                if is_linked and (is_headed or _is_a_change(self._read(text))):
                    self._roster.ask(self._choices.interview.ask("unread-tab", tab.name)[1], row.number)
                else:
                    self._account_for(row)

    def _margins_of(self, tab: Tab) -> Iterator[Row]:
        lists = [people for people in self._lists if people.tab.name == tab.name]
        read = {cell for people in lists for cell in people.header}
        for people in lists:  # a game that is called off is no heading of rows that give their own
            own = (each.text for each, fact in people.headings.items() if not (fact.games and people.having("game")))
            read.update(own)
        numbers = {row.number for people in lists for row in _people_in(people)}
        titles = {row.number for people in lists for row in people.titles}
        rows = (row for row in tab.rows if row.number not in numbers and (row.filled < 3 or row.number in titles))
        return (row for row in rows if {*row.cells} - read - {""})

    def _account_for(self, row: Row) -> bool:
        """Say whether a row is settled, so that it need not be read as a person's."""
        said = self._read(text := ", ".join(filter(None, row.cells)))
        words = {word.text for word in said.words if word.text.istitle() and not word.concepts}
        named = [each for each in self._names if not words.isdisjoint(each.words)] if _is_a_change(said) else []
        fitting = [each for each in named if words <= each.words]
        if len(fitting) == 1 and not (fitting[0].people.is_chart or fitting[0].people.having("players")):
            marked, number = fitting[0].people.marked, fitting[0].row
            marked[number] = added([marked.get(number, Fact()), note(text, self._choices)])
            return True
        is_for_many = self._may_change_many(said, text)
        if named or is_for_many or self._is_a_sign_up(row):
            self._roster.ask(self._choices.interview.ask("margin", text)[1], row.number)
        return is_for_many or (bool(named) and not WHOLE_NAME.match(text))

    @cached_property
    def _names(self) -> list[_Name]:
        return [
            _Name(people, row.number, {word for each in columns for word in row.cell(each.index).split()})
            for people, columns in ((people, people.having(PEOPLE)) for people in self._lists)
            for row in _people_in(people)
        ]

    def _is_a_sign_up(self, row: Row) -> bool:
        first, *rest = filter(None, row.cells)
        is_a_name = WHOLE_NAME.fullmatch(first) and not self._read(first).concepts and not self._read(first).slot
        return bool(is_a_name) and any(gist_of(cell) in ("yes", "play", "gm", "waiting") for cell in rest)

    def _may_change_many(self, said: Said, text: str) -> bool:
        if said.has("total|count|stamp|if") or "[address" in text:  # a sum, or how to cancel
            return False
        is_styled = STYLE.search(text) and said.has("out|waiting|gm|not|maybe|cannot|guest")
        is_called_off = said.is_a_place and said.has("out|moves") and said.has("-end -when -digits")
        turns_a_grid = self._has_a_grid and (said.has("not|out -blank") or said.has("yes no|cannot -comma"))
        adds_people = re.match(pattern("margins", "also"), text, re.IGNORECASE) and WHOLE_NAME.search(text[1:])
        return bool(is_styled or is_called_off or turns_a_grid or adds_people)


def _is_a_change(said: Said) -> bool:
    return bool(likeliest(said.rest)) or (said.has("moves") and said.is_a_place)


def _people_in(people: People) -> Iterator[Row]:
    """Yield the rows that have a name, other than a lone cell that may be a remark."""
    columns = [each.index for each in people.having(f"{PEOPLE} table-gm")]
    for row in (line.row for line in people.lines if any(map(line.row.cell, columns))):
        if row.number not in people.marked or row.filled > 1 or people.marked[row.number].out != NOBODY:
            yield row
