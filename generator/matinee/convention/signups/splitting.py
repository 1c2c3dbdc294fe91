"""Parting cells that hold both names and a game, such as "Ada Lo - Snakes" and "Snakes: Ada, Ben"."""

import re

from matinee.base.errors import quoted
from matinee.convention.signups.headings import AFTER_A_NAME, is_a_heading, names_a_place, parted, starts_with_a_name
from matinee.convention.signups.interview import Interview
from matinee.convention.signups.names import named, names_in
from matinee.convention.signups.result import Roster
from matinee.convention.signups.sheet_map import SAMPLED
from matinee.convention.signups.times import TITLE, has_day
from matinee.convention.signups.vocabulary import Catalogue
from matinee.spreadsheets import Row, Tab

_COUNT = re.compile(r" [(]\d/[1-9][)]$")


class Splitter:
    def __init__(self, catalogue: Catalogue, interview: Interview, roster: Roster) -> None:
        self._catalogue, self._read, self._interview, self._roster = catalogue, catalogue.read, interview, roster

    def split(self, tab: Tab) -> Tab:
        tab = self._without_counts(tab)
        return self._in_rows(tab) or self._in_columns(tab) or self._with_plain_headings(tab)

    def _without_counts(self, tab: Tab) -> Tab:
        """In "Snakes (3/6)", the figures may be a date or the seats that are taken."""
        counted = [(row, cell) for row in tab.rows[:SAMPLED] for cell in row.cells if _COUNT.search(cell)]
        if not (doubtful := [(row, cell) for row, cell in counted if not has_day(_COUNT.sub("", cell))]):
            return tab
        first, example = doubtful[0]
        answer, doubt = self._interview.ask("count", "", own={"seats": f"They count seats, as in {quoted(example)}"})
        self._roster.ask(doubt, first.number)
        rows = [Row(row.number, [_COUNT.sub("", cell) for cell in row.cells]) for row in tab.rows]
        return tab._replace(rows=rows) if answer == "seats" else tab

    def _in_rows(self, tab: Tab) -> Tab | None:
        """Give each name a row, if lines such as "Snakes: Ada, Ben" list them. Their commas may have made cells."""
        lines = [", ".join(filter(None, row.cells)) for row in tab.rows[: SAMPLED + 1]]
        has_lists = any(
            self._read(head).is_a_place for head, *names in (parted(each, self._catalogue) for each in lines) if names
        )
        if not has_lists or lines[SAMPLED:] or tab.lines or tab.struck:
            return None
        rows = []
        for row, line in zip(tab.rows, lines, strict=True):
            parts = parted(line, self._catalogue, is_in_a_series=True)
            label, colon, rest = line.partition(": ")
            if colon and not parts[1:] and "," in rest and "," not in label:  # a label that we don't know
                parts = [f"{label}:", *names_in(rest)]
            if row.filled > 1 and not parts[1:]:
                return None
            rows += [Row(row.number, [part] if part else []) for part in parts]
        return tab._replace(rows=rows)

    def _is_a_person(self, cell: str, row: Row, *, is_likely: bool) -> bool:
        answer, doubt = self._interview.ask("heading", cell, first="person" if is_likely else "")
        self._roster.ask(doubt, row.number)
        return answer == "person"

    def _in_columns(self, tab: Tab) -> Tab | None:
        """Give two columns to a list that was pasted from a chat, where most lines are like "Ada Lo - Snakes"."""
        if any(row.cells[1:] for row in tab.rows):
            return None
        sample = [self._name_and_wish(row.cell(0)) for row in tab.rows[:SAMPLED] if row.cells]
        sample = [cells for cells in sample if cells[1:] or not is_a_heading(cells[0], self._catalogue)]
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
        line = re.sub(r"^\[\d[\d/.,: APM]+\] ", "", line)  # when a message was sent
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
