"""People's names as the names of files, which are safe and distinct on Linux, macOS and Windows."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

_LONGEST = 80  # bytes, which leaves Windows room for the rest of the path
_FORBIDDEN = '<>:"/\\|?*.'
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d|conin\$|conout\$|clock\$")


def file_names(people: Sequence[str], suffix: str) -> list[str]:
    """Name a file for each person. Where two names would be one file on any system, the later gets a number."""
    taken: dict[str, str] = {}
    for stem in map(_stem, people):
        tries = (stem if number == 1 else f"{stem} ({number})" for number in count(1))
        free = next(each for each in tries if _folded(each) not in taken)
        taken[_folded(free)] = free + suffix
    return list(taken.values())


def respelt(folder: Path, old: str, names: Iterable[str]) -> str:
    """Give the one of `names` that is the file `old`, on a disk that ignores case. Otherwise give `old`."""
    alike = (name for name in names if name.casefold() == old.casefold() and (folder / name).exists())
    return next((name for name in alike if (folder / old).exists() and (folder / name).samefile(folder / old)), old)


def _stem(name: str) -> str:
    # Invisible marks go, since one that turns the text round could disguise the suffix.
    seen = (letter for letter in name if unicodedata.category(letter) != "Cf")
    spaced = "".join(" " if each in _FORBIDDEN or unicodedata.category(each)[0] == "C" else each for each in seen)
    whole = unicodedata.normalize("NFC", " ".join(spaced.split())).lstrip("-~ ")
    stem = whole.encode()[:_LONGEST].decode(errors="ignore").strip() or "Player"
    return f"{stem} (player)" if _DEVICE.fullmatch(_folded(stem)) else stem


def _folded(stem: str) -> str:
    return unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", stem).upper().casefold())
