"""Writing files whole or not at all, and never over someone's own."""

import errno
import glob
import hashlib
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

from matinee.base.errors import MachineError, MatineeError, mention, quoted

Location = str | os.PathLike[str]
ELSEWHERE = f"Choose another folder with {mention('out')}"
ELSEWHERE_OR_FORCE = f"{ELSEWHERE}, or replace it with {mention('force')}."


@dataclass(frozen=True)
class Upload:
    """A file that was handed over as bytes, as the browser page does. Its name is only ever shown."""

    name: str
    data: bytes

    def __str__(self) -> str:
        return self.name


def first_bytes(file: Location | Upload, most: int, advice: str = "") -> bytes:
    """Read the start of a file. If it can't be read, the error gives the cause and then `advice`."""
    if isinstance(file, Upload):
        return file.data[:most]
    try:
        with Path(file).open("rb") as stream:
            return stream.read(most)
    except OSError as error:
        raise MatineeError(f"Can't read {file}: {error.strerror}. {advice}".rstrip()) from None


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
    """Turn a failure to read or write into an error that names the file, or failing that its folder."""
    try:
        yield
    except OSError as error:
        place = Path(os.fsdecode(error.filename2 or error.filename or folder))
        if draft := re.fullmatch(r"\.(.+)\.\w+\.new", place.name):
            place = place.with_name(draft[1])
        cause = f"Can't write to {place}: {error.strerror}."
        if error.errno in (errno.ENOSPC, errno.EIO):
            raise MachineError(f"{cause} Free some space, or choose another disk with {mention('out')}.") from None
        raise MatineeError(f"{cause} If it is open in another program, close it. {ELSEWHERE} otherwise.") from None


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def drafts_of(file: Path) -> list[Path]:
    """Find what a run that was killed had meant to put in a file's place."""
    return sorted(file.parent.glob(f".{glob.escape(file.name)}.[0-9]*.new"))


def next_backup(file: Path) -> Path:
    return next(name for n in count(1) if not (name := file.with_name(f"{file.name}.{n}.bak")).exists())


def write_all(files: Mapping[Path, bytes], remove: Sequence[Path] = ()) -> None:
    """Write some files, and remove others. No file changes until all are on the disk, and a failure puts all back.

    Each step is one rename, in the order given. So even a run that is killed leaves every file whole, old or new.
    A file that has those bytes already is left alone.
    """
    new = {file: data for file, data in files.items() if not _holds(file, data)}
    with ExitStack() as undo:
        for folder in sorted({folder for file in files for folder in file.parents}):
            if not folder.exists():
                undo.callback(attempt, folder.rmdir)
                folder.mkdir(exist_ok=True)
        for file, data in new.items():
            undo.callback(attempt, _draft(file).unlink)
            _draft(file).write_bytes(data)
        for file in (*remove, *new):
            # The way back is noted before the step, because Ctrl-C may come at any moment.
            undo.callback(attempt, partial(_put_back, file, file.read_bytes() if file.exists() else None))
            if file in files:
                _draft(file).replace(file)
            else:
                file.unlink()
        undo.pop_all()
    for draft in (draft for file in (*files, *remove) for draft in drafts_of(file)):
        attempt(draft.unlink)
    for file in remove:
        attempt(file.parent.rmdir)


def _holds(file: Path, data: bytes) -> bool:
    return file.is_file() and file.stat().st_size == len(data) and file.read_bytes() == data


def _draft(file: Path) -> Path:
    return file.with_name(f".{file.name}.{os.getpid()}.new")


def _put_back(file: Path, data: bytes | None) -> None:
    if data is None:
        file.unlink()
    elif not file.exists() or file.read_bytes() != data:
        _draft(file).write_bytes(data)
        _draft(file).replace(file)


def attempt(step: Callable[[], object]) -> None:
    with suppress(OSError):  # the first fault is the one to report
        step()
