"""Options, declared once for the command line, the Python API and kit.json."""

import os
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from matinee.base.errors import MatineeError, quoted, unknown
from matinee.base.names import find_locale

LONGEST_NAME = 60

# Takes the flag's name and a value; gives the value in its one spelling, or raises MatineeError.
Reader = Callable[[str, object], Any]


@dataclass(frozen=True)
class Option:
    name: str
    metavar: str | None  # None for a switch
    help: str
    read: Reader
    default: object = None

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")


def settle(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, Any]:
    """Every option's checked value. One that is absent or None takes its default."""
    names = [option.name for option in options]
    for name, value in given.items():
        if name not in names and value is not None:
            raise unknown("option", name, names)
    return {
        option.name: option.default if given.get(option.name) is None else option.read(option.flag, given[option.name])
        for option in options
    }


def whole_number(low: int, high: int) -> Reader:
    def read(flag: str, value: object) -> int:
        if isinstance(value, str) and value.strip().isdecimal() and len(value) < 20:
            value = int(value)
        if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
            raise MatineeError(f"{flag} must be a whole number from {low} to {high}, not {quoted(value)}.")
        return value

    return read


def millimetres(low: float, high: float) -> Reader:
    def read(flag: str, value: object) -> float:
        try:
            if low <= (length := float(str(value).strip().removesuffix("mm"))) <= high:
                return length
        except ValueError:
            pass
        raise MatineeError(f"{flag} takes millimetres from {low} to {high}, such as 1.5, not {quoted(value)}.")

    return read


def scale(low: float, high: float) -> Reader:
    def read(flag: str, value: object) -> float:
        text = str(value).strip()
        try:
            if low <= (factor := float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)) <= high:
                return factor
        except ValueError:
            pass
        raise MatineeError(f"{flag} is a factor from {low:g} to {high:g}, such as 1.25 or 125%, not {quoted(value)}.")

    return read


def offset(limit: float) -> Reader:
    def read(flag: str, value: object) -> tuple[float, ...]:
        pair = value if isinstance(value, list | tuple) else str(value).split(",")
        if len(pair) != 2:
            raise MatineeError(f"{flag} is two lengths, right and up, such as 1.5,-2, not {quoted(value)}.")
        return tuple(millimetres(-limit, limit)(flag, length) for length in pair)

    return read


def one_of(choices: Sequence[str], **spellings: str) -> Reader:
    def read(flag: str, value: object) -> str:
        word = "-".join(str(value).lower().replace("_", " ").split())
        if (word := spellings.get(word, word)) not in choices:
            raise unknown(flag, value, choices)
        return word

    return read


def switch(flag: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise MatineeError(f"{flag} is either True or False, not {quoted(value)}.")
    return value


def text(longest: int) -> Reader:
    def read(flag: str, value: object) -> str:
        words = unicodedata.normalize("NFC", " ".join(value.split())) if isinstance(value, str) else None
        if words is None or any(unicodedata.category(char) in ("Cc", "Cs") for char in words):
            raise MatineeError(f"{flag} must be plain text, not {quoted(value)}.")
        if len(words) > longest:
            raise MatineeError(f"{flag} has room for {longest} characters, and {quoted(words)} has {len(words)}.")
        return words

    return read


def files(flag: str, value: object) -> tuple[str, ...]:
    items: Sequence[Any] = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(item, str | os.PathLike) and str(item) and "\0" not in str(item) for item in items):
        raise MatineeError(f"{flag} needs the path of a file, not {quoted(value)}.")
    return tuple(map(os.fspath, items))


def _name_list(flag: str, value: object) -> list[str]:
    """A blank keeps a seat without a name."""
    items = value if isinstance(value, list | tuple) else str(value).strip(", ").split(",")
    return [text(LONGEST_NAME)(flag, item) for item in items]


def word_list(flag: str, value: object) -> tuple[str, ...]:
    items = value if isinstance(value, list | tuple | set | frozenset) else [value]
    words = sorted({word.strip().lower() for item in items for word in str(item).split(",")} - {""})
    if items and not words:
        raise MatineeError(f"{flag} needs at least one piece. `matinee games` lists them.")
    return tuple(words)


def players(low: int, high: int, default: int) -> Option:
    return Option("players", "N", f"Players, {low}-{high}.", whole_number(low, high), default)


CONTENT = Option(
    "content", "FILE", "Your own entries, as CSV or a workbook.", lambda flag, value: files(flag, [value])[0]
)
CONTENT_ONLY = Option("content_only", None, "Use no built-in entries of the kinds in that file.", switch, False)
NAMES = Option("names", "NAME,...", "The real players, for their sheets.", _name_list)
LOCALE = Option("locale", "LOCALE", "Where names come from, such as de_DE.", lambda _, v: find_locale(str(v)), "en_US")
USUAL = (NAMES, LOCALE, CONTENT, CONTENT_ONLY)  # every game has these
