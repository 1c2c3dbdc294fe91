"""Reading a game's folder, or a zip of it. Only these files are read, and none of them can name another."""

import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path, PurePosixPath

from matinee.base.errors import MatineeError, quoted
from matinee.base.files import Location, Upload, destination, explained, first_bytes, write_all
from matinee.contract.source import Source, TableFile
from matinee.design.picture import icons
from matinee.spreadsheets import read_tabs
from matinee.spreadsheets.delimited import decoded

MAIN, RULES = "game.toml", "rules.md"
LARGEST, MOST_FILES = 3_000_000, 300  # in bytes, for all the files together
STARTER = Path(__file__).with_name("starter")
_KINDS = {"tables": (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"), "pictures": (".svg",), "fonts": (".ttf", ".otf")}
_TOO_LARGE = f"This game is too large. The limits are {MOST_FILES} files, and {LARGEST // 10**6} MB for all of them."
_OWN_TEXT = re.compile(r"(?i)(game\.toml|rules\.(md|txt|markdown))(\.txt)?")  # even under a wrong name
_MOST_TITLE_ROWS = 6  # how far down a table its header is looked for
_Files = dict[str, Callable[[int], bytes]]  # each one reads up to so many bytes


def starter_files() -> dict[str, bytes]:
    files = {file.relative_to(STARTER).as_posix(): file.read_bytes() for file in sorted(STARTER.rglob("*.*"))}
    listing = ["These are the names of Matinee's icons. Nothing reads this file.", "", *sorted(icons()), ""]
    return files | {"icons.txt": "\n".join(listing).encode()}


def write_starter(folder: Location) -> Path:
    path = destination(folder, "")
    with explained(path):
        if path.exists() and (not path.is_dir() or any(path.iterdir())):
            raise MatineeError(f"{path} is there already. Choose a new name, so that nothing is replaced.")
        write_all({path / name: data for name, data in starter_files().items()})
    return path


def read_source(path: Location | Upload) -> tuple[Source, list[str]]:
    """Give a game's files, and any doubts about how they were read."""
    if not isinstance(path, Upload) and Path(path).name.casefold() == MAIN:
        path = Path(path).parent
    files = _in_folder(Path(path)) if not isinstance(path, Upload) and Path(path).is_dir() else _in_zip(path)
    source, doubts, room = Source({}, {}, {}), list[str](), LARGEST
    for name in _wanted(files, doubts):
        if (room := room - len(data := files[name](room + 1))) < 0:
            raise MatineeError(_TOO_LARGE)
        folder, key = name.casefold().rpartition("/")[0], name.casefold()
        if folder == "tables":
            _add_tables(Upload(name, data), source, doubts)
        elif folder == "fonts":
            source.fonts[key] = data
        else:
            try:
                text, unsure = decoded(data, None) if data else ("", [])
            except MatineeError:
                raise MatineeError(f"{name} is not plain text. Save it as text, in UTF-8.") from None
            source.texts[key] = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text))
            doubts += [f"{name} is not UTF-8, so check its accents, or save it as UTF-8." for _ in unsure]
    return source, doubts


def _wanted(files: _Files, doubts: list[str]) -> Iterator[str]:
    if len(files) > MOST_FILES:
        raise MatineeError(_TOO_LARGE)
    names = {name.casefold() for name in files}
    for name in files:
        needed = MAIN if name.casefold().startswith("game") else RULES
        if _OWN_TEXT.fullmatch(name) and needed not in names:
            raise MatineeError(f"Rename {name} to {needed}. Your editor may have added an ending, and be hiding it.")
    if MAIN not in names:
        raise MatineeError(f"There is no {MAIN} here, so this is not a game. `matinee new` writes one to start from.")
    for name in sorted(files):
        path = PurePosixPath(name.casefold())
        if path.name.startswith((".", "~")) or path.name in ("thumbs.db", "desktop.ini"):
            continue  # a spreadsheet's lock, or a file manager's notes
        if str(path) in (MAIN, RULES) or path.suffix in _KINDS.get(str(path.parent), ()):
            yield name
        elif str(path.parent) in ("tables", "pictures"):
            doubts.append(f"{name} is not read. That folder takes {', '.join(_KINDS[str(path.parent)])} files.")


