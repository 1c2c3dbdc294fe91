"""A handout for each person at an event, which has all of their sessions in time order."""

from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from matinee.base.file_names import file_names
from matinee.base.files import digest
from matinee.convention.pack.pages.desk import Desk
from matinee.convention.pack.tables import Shelf, TableToPrint
from matinee.printing.pdf.binding import Binder, pages_in
from matinee.publish.handouts import HANDOUTS_FOLDER, readers


class Session(NamedTuple):
    title: str
    file: str  # within the pack


def sessions_by_file(tables: Sequence[TableToPrint]) -> dict[str, list[Session]]:
    """List each person's sessions under the name of their file. The tables come in time order."""
    found: dict[str, list[Session]] = {}
    for table, options in tables:
        if options.handouts and table.kit.game.large_print.handout:
            title = f"{table.table.slot}: {table.kit.game.title}"
            for file, (_, person) in readers(table.kit).items():
                found.setdefault(person, []).append(Session(title, f"tables/{table.code}/{HANDOUTS_FOLDER}/{file}"))
    people = sorted(found)  # so that a change of seats doesn't swap the files of people with like names
    files = file_names(people, ".pdf")
    return {f"{HANDOUTS_FOLDER}/{file}": found[person] for file, person in zip(files, people, strict=True)}


def bound_handouts(sessions: Mapping[str, Sequence[Session]], shelf: Shelf, desk: Desk) -> dict[str, bytes]:
    """Bind the tables' handouts into a file for each person, unless that file is already made from them."""
    before, files = shelf.memo.get("handouts", {}), dict[str, bytes]()
    sources = shelf.memo["handouts"] = {}
    for name, own in sessions.items():
        parts, kept = [shelf.read(each.file) for each in own], shelf.read(name)
        made_from = [*map(digest, parts)]
        if len(parts) == 1:
            files[name] = parts[0]
        elif before.get(name) == [digest(kept), *made_from]:
            files[name] = kept
        else:
            binder, bookmarks = Binder(), dict[str, int]()
            for session, part in zip(own, parts, strict=True):
                bookmarks[session.title] = len(binder)
                binder.add(pages_in(part))
            title = f"{desk.event or 'Matinee'}: {PurePosixPath(name).stem}"
            files[name] = binder.finish(title, desk.setup.one_sided, bookmarks)
        sources[name] = [digest(files[name]), *made_from]
    return files
