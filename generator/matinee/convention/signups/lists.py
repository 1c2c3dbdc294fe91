"""Finding the lists in a tab: their headers, and the headings among their rows."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from matinee.base.words import plain
from matinee.convention.languages import pattern
from matinee.convention.signups.cells import HEADS, commonest_kind, kind_of
from matinee.convention.signups.chart_shape import Shape, field_of
from matinee.convention.signups.charts import Chart
from matinee.convention.signups.headings import Outline, Under, is_a_heading
from matinee.convention.signups.margins import STYLE
from matinee.convention.signups.remarks import gm_in, likeliest
from matinee.convention.signups.sheet_map import SEARCHED, Heading, Line, People
from matinee.convention.signups.side_lists import side_lists
from matinee.convention.signups.times import is_time
from matinee.convention.signups.vocabulary import Catalogue
from matinee.spreadsheets import Row, Tab
from matinee.spreadsheets.grid import trimmed

_NAMES = "name|first|last"
_FIGURES = ("numbers", "figures")
_DATA = ("addresses", "games", "times", "marks", *_FIGURES)
_TURNING = ("out|waiting -if -digits", "not attending|play -if")  # a title that may turn its whole list round
_A_LINE = re.compile(rf"(?i)[-=*_#~]{{2,}} ?\w|{pattern('margins', 'full')}\W*$")  # as in "--- cut-off ---"
_FOOT = 6  # rows at the end, in which to look for totals
_LONGEST_PASTED = 2000  # rows. A longer list is an export, with only one header


class Layout:
    def __init__(self, tab: Tab, catalogue: Catalogue, named: Collection[str]) -> None:
        """`named` holds the headers that the organiser has named in an option."""
        self._tab, self._catalogue, self._read = tab, catalogue, catalogue.read
        self._named, self._titles = {*map(plain, named)} - {""}, list[Row]()
        self._wide = [row for row in tab.rows[:SEARCHED] if row.filled > 1]
        self._left = min(_first_filled(row) for row in self._wide or tab.rows[-1:])  # the first column in use

    def lists(self, under: Under) -> list[People]:
        rows, shape = self._tab.rows, Shape(self._tab, self._catalogue, self._left)
        scores = [self._merit(n) for n in range(min(len(rows), SEARCHED))]
        likely = [n for n, score in enumerate(scores) if score >= max(2, 0.7 * max(scores))]
        start = next((n for n in likely if rows[n].filled > 1 or scores[n] == max(scores)), None)
        if (start is None or not self._is_header(rows[start])) and shape.fits():
            charts = [self._block(left, right, 0) for left, right in pairwise(shape.edges())]
            return [Chart(Shape(each._tab, self._catalogue, each._left), under).people() for each in charts]
        if start is None:
            return list(self._stacked(rows, Row(0, []), under))
        below = [row for row in rows[start + 1 : start + 2] if self._read(row.cell(self._left)).means(_NAMES)]
        start += any(self._is_a_tier_above(rows[start], row) for row in below)
        if parts := side_lists(self._tab, start, self._catalogue):
            main, *others = (Layout(tab, self._catalogue, self._named)._from(start, under + own) for tab, own in parts)
            return [*main, *(people for each in others for people in each if not people.is_chart)]  # one GM will do
        header = [plain(cell) or cell for cell in rows[start].cells]
        again = [n for n, cell in enumerate(header) if cell == header[_first_filled(rows[start])]]
        names = [cell for cell in header if self._read(cell).means(f"{_NAMES}|person")]
        if again[1:] and names and header.count(names[0]) == len(again):  # lists side by side
            blocks = pairwise([*again, max(len(row.cells) for row in rows)])
            return [each for left, right in blocks for each in self._block(left, right, start)._from(start, under)]
        return list(self._from(start, under))

    def _block(self, left: int, right: int, start: int) -> "Layout":
        """Blank all but some columns. A game or a time that stands alone at the far left heads every block."""
        rows = []
        for n, row in enumerate(self._tab.rows):
            cells = row.cells[left:right]
            if len(row.cells) <= left and self._heading(row) and self._read(row.cells[-1]).is_a_place:
                cells = row.cells[-1:]
            elif n < start and sum(bool(self._read(cell).slot) for cell in row.cells) > 1:  # each block has its time
                cells = [said.slot if (said := self._read(each)).slot and not said.games else each for each in cells]
            rows.append(Row(row.number, trimmed([""] * left + cells)))
        return Layout(self._tab._replace(rows=rows), self._catalogue, self._named)

    def _merit(self, n: int) -> int:
        """Score a row as a header: by its words, and by how unlike it is to the cells beneath it."""
        rows = self._tab.rows
        row, rest, score = rows[n], rows[n + 1 : n + 20], 0
        if self._is_a_charts_row(row) or self._is_only_a_heading(n) or (n > 2 and not rest):
            return 0
        if not any(self._read(cell).has(f"{_NAMES}|person") for cell in row.cells[:40]) and any(
            each.filled > 1
            and self._read(each.cell(self._left)).means("name|person")
            and self._read(each.cells[-1]).is_known
            for each in rest[:3]
        ):
            return 0  # its labels describe the list whose header is beneath it
        for column, cell in enumerate(row.cells[:40]):
            said, below = self._read(cell), Counter(filter(None, (each.cell(column) for each in rest)))
            kind, own = commonest_kind(below, self._catalogue), kind_of(cell, self._catalogue)
            if plain(cell) in self._named:
                score += 9
            elif kind in _DATA and row.filled > 1 and len(below) > 1 and cell.count(" ") > 1 and "?" in cell:
                score += 2  # a form's question, which may well name games or times
            elif own == "roles" and n and kind_of(rows[n - 1].cell(column), self._catalogue) in ("roles", "games"):
                continue  # "GM" and "Player" are answers here
            elif own in ("marks", "statuses") and sum(each.cells.count(cell) for each in (*rows[: n + 1], *rest)) > 1:
                continue  # and so is "Attending", if another cell has it
            elif {*below} == {cell} and below.total() < len(rest) and said.is_a_place:
                continue  # some forms show a tick by repeating the heading
            elif said.has(HEADS) and own != "addresses" and below[cell] <= below.total() / 3:
                score += 3 if said.is_known else 2 if (said.has(_NAMES) or own != "names") and row.filled > 1 else 0
            elif own == kind == "names" and " " in cell:
                score -= 3 if column == self._left or (cell.istitle() and not said.concepts) else 0
            elif cell and kind in _DATA and row.filled > 1:
                score += -3 if own == kind and not re.search(r"\w\?$", cell) else 2 if said.is_a_place else 1
        return score

    def _is_only_a_heading(self, n: int) -> bool:
        """A word such as "Players" may be the header of one column, or one of a list's headings."""
        *above, row = self._tab.rows[: n + 1]
        if not self._heading(row):
            return False
        has_others = any(map(self._heading, above)) or any(map(self._is_header, self._tab.rows[n + 1 : n + 2]))
        return has_others or row.cells[-1].endswith(":") or self._read(row.cells[-1]).is_a_place

    def _is_a_charts_row(self, row: Row) -> bool:
        """Say whether a row is a chart's, as "Seat 4, Ada" and "GM, (free)" are."""
        is_vacant = any(
            re.fullmatch(r"[\W\d]*[a-z]+\W*", cell) and self._read(cell).has("vacant") for cell in row.cells
        )
        label = row.cell(self._left)
        return is_vacant or (self._read(label).means("person", "digits") and label.endswith(tuple("23456789")))

    def _is_header(self, row: Row) -> bool:
        """Say whether a row is a list's header beyond doubt."""
        heads = [said for said in map(self._read, {*row.cells}) if said.has(f"{HEADS} -title") and said.is_known]
        has_people = any(said.means("person") for said in heads) and any(said.means("game") for said in heads)
        return has_people or any(said.has(_NAMES) for said in heads) or len(heads) >= min(3, max(2, 0.6 * row.filled))

    def _heading(self, row: Row) -> Heading | None:
        is_one = row.filled == 1 and is_a_heading(row.cells[-1], self._catalogue)
        return Heading("heading", row.cells[-1]) if is_one else None

    def _label(self, row: Row, header: Row) -> Heading | None:
        """Words that stand alone may say something of the rows beneath them, if they can't be a name."""
        text, above = row.cells[-1], self._read(header.cell(len(row.cells) - 1))
        is_a_line = header.filled > 1 and _A_LINE.match(text) and self._read(text).has("-waiting -out -gm -play")
        if is_a_line and not self._read(text).is_a_place:
            return Heading("label", text)
        if heading := self._heading(row):
            return heading
        if text.endswith(":"):
            return Heading("label", text)
        if header.filled < 2 and "(" not in text:
            return None
        lead = re.split(r" [-–(]", text)[0]  # "Ada Lo (not playing)" is a person
        is_a_sentence = re.match(r"[A-Z]\w*( [a-z]+){3}", lead)
        says_who = self._read(text).has("out|waiting") and (is_a_sentence or self._read(lead).is_known)
        return Heading("label", text) if says_who or (is_a_sentence and above.has(f"-{_NAMES}|person")) else None

    def _from(self, start: int, under: Under) -> Iterator[People]:
        """Yield the lists of a tab whose first header is known."""
        rows, first, last = self._tab.rows, start, start
        while first and self._is_a_tier_above(rows[first - 1], rows[start]):
            first -= 1
        while last + 1 < len(rows) and self._is_a_tier_below(rows[last + 1], rows[start]):
            last += 1
        gms, has_more = [], any(map(self._heading, rows[start:]))
        for row in (row for row in rows[:first] if row.cells):
            details = list(self._details(row))
            gms += [Row(row.number, [name]) for field, name in details if field == "gm"]
            # Numbers puts "Table 1" above every list
            headings = [
                each for each in details if each.field != "gm" and (has_more or not self._read(each.text).table)
            ]
            under = (*under, *headings)
            if not headings and "gm" not in dict(details):
                self._titles.append(row)
        if gms:  # with no game or table, the label may mean the host of the whole event
            is_placed = any(each.field != "slot" for each in under)
            label = Heading("label", "GM" if is_placed else f"GM: {gms[0].cells[0]}")
            yield People(self._tab, ["Name"], [Line(row, (*under, label)) for row in gms], is_chart=True)
        people = [row for row in rows[last + 1 :] if not row.cell(self._left).startswith('{"ImportId"')]  # Qualtrics
        yield from self._stacked(people, Row(0, _joined(rows[first : last + 1], self._catalogue)), under)

    def _details(self, row: Row) -> Iterator[Heading]:
        """Read a row above a header. It may give the game, the time, the table or the GM, with or without labels."""
        cells = [cell for cell in row.cells if cell]
        while cells:
            label, _, value = (text := cells.pop(0)).partition(":")
            said = self._read(label)
            field = "gm" if said.means("gm", "name") else None if said.has("rank|choice") else field_of(said)
            if (field or said.has("stamp")) and (value := value.strip() or (cells.pop(0) if cells else "")):
                is_a_sentence = field == "slot" and value.count(" ") > 2 and not self._read(value).slot
                if field and said.has("-stamp") and not is_a_sentence:  # the date of export is no slot either
                    yield Heading(field, value)
                continue
            if gm := gm_in(said := self._read(text)):
                yield Heading("gm", gm)
            if (row.filled == 1 or said.is_a_place) and is_a_heading(text, self._catalogue):
                yield Heading("heading", text)
            elif len(said.games) == 1:  # as in "Teen night: Snakes"
                yield Heading("heading", self._catalogue.offers[said.games[0]].title)
            elif row.filled == 1 and "=" not in text and not STYLE.search(text) and any(map(said.has, _TURNING)):
                yield Heading("label", text)

    def _is_a_tier_above(self, row: Row, header: Row) -> bool:
        """Say whether a row is part of a header, as days are above their times."""
        own = [self._read(cell) for n, cell in enumerate(row.cells) if cell and cell != header.cell(n)]
        is_alone = row.filled == 1 and _first_filled(row) == _first_filled(header) and own
        fits = all(said.is_a_place or said.has(_NAMES) or said.means("person") for said in own)
        return bool(own) and not is_alone and fits

    def _is_a_tier_below(self, row: Row, header: Row) -> bool:
        own = [self._read(cell) for n, cell in enumerate(row.cells) if cell and cell != header.cell(n)]
        if not own or own[0].has("gm") or row.cell(self._left) not in ("", header.cell(self._left)):
            return False
        if all(said.is_a_place for said in own) and any(self._read(cell).is_a_place for cell in header.cells):
            return True
        is_a_surveys = all(said.only("") for said in own)  # it has "Response" under each question
        return is_a_surveys or any(cell and not header.cell(n) for n, cell in enumerate(row.cells))

    def _stacked(self, rows: Sequence[Row], header: Row, under: Under) -> Iterator[People]:
        """Yield a list, and any that are pasted beneath it."""
        people, heads = People(self._tab, header.cells, [], titles=self._titles), {*map(plain, header.cells)} - {""}
        gms, outline = People(self._tab, ["Name"], [], is_chart=True), Outline(under, self._catalogue)
        for row in (row for row in rows if "".join(row.cells).strip("-:=")):  # a row of dashes is only a rule
            is_again = plain(row.cells[-1]) in heads and {*map(plain, row.cells)} - {""} == heads
            if is_again or (self._is_another_header(row, header) and not self._heading(row)):
                yield from [people] if people.lines else []
                people = People(self._tab, row.cells, [])
            elif self._may_head(row, header) and (heading := self._label(row, header)):
                outline.add(heading)
                if gm := gm_in(self._read(heading.text)):
                    gms.lines.append(Line(Row(row.number, [f"GM: {gm}"]), outline.named()))
            elif self._is_a_footer(row) or self._is_beneath_a_total(row, people):
                people.titles.append(row)
            else:
                people.lines.append(Line(row, outline.named(), self._tab.struck.get(row.number, frozenset())))
        yield from [people, gms] if gms.lines else [people]

    def _may_head(self, row: Row, header: Row) -> bool:
        column = len(row.cells) - 1
        return row.filled == 1 and (column <= self._left or self._read(header.cell(column)).has(f"{_NAMES}|person"))

    def _is_beneath_a_total(self, row: Row, people: People) -> bool:
        """Say whether a row only adds a figure to the totals, as "Outstanding, 5" does."""
        above, (label, *rest) = people.titles[-1:], filter(None, row.cells)
        is_next = above and people.lines and above[0].number > people.lines[-1].row.number
        are_figures = rest and all(kind_of(cell, self._catalogue) in _FIGURES for cell in rest)
        return bool(is_next and are_figures) and not (" " in label and label.istitle())

    def _is_a_footer(self, row: Row) -> bool:
        """Say whether a row only gives totals or the date of the list, or is a remark beneath a column of data."""
        if row.number < self._tab.rows[-1].number - _FOOT:
            return False
        first, *rest = filter(None, row.cells)
        said, are_figures = self._read(first), {kind_of(cell, self._catalogue) for cell in rest} <= {*_FIGURES}
        if said.has("total|stamp") and are_figures and (said.is_known if rest else said.slot or said.has("digits")):
            return True
        is_a_remark = not rest and re.match(r"[A-Z]\w* [a-z]+", first) and not (likeliest(first) or said.games)
        above = Counter(each.cell(len(row.cells) - 1) for each in self._wide if is_a_remark)
        return commonest_kind(above, self._catalogue) in _DATA

    def _is_another_header(self, row: Row, header: Row) -> bool:
        first = row.cells[_first_filled(row)]
        if len(self._tab.rows) > _LONGEST_PASTED or not (said := self._read(first)).has(f"{HEADS} -digits"):
            return False
        if header.filled > 1:
            return (
                self._is_header(row)
                and not self._is_a_charts_row(row)
                and not any("[address" in cell for cell in row.cells)
            )
        return row.filled == 1 and said.only("name person") and (said.has("name") or len(first) > 5)


def _first_filled(row: Row) -> int:
    return next((n for n, cell in enumerate(row.cells) if cell), 0)


def _joined(tiers: Sequence[Row], catalogue: Catalogue) -> list[str]:
    """Make one header of several rows. A cell in an upper row stands over the blanks to its right."""
    header, above = [], [""] * len(tiers)
    for n in range(max(len(tier.cells) for tier in tiers)):
        for level, tier in enumerate(tiers):
            if tier.cell(n):
                above[level:] = [tier.cell(n), *[""] * (len(tiers) - level - 1)]
        is_used = any(tier.cell(n) for tier in tiers)
        is_of_a_day = catalogue.heading(tiers[-1].cell(n)).has("title|timed|game|choice|numbered|gm|part|table")
        is_apart = not tiers[0].cell(n) and is_time(above[0]) and not is_of_a_day  # as "Balance due" is
        header.append(" ".join(dict.fromkeys(filter(None, above[is_apart:]))) if is_used else "")
    return header
