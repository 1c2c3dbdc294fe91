"""Finding a font for letters that the bundled ones lack: among those that the user gave, and then those installed."""

import os
import re
import shutil
import struct
import subprocess
from pathlib import Path
from typing import Any, NamedTuple

_KINDS = (".ttf", ".otf", ".ttc", ".otc")
FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.fonts",
    "~/.local/share/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
)
_RESTRICTED, _BITMAPS_ONLY = 0x2, 0x200  # a font's licence bits, in its OS/2 table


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
        bits = struct.unpack_from(">H", licence, 8)[0] if len(licence) > 9 else 0
        self.usable = bool(outlines) and not bits & (_RESTRICTED | _BITMAPS_ONLY)

    def covers(self, letters: str) -> bool:
        return self.usable and all(self.font.get_nominal_glyph(ord(letter)) for letter in letters)


def open_typeface(file: str) -> Typeface | None:
    try:
        return Typeface(file)
    except Exception:  # HarfBuzz has no error class of its own for a file that it can't open
        return None


def rank(file: str, *, bold: bool) -> tuple[object, ...]:
    """Give a key that sorts installed fonts with the plainest first."""
    name = Path(file).name
    odd = re.search("(?i)italic|oblique|mono|thin|light|black|condensed|kufi|rashi|nastaliq|UI-", name)
    return bool(odd), not name.startswith("NotoSans"), "Serif" in name, ("bold" in name.lower()) != bold, name


def installed() -> list[str]:
    """List this machine's font files, by asking Fontconfig where there is one."""
    if tool := shutil.which("fc-list"):
        listing = subprocess.run([tool, "--format", "%{file}\\n"], capture_output=True, check=False).stdout
        files = set(os.fsdecode(listing).splitlines())
    else:
        windows = (("WINDIR", "Fonts"), ("LOCALAPPDATA", "Microsoft/Windows/Fonts"))
        folders = [Path(os.path.expanduser(folder)) for folder in FOLDERS]  # noqa: PTH111 (never raises)
        folders += [Path(os.environ[root], rest) for root, rest in windows if root in os.environ]
        files = {str(file) for folder in folders for file in folder.rglob("*")}
    # A last-resort font has every letter, as a box.
    return sorted(file for file in files if file.lower().endswith(_KINDS) and "lastresort" not in file.lower())
