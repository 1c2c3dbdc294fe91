"""Writing to the terminal."""

import json
import os
import re
import sys
from collections.abc import Iterable

import click

from matinee.base.errors import MachineError, spell

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: str, *, err: bool = False) -> None:
    """Show a message. Seeds and names are other people's text, so any control code in them is shown and not obeyed."""
    _write(_CONTROLS.sub(lambda code: f"\\x{ord(code[0]):02x}", spell(text)) + "\n", err=err)


def warn(warnings: Iterable[str | None]) -> None:
    for warning in filter(None, warnings):
        say(f"Warning: {warning}", err=True)


def send(data: bytes) -> None:
    """Write a file's bytes to standard output, whatever encoding the terminal has."""
    _write(data, err=False)


def send_json(text: str) -> None:
    """Write JSON in plain ASCII, because older PowerShell re-encodes all else that is redirected to a file."""
    send(re.sub("[^\x00-\x7e]+", lambda letters: json.dumps(letters[0])[1:-1], text).encode())


def _write(data: str | bytes, *, err: bool) -> None:
    try:
        click.echo(data, nl=False, err=err)
    except BrokenPipeError:
        raise  # the reader has all that it wanted, and click leaves quietly
    except OSError as error:
        raise unwritable(error, err=err) from None


def unwritable(error: OSError, *, err: bool = False) -> MachineError:
    # Python would try once more to write what is left as it exits, and complain again.
    os.dup2(os.open(os.devnull, os.O_WRONLY), (sys.stderr if err else sys.stdout).fileno())
    return MachineError(f"Can't write to standard output: {error.strerror}. Free some space, or write elsewhere.")
