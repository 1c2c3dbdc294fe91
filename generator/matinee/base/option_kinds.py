"""The kinds of value that an option can have. Each states its limits as data, and checks a value against them."""

import os
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from matinee.base.errors import MatineeError, for_a_terminal, quoted, unknown
from matinee.base.names import find_locale

LONGEST_NAME = 60


class Kind:
    repeats = False  # whether giving the flag twice adds to its value

    @property
    def placeholder(self) -> str:
        """The word that stands for a value in a command's help. A switch has none."""
        return "TEXT"

    def read(self, subject: str, value: object) -> Any:
        """Give the value in its one spelling, or raise a MatineeError that speaks of `subject`."""
        raise NotImplementedError

    def write(self, value: Any) -> Sequence[str | None]:
        """Give a checked value as the text for each use of its flag, or None where the flag takes no text."""
        if isinstance(value, Mapping):
            value = [f"{key}={self.write(each)[0]}".lstrip("=") for key, each in value.items()]
        if isinstance(value, range):
            value = f"{value[0]}-{value[-1]}"
        items = value if isinstance(value, tuple | list) else (value,)
        return [",".join(str(item).removesuffix(".0") if isinstance(item, float) else str(item) for item in items)]


class Switch(Kind):
    placeholder = ""

    def read(self, subject: str, value: object) -> bool:
        if not isinstance(value, bool):
            raise MatineeError(f"{subject} is either True or False, not {quoted(value)}.")
        return value

    def write(self, value: Any) -> Sequence[str | None]:
        return [None] if value else []


@dataclass(frozen=True)
class WholeNumber(Kind):
    low: int
    high: int
    placeholder = "N"

    @classmethod
    def within(cls, span: range) -> "WholeNumber":
        return cls(span[0], span[-1])

    def read(self, subject: str, value: object) -> int:
        if isinstance(value, str) and value.strip().isdecimal() and len(value) < 20:
            value = int(value)
        if isinstance(value, bool) or not isinstance(value, int) or not self.low <= value <= self.high:
            raise MatineeError(f"{subject} must be a whole number from {self.low} to {self.high}, not {quoted(value)}.")
        return value


@dataclass(frozen=True)
class Millimetres(Kind):
    low: float
    high: float
    placeholder = "MM"

    def read(self, subject: str, value: object) -> float:
        with suppress(ValueError):
            if self.low <= (length := float(str(value).strip().removesuffix("mm"))) <= self.high:
                return length
        span = f"from {self.low} to {self.high}"
        raise MatineeError(f"{subject} takes millimetres {span}, such as 1.5, not {quoted(value)}.")


@dataclass(frozen=True)
class Scale(Kind):
    low: float
    high: float
    placeholder = "FACTOR"

    def read(self, subject: str, value: object) -> float:
        text = str(value).strip()
        with suppress(ValueError):
            if self.low <= (factor := float(text[:-1]) / 100 if text.endswith("%") else float(text)) <= self.high:
                return factor
        span = f"from {self.low:g} to {self.high:g}"
        raise MatineeError(f"{subject} is a factor {span}, such as 1.25 or 125%, not {quoted(value)}.")


@dataclass(frozen=True)
class Offset(Kind):
    """Two lengths in millimetres, right and up."""

    limit: float
    placeholder = "X,Y"

    def read(self, subject: str, value: object) -> tuple[float, ...]:
        pair = value if isinstance(value, list | tuple) else str(value).split(",")
        if len(pair) != 2:
            raise MatineeError(f"{subject} is two lengths, right and up, such as 1.5,-2, not {quoted(value)}.")
        return tuple(Millimetres(-self.limit, self.limit).read(subject, length) for length in pair)


@dataclass(frozen=True)
class Choice(Kind):
    choices: Mapping[str, str]  # each value, and its label in a form
    spellings: Mapping[str, str] = field(default_factory=dict)

    @property
    def placeholder(self) -> str:
        return "|".join(self.choices) if len(self.choices) <= 5 else "NAME"

    def read(self, subject: str, value: object) -> str:
        word = "-".join(str(value).lower().replace("_", " ").split())
        if (word := self.spellings.get(word, word)) not in self.choices:
            raise unknown(subject, value, self.choices)
        return word


@dataclass(frozen=True)
class PlainText(Kind):
    longest: int

    def read(self, subject: str, value: object) -> str:
        words = unicodedata.normalize("NFC", " ".join(value.split())) if isinstance(value, str) else None
        if words is None or any(unicodedata.category(char) in ("Cc", "Cs") for char in words):
            raise MatineeError(f"{subject} must be plain text, not {quoted(value)}.")
        if len(words) > self.longest:
            room = f"{subject} has room for {self.longest} characters"
            raise MatineeError(f"{room}, and {quoted(words)} has {len(words)}.")
        return words


class File(Kind):
    placeholder = "FILE"

    def read(self, subject: str, value: object) -> str:
        if not isinstance(value, str | os.PathLike) or not str(value) or "\0" in str(value):
            raise MatineeError(f"{subject} needs the path of a file, not {quoted(value)}.")
        return os.fsdecode(value)


class Files(Kind):
    placeholder = "FILE"
    repeats = True

    def read(self, subject: str, value: object) -> tuple[str, ...]:
        items: Sequence[object] = value if isinstance(value, list | tuple) else [value]
        return tuple(File().read(subject, item) for item in items)

    def write(self, value: Any) -> Sequence[str | None]:
        return list(value)


class NameList(Kind):
    """People's names. A blank one keeps a seat without naming who sits there."""

    placeholder = "NAME,..."

    def read(self, subject: str, value: object) -> list[str]:
        items = value if isinstance(value, list | tuple) else str(value).strip(", ").split(",")
        return [PlainText(LONGEST_NAME).read(subject, item) for item in items]


class PieceList(Kind):
    placeholder = "PIECE,..."
    repeats = True

    def read(self, subject: str, value: object) -> tuple[str, ...]:
        items = value if isinstance(value, list | tuple | set | frozenset) else [value]
        words = sorted({word.strip().lower() for item in items for word in str(item).split(",")} - {""})
        if items and not words:
            raise MatineeError(f"{subject} needs at least one piece.{for_a_terminal(' `matinee games` lists them.')}")
        return tuple(words)


class Locale(Kind):
    placeholder = "LOCALE"

    def read(self, subject: str, value: object) -> str:
        return find_locale(str(value))
