"""Snakes on a Plane, the roleplaying game."""

from matinee.game import Game
from matinee.games.snakes import faults, roll, rules, summary
from matinee.games.snakes.hosting import HOSTING
from matinee.games.snakes.large_print import LARGE_PRINT
from matinee.games.snakes.look import THEME
from matinee.games.snakes.own_content import TABLES
from matinee.games.snakes.pieces import PIECES, start_here
from matinee.games.snakes.records import MOST_PLAYERS, Rolled
from matinee.games.snakes.rerolls import REROLLS
from matinee.options import USUAL, Option, players, whole_number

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
    hosting=HOSTING,
    large_print=LARGE_PRINT,
    rerolls=REROLLS,
    content=TABLES,
)
