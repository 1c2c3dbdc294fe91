"""Slash-fest, by Mendel Schmiedekamp."""

from matinee.base.options import USUAL, Option, one_of, players, switch, whole_number
from matinee.contract.game import Game
from matinee.games.slashfest import rules
from matinee.games.slashfest.convention import GUIDE
from matinee.games.slashfest.pages.large_print import LARGE_PRINT
from matinee.games.slashfest.pages.look import THEME
from matinee.games.slashfest.pages.pieces import PIECES
from matinee.games.slashfest.pages.sheets import start_here
from matinee.games.slashfest.records import Rolled
from matinee.games.slashfest.rolling import faults, roll, summary
from matinee.games.slashfest.rolling.own_content import CONTENT_FORMAT
from matinee.games.slashfest.rolling.rerolls import REROLLS
from matinee.games.slashfest.rolling.tables import SETTINGS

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
    convention=GUIDE,
    large_print=LARGE_PRINT,
    rerolls=REROLLS,
    content=CONTENT_FORMAT,
)
