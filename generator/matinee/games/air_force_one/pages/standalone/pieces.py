"""Rolled data in; the pieces of a standalone kit out."""

from collections.abc import Callable

from matinee.design.pieces import Piece, Printable
from matinee.games.air_force_one.pages import sheets as episode
from matinee.games.air_force_one.pages.standalone import board, counters, sheets
from matinee.games.air_force_one.records import Rolled

PIECES: dict[Piece, Callable[[Rolled], Printable]] = {
    Piece("briefing", "Briefing", "players", "The story so far."): episode.briefing,
    Piece("manual", "Field manual", "players", "All the rules, with an example."): sheets.manual,
    Piece("profiles", "Profiles", "players", "The numbers and talents of everyone aboard."): sheets.profile_sheet,
    Piece("score-sheet", "Score sheet", "players", "The arithmetic.", fillable=True): episode.score_sheet,
    Piece("board", "Board", "map", "The aircraft, in two halves."): lambda _: board.BOARD,
    Piece("counters", "Counters", "cards", "One for everyone aboard."): lambda _: counters.COUNTERS,
}
