"""Finding the lists in a tab: their headers, the headings among their rows, and the names on a wall chart."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from matinee.base.words import plain
from matinee.convention.signups.cells import commonest_kind, kind_of
from matinee.convention.signups.names import names_in
from matinee.convention.signups.sheet_map import Heading, Line, People
from matinee.convention.signups.times import day_of
from matinee.convention.signups.vocabulary import Catalogue, Said
from matinee.spreadsheets import Row, Tab
from matinee.spreadsheets.grid import column_letter

_NAMES = "name|first|last"
HEADS = f"{_NAMES}|person|nick|email|game|slot|when|table|role|gm|ticket|status|count|attending"
_LABELS = {"game": "game", "system": "", "slot": "slot", "when": "slot", "table": "table", "harmless": "", "note": ""}
_DATA = ("address", "game", "time", "mark", "number", "figure")
_SEARCHED = 30  # rows, for a header


class Layout:
    def __init__(self, tab: Tab, catalogue: Catalogue, named: Collection[str]) -> None:
        """`named` holds the headers that the organiser has named in an option."""
        self._tab, self._catalogue, self._read, self._named = (
            tab,
            catalogue,
            catalogue.read,
            {*map(plain, named)} - {""},
        )
        self._has_lists = any(cell.count(",") > 1 for row in tab.rows[:_SEARCHED] for cell in row.cells)
        self._titles: list[Row] = []
        wide = [row for row in tab.rows[:_SEARCHED] if row.filled > 1] or tab.rows[-1:]
        self._left = min(row.cells.index(next(filter(None, row.cells))) for row in wide)  # the first column in use

    def lists(self, under: tuple[Heading, ...]) -> list[People]:
        rows = self._tab.rows
        scores = [self._merit(n) for n in range(min(len(rows), _SEARCHED))]
        start = next((n for n, score in enumerate(scores) if score >= max(2, 0.7 * max(scores))), None)
        if (start is None or not self._is_header(rows[start])) and self._is_chart():
            return [People(self._tab, ["Name"], list(self._chart(under)), is_chart=True, titles=self._titles)]
        if start is None:
            return list(self._stacked(rows, [], under, 0))
        header = [plain(cell) for cell in rows[start].cells]
        again = [n for n, cell in enumerate(header) if cell and cell == next(filter(None, header))]
        names = [cell for cell in header if self._read(cell).means(_NAMES, "person")]
        if again[1:] and names and header.count(names[0]) == len(again):  # lists side by side
            blocks = pairwise([*again, max(len(row.cells) for row in rows)])
            return [each for left, right in blocks for each in self._from(start, _between(rows, left, right), under)]
        return list(self._from(start, rows, under))

    def _merit(self, n: int) -> int:
        """Score a row as a header: by its words, and by how unlike it is to the cells beneath it."""
        row, beneath, score = self._tab.rows[n], self._tab.rows[n + 1 : n + 20], 0
        for column, cell in list(enumerate(row.cells))[:40]:
            said, below = self._read(cell), Counter(filter(None, (each.cell(column) for each in beneath)))
            kind, own = commonest_kind(below, self._catalogue), kind_of(cell, self._catalogue)
            if plain(cell) in self._named:
                score += 9
            elif said.has(HEADS) and own != "address" and below[cell] <= below.total() / 3:
                score += 3 if said.is_known else 2 if said.has(_NAMES) or own != "name" else 0
            elif own == kind == "name" and " " in cell and cell.istitle() and not said.has("harmless|note|number"):
                score -= 3 * (column == self._left)
            elif cell and kind in _DATA and row.filled > 1:
                score += -3 if own == kind else 2 if said.is_a_place else 1
        return score

    def _is_header(self, row: Row) -> bool:
        """Say whether a row is a list's header beyond doubt."""
        heads = [said for cell in {*row.cells} if (said := self._read(cell)).has(HEADS) and not said.is_a_place]
        names = [said for said in heads if said.has(_NAMES) and said.is_known]
        return bool(names) or sum(said.is_known for said in heads) >= max(2, 0.6 * row.filled)

    def _from(self, start: int, rows: Sequence[Row], under: tuple[Heading, ...]) -> Iterator[People]:
        first, last = start, start
        while first and self._is_a_tier(rows[first - 1], rows[start]):
            first -= 1
        while last + 1 < len(rows) and self._is_a_tier(rows[last + 1], rows[start], is_below=True):
            last += 1
        for row in rows[:first]:
            said = self._read(" ".join(row.cells))
            is_a_title = said.table and len(rows) == len(self._tab.rows) and not any(map(self._heading, rows[start:]))
            if (heading := self._heading(row)) and not is_a_title:  # Numbers puts "Table 1" above every list
                under = self._beneath(under, heading)
            elif row.cells:
                self._titles.append(row)
        yield from self._stacked(rows[last + 1 :], _joined(rows[first : last + 1]), under, rows[start].filled)

    def _is_a_tier(self, row: Row, header: Row, *, is_below: bool = False) -> bool:
        """Say whether a row is part of a header, as days are above their times."""
        own = [cell for n, cell in enumerate(row.cells) if cell and cell != header.cell(n)]
        start = next((n for n, cell in enumerate(header.cells) if cell), 0)
        if (
            is_below
            and own
            and all(self._read(cell).is_a_place for cell in own)
            and row.cell(self._left) in ("", header.cell(self._left))
        ):
            return any(self._read(cell).is_a_place for cell in header.cells)
        if not own or (row.cell(start) not in ("", header.cell(start)) and (is_below or row.filled == 1)):
            return False
        if not is_below:
            return all(self._read(cell).is_a_place or self._read(cell).has(_NAMES) for cell in own)
        if (
            header.cell(self._left)
            and not row.cell(self._left)
            and all(self._read(cell).only("") and len(cell) > 6 for cell in own)
        ):
            return True  # a survey's "Response" under each question
        is_under_a_gap = row.cell(self._left) in ("", header.cell(self._left)) and any(
            cell and not header.cell(n) for n, cell in enumerate(row.cells)
        )
        return is_under_a_gap and sum(self._read(cell).is_known for cell in own) > len(own) / 2

    def _stacked(
        self, rows: Sequence[Row], header: list[str], under: tuple[Heading, ...], wide: int
    ) -> Iterator[People]:
        people, heads = People(self._tab, header, [], titles=self._titles), {*map(plain, header)} - {""}
        for row in rows:
            first = next(filter(None, row.cells), "")
            is_again = (
                heads and {*map(plain, row.cells[:3])} - {""} <= heads and {*map(plain, row.cells)} - {""} == heads
            )
            if is_again or (len(first) < 30 and self._is_another_header(row, first, wide)):
                yield from [people] if people.lines else []
                people = People(self._tab, row.cells, [])
            elif (heading := self._heading(row)) and (
                len(row.cells) <= self._left + 1 or len(header) < 2 or not header[self._left]
            ):
                under = self._beneath(under, heading)
            elif first:
                people.lines.append(Line(row, under, self._tab.struck.get(row.number, frozenset())))
        yield people

    def _is_another_header(self, row: Row, first: str, wide: int) -> bool:
        if len(self._tab.rows) > 2000 or not (said := self._read(first)).has(f"{HEADS} -digits") or not said.is_known:
            return False
        if wide > 1:
            return self._is_header(row) and not any("[address" in cell for cell in row.cells)
        return row.filled == 1 and said.only("name person") and (said.has("name") or len(first) > 5)

    def _heading(self, row: Row) -> Heading | None:
        if row.filled != 1 or row.cells[-1].startswith("#"):
            return None
        said = self._read(text := row.cells[-1])
        is_plain = said.only("title person slot game gm waiting out stands digits capacity")
        is_a_status = said.has("waiting|out|stands|gm|play") and is_plain and not said.has("digits")
        if said.games and not said.slot and len(text) < 6:  # a short nickname of a game's may be a person's too
            return None if plain(text) not in map(plain, said.games) else Heading("heading", text)
        is_titled = said.table or any(plain(self._catalogue.offers[id].title) in plain(text) for id in said.games)
        return Heading("heading", text) if is_titled or is_a_status or (said.is_a_place and is_plain) else None

    def _beneath(self, under: tuple[Heading, ...], new: Heading) -> tuple[Heading, ...]:
        """Add a heading. It ends any that spoke of the same thing, and any waiting list."""
        return (*(old for old in under if self._about(old).isdisjoint({"people", *self._about(new)})), new)

    def _about(self, heading: Heading) -> set[str]:
        said = self._read(heading.text)
        day = day_of(said.slot)
        found = {"game": said.games, "table": said.table, "day": day, "hour": said.slot != day}
        if heading.field in ("game", "table") or (heading.field == "slot" and not said.slot):
            return {heading.field.replace("slot", "hour")}
        return {thing for thing, value in found.items() if value} or {"people"}

    def _is_chart(self) -> bool:
        """Say whether names stand under tables, games or times."""
        rows = self._tab.rows[:_SEARCHED]
        for n, row in enumerate(rows):
            is_labelled = _label(self._read(row.cell(self._left))) in ("game", "table", "slot")
            places = [
                at
                for at, cell in enumerate(row.cells)
                if self._is_place(cell) or (at > self._left and cell and is_labelled)
            ]
            below = [self._lines(each.cell(at)) for each in rows[n + 1 :] for at in places]
            kinds = Counter(kind_of(line, self._catalogue) for lines in below for line in lines)
            is_wide = row.filled > 1 or not any(each.filled > 1 for each in rows)
            is_headed = (
                is_wide
                and 2 * len(places) >= row.filled
                and (len(places) > 1 or places == [self._left] or not row.cell(self._left))
            )
            if is_headed and kinds["name"] > max(kinds["mark"], kinds["game"] - 1, kinds.total() / 4):
                return True
            beneath = rows[n + 1 : n + 3]
            is_numbered = [self._read(each.cell(self._left)).has("gm|digits") for each in beneath] == [True, True]
            is_named = is_numbered and kind_of(beneath[1].cell(self._left + 1), self._catalogue) == "name"
            if places == [self._left] and row.filled == 1 and is_named:
                return True
        return False

    def _is_place(self, text: str) -> bool:
        said = self._read(text)
        is_named = bool(said.games or said.table) or (said.has("table") and 1 < len(said.words) < 4)
        return (is_named or (bool(said.slot) and (said.is_known or said.has("opens")))) and not said.has("yes|no")

    def _lines(self, cell: str) -> Sequence[str]:
        lines = self._tab.lines.get(cell, [cell] if cell else [])
        is_a_list = "," in cell and self._has_lists and not self._is_place(cell)
        return [name for line in lines for name in names_in(line)] if is_a_list else lines

    def _chart(self, outer: tuple[Heading, ...]) -> Iterator[Line]:
        rows = self._tab.rows
        width, left = max(len(row.cells) for row in rows), self._left
        wide = [row.cell(left) for row in rows if row.filled > 1]
        side = [self._read(cell) for cell in wide if cell and not self._is_place(cell)]
        has_labels = bool(wide) and (
            not wide[0]
            or 2 * sum(said.has(f"{HEADS}|waiting|digits|harmless|note") and said.is_known for said in side) > len(side)
            or not side
        )
        kinds = [
            Counter(kind_of(row.cell(n), self._catalogue) for row in rows[:200] if row.cell(n)) for n in range(width)
        ]
        used = [
            n
            for n in range(left + has_labels, width)
            if kinds[n]["name"] or kinds[n]["game"] or kinds[n]["table"] or kinds[n]["time"]
        ]
        under, label = dict.fromkeys(used, outer), tuple[Heading, ...]()
        for row in rows:
            cells = {n: row.cells[n] for n in under if row.cell(n)}
            text, is_top = row.cell(left) if has_labels else "", all(each == outer for each in under.values())
            field = _label(self._read(text))
            if is_top and row.filled == 1 and not self._heading(row):
                self._titles.append(row)
                continue
            places = 2 * sum(self._is_place(cell) and cell not in self._tab.lines for cell in cells.values())
            if text and not cells and under and not self._is_place(text) and not self._read(text).is_known:
                doubt = () if self._read(text).has("gm") else (Heading("label", text),)  # a name among the labels?
                yield Line(Row(row.number, [text]), (*under[min(under)], *doubt))
                continue
            if field is None and places > len(cells):
                field = "heading"
            if re.search(r"\d[.:]\d\d|\d ?[-–] ?\d", text) and not self._is_place(text):
                under, text = {n: self._beneath(each, Heading("slot", text)) for n, each in under.items()}, ""
            if self._is_place(text):
                under = {n: self._beneath(each, Heading("heading", text)) for n, each in under.items()}
            if text or field or (cells and all(map(self._is_place, cells.values()))):
                label = () if field or self._is_place(text) else (Heading("label", text),)
            elif label and self._read(label[0].text).has("gm"):
                label = ()  # a table has one GM
            for n, cell in cells.items() if field != "" else ():
                for line in [cell] if field in ("game", "slot", "table") else self._lines(cell):
                    is_heading = self._is_place(line) or self._heading(Row(0, [line]))
                    if self._read(line).means("person", "digits") and self._read(line).has("digits"):
                        continue  # "Seat 4" is nobody
                    if not (is_heading or (field and line == cell)):
                        struck = {0} if n in self._tab.struck.get(row.number, ()) else set()
                        stray = (Heading("label", f"column {column_letter(n)}"),) * (under[n] == outer)
                        yield Line(Row(row.number, [line]), (*under[n], *label, *stray), struck)
                        under[n] = tuple(each for each in under[n] if plain(each.text) not in ("gm", "dm"))
                        continue
                    heading = Heading("heading" if is_heading or not field else field, line)
                    spans = self._about(heading) <= {"day", "hour"} and (row.filled == 1 or field) and field != "slot"
                    for each in under.keys() & range(
                        n, next((at for at in cells if at > n), width) if spans else n + 1
                    ):
                        under[each] = self._beneath(under[each], heading)


def _label(said: Said) -> str | None:
    """Give the field of a chart's row from its label. It is blank if the row does not matter, and None for people."""
    if said.is_a_place or said.has("gm|waiting|digits") or not said.is_known:
        return None
    return "" if said.has("capacity|total") else next((_LABELS[each] for each in _LABELS if said.has(each)), None)


def _between(rows: Sequence[Row], left: int, right: int) -> list[Row]:
    blanked = (Row(row.number, [""] * left + row.cells[left:right]) for row in rows)
    return [Row(row.number, re.sub("\0+$", "", "\0".join(row.cells)).split("\0")) for row in blanked]


def _joined(tiers: Sequence[Row]) -> list[str]:
    """Make one header of several rows. A cell in an upper row stands over the blanks to its right."""
    header, above = [], [""] * len(tiers)
    for n in range(max(len(tier.cells) for tier in tiers)):
        for level, tier in enumerate(tiers):
            if tier.cell(n):
                above[level:] = [tier.cell(n), *[""] * (len(tiers) - level - 1)]
        is_used = any(tier.cell(n) for tier in tiers)
        header.append(" ".join(dict.fromkeys(filter(None, above))) if is_used else "")
    return header
