"""Slash-fest, by Mendel Schmiedekamp."""

from functools import cache, partial

from matinee.contract.game import Game
from matinee.contract.rule_sets import Variant, house_or_original
from matinee.contract.screening import TopicGuide, labels_in
from matinee.games.slashfest.convention import guide
from matinee.games.slashfest.options import SlashfestOptions
from matinee.games.slashfest.pages import tuck_box
from matinee.games.slashfest.pages.large_print import large_print
from matinee.games.slashfest.pages.look import THEME
from matinee.games.slashfest.pages.pieces import pieces
from matinee.games.slashfest.pages.sheets import blanks, start_here
from matinee.games.slashfest.pages.table_box import TABLE_BOX
from matinee.games.slashfest.records import Player, Rolled
from matinee.games.slashfest.rolling import faults, roll, summary
from matinee.games.slashfest.rolling.own_content import CONTENT_FORMAT
from matinee.games.slashfest.rolling.rerolls import REROLLS, novelties, roles
from matinee.games.slashfest.rolling.revising import revise
from matinee.games.slashfest.rolling.tables import CONTENT, EDITIONS

_NEEDS = {
    "murder": ("murder", "murderer", "kill", "killer", "killing", "death", "dying", "violence", "horror"),
    "its slashers and victims": ("slasher", "victim", "knife"),
}


@cache
def _pages(house: bool) -> Variant[Rolled]:
    return Variant(partial(start_here, house), pieces(house), guide(house), large_print(house))


_HOUSE = _pages(house=True)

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
    start_here=_HOUSE.start_here,
    pieces=_HOUSE.pieces,
    blanks=blanks,
    convention=_HOUSE.convention,
    large_print=_HOUSE.large_print,
    table_box=TABLE_BOX,
    tuck_box=tuck_box.faces,
    rerolls=REROLLS,
    novelties=novelties,
    roles=roles,
    content=CONTENT_FORMAT,
    topics=TopicGuide(labels_in(CONTENT / "topics.toml"), _NEEDS),
    rule_sets=house_or_original(partial(_pages, house=False)),
    revise=revise,
    players=lambda rolled: [player.name for player in rolled.players],
    mentions=lambda part: [] if isinstance(part, Player) else [part.name],
)
