"""Jinja2, set up for sheets. Compiling a kit's templates takes far longer than rendering them, so it is done once."""

import sys
from contextlib import suppress
from pathlib import Path
from types import CodeType
from typing import Any

import jinja2
from jinja2.bccache import Bucket

from matinee.base.assets import TEMPLATES
from matinee.base.files import digest

# Most templates are rendered only once or twice, so optimising them would cost more than it saved.
_SETTINGS: dict[str, Any] = {"autoescape": True, "undefined": jinja2.StrictUndefined, "optimized": False}
_COMPILED: dict[str, tuple[str, CodeType]] = {}  # each file's checksum and code, for all the presses of this process


class _Bytecode(jinja2.FileSystemBytecodeCache):
    """Compiled templates are code, so they stay out of the user's cache folder, and are kept as Python keeps modules.

    Jinja2 checks each against its source. Any trouble with one costs only time.
    """

    def __init__(self, folder: Path) -> None:
        compiler = digest(f"{sys.implementation.cache_tag} {jinja2.__version__} {_SETTINGS}".encode())[:8]
        super().__init__(str(folder / "__pycache__"), f"%s.{compiler}.jinja")

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = _COMPILED.get(bucket.key, ("", None))
        if checksum == bucket.checksum:
            bucket.code = code
        else:
            with suppress(Exception):  # a damaged file can raise almost anything
                super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        assert bucket.code
        _COMPILED[bucket.key] = bucket.checksum, bucket.code
        if not sys.dont_write_bytecode:
            with suppress(OSError):
                Path(self.directory).mkdir(exist_ok=True)
                super().dump_bytecode(bucket)


def environment(folder: Path) -> jinja2.Environment:
    """A game's own folder is searched first, and then Matinee's."""
    loader = jinja2.FileSystemLoader([folder, TEMPLATES])
    return jinja2.Environment(loader=loader, bytecode_cache=_Bytecode(folder), auto_reload=False, **_SETTINGS)
