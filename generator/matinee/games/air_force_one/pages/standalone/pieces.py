"""Rolled data in; the pieces of a standalone kit out."""

from collections.abc import Callable
from functools import partial

from matinee.design.pieces import Cutouts, DrawnPage, Piece, Printable
from matinee.games.air_force_one.pages import sheets as episode
from matinee.games.air_force_one.pages.standalone import board, counters, furniture, log, set_up_card, sheets, turn_card
from matinee.games.air_force_one.records import Rolled


def _turns(rolled: Rolled) -> Cutouts:
    turns = (partial(turn_card.turn_card, rolled, number) for number in range(1, len(rolled.turns) + 1))
    faces = [partial(set_up_card.set_up_card, rolled), *turns]
    return Cutouts("Card", faces, furniture.CARD_SIZE, furniture.CARD_IMPRINT)


PIECES: dict[Piece, Callable[[Rolled], Printable]] = {
    Piece("briefing", "Briefing", "players", "The story so far."): episode.briefing,
    Piece("manual", "Field manual", "players", "Our own rules. Standalone only.", boxed=True): sheets.manual,
    Piece(
        "profiles", "Profiles", "players", "Everyone's numbers and talents. Standalone only.", boxed=True
    ): sheets.profile_sheet,
    Piece("log", "Mission log", "players", "Health, statuses and plot points. Standalone only."): lambda rolled: [
        DrawnPage(partial(log.log, rolled))
    ],
    Piece("score-sheet", "Score sheet", "players", "The arithmetic.", fillable=True): episode.score_sheet,
    Piece("board", "Board", "map", "The aircraft, in two halves. Standalone only.", boxed=True): lambda _: board.BOARD,
    Piece("turns", "Turn cards", "cards", "The set-up, and the opponent ready rolled."): _turns,
    Piece("counters", "Counters", "cards", "One for everyone aboard. Standalone only.", boxed=True): lambda _: (
        counters.COUNTERS
    ),
}
