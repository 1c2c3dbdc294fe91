"""A pack being built a table at a time, so that the page can show progress and stop."""

from dataclasses import replace
from pathlib import Path

from msgspec import Struct

from matinee.base.errors import MatineeError
from matinee.base.words import counted
from matinee.convention.event_file import EVENT_FILE
from matinee.convention.pack import Packed, building
from matinee.convention.pack_folder import SEATING_FILE, TICKETS_FILE
from matinee.convention.pages import copy_shop
from matinee.printing.press import Press
from matinee.publish.handouts import HANDOUTS_FOLDER
from matinee.publish.print_options import PrintOptions
from matinee.publish.reprint import REPRINT_FILE
from matinee.web.events.schedule import EventFolder, EventWork
from matinee.web.zipping import zipped

_SHOP, _HANDOUTS = f"{copy_shop.FOLDER}.zip", f"{HANDOUTS_FOLDER}.zip"
_DOWNLOADS = {
    _SHOP: ("Copy-shop files", "The order sheet, and one file for each kind of paper."),
    "organiser.pdf": ("Desk pages", "The schedule, the seat finder and the waiting list."),
    TICKETS_FILE: ("Tickets", "A ticket for each person, with all their tables."),
    _HANDOUTS: ("Handouts", "A PDF to send to each player, with all their games."),
    SEATING_FILE: ("Seating list", "Everyone's place, for a spreadsheet."),
}


class Download(Struct):
    file: str
    title: str
    about: str
    prints: bool  # whether whoever has it has every table's pages as they now are


class Build(Struct):
    done: int
    total: int
    event: bytes = b""  # the event's file, once the build has finished
    downloads: list[Download] = []
    changes: list[str] = []
    warnings: list[str] = []


class Job:
    def __init__(
        self, work: EventWork, printed: bytes, printing: PrintOptions, press: Press, *, only_changes: bool
    ) -> None:
        self._folder, self._press, self._only_changes = EventFolder.of(printed), press, only_changes
        self.is_finished = False
        order = self._folder.order(work)
        order = replace(order, request=replace(order.request, printing=printing))
        self._steps = building(order, press, only_changes=only_changes)

    def step(self) -> Build:
        try:
            return Build(*next(self._steps))
        except StopIteration as finished:
            self.is_finished = True
            return self._finished(finished.value)
        except MatineeError as error:
            raise MatineeError(self._folder.said(error.message)) from None

    def stop(self) -> None:
        self._steps.close()

    def file(self, name: str) -> bytes:
        if name not in (*_DOWNLOADS, REPRINT_FILE) or not (files := self._files_of(name)):
            raise MatineeError("This build has no such file. Build the pack again.")
        read = {place: file.read_bytes() for place, file in files.items()}
        return zipped(name.removesuffix(".zip"), read) if name.endswith(".zip") else read[name]

    def _files_of(self, name: str) -> dict[str, Path]:
        """Find what a download holds, by the name that each file has there."""
        return {file.name: file for file in sorted(self._folder.path.glob(name.replace(".zip", "/*")))}

    def _finished(self, packed: Packed) -> Build:
        folder = self._folder
        downloads = [
            Download(name, title, about, prints=name == _SHOP)
            for name, (title, about) in _DOWNLOADS.items()
            if self._files_of(name)
        ]
        if self._only_changes and (folder.path / REPRINT_FILE).exists():
            about = f"It has only what has changed, on {counted(packed.reprint_sheets, 'sheet')}."
            downloads.insert(0, Download(REPRINT_FILE, "Pages to reprint", about, prints=True))
        warnings = [each for each in packed.warnings if each not in packed.plan.warnings]  # the schedule has those
        return Build(
            done=1,
            total=1,
            event=(folder.path / EVENT_FILE).read_bytes(),
            downloads=downloads,
            changes=[folder.said(each) for each in packed.changes if self._only_changes],
            warnings=[folder.said(each) for each in dict.fromkeys([*warnings, *self._press.take_warnings()])],
        )
