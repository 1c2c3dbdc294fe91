"""How much paper a pack would save with an option that was not given. Pages are laid out, but none is drawn."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from matinee.base.errors import MatineeError
from matinee.convention.boxes import box_of, with_boxes
from matinee.convention.memory import Order
from matinee.convention.pages.order import Lot, sheets_by_job
from matinee.convention.print_run import TableToPrint, own_pieces
from matinee.convention.reprints import Reprint
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit
from matinee.printing.press import Press
from matinee.publish.build import fingerprint, lay_out
from matinee.publish.print_options import PrintOptions


def savings(
    tables: Sequence[TableToPrint], lots: Sequence[Lot], order: Order, reprint: Reprint, roller: Roller, press: Press
) -> dict[str, int]:
    """Give the sheets that each option would save by itself, by its name. One that would save none is left out."""
    request, totals = order.request, dict[str, int]()
    printed = {lot.sitting: lot for lot in lots}
    now = {table.sitting: table.kit for table in tables}
    trials = {}
    if not request.pack.reuse:
        trials["reuse"] = with_boxes(list(now.items()), order.seed, request, roller), request.printing
    if not request.printing.standalone:
        trials["standalone"] = list(now.items()), replace(request.printing, standalone=True)
    for name, (kits, options) in trials.items():
        with suppress(MatineeError):  # the pieces that were chosen can't be printed with that option
            then = []
            for sitting, kit in kits:
                if kit is now.get(sitting) and name not in kit.game.variants:
                    then.append(printed[sitting])
                else:
                    pages = _pages(kit, own_pieces(kit, options), reprint, press)
                    then.append(Lot(sitting, Path(), pages, box_of(kit)))
            totals[name] = _total(then)
    return {name: saved for name, total in totals.items() if (saved := _total(lots) - total) > 0}


def _pages(kit: CheckedKit, options: PrintOptions, reprint: Reprint, press: Press) -> list[dict[str, object]]:
    """Lay a kit out, unless the last run did. A late change then pays only for the tables that it changes."""
    key = fingerprint(kit, options)
    if not (pages := reprint.before and reprint.before.trials.get(key)):
        pages = [(page["stock"], page["sides"]) for page in lay_out(kit, options, press)[1].stocks()]
    reprint.after.trials[key] = pages
    return [{"stock": stock, "sides": sides} for stock, sides in pages]


def _total(lots: Sequence[Lot]) -> int:
    return sum(sheets_by_job(lots).values())
