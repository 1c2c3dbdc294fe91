"""What a folder's manifest says of the last build there, and advice that follows from it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from matinee.base.errors import MatineeError, flag
from matinee.base.shell import local_flags, path_word
from matinee.kit.saved import CheckedKit
from matinee.publish.folder import manifest_in
from matinee.publish.print_options import PrintOptions

_EXTRA_FOLDERS = ("tagged", "fillable", "png", "handouts")


def options_in(manifest: Mapping[str, Any]) -> dict[str, Any]:
    """Give the print options of a build. Manifests that version 0.1 wrote have only four of them."""
    saved = manifest.get("options") or {name: manifest.get(name) for name in ("paper", "ink", "card_size", "backs")}
    try:
        return PrintOptions.parse(saved).chosen()
    except (MatineeError, AttributeError):  # the manifest was edited
        return {}


def print_command(file: Path) -> str:
    """Give the command that prints a kit.json. One that was printed into its own folder is printed as before."""
    words = ["matinee print", path_word(file)]
    if file.name == "kit.json" and (manifest := manifest_in(file.parent)):
        words += [flag("out", path_word(file.parent)), *local_flags(options_in(manifest), PrintOptions.declared())]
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


def dropped(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[str]:
    """Name the pieces, and the folders of extra files, that one manifest has and a later one lacks."""
    kept = {piece["id"] for piece in after["pieces"]}
    pieces = before["pieces"] if isinstance(before.get("pieces"), list) else []
    gone = [str(piece.get("title")) for piece in pieces if isinstance(piece, dict) and piece.get("id") not in kept]
    had, has = ({name.split("/")[0] for name in each.get("files", ())} for each in (before, after))
    return gone + [f"the files in {folder}/" for folder in _EXTRA_FOLDERS if folder in had - has]
