"""What this machine needs to print a kit."""

import importlib
from collections.abc import Iterator
from importlib import metadata
from typing import NamedTuple

from matinee.base.assets import ART, BLANKS, FONTS, TEMPLATE_FONTS, TEMPLATES
from matinee.base.errors import MachineError, mention
from matinee.base.names import FAKER
from matinee.games import GAMES
from matinee.printing.html.pango import install_command, load_weasyprint
from matinee.printing.html.store import MOST_BYTES, cache_folder

_LIBRARIES = {"Faker": "names", "Jinja2": "sheets", "ReportLab": "drawing", "pypdf": "binding"}
_REINSTALL = "pip install --force-reinstall .   (in Matinee's folder)"


class Finding(NamedTuple):
    subject: str
    detail: str
    remedy: str | None = None  # a command, where something is wrong


def examine() -> list[Finding]:
    return [*_libraries(), _pango(), _assets(), _cache()]


def _libraries() -> Iterator[Finding]:
    for name, purpose in _LIBRARIES.items():
        try:
            importlib.import_module(name.lower())
        except ImportError:
            yield Finding(name, f"needed for {purpose}", _REINSTALL)
            continue
        if (version := metadata.version(name)) != FAKER and name == "Faker":
            yield Finding(
                name, f"{version}, but seeds keep their names only with {FAKER}", f"pip install faker=={FAKER}"
            )
        else:
            yield Finding(name, f"{version}, for {purpose}")


def _pango() -> Finding:
    """A wheel with every blank in it needs Pango for one option only, so its absence is no fault there."""
    use = (
        f"this install needs it only for {mention('tagged')}" if BLANKS.is_dir() else "this install needs it for sheets"
    )
    try:
        return Finding("Pango", f"found by WeasyPrint {load_weasyprint().__version__}; {use}")
    except MachineError:
        if BLANKS.is_dir():
            return Finding("Pango", f"not found; {use}. To add it, run: {install_command()}")
        return Finding("Pango", f"not found; {use}", install_command())
    except ImportError:
        return Finding("WeasyPrint", "needed for sheets", _REINSTALL)


def _cache() -> Finding:
    try:
        folder = cache_folder()
        megabytes = sum(file.stat().st_size for file in folder.glob("*/*")) / 1e6
    except (OSError, RuntimeError):
        return Finding("Cache", "there is no folder for it, which costs only time")
    return Finding("Cache", f"{folder} has {megabytes:.1f} of at most {MOST_BYTES // 10**6} MB. It is safe to delete")


def _assets() -> Finding:
    faces = sorted({style.face for game in GAMES for style in game.theme.styles.values()})
    files = [
        TEMPLATES / "base.html",
        ART / "icons.json",
        *(folder / f"{face}.ttf" for folder in (FONTS, TEMPLATE_FONTS) for face in faces),
    ]
    if missing := [file.name for file in files if not file.is_file()]:
        return Finding("Bundled files", ", ".join(missing), _REINSTALL)
    return Finding("Bundled files", f"templates, art and {len(faces)} fonts")
