"""A kit's folder: written whole or not at all, and never over someone's own files."""

import errno
import glob
import hashlib
import json
import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from matinee.base.errors import MachineError, MatineeError, quoted
from matinee.base.jsonfile import read_json
from matinee.kit.saved import Kit, load

_OUR_NAMES = re.compile(r"kit\.pdf|(parts|tagged|fillable)/[\w-]+\.pdf|png/[\w-]+\.png")


class KitFolder:
    def __init__(self, path: Path, kit: Kit, *, force: bool, over_other_kit: bool = False) -> None:
        """Refuses at once, before any page is made, where the folder holds another kit or can't be one."""
        check_folder(path)
        self.path, self._kit, self._force = path, kit, force
        with explained(self.path):
            self._holds_this_kit = self._read(load, "kit.json") == kit
            if (path / "kit.json").exists() and not (self._holds_this_kit or force or over_other_kit):
                raise MatineeError(
                    f"{path / 'kit.json'} holds a different kit, or has been edited. "
                    "Choose another folder with --out, or replace it with --force."
                )

    def manifest(self) -> dict[str, Any]:
        """Of the last build, or empty."""
        found = self._read(read_json, "manifest.json")
        return found if isinstance(found, dict) and "pieces" in found and isinstance(found.get("files"), dict) else {}

    def is_current(self, fingerprint: str) -> bool:
        """Whether every file is there as this kit and these options would make it."""
        manifest = self.manifest()
        same = self._holds_this_kit and not self._force and manifest.get("fingerprint") == fingerprint
        return same and self._ours() == {"manifest.json", *manifest["files"]}

    def remove(self) -> None:
        """The kit, and the files that were made from it."""
        with explained(self.path):
            for name in ("kit.json", *self._ours()):
                (self.path / name).unlink()
                _attempt((self.path / name).parent.rmdir)

    def write(self, pdfs: Mapping[str, bytes], manifest: Mapping[str, Any]) -> None:
        listed = {**manifest, "files": {name: digest(data) for name, data in pdfs.items()}}
        files = {**pdfs, "manifest.json": (json.dumps(listed, indent=2, ensure_ascii=False) + "\n").encode()}
        with explained(self.path):
            ours = self._ours()
            for name, data in files.items():
                check_replaceable(self.path / name, data, self._force or name in ours)
            if not self._holds_this_kit:  # otherwise the owner's own spacing and line ends stay
                check_replaceable(self.path / "kit.json", b"", allowed=True)
                files = {"kit.json": self._kit.to_json().encode(), **files}
            write_all({self.path / name: data for name, data in files.items()})
            for name in ours - files.keys():  # a part left from an earlier build would contradict the manifest
                (self.path / name).unlink()
                _attempt((self.path / name).parent.rmdir)

    def _ours(self) -> set[str]:
        """The files of the last build that are still as it left them."""
        if not (manifest := self.manifest()):
            return set()
        present = (name for name in manifest["files"] if _OUR_NAMES.fullmatch(name) and (self.path / name).is_file())
        digests = {name: digest((self.path / name).read_bytes()) for name in present}
        return {"manifest.json", *(name for name in digests if manifest["files"].get(name) == digests[name])}

    def _read(self, reader: Callable[[Path], Any], name: str) -> Any:
        try:
            return reader(self.path / name)
        except MatineeError:
            return None


def check_folder(path: Path) -> None:
    with explained(path):
        nearest = next(place for place in (path, *path.absolute().parents) if place.exists())
        if not nearest.is_dir():
            raise MatineeError(f"{nearest} is a file, not a folder. Choose another folder with --out.")


def destination(out: str | os.PathLike[str] | None, usual_name: str) -> Path:
    if out is None:
        return Path("output", usual_name)
    if not isinstance(out, str | os.PathLike) or not os.fspath(out) or "\0" in os.fspath(out):
        raise MatineeError(f"--out needs the path of a folder, not {quoted(out)}.")
    return Path(out)


def write_alone(file: Path, data: bytes, *, force: bool) -> None:
    with explained(file.parent):
        check_replaceable(file, data, force)
        write_all({file: data})


def check_replaceable(file: Path, data: bytes, allowed: bool) -> None:
    if file.is_dir():
        raise MatineeError(f"{file} is a folder, where a file must go. Move it, or choose another --out.")
    if file.exists() and not (allowed or file.read_bytes() == data):
        raise MatineeError(
            f"{file} is not a file that Matinee wrote, or has been changed since. "
            "Choose another folder with --out, or replace it with --force."
        )


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = f"Can't write to {folder}: {error.strerror}."
        if error.errno in (errno.ENOSPC, errno.EIO):
            raise MachineError(f"{cause} Free some space, or choose another disk with --out.") from None
        raise MatineeError(f"{cause} Choose another folder with --out, or close any open kit file.") from None


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def write_all(files: Mapping[Path, bytes]) -> None:
    """No file takes its real name until all are on the disk, and a failure puts everything back."""
    drafts, old = (
        {file: file.with_name(f".{file.name}.{os.getpid()}.{end}") for file in files} for end in ("new", "old")
    )
    with ExitStack() as undo:
        for file in files:  # what a run that was killed left behind
            for draft in file.parent.glob(f".{glob.escape(file.name)}.[0-9]*.new"):
                _attempt(draft.unlink)
        for folder in sorted({folder for file in files for folder in file.parents}):
            if not folder.exists():
                folder.mkdir()
                undo.callback(_attempt, folder.rmdir)
        for file, data in files.items():
            undo.callback(_attempt, drafts[file].unlink)
            drafts[file].write_bytes(data)
        for file, draft in drafts.items():
            if file.exists():
                file.replace(old[file])
                undo.callback(_attempt, partial(old[file].replace, file))
            draft.replace(file)
            undo.callback(_attempt, file.unlink)
        undo.pop_all()
    for file in old.values():
        file.unlink(missing_ok=True)


def _attempt(step: Callable[[], object]) -> None:
    with suppress(OSError):  # the first fault is the one to report
        step()
