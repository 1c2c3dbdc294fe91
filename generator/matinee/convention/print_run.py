"""Printing those of a pack's tables that are not up to date."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from matinee.base.assets import VERSION
from matinee.base.errors import MatineeError, mention, unknown
from matinee.convention import workers
from matinee.convention.boxes import SittingKit, box_of, with_boxes
from matinee.convention.memory import Order, saved_seed
from matinee.convention.pack_folder import TABLES_FOLDER, PackFolder
from matinee.convention.pages.order import Lot
from matinee.convention.reprints import Printed, PrintedTable, printed_in
from matinee.convention.seating.schedule import Sitting
from matinee.kit.checking import check_kit
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit, Kit
from matinee.printing.layout.imposition import impose
from matinee.printing.press import Press
from matinee.publish.build import PrintedKit, draw_kit, fingerprint, print_kit
from matinee.publish.folder import KitFolder, kit_in
from matinee.publish.print_options import PrintOptions
from matinee.publish.selection import pieces_of


class TableToPrint(NamedTuple):
    sitting: Sitting
    kit: CheckedKit
    edited: bool
    folder: KitFolder
    options: PrintOptions

    @property
    def code(self) -> str:
        return self.sitting.code

    @property
    def file(self) -> Path:
        return self.folder.path / "kit.pdf"

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.kit, self.options)


def tables_to_print(
    sittings: Sequence[Sitting], kits: Sequence[CheckedKit], folder: PackFolder, order: Order, roller: Roller
) -> list[TableToPrint]:
    options = order.request.printing
    every = dict.fromkeys(name for kit in kits for name in pieces_of(kit, options) | kit.game.every_piece)
    for name in (*options.only, *options.skip):
        if kits and name not in every:
            raise unknown("piece", name, every)
    if not options.only:  # every game has cards, so refuse a layout that can't be printed before any table is
        impose(options.setup())
    tables, every_kit = [], list(zip(sittings, kits, strict=True))
    if order.request.pack.reuse:
        every_kit = _with_boxes(every_kit, order, roller)
    for sitting, rolled in every_kit:
        kit, place = folder.kit_to_print(rolled, sitting.code)
        tables.append(TableToPrint(sitting, kit, folder.is_edited(kit), place, own_pieces(kit, options)))
    return tables


def _with_boxes(tables: Sequence[SittingKit], order: Order, roller: Roller) -> list[SittingKit]:
    memory, codes = order.carried_on, {sitting.code for sitting, _ in tables}
    folders = sorted((memory / TABLES_FOLDER).glob("*")) if memory else []
    saved = [kit for each in folders if each.name not in codes and (kit := kit_in(each, roller)) and kit.is_table_box]
    whole = record.whole if (record := printed_in(memory)) else []
    return with_boxes(tables, order.seed, order.request, roller, saved=saved, whole=whole)


def own_pieces(kit: CheckedKit, options: PrintOptions) -> PrintOptions:
    """The options may name the pieces of any game in the pack. Keep those that this kit has."""
    pieces = pieces_of(kit, options)
    only, skip = (tuple(name for name in names if name in pieces) for names in (options.only, options.skip))
    if options.only and not only:
        raise MatineeError(
            f"{mention('only')} leaves the {kit.game.title} tables with nothing. Add one of their pieces."
        )
    return replace(options, only=only, skip=skip)


def print_tables(
    tables: Sequence[TableToPrint], roller: Roller, press: Press, *, direct: bool = False
) -> Iterator[tuple[TableToPrint, PrintedKit]]:
    """Make each table's files, on several cores if that is quicker. Nothing is written."""
    due = sorted(tables, key=lambda table: table.kit.game.id)  # so that a worker can reuse what it has drawn
    tasks = [_Task(table.kit.plain(), table.options, table.edited, direct) for table in due]
    for job, printed in workers.each(_print_table, tasks, roller, press):
        yield due[job], printed


def as_last_printed(order: Order, roller: Roller, press: Press) -> Printed | None:
    """Give the record of the pack that this run carries on.

    If an older Matinee printed that pack, its saved kits are drawn again. Only a late change is then a difference.
    """
    source = order.memory or order.out
    if (record := printed_in(source)) or not (order.before and saved_seed(source)):
        return record
    record = Printed(VERSION, {})
    for folder in sorted((source / TABLES_FOLDER).glob("*")):
        if (kit := kit_in(folder, roller)) and kit.table:
            options = own_pieces(kit, order.before.printing)
            *_, drawn = draw_kit(kit, options, press, edited=roller.is_edited(kit))
            record.tables[kit.table.code] = PrintedTable([page.digest for page in drawn])
    press.take_warnings()
    return record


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
    return [Lot(each.sitting, each.file, manifests[each.code]["pages"], box_of(each.kit)) for each in tables]
