"""From a kit to its folder: choose the pieces, print them, and write the files."""

import os
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from matinee.base import seeds
from matinee.base.errors import MatineeError, MatineeWarning, TooLong, quoted
from matinee.base.record import convert
from matinee.contract.convention import Table
from matinee.design.pieces import PageRange, Piece
from matinee.kit.saved import Kit
from matinee.printing.job import Job
from matinee.printing.layout.imposition import Setup
from matinee.printing.layout.pagination import PosterSheet, contents, paginate
from matinee.publish.composing import Composer, choose
from matinee.publish.folder import KitFolder, destination, digest
from matinee.publish.print_notes import print_notes
from matinee.publish.print_options import idle_options, read_print_options


@dataclass(frozen=True)
class Report:
    folder: Path
    setup: Setup
    contents: Sequence[PageRange]
    warnings: Sequence[str]
    files: Sequence[str]


def render(kit: Kit, out: str | os.PathLike[str] | None = None, **print_options: object) -> Path:
    """Print a kit into the folder `out`, and return that folder."""
    report = publish(kit, out, print_options)
    for warning in report.warnings:
        warnings.warn(warning, MatineeWarning, stacklevel=2)
    return report.folder


class PrintedKit(NamedTuple):
    """A kit's files, before they are written."""

    files: dict[str, bytes]
    manifest: dict[str, Any]
    contents: Sequence[PageRange]
    warnings: Sequence[str]


def publish(
    kit: Kit, out: str | os.PathLike[str] | None, print_options: Mapping[str, object], earlier: Sequence[str] = ()
) -> Report:
    """`earlier` holds any warnings from rolling, which --strict counts too."""
    if not isinstance(kit, Kit):
        raise MatineeError(f"Expected a Kit from matinee.roll or matinee.load, not {quoted(kit)}.")
    options, setup = read_print_options(print_options)
    name = seeds.folder_name(kit.game, kit.seed) + (f"-{convert(kit.table, Table).code}" if kit.table else "")
    folder = KitFolder(destination(out, name), kit, force=options["force"])
    printed = print_kit(kit, options)
    cautions = [*earlier, *printed.warnings]
    if cautions and options["strict"]:
        raise MatineeError("\n".join([*cautions, "Nothing was written, because of --strict."]))
    folder.write(printed.files, printed.manifest)
    return Report(folder.path, setup, printed.contents, cautions, list(printed.files))


def print_kit(kit: Kit, print_options: Mapping[str, object], *, direct: bool = False) -> PrintedKit:
    options, setup = read_print_options(print_options, kit.options.get("locale", ""))
    composer, pieces = Composer(kit, setup), choose(kit, options["only"], options["skip"], options["poster"])
    game, table = composer.game, composer.table
    code, event = (table.code, table.event) if table else (seeds.kit_code(game.id, kit.seed), None)

    def job(pieces: Sequence[Piece], *, large: bool = False) -> Job:
        printable = composer.compose(pieces, partial(print_notes, kit, options, setup), large=large)
        return Job(
            game.title, kit.seed, code, game.theme, setup, options["ink"], paginate(printable, setup), event, direct
        )

    # Imported late, so that rolling and --help never pay for the PDF libraries.
    from matinee.printing import press

    try:
        main = job(pieces, large=options["large_print"])
        files, unprintable, digests = press.run(main)
        extras, cautions = _extras(main, job, options)
    except TooLong as error:
        raise _traced(error, kit) from None
    has_map = any(isinstance(page.content, PosterSheet) for page in main.pages)
    cautions += [*idle_options(options, setup, has_map), *unprintable_warnings(unprintable)]
    manifest = main.manifest(digests) | {"fingerprint": fingerprint(kit, options)}
    return PrintedKit(files | extras, manifest, contents(main.pages), cautions)


def _extras(main: Job, job: Callable[..., Job], options: Mapping[str, Any]) -> tuple[dict[str, bytes], list[str]]:
    """The files that are written as well, and a warning for each kind that has nothing to be made from."""
    from matinee.printing import press

    present, made = [entry.piece for entry in contents(main.pages)], dict[str, dict[str, bytes]]()
    if options["tagged"]:
        made["--tagged"] = press.run_tagged(job(present) if options["large_print"] else main)
    if options["fillable"]:
        forms = [press.run_fillable(job([piece])) for piece in present if piece.fillable]
        made["--fillable"] = {name: file for form in forms for name, file in form.items()}
    if options["png"]:
        made["--png"] = press.run_images(main, options["dpi"])
    cautions = [f"{flag} does nothing here: it has no use for any of these pieces." for flag in made if not made[flag]]
    return {name: file for files in made.values() for name, file in files.items()}, cautions


def _traced(error: TooLong, kit: Kit) -> TooLong:
    """With the row of the content file that the text came from, if it did."""
    for entry in kit.content["entries"] if kit.content and error.text.strip() else ():
        if error.text.strip("“” ") in entry["cells"].values():
            return TooLong(f"{error} It is row {entry['row']} of {kit.options['content']}.", error.text)
    return error


def fingerprint(kit: Kit, options: Mapping[str, Any]) -> str:
    """The same for the same files."""
    made_with = {name: value for name, value in options.items() if name not in ("strict", "force", "font")}
    fonts = [digest(Path(file).read_bytes()) for file in options["font"]]
    return digest(msgspec.json.encode((kit, made_with, fonts), order="sorted"))[:16]


def unprintable_warnings(unprintable: Sequence[str]) -> list[str]:
    if not unprintable:
        return []
    return [
        f"No font here can print {', '.join(map(quoted, unprintable))}, so the pages have write-in lines there. "
        "Install a font that has those letters (on Debian, fonts-noto-core or fonts-noto-cjk), or give --font FILE."
    ]
