"""A kit's folder: written whole or not at all, and never over someone's own files."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from matinee.base import seeds
from matinee.base.errors import MatineeError
from matinee.base.files import (
    ELSEWHERE_OR_FORCE,
    Location,
    attempt,
    check_folder,
    check_replaceable,
    destination,
    digest,
    explained,
    write_all,
)
from matinee.base.jsonfile import read_json
from matinee.kit.checking import open_kit
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit

_OUR_NAMES = re.compile(r"kit\.pdf|(parts|tagged|fillable)/[\w-]+\.pdf|png/[\w-]+\.png")


def kit_folder(kit: CheckedKit, out: Location | None) -> Path:
    name = seeds.folder_name(kit.game.id, kit.seed)
    return destination(out, f"{name}-{kit.table.code}" if kit.table else name)


def kit_in(folder: Path, roller: Roller) -> CheckedKit | None:
    """Open a folder's kit.json, if it has one that can be opened."""
    try:
        return open_kit(folder / "kit.json", roller)
    except MatineeError:
        return None


def json_in(file: Path) -> Any:
    """Read one of Matinee's own notes, if it is there and can be read."""
    try:
        return read_json(file)
    except MatineeError:
        return None


def folder_files(kit: CheckedKit, made: Mapping[str, bytes], manifest: Mapping[str, Any]) -> dict[str, bytes]:
    """Give all that a kit's folder holds: its kit.json, the files that were made, and their manifest."""
    listed = {**manifest, "files": {name: digest(data) for name, data in made.items()}}
    listing = json.dumps(listed, indent=2, ensure_ascii=False) + "\n"
    return {"kit.json": kit.plain().to_json().encode(), **made, "manifest.json": listing.encode()}


class KitFolder:
    def __init__(
        self, path: Path, kit: CheckedKit, roller: Roller, *, force: bool, over_other_kit: bool = False
    ) -> None:
        """Refuse at once, before any page is made, where the folder holds another kit or can't be one."""
        check_folder(path)
        self.path, self._kit, self._force = path, kit, force
        with explained(self.path):
            self._holds_this_kit = kit_in(path, roller) == kit
            if (path / "kit.json").exists() and not (self._holds_this_kit or force or over_other_kit):
                raise MatineeError(
                    f"{path / 'kit.json'} holds a different kit, or has been edited. {ELSEWHERE_OR_FORCE}"
                )

    def manifest(self) -> dict[str, Any]:
        """Give the last build's manifest, or an empty one."""
        found = json_in(self.path / "manifest.json")
        return found if isinstance(found, dict) and "pieces" in found and isinstance(found.get("files"), dict) else {}

    def is_current(self, fingerprint: str) -> bool:
        """Say whether every file is there as this kit and these options would make it."""
        manifest = self.manifest()
        same = self._holds_this_kit and not self._force and manifest.get("fingerprint") == fingerprint
        return same and self._ours() == {"manifest.json", *manifest["files"]}

    def remove(self) -> None:
        """Remove the kit, and the files that were made from it."""
        with explained(self.path):
            self._delete({"kit.json", *self._ours()})

    def write(self, made: Mapping[str, bytes], manifest: Mapping[str, Any]) -> None:
        files = folder_files(self._kit, made, manifest)
        if self._holds_this_kit:  # the owner's own spacing and line ends stay
            del files["kit.json"]
        with explained(self.path):
            ours = self._ours()
            for name, data in files.items():
                check_replaceable(self.path / name, data, self._force or name in ours or name == "kit.json")
            write_all({self.path / name: data for name, data in files.items()})
            self._delete(ours - files.keys())  # a part left from an earlier build would contradict the manifest

    def _delete(self, names: set[str]) -> None:
        for name in names:
            (self.path / name).unlink()
            attempt((self.path / name).parent.rmdir)

    def _ours(self) -> set[str]:
        """List the files of the last build that are still as it left them."""
        if not (manifest := self.manifest()):
            return set()
        present = (name for name in manifest["files"] if _OUR_NAMES.fullmatch(name) and (self.path / name).is_file())
        digests = {name: digest((self.path / name).read_bytes()) for name in present}
        return {"manifest.json", *(name for name in digests if manifest["files"].get(name) == digests[name])}
