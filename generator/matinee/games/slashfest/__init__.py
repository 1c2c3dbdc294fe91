"""Slash-fest, by Mendel Schmiedekamp."""

from matinee.game import Game
from matinee.games.slashfest import faults, roll, rules, summary
from matinee.games.slashfest.hosting import HOSTING
from matinee.games.slashfest.large_print import LARGE_PRINT
from matinee.games.slashfest.look import THEME
from matinee.games.slashfest.own_content import TABLES
from matinee.games.slashfest.pieces import PIECES, start_here
from matinee.games.slashfest.records import Rolled
from matinee.games.slashfest.rerolls import REROLLS
from matinee.games.slashfest.tables import SETTINGS
from matinee.options import USUAL, Option, one_of, players, switch, whole_number

_DEPTHS = rules.DEPTHS[0], rules.DEPTHS[-1]

SLASHFEST = Game(
    id="slashfest",
    title="Slash-fest",
    blurb="A slasher film told round the table, with no game master and no dice.",
    options=(
        players(rules.PLAYERS[0], rules.PLAYERS[-1], 4),
        *USUAL,
        Option("depth", "N", "Characters for each player, {}-{}.".format(*_DEPTHS), whole_number(*_DEPTHS), 3),
        Option(
            "slashers", "N", "From 1 to one each. Default: two players in three.", whole_number(1, rules.PLAYERS[-1])
        ),
        Option("setting", "NAME", f"One of {', '.join(SETTINGS)}.", one_of(SETTINGS)),
        Option("kill_rule", None, "Slashers may kill only those slashers who have fewer kills.", switch, False),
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
