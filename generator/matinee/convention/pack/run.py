"""Carrying out an order: building its event into its folder."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from matinee.base.errors import stop_if_strict
from matinee.convention import wording
from matinee.convention.desk.review import Review
from matinee.convention.desk.seating_file import SEATING_FILE
from matinee.convention.event.file import EVENT_FILE, event_file
from matinee.convention.pack.build import Build
from matinee.convention.pack.folder import OPTIONS_FILE
from matinee.convention.pack.order import Order
from matinee.convention.pack.pages import copy_shop
from matinee.convention.pack.tables import Shelf
from matinee.printing.press import Press
from matinee.publish.reprint import ONLY_FILE, REPRINT_FILE


@dataclass
class Packed:
    review: Review
    folder: Path
    warnings: list[str]
    news: list[str]  # what this run did to the event
    changes: list[str] = field(default_factory=list)  # to the pages, since they were printed
    reprint_sheets: int = 0
    files: list[str] = field(default_factory=list)  # that were written, beside the tables'


def build_pack(order: Order, press: Press) -> Packed:
    event, folder, dry_run = order.event, order.folder, order.request.pack.dry_run
    is_trial = dry_run and not event.paper.kits and not event.paper.printed  # there are no changes to preview
    build = Build(event, order.request, press, as_a_trial=is_trial)
    if not is_trial:
        build.draw_the_desk({each.name: each.row for sheet in order.sheets for each in reversed(sheet.people)})
    notices = [*order.notices, *build.review.broken_rules()]
    warnings = [*order.warnings, *(warning for sheet in order.sheets for warning in sheet.warnings)]
    warnings += [wording.say(notice, event) for notice in notices if wording.is_warning(notice)]
    warnings += [*wording.waiting_warnings(build.review), *build.warnings]
    stop_if_strict(warnings, strict=order.request.printing.strict)
    news = [wording.say(notice, event) for notice in notices if not wording.is_warning(notice)]
    packed = Packed(build.review, folder.path, warnings, news)
    if is_trial:
        return packed
    if not dry_run:
        own = (*copy_shop.FILES, REPRINT_FILE, ONLY_FILE, EVENT_FILE, OPTIONS_FILE)
        folder.check([*build.files, *build.sessions, *own], build.tables)
    for done, steps in build.steps(Shelf() if dry_run else folder, only_changes=dry_run):
        press.progress("Printing tables", done, steps)
    packed.changes, packed.reprint_sheets = build.reprint.sentences(), build.reprint.sheet_count
    if not dry_run:
        _write(order, build, packed)
    return packed


def _write(order: Order, build: Build, packed: Packed) -> None:
    folder, memory, backups = order.folder, order.folder.memory, {}
    paths = {"font": [str(Path(file).absolute()) for file in order.request.printing.font]}
    content = order.request.rolling.get("content")
    options = build.event.options | {"content": content and str(Path(content).absolute())} | paths
    text = json.dumps(
        {name: value for name, value in options.items() if value not in (None, [])}, indent=2, ensure_ascii=False
    )
    files = build.files | {OPTIONS_FILE: f"{text}\n".encode(), EVENT_FILE: event_file(build.event)}
    memory.revision = build.event.revisions[-1]
    if folder.read(SEATING_FILE) != folder.seating:
        memory.seating = memory.seating or (folder.seating or files[SEATING_FILE]).decode(errors="replace")
        del files[SEATING_FILE]
        packed.warnings.append(
            f"{folder.path / SEATING_FILE} was saved while the pack was being built, and has been left as it is. "
            "Run the command again to bring in that change."
        )
    else:
        memory.seating = files[SEATING_FILE].decode()
        memory.seatings_read.pop(SEATING_FILE, None)
        if order.loses_seating and folder.seating not in (b"", files[SEATING_FILE]):
            backups[name := folder.unused_name("seating-earlier", ".csv")] = folder.seating
            packed.news.append(
                f"The earlier seating is kept as {folder.path / name}, since the new one lacks some of its rows."
            )
    if order.has_old_reprint:
        if REPRINT_FILE in files:
            backups[name := folder.unused_name("reprint-earlier", ".pdf")] = folder.read(REPRINT_FILE)
            packed.changes.append(f"If you have not printed the last reprint, print {folder.path / name} first.")
        else:
            files[REPRINT_FILE] = folder.read(REPRINT_FILE)
    folder.write(files, backups)
    packed.changes += folder.clear_away()
    packed.files = list(files)
