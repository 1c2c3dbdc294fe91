"""What a folder's manifest says of the last build there, and advice that follows from it."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from matinee.base.errors import MatineeError, flag
from matinee.base.shell import local_flags, path_word
from matinee.kit.rules import rules_options
from matinee.kit.saved import CheckedKit
from matinee.publish.folder import manifest_in
from matinee.publish.print_options import PrintOptions

SELECTION = ("only", "skip")  # which a folder records, and does not use again


def options_in(manifest: Mapping[str, Any]) -> dict[str, Any]:
    """Give the print options and the rules of a build, less any that can no longer be used, such as a lost font."""
    first_four = {name: manifest.get(name) for name in ("paper", "ink", "card_size", "backs")}  # all that 0.1 wrote
    saved, found = manifest.get("options") or first_four, {}
    for name, option in (PrintOptions.declared() | rules_options()).items():
        if isinstance(saved, dict) and saved.get(name) is not None:
            with suppress(MatineeError):
                found[name] = option.read(saved[name])
    return found


def group_options(folder: Path | None) -> dict[str, Any]:
    """Give the choices that a group's next kit takes over from the folder of their last."""
    last = options_in(manifest_in(folder)) if folder else {}
    return {name: value for name, value in last.items() if name in ("paper", "ink", *rules_options())}


def print_command(file: Path) -> str:
    """Give the command that prints a kit.json. One that was printed into its own folder is printed as before."""
    words = ["matinee print", path_word(file)]
    if file.name == "kit.json" and (manifest := manifest_in(file.parent)):
        selection = {name: value for name, value in options_in(manifest).items() if name in SELECTION}
        words += [flag("out", path_word(file.parent)), *local_flags(selection, PrintOptions.declared())]
    return " ".join(words)


def out_of_date(file: Path, kit: CheckedKit) -> str | None:
    """Warn if the kit.pdf beside a kit.json was printed from another version of that kit."""
    manifest, pdf = manifest_in(file.parent), file.with_name("kit.pdf")
    if file.name != "kit.json" or not pdf.is_file() or not manifest:
        return None
    if "kit" not in manifest:  # version 0.1 didn't say
        return f"{pdf} may be older than {file}. To bring it up to date, run: {print_command(file)}"
    if manifest["kit"] == kit.seal():
        return None
    return f"{pdf} is out of date, because {file} has changed. To bring it up to date, run: {print_command(file)}"
