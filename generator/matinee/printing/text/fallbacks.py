"""Finding a font for letters that the bundled ones lack: among those given with --font, and then those installed."""

import os
import re
import shutil
import struct
import subprocess
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from matinee.base.errors import MatineeError

_KINDS = (".ttf", ".otf", ".ttc", ".otc")
_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.fonts",
    "~/.local/share/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
)
_RESTRICTED = 0x2  # the licence bit that forbids embedding


class Fallbacks(NamedTuple):
    files: tuple[str, ...] = ()
    language: str = ""  # Chinese, Japanese and Korean draw some shared letters differently


class Typeface:
    """The first font in a file."""

    def __init__(self, file: str) -> None:
        import uharfbuzz as hb

        self.file, face = file, hb.Face(hb.Blob.from_file_path(file))
        self.font: Any = hb.Font(face)
        self.em: int = face.upem
        self.family: str = face.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or ""
        licence = face.reference_table("OS/2").data
        outlines = {"glyf", "CFF ", "CFF2"} & {*face.table_tags} and not {"CBDT", "sbix", "COLR"} & {*face.table_tags}
        self.usable = bool(outlines) and not (
            len(licence) > 9 and struct.unpack_from(">H", licence, 8)[0] == _RESTRICTED
        )

    def covers(self, letters: str) -> bool:
        return self.usable and all(self.font.get_nominal_glyph(ord(letter)) for letter in letters)


@cache
def _typeface(file: str) -> Typeface | None:
    try:
        return Typeface(file)
    except Exception:  # HarfBuzz has no error class of its own for a file that it can't open
        return None


def check_given(file: str) -> None:
    if not Path(file).is_file():
        raise MatineeError(f"--font: there is no file {file}.")
    if not (face := _typeface(file)) or not face.usable:
        raise MatineeError(f"--font: {file} is not a TTF, OTF or TTC font with plain outlines that may be embedded.")


@lru_cache(maxsize=4096)
def find(letters: str, given: tuple[str, ...], *, bold: bool) -> Typeface | None:
    faces = map(_typeface, _candidates(given, bold))
    return next((face for face in faces if face and face.covers(letters)), None)


def _candidates(given: tuple[str, ...], bold: bool) -> Iterator[str]:
    def rank(file: str) -> tuple[object, ...]:
        name = Path(file).name
        odd = re.search("(?i)italic|oblique|mono|thin|light|black|condensed|kufi|rashi|nastaliq|UI-", name)
        return bool(odd), not name.startswith("NotoSans"), "Serif" in name, ("bold" in name.lower()) != bold, name

    yield from given
    yield from sorted(installed(), key=rank)


@cache
def installed() -> list[str]:
    """As Fontconfig lists them, where there is one."""
    if tool := shutil.which("fc-list"):
        listing = subprocess.run([tool, "--format", "%{file}\\n"], capture_output=True, check=False).stdout
        files = set(os.fsdecode(listing).splitlines())
    else:
        windows = (("WINDIR", "Fonts"), ("LOCALAPPDATA", "Microsoft/Windows/Fonts"))
        folders = [Path(os.path.expanduser(folder)) for folder in _FOLDERS]  # noqa: PTH111 (never raises)
        folders += [Path(os.environ[root], rest) for root, rest in windows if root in os.environ]
        files = {str(file) for folder in folders for file in folder.rglob("*")}
    # A last-resort font has every letter, as a box.
    return sorted(file for file in files if file.lower().endswith(_KINDS) and "lastresort" not in file.lower())
