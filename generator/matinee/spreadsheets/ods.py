"""ODS, which saves each cell's text as it is displayed. Calamine would expand every repeated row."""

from collections.abc import Iterator, Mapping
from itertools import product
from xml.etree.ElementTree import Element

from matinee.spreadsheets.grid import MOST_COLUMNS, Tab
from matinee.spreadsheets.parts import Parts, local
from matinee.spreadsheets.sheet import Room, Sheet

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_DEFAULT_STYLE = f"{_TABLE}default-cell-style-name"


def read(parts: Parts) -> Iterator[Tab]:
    root, room = parts.tree("content.xml"), Room()
    roots = [parts.tree("styles.xml"), root] if "styles.xml" in parts else [root]
    styles = {style.get(f"{_STYLE}name", ""): style for each in roots for style in each.iter(f"{_STYLE}style")}
    hidden = {name for name, style in styles.items() if any(part.get(f"{_TABLE}display") == "false" for part in style)}
    strikes = _strikes(styles)
    for table in root.iter(f"{_TABLE}table"):
        if table.get(f"{_TABLE}style-name") not in hidden:
            sheet = Sheet(table.get(f"{_TABLE}name", ""), room)
            _fill(sheet, table, strikes)
            yield sheet.finish()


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


def _rows(group: Element, *, hidden: bool) -> Iterator[tuple[Element, bool]]:
    for part in group:
        if part.tag == f"{_TABLE}table-row":
            yield part, hidden or part.get(f"{_TABLE}visibility", "visible") != "visible"
        else:
            yield from _rows(part, hidden=hidden or part.get(f"{_TABLE}display") == "false")


def _fill(sheet: Sheet, table: Element, strikes: Mapping[str, bool]) -> None:
    column_styles: dict[int, str] = {}
    for each in table.iter(f"{_TABLE}table-column"):
        end = min(MOST_COLUMNS, len(column_styles) + _repeats(each, "columns-repeated"))
        column_styles |= dict.fromkeys(range(len(column_styles), end), each.get(_DEFAULT_STYLE, ""))
    top = 1
    for row, hidden in _rows(table, hidden=False):
        numbers, left = range(top, top + _repeats(row, "rows-repeated")), 0
        for cell in row:
            columns = range(left, left + _repeats(cell, "columns-repeated"))
            style = cell.get(f"{_TABLE}style-name") or row.get(_DEFAULT_STYLE) or column_styles.get(left, "")
            struck = strikes.get(style, strikes.get(row.get(f"{_TABLE}style-name", ""), False))
            runs = [run for line in cell.findall(f"{_TEXT}p") for run in (*_runs(line, struck, strikes), (" ", False))]
            if cell.tag == f"{_TABLE}table-cell" and any(text.strip() for text, _ in runs):
                for number, column in _places(numbers, columns, sheet.room):
                    sheet.put_runs(number, column, runs)
                    if hidden:
                        sheet.hidden.add(number)
                if (height := _repeats(cell, "rows-spanned")) > 1:
                    sheet.merges.append((top, left, top + height - 1))
            elif cell.get(f"{_TABLE}formula") and not runs and not cell.get(f"{_OFFICE}value-type"):
                for number, column in _places(numbers, columns, sheet.room):
                    sheet.put_unsaved(number, column)
            left = columns.stop
        top = numbers.stop


def _places(numbers: range, columns: range, room: Room) -> Iterator[tuple[int, int]]:
    room.check(cells=len(numbers) * len(columns))
    return product(numbers, columns)


def _runs(element: Element, struck: bool, strikes: Mapping[str, bool]) -> Iterator[tuple[str, bool]]:
    struck = strikes.get(element.get(f"{_TEXT}style-name", ""), struck)
    yield " " if local(element.tag) in ("s", "tab", "line-break") else element.text or "", struck
    for part in element:
        yield from _runs(part, struck, strikes)
        yield part.tail or "", struck
