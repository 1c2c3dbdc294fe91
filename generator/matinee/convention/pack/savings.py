"""How much paper a pack would save with an option that was not given. Pages are laid out, but none is drawn."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from matinee.base.errors import MatineeError
from matinee.convention.event.model import Event
from matinee.convention.pack.boxes import with_boxes
from matinee.convention.pack.options import PackRequest
from matinee.convention.pack.pages.order import Lot, sheets_by_job
from matinee.convention.pack.table_kit import TableKit
from matinee.convention.pack.tables import Shelf, TableToPrint
from matinee.games import GAMES
from matinee.kit.roller import Roller
from matinee.kit.rules import pocket_rules
from matinee.printing.press import Press
from matinee.publish.build import lay_out


def savings(
    event: Event, tables: Sequence[TableKit], lots: Sequence[Lot], request: PackRequest, shelf: Shelf, press: Press
) -> dict[str, int]:
    """Give the sheets that each option would save by itself, by its name. One that would save none is left out."""
    now = {table.code: (table, lot) for table, lot in zip(tables, lots, strict=True)}
    known, trials, saved, roller = shelf.memo.get("layouts", {}), {}, {}, Roller()
    shelf.memo["layouts"] = {}
    if not request.pack.reuse:
        trials["reuse"] = with_boxes(event, tables, request, roller), request.printing
    if not request.printing.pocket and not request.pack.reuse:
        trials["pocket"] = (
            [table.under(pocket_rules(GAMES)) for table in tables],
            replace(request.printing, pocket=True),
        )

    def laid_out(due: TableToPrint) -> Lot:
        key = due.fingerprint
        pages = shelf.memo["layouts"][key] = (
            known.get(key) or lay_out(due.table.kit, due.options, roller, press)[1].stocks()
        )
        return due.lot(pages, shelf)

    for name, (kits, printing) in trials.items():
        with suppress(MatineeError):  # the pieces that were chosen can't be printed with that option
            then = []
            for table in kits:
                if table.code in now and table.kit is now[table.code][0].kit and printing is request.printing:
                    then.append(now[table.code][1])
                else:
                    then.append(laid_out(TableToPrint(table, table.options(printing) or printing)))
            saved[name] = sum(sheets_by_job(lots).values()) - sum(sheets_by_job(then).values())
    return {name: sheets for name, sheets in saved.items() if sheets > 0}
