"""From a plan to a pack's folder: the files for the desk, the tables and the copy shop, and the pages to reprint."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from typing import Any

from matinee.base.errors import MatineeError, mention, quoted, stop_if_strict
from matinee.base.shell import local_word
from matinee.convention.boxes import without_boxes
from matinee.convention.event_file import EVENT_FILE
from matinee.convention.handouts import bound_handouts, sessions_by_file
from matinee.convention.memory import Order, options_json, saved_seed
from matinee.convention.pack_folder import OPTIONS_FILE, TICKETS_FILE, PackFolder
from matinee.convention.pages import copy_shop, organiser, tickets
from matinee.convention.pages.desk import Desk
from matinee.convention.planning import Packed, planned
from matinee.convention.print_run import TableToPrint, as_last_printed, lots_of, print_tables, tables_to_print
from matinee.convention.reprints import Reprint, printed_in
from matinee.convention.roster.reading import Roster
from matinee.convention.savings import savings
from matinee.convention.seating.plan import Plan
from matinee.convention.seating.schedule import Sitting
from matinee.convention.seating_file import Seating, new_seating
from matinee.convention.table_kits import roll_tables
from matinee.games import find_game
from matinee.kit.roller import Roller
from matinee.printing.pdf.binding import bind
from matinee.printing.press import Press, no_font_for, pages_of, unprintable_in
from matinee.publish.build import PrintedKit
from matinee.publish.last_build import dropped
from matinee.publish.reprint import REPRINT_FILE

__all__ = ["Packed", "build_pack", "building", "planned"]

Steps = Generator[tuple[int, int], None, Packed]


def build_pack(order: Order, press: Press, *, direct: bool = False) -> Packed:
    """`direct` lays out every sheet afresh, for the benchmark."""
    with closing(building(order, press, direct=direct)) as steps:
        while True:
            try:
                press.progress("Printing tables", *next(steps))
            except StopIteration as finished:
                packed: Packed = finished.value
                return packed


def building(order: Order, press: Press, *, only_changes: bool = False, direct: bool = False) -> Steps:
    """Build a pack, giving the steps done and the steps in all after each table. Stop early to cancel.

    With `only_changes`, it draws only the tables that differ from what was printed, and makes no copy-shop files.
    """
    packed, roller, dry_run = planned(order), Roller(), order.request.pack.dry_run
    force, from_event = order.request.printing.force, bool(order.unpacked)
    folder = PackFolder(order.out, order.roster, roller, force=force, from_event=from_event)
    reprint = Reprint(as_last_printed(order, roller, press))
    trial = dry_run and not reprint.before  # there are no changes to preview
    sittings = _one_of_each_size(packed.plan) if trial else packed.plan.sittings
    kits = roll_tables(sittings, order, roller, packed.warnings.append)
    tables = tables_to_print(sittings, kits, folder, order, roller)
    reprint.after.whole = without_boxes(((table.sitting, table.kit) for table in tables), order.request)
    seating = new_seating(packed.plan, packed.sign_ups, order.roster, order.out)
    if trial:
        return _warned(packed, order, seating)
    files = _desk_files(packed, order, reprint, press) | seating.files
    _warned(packed, order, seating)
    sessions = sessions_by_file(tables)
    if not dry_run:
        folder.check([*files, *sessions, *copy_shop.FILES, REPRINT_FILE, EVENT_FILE])
        if reprint.before and not printed_in(order.out):  # the kits that it came from are about to be replaced
            folder.note(reprint.before.to_json())

    if dry_run or only_changes:
        due = [table for table in tables if not reprint.is_unchanged(table.code, table.fingerprint)]
        yield from _print(due, packed, reprint, print_tables(due, roller, press), dry_run=dry_run)
    else:
        is_current = {table.code: table.folder.is_current(table.fingerprint) for table in tables}
        due = [table for table in tables if not is_current[table.code]]
        manifests = yield from _print(due, packed, reprint, print_tables(due, roller, press, direct=direct))
        for table in (table for table in tables if is_current[table.code]):
            manifests[table.code] = table.folder.manifest()
            reprint.add_table(table.code, manifests[table.code], table.file)
        lots = lots_of(tables, manifests)
        saved = savings(tables, lots, order, reprint, roller, press)
        files |= copy_shop.copy_shop_files(lots, saved, _desk(order), press)
        files |= bound_handouts(sessions, order.out, _desk(order))
        packed.handouts = len(sessions)

    codes = [table.code for table in tables]
    packed.changes, packed.reprint_sheets = reprint.sentences(codes), reprint.sheet_count
    if dry_run:
        packed.changes += [f"{code} is no longer in the plan." for code in reprint.gone(codes)]
    else:
        as_it_was = (last := printed_in(order.out)) and last.paper == reprint.after.paper
        earlier = folder.own_file(REPRINT_FILE) if as_it_was else {}  # it may not have been printed yet
        packed.kept_reprint = bool(earlier) and not reprint.sheet_count
        folder.write(files | earlier | reprint.files(codes, _desk(order).setup))
        packed.changes += folder.clear_away(codes)
        folder.finish(reprint.after.to_json())
        packed.written = True
    if reprint.before and not packed.changes:
        packed.changes = ["No table has changed."]
    yield len(due) + 1, len(due) + 1
    return packed


def _print(
    due: Sequence[TableToPrint],
    packed: Packed,
    reprint: Reprint,
    results: Iterator[tuple[TableToPrint, PrintedKit]],
    *,
    dry_run: bool = False,
) -> Generator[tuple[int, int], None, dict[str, Any]]:
    """Write each table as it is finished, and give their manifests by code."""
    manifests, gone = dict[str, Any](), list[str]()
    yield 0, len(due) + 1
    for done, (table, printed) in enumerate(results, 1):
        if table.folder.holds_a_version:
            gone += dropped(table.folder.manifest(), printed.manifest | {"files": printed.files})
        if not dry_run:
            table.folder.write(printed.files, printed.manifest)
        manifests[table.code] = printed.manifest
        reprint.add_table(table.code, printed.manifest, printed.files["kit.pdf"])
        yield done, len(due) + 1
    if gone:
        advice = "To bring them back, run the command again with the seed and options that made them."
        packed.warnings.append(f"The tables no longer have {'; '.join(sorted(set(gone)))}. {advice}")
    return manifests


def _one_of_each_size(plan: Plan) -> list[Sitting]:
    """Choose the tables that a dry run rolls. If these can be rolled, so can the rest."""
    return list({(sitting.game, len(sitting.players)): sitting for sitting in reversed(plan.sittings)}.values())


def _desk(order: Order) -> Desk:
    return Desk(order.request.pack.event, order.seed, order.request.printing.setup(), order.request.printing.ink)


def _desk_files(packed: Packed, order: Order, reprint: Reprint, press: Press) -> dict[str, bytes]:
    _require_tables(packed)
    plan, desk = packed.plan, _desk(order)
    front, pages, titles = organiser.organiser_pdf(plan, desk, press)
    reprint.add_desk(pages, titles)
    files = {"pack.json": packed.to_json().encode(), OPTIONS_FILE: options_json(order.request), "organiser.pdf": front}
    if keys := tickets.ticket_keys(plan):
        files[TICKETS_FILE] = bind(
            pages_of(tickets.ticket_pages(plan, desk, press)), "Tickets", desk.setup.one_sided, {}
        )
    if names := reprint.changed_tickets({name: f"{key} {desk.event}" for name, key in keys.items()}):
        reprint.add_tickets(names, tickets.ticket_pages(plan, desk, press, only=names))
    packed.warnings += _lacking_fonts(unprintable_in(pages), packed.sign_ups)
    packed.warnings += _idle_options(order, plan)
    return files


def _warned(packed: Packed, order: Order, seating: Seating) -> Packed:
    """Stop at a warning if the run is strict. Then add those about replacing the last run, which were asked for."""
    stop_if_strict(packed.warnings, strict=order.request.printing.strict)
    if (before := saved_seed(order.out)) not in (None, order.seed):
        packed.warnings.append(
            f"The pack in {order.out} had the seed {quoted(before)}. With a different one, every table changes and has "
            f"to be printed again. To get the old tables back, give {mention('seed', local_word(before or ''))}."
        )
    packed.warnings += seating.warnings
    return packed


def _require_tables(packed: Packed) -> None:
    if not packed.plan.sittings:
        advice = f"No table could be made. Name a game, or change {mention('seats')} or {mention('max_tables')}."
        raise MatineeError("\n".join([*packed.warnings, advice]))


def _idle_options(order: Order, plan: Plan) -> Iterator[str]:
    printing = order.request.printing
    games = [find_game(name).under(*printing.variants) for name in {sitting.game for sitting in plan.sittings}]
    has_play_map = any(piece.part == "poster" for game in games for piece in game.pieces)
    return printing.idle(games, has_play_map=has_play_map)


def _lacking_fonts(unprintable: Sequence[str], sign_ups: Roster) -> Iterator[str]:
    left = list(unprintable)
    for person in sign_ups.people:
        if any(text in person.name for text in unprintable):
            yield f"Row {person.row}: {no_font_for([person.name])}"
            left = [text for text in left if text not in person.name]
    if left:
        yield no_font_for(left)
