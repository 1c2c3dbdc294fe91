"""CSV, TSV and their kin."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from matinee.base.errors import MatineeError, mention, quoted
from matinee.spreadsheets.grid import HeaderTest, Tab, tab_of

_SEPARATORS = ",;\t|"
_MARKUP = r"<(!doctype|!--|\?xml|(html|head|body|meta|link|style|script|table|div|span|center|font|br|p|h\d)[\s/>])"
_NONE = "\x1f"  # for a file of one column, where a comma is part of a name
# What spreadsheets save as "CSV" or "Unicode text" around the world.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "cp1251", "mac-roman", "cp850", "cp932", "gb18030"),
)
_ADVICE = f'Save it as "CSV UTF-8", or name its encoding, as in {mention("encoding", "cp1250")}.'


def read(raw: bytes, header: HeaderTest, encoding: str | None) -> Tab:
    text, doubts = decoded(raw, encoding)
    if re.match(_MARKUP, text.lstrip()[:200], re.I):
        raise MatineeError("This is a web page or XML. Open it in a spreadsheet, and save it as CSV, XLSX or ODS.")
    if hint := re.match(r'"?sep=(.)"?[^\w\r\n]*(\r\n?|\n)', text, re.I):  # Excel hides this line
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = _separator(text[:100_000], header)
    return tab_of("", _records(text, separator), doubts)


def decoded(raw: bytes, encoding: str | None) -> tuple[str, list[str]]:
    """Give a file's text, with a warning if its encoding is only the likeliest."""
    import chardet  # loaded late, because the browser fetches it only for a text file

    guesses = chardet.detect_all(raw, True, max_bytes=len(raw) + 1, include_encodings=_ENCODINGS, compat_names=False)
    # In a short list "Peña" and "Peńa" are about as likely, and cp1252 is far more common than its rivals.
    likeliest = max(guesses, key=lambda each: each["confidence"] * (1.1 if each["encoding"] == "cp1252" else 1))
    found = encoding or likeliest["encoding"]
    if not found:
        raise MatineeError("This is not a text file or a workbook. Save it as CSV, XLSX or ODS.")
    try:
        text = raw.decode(found).rstrip("\0\x1a").lstrip("\ufeff")
    except LookupError:
        raise MatineeError(f"Unknown {mention('encoding')} {quoted(found)}. Try utf-8, cp1252 or mac_roman.") from None
    except UnicodeError:
        raise MatineeError(f"Some of this file is not {found} text. {_ADVICE}") from None
    if encoding or text.isascii() or found.casefold().startswith("utf"):
        return text, []
    sample = ", ".join([word for word in dict.fromkeys(re.findall(r"[^\s,;|]+", text)) if not word.isascii()][:4])
    return text, [f"The file is not UTF-8, so it was read as {found}: {sample}. Is that wrong? {_ADVICE}"]


def _separator(text: str, header: HeaderTest) -> str:
    """Choose the separator that makes the best header, or failing that the most cells."""

    def merit(separator: str) -> tuple[int, int]:
        rows = list(islice(csv.reader(io.StringIO(text, newline=""), delimiter=separator), 60))
        best = max(rows, key=lambda row: (header(row), len(row)), default=[])  # a title may tie with the header
        if header(best):
            above = (row for row in rows[: rows.index(best)] if row[1:] and not row[1].startswith(" "))
            return header(best), max(map(len, (best, *above)))  # a lone "Players" may be a heading in a chart
        widths = sorted(len(row) for row in rows if row)
        return 0, widths[len(widths) // 2] if widths else 0

    return max(_NONE + _SEPARATORS, key=merit)


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines, number = io.StringIO(re.sub(r"\r+\n", "\n", text), newline="").readlines(), 0
    reader, first = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    width = 0
    try:
        for number, cells in enumerate(reader, 1):
            width = max(width, len(cells))
            if reader.line_num - first > 1 and _swallows_rows(lines[first : reader.line_num], separator, width):
                raise MatineeError(f'Row {number} opens a quote (") that is not closed. Remove it.')
            first = reader.line_num
            yield number, cells
    except csv.Error as error:
        raise MatineeError(f"Row {number + 1} can't be read as CSV ({error}). Look for an unclosed quote.") from None


def _swallows_rows(lines: list[str], separator: str, width: int) -> bool:
    """Tell a stray quote, which runs on through whole rows, from a cell that has line breaks."""
    try:
        next(csv.reader(lines, delimiter=separator, strict=True))
    except csv.Error:
        return True
    return width > 1 and all(line.count(separator) == width - 1 and f"{separator} " not in line for line in lines)
