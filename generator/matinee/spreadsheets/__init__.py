"""Reading the CSV files and workbooks that people bring, as rows of text."""

import os

from matinee.base.errors import MatineeError, quoted
from matinee.base.files import Location, Upload, first_bytes
from matinee.spreadsheets import delimited
from matinee.spreadsheets.grid import LARGEST, HeaderTest, Row, Tab, TooLarge

__all__ = ["Row", "Tab", "read_tabs"]

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_KINDS = {b"%PDF": "a PDF", b"\x89PNG": "a picture", b"\xff\xd8\xff": "a picture", b"{\\rtf": "a rich text file"}


def read_tabs(path: Location | Upload, header: HeaderTest, encoding: str | None = None) -> list[Tab]:
    """Read a file's visible tabs, whatever its name ends in. `header` helps to find a text file's separator."""
    if not isinstance(path, Upload) and (not isinstance(path, str | os.PathLike) or "\0" in os.fspath(path)):
        raise MatineeError(f"Expected the path of a CSV file or workbook, not {quoted(path)}.")
    raw = first_bytes(path, LARGEST + 1)
    try:
        if len(raw) > LARGEST:
            raise TooLarge
        if kind := next((kind for start, kind in _OTHER_KINDS.items() if raw.startswith(start)), None):
            raise MatineeError(f"This is {kind}. Save the list as CSV, XLSX or ODS.")
        if not raw.startswith(_WORKBOOKS):
            return [delimited.read(raw, header, encoding)]
        from matinee.spreadsheets import workbook  # loaded late, because its libraries are large

        return workbook.read(raw)
    except MatineeError as error:
        raise error.reworded(before=f"{path}: ") from None
