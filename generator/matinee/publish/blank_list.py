"""Every blank that a game can ask for, so that all of them can be laid out ahead."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from matinee.contract.game import Game
from matinee.design.pieces import Sheet
from matinee.games import GAMES
from matinee.kit.roller import Roller
from matinee.printing.job import Look
from matinee.printing.layout.paper import PAPERS
from matinee.publish.print_options import CUTTING_ADVICE, INKS
from matinee.publish.run_sheet import run_sheet_blank


def every_look() -> Iterator[tuple[Game[Any], Look]]:
    for game, paper, ink in product([game for game in GAMES if game.blanks], PAPERS.values(), INKS.choices):
        yield game, Look(game.theme, paper, ink, game.templates)


def blank_sheets(game: Game[Any]) -> list[Sheet]:
    """List a game's sheets with no values in them. Some are the same as others."""
    sheets = [sheet for advice in CUTTING_ADVICE.values() for sheet in (game.blanks(advice) if game.blanks else ())]
    rolled = Roller().roll(game, "any", game.options()).rolled
    for guide in (version.convention for version in game.versions):
        if guide:  # its run sheet has the same number of lines, whatever is rolled
            sheets.append(run_sheet_blank(guide.running(rolled), guide))
    return sheets
