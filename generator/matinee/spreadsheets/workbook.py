"""Workbooks of every kind. Calamine reads the values, and xlsx.py and ods.py find the marks that it does not give."""

import io
import re
import zipfile
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from matinee.base.errors import MatineeError, quoted
from matinee.spreadsheets import dates, ods, xlsx
from matinee.spreadsheets.grid import LARGEST, MOST_CELLS, MOST_COLUMNS, Tab, TooLarge, column_letter, tab_of, tidy
from matinee.spreadsheets.marks import Marks
from matinee.spreadsheets.parts import checked_copy

_DAMAGED = "This workbook is damaged, locked with a password, or not a spreadsheet. Save it again as XLSX, ODS or CSV."
_FIXED_DIGITS = re.compile(r"(0+)(?:\.(0{1,9}))?")  # a number format such as 0.00, which shows 10.3 as 10.30


def read(raw: bytes) -> list[Tab]:
    try:
        return list(_tabs(raw))
    except (MatineeError, MemoryError):
        raise
    except BaseException as error:  # the libraries raise many kinds, and Rust's own is no Exception
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        raise MatineeError(_DAMAGED) from error


def _tabs(raw: bytes) -> Iterator[Tab]:
    marked: dict[str, Marks] = {}
    if raw.startswith(b"PK"):
        raw = checked_copy(raw)
        names = zipfile.ZipFile(io.BytesIO(raw)).namelist()
        marked = ods.read(raw) if "content.xml" in names else {} if "xl/workbook.bin" in names else xlsx.read(raw)
        is_read_whole = (
            "content.xml" in names and sum(each.height * each.width for each in marked.values()) > MOST_CELLS
        )
        if is_read_whole or sum(each.letters for each in marked.values()) > 2 * LARGEST:
            raise TooLarge
    book, room, is_first = CalamineWorkbook.from_filelike(io.BytesIO(raw)), MOST_CELLS, True
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
            continue
        marks = marked[about.name] if marked else Marks()
        if marks.height * marks.width > room or marks.width > MOST_COLUMNS:
            corner = f"{column_letter(marks.width - 1)}{marks.height}"
            error = TooLarge().reworded(f"The tab {quoted(about.name)} reaches as far as {corner}. ")
            if is_first:
                raise error
            yield Tab(about.name, [], [error.message])  # a far cell in another tab need not stop the list
            continue
        source, is_first = book.get_sheet_by_name(about.name, load_merged_cells=not marked), False
        if (room := room - source.height * source.width) < 0:
            raise TooLarge
        if not marked:
            marks.merges = [(top + 1, left, end[0] + 1) for (top, left), end in source.merged_cell_ranges or ()]
        yield _tab(source, marks)._replace(only_values=not marked)


def _texts(source: CalamineSheet, marks: Marks) -> tuple[dict[int, dict[int, str]], dict[str, str]]:
    """Give each cell as it is shown, by row and column, and the stored value of each text that differs from it."""
    rows, stored = defaultdict[int, dict[int, str]](dict), dict[str, str]()
    moments = defaultdict[int, dict[int, dates.Moment]](dict)
    for number, values in enumerate(source.iter_rows() if source.start else (), 1):
        for column, value in enumerate(values, source.start[1] if source.start else 0):
            if value == "":
                continue
            pattern, shown = marks.formats.get((number, column), ""), marks.shown.get((number, column), "")
            if isinstance(value, date | time | timedelta):
                moments[column][number] = dates.Moment(_as_datetime(value), pattern or dates.BY_REGION, shown)
            else:
                rows[number][column] = text = _as_text(value, pattern)
                if pattern and text != _as_text(value, ""):
                    stored[text] = _as_text(value, "")
    for (number, column), text in marks.shown.items():
        rows[number][column] = text
    for column, found in moments.items():
        for number, text in dates.column_of(found).items():
            rows[number][column] = text
            stored[text] = text if found[number].shown else dates.standard(found[number].value)
    return rows, stored


def _tab(source: CalamineSheet, marks: Marks) -> Tab:
    rows, stored = _texts(source, marks)
    numbers = sorted(rows)
    # Copy each merged cell down its rows. Empty rows are skipped, so that a tall cell doesn't make more people.
    if sum(min(len(numbers), bottom - top) for top, _, bottom in marks.merges) > MOST_CELLS:
        raise TooLarge
    for top, column, bottom in marks.merges:
        for number in numbers[bisect_right(numbers, top) : bisect_right(numbers, bottom)]:
            rows[number][column] = rows[top].get(column, "")
    comments = defaultdict[int, str](str)
    for (number, _), text in marks.comments.items():
        comments[number] = tidy(f"{comments[number]} {text}")
    tab = tab_of(source.name, ((number, _in_a_line(rows.pop(number))) for number in numbers), [])
    hidden = marks.hidden & {row.number for row in tab.rows}
    tab = tab._replace(hidden=hidden, struck=marks.struck, partly_struck=marks.partly_struck, unsaved=marks.unsaved)
    return tab._replace(stored=stored, comments=dict(comments))


def _in_a_line(cells: dict[int, str]) -> list[str]:
    return [cells.get(column, "") for column in range(max(cells) + 1)]


def _as_datetime(value: date | time | timedelta) -> datetime:
    if isinstance(value, timedelta):
        value = dates.NO_DAY + value
    elif isinstance(value, time):
        value = datetime.combine(dates.NO_DAY, value)
    elif not isinstance(value, datetime):
        value = datetime.combine(value, time())
    return (value + timedelta(seconds=0.5)).replace(microsecond=0)


def _as_text(value: object, pattern: str) -> str:
    """Write a cell's value as it is displayed, where that can matter."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    if digits := _FIXED_DIGITS.fullmatch(pattern):
        places = len(digits[2] or "")
        if round(value, places) == value:
            return f"{value:0{len(digits[0])}.{places}f}"
    return str(int(value) if float(value).is_integer() and abs(value) < 1e15 else value)
