"""Printing the tables' kits, and keeping their files while the rest of the pack is made."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from matinee.base.errors import MatineeError
from matinee.convention.pack import workers
from matinee.convention.pack.pages.order import Lot
from matinee.convention.pack.table_kit import TableKit
from matinee.kit.checking import check_kit
from matinee.kit.roller import Roller
from matinee.kit.saved import Kit
from matinee.printing.press import Press
from matinee.publish.build import PrintedKit, fingerprint, print_kit
from matinee.publish.envelope import POCKET_SIGN
from matinee.publish.print_options import PrintOptions
from matinee.publish.selection import choose


class TableToPrint(NamedTuple):
    table: TableKit
    options: PrintOptions

    @property
    def code(self) -> str:
        return self.table.code

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.table.kit, self.options)

    def lot(self, pages: Sequence[dict[str, Any]], shelf: "Shelf") -> Lot:
        about, read = self.table.table, partial(shelf.read, f"tables/{self.code}/kit.pdf")
        has_sign = self.options.pocket and POCKET_SIGN in choose(self.table.kit, self.options)
        return Lot(self.code, self.table.kit.game.title, about.slot, about.name, pages, read, self.table.box, has_sign)


class Shelf:
    """It keeps a pack's files in memory. A pack's folder does the same on the disk, where they last between builds."""

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}
        self.memo: dict[str, Any] = {}  # results that save the next build some time

    def current(self, due: TableToPrint) -> dict[str, Any] | None:
        """Give a table's manifest, if its files are here and up to date."""
        return None

    def put(self, due: TableToPrint, printed: PrintedKit) -> None:
        wanted = (name for name in printed.files if not name.startswith("parts/"))
        self._files |= {f"tables/{due.code}/{name}": printed.files[name] for name in wanted}

    def read(self, name: str) -> bytes:
        """Give a file by its place in the pack, or nothing if it is not here."""
        return self._files.get(name, b"")


def print_tables(
    tables: Sequence[TableToPrint], roller: Roller, press: Press
) -> Iterator[tuple[TableToPrint, PrintedKit]]:
    """Make each table's files, on several cores if that is quicker."""
    due = sorted(tables, key=lambda each: each.table.kit.game.id)  # so that a worker can reuse what it has painted
    tasks = [_Task(each.table.kit.plain(), each.options) for each in due]
    for job, printed in workers.each(_print_table, tasks, roller, press):
        yield due[job], printed


class _Task(NamedTuple):
    """A table as plain data, which can be sent to another process."""

    kit: Kit
    options: PrintOptions


def _print_table(task: _Task, roller: Roller, press: Press) -> PrintedKit:
    kit = check_kit(task.kit, roller)
    try:
        return print_kit(kit, task.options, roller, press)
    except MatineeError as error:
        raise error.reworded(f"Table {kit.table and kit.table.code}: ") from None
