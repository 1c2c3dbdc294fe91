"""Jinja2, set up for sheets. Compiling a kit's templates takes far longer than rendering them, so it is done once."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import jinja2

from matinee.base.assets import TEMPLATES


def environment(folder: Path) -> jinja2.Environment:
    """A game's own folder is searched first, and then Matinee's."""
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader([folder, TEMPLATES]),
        bytecode_cache=_cache(folder / "__pycache__"),
        auto_reload=False,
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        optimized=False,  # most templates are rendered only once or twice
    )


def _cache(folder: Path) -> jinja2.BytecodeCache | None:
    """Compiled templates are code, so they are kept as Python keeps modules, and not in the user's cache folder."""
    if sys.dont_write_bytecode:
        return None
    with suppress(OSError):
        folder.mkdir(exist_ok=True)
    if not folder.is_dir() or not os.access(folder, os.W_OK | os.X_OK):
        return None
    return jinja2.FileSystemBytecodeCache(str(folder), f"%s.{sys.implementation.cache_tag}.{jinja2.__version__}.jinja")
