"""A pack's folder: which tables are up to date, what may be replaced, and what has to be printed again."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from matinee.base.errors import MatineeError, mention
from matinee.base.file_names import respelt
from matinee.base.files import Location, check_folder, check_replaceable, digest, explained, write_all
from matinee.convention.event_file import EVENT_FILE, pack_event
from matinee.convention.reprints import PRINTED_FILE
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit
from matinee.publish.folder import KitFolder, json_in, kit_in
from matinee.publish.handouts import HANDOUTS_FOLDER

TABLES_FOLDER, SEATING_FILE, OPTIONS_FILE = "tables", "seating.csv", "options.json"
TICKETS_FILE = "tickets.pdf"
BACKUP = "seating-earlier-"  # such a file is the user's from then on, so no later run replaces or removes it
_LEDGER = ".written.json"  # the digests of the organiser's files, by which a later run knows them for its own


def home_of(roster: Location | None) -> Path | None:
    """Give the folder of the pack whose seating.csv this is, if it is one."""
    if not isinstance(roster, str | os.PathLike) or (file := Path(roster)).name.casefold() != SEATING_FILE:
        return None
    return file.parent if os.path.isfile(file.with_name("pack.json")) and os.path.isfile(file) else None  # noqa: PTH113


class PackFolder:
    def __init__(self, path: Path, roster: Location | None, roller: Roller, *, force: bool, from_event: bool) -> None:
        check_folder(path)
        self.path, self._roller, self._force = path, roller, force
        ledger = json_in(path / _LEDGER)
        self._ledger: dict[str, list[str]] = ledger if isinstance(ledger, dict) else {}
        seating = path / SEATING_FILE
        own_seating = roster is not None and seating.is_file() and seating.samefile(roster)
        self._was_read = {SEATING_FILE: own_seating, OPTIONS_FILE: (path / "pack.json").exists()}
        self._was_read[EVENT_FILE] = from_event
        if not (path / _LEDGER).exists() and own_seating:  # an event that has just been unpacked
            self._was_read["pack.json"] = True

    def kit_to_print(self, kit: CheckedKit, code: str) -> tuple[CheckedKit, KitFolder]:
        """Give the kit to print. An edited one is never replaced by a kit that was not carried over from it."""
        folder = self.path / TABLES_FOLDER / code
        saved = kit_in(folder, self._roller)
        if saved and saved.table and kit.table and not self._force and self._roller.is_edited(saved):
            if saved.table.seal != kit.table.seal:
                raise MatineeError(
                    f"{folder / 'kit.json'} has been edited, and its table now needs a different kit. "
                    f"Move the file away, or replace it with {mention('force')}."
                )
            kit = kit if self._roller.is_edited(kit) else saved
        return kit, KitFolder(folder, kit, self._roller, force=self._force, over_other_kit=bool(saved and saved.table))

    def is_edited(self, kit: CheckedKit) -> bool:
        return self._roller.is_edited(kit)

    def check(self, names: Sequence[str]) -> None:
        """Refuse, before anything is written, to replace a file that is somebody else's."""
        with explained(self.path):
            gone = self._ledger.keys() - set(names)
            self._ledger |= {respelt(self.path, name, names): self._ledger.pop(name) for name in gone}
            for name in names:
                was_read = self._was_read.get(name, False)
                allowed = self._force or self._is_ours(name) or was_read
                check_replaceable(self.path / name, b"", allowed)

    def _is_ours(self, name: str) -> bool:
        file, known = self.path / name, self._ledger.get(name)
        return isinstance(known, list) and file.is_file() and digest(file.read_bytes()) in known

    def own_file(self, name: str) -> dict[str, bytes]:
        """Give a file by its name, if it is there as an earlier run left it."""
        with explained(self.path):
            return {name: (self.path / name).read_bytes()} if self._is_ours(name) else {}

    def write(self, files: Mapping[str, bytes]) -> None:
        with explained(self.path):
            left = self._ledger.keys() - {*files, EVENT_FILE}
            stale = [name for name in sorted(left) if ".." not in name and self._is_ours(name)]
            fresh = {name: [digest(data)] for name, data in files.items() if not name.startswith(BACKUP)}
            # The ledger goes first and knows both versions, in case the run is stopped between two files.
            both = {
                name: [*fresh.get(name, ()), *known] for name, known in self._ledger.items() if isinstance(known, list)
            }
            write_all({self.path / _LEDGER: json.dumps(fresh | both).encode()})
            write_all({self.path / name: data for name, data in files.items()})
            for name in stale:
                if not Path(name).is_absolute():
                    (self.path / name).unlink()
            with suppress(OSError):  # unless it is empty
                (self.path / HANDOUTS_FOLDER).rmdir()
            kept = {name: known for name, known in self._ledger.items() if name == EVENT_FILE}
            write_all({self.path / _LEDGER: json.dumps(fresh | kept).encode()})

    def note(self, printed: bytes) -> None:
        with explained(self.path):
            write_all({self.path / PRINTED_FILE: printed})

    def finish(self, printed: bytes) -> None:
        """Note what has been printed, which is the last step of a run, and then save the event."""
        self.note(printed)
        with explained(self.path):
            write_all({self.path / EVENT_FILE: (event := pack_event(self.path))})
            ledger = json_in(self.path / _LEDGER) | {EVENT_FILE: [digest(event)]}
            write_all({self.path / _LEDGER: json.dumps(ledger).encode()})

    def clear_away(self, codes: Sequence[str]) -> Iterator[str]:
        """Remove the kits of tables that have gone, and say what became of each."""
        for folder in sorted(
            set((self.path / TABLES_FOLDER).glob("*")) - {self.path / TABLES_FOLDER / code for code in codes}
        ):
            if (saved := kit_in(folder, self._roller)) and saved.table:
                if self._roller.is_edited(saved):
                    yield f"{folder.name} is no longer in the plan. Its folder stays, because its kit has been edited."
                    continue
                KitFolder(folder, saved, self._roller, force=False).remove()
                with suppress(OSError):  # it holds something of the user's
                    folder.rmdir()
                container = "box" if saved.table.sharing else "envelope"
                yield f"{folder.name} is no longer in the plan. Take its {container} away."
