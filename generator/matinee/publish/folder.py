"""A kit's folder: written whole or not at all, and never over someone's own files."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from matinee.base import seeds
from matinee.base.errors import MatineeError
from matinee.base.file_names import respelt
from matinee.base.files import (
    ELSEWHERE_OR_FORCE,
    Location,
    check_folder,
    check_replaceable,
    destination,
    digest,
    drafts_of,
    explained,
    first_bytes,
    next_backup,
    write_all,
)
from matinee.base.jsonfile import LARGEST, read_json
from matinee.kit.checking import open_kit
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit

_OUR_NAMES = re.compile(
    r"(kit|reprint|only)\.pdf|(parts|tagged|fillable)/[\w-]+\.pdf|png/[\w-]+\.png|handouts/[^/\\:]+\.pdf"
)


def kit_folder(kit: CheckedKit, out: Location | None) -> Path:
    name = seeds.folder_name(kit.game.id, kit.seed)
    return destination(out, f"{name}-{kit.table.code}" if kit.table else name)


def kit_in(folder: Path, roller: Roller) -> CheckedKit | None:
    """Open a folder's kit.json, if it has one that can be opened."""
    try:
        file = folder / "kit.json"
        return roller.opened.get(digest(first_bytes(file, LARGEST + 1)), lambda: open_kit(file, roller))
    except MatineeError:
        return None


def json_in(file: Path) -> Any:
    """Read one of Matinee's own notes, if it is there and can be read."""
    try:
        return read_json(file)
    except MatineeError:
        return None


def manifest_in(folder: Path) -> dict[str, Any]:
    """Give the manifest of the last build in a folder, or an empty one."""
    return _manifest(folder / "manifest.json")


def _manifest(file: Path) -> dict[str, Any]:
    found = json_in(file)
    return found if isinstance(found, dict) and "pieces" in found and isinstance(found.get("files"), dict) else {}


def folder_files(kit: CheckedKit, made: Mapping[str, bytes], manifest: Mapping[str, Any]) -> dict[str, bytes]:
    """Give all that a kit's folder holds: its kit.json, the files that were made, and their manifest."""
    listed = {**manifest, "files": {name: digest(data) for name, data in made.items()}}
    listing = json.dumps(listed, indent=2, ensure_ascii=False) + "\n"
    return {"kit.json": kit.plain().to_json().encode(), **made, "manifest.json": listing.encode()}


def _order_of(kit: CheckedKit) -> object:
    return kit.game.id, kit.seed, kit.roll_options(), kit.content, kit.history, kit.table


class KitFolder:
    def __init__(
        self, path: Path, kit: CheckedKit, roller: Roller, *, force: bool, over_other_kit: bool = False
    ) -> None:
        """Refuse at once, before any page is made, where the folder holds another kit or can't be one."""
        check_folder(path)
        self.path, self._kit, self._force = path, kit, force
        with explained(self.path):
            held, self._last_manifest = kit_in(path, roller), manifest_in(path)
            self._holds_this_kit, self._holds_earlier = held == kit, bool(held and kit.was_rerolled_from(held))
            holds_a_version = self._holds_earlier or (held and held.under(None) == kit.under(None))
            # A designer prints the same seed again and again, as the game's files change.
            is_earlier_draft = held and held.source and _order_of(held) == _order_of(kit) and not roller.is_edited(held)
            if (path / "kit.json").exists() and not (holds_a_version or is_earlier_draft or force or over_other_kit):
                raise MatineeError(
                    f"{path / 'kit.json'} holds a different kit, or has been edited. {ELSEWHERE_OR_FORCE}"
                )

    def manifest(self) -> dict[str, Any]:
        """Give the manifest that the folder had when it was opened."""
        return self._last_manifest

    def is_current(self, fingerprint: str) -> bool:
        """Say whether every file is there as this kit and these options would make it."""
        manifest = self.manifest()
        same = self._holds_this_kit and not self._force and manifest.get("fingerprint") == fingerprint
        return same and self._ours() == {"manifest.json", *manifest["files"]}

    def own_files(self) -> dict[str, bytes]:
        """Give the files that were made from the kit, and are there as the last build left them."""
        with explained(self.path):
            return {name: (self.path / name).read_bytes() for name in sorted(self._ours() - {"manifest.json"})}

    def remove(self) -> None:
        """Remove the kit, and the files that were made from it."""
        with explained(self.path):
            names = sorted(self._ours(), key=lambda name: name == "manifest.json")  # it vouches for the others
            write_all({}, remove=[self.path / name for name in (*names, "kit.json")])

    def write(self, made: Mapping[str, bytes], manifest: Mapping[str, Any]) -> None:
        files = folder_files(self._kit, made, manifest)
        if self._holds_this_kit:  # the owner's own spacing and line ends stay
            del files["kit.json"]
        with explained(self.path):
            ours = {respelt(self.path, name, files) for name in self._ours()}
            for name, data in files.items():
                check_replaceable(self.path / name, data, self._force or name in ours or name == "kit.json")
            placed = {self.path / name: data for name, data in files.items()}
            if self._holds_earlier:  # it may have been edited since
                placed = {next_backup(self.path / "kit.json"): (self.path / "kit.json").read_bytes(), **placed}
            # A part left from an earlier build would contradict the manifest.
            write_all(placed, remove=[self.path / name for name in sorted(ours - files.keys())])

    def _ours(self) -> set[str]:
        """List the files that are still as Matinee left them: at the last build, or in one that was killed."""
        drafts, ours = drafts_of(self.path / "manifest.json"), set()
        for manifest in filter(None, (self.manifest(), *map(_manifest, drafts))):
            named = (name for name in manifest["files"] if _OUR_NAMES.fullmatch(name) and (self.path / name).is_file())
            ours |= {name for name in named if manifest["files"][name] == digest((self.path / name).read_bytes())}
        return ours | {"manifest.json"} if self.manifest() else ours
