"""The marks in an ODS file. No library gives them, and calamine must not meet a row that repeats a million times."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from itertools import product
from xml.etree.ElementTree import Element, fromstring, iterparse

from matinee.spreadsheets.grid import MOST_CELLS, MOST_COLUMNS, TooLarge
from matinee.spreadsheets.marks import Marks

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_DEFAULT_STYLE = f"{_TABLE}default-cell-style-name"


def read(raw: bytes) -> dict[str, Marks]:
    archive, tabs = zipfile.ZipFile(io.BytesIO(raw)), dict[str, Marks]()
    shared = fromstring(archive.read("styles.xml") if "styles.xml" in archive.namelist() else "<none/>")
    styles = {style.get(f"{_STYLE}name", ""): style for style in shared.iter(f"{_STYLE}style")}
    tab, folded = _Tab({}), list[bool]()
    for event, element in iterparse(archive.open("content.xml"), ("start", "end")):
        if element.tag == f"{_TABLE}table-row-group":
            folded = [*folded, element.get(f"{_TABLE}display") == "false"] if event == "start" else folded[:-1]
        elif event == "start":
            if element.tag == f"{_TABLE}table":
                tab = _Tab(_strikes(styles))
                tabs[element.get(f"{_TABLE}name", "")] = tab.marks
        elif element.tag == f"{_STYLE}style":
            styles[element.get(f"{_STYLE}name", "")] = element
        elif element.tag == f"{_TABLE}table-column":
            tab.add_column(element)
        elif element.tag == f"{_TABLE}table-row":
            tab.add_row(element, is_folded=any(folded))
            element.clear()
    return tabs


def _strikes(styles: Mapping[str, Element]) -> dict[str, bool]:
    """Say whether each style strikes text through. A style that doesn't say, and inherits nothing, is left out."""
    strikes = {
        name: line != "none"
        for name, style in styles.items()
        for part in style
        if (line := part.get(f"{_STYLE}text-line-through-style"))
    }
    parents = {name: style.get(f"{_STYLE}parent-style-name", "") for name, style in styles.items()}
    for _ in range(5):  # generations
        strikes = {name: strikes[parent] for name, parent in parents.items() if parent in strikes} | strikes
    return strikes


def _repeats(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


class _Tab:
    def __init__(self, strikes: Mapping[str, bool]) -> None:
        self.marks, self._strikes, self._columns, self._top = Marks(), strikes, dict[int, str](), 1
        self._room = MOST_CELLS // 4

    def add_column(self, column: Element) -> None:
        end = min(MOST_COLUMNS, len(self._columns) + _repeats(column, "columns-repeated"))
        self._columns |= dict.fromkeys(range(len(self._columns), end), column.get(_DEFAULT_STYLE, ""))

    def add_row(self, row: Element, *, is_folded: bool) -> None:
        numbers, left = range(self._top, self._top + _repeats(row, "rows-repeated")), 0
        for cell in row:
            columns = range(left, left + _repeats(cell, "columns-repeated"))
            if len(cell) or cell.get(f"{_TABLE}formula") or cell.get(f"{_OFFICE}value-type"):
                self._room -= len(numbers) * len(columns)
                if self._room < 0:
                    raise TooLarge
                style = cell.get(f"{_TABLE}style-name") or row.get(_DEFAULT_STYLE) or self._columns.get(left, "")
                for number, column in product(numbers, columns):
                    self._add_cell(cell, number, column, is_struck=self._strikes.get(style, False))
                if is_folded or row.get(f"{_TABLE}visibility", "visible") != "visible":
                    self.marks.hidden.update(numbers)
            left = columns.stop
        self._top = numbers.stop

    def _add_cell(self, cell: Element, row: int, column: int, *, is_struck: bool) -> None:
        marks, kind = self.marks, cell.get(f"{_OFFICE}value-type")
        runs = [run for line in cell.findall(f"{_TEXT}p") for run in self._runs(line, is_struck=is_struck)]
        text = "".join(part for part, _ in runs)
        marks.reach(row, column, len(text) + sum(int(each.get(f"{_TEXT}c", 1)) for each in cell.iter(f"{_TEXT}s")))
        marks.strike(row, column, runs)
        if text and (kind in ("date", "time", "float") or (cell.get(f"{_TABLE}formula") and text[0] == "#")):
            marks.shown[row, column] = text
        elif not text and not kind and cell.get(f"{_TABLE}formula"):
            marks.unsaved.append((row, column))
        if lines := cell.findall(f"{_OFFICE}annotation/{_TEXT}p"):
            marks.comments[row, column] = " ".join("".join(line.itertext()) for line in lines)
        if (height := _repeats(cell, "rows-spanned")) > 1:
            marks.merges.append((row, column, row + height - 1))

    def _runs(self, element: Element, *, is_struck: bool) -> Iterator[tuple[str, bool]]:
        is_struck = self._strikes.get(element.get(f"{_TEXT}style-name", ""), is_struck)
        yield element.text or "", is_struck
        for part in element:
            yield from self._runs(part, is_struck=is_struck)
            yield part.tail or "", is_struck
