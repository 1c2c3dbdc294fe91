"""Snakes on a Plane, the roleplaying game."""

from matinee.base.options import USUAL, Option, players, whole_number
from matinee.contract.game import Game
from matinee.games.snakes import rules
from matinee.games.snakes.convention import GUIDE
from matinee.games.snakes.pages.large_print import LARGE_PRINT
from matinee.games.snakes.pages.look import THEME
from matinee.games.snakes.pages.pieces import PIECES
from matinee.games.snakes.pages.sheets import start_here
from matinee.games.snakes.records import MOST_PLAYERS, Rolled
from matinee.games.snakes.rolling import faults, roll, summary
from matinee.games.snakes.rolling.own_content import CONTENT_FORMAT
from matinee.games.snakes.rolling.rerolls import REROLLS

_HOURS = whole_number(rules.HOURS[0], rules.HOURS[-1])
_SPAN = f"{rules.HOURS[0]}-{rules.HOURS[-1]}"

SNAKES = Game(
    id="snakes",
    title="Snakes on a Plane",
    blurb="A comic roleplaying game for a SnakeMaster and a cabin of passengers with unfinished business.",
    options=(
        players(1, MOST_PLAYERS, 5),
        *USUAL,
        Option("hours", "N", f"Fix the hours left to fly, {_SPAN}.", _HOURS),
        Option("min_hours", "N", f"Reroll a flight shorter than this, {_SPAN}.", _HOURS),
        Option("max_hours", "N", f"Reroll a flight longer than this, {_SPAN}.", _HOURS),
    ),
    record=Rolled,
    roll=roll.roll,
    faults=faults.faults,
    summary=summary.summary,
    theme=THEME,
    start_here=start_here,
    pieces=PIECES,
    convention=GUIDE,
    large_print=LARGE_PRINT,
    rerolls=REROLLS,
    content=CONTENT_FORMAT,
)
