"""Commands for a person to type or paste."""

import os
import re
import shlex
import subprocess
from collections.abc import Mapping

from matinee.base.errors import flag
from matinee.base.options import Option

# Even between double quotes, one of sh, zsh, fish, cmd.exe and PowerShell reads each of these in a way of its own.
_UNSAFE = re.compile(r'["$`\\!%“”„]')


def portable_word(text: str) -> str | None:
    """Write text as one argument that every common shell reads alike, or give None if there is no such way."""
    if re.fullmatch(r"\w[\w./-]*", text):
        return text
    return f'"{text}"' if text and text.isprintable() and not _UNSAFE.search(text) else None


def local_word(text: str) -> str:
    """Write text as one argument for this machine's shell."""
    if word := portable_word(text):
        return word
    return f'"{subprocess.list2cmdline([text]).strip(chr(34))}"' if os.name == "nt" else shlex.quote(text)


def path_word(path: os.PathLike[str] | str) -> str:
    text = os.fspath(path)
    return local_word(f".{os.sep}{text}" if text.startswith("-") else text)


def local_flags(values: Mapping[str, object], declared: Mapping[str, Option]) -> list[str]:
    """Write some options' values as flags for this machine's shell."""
    return [
        flag(name, "" if text is None else local_word(text))
        for name, value in values.items()
        for text in declared[name].kind.write(value)
    ]
