"""An event as one small file, which moves between the browser page and the command line.

It is a zip of what a pack's folder remembers. It has no PDFs, and no paths of the computer that made it.
"""

import io
import json
import re
import zipfile
import zlib
from pathlib import Path

from matinee.base.errors import MatineeError
from matinee.base.files import Location, Upload, explained, first_bytes, write_all

EVENT_FILE = "event.matinee"
_NAMES = re.compile(
    r"seating\.csv|options\.json|pack\.json|\.printed\.json|(tables|boxes)/[A-Za-z][\w-]{0,39}/kit\.json"
)
_NEEDED = ("seating.csv", "options.json", "pack.json")
_OF_ONE_COMPUTER = ("content", "content_only", "font")  # the kits keep their content's entries
_LARGEST, _LARGEST_UNPACKED = 40_000_000, 400_000_000  # bytes. A thousand tables take about a fifth of these


def is_event(file: Location | Upload | None) -> bool:
    """Know an event by its name, or by what is in it, since a browser may rename a download."""
    if file is None:
        return False
    if str(file).casefold().endswith(Path(EVENT_FILE).suffix):
        return True
    try:
        with zipfile.ZipFile(io.BytesIO(file.data) if isinstance(file, Upload) else Path(file)) as archive:
            return "pack.json" in archive.namelist() and "options.json" in archive.namelist()
    except (OSError, ValueError, TypeError, zipfile.BadZipFile):
        return False


def pack_event(folder: Path) -> bytes:
    """Make the event file of a pack's folder. The same pack always gives the same bytes."""
    files = [*folder.iterdir(), *folder.glob("*/*/kit.json")]
    names = sorted(name for file in files if _NAMES.fullmatch(name := file.relative_to(folder).as_posix()))
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name in names:
            data, about = (folder / name).read_bytes(), zipfile.ZipInfo(name)
            about.create_system = 3  # or Windows would write other bytes
            archive.writestr(about, _portable(data) if name == "options.json" else data, zipfile.ZIP_DEFLATED, 3)
    return buffer.getvalue()


def unpack_event(file: Location | Upload, folder: Path) -> None:
    """Write an event's files into an empty folder. `folder / "seating.csv"` then remembers the pack."""
    raw = first_bytes(file, _LARGEST + 1)
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            members = [member for member in archive.infolist() if _NAMES.fullmatch(member.filename)]
            if sum(member.file_size for member in members) > _LARGEST_UNPACKED:
                raise MatineeError(f"{file} is too large to be a Matinee event.")
            files = {member.filename: archive.read(member) for member in members}
        if missing := [name for name in _NEEDED if name not in files]:
            raise MatineeError(f"{file} is not a whole Matinee event: it has no {missing[0]}.")
        files["options.json"] = _portable(files["options.json"])
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, AttributeError):
        raise MatineeError(f"{file} is damaged, or is not a Matinee event. Save the event again.") from None
    with explained(folder):
        write_all({folder / name: data for name, data in files.items()})


def _portable(options: bytes) -> bytes:
    kept = {name: value for name, value in json.loads(options).items() if name not in _OF_ONE_COMPUTER}
    return f"{json.dumps(kept, indent=2, ensure_ascii=False)}\n".encode()
