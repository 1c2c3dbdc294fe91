"""Content files: writing a game's tables as CSV, and reading a user's back."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from matinee.base.errors import Doubt, Fault, MatineeError, faulty_file, for_a_terminal, quoted, unknown
from matinee.base.files import Upload
from matinee.base.topics import FAMILY, Labels, Sieve, nearest_topic, topics
from matinee.contract.content import ContentFile, ContentRow
from matinee.contract.lists import TOPICS, Column, ContentFormat, own_labels
from matinee.spreadsheets import Row, Tab, read_tabs
from matinee.spreadsheets.grid import as_text, column_letter

MOST_ENTRIES = 3000


class NotThisGame(MatineeError):
    """A content file that has none of a game's kinds of entry."""


def as_csv(form: ContentFormat, tables: object, labels: Labels) -> bytes:
    """Write an edition's tables as a content file. Excel needs the byte order mark to show the curly quotes."""
    text = io.StringIO()
    writer = csv.DictWriter(text, form.columns)
    writer.writeheader()
    sieves = {name: Sieve([name], labels) for name in topics()}
    for cells in form.built_in(tables):
        found = "; ".join(name for name, sieve in sieves.items() if sieve.catches(form.words_of(cells)))
        writer.writerow({column: as_text(cell) for column, cell in cells.items()} | {TOPICS: found})
    return text.getvalue().encode("utf-8-sig")


def read_content(
    path: str | Upload, form: ContentFormat, tables: object, warn: Callable[[str], None], earlier: ContentFile | None
) -> ContentFile:
    """Read every tab that has a header, so that a workbook may keep each kind apart. Add any `earlier` entries."""
    entries, faults = list[ContentRow](), list[Fault]()
    tabs = read_tabs(path, lambda cells: _known_headers(cells, form))
    for tab in tabs:
        found, wrong = _read_tab(tab, form)
        where = f"on tab {quoted(tab.name)}, " if len(tabs) > 1 else ""
        if tab.unsaved and any(_known_headers(row.cells, form) > 1 for row in tab.rows):
            advice = "a formula has no saved value. Open the file in a spreadsheet, and save it."
            raise faulty_file(path, [Fault(where + advice, row=row) for row in dict(tab.unsaved)])
        for rows, how in ((tab.hidden, "hidden"), ({*tab.struck, *dict(tab.partly_struck)}, "struck through")):
            message = f"it is {how}, and is used all the same. Delete the row to leave it out."
            wrong += [Doubt(message, row=entry.row) for entry in found if entry.row in rows]
        entries += found
        faults += [*map(Doubt, tab.doubts), *(replace(fault, message=where + fault.message) for fault in wrong)]
    _check_size(path, entries, form)
    content = ContentFile(Path(str(path)).name, entries)
    content = earlier.joined(content) if earlier else content
    if len(content.entries) > MOST_ENTRIES:
        raise MatineeError(f"With {path}, this kit would have more than {MOST_ENTRIES:,} entries, which is the limit.")
    kept = content.entries[: -len(entries)]
    known = [entry for entry in content.entries if entry["kind"] in form.kinds]
    said_before = set(form.check(kept, tables))
    faults += [fault for fault in form.check(known, tables) if fault not in said_before]
    if errors := [fault for fault in faults if not isinstance(fault, Doubt)]:
        raise faulty_file(path, errors)
    for doubt in sorted(faults, key=lambda doubt: doubt.row):
        warn(f"{path}, {doubt}" if doubt.row else f"{path}: {doubt}")
    return content


def kinds_in(file: Upload) -> set[str]:
    """Find the words in a spreadsheet's column of kinds, in the singular and as typed."""
    words = set[str]()
    for tab in read_tabs(file, len):
        columns = [n for row in tab.rows[:10] for n, cell in enumerate(row.cells) if _word(cell) == "kind"]
        words.update(_word(row.cell(n)) for n in columns[:1] for row in tab.rows)
    return words | {word.removesuffix("s") for word in words} | {word.replace("ies", "y") for word in words}


def saved_faults(saved: ContentFile, form: ContentFormat, tables: object) -> list[Fault]:
    """Check the entries in a kit.json, which may have been edited too."""
    faults = [fault for entry in saved.entries for fault in _row_faults(entry, form) if not isinstance(fault, Doubt)]
    faults = faults or [fault for fault in form.check(saved.entries, tables) if not isinstance(fault, Doubt)]
    return [Fault(str(fault), "content", fault.row) for fault in faults]


def _word(cell: str) -> str:
    return "-".join(cell.casefold().replace("_", " ").strip(":?* ").split())


