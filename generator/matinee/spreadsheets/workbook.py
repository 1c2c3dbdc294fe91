"""Workbooks of every kind, with each merged cell's value in all the rows that it covers."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date, datetime, time
from xml.etree import ElementTree

from matinee.base.errors import MatineeError
from matinee.spreadsheets import dates, ods, xlsx
from matinee.spreadsheets.grid import Tab
from matinee.spreadsheets.parts import Parts
from matinee.spreadsheets.sheet import Room, Sheet

STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DAMAGED = "This workbook is damaged, locked with a password, or not a spreadsheet. Save it again as XLSX, ODS or CSV."
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError)
_BAD_XML = (ElementTree.ParseError, LookupError, OverflowError, ValueError)


def read(raw: bytes) -> list[Tab]:
    try:
        if raw.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(raw)) as archive:
                parts = Parts(archive)
                if "xl/workbook.bin" not in parts:
                    return list(ods.read(parts) if "content.xml" in parts else xlsx.read(parts))
    except MatineeError:
        raise
    except (*_BAD_ZIP, *_BAD_XML):
        raise MatineeError(_DAMAGED) from None
    return list(_binary(raw))


def _binary(raw: bytes) -> Iterator[Tab]:
    """Read XLS or XLSB. The library gives only values: no formats, styles, errors or hidden rows."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        book, room = CalamineWorkbook.from_filelike(io.BytesIO(raw)), Room()
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
                source, sheet = book.get_sheet_by_name(about.name), Sheet(about.name, room)
                room.check(cells=source.height * source.width)
                top, left = source.start or (0, 0)
                room.take(cells=source.height * source.width // 2)  # the empty ones take time too
                for number, row in enumerate(source.to_python(), top + 1):
                    for column, value in enumerate(row, left):
                        sheet.put(number, column, _shown(value))
                sheet.merges += [(a[0] + 1, a[1], b[0] + 1) for a, b in source.merged_cell_ranges or ()]
                yield sheet.finish()._replace(only_values=True)
    except (CalamineError, OSError):
        raise MatineeError(_DAMAGED) from None
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # Rust's own failure, whose class can't be imported
            raise
        raise MatineeError("A cell can't be read, such as a date that is far out of range. Save it as CSV.") from None


def _shown(value: object) -> str:
    """Write a cell's value as a person would type it."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime):
        return dates.standard(value)
    if isinstance(value, time):
        return f"{value:%H:%M}"
    if isinstance(value, date):
        return value.isoformat()
    return str(value)
