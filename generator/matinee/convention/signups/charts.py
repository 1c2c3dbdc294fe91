"""Reading a wall chart as a list of names, each with the headings that stand above it and beside it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from matinee.convention.signups.cells import HEADS, kind_of
from matinee.convention.signups.headings import Outline, Under, is_a_heading, parted, starts_with_a_name, subjects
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
_LABELLING = f"{HEADS}|waiting|out|digits|harmless|note|where"
_SEATED = {"names", "games", "tables", "times"}  # the kinds of cell that a column of people has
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
        self._columns: dict[int, Outline] = {}  # for each column of names
        self._label: Under = ()  # of the rows being read, such as "Reserves"

    def fits(self) -> bool:
        """Say whether names stand under tables, games or times."""
        rows, left = self._tab.rows[:_SAMPLED], self._left
        for n, row in enumerate(rows):
            if sum(each.filled > 2 for each in rows[:n]) > 2:  # a chart starts near the top, or it is a list
                break
            is_a_header = any(self._read(cell).means("name|person|waiting", "play") for cell in row.cells)
            is_labelled = field_of(self._read(row.cell(left))) in ("game", "table", "slot") and not is_a_header
            is_labelled &= all(each.cell(left) != row.cell(left) for each in rows[n + 1 : n + 2])
            if is_labelled and self._heads_its_column(row, rows[n + 1 : n + 3]):
                break
            places = [
                at for at, cell in enumerate(row.cells) if self._is_place(cell) or (is_labelled and at > left and cell)
            ]
            headings = [at for at, cell in enumerate(row.cells) if cell and is_a_heading(cell, self._catalogue)]
            if 1 < len(headings) == row.filled and all(each.filled < 2 for each in rows[:n]):
                places = headings  # such as "Coming" and "Waiting list"
            below = self._kinds(
                line for each in rows[n:] for at in places for line in self._lines(each.cell(at))[each is row :]
            )
            below["marks"] -= sum(self._read(each.cell(at)).means("vacant") for each in rows[n + 1 :] for at in places)
            is_wide = row.filled > 1 or all(each.filled == 1 for each in rows)
            is_headed = 2 * len(places) >= row.filled and (places[1:] or places == [left] or not row.cell(left))
            if is_wide and is_headed and below["names"] > max(below["marks"], below["games"] - 1, below.total() / 4):
                return True
            seats = [each for each in rows[n : n + 5] if self._is_a_seat(each)]
            if places[:1] == [left] and seats[1:]:
                return True
        return False

    def _heads_its_column(self, row: Row, below: Sequence[Row]) -> bool:
        """Say whether a label such as "Game" has games beneath it and none beside it, as in a list's header."""
        has_games = any(self._read(each.cell(self._left)).games for each in below)
        has_labels = sum(self._read(cell).means("game|table|slot|when|gm") for cell in row.cells) > 1
        return (has_games or has_labels) and not any(map(self._is_place, row.cells))

    def _is_a_seat(self, row: Row) -> bool:
        """Say whether a row has a name after its labels, as in "GM, Ada" or "Table 1, Reserve, Ben", or is indented."""
        if row.filled == 1:
            return len(row.cells) > self._left + 1 and kind_of(row.cells[-1], self._catalogue) == "names"
        for cell, name in pairwise(row.cells):
            if cell and not (
                self._is_heading(cell) or (self._read(cell).has("gm|digits") and not cell[2:].isdecimal())
            ):
                break
            if self._read(cell).has("gm|digits|play|waiting|stands") and kind_of(name, self._catalogue) == "names":
                return True
        return False

    def edges(self) -> list[int]:
        """Give the columns at which blocks start and end. Each block has its own labels, after a blank column."""
        rows, edges = self._tab.rows[:200], [0]
        for n in range(self._left + 2, width := max(len(row.cells) for row in self._tab.rows)):
            has_seats = any(row.cell(n) and self._is_a_seat(Row(0, row.cells[n : n + 2])) for row in rows)
            edges += [n] if has_seats and not any(row.cell(n - 1) for row in rows) else []
        return [*edges, width]

    def people(self) -> People:
        rows, people = [row for row in self._tab.rows if row.cells], People(self._tab, ["Name"], [], is_chart=True)
        labels = [self._left] if self._has_labels() else []  # the columns that have them
        for n in (n for n in range(max(len(row.cells) for row in rows)) if n not in labels):
            if self._is_a_side(n, is_leading=not self._columns):
                labels.append(n)
            elif self._kinds(row.cell(n) for row in rows[:200] if row.cell(n)).keys() & _SEATED:
                self._columns[n] = Outline(self._outer, self._catalogue)
        for row, below in pairwise([*rows, Row(0, [])]):
            is_at_the_top = all(each.under == self._outer for each in self._columns.values())
            heads_all = len(self._columns) == 1 and self._is_place(row.cells[-1])  # the only column
            if is_at_the_top and row.filled == 1 and not (heads_all or is_a_heading(row.cells[-1], self._catalogue)):
                people.titles.append(row)
                continue
            for label in (own := [*filter(None, map(row.cell, sorted(labels)))] or [""]):
                people.lines += self._side(row, label, below)
            people.lines += self._row(row, own[-1], below)
        return people

    def _is_a_side(self, column: int, *, is_leading: bool) -> bool:
        """Say whether a column has only headings, for the names beside them. An empty table's have none there."""
        rows = [row for row in self._tab.rows[:200] if row.cell(column) and not field_of(self._read(row.cell(column)))]
        fits = self._is_heading if is_leading else lambda cell: self._read(cell).has("title")
        is_beside = column < self._left or any(self._kinds(row.cells)["names"] for row in rows)
        cells = {row.cell(column) for row in rows}
        return is_beside and all(map(fits, cells)) and not any(self._lines(cell)[1:] for cell in cells)

    def _is_heading(self, text: str) -> bool:
        return self._is_place(text) or is_a_heading(text, self._catalogue)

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
        whole = self._tab.lines.get(cell, [cell] if cell else [])
        lines = [part for line in whole for part in parted(line, self._catalogue)]
        is_a_list = ";" in cell or ("," in cell and self._has_lists)
        return [
            each for line in lines for each in (names_in(line) if is_a_list and not self._is_place(line) else [line])
        ]

    def _has_labels(self) -> bool:
        wide = [row for row in self._tab.rows if row.filled > 1]
        side = [row.cell(self._left) for row in wide if not all(map(self._is_place, filter(None, row.cells)))]
        words = [self._read(cell) for cell in side if cell]
        labels = sum(each.is_a_place or (each.is_known and each.has(_LABELLING)) for each in words)
        return bool(wide) and (not wide[0].cell(self._left) or not words or 2 * labels > len(words))

    def _is_above_the_games(self, row: Row) -> bool:
        """Say whether a row is the first, and the next gives games or times. It then names the tables."""
        wide = [each for each in self._tab.rows[:_SAMPLED] if each.filled > 1]
        if len(wide) < 2 or row is not wide[0]:
            return False
        is_labelled = not row.cell(self._left) and field_of(self._read(wide[1].cell(self._left))) in ("game", "slot")
        return is_labelled or (self._has_sittings(wide[1]) and bool(self._read(wide[1].cell(self._left)).slot))

    def _has_sittings(self, row: Row) -> bool:
        """Say whether a row is a timetable's, with a game and its players in one cell."""
        every = (self._lines(row.cell(n)) for n in self._columns)
        return any(self._read(lines[0]).games and self._kinds(lines[1:])["names"] > 1 for lines in every if lines)

    def _head(self, columns: Iterable[int], heading: Heading) -> None:
        for n in self._columns.keys() & columns:
            self._columns[n].add(heading)

    def _side(self, row: Row, label: str, below: Row) -> Iterator[Line]:
        """Read a label at the side, which holds until the next one."""
        said, is_alone = self._read(label), not any(map(row.cell, self._columns))
        heads_places = is_alone and self._is_heading(label) and self._is_place(next(filter(None, below.cells), ""))
        is_a_time = re.search(r"\d[.:]\d\d|\d ?[-–] ?\d", label)
        if self._is_place(label) or heads_places or is_a_time or (label and self._has_sittings(row)):
            self._head(
                self._columns,
                Heading("heading" if self._is_heading(label) else "slot" if is_a_time else "table", label),
            )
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
        places = [cell for cell in cells.values() if self._is_place(cell) and not self._lines(cell)[1:]]
        field = "heading" if field_of(said) != "" and 2 * len(places) > len(cells) else field_of(said)
        if field in (None, "slot") and (field or not label) and self._is_above_the_games(row):
            field = "table"
        if field:
            self._label = ()
        roles = self._roles(cells)
        for n, cell in cells.items() if field != "" else ():
            blanks = range(n, next((at for at in cells if at > n), max(self._columns) + 1))
            for line in [cell] if field in ("game", "slot", "table") else self._lines(cell):
                if self._is_heading(line) or (field and line == cell):
                    heading = Heading(field if field and not self._is_heading(line) else "heading", line)
                    if (field == "heading" or n in roles) and subjects(heading, self._catalogue) == {"people"}:
                        heading = Heading("column" if field else "role", line)  # it lasts as long as its neighbours
                    self._head(self._spanned(heading, blanks, row, below, is_a_row=field == "heading"), heading)
                    if gm := gm_in(self._read(line)):
                        yield self._person(row.number, n, f"GM: {gm}")
                elif not (self._read(line).means("person", "digits") and self._read(line).has("digits")):  # "Seat 4"
                    yield self._person(row.number, n, line)

    def _roles(self, cells: dict[int, str]) -> set[int]:
        """Find the columns that differ only by this row's headings, such as "Players" and "Waiting list"."""
        if not all(map(self._is_heading, cells.values())):
            return set()
        places = {n: self._columns[n].about({"game", "table", "day", "hour"}) for n in cells}
        return {n for n in cells for other in cells if places[n] == places[other] and cells[n] != cells[other]}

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
        return [first, *(n for n in alike if all(self._is_heading(below.cell(at)) for at in (first, n)))]

    def _person(self, number: int, column: int, name: str) -> Line:
        outline = self._columns[column]
        under = outline.named()
        games = (each.under for each in self._columns.values() if each.about({"game"}))
        lacks_a_game = not outline.about({"game"}) and any({*under} < {*each} for each in games)
        stray = (Heading("label", f"column {column_letter(column)}"),) if under == self._outer or lacks_a_game else ()
        if under and under[-1].field != "role" and under[-1].text.strip(":").casefold() in ("gm", "dm"):
            outline.under = under[:-1]  # a table has one GM
        struck = {0} if column in self._tab.struck.get(number, ()) else set()
        return Line(Row(number, [name]), (*under, *self._label, *stray), struck)
