"""The pieces that a kit gains at a convention. They are drawn in its game's own type and colours."""

from collections.abc import Callable
from functools import partial

from matinee.design.picture import Box, Mark
from matinee.design.pieces import DrawnPage, Piece, Printable
from matinee.publish.envelope.drawn_run_sheet import drawn_run_sheet, sign_and_run_sheet
from matinee.publish.envelope.lists import WRAPPING, contents_list
from matinee.publish.envelope.signs import envelope_label, pause_card, sign
from matinee.publish.envelope.slip import slips
from matinee.publish.envelope.stationery import Envelope, cutouts
from matinee.publish.run_sheet import run_sheet

__all__ = ["PIECES", "POCKET_SIGN", "WRAPPING", "Envelope"]
POCKET_SIGN = Piece("pocket-sign", "Sign and run sheet", "table", "It opens a table’s pocket kit.", pocket=True)


def _one(name: str, height: float, draw: Callable[[Envelope, Box], list[Mark]]) -> Callable[[Envelope], Printable]:
    return lambda envelope: cutouts(name, height, [partial(draw, envelope)])


def _run_sheet(envelope: Envelope) -> Printable:
    if envelope.game.blanks:
        return [run_sheet(envelope.game, envelope.table, envelope.running, envelope.guide)]
    return [DrawnPage(partial(drawn_run_sheet, envelope))]


PIECES: dict[Piece, Callable[[Envelope], Printable]] = {
    Piece("run-sheet", "Run sheet", "table", "Timings, and a script to teach from."): _run_sheet,
    Piece("table-sign", "Table sign", "table", "It folds into a tent.", boxed=True): _one("Sign", 188, sign),
    Piece("pause-card", "Pause card", "table", "For the middle of the table.", boxed=True): _one(
        "Card", 66, pause_card
    ),
    Piece("envelope-label", "Envelope label", "table", "For the envelope."): _one("Label", 56, envelope_label),
    Piece("packing-list", "Packing list", "table", "What goes in it."): contents_list,
    Piece("sign-in", "Sign-in and results slip", "table", "For the desk."): slips,
    POCKET_SIGN: lambda envelope: [DrawnPage(partial(sign_and_run_sheet, envelope))],
}
