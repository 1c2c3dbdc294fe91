"""From a kit to its folder: choose the pieces, print them, and write the files."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from matinee.base.assets import VERSION
from matinee.base.errors import TooLong, mention, stop_if_strict
from matinee.base.files import digest
from matinee.design.pieces import PageRange
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit
from matinee.printing.job import Job
from matinee.printing.layout.pagination import PosterSheet, contents
from matinee.printing.pdf.drawing import Drawn
from matinee.printing.press import Press, bind_files, no_font_for
from matinee.publish.composing import Composer
from matinee.publish.folder import KitFolder
from matinee.publish.handouts import HANDOUTS_FOLDER, handout_files
from matinee.publish.last_build import dropped, print_command
from matinee.publish.print_notes import print_notes
from matinee.publish.print_options import PrintOptions
from matinee.publish.reprint import REPRINT_FILE, changed_pages, described, digests_in, reprint_pdf, sheets_of
from matinee.publish.selection import choose


class PrintedKit(NamedTuple):
    """A kit's files, before they are written."""

    files: dict[str, bytes]
    manifest: dict[str, Any]
    contents: Sequence[PageRange]


@dataclass(frozen=True)
class Report:
    folder: Path
    contents: Sequence[PageRange]
    warnings: Sequence[str]
    files: Sequence[str]
    changed: str = ""  # the pages in reprint.pdf, in words


def build_kit(kit: CheckedKit, out: Path, options: PrintOptions, roller: Roller, press: Press) -> Report:
    folder = KitFolder(out, kit, roller, force=options.force)
    printed = print_kit(kit, options, press, edited=roller.is_edited(kit))
    warnings = [*roller.take_warnings(), *press.take_warnings()]
    stop_if_strict(warnings, strict=options.strict)
    warnings += _losses(folder, printed)  # they are what the options ask for, so strict lets them pass
    changed, files = changed_since(folder.manifest(), printed.manifest), printed.files
    if changed:
        sheets = sheets_of(files["kit.pdf"], changed, printed.manifest)
        files = files | {REPRINT_FILE: reprint_pdf({kit.game.title: sheets}, options.setup())}
    elif digests_in(folder.manifest()) == digests_in(printed.manifest):
        files = files | folder.own_file(REPRINT_FILE)  # it may not have been printed yet
    folder.write(files, printed.manifest)
    return Report(out, printed.contents, warnings, list(files), described(changed, printed.manifest) if changed else "")


def changed_since(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[int]:
    """Number the pages that differ from the last build of this kit. If every one does, kit.pdf is the reprint."""
    changed = changed_pages(digests_in(before), after) if before.get("code") == after["code"] else []
    return changed if len(changed) < sum(bool(page["sides"]) for page in after["pages"]) else []


def print_kit(
    kit: CheckedKit, options: PrintOptions, press: Press, *, edited: bool = False, direct: bool = False
) -> PrintedKit:
    """Make a kit's files, and leave any warnings with the press. `direct` lays out every sheet, for the benchmark."""
    composer, job, drawn = draw_kit(kit, options, press, edited=edited, direct=direct)
    files, unprintable, digests = bind_files(job, drawn)
    with _traced(kit):
        files |= _extra_files(job, composer, options, press)
        if options.handouts:
            files |= {f"{HANDOUTS_FOLDER}/{name}": file for name, file in handout_files(kit, options, press).items()}
    if unprintable:
        press.warn(no_font_for(unprintable))
    made_from = {"kit": kit.seal(), "options": options.lasting(), "fingerprint": fingerprint(kit, options)}
    return PrintedKit(files, job.manifest(digests) | made_from, contents(job.pages))


def draw_kit(
    kit: CheckedKit, options: PrintOptions, press: Press, *, edited: bool, direct: bool = False
) -> tuple[Composer, Job, list[Drawn]]:
    """Draw the pages of kit.pdf, without binding them."""
    with _traced(kit):
        composer, job = lay_out(kit, options, press, edited=edited)
        job = replace(job, direct=direct)
        drawn = press.draw(job)
    has_play_map = any(isinstance(page.content, PosterSheet) for page in job.pages)
    for warning in options.idle([kit.game], has_play_map=has_play_map):
        press.warn(warning)
    return composer, job, drawn


def lay_out(kit: CheckedKit, options: PrintOptions, press: Press, *, edited: bool = False) -> tuple[Composer, Job]:
    """Put the chosen pieces on pages, without drawing them."""
    pieces = choose(kit, options)
    kit = replace(kit, game=kit.game.under(*options.variants))
    composer = Composer(kit, options, press, partial(print_notes, kit, options, edited=edited))
    return composer, composer.job(pieces, large=options.large_print)


def _losses(folder: KitFolder, printed: PrintedKit) -> list[str]:
    """Warn of what the last build of this kit left in its folder, and this one takes away."""
    gone = dropped(folder.manifest(), printed.manifest | {"files": printed.files})
    if not gone or not folder.holds_a_version:
        return []
    command = print_command(folder.path / "kit.json")
    return [f"{folder.path} no longer has {'; '.join(gone)}. To bring them back, run: {command}"]


def _extra_files(job: Job, composer: Composer, options: PrintOptions, press: Press) -> dict[str, bytes]:
    """Make the files that are written as well, and warn of each kind that has nothing to be made from."""
    present, made = [span.piece for span in contents(job.pages)], dict[str, dict[str, bytes]]()
    if options.tagged:
        made["tagged"] = press.tagged(composer.job(present) if options.large_print else job)
    if options.fillable:
        forms = [press.fillable(composer.job([piece])) for piece in present if piece.fillable]
        made["fillable"] = {name: file for form in forms for name, file in form.items()}
    if options.png:
        made["png"] = press.images(job, options.dpi)
    for option in (option for option, files in made.items() if not files):
        press.warn(f"{mention(option)} does nothing here: it has no use for any of these pieces.")
    return {name: file for files in made.values() for name, file in files.items()}


@contextmanager
def _traced(kit: CheckedKit) -> Iterator[None]:
    """Where text is too long and came from a content file, add its row to the error."""
    try:
        yield
    except TooLong as error:
        if kit.content and (text := error.text.strip("“” ")):
            for entry in kit.content.entries:
                if text in entry.cells.values():
                    raise error.reworded(after=f" It is row {entry.row} of {kit.content.file}.") from None
        raise


def fingerprint(kit: CheckedKit, options: PrintOptions) -> str:
    """Make a digest of all that a kit's files depend on, so that a later build can tell whether they are up to date."""
    made_with = replace(options, strict=False, force=False, font=()).values()
    fonts = [digest(Path(file).read_bytes()) for file in options.font]
    about_kit = (kit.seal(), kit.edition, kit.table and kit.table.seal, kit.content, kit.history)
    return digest(msgspec.json.encode((VERSION, about_kit, made_with, fonts), order="sorted"))[:16]
