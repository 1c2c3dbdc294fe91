"""Rolled data in; the pieces of a standalone kit out."""

from collections.abc import Callable
from functools import partial

from matinee.design.pieces import DrawnPage, Piece, Printable
from matinee.games.air_force_one.pages.sheets import briefing
from matinee.games.air_force_one.pages.standalone import board, cards, counters, log, sheets
from matinee.games.air_force_one.pages.standalone.turn_table import turn_table
from matinee.games.air_force_one.records import Rolled

PIECES: dict[Piece, Callable[[Rolled], Printable]] = {
    Piece("briefing", "Briefing", "players", "The story so far."): partial(briefing, own_rules=True),
    Piece(
        "manual", "Field manual", "players", "Our own rules. Standalone only.", boxed=True, overleaf=True
    ): sheets.manual,
    Piece(
        "profiles", "Profiles", "players", "Everyone's numbers and talents. Standalone only.", boxed=True
    ): sheets.profile_sheet,
    Piece("log", "Mission log", "players", "Health, the Alarm and plot points. Standalone only."): lambda rolled: [
        DrawnPage(partial(log.log, rolled))
    ],
    Piece("score-sheet", "Score sheet", "players", "The arithmetic.", fillable=True): sheets.score_sheet,
    Piece("board", "Board", "map", "The aircraft, in two halves. Standalone only.", boxed=True): lambda _: board.BOARD,
    Piece("turns", "Turn cards", "cards", "The set-up, and the opponent ready rolled."): cards.cards,
    Piece("counters", "Counters", "cards", "One for everyone aboard. Standalone only.", boxed=True): lambda _: (
        counters.COUNTERS
    ),
    Piece("pocket-rules", "Field manual", "players", "All the rules.", pocket=True): sheets.pocket_rules,
    Piece("pocket-log", "Mission log", "players", "Profiles, tracks and the score.", pocket=True): sheets.pocket_log,
    Piece("pocket-turns", "Turn table", "players", "The opponent, ready rolled.", pocket=True): lambda rolled: [
        DrawnPage(partial(turn_table, rolled))
    ],
    Piece("pocket-board", "Board", "map", "The aircraft, in two halves.", pocket=True): lambda _: board.BOARD,
}
