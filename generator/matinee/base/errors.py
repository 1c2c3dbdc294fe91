"""What can go wrong, in words for the person at the keyboard."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class MatineeError(Exception):
    """Bad input. The message names the cause and the fix."""

    exit_status = 2


class MachineError(MatineeError):
    """The input is fine, but this machine lacks something."""

    exit_status = 1


class TooLong(MatineeError):
    """Text that its place on the page can't hold."""

    def __init__(self, message: str, text: str = "") -> None:
        super().__init__(message)
        self.text = text


class MatineeWarning(UserWarning):
    """The kit was made, but not quite as asked."""


@contextmanager
def caught_warnings() -> Iterator[list[str]]:
    """Matinee's own warnings, which are in the list once the block ends."""
    cautions: list[str] = []
    with warnings.catch_warnings(record=True, action="always", category=MatineeWarning) as caught:
        yield cautions
    cautions += [str(warning.message) for warning in caught if warning.category is MatineeWarning]


def quoted(value: object) -> str:
    """A value as a message shows it: escaped, and never a screenful."""
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:59]}…"


def unknown(kind: str, given: object, known: Iterable[str]) -> MatineeError:
    choices = list(known)
    close = get_close_matches(str(given).lower(), choices, n=1)
    hint = f" Did you mean {close[0]}?" if close else ""
    return MatineeError(f"Unknown {kind} {quoted(given)}.{hint} Choose from: {', '.join(choices)}.")
