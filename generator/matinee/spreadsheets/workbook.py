"""XLSX, XLS and ODS, with each merged cell's value in all the rows that it covers."""

import io
import re
import zipfile
import zlib
from bisect import bisect_left
from collections.abc import Iterator
from datetime import date, datetime, time
from xml.etree import ElementTree

from matinee.base.errors import MatineeError
from matinee.spreadsheets.grid import LARGEST, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, Tab, TooLarge, column_index, rows_of

STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_DAMAGED = "This workbook is damaged, locked with a password, or not a spreadsheet. Save it again as XLSX, ODS or CSV."


def read(raw: bytes) -> list[Tab]:
    try:
        if raw.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(raw)) as archive:
                if sum(member.file_size for member in archive.infolist()) > LARGEST:
                    raise TooLarge
                if "content.xml" in archive.namelist():
                    return list(_open_document(archive.read("content.xml")))
                if sum(_extent(archive.read(name)) for name in archive.namelist()) > MOST_CELLS:
                    raise TooLarge
    except (zipfile.BadZipFile, zlib.error, ElementTree.ParseError, EOFError, RuntimeError, ValueError):
        raise MatineeError(_DAMAGED) from None
    return list(_excel(raw))


def _extent(part: bytes) -> int:
    """Count a sheet's cells up to the furthest. Calamine makes room for them all, so a stray could fill the memory."""
    cells = re.findall(rb"""<(?:\w+:)?c\s[^>]*?\br=["']([A-Za-z]{1,9})(\d{1,9})["'][^>]*(?<!/)>""", part)
    if not cells:
        return 0
    if (
        columns := max(column_index(letters.decode()) for letters in {letters for letters, _ in cells}) + 1
    ) > MOST_COLUMNS:
        raise TooLarge
    return columns * max(int(row) for _, row in cells)


def _excel(raw: bytes) -> Iterator[Tab]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        book, room = CalamineWorkbook.from_filelike(io.BytesIO(raw)), MOST_CELLS
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(about.name)
                last_row, last_column = sheet.end or (0, 0)
                if (room := room - (last_row + 1) * (last_column + 1)) < 0:
                    raise TooLarge
                grid = [[_shown(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
                for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
                    _spread(grid, top=top, left=left, bottom=bottom)
                yield Tab(about.name, rows_of(enumerate(grid, 1)))
    except (CalamineError, OSError):
        raise MatineeError(_DAMAGED) from None
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # Rust's own failure, whose class can't be imported
            raise
        raise MatineeError("A cell can't be read, such as a date that is far out of range. Save it as CSV.") from None


def _spread(grid: list[list[str]], *, top: int, left: int, bottom: int) -> None:
    """Copy a merged cell's value down its rows. Skip empty rows, so that a tall cell doesn't make more people."""
    if top < len(grid) and left < len(grid[top]):
        for row in grid[top + 1 : bottom + 1]:
            if any(row):
                row += [""] * (left + 1 - len(row))
                row[left] = grid[top][left]


def _shown(value: object) -> str:
    """Write a cell's value as a person would type it."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
    if isinstance(value, time):
        return f"{value:%H:%M}"
    if isinstance(value, date):
        return value.isoformat()
    return str(value)


def _open_document(content: bytes) -> Iterator[Tab]:
    """Read an ODS file's tabs. Calamine gives no merged cells for ODS, and would expand every repeated row."""
    if b"<!DOCTYPE" in content:
        raise MatineeError(_DAMAGED)
    root, room = ElementTree.fromstring(content), MOST_CELLS
    hidden = {
        next(value for key, value in style.attrib.items() if key.endswith("}name"))
        for style in root.findall(".//{*}style/{*}table-properties/..")
        if any(part.get(f"{_TABLE}display") == "false" for part in style)
    }
    for table in root.iter(f"{_TABLE}table"):
        if table.get(f"{_TABLE}style-name") in hidden:
            continue
        grid: list[list[str]] = []
        numbers, merges, number = list[int](), [], 1
        for row in table.iter(f"{_TABLE}table-row"):
            cells, spans = _cells(row)
            repeats = int(row.get(f"{_TABLE}number-rows-repeated", 1))
            if cells:
                if len(grid) + repeats > 2 * MOST_ROWS or (room := room - repeats * len(cells)) < 0:
                    raise TooLarge
                merges += [(len(grid), left, number + rows) for left, rows in spans]
                grid += [[*cells] for _ in range(repeats)]
                numbers += range(number, number + repeats)
            number += repeats
        for top, left, end in merges:
            _spread(grid, top=top, left=left, bottom=bisect_left(numbers, end) - 1)
        yield Tab(table.get(f"{_TABLE}name", ""), rows_of(zip(numbers, grid, strict=True)))


def _cells(row: ElementTree.Element) -> tuple[list[str], list[tuple[int, int]]]:
    """Return a row's text, and the column and height of each merged cell that starts in it."""
    cells: list[str] = []
    spans, column = [], 0
    for cell in row:
        repeats = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        for gap in (*cell.iter(f"{_TEXT}s"), *cell.iter(f"{_TEXT}tab"), *cell.iter(f"{_TEXT}line-break")):
            gap.text = " "
        text = " ".join("".join(paragraph.itertext()) for paragraph in cell.findall(f"{_TEXT}p"))
        if text.strip() and cell.tag == f"{_TABLE}table-cell":
            if column + repeats > MOST_COLUMNS:
                raise TooLarge
            cells += [""] * (column - len(cells)) + [text] * repeats
            if (height := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
                spans.append((column, height))
        column += repeats
    return cells, spans
