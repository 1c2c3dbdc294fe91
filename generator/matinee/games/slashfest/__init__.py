"""Slash-fest, by Mendel Schmiedekamp."""

from matinee.contract.game import Game
from matinee.games.slashfest.convention import GUIDE
from matinee.games.slashfest.options import SlashfestOptions
from matinee.games.slashfest.pages.large_print import LARGE_PRINT
from matinee.games.slashfest.pages.look import THEME
from matinee.games.slashfest.pages.pieces import PIECES
from matinee.games.slashfest.pages.sheets import blanks, start_here
from matinee.games.slashfest.records import Rolled
from matinee.games.slashfest.rolling import faults, roll, summary
from matinee.games.slashfest.rolling.own_content import CONTENT_FORMAT
from matinee.games.slashfest.rolling.rerolls import REROLLS
from matinee.games.slashfest.rolling.tables import EDITIONS

SLASHFEST = Game(
    id="slashfest",
    title="Slash-fest",
    blurb="A slasher film told round the table, with no game master and no dice.",
    party="2 to 8 players",
    length="About 2 hours",
    accent="blood",
    options=SlashfestOptions,
    editions=EDITIONS,
    record=Rolled,
    roll=roll.roll,
    faults=faults.faults,
    summary=summary.summary,
    theme=THEME,
    start_here=start_here,
    pieces=PIECES,
    blanks=blanks,
    convention=GUIDE,
    large_print=LARGE_PRINT,
    rerolls=REROLLS,
    content=CONTENT_FORMAT,
)
