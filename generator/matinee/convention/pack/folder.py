"""A pack's folder: the event that it holds, what the organiser has edited there, and what may be replaced."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, structs

from matinee.base.errors import MatineeError
from matinee.base.file_names import respelt
from matinee.base.files import check_folder, check_replaceable, digest, explained, first_bytes, write_all
from matinee.base.jsonfile import LARGEST, read_json
from matinee.convention.desk.seating_file import SEATING_FILE, SIGN_UP_FILE
from matinee.convention.event import migrations
from matinee.convention.event.file import EVENT_FILE, checked
from matinee.convention.event.model import Event, SavedKit
from matinee.convention.pack.build import PLAN_FILE, TABLES_FOLDER
from matinee.convention.pack.opening import opened, ready
from matinee.convention.pack.options import PATHS, PackRequest
from matinee.convention.pack.table_kit import TableKit
from matinee.convention.pack.tables import Shelf, TableToPrint
from matinee.convention.signups.result import SignUp
from matinee.games import GAMES
from matinee.kit.checking import open_kit
from matinee.kit.roller import Roller
from matinee.publish.build import PrintedKit
from matinee.publish.folder import KitFolder, json_in, kit_in
from matinee.publish.handouts import HANDOUTS_FOLDER

Noted = TypeVar("Noted")
OPTIONS_FILE = "options.json"
_LEDGER = ".written.json"  # the digests of the files that Matinee wrote, by which a later run knows them for its own
_MEMORY = ".memory.json"
_EDITABLE = (SEATING_FILE, OPTIONS_FILE, EVENT_FILE, PLAN_FILE)  # a pack's own are read before they are replaced


class Memory(Struct):
    """What a folder needs, beside its event, to tell the organiser's edits from what it wrote itself."""

    revision: str = ""  # of the event that was last built here
    seating: str = ""  # as it was last written
    seating_before_a_sheet: str = ""  # as it was before the last sign-up sheet, until it is next edited
    seatings_read: dict[str, list[SignUp]] = {}  # by name: the edited files that have been read, and not rewritten
    memo: dict[str, Any] = {}


def is_pack(folder: Path) -> bool:
    return os.path.isfile(folder / PLAN_FILE)  # noqa: PTH113 (never raises)


