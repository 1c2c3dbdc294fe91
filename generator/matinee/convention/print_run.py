"""Printing those of a pack's tables that are not up to date."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from matinee.base.errors import MatineeError, mention, unknown
from matinee.convention.memory import Order
from matinee.convention.pack_folder import TABLES_FOLDER, PackFolder, changed_pages
from matinee.convention.pages.order import Lot
from matinee.convention.seating.plan import Plan
from matinee.convention.seating.schedule import Sitting
from matinee.kit.checking import check_kit
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit, Kit
from matinee.printing.layout.imposition import impose
from matinee.printing.press import Press
from matinee.publish.build import PrintedKit, fingerprint, print_kit
from matinee.publish.folder import KitFolder
from matinee.publish.last_build import dropped
from matinee.publish.print_options import PrintOptions
from matinee.publish.selection import pieces_of


class TableToPrint(NamedTuple):
    sitting: Sitting
    kit: CheckedKit
    edited: bool
    folder: KitFolder
    options: PrintOptions


def tables_to_print(
    sittings: Sequence[Sitting], kits: Sequence[CheckedKit], folder: PackFolder, order: Order
) -> list[TableToPrint]:
    options = order.request.printing
    every = dict.fromkeys(name for kit in kits for name in pieces_of(kit, options) | kit.game.every_piece)
    for name in (*options.only, *options.skip):
        if kits and name not in every:
            raise unknown("piece", name, every)
    if not options.only:  # every game has cards, so refuse a layout that can't be printed before any table is
        impose(options.setup())
    tables = []
    for sitting, rolled in zip(sittings, kits, strict=True):
        kit, place = folder.kit_to_print(rolled, sitting.code)
        tables.append(TableToPrint(sitting, kit, folder.is_edited(kit), place, _own_pieces(kit, options)))
    return tables


def _own_pieces(kit: CheckedKit, options: PrintOptions) -> PrintOptions:
    """The options may name the pieces of any game in the pack. Keep those that this kit has."""
    pieces = pieces_of(kit, options)
    only, skip = (tuple(name for name in names if name in pieces) for names in (options.only, options.skip))
    if options.only and not only:
        raise MatineeError(
            f"{mention('only')} leaves the {kit.game.title} tables with nothing. Add one of their pieces."
        )
    return replace(options, only=only, skip=skip)


def print_tables(
    tables: Sequence[TableToPrint], roller: Roller, press: Press, warn: Callable[[str], None], *, direct: bool
) -> dict[str, dict[str, Any]]:
    """Print the tables that are not up to date, and give every table's manifest by its code."""
    from matinee.convention import workers  # late: no other command starts processes

    manifests = {table.sitting.code: table.folder.manifest() for table in tables}
    due = [table for table in tables if not table.folder.is_current(fingerprint(table.kit, table.options))]
    due.sort(key=lambda table: table.kit.game.id)  # so that a worker can reuse what it has drawn

    tasks = [_Task(table.kit.plain(), table.options, table.edited, direct) for table in due]
    gone: list[str] = []
    press.progress("Printing tables", 0, len(due) + 1)
    for done, (job, printed) in enumerate(workers.each(_print_table, tasks, roller, press), 1):
        due[job].folder.write(printed.files, printed.manifest)
        code = due[job].sitting.code
        if due[job].folder.holds_a_version:
            gone += dropped(manifests[code], printed.manifest | {"files": printed.files})
        manifests[code] = printed.manifest
        press.progress("Printing tables", done, len(due) + 1)
    if gone:
        advice = "To bring them back, run the command again with the seed and options that made them."
        warn(f"The tables no longer have {'; '.join(sorted(set(gone)))}. {advice}")
    return manifests


class _Task(NamedTuple):
    """A table as plain data, which can be sent to another process."""

    kit: Kit
    options: PrintOptions
    edited: bool
    direct: bool


def _print_table(task: _Task, roller: Roller, press: Press) -> PrintedKit:
    kit = check_kit(task.kit, roller)
    try:
        return print_kit(kit, task.options, press, edited=task.edited, direct=task.direct)
    except MatineeError as error:
        raise error.reworded(f"Table {kit.table and kit.table.code}: ") from None


def lots_of(tables: Sequence[TableToPrint], manifests: Mapping[str, Mapping[str, Any]]) -> list[Lot]:
    return [Lot(each.sitting, each.folder.path / "kit.pdf", manifests[each.sitting.code]["pages"]) for each in tables]


def reprints(plan: Plan, folder: PackFolder, manifests: Mapping[str, Mapping[str, Any]]) -> list[str]:
    """Say what has changed since the last pack that was finished in this folder, and note that this one has been."""
    changes = [*_changed_tables(plan, folder.last_printed(), manifests), *folder.clear_away(list(manifests))]
    folder.note_printed(manifests)
    return changes


def _changed_tables(plan: Plan, before: Mapping[str, str], manifests: Mapping[str, Mapping[str, Any]]) -> Iterator[str]:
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
