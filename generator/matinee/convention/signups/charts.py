"""Reading a wall chart as a list of names, each with the headings that stand above it and beside it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from matinee.convention.signups.cells import HEADS, kind_of
from matinee.convention.signups.headings import Under, beneath, is_a_heading, starts_with_a_name, subjects
from matinee.convention.signups.names import names_in
from matinee.convention.signups.remarks import gm_in
from matinee.convention.signups.sheet_map import Heading, Line, People
from matinee.convention.signups.vocabulary import Catalogue, Said
from matinee.spreadsheets import Row, Tab
from matinee.spreadsheets.grid import column_letter

# The field of a row's cells, by the concept of its label. It is blank for a row that does not matter.
_LABELS = {
    "capacity|total": "",
    "game": "game",
    "system": "",
    "slot|when": "slot",
    "table": "table",
    "harmless|note|where": "",
}
_SAMPLED = 30  # rows


def field_of(label: Said) -> str | None:
    """Give None for a row of people."""
    if label.is_a_place or label.has("gm|waiting|digits") or not label.is_known:
        return None
    return next((field for concepts, field in _LABELS.items() if label.has(concepts)), None)


class Chart:
    def __init__(self, tab: Tab, catalogue: Catalogue, left: int, outer: Under) -> None:
        """`left` is the first column in use, and `outer` holds the tab's own heading."""
        self._tab, self._catalogue, self._read, self._left, self._outer = tab, catalogue, catalogue.read, left, outer
        self._has_lists = any(cell.count(",") > 1 for row in tab.rows[:_SAMPLED] for cell in row.cells)
        self._under: dict[int, Under] = {}  # for each column of names
        self._label: Under = ()  # of the rows being read, such as "Reserves"

    def fits(self) -> bool:
        """Say whether names stand under tables, games or times."""
        rows, left = self._tab.rows[:_SAMPLED], self._left
        for n, row in enumerate(rows):
            if sum(each.filled > 2 for each in rows[:n]) > 2:  # a chart starts near the top, or it is a list
                break
            is_a_header = any(self._read(cell).means("name|person|waiting") for cell in row.cells)
            is_labelled = field_of(self._read(row.cell(left))) in ("game", "table", "slot") and not is_a_header
            is_labelled &= all(each.cell(left) != row.cell(left) for each in rows[n + 1 : n + 2])
            places = [
                at for at, cell in enumerate(row.cells) if self._is_place(cell) or (is_labelled and at > left and cell)
            ]
            headings = [at for at, cell in enumerate(row.cells) if cell and is_a_heading(cell, self._catalogue)]
            if 1 < len(headings) == row.filled and all(each.filled == 1 for each in rows[:n]):
                places = headings  # such as "Coming" and "Waiting list"
            below = self._kinds(line for each in rows[n + 1 :] for at in places for line in self._lines(each.cell(at)))
            is_wide = row.filled > 1 or all(each.filled == 1 for each in rows)
            is_headed = 2 * len(places) >= row.filled and (places[1:] or places == [left] or not row.cell(left))
            if is_wide and is_headed and below["names"] > max(below["marks"], below["games"] - 1, below.total() / 4):
                return True
            numbered = [each for each in rows[n + 1 : n + 3] if self._read(each.cell(left)).has("gm|digits")]
            if places == [left] and numbered[1:] and self._kinds([numbered[1].cell(left + 1)])["names"]:
                return True
        return False

    def people(self) -> People:
        rows, people, has_labels = self._tab.rows, People(self._tab, ["Name"], [], is_chart=True), self._has_labels()
        for n in range(self._left + has_labels, max(len(row.cells) for row in rows)):
            kinds = self._kinds(row.cell(n) for row in rows[:200] if row.cell(n))
            if kinds.keys() & {"names", "games", "tables", "times"}:
                self._under[n] = self._outer
        for row in rows:
            is_at_the_top = all(under == self._outer for under in self._under.values())
            heads_all = len(self._under) == 1 and self._is_place(row.cells[-1])  # the only column
            if is_at_the_top and row.filled == 1 and not (heads_all or is_a_heading(row.cells[-1], self._catalogue)):
                people.titles.append(row)
            else:
                people.lines += self._row(row, row.cell(self._left) if has_labels else "")
        return people

    def _kinds(self, cells: Iterator[str] | Sequence[str]) -> Counter[str]:
        return Counter(kind_of(cell, self._catalogue) for cell in cells)

    def _is_place(self, text: str) -> bool:
        if starts_with_a_name(text, self._catalogue):
            return False
        said = self._read(text)
        is_a_table = said.has("table") and 1 < len(said.words) < 4
        if is_a_table and text.istitle() and "table" not in said.words[0].concepts:
            is_a_table = text.endswith("Table")  # Mesa and Tisch are surnames too
        is_named = bool(said.games or said.table) or is_a_table
        return (is_named or (bool(said.slot) and (said.is_known or said.has("opens")))) and not said.has("yes|no")

    def _lines(self, cell: str) -> Sequence[str]:
        lines = self._tab.lines.get(cell, [cell] if cell else [])
        is_a_list = "," in cell and self._has_lists and not self._is_place(cell)
        return [name for line in lines for name in names_in(line)] if is_a_list else lines

    def _has_labels(self) -> bool:
        side = [row.cell(self._left) for row in self._tab.rows if row.filled > 1]
        words = [self._read(cell) for cell in side if cell and not self._is_place(cell)]
        labels = sum(said.is_known and said.has(f"{HEADS}|waiting|digits|harmless|note|where") for said in words)
        return bool(side) and (not side[0] or not words or 2 * labels > len(words))

    def _is_above_the_games(self, row: Row) -> bool:
        """Say whether a row is the first, and the next is labelled "Game" or "Time". It then names the tables."""
        wide = [each for each in self._tab.rows[:_SAMPLED] if each.filled > 1]
        return len(wide) > 1 and row is wide[0] and field_of(self._read(wide[1].cell(self._left))) in ("game", "slot")

    def _head(self, columns: Sequence[int], heading: Heading) -> None:
        for n in self._under.keys() & columns:
            self._under[n] = beneath(self._under[n], heading, self._catalogue)

    def _row(self, row: Row, label: str) -> Iterator[Line]:
        cells, said = {n: row.cells[n] for n in self._under if row.cell(n)}, self._read(label)
        places = [cell for cell in cells.values() if self._is_place(cell) and cell not in self._tab.lines]
        field = "heading" if field_of(said) != "" and 2 * len(places) > len(cells) else field_of(said)
        if not (field or label) and self._is_above_the_games(row):
            field = "table"
        if self._is_place(label) or re.search(r"\d[.:]\d\d|\d ?[-–] ?\d", label):
            self._head(list(self._under), Heading("heading" if self._is_place(label) else "slot", label))
            self._label = ()
            yield from (self._person(row.number, n, f"GM: {gm}") for n in [*self._under][:1] if (gm := gm_in(said)))
        elif not (cells or said.is_known):  # perhaps a name among the labels, as in "GM: Ada"
            doubt = () if said.has("gm") else (Heading("label", label),)
            yield Line(Row(row.number, [label]), (*next(iter(self._under.values()), ()), *doubt))
        elif label or field:
            self._label = () if field else (Heading("label", label),)
        elif any(self._read(each.text).has("gm") for each in self._label):
            self._label = ()  # a table has one GM
        for n, cell in cells.items() if field != "" else ():
            next_filled = next((at for at in cells if at > n), max(self._under) + 1)
            for line in [cell] if field in ("game", "slot", "table") else self._lines(cell):
                is_heading = self._is_place(line) or is_a_heading(line, self._catalogue)
                if is_heading or (field and line == cell):
                    heading = Heading(field if field and not is_heading else "heading", line)
                    if field == "heading" and subjects(heading, self._catalogue) == {"people"}:
                        heading = Heading("column", line)  # it stands among games, and lasts as long
                    is_a_time = subjects(heading, self._catalogue) <= {"day", "hour"}
                    spans = is_a_time and (row.filled == 1 or field == "heading")  # over the blanks to its right
                    self._head(range(n, next_filled if spans else n + 1), heading)
                    if gm := gm_in(self._read(line)):
                        yield self._person(row.number, n, f"GM: {gm}")
                elif not (self._read(line).means("person", "digits") and self._read(line).has("digits")):  # "Seat 4"
                    yield self._person(row.number, n, line)

    def _person(self, number: int, column: int, name: str) -> Line:
        under = self._under[column]
        stray = (Heading("label", f"column {column_letter(column)}"),) if under == self._outer else ()
        self._under[column] = tuple(each for each in under if each.text.strip(":").casefold() not in ("gm", "dm"))
        struck = {0} if column in self._tab.struck.get(number, ()) else set()
        return Line(Row(number, [name]), (*under, *self._label, *stray), struck)
