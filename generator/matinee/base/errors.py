"""What can go wrong, in words for the person at the keyboard."""

import copy
import re
import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Self

from matinee.base.words import counted

# Unicode keeps these three characters for a program's own use, so no real text holds them.
_MENTION = re.compile("\ufdd0([a-z_]*)\ufdd1([^\ufdd2]*)\ufdd2")
_MOST_LISTED = 200


def mention(option: str, value: object = "") -> str:
    """Name an option inside a message. The command line spells it as a flag, and the browser page by its label."""
    return f"\ufdd0{option}\ufdd1{value}\ufdd2"


def for_a_terminal(advice: str) -> str:
    """Mark words in a message that the browser page leaves out, because they need a terminal."""
    return mention("", advice)


SHORTEN = f"Shorten it{for_a_terminal(' in kit.json')}."


def flag(option: str, value: object = "") -> str:
    """Spell an option as the command line takes it."""
    if not option:
        return str(value)
    return f"--{option.replace('_', '-')} {value}".rstrip()


def spell(message: str, speller: Callable[[str, str], str] = flag) -> str:
    """Give a message as a person reads it, with each option that it mentions spelt out."""
    return _MENTION.sub(lambda found: speller(found[1], found[2]), message)


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong, and where it is: at a path in a kit, in a row of a file, or in an option."""

    message: str
    path: str = ""  # such as cast/3/stats, counted from 1
    row: int = 0
    option: str = ""

    def __str__(self) -> str:
        if self.path:
            return f"{self.path}: {self.message}"
        return f"row {self.row}: {self.message}" if self.row else self.message


class Doubt(Fault):
    """Something that looks wrong but may be meant, so it gives a warning and not an error."""


class MatineeError(Exception):
    """Bad input. The message names the cause and the fix, and `faults` holds the same as values."""

    exit_status = 2

    def __init__(self, message: str = "", faults: Sequence[Fault] = ()) -> None:
        super().__init__(spell(message))
        self.message = message  # with its mentions not yet spelt
        self.faults = tuple(faults) or (Fault(message),)

    @classmethod
    def to_force(cls, message: str) -> Self:
        """Make a refusal that `force` overrules. The browser page shows it with a button that does so."""
        return cls(message, [Fault(message, option="force")])

    def reworded(self, before: str = "", after: str = "") -> Self:
        """Give the same error with more words round it, such as the name of the file that it is in."""
        error = copy.copy(self)
        error.message = before + self.message + after
        error.args = (spell(error.message),)
        return error


class MachineError(MatineeError):
    """The input is fine, but this machine lacks something."""

    exit_status = 1


class TooLong(MatineeError):
    """Text that its place on the page can't hold."""

    def __init__(self, message: str, text: str = "", faults: Sequence[Fault] = ()) -> None:
        super().__init__(message, faults)
        self.text = text


class MatineeWarning(UserWarning):
    """The kit was made, but not quite as asked."""


def warn_caller(messages: Iterable[str]) -> None:
    """Pass warnings on to the program that called one of the public functions."""
    for message in messages:
        warnings.warn(spell(message), MatineeWarning, stacklevel=3)


def stop_if_strict(messages: Sequence[str], *, strict: bool) -> None:
    if messages and strict:
        lines = [*messages, f"Nothing was written, because of {mention('strict')}."]
        raise MatineeError("\n".join(lines), [Fault(message) for message in messages])


def rules_broken(faults: Sequence[Fault]) -> MatineeError:
    """Make one error of a kit's faults, with a line for each."""
    return MatineeError("\n".join(map(str, faults)), faults)


def faulty_file(file: object, faults: Sequence[Fault], notes: Sequence[str] = ()) -> MatineeError:
    """Make one error of a file's faults, in the order of its rows. Any `notes` say how the file was read."""
    faults = sorted(faults, key=lambda fault: fault.row)
    lines = [f"{file} has {counted(len(faults), 'fault')}, so nothing was written.", *notes]
    lines += [f"  {fault}" for fault in faults[:_MOST_LISTED]]
    if len(faults) > _MOST_LISTED:
        lines.append(f"  and {len(faults) - _MOST_LISTED} more.")
    return MatineeError("\n".join(lines), faults)


def quoted(value: object) -> str:
    """Show a value inside a message: escaped, and never a screenful."""
    text = repr(value)
    if len(text) <= 60:
        return text
    return f"{text[:58]}…{text[-1]}" if isinstance(value, str) else f"{text[:59]}…"


def unknown(kind: str, given: object, known: Iterable[str]) -> MatineeError:
    choices = list(known)
    close = get_close_matches(str(given).lower(), choices, n=1)
    hint = f" Did you mean {close[0]}?" if close else ""
    return MatineeError(f"Unknown {kind} {quoted(given)}.{hint} Choose from: {', '.join(choices)}.")
