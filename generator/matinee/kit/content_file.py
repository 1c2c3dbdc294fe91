"""Content files: writing a game's tables as CSV, and reading a user's back."""

import csv
import io
import os
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

from matinee.base.errors import MatineeError, MatineeWarning, quoted, unknown
from matinee.contract.content import Column, ContentFile, ContentFormat, ContentRow
from matinee.spreadsheets import Row, read_tabs
from matinee.spreadsheets.grid import as_text, column_letter

MOST_ENTRIES = 3000  # which keeps a kit.json under its own limit
_MOST_FAULTS = 100


def as_csv(tables: ContentFormat) -> bytes:
    """Excel needs the byte order mark to show the curly quotes."""
    text = io.StringIO()
    writer = csv.DictWriter(text, tables.columns)
    writer.writeheader()
    writer.writerows({column: as_text(cell) for column, cell in cells.items()} for cells in tables.built_in())
    return text.getvalue().encode("utf-8-sig")


def _word(cell: str) -> str:
    return "-".join(cell.casefold().replace("_", " ").strip(":?* ").split())


def read_content(path: str | os.PathLike[str], tables: ContentFormat, encoding: str | None = None) -> ContentFile:
    """Every tab that has a header, so a workbook may keep each kind apart."""

    def headers(cells: Sequence[str]) -> int:
        words = set(map(_word, cells))
        return len(words & {*tables.columns}) * ("kind" in words)

    entries, notes = list[ContentRow](), list[tuple[int, str, bool]]()
    tabs = read_tabs(path, headers, encoding)
    for tab in tabs:
        header: list[str] = []
        notes += [(0, doubt, False) for doubt in tab.doubts]
        where = f"on tab {quoted(tab.name)}, " * (len(tabs) > 1)
        for row in tab.rows:
            if headers(row.cells) > 1:
                header = [_word(cell) for cell in row.cells]
                notes += _header_notes(row, header, tables)
            elif header:
                entry, found = _entry(row, header, tables)
                entries += [entry] * bool(entry.cells)
                notes += [(row.number, where + words, fault) for words, fault in found]
    if not entries:
        columns = ", ".join(tables.columns)
        raise MatineeError(
            f"{path}: no entries were found under a header with kind and some of: "
            f"{columns}. `matinee content GAME` writes a file to start from."
        )
    if len(entries) > 1 and not any(entry["kind"] in tables.kinds for entry in entries):
        raise MatineeError(
            f"{path} has none of this game's kinds of entry: {', '.join(tables.kinds)}. Is it for another game?"
        )
    if len(entries) > MOST_ENTRIES:
        raise MatineeError(f"{path} has {len(entries):,} entries, and the limit is {MOST_ENTRIES:,}. Split it.")
    report(str(path), [*notes, *tables.check([entry for entry in entries if entry["kind"] in tables.kinds])])
    return ContentFile(Path(path).name, entries)


def check_saved(saved: ContentFile, tables: ContentFormat) -> None:
    """The entries in a kit.json, which may have been edited too."""
    notes = [(entry.row, words, fault) for entry in saved.entries for words, fault in _faults(entry, tables)]
    report("content", [note for note in notes or tables.check(saved.entries) if note[2]])


def report(file: str, notes: Sequence[tuple[int, str, bool]]) -> None:
    if faults := [f"  row {row}: {words}" for row, words, fault in sorted(notes) if fault]:
        more = [f"  and {len(faults) - _MOST_FAULTS} more."] * (len(faults) > _MOST_FAULTS)
        raise MatineeError(
            "\n".join([f"{file} has {len(faults)} fault{'s' * (len(faults) > 1)}.", *faults[:_MOST_FAULTS], *more])
        )
    for row, words, _ in sorted(notes):
        warnings.warn(f"{file}{f', row {row}' * bool(row)}: {words}", MatineeWarning, stacklevel=2)


def _header_notes(row: Row, header: Sequence[str], tables: ContentFormat) -> Iterator[tuple[int, str, bool]]:
    for n, name in enumerate(header):
        if name in tables.columns and name in header[:n]:
            yield row.number, f"two columns are headed {name}. Remove one.", True
        elif name and name not in tables.columns:
            yield (
                row.number,
                f"column {column_letter(n)}, {quoted(row.cells[n])}, is not one of this game's, and is ignored.",
                False,
            )


def _entry(row: Row, header: Sequence[str], tables: ContentFormat) -> tuple[ContentRow, list[tuple[str, bool]]]:
    cells = {name: cell for name, cell in zip(header, row.cells, strict=False) if cell and name in tables.columns}
    if not cells:
        return ContentRow(row.number, {}), []
    word = _word(cells.get("kind", ""))
    cells["kind"] = next((kind for kind in tables.kinds if word in (kind, f"{kind}s", f"{kind[:-1]}ies")), word)
    for name, column in tables.kinds.get(cells["kind"], {}).items():
        if column.choices and name in cells:
            cells[name] = _word(cells[name])
    entry = ContentRow(row.number, cells)
    spilt = [("it has more cells than the header. Put quotes round text with a comma.", True)] * (
        len(row.cells) > len(header)
    )
    return entry, [*spilt, *_faults(entry, tables)]


def _faults(entry: ContentRow, tables: ContentFormat) -> Iterator[tuple[str, bool]]:
    if (columns := tables.kinds.get(entry["kind"])) is None:
        yield str(unknown("kind", entry["kind"], tables.kinds)), True
        return
    for name in sorted(entry.cells.keys() - {"kind", *columns}):
        yield (
            f"a {entry['kind']} has no {name}, so {quoted(entry[name])} would be lost. Clear it, or quote any commas.",
            True,
        )
    for name, column in columns.items():
        yield from ((words, True) for words in _cell_faults(entry, name, column))


def _cell_faults(entry: ContentRow, name: str, column: Column) -> Iterator[str]:
    texts = entry.parts(name) if column.parts else [entry[name]]
    if not any(text.strip() for text in texts):
        yield from [f"this {entry['kind']} needs its {name}."] * column.required
    elif column.choices:
        if entry[name] not in (choices := list(column.choices())):
            yield str(unknown(name, entry[name], choices))
    elif len(texts) > max(column.parts, 1):
        yield f"its {name} lists {len(texts)}, and the most is {column.parts}."
    elif (length := max(map(len, texts))) > column.longest:
        yield f"its {name} is too long for its place: {length} characters, where {column.longest} fit."