def _known_headers(cells: Sequence[str], form: ContentFormat) -> int:
    words = set(map(_word, cells))
    return len(words & {*form.columns}) if "kind" in words else 0


def _read_tab(tab: Tab, form: ContentFormat) -> tuple[list[ContentRow], list[Fault]]:
    header, entries, faults = list[str](), list[ContentRow](), list[Fault]()
    for row in tab.rows:
        if _known_headers(row.cells, form) > 1:
            header = [_word(cell) for cell in row.cells]
            faults += _header_faults(row, header, form)
        elif entry := _entry(row, header, form):
            entries.append(entry)
            if len(row.cells) > len(header):
                advice = "Put quotes round text with a comma."
                faults.append(Fault(f"it has more cells than the header. {advice}", row=row.number))
            faults += _row_faults(entry, form)
    return entries, faults


def _check_size(path: object, entries: Sequence[ContentRow], form: ContentFormat) -> None:
    if not entries:
        raise MatineeError(
            f"{path}: no entries were found under a header with kind and some of: "
            f"{', '.join(form.columns)}.{for_a_terminal(' `matinee content GAME` writes a file to start from.')}"
        )
    if not any(entry["kind"] in form.kinds for entry in entries):
        kinds = ", ".join(form.kinds)
        raise NotThisGame(f"{path} has none of this game's kinds of entry: {kinds}. Is it for another game?")
    if len(entries) > MOST_ENTRIES:
        raise MatineeError(f"{path} has {len(entries):,} entries, and the limit is {MOST_ENTRIES:,}. Split it.")


def _header_faults(row: Row, header: Sequence[str], form: ContentFormat) -> Iterator[Fault]:
    for n, name in enumerate(header):
        if name in form.columns and name in header[:n]:
            yield Fault(f"two columns are headed {name}. Remove one.", row=row.number)
        elif name and name not in form.columns:
            column = f"column {column_letter(n)}, {quoted(row.cells[n])},"
            yield Doubt(f"{column} is not one of this game's, and is ignored.", row=row.number)


def _entry(row: Row, header: Sequence[str], form: ContentFormat) -> ContentRow | None:
    cells = {name: cell for name, cell in zip(header, row.cells, strict=False) if cell and name in form.columns}
    if not cells:
        return None
    word = _word(cells.get("kind", ""))
    alike = (kind for kind in form.kinds if word in (f"{kind}s", f"{kind[:-1]}ies") or kind == f"{word}s")
    cells["kind"] = word if word in form.kinds else next(alike, word)
    for name, column in form.kinds.get(cells["kind"], {}).items():
        if column.choices and name in cells:
            cells[name] = _word(cells[name])
    return ContentRow(row.number, cells)


def _row_faults(entry: ContentRow, form: ContentFormat) -> Iterator[Fault]:
    if (columns := form.kinds.get(entry["kind"])) is None:
        yield Fault(unknown("kind", entry["kind"], form.kinds).message, row=entry.row)
        return
    for name in sorted(entry.cells.keys() - {"kind", *columns}):
        lost = f"a {entry['kind']} has no {name}, so {quoted(entry[name])} would be lost."
        yield Fault(f"{lost} Clear it, or quote any commas.", row=entry.row)
    for name, column in columns.items():
        if message := _cell_fault(entry, name, column):
            yield Fault(message, row=entry.row)
    for word in own_labels([entry]):
        if word != FAMILY and word not in topics() and (near := nearest_topic(word)):
            yield Doubt(f"{quoted(word)} is kept as a topic of your own. Did you mean {near}?", row=entry.row)


def _cell_fault(entry: ContentRow, name: str, column: Column) -> str | None:
    texts = entry.parts(name) if column.parts else [entry[name]]
    if not any(text.strip() for text in texts):
        return f"this {entry['kind']} needs its {name}." if column.required else None
    if column.choices:
        choices = list(column.choices())
        return None if entry[name] in choices else unknown(name, entry[name], choices).message
    if len(texts) > max(column.parts, 1):
        return f"its {name} lists {len(texts)}, and the most is {column.parts}."
    if column.parts and len(entry[name]) > column.parts * (column.longest + 2):
        texts = [entry[name]]  # it is padded out with semicolons
    if column.longest and (length := max(map(len, texts))) > column.longest:
        return f"its {name} is too long for its place: {length} characters, where {column.longest} fit."
    try:
        column.value(entry, name)
    except msgspec.ValidationError:
        return f"its {name} {column.rule}, and this is {quoted(entry[name])}."
    return None