def _in_folder(folder: Path) -> _Files:
    files: _Files = {}
    with explained(folder):
        inner = [each for each in folder.iterdir() if each.name.casefold() in _KINDS and each.is_dir()]
        main = [each for each in folder.iterdir() if _OWN_TEXT.fullmatch(each.name)]
        for file in (*main, *(file for each in inner for file in each.iterdir())):
            name = file.relative_to(folder).as_posix()
            if not file.resolve().is_relative_to(folder.resolve()):
                raise MatineeError(f"{name} is a link to somewhere outside the game's folder. Copy the file itself in.")
            if file.is_file():
                files[name] = partial(first_bytes, file)
    return files


def _in_zip(file: Location | Upload) -> _Files:
    raw = first_bytes(file, 4 * LARGEST + 1, "Give a game's folder, or a zip of it.")
    if len(raw) > 4 * LARGEST:
        raise MatineeError(_TOO_LARGE)

    def read(entry: zipfile.ZipInfo, most: int) -> bytes:
        try:
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # others can't be read in part
                raise zipfile.BadZipFile
            return archive.open(entry).read(most)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
            raise MatineeError(f"{entry.filename} can't be unpacked. Zip the folder again, with no password.") from None

    try:
        archive = zipfile.ZipFile(io.BytesIO(raw))
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise MatineeError("This is neither a game's folder nor a zip of one.") from None
    entries = {entry.filename.replace("\\", "/"): entry for entry in archive.infolist() if not entry.is_dir()}
    homes = [found[1] for name in entries if (found := re.fullmatch(r"(?i)(.*/|)game\.toml(\.txt)?", name))]
    home = min(homes, key=len, default="")
    inside = {name.removeprefix(home): entry for name, entry in entries.items() if name.startswith(home)}
    is_ours = re.compile(rf"{_OWN_TEXT.pattern}|({'|'.join(_KINDS)})/[^/]+").fullmatch
    return {name: partial(read, entry) for name, entry in inside.items() if is_ours(name)}


def _as_header(cells: Sequence[str]) -> int:
    """Give the number of columns that a row names, or 0 if it is no header."""
    return len(cells) if {"text", "name"} & {*map(str.casefold, cells)} else 0


def _add_tables(file: Upload, source: Source, doubts: list[str]) -> None:
    """A table is named for its file. In a workbook of several tabs, each is a table with the tab's name."""
    tabs = read_tabs(file, _as_header)
    tabs = [tab for tab in tabs if tab.rows] or tabs[:1]
    for tab in tabs:
        name = tab.name if tabs[1:] else PurePosixPath(file.name).stem
        where = f"{file}, tab {quoted(tab.name)}" if tabs[1:] else file.name
        for row, _ in tab.unsaved:
            raise MatineeError(f"{where}, row {row}: a formula has no saved value. Open the file, and save it again.")
        if other := source.tables.get(key := "_".join(re.findall(r"[^\W_]+", name.casefold()))):
            raise MatineeError(f"{other.file} and {where} are both the table {key}. Move one of them out of tables/.")
        header = next((n for n, row in enumerate(tab.rows[:_MOST_TITLE_ROWS]) if _as_header(row.cells)), 0)
        source.tables[key] = TableFile(where, [(row.number, row.cells) for row in tab.rows[header:]])
        doubts += [
            f"{where}: {doubt.partition(' Is that wrong?')[0]} If that is wrong, save it as CSV UTF-8."
            for doubt in tab.doubts
        ]
        if marked := sorted({*tab.hidden, *tab.struck}):
            doubts.append(f"{where}, row {marked[0]} is hidden or struck through, and is used all the same.")
