"""CSV, TSV and their kin."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from matinee.base.errors import MatineeError
from matinee.spreadsheets.encodings import decode
from matinee.spreadsheets.grid import HeaderTest, Tab, tab_of

_SEPARATORS = ",;\t|"
_MARKUP = r"<(!doctype|!--|\?xml|(html|head|body|meta|link|style|script|table|div|span|center|font|br|p|h\d)[\s/>])"
_NONE = "\x1f"  # for a file of one column, where a comma is part of a name


def read(raw: bytes, header: HeaderTest, encoding: str | None) -> Tab:
    text, doubts = decode(raw, encoding)
    if re.match(_MARKUP, text.lstrip()[:200], re.I):
        raise MatineeError("This is a web page or XML. Open it in a spreadsheet, and save it as CSV, XLSX or ODS.")
    if hint := re.match(r'"?sep=(.)"?[^\w\r\n]*(\r\n?|\n)', text, re.I):  # Excel hides this line
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = _separator(text[:100_000], header)
    return tab_of("", _records(text, separator), doubts)


def _separator(text: str, header: HeaderTest) -> str:
    """Choose the separator that makes the best header, or failing that the most cells."""

    def merit(separator: str) -> tuple[int, int]:
        rows = list(islice(csv.reader(io.StringIO(text, newline=""), delimiter=separator), 60))
        best = max(rows, key=header, default=[])
        if header(best):
            return header(best), len(best)
        widths = sorted(len(row) for row in rows if row)
        return 0, widths[len(widths) // 2] if widths else 0

    return max(_NONE + _SEPARATORS, key=merit)


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines, number = io.StringIO(re.sub(r"\r+\n", "\n", text), newline="").readlines(), 0
    reader, first = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    try:
        for number, cells in enumerate(reader, 1):
            if reader.line_num - first > 1:  # a cell with line breaks, or a quote that has swallowed the next rows
                try:
                    next(csv.reader(lines[first : reader.line_num], delimiter=separator, strict=True))
                except csv.Error:
                    raise MatineeError(f'Row {number} opens a quote (") that is not closed. Remove it.') from None
            first = reader.line_num
            yield number, cells
    except csv.Error as error:
        raise MatineeError(f"Row {number + 1} can't be read as CSV ({error}). Look for an unclosed quote.") from None
