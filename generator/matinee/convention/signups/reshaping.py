"""Turning a tab that was typed in an unusual shape into a plain list or chart."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from matinee.base.errors import MatineeError
from matinee.convention.signups.cells import HEADS, kind_of
from matinee.convention.signups.headings import AFTER_A_NAME, is_a_heading, names_a_place, starts_with_a_name
from matinee.convention.signups.interview import Interview
from matinee.convention.signups.names import named
from matinee.convention.signups.result import Roster
from matinee.convention.signups.sheet_map import SAMPLED
from matinee.convention.signups.times import TITLE
from matinee.convention.signups.vocabulary import Catalogue, words_in
from matinee.spreadsheets import Row, Tab
from matinee.spreadsheets.grid import MOST_COLUMNS, TooLarge, trimmed

_SEARCHED = 30  # rows, for a header
_MOST_QUESTIONS = 30
_NOTES = "Notes"


class Shaper:
    def __init__(self, catalogue: Catalogue, interview: Interview, roster: Roster) -> None:
        self._catalogue, self._read, self._interview, self._roster = catalogue, catalogue.read, interview, roster

    def reshaped(self, tab: Tab) -> Tab:
        if not (tab.hidden or tab.struck or tab.comments or tab.unsaved or tab.partly_struck):  # these mark cells
            tab = _upright(_from_answers(_from_cards(tab, self._catalogue)), self._catalogue)
        return self._in_columns(tab) or self._with_plain_headings(tab)

    def _is_a_person(self, cell: str, row: Row, *, is_likely: bool) -> bool:
        answer, doubt = self._interview.ask("heading", cell, first="person" if is_likely else "")
        self._roster.ask(doubt, row.number)
        return answer == "person"

    def _in_columns(self, tab: Tab) -> Tab | None:
        """Give two columns to a list that was pasted from a chat, where most lines are like "Ada Lo - Snakes"."""
        if any(row.cells[1:] for row in tab.rows):
            return None
        sample = [self._name_and_wish(row.cell(0)) for row in tab.rows[:SAMPLED]]
        if 2 * sum(len(cells) == 2 and not names_a_place(cells[0], self._catalogue) for cells in sample) <= len(sample):
            return None
        rows = []
        for row in tab.rows:
            name, *wish = self._name_and_wish(row.cell(0))
            is_in_doubt = wish and names_a_place(named(name).name, self._catalogue)  # like "Gil Hall" and "Oak Room"
            heads_others = is_in_doubt and not self._is_a_person(row.cell(0), row, is_likely=True)
            rows.append(Row(row.number, wish if heads_others else [name, *wish]))
        return tab._replace(rows=rows)

    def _name_and_wish(self, line: str) -> list[str]:
        """Part a name from a game or a time, whichever is first. Any other line stays whole."""
        masked, titles = self._catalogue.masked(line.replace(TITLE, " "))
        parts = re.split(r" [-–—] |: | (?=[(].*[)]$)", line, maxsplit=1)
        if not parts[1:] and masked.endswith(f" {TITLE}") and not titles[1:]:
            parts = [masked[:-1].strip(), titles[0][1]]
        if not parts[1:]:
            return [line, "Choice"] if self._read(line).means("name|person") else [line]  # a header needs two cells
        name, wish = sorted(parts, key=lambda part: (bool(self._read(part).games), self._read(part).is_a_place))
        who, said = self._read(name), self._read(wish := re.sub(r"^[(](.*)[)]$", r"\1", wish))
        is_no_name = who.games or who.table or (who.is_known and names_a_place(name, self._catalogue))
        if is_no_name or who.has("gm") or not said.is_a_place:
            return [line]
        if said.slot and said.rest and not said.games:  # a slot is printed, so other words stay beside the name
            return [f"{name} - {said.rest}", said.slot]
        return [name, wish]

    def _with_plain_headings(self, tab: Tab) -> Tab:
        """Ask about cells like "Camp Blood: Slash-fest" with no other data in their row. A heading keeps its game."""

        def settled(cell: str, row: Row) -> str:
            if not starts_with_a_name(cell, self._catalogue) or self._is_a_person(cell, row, is_likely="(" in cell):
                return cell
            return AFTER_A_NAME.split(cell, maxsplit=1)[1].strip(" )")

        rows, start = list(tab.rows), next((n for n, row in enumerate(tab.rows) if row.filled > 1), 0)  # past titles
        for n, row in enumerate(rows[start:], start):
            if all(AFTER_A_NAME.search(cell) and self._read(cell).games for cell in row.cells if cell):
                rows[n] = Row(row.number, [settled(cell, row) for cell in row.cells])
        return tab._replace(rows=rows)


def _from_cards(tab: Tab, catalogue: Catalogue) -> Tab:
    """Make a list of lines such as "Name: Ada Lo" and "Game: Snakes". A line with no label is a note."""
    labels = [_labelled(row)[0] for row in tab.rows[:SAMPLED]]
    names = [label for label in labels if words_in(label).means("name")]
    if not names[1:]:
        return tab
    start = min(labels.index(each) for each in labels if each in names or (labels.count(each) > 1 and each != _NOTES))
    cards = [Row(row.number, _labelled(row)) for row in tab.rows[start:]]
    header, *rows = _widened(Row(cards[0].number, ["", ""]), cards, 0)
    unclear = [row for row in cards if row.cell(0) == _NOTES and is_a_heading(row.cell(1), catalogue)]
    firsts = {row.number for row in cards if row.cell(0) == labels[start]}
    unclear += [row for row in rows if row.number not in firsts or f"{names[0]}:" in "".join(row.cells)]
    if unclear:
        raise MatineeError(f"It is not clear whom row {unclear[0].number} is about. Give each person one row.")
    return tab._replace(rows=[*tab.rows[:start], header, *rows])


def _labelled(row: Row) -> list[str]:
    label, colon, answer = (line := ", ".join(row.cells)).partition(":")
    return [label.strip(), answer.strip(", ")] if colon and not re.search(r",|\d$", label) else [_NOTES, line]


def _from_answers(tab: Tab) -> Tab:
    """Make a list with a row for each person of one that has a row for each answer."""
    for n, header in enumerate(tab.rows[:_SEARCHED]):
        for at, (one, other) in enumerate(pairwise(map(words_in, header.cells))):
            is_a_pair = one.means("prompt") and other.means("reply")
            if is_a_pair and 1 < len({row.cell(at) for row in tab.rows[n + 1 :]}) <= _MOST_QUESTIONS:
                return tab._replace(rows=[*tab.rows[:n], *_widened(header, tab.rows[n + 1 :], at)])
    return tab


def _widened(header: Row, rows: Sequence[Row], at: int) -> Iterator[Row]:
    """Give a column to each question in the column `at`. A question that is answered again starts a new row."""
    others = [n for n in range(len(header.cells)) if n not in (at, at + 1)]
    headings = {n: words_in(header.cells[n]) for n in others}
    telling = [n for n, said in headings.items() if not (said.has("stamp") or said.only("number"))]
    people, latest = list[tuple[Row, dict[str, str]]](), dict[tuple[str, ...], dict[str, str]]()
    for row in rows:
        who, question, answer = tuple(map(row.cell, telling)), row.cell(at), row.cell(at + 1)
        if who not in latest or (question in latest[who] and question != _NOTES):
            latest[who] = {}
            people.append((row, latest[who]))
        latest[who][question] = f"{latest[who].get(question, '')} {answer}".strip()
    questions = list(dict.fromkeys(row.cell(at) for row in rows))
    if len(questions) > MOST_COLUMNS:
        raise TooLarge
    yield Row(header.number, trimmed([*map(header.cell, others), *questions]))
    for row, own in people:
        yield Row(row.number, trimmed([*map(row.cell, others), *(own.get(each, "") for each in questions)]))


def _upright(tab: Tab, catalogue: Catalogue) -> Tab:
    """Turn a grid round if its names run along the top, and its slots down the side."""
    top, *rows = tab.rows
    if not rows or len(rows) > 30 or top.filled < 4:
        return tab
    names = [cell for cell in top.cells[1:] if kind_of(cell, catalogue) == "names"]
    names = [name for name in names if not catalogue.read(name).means(HEADS)]
    if 4 * len(names) <= 3 * len(top.cells[1:]) or kind_of(rows[0].cell(0), catalogue) != "times":
        return tab
    if any(" " in cell and kind_of(cell, catalogue) == "names" for cell in rows[0].cells):  # the names run down
        return tab
    columns = ([row.cell(n) for row in tab.rows] for n in range(len(top.cells)))
    first, *people = columns
    return tab._replace(rows=[Row(top.number, cells) for cells in (["Name", *first[1:]], *people)])
