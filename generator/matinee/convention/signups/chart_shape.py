"""The shape of a wall chart: whether a tab is one, and which of its columns have labels or names."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from matinee.convention.signups.cells import HEADS, kind_of
from matinee.convention.signups.headings import is_a_heading, parted, starts_with_a_name
from matinee.convention.signups.names import names_in
from matinee.convention.signups.vocabulary import Catalogue, Said
from matinee.spreadsheets import Row, Tab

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


class Shape:
    def __init__(self, tab: Tab, catalogue: Catalogue, left: int) -> None:
        """`left` is the first column in use."""
        self.tab, self.catalogue, self._read, self.left = tab, catalogue, catalogue.read, left
        self._has_lists = any(cell.count(",") > 1 for row in tab.rows[:_SAMPLED] for cell in row.cells)
        self.lines = lru_cache(maxsize=4096)(self._lines_in)

    def fits(self) -> bool:
        """Say whether names stand under tables, games or times."""
        rows, left = self.tab.rows[:_SAMPLED], self.left
        for n, row in enumerate(rows):
            if sum(each.filled > 2 for each in rows[:n]) > 2:  # a chart starts near the top, or it is a list
                break
            is_a_header = any(self._read(cell).means("name|person|waiting", "play") for cell in row.cells)
            is_labelled = field_of(self._read(row.cell(left))) in ("game", "table", "slot") and not is_a_header
            is_labelled &= all(each.cell(left) != row.cell(left) for each in rows[n + 1 : n + 2])
            if is_labelled and self._heads_its_column(row, rows[n + 1 : n + 3]):
                break
            places = [
                at for at, cell in enumerate(row.cells) if self.is_place(cell) or (is_labelled and at > left and cell)
            ]
            headings = [at for at, cell in enumerate(row.cells) if cell and is_a_heading(cell, self.catalogue)]
            if 1 < len(headings) == row.filled and all(each.filled < 2 for each in rows[:n]):
                places = headings  # such as "Coming" and "Waiting list"
            below = self.kinds(
                line for each in rows[n:] for at in places for line in self.lines(each.cell(at))[each is row :]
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
        has_games = any(self._read(each.cell(self.left)).games for each in below)
        has_labels = sum(self._read(cell).means("game|table|slot|when|gm") for cell in row.cells) > 1
        return (has_games or has_labels) and not any(map(self.is_place, row.cells))

    def _is_a_seat(self, row: Row) -> bool:
        """Say whether a row has a name after its labels, as in "GM, Ada" or "Table 1, Reserve, Ben", or is indented."""
        if row.filled == 1:
            return len(row.cells) > self.left + 1 and kind_of(row.cells[-1], self.catalogue) == "names"
        for cell, name in pairwise(row.cells):
            if cell and not (self.is_heading(cell) or (self._read(cell).has("gm|digits") and not cell[2:].isdecimal())):
                break
            if self._read(cell).has("gm|digits|play|waiting|stands") and kind_of(name, self.catalogue) == "names":
                return True
        whole_names = [cell for cell in row.cells if " " in cell and kind_of(cell, self.catalogue) == "names"]
        return self.is_place(row.cell(self.left)) and len(whole_names) > 2

    def edges(self) -> list[int]:
        """Give the columns at which blocks start and end. Each block has its own labels."""
        rows, edges = self.tab.rows[:200], [0]
        for n in range(self.left + 2, width := max(len(row.cells) for row in self.tab.rows)):
            beside = [row.cell(n) for row in rows if row.cell(n) and self.kinds(row.cells[n + 1 : n + 2])["names"]]
            has_seats = 2 * sum(self._is_a_label(cell) and not self.is_place(cell) for cell in beside) > len(beside)
            before = self.kinds(row.cell(n - 1) for row in rows if row.cell(n - 1))
            edges += [n] if has_seats and (not before or (before["names"] and self._has_labels())) else []
        return [*edges, width]

    def columns(self) -> tuple[list[int], list[int]]:
        """Give the columns of labels, and those of names."""
        rows, labels, names = self.tab.rows, [self.left] if self._has_labels() else [], list[int]()
        for n in (n for n in range(max(len(row.cells) for row in rows)) if n not in labels):
            if self._is_a_side(n, is_leading=not names):
                labels.append(n)
            elif self.kinds(row.cell(n) for row in rows[:200] if row.cell(n)).keys() & _SEATED:
                names.append(n)
        return sorted(labels), names

    def _is_a_side(self, column: int, *, is_leading: bool) -> bool:
        """Say whether a column has only headings, for the names beside them. An empty table's have none there."""
        rows = [row for row in self.tab.rows[:200] if row.cell(column) and not field_of(self._read(row.cell(column)))]
        fits = self.is_heading if is_leading else self._is_a_label
        is_beside = column < self.left or any(self.kinds(row.cells)["names"] for row in rows)
        cells = {row.cell(column) for row in rows}
        return is_beside and all(map(fits, cells)) and not any(self.lines(cell)[1:] for cell in cells)

    def _is_a_label(self, text: str) -> bool:
        said = self._read(text)
        return bool(said.games) or said.means("gm|person|waiting|digits|first_rank|second_rank|where")

    def _has_labels(self) -> bool:
        wide = [row for row in self.tab.rows if row.filled > 1]
        side = [row.cell(self.left) for row in wide if not all(map(self.is_place, filter(None, row.cells)))]
        words = [self._read(cell) for cell in side if cell]
        labels = sum(each.is_a_place or (each.is_known and each.has(_LABELLING)) for each in words)
        return bool(wide) and (not wide[0].cell(self.left) or not words or 2 * labels > len(words))

    def is_place(self, text: str) -> bool:
        if starts_with_a_name(text, self.catalogue):
            return False
        said = self._read(text)
        is_a_table = said.has("table") and 1 < len(said.words) < 4
        if is_a_table and text.istitle() and "table" not in said.words[0].concepts:
            is_a_table = text.endswith("Table")  # Mesa and Tisch are surnames too
        is_named = bool(said.games or said.table) or is_a_table
        return (is_named or (bool(said.slot) and (said.is_known or said.has("opens")))) and not said.has("yes|no")

    def is_heading(self, text: str) -> bool:
        return self.is_place(text) or is_a_heading(text, self.catalogue)

    def kinds(self, cells: Iterator[str] | Sequence[str]) -> Counter[str]:
        return Counter(kind_of(cell, self.catalogue) for cell in cells)

    def _lines_in(self, cell: str) -> Sequence[str]:
        whole = self.tab.lines.get(cell, [cell] if cell else [])
        lines = [part for line in whole for part in parted(line, self.catalogue)]
        is_a_list = ";" in cell or ("," in cell and self._has_lists)
        return [
            each for line in lines for each in (names_in(line) if is_a_list and not self.is_place(line) else [line])
        ]
