"""Reading a wall chart as a list of names, each with the headings that stand above it and beside it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from matinee.convention.signups.chart_shape import Shape, field_of
from matinee.convention.signups.headings import Outline, Under, is_a_heading, subjects
from matinee.convention.signups.remarks import gm_in
from matinee.convention.signups.sheet_map import SEARCHED, Heading, Line, People
from matinee.spreadsheets import Row
from matinee.spreadsheets.grid import column_letter


class Chart:
    def __init__(self, shape: Shape, outer: Under) -> None:
        """`outer` holds the tab's own heading."""
        self._shape, self._outer, (self._sides, names) = shape, outer, shape.columns()
        self._tab, self._catalogue, self._read = shape.tab, shape.catalogue, shape.catalogue.read
        self._columns = {n: Outline(outer, shape.catalogue) for n in names}
        self._label: Under = ()  # of the rows being read, such as "Reserves"

    def people(self) -> People:
        rows, people = [row for row in self._tab.rows if row.cells], People(self._tab, ["Name"], [], is_chart=True)
        for row, below in pairwise([*rows, Row(0, [])]):
            is_at_the_top = all(each.under == self._outer for each in self._columns.values())
            heads_all = len(self._columns) == 1 and self._shape.is_place(row.cells[-1])  # the only column
            if is_at_the_top and row.filled == 1 and not (heads_all or is_a_heading(row.cells[-1], self._catalogue)):
                people.titles.append(row)
                continue
            for label in (own := [*filter(None, map(row.cell, self._sides))] or [""]):
                people.lines += self._side(row, label, below)
            people.lines += self._row(row, own[-1], below)
        return people

    def _is_above_the_games(self, row: Row) -> bool:
        """Say whether a row is the first, and the next gives games or times. It then names the tables."""
        wide = [each for each in self._tab.rows[:SEARCHED] if each.filled > 1]
        if len(wide) < 2 or row is not wide[0]:
            return False
        label = self._read(wide[1].cell(self._shape.left))
        is_labelled = not row.cell(self._shape.left) and field_of(label) in ("game", "slot")
        return is_labelled or (self._has_sittings(wide[1]) and bool(label.slot))

    def _has_sittings(self, row: Row) -> bool:
        """Say whether a row is a timetable's, with a game and its players in one cell."""
        every = (self._shape.lines(row.cell(n)) for n in self._columns)
        return any(self._read(lines[0]).games and self._shape.kinds(lines[1:])["names"] > 1 for lines in every if lines)

    def _head(self, columns: Iterable[int], heading: Heading) -> None:
        for n in self._columns.keys() & columns:
            self._columns[n].add(heading)

    def _side(self, row: Row, label: str, below: Row) -> Iterator[Line]:
        """Read a label at the side, which holds until the next one."""
        said, is_alone = self._read(label), not any(map(row.cell, self._columns))
        heads_places = is_alone and self._shape.is_heading(label) and any(map(self._shape.is_place, below.cells))
        is_a_time = re.search(r"\d[.:]\d\d|\d ?[-–] ?\d", label)
        if self._shape.is_place(label) or heads_places or is_a_time or (label and self._has_sittings(row)):
            field = "heading" if self._shape.is_heading(label) else "slot" if is_a_time else "table"
            self._head(self._columns, Heading(field, label))
            self._label = ()
            yield from (self._person(row.number, n, f"GM: {gm}") for n in [*self._columns][:1] if (gm := gm_in(said)))
        elif is_alone and not said.is_known:  # perhaps a name among the labels, as in "GM: Ada"
            doubt = () if said.has("gm") else (Heading("label", label),)
            under = next((each.under for each in self._columns.values()), ())
            yield Line(Row(row.number, [label]), (*under, *doubt))
        elif label:
            self._label = () if field_of(said) else (Heading("label", label),)
        elif any(self._read(each.text).has("gm") for each in self._label):
            self._label = ()  # a table has one GM

    def _row(self, row: Row, label: str, below: Row) -> Iterator[Line]:
        cells = {n: row.cells[n] for n in self._columns if row.cell(n)}
        said = self._read("" if self._has_sittings(row) else label)
        places = [cell for cell in cells.values() if self._shape.is_place(cell) and not self._shape.lines(cell)[1:]]
        field = "heading" if field_of(said) != "" and 2 * len(places) > len(cells) else field_of(said)
        if field in (None, "slot") and (field or not label) and self._is_above_the_games(row):
            field = "table"
        if field:
            self._label = ()
        roles = self._roles(cells)
        for n, cell in cells.items() if field != "" else ():
            blanks = range(n, next((at for at in cells if at > n), max(self._columns) + 1))
            for line in [cell] if field in ("game", "slot", "table") else self._shape.lines(cell):
                if self._shape.is_heading(line) or (field and line == cell):
                    heading = Heading(field if field and not self._shape.is_heading(line) else "heading", line)
                    if (field == "heading" or n in roles) and subjects(heading, self._catalogue) == {"people"}:
                        heading = Heading("column" if field else "role", line)  # it lasts as long as its neighbours
                    self._head(self._spanned(heading, blanks, row, below, is_a_row=field == "heading"), heading)
                    if gm := gm_in(self._read(line)):
                        yield self._person(row.number, n, f"GM: {gm}")
                elif line.endswith(":"):
                    self._head([n], Heading("label", line))
                elif not (self._read(line).means("person", "digits") and self._read(line).has("digits")):  # "Seat 4"
                    yield self._person(row.number, n, line)

    def _roles(self, cells: dict[int, str]) -> set[int]:
        """Find the columns that differ only by this row's headings, such as "Players" and "Waiting list"."""
        if not all(map(self._shape.is_heading, cells.values())):
            return set()
        places = {n: self._columns[n].about({"game", "table", "day", "hour"}) for n in cells}
        counts = Counter(place for place, _ in {(places[n], cells[n]) for n in cells})
        return {n for n in cells if counts[places[n]] > 1}

    def _spanned(self, heading: Heading, blanks: range, row: Row, below: Row, *, is_a_row: bool) -> list[int]:
        """Give the columns that a heading stands over. It may be merged with the blank cells to its right."""
        first, *others = (n for n in blanks if n in self._columns)
        own = subjects(heading, self._catalogue)
        if own <= {"day", "hour"} and (row.filled == 1 or is_a_row):
            return [first, *others]
        own |= {"table"} if "game" in own else set()
        alike = [n for n in others if self._columns[n].about(own) == self._columns[first].about(own)]
        is_a_section = row.filled == 1 and heading.text == row.cells[-1] and first == min(self._columns)
        if is_a_section and (below.filled > 1 or self._read(heading.text).has("-gm")):
            return [first, *alike]
        return [first, *(n for n in alike if all(self._shape.is_heading(below.cell(at)) for at in (first, n)))]

    def _person(self, number: int, column: int, name: str) -> Line:
        outline = self._columns[column]
        under, first = outline.named(), next(iter(self._columns.values()))
        lacks_a_game = {*under} < {*first.under} and first.about({"game"}) and not outline.about({"game"})
        stray = (Heading("label", f"column {column_letter(column)}"),) if under == self._outer or lacks_a_game else ()
        if under and under[-1].field != "role" and under[-1].text.strip(":").casefold() in ("gm", "dm"):
            outline.under = under[:-1]  # a table has one GM
        struck = {0} if column in self._tab.struck.get(number, ()) else set()
        return Line(Row(number, [name]), (*under, *self._label, *stray), struck)
