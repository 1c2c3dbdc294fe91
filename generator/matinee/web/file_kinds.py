"""Telling what a file is from what it holds, wherever on the page it was dropped or chosen."""

import io
import json
import re
import zipfile
import zlib
from contextlib import suppress
from typing import Any, Literal

from msgspec import Struct

from matinee.base.errors import MatineeError
from matinee.base.files import Upload
from matinee.base.jsonfile import LARGEST, read_json
from matinee.games import GAMES
from matinee.kit.content_file import kinds_in
from matinee.publish.last_build import options_in

_FONTS = (b"\0\1\0\0", b"OTTO", b"ttcf", b"wOFF", b"wOF2")
_OPEN_INSTEAD = "Open the kit.json or the event.matinee that was saved with it."
_BAD_ZIP = (zipfile.BadZipFile, NotImplementedError, RuntimeError, EOFError, ValueError, zlib.error)


class FileKind(Struct):
    kind: Literal["kit", "event", "font", "content", "sheet", "game"]
    game: str = ""  # that a content file is for


def kind_of(file: Upload) -> FileKind:
    name, names = file.name.casefold(), _names_in(file)
    if file.data.startswith(_FONTS) or name.endswith((".ttf", ".otf", ".ttc")):
        return FileKind("font")
    if file.data.startswith(b"%PDF"):
        raise MatineeError(f"{file} is a finished PDF, which can't be changed. {_OPEN_INSTEAD}")
    if _folder_in(names) is not None and not any(each.casefold().endswith("game.toml") for each in names):
        return FileKind("kit")
    if any(re.search(r"(?i)(^|[/\\])game\.toml(\.txt)?$", each) for each in names):
        return FileKind("game")
    if name.endswith((".toml", ".md", ".svg")):
        raise MatineeError(f"{file} is only one file of a game. Zip the game's whole folder, and drop the zip here.")
    if name.endswith(".matinee") or (names and {"mimetype", "[Content_Types].xml"}.isdisjoint(names)):
        from matinee.convention.event.file import is_event  # late: the static site fetches it only when needed

        if is_event(file):
            return FileKind("event")
        raise MatineeError(f"{file} is a zip that has no kit, event or game in it. {_OPEN_INSTEAD}")
    start = file.data[:200].decode(json.detect_encoding(file.data), errors="ignore")
    if start.lstrip().startswith("{") or name.endswith(".json"):
        data = read_json(file)
        if isinstance(data, dict) and "rolled" not in data and data.keys() & {"tables", "pieces", "paper"}:
            raise MatineeError(f"{file} is one of Matinee's own records. {_OPEN_INSTEAD}")
        return FileKind("kit")
    kinds = kinds_in(file)
    games = [game for game in GAMES if game.content and not kinds.isdisjoint(game.content.kinds)]
    return FileKind("content", games[0].id) if games else FileKind("sheet")


def kit_and_options(file: Upload) -> tuple[Upload, dict[str, Any]]:
    """Give a kit.json. If it is in the zip of a kit's folder, also give the options that it was printed with."""
    if (folder := _folder_in(_names_in(file))) is None:
        return file, {}
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            kit, manifest = (archive.open(folder + name).read(LARGEST + 1) for name in ("kit.json", "manifest.json"))
    except _BAD_ZIP:
        raise MatineeError(f"{file} is damaged. Download it again.") from None
    notes = read_json(Upload("manifest.json", manifest))
    return Upload(file.name, kit), options_in(notes) if isinstance(notes, dict) else {}


def _names_in(file: Upload) -> list[str]:
    with suppress(*_BAD_ZIP), zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        return archive.namelist()
    return []


def _folder_in(names: list[str]) -> str | None:
    folders = (name.removesuffix("kit.json") for name in names if name.endswith("kit.json") and name.count("/") < 2)
    return next((folder for folder in folders if f"{folder}manifest.json" in names), None)
