"""Rolled data in; the pieces of a standalone kit out."""

from collections.abc import Callable

from matinee.design.pieces import Piece, Printable
from matinee.games.air_force_one.pages import sheets as episode
from matinee.games.air_force_one.pages.standalone import board, counters
from matinee.games.air_force_one.records import Rolled

PIECES: dict[Piece, Callable[[Rolled], Printable]] = {
    Piece("briefing", "Briefing", "players", "The story so far."): episode.briefing,
    Piece("score-sheet", "Score sheet", "players", "The arithmetic.", fillable=True): episode.score_sheet,
    Piece("board", "Board", "map", "The aircraft, in two halves."): lambda _: board.BOARD,
    Piece("counters", "Counters", "cards", "One for everyone aboard."): lambda _: counters.COUNTERS,
}
