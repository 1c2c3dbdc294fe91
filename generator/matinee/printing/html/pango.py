"""WeasyPrint needs Pango, which pip can't install."""

import contextlib
import io
import shutil
import sys
import warnings
from typing import Any

from matinee.base.errors import MachineError, mention

DEBIAN_PACKAGES = "libpango-1.0-0 libpangoft2-1.0-0"
_LINUX = {
    "apt-get": f"sudo apt-get install {DEBIAN_PACKAGES}",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "apk": "sudo apk add pango",
}


def install_command() -> str:
    if sys.platform == "darwin":
        return "brew install pango"
    if sys.platform == "win32":
        return "conda install -c conda-forge pango"
    return next((command for tool, command in _LINUX.items() if shutil.which(tool)), _LINUX["apt-get"])


def load_weasyprint() -> Any:
    """Import WeasyPrint, which is slow, and prints a banner to stdout when it fails."""
    if loaded := sys.modules.get("weasyprint"):
        return loaded
    try:
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            import weasyprint
    except OSError as error:
        raise MachineError(
            f"Sheets need the Pango library, which is missing. Install it with:\n  {install_command()}\n"
            f"Cards and maps print without it: name them with {mention('only')} (`matinee games` lists the pieces)."
        ) from error
    return weasyprint