class PackFolder(Shelf):
    def __init__(self, path: Path, *, force: bool = False) -> None:
        super().__init__()
        check_folder(path)
        self.path, self._force, self._roller = path, force, Roller()
        self._ledger, self.memory = (
            _noted(path / _LEDGER, dict[str, list[str]]) or {},
            _noted(path / _MEMORY, Memory) or Memory(),
        )
        self.memo, self.is_pack = self.memory.memo, is_pack(path)
        self.seating = self.read(SEATING_FILE)  # as it was when the run began
        self._folders: dict[str, KitFolder] = {}

    def event(self) -> Event | None:
        if not self.is_pack:
            return None
        if (self.path / EVENT_FILE).exists():
            return opened(self.path / EVENT_FILE)
        try:
            with explained(self.path):
                return ready(checked(migrations.from_folder(self.path, GAMES)))
        except MatineeError as error:
            raise error.reworded(f"{self.path}: ") from None

    def options(self, event: Event, *, is_its_own: bool) -> dict[str, Any]:
        """Give an event's options. The folder's options.json adds the paths, and may have been edited."""
        if not self.is_pack or not (file := self.path / OPTIONS_FILE).exists():
            return event.options
        try:
            if not isinstance(saved := read_json(file), dict):
                raise MatineeError("It should hold the options' names and values.")
            PackRequest.parse(saved)
        except MatineeError as error:
            raise error.reworded(f"{file}, where this pack keeps its options: ", " Mend or remove that file.") from None
        if not is_its_own:
            return event.options | {"font": saved.get("font")}
        return event.options | {name: saved.get(name) for name in PATHS} if self.is_ours(OPTIONS_FILE) else saved

    def with_edited_kits(self, event: Event, held: Event) -> Event:
        """Take in the edits to tables' kit.json files. `held` is the folder's own event, which knows what it wrote."""
        kits = dict(event.paper.kits)
        for code, written in held.paper.kits.items() if held.paper.seed == event.paper.seed else ():
            file = self.path / TABLES_FOLDER / code / "kit.json"
            found = written
            if file.exists() and not _holds(file, written):
                found = SavedKit(msgspec.json.encode(open_kit(file, self._roller).plain().to_dict()), written.seats)
            own = kits.get(code, written)
            if found is not written and (self._is_edited(code, found) or self._is_edited(code, written)):
                kits[code] = found
            elif own != written and self._is_edited(code, written) and not self._is_edited(code, own):
                kits[code] = written
        return structs.replace(event, paper=structs.replace(event.paper, kits=kits))

    def _is_edited(self, code: str, kit: SavedKit) -> bool:
        return TableKit.opened(code, kit, self._roller).edited

    def is_ours(self, name: str) -> bool:
        """Say whether a file is there as a run left it."""
        return (self.path / name).is_file() and digest(self.read(name)) in self._ledger.get(name, ())

    def unused_name(self, stem: str, suffix: str) -> str:
        return next(name for name in (f"{stem}-{n}{suffix}" for n in count(1)) if not (self.path / name).exists())

    def check(self, names: Sequence[str], tables: Sequence[TableToPrint]) -> None:
        """Refuse, before anything is written, to replace a file that is somebody else's."""
        with explained(self.path):
            gone = self._ledger.keys() - set(names)
            self._ledger |= {respelt(self.path, name, names): self._ledger.pop(name) for name in gone}
            for name in names:
                is_allowed = self._force or name == SIGN_UP_FILE or (self.is_pack and name in _EDITABLE)
                check_replaceable(self.path / name, b"", is_allowed or self.is_ours(name))
        for due in tables:
            place = self.path / TABLES_FOLDER / due.code
            there = kit_in(place, self._roller)
            is_a_tables = bool(there and there.table)
            self._folders[due.code] = KitFolder(
                place, due.table.kit, self._roller, force=self._force, over_other_kit=is_a_tables
            )

    def current(self, due: TableToPrint) -> dict[str, Any] | None:
        folder = self._folders[due.code]
        return folder.manifest() if folder.is_current(due.fingerprint) else None

    def put(self, due: TableToPrint, printed: PrintedKit) -> None:
        self._folders[due.code].write(printed.files, printed.manifest)

    def read(self, name: str) -> bytes:
        with explained(self.path):
            return (self.path / name).read_bytes() if (self.path / name).is_file() else b""

    def write(self, files: Mapping[str, bytes], backups: Mapping[str, bytes]) -> None:
        """Write the pack's own files, and remove those that it no longer has. A backup is the user's from then on."""
        files = dict(files)
        if (self.path / SIGN_UP_FILE).exists() and not self.is_ours(SIGN_UP_FILE):  # it has been filled in
            files.pop(SIGN_UP_FILE, None)
        inside = [name for name in self._ledger if ".." not in name and not Path(name).is_absolute()]
        stale = [name for name in (*inside, *migrations.OLD_NOTES) if name not in (*files, SEATING_FILE)]
        stale = [name for name in stale if self.is_ours(name) or (name in migrations.OLD_NOTES and self.read(name))]
        fresh = {name: [digest(data)] for name, data in files.items()}
        # The ledger goes first and knows both versions, in case the run is stopped between two files.
        both = fresh | {name: [*fresh.get(name, ()), *known] for name, known in self._ledger.items()}
        notes = {_MEMORY: msgspec.json.encode(self.memory), _LEDGER: json.dumps(fresh, sort_keys=True).encode()}
        with explained(self.path):
            if fresh != self._ledger:
                write_all({self.path / _LEDGER: json.dumps(both).encode()})
            in_order = {**backups, EVENT_FILE: files[EVENT_FILE], **files, **notes}
            write_all(
                {self.path / name: data for name, data in in_order.items()},
                [self.path / name for name in dict.fromkeys(stale)],
            )
            with suppress(OSError):  # unless it is empty
                (self.path / HANDOUTS_FOLDER).rmdir()

    def clear_away(self) -> Iterator[str]:
        """Remove the kits of tables that have gone. One that was edited stays, which this says."""
        for folder in sorted((self.path / TABLES_FOLDER).glob("*")):
            if folder.name not in self._folders and (kit := kit_in(folder, self._roller)) and kit.table:
                if self._roller.is_edited(kit):
                    yield f"{folder} stays, although its table has gone, because its kit has been edited."
                    continue
                KitFolder(folder, kit, self._roller, force=False).remove()
                with suppress(OSError):  # it holds something of the user's
                    folder.rmdir()


def _noted(file: Path, shape: type[Noted]) -> Noted | None:
    try:
        return msgspec.convert(json_in(file), shape)
    except msgspec.ValidationError:
        return None


def _holds(file: Path, kit: SavedKit) -> bool:
    try:
        return msgspec.json.format(first_bytes(file, LARGEST), indent=-1) == kit.data
    except (msgspec.DecodeError, RecursionError):
        return False
