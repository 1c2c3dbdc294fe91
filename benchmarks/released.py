"""The released commit, unpacked from git so that a benchmark can run it beside this checkout."""

import io
import os
import subprocess
import tarfile
from pathlib import Path

COMMIT = "b16be82"
ROOT = Path(__file__).resolve().parents[1]


def environments(folder: Path) -> tuple[dict[str, str], dict[str, str]]:
    """Give the environment for a process of the release, and for one of this checkout. Each has its own cache."""
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / COMMIT, filter="data")
    # An installed command has its bytecode compiled already.
    usual = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    ours = {"PYTHONPATH": str(ROOT / "generator"), "MATINEE_CACHE": str(folder / "cache")}
    theirs = {"PYTHONPATH": str(folder / COMMIT / "generator"), "MATINEE_CACHE": str(folder / "their-cache")}
    return usual | theirs, usual | ours
