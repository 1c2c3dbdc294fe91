"""`make dist` lays out the blanks that each game lists. A sheet that is not listed would need Pango."""

from dataclasses import replace
from functools import cache

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import matinee
from matinee.contract.convention import Table
from matinee.design.pieces import Sheet
from matinee.games import GAMES, find_game
from matinee.kit.checking import check_kit
from matinee.publish.blank_list import blank_sheets
from matinee.publish.composing import Composer
from matinee.publish.print_notes import print_notes
from matinee.publish.print_options import PrintOptions
from matinee.publish.selection import choose, pieces_of
from tests.support import PRESS, ROLLER, ready

pytestmark = pytest.mark.thorough

pytestmark = pytest.mark.filterwarnings("ignore:This is a very long game")


def identity(sheet):
    return sheet.template, repr(sorted(sheet.layout.items()))


@cache
def listed(game):
    return {identity(sheet) for sheet in blank_sheets(find_game(game))}


def asked_for(kit, options):
    def notes(contents):
        return print_notes(kit, options, contents, edited=not kit.just_rolled)

    kit = replace(kit, game=kit.played)
    job = Composer(kit, options, PRESS, notes).job(choose(kit, options))
    return {identity(page.content) for page in job.pages if isinstance(page.content, Sheet)}


def any_options(declared):
    """Any value for each option that has a range or choices, so that a new option is tried without being named."""
    values = {}
    for name, option in declared.items():
        if option.kind.placeholder == "":
            values[name] = st.booleans()
        elif hasattr(option.kind, "choices"):
            values[name] = st.sampled_from(list(option.kind.choices))
        elif option.kind.placeholder == "N":
            values[name] = st.integers(option.kind.low, option.kind.high)
    return st.fixed_dictionaries({}, optional=values)


@st.composite
def kits(draw):
    game = draw(st.sampled_from(GAMES))
    try:
        kit = matinee.roll(game.id, draw(st.integers(0, 99)), **draw(any_options(game.options.declared())))
    except matinee.MatineeError:  # the options contradict each other
        kit = matinee.roll(game.id, "x")
    for key in ("spares", "cast", "locations", "events"):  # an edit may shorten any of these
        if isinstance(items := kit.rolled.get(key), list):
            del items[draw(st.integers(0 if key == "spares" else 1, len(items))) :]
    return kit


@example(matinee.roll("snakes", "x", players=12), {}, True)
@example(matinee.roll("slashfest", "x"), {"rules": "original"}, True)
@example(matinee.roll("air-force-one", "x", players=2), {"standalone": True}, True)
@given(kits(), any_options(PrintOptions.declared()), st.booleans())
def test_no_kit_option_or_pack_asks_for_a_blank_that_is_not_listed(kit, printing, at_a_table):
    checked = check_kit(kit, ROLLER)
    if at_a_table:
        table = Table("A1", "1", slot="", event="", minutes=90, gm=None, players=["Ana"], large_print=["Ana"], seal="")
        checked = checked.at_table(table)
    checked, options = ready(checked, printing | {"pocket": False})  # its pieces are among those named below
    options = replace(options, only=tuple(pieces_of(checked)))
    assert set() < asked_for(checked, options) <= listed(kit.game)


def test_every_size_of_snakes_table_is_listed_and_little_else():
    full, asked = matinee.roll("snakes", "x", players=12), set()
    for players in range(1, 13):
        for spares in range(3):
            rolled = full.rolled | {"cast": full.rolled["cast"][:players], "spares": full.rolled["spares"][:spares]}
            kit = check_kit(matinee.Kit("snakes", "x", full.options, rolled), ROLLER)
            for rules in ("house", "original"):
                asked |= asked_for(kit.under(rules), PrintOptions(only=("snakemaster",)))
    assert asked == {
        sheet for sheet in listed("snakes") if sheet[0] in ("snakes/manifest.html", "snakes/checklist.html")
    }
