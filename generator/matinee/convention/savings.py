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
from matinee.kit.roller import Roller
from matinee.printing.press import Press
from matinee.publish.build import lay_out


def savings(
    tables: Sequence[TableToPrint], lots: Sequence[Lot], order: Order, roller: Roller, press: Press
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
                    _, job = lay_out(kit, own_pieces(kit, options), press)
                    then.append(Lot(sitting, Path(), job.stocks(), box_of(kit)))
            totals[name] = _total(then)
    return {name: saved for name, total in totals.items() if (saved := _total(lots) - total) > 0}


def _total(lots: Sequence[Lot]) -> int:
    return sum(sheets_by_job(lots).values())
