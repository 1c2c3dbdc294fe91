"""WeasyPrint needs Pango, which pip can't install."""

import contextlib
import io
import shutil
import sys
import warnings
from pathlib import Path
from typing import Any

from matinee.base.assets import BLANKS
from matinee.base.errors import MachineError, mention

DEBIAN_PACKAGES = "libpango-1.0-0 libpangoft2-1.0-0"
BREW_FOLDERS = ("/opt/homebrew/lib", "/usr/local/lib")
_LINUX = {
    "apt-get": f"sudo apt-get install {DEBIAN_PACKAGES}",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "apk": "sudo apk add pango",
}


def install_command() -> str:
    if sys.platform == "darwin":
        # Only Homebrew's own Python looks in Homebrew's folder for libraries. python.org's has to be told.
        point = 'export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"'
        return (
            point
            if any(Path(folder, "libpango-1.0.dylib").exists() for folder in BREW_FOLDERS)
            else f"brew install pango && {point}"
        )
    if sys.platform == "win32":
        return "conda install -c conda-forge pango"
    return next((command for tool, command in _LINUX.items() if shutil.which(tool)), _LINUX["apt-get"])


def _advice() -> str:
    mend = f"the Pango library, which was not found. To mend that, run:\n  {install_command()}"
    if BLANKS.is_dir():
        return f"{mention('tagged')} needs {mend}\nEverything else prints without it."
    return (
        f"Sheets need {mend}\nOr install the wheel that `make dist` builds, which has them laid out already. "
        f"Cards and maps print without Pango: name them with {mention('only')}."
    )


def load_weasyprint() -> Any:
    """Import WeasyPrint, which is slow, and prints a banner to stdout when it fails."""
    if loaded := sys.modules.get("weasyprint"):
        return loaded
    try:
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            import weasyprint
    except OSError as error:
        raise MachineError(_advice()) from error
    return weasyprint
