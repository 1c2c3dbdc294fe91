"""A handout for each person at an event, which has all of their sessions in time order."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from matinee.base.file_names import file_names
from matinee.base.files import digest
from matinee.convention.pages.desk import Desk
from matinee.convention.print_run import TableToPrint
from matinee.printing.pdf.binding import Binder
from matinee.printing.pdf.unbinding import PageReader
from matinee.publish.folder import json_in
from matinee.publish.handouts import HANDOUTS_FOLDER, readers

# The digests of each file and of what it was bound from, so that a late change binds only those that it alters.
SOURCES_FILE = ".handouts.json"


class Session(NamedTuple):
    table: TableToPrint
    file: str  # within the table's folder


def sessions_by_file(tables: Sequence[TableToPrint]) -> dict[str, list[Session]]:
    """List each person's sessions under the name of their file. The tables come in time order."""
    found: dict[str, list[Session]] = {}
    for table in (table for table in tables if table.options.handouts and table.kit.game.large_print.handout):
        for file, (_, person) in readers(table.kit).items():
            found.setdefault(person, []).append(Session(table, f"{HANDOUTS_FOLDER}/{file}"))
    people = sorted(found)  # so that a change of seats doesn't swap the files of people with like names
    files = file_names(people, ".pdf")
    return {f"{HANDOUTS_FOLDER}/{file}": found[person] for file, person in zip(files, people, strict=True)}


def bound_handouts(sessions: Mapping[str, Sequence[Session]], folder: Path, desk: Desk) -> dict[str, bytes]:
    """Bind the handouts that are in the tables' folders into a file for each person."""
    before: Any = json_in(folder / SOURCES_FILE)
    files, sources, reader = dict[str, bytes](), dict[str, list[str]](), PageReader()
    for name, own in sessions.items():
        parts = [(each.table.folder.path / each.file).read_bytes() for each in own]
        made_from, file = [*map(digest, parts)], folder / name
        kept = file.read_bytes() if file.is_file() else b""
        if len(parts) == 1:
            files[name] = parts[0]
        elif isinstance(before, dict) and before.get(name) == [digest(kept), *made_from]:
            files[name] = kept
        else:
            binder, bookmarks = Binder(), dict[str, int]()
            for (table, _), part in zip(own, parts, strict=True):
                bookmarks[f"{table.sitting.slot}: {table.kit.game.title}"] = len(binder)
                for page in reader.pages(part):
                    binder.add(page)
            files[name] = binder.finish(f"{desk.event or 'Matinee'}: {file.stem}", desk.setup.one_sided, bookmarks)
        sources[name] = [digest(files[name]), *made_from]
    return files | {SOURCES_FILE: json.dumps(sources).encode()} if files else {}
