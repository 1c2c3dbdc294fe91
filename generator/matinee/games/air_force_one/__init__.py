"""A solo episode for 7TV2, aboard Air Force One."""

from matinee.game import Game
from matinee.games.air_force_one import faults, roll, summary
from matinee.games.air_force_one.hosting import HOSTING
from matinee.games.air_force_one.large_print import LARGE_PRINT
from matinee.games.air_force_one.look import THEME
from matinee.games.air_force_one.own_content import TABLES
from matinee.games.air_force_one.pieces import PIECES
from matinee.games.air_force_one.records import Rolled
from matinee.games.air_force_one.rerolls import REROLLS
from matinee.games.air_force_one.sheets import start_here
from matinee.options import USUAL, Option, one_of, players

_CASTS = ("house", "original")

AIR_FORCE_ONE = Game(
    id="air-force-one",
    title="Air Force One",
    blurb="A solo episode for the 7TV2 miniatures game, which you need. Two players get the Director's Cut.",
    options=(
        players(1, 2, 1),
        *USUAL,
        Option("cast", "|".join(_CASTS), "Invented names, or the published episode's.", one_of(_CASTS), "house"),
    ),
    record=Rolled,
    roll=roll.roll,
    faults=faults.faults,
    summary=summary.summary,
    theme=THEME,
    start_here=start_here,
    pieces=PIECES,
    hosting=HOSTING,
    large_print=LARGE_PRINT,
    rerolls=REROLLS,
    content=TABLES,
)
