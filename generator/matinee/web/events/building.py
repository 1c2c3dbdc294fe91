"""A pack being built a table at a time, so that the page can show progress and stop."""

from msgspec import Struct

from matinee.base.errors import MatineeError, stop_if_strict
from matinee.base.words import counted
from matinee.convention.desk.seating_file import SEATING_FILE, SIGN_UP_FILE
from matinee.convention.event.file import event_file
from matinee.convention.event.model import Event
from matinee.convention.pack import build
from matinee.convention.pack.options import PackRequest
from matinee.convention.pack.pages import copy_shop, signs, wall
from matinee.convention.pack.tables import Shelf
from matinee.printing.press import Press
from matinee.publish.handouts import HANDOUTS_FOLDER
from matinee.publish.reprint import REPRINT_FILE
from matinee.web.events.form import said
from matinee.web.zipping import zipped

_SHOP, _HANDOUTS = f"{copy_shop.FOLDER}.zip", f"{HANDOUTS_FOLDER}.zip"
_DOWNLOADS = {
    _SHOP: ("Copy-shop files", "The order sheet, and one file for each kind of paper."),
    "organiser.pdf": ("Desk pages", "The schedule, the seat finder and the waiting list."),
    build.TICKETS_FILE: ("Tickets", "A ticket for each person, with all their tables."),
    signs.SIGNS_FILE: (
        "Signs",
        "A sign and a slip for each table that has no kit. The copy-shop files have these too.",
    ),
    wall.PROGRAMME_FILE: ("Programme", "A poster for each slot, with lines to sign up on."),
    SIGN_UP_FILE: ("Empty sign-up sheet", "Fill it in with a spreadsheet program, and drop it on this page."),
    _HANDOUTS: ("Handouts", "A PDF to send to each player, with all their games."),
    SEATING_FILE: ("Seating list", "Everyone's place, for a spreadsheet."),
}


class Download(Struct):
    file: str
    title: str
    about: str
    prints: bool  # whether it has the tables' pages


class Build(Struct):
    done: int
    total: int
    event: bytes = b""  # the event's file, once the build has finished
    downloads: list[Download] = []
    changes: list[str] = []  # since it was last printed
    warnings: list[str] = []


class Job:
    def __init__(self, event: Event, request: PackRequest, press: Press, *, only_changes: bool) -> None:
        self._build, self._press, self._only_changes = build.Build(event, request, press), press, only_changes
        self._build.draw_the_desk({})
        stop_if_strict(self._build.warnings, strict=request.printing.strict)
        self._steps = self._build.steps(Shelf(), only_changes=only_changes)
        self.is_finished = False

    def step(self) -> Build:
        done, total = next(self._steps)
        self.is_finished = done == total
        return self._finished() if self.is_finished else Build(done, total)

    def stop(self) -> None:
        self._steps.close()

    def file(self, name: str) -> bytes:
        if name not in (*_DOWNLOADS, REPRINT_FILE) or not (files := self._files_of(name)):
            raise MatineeError("This build has no such file. Build the pack again.")
        return zipped(name.removesuffix(".zip"), files) if name.endswith(".zip") else files[name]

    def _files_of(self, name: str) -> dict[str, bytes]:
        """Find what a download holds, by the name that each file has there."""
        files, wanted = self._build.files, name.removesuffix(".zip")
        return {place.split("/")[-1]: files[place] for place in sorted(files) if place.split("/")[0] == wanted}

    def _finished(self) -> Build:
        built = self._build
        downloads = [
            Download(name, *words, name == _SHOP) for name, words in _DOWNLOADS.items() if self._files_of(name)
        ]
        if self._only_changes and REPRINT_FILE in built.files:
            about = f"It has every page that is out of date, on {counted(built.reprint.sheet_count, 'sheet')}."
            downloads.insert(0, Download(REPRINT_FILE, "Pages to reprint", about, prints=True))
        warnings = [said(each) for each in dict.fromkeys([*built.warnings, *self._press.take_warnings()])]
        return Build(1, 1, event_file(built.event), downloads, built.reprint.sentences(), warnings)
