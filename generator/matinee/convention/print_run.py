"""Printing those of a pack's tables that are not up to date."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from matinee.base.errors import MatineeError, mention, unknown
from matinee.convention.pack_folder import TABLES_FOLDER, PackFolder, changed_pages
from matinee.convention.seating.plan import Plan
from matinee.convention.seating.schedule import Sitting
from matinee.kit.saved import CheckedKit
from matinee.printing.press import Press
from matinee.publish.build import PrintedKit, fingerprint, print_kit
from matinee.publish.folder import KitFolder
from matinee.publish.print_options import PrintOptions
from matinee.publish.selection import pieces_of


class TableToPrint(NamedTuple):
    sitting: Sitting
    kit: CheckedKit
    edited: bool
    folder: KitFolder
    options: PrintOptions


def tables_to_print(
    plan: Plan, kits: Sequence[CheckedKit], folder: PackFolder, options: PrintOptions
) -> list[TableToPrint]:
    every = dict.fromkeys(name for kit in kits for name in pieces_of(kit))
    for name in (*options.only, *options.skip):
        if name not in every:
            raise unknown("piece", name, every)
    tables = []
    for sitting, rolled in zip(plan.sittings, kits, strict=True):
        kit, place = folder.kit_to_print(rolled, sitting.code)
        tables.append(TableToPrint(sitting, kit, kit is not rolled, place, _own_pieces(kit, options)))
    return tables


def _own_pieces(kit: CheckedKit, options: PrintOptions) -> PrintOptions:
    """The options may name the pieces of any game in the pack. Keep those that this kit has."""
    pieces = pieces_of(kit)
    only, skip = (tuple(name for name in names if name in pieces) for names in (options.only, options.skip))
    if options.only and not only:
        raise MatineeError(
            f"{mention('only')} leaves the {kit.game.title} tables with nothing. Add one of their pieces."
        )
    return replace(options, only=only, skip=skip)


def print_tables(tables: Sequence[TableToPrint], press: Press, *, direct: bool) -> dict[str, dict[str, Any]]:
    """Print the tables that are not up to date, and give every table's manifest by its code."""
    from matinee.convention import workers  # late: no other command needs multiprocessing

    manifests = {table.sitting.code: table.folder.manifest() for table in tables}
    due = [table for table in tables if not table.folder.is_current(fingerprint(table.kit, table.options))]
    due.sort(key=lambda table: table.kit.game.id)  # so that a worker can reuse what it has drawn

    def work(job: int) -> PrintedKit:
        table = due[job]
        try:
            return print_kit(table.kit, table.options, press, edited=table.edited, direct=direct)
        except MatineeError as error:
            raise error.reworded(f"Table {table.sitting.code}: ") from None

    press.progress("Printing tables", 0, len(due) + 1)
    for done, (job, printed) in enumerate(workers.each(work, len(due)), 1):
        due[job].folder.write(printed.files, printed.manifest)
        manifests[due[job].sitting.code] = printed.manifest
        press.progress("Printing tables", done, len(due) + 1)
    return manifests


def reprints(plan: Plan, before: Mapping[str, str], manifests: Mapping[str, Mapping[str, Any]]) -> Iterator[str]:
    """Say what has to be printed again, since the last pack that was finished in this folder."""
    if not before:
        yield from _newcomers(plan)
        return
    pairs = ((code, before.get(code, ""), manifest) for code, manifest in manifests.items())
    changed = [(code, old, pages) for code, old, new in pairs if (pages := changed_pages(old.split(), new))]
    for code, old, pages in changed:
        file = f"{TABLES_FOLDER}/{code}/kit.pdf"
        yield f"{code}: reprint {pages} of {file}." if old else f"{code}: a new table. Print {file}."
    yield "Reprint organiser.pdf too." if changed else "No table has changed."


def _newcomers(plan: Plan) -> Iterator[str]:
    """In a fresh folder there is nothing to compare with, but the roster shows who was seated only now."""
    if any(sitting.given for sitting in plan.sittings):
        for sitting in (sitting for sitting in plan.sittings if not all(person.table for person in sitting.people)):
            yield (
                f"{sitting.code} has people who had no table. If it was printed "
                f"before, reprint {TABLES_FOLDER}/{sitting.code}/kit.pdf."
            )
