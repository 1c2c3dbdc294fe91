"""Snakes on a Plane, the roleplaying game."""

from functools import cache, partial

from matinee.contract.game import Game
from matinee.contract.rule_sets import Variant, house_or_original
from matinee.contract.screening import TopicGuide, labels_in
from matinee.games.snakes.convention import guide
from matinee.games.snakes.options import SnakesOptions
from matinee.games.snakes.pages import tuck_box
from matinee.games.snakes.pages.large_print import large_print
from matinee.games.snakes.pages.look import THEME
from matinee.games.snakes.pages.pieces import pieces
from matinee.games.snakes.pages.sheets import blanks, start_here
from matinee.games.snakes.pages.table_box import TABLE_BOX
from matinee.games.snakes.records import Rolled
from matinee.games.snakes.rolling import faults, roll, summary
from matinee.games.snakes.rolling.own_content import CONTENT_FORMAT
from matinee.games.snakes.rolling.rerolls import REROLLS, mentions, novelties
from matinee.games.snakes.rolling.revising import revise
from matinee.games.snakes.rolling.tables import CONTENT, EDITIONS

_NEEDS = {
    "snakes": ("snake", "serpent", "reptile", "ophidiophobia"),
    "an aircraft": ("plane", "aeroplane", "airplane", "aircraft", "flight", "flying"),
    "the chance of dying": ("death", "dying"),
}


@cache
def _original() -> Variant[Rolled]:
    return Variant(
        start_here=partial(start_here, house=False),
        pieces=pieces(house=False),
        convention=guide(house=False),
        large_print=large_print(house=False),
    )


SNAKES = Game(
    id="snakes",
    title="Snakes on a Plane",
    blurb="A comic roleplaying game for a SnakeMaster and a cabin of passengers with unfinished business.",
    party="3 to 8 players, and one to run it",
    length="1 to 3 hours",
    accent="venom",
    options=SnakesOptions,
    editions=EDITIONS,
    record=Rolled,
    roll=roll.roll,
    faults=faults.faults,
    summary=summary.summary,
    theme=THEME,
    start_here=partial(start_here, house=True),
    pieces=pieces(house=True),
    blanks=blanks,
    convention=guide(house=True),
    large_print=large_print(house=True),
    table_box=TABLE_BOX,
    tuck_box=tuck_box.faces,
    rerolls=REROLLS,
    novelties=novelties,
    content=CONTENT_FORMAT,
    topics=TopicGuide(labels_in(CONTENT / "topics.toml"), _NEEDS),
    rule_sets=house_or_original(_original),
    revise=revise,
    players=lambda rolled: [passenger.player for passenger in rolled.cast],
    mentions=mentions,
)
