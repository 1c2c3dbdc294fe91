"""XLSX. Calamine gives no formats, styles, errors or hidden rows, and makes room for every empty cell."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from matinee.spreadsheets import dates
from matinee.spreadsheets.grid import Tab, column_index
from matinee.spreadsheets.parts import Parts, local
from matinee.spreadsheets.sheet import Room, Sheet

# The formats that a file gives only by number.
_BUILT_IN = {
    **dict.fromkeys((14, 22, *range(27, 37), *range(50, 59)), f"{dates.BY_REGION}d"),
    **{15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss"},
    **{45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0"},
}
_YES = ("1", "true")
_PLACE = re.compile(r"\$?([A-Za-z]{1,3})\$?(\d{1,9})")
_column = lru_cache(maxsize=1024)(column_index)

_Text = list[tuple[str, bool | None]]  # each run, and whether it is struck through, or None if the cell's font decides


class _Style(NamedTuple):
    pattern: str = ""  # the number format, if it is for a date or time
    struck: bool = False


class _Book(NamedTuple):
    strings: list[_Text]
    styles: dict[str, _Style]
    from_1904: bool
    uncalculated: bool


def read(parts: Parts) -> Iterator[Tab]:
    main = next(path for kind, path in _links(parts, "").values() if kind == "officeDocument")
    root, links, room = parts.tree(main), _links(parts, main), Room()
    paths = {kind: path for kind, path in links.values() if path in parts}
    strings = parts.each(paths["sharedStrings"], {"si"}) if "sharedStrings" in paths else ()
    book = _Book(
        strings=[_text(each) for each in strings],
        styles=_styles(parts.tree(paths["styles"])) if "styles" in paths else {},
        from_1904=any(each.get("date1904") in _YES for each in root.findall("{*}workbookPr")),
        uncalculated=any(each.get("fullCalcOnLoad") in _YES for each in root.findall("{*}calcPr")),
    )
    for tab in root.findall("{*}sheets/{*}sheet"):
        if tab.get("state", "visible") == "visible":
            kind, path = links[next(value for key, value in tab.items() if local(key) == "id")]
            if kind == "worksheet":
                sheet = Sheet(tab.get("name", ""), room)
                _fill(sheet, parts.each(path, {"row", "mergeCell"}), book)
                yield sheet.finish()


def _links(parts: Parts, path: str) -> dict[str, tuple[str, str]]:
    """Give the kind and path of each part that a part refers to."""
    folder, name = posixpath.split(path)
    links = {}
    for link in parts.tree(posixpath.join(folder, "_rels", f"{name}.rels")):
        target = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
        links[link.get("Id", "")] = posixpath.basename(link.get("Type", "")), target
    return links


def _is_struck(font: Element) -> bool:
    return any(mark.get("val", "1") in _YES for mark in font.findall("{*}strike"))


def _styles(root: Element) -> dict[str, _Style]:
    own = {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in root.findall("{*}numFmts/*")}
    patterns = {n: pattern for n, pattern in (_BUILT_IN | own).items() if dates.shows_a_date(pattern)}
    struck = {n for n, font in enumerate(root.findall("{*}fonts/*")) if _is_struck(font)}
    return {
        str(n): _Style(patterns.get(int(style.get("numFmtId", 0)), ""), int(style.get("fontId", 0)) in struck)
        for n, style in enumerate(root.findall("{*}cellXfs/*"))
    }


def _text(string: Element) -> _Text:
    runs: _Text = []
    for part in string:
        if local(part.tag) == "t":
            runs.append((_unescaped(part.text or ""), None))
        elif local(part.tag) == "r":
            font = part.find("{*}rPr")
            runs.append((_unescaped(part.findtext("{*}t", "")), None if font is None else _is_struck(font)))
    return runs


def _unescaped(text: str) -> str:
    """Restore the characters, such as a line break, that Excel writes as _x000D_."""
    return re.sub(r"_x(00[0-9A-Fa-f]{2})_", lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


def _place(name: str) -> tuple[int, int]:
    if not (match := _PLACE.fullmatch(name)):
        raise ValueError(name)
    return int(match[2]), _column(match[1])


def _fill(sheet: Sheet, elements: Iterator[Element], book: _Book) -> None:
    moments: dict[int, dict[int, dates.Moment]] = defaultdict(dict)
    row, unstyled = 0, _Style()
    for element in elements:
        if local(element.tag) == "mergeCell":
            corners = element.attrib["ref"].split(":")
            sheet.merges.append((*_place(corners[0]), _place(corners[-1])[0]))
            continue
        row, column = int(element.get("r", row + 1)), -1
        for cell in element:
            row, column = _place(name) if (name := cell.get("r")) else (row, column + 1)
            if not len(cell):
                continue
            style = book.styles.get(cell.get("s") or element.get("s", "0"), unstyled)
            value = _value(cell, style, book)
            if value is None:
                sheet.put_unsaved(row, column)
                continue
            if isinstance(value, datetime):
                moments[column][row] = dates.Moment(value, style.pattern or dates.BY_REGION)
                value = [(dates.standard(value), None)]
            sheet.put_runs(row, column, [(text, style.struck if struck is None else struck) for text, struck in value])
        if element.get("hidden") in _YES or element.get("ht") == "0":
            sheet.hidden.add(row)
    for column, found in moments.items():
        for row, text in dates.column_of(found).items():
            if column < len(sheet.rows.get(row, ())):
                sheet.put(row, column, text)
                sheet.stored[text] = dates.standard(found[row].value)


def _value(cell: Element, style: _Style, book: _Book) -> _Text | datetime | None:
    """Give a cell's text or date, or None for a formula that has no saved value."""
    kind, inside = cell.get("t", "n"), {local(part.tag): part for part in cell}
    if "is" in inside:
        return _text(inside["is"])
    saved = (inside["v"].text or "") if "v" in inside else ""
    if "f" in inside:
        # A formula may really give empty text. Some programs save 0 for every formula, and ask to have it worked out.
        blank = not saved and not (kind == "str" and "v" in inside)
        if blank or (saved == "0" and book.uncalculated):
            return None
    if not saved:
        return []
    if kind == "s":
        return book.strings[int(saved)]
    if kind == "b":
        return [(str(saved in _YES), None)]
    with suppress(ValueError, OverflowError):  # what is no number, or is out of range for a date, stays as it is
        if kind == "d":
            return datetime.fromisoformat(saved if "-" in saved else f"{dates.NO_DAY.date()}T{saved}").replace(
                tzinfo=None
            )
        if kind == "n":
            number = float(saved)
            if style.pattern and number >= 0:
                days = number + 1462 * (book.from_1904 and number >= 1)
                return dates.NO_DAY + timedelta(seconds=round(days * 86_400))
            saved = str(int(number) if number.is_integer() else number)
    return [(_unescaped(saved), None)]
