"""A solo episode for 7TV2, aboard Air Force One."""

from collections.abc import Iterable
from functools import cache, partial

from matinee.contract.game import Game
from matinee.contract.lists import ContentFormat
from matinee.contract.rule_sets import RuleSets, Variant
from matinee.contract.screening import TopicGuide, labels_in
from matinee.design.pieces import Sheet
from matinee.games.air_force_one.convention import GUIDE
from matinee.games.air_force_one.options import AirForceOneOptions
from matinee.games.air_force_one.pages import tuck_box
from matinee.games.air_force_one.pages.large_print import LARGE_PRINT
from matinee.games.air_force_one.pages.look import THEME
from matinee.games.air_force_one.pages.pieces import PIECES
from matinee.games.air_force_one.pages.sheets import blanks, start_here
from matinee.games.air_force_one.pages.table_box import TABLE_BOX
from matinee.games.air_force_one.records import Rolled
from matinee.games.air_force_one.rolling import casting, faults, roll, summary
from matinee.games.air_force_one.rolling.rerolls import REROLLS
from matinee.games.air_force_one.rolling.revising import revise
from matinee.games.air_force_one.rolling.tables import CONTENT, EDITIONS, Tables

_NEEDS = {
    "snakes": ("snake", "serpent", "reptile", "ophidiophobia"),
    "an aircraft": ("plane", "aeroplane", "airplane", "aircraft", "flight", "flying"),
    "its hijack": ("terrorist", "terrorism", "hijack", "hijacking", "hostage", "president"),
    "its fights": ("violence", "gun", "weapon", "shooting", "bomb", "explosion"),
}


@cache
def _standalone() -> Variant[Rolled]:
    from matinee.games.air_force_one.pages.standalone import guide, large_print, pieces  # late: most kits lack them

    return Variant(
        start_here=partial(start_here, own_rules=True),
        pieces=pieces.PIECES,
        convention=guide.GUIDE,
        large_print=large_print.LARGE_PRINT,
    )


def _blanks(cutting: str) -> Iterable[Sheet]:
    from matinee.games.air_force_one.pages.standalone import sheets

    return (*blanks(cutting), *sheets.blanks())


AIR_FORCE_ONE = Game(
    id="air-force-one",
    title="Air Force One",
    blurb="A spy caper aboard a hijacked aircraft. Play it with the 7TV2 miniatures game, or with rules of our own.",
    party="1 or 2 players",
    length="1 to 3 hours",
    accent="orange",
    options=AirForceOneOptions,
    editions=EDITIONS,
    record=Rolled,
    roll=roll.roll,
    faults=faults.faults,
    summary=summary.summary,
    theme=THEME,
    start_here=start_here,
    pieces=PIECES,
    blanks=_blanks,
    convention=GUIDE,
    large_print=LARGE_PRINT,
    table_box=TABLE_BOX,
    tuck_box=tuck_box.faces,
    rerolls=REROLLS,
    novelties=casting.novelties,
    content=ContentFormat(Tables),
    topics=TopicGuide(labels_in(CONTENT / "topics.toml"), _NEEDS),
    rule_sets=RuleSets(
        option="standalone",
        usual=False,
        variants={True: _standalone},
        question="Do you own the 7TV2 miniatures game?",
        answers={True: "No. Play without 7TV2", False: "Yes. Print an episode for 7TV2"},
        pocket=True,
    ),
    revise=revise,
    players=lambda rolled: [*rolled.names, "", ""][: rolled.seats],
)
