"""Writing files whole or not at all, and never over someone's own."""

import errno
import glob
import hashlib
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from matinee.base.errors import MachineError, MatineeError, mention, quoted

Location = str | os.PathLike[str]
ELSEWHERE = f"Choose another folder with {mention('out')}"
ELSEWHERE_OR_FORCE = f"{ELSEWHERE}, or replace it with {mention('force')}."


def check_folder(path: Path) -> None:
    with explained(path):
        nearest = next(place for place in (path, *path.absolute().parents) if place.exists())
        if not nearest.is_dir():
            raise MatineeError(f"{nearest} is a file, not a folder. {ELSEWHERE}.")


def destination(out: Location | None, usual_name: str) -> Path:
    if out is None:
        return Path("output", usual_name)
    if not isinstance(out, str | os.PathLike) or not os.fspath(out) or "\0" in os.fspath(out):
        raise MatineeError(f"{mention('out')} needs the path of a folder, not {quoted(out)}.")
    return Path(out)


def write_alone(file: Path, data: bytes, *, force: bool) -> None:
    with explained(file.parent):
        check_replaceable(file, data, force)
        write_all({file: data})


def check_replaceable(file: Path, data: bytes, allowed: bool) -> None:
    if file.is_dir():
        raise MatineeError(f"{file} is a folder, where a file must go. Move it, or choose another {mention('out')}.")
    if file.exists() and not (allowed or file.read_bytes() == data):
        raise MatineeError(f"{file} is not a file that Matinee wrote, or has been changed since. {ELSEWHERE_OR_FORCE}")


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = f"Can't write to {folder}: {error.strerror}."
        if error.errno in (errno.ENOSPC, errno.EIO):
            raise MachineError(f"{cause} Free some space, or choose another disk with {mention('out')}.") from None
        raise MatineeError(f"{cause} {ELSEWHERE}, or close any open kit file.") from None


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
                attempt(draft.unlink)
        for folder in sorted({folder for file in files for folder in file.parents}):
            if not folder.exists():
                folder.mkdir()
                undo.callback(attempt, folder.rmdir)
        for file, data in files.items():
            undo.callback(attempt, drafts[file].unlink)
            drafts[file].write_bytes(data)
        for file, draft in drafts.items():
            if file.exists():
                file.replace(old[file])
                undo.callback(attempt, partial(old[file].replace, file))
            draft.replace(file)
            undo.callback(attempt, file.unlink)
        undo.pop_all()
    for file in old.values():
        file.unlink(missing_ok=True)


def attempt(step: Callable[[], object]) -> None:
    with suppress(OSError):  # the first fault is the one to report
        step()
