"""From a kit to its files: choose the pieces, draw them and bind them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from matinee.base.assets import VERSION
from matinee.base.errors import SHORTEN, TooLong, mention
from matinee.base.files import digest
from matinee.contract.source import Source
from matinee.design.pieces import PageRange
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit
from matinee.kit.workbench import as_printed
from matinee.printing.job import Job
from matinee.printing.layout.pagination import PosterSheet, contents
from matinee.printing.pdf.drawing import Drawn
from matinee.printing.press import Press, no_font_for, unprintable_in
from matinee.publish.composing import Composer
from matinee.publish.handouts import HANDOUTS_FOLDER, handout_files
from matinee.publish.print_notes import print_notes
from matinee.publish.print_options import PrintOptions
from matinee.publish.selection import choose


class PrintedKit(NamedTuple):
    """A kit's files, before they are written."""

    files: dict[str, bytes]
    manifest: dict[str, Any]
    contents: Sequence[PageRange]
    idle: Mapping[str, str]  # a warning for each option that changed nothing


def print_kit(kit: CheckedKit, options: PrintOptions, roller: Roller, press: Press) -> PrintedKit:
    """Make a kit's files, and leave any warnings with the press."""
    composer, job, drawn = draw_kit(kit, options, roller, press)
    files = press.files(job, drawn)
    with _traced(kit):
        files |= _extra_files(job, composer, options, press)
        if options.handouts:
            handouts = handout_files(as_printed(kit, roller), options, press)
            files |= {f"{HANDOUTS_FOLDER}/{name}": file for name, file in handouts.items()}
    if unprintable := unprintable_in(drawn):
        press.warn(no_font_for(unprintable))
    chosen = options.lasting() | kit.other_rules
    made_from = {"kit": kit.seal(), "options": chosen, "fingerprint": fingerprint(kit, options)}
    return PrintedKit(
        files,
        job.manifest([page.digest for page in drawn]) | made_from,
        contents(job.pages),
        idle_options(options, job),
    )


def draw_kit(kit: CheckedKit, options: PrintOptions, roller: Roller, press: Press) -> tuple[Composer, Job, list[Drawn]]:
    """Draw the pages of kit.pdf, without binding them."""
    with _traced(kit):
        composer, job = lay_out(kit, options, roller, press)
        return composer, job, press.draw(job)


def idle_options(options: PrintOptions, job: Job) -> dict[str, str]:
    return options.idle(has_play_map=any(isinstance(page.content, PosterSheet) for page in job.pages))


def lay_out(kit: CheckedKit, options: PrintOptions, roller: Roller, press: Press) -> tuple[Composer, Job]:
    """Put the chosen pieces on pages, without drawing them."""
    notes = partial(print_notes, kit, options, edited=roller.is_edited(kit))
    composer = Composer(replace(as_printed(kit, roller), game=kit.played), options, press, notes)
    return composer, composer.job(choose(kit, options), large=options.large_print)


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
    """Where text is too long and came from a content file or a game's own table, add its row to the error."""
    try:
        yield
    except TooLong as error:
        if kit.content and (text := error.text.strip("“” ")):
            for entry in kit.content.entries:
                if text in entry.cells.values():
                    raise error.reworded(after=f" It is row {entry.row} of {kit.content.file_of(entry)}.") from None
        if kit.source:
            raise TooLong(
                error.message.replace(SHORTEN, _where_in(kit.source, error.text)), error.text, error.faults
            ) from None
        raise


def _where_in(source: Source, text: str) -> str:
    """Say where to shorten some text of a game that is made of data: at the cell that gave most of it."""
    rows = ((table.file, number, cells) for table in source.tables.values() for number, cells in table.rows[1:])
    parts = [(part, file, n) for file, n, cells in rows for cell in cells for part in re.split(r"\{.*?\}|\*+", cell)]
    found = [(len(part), file, n) for part, file, n in parts if len(part) > len(text) / 4 and part in text]
    return f"Shorten row {max(found)[2]} of {max(found)[1]}." if found else "Shorten it in the game's files."


def fingerprint(kit: CheckedKit, options: PrintOptions) -> str:
    """Make a digest of all that a kit's files depend on, so that a later build can tell whether they are up to date."""
    made_with = replace(options, font=()).lasting() | kit.other_rules
    fonts = [digest(Path(file).read_bytes()) for file in options.font]
    about_kit = (kit.seal(), kit.edition, kit.table and kit.table.seal, kit.content, kit.history)
    return digest(msgspec.json.encode((VERSION, about_kit, made_with, fonts), order="sorted"))[:16]
