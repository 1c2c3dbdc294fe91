"""A game is its own code, its templates and one line in the registry. This one has only what the contract asks for."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pytest

import matinee
from matinee.base.option_kinds import WholeNumber
from matinee.base.options import Options, option
from matinee.base.record import Record
from matinee.contract.game import Game, Reroll
from matinee.design.picture import label
from matinee.design.pieces import Deck, Piece, Sheet
from matinee.design.theme import BOLD, TEXT, Style, Theme, basic_colours
from matinee.games import GAMES
from matinee.publish.print_options import PrintOptions
from tests.support import is_edited, piece_texts, print_faults

STYLES = {"body": Style(TEXT, 12), "title": Style(BOLD, 24)}
COLOURS = basic_colours(ink="#000000", soft="#555555", rule="#aaaaaa", bleed="#eeeeff", band="#000055")


@dataclass(frozen=True)
class HighestOptions(Options):
    dice: int = option(WholeNumber(2, 20), 2, label="Dice", help="How many dice to roll.")


class Rolled(Record):
    faces: list[int]
    prize: str


def roll(dice, rolling):
    return Rolled(dice.roll(rolling.options.dice), (dice / "prize").pick(rolling.tables))


def new_prize(rolled, dice, rolling):
    rolled.prize = dice.pick(rolling.tables)


def card(text, box):
    return [label(box, text, STYLES["body"])]


def deck(rolled):
    return Deck.with_back("Roll", [partial(card, f"You rolled {face}") for face in rolled.faces], partial(card, "?"))


HIGHEST = Game(
    id="highest",
    title="Highest Wins",
    blurb="Roll high.",
    options=HighestOptions,
    editions={1: lambda: ["cake", "hat", "kite"]},
    record=Rolled,
    roll=roll,
    rerolls=[Reroll("prize", new_prize)],
    faults=lambda rolled: [],
    summary=lambda rolled: map(str, rolled.faces),
    theme=Theme(COLOURS, STYLES),
    templates=Path(__file__).parent / "templates",
    start_here=lambda rolled, notes: Sheet("highest/start.html", {"command": notes.command}),
    pieces={Piece("rolls", "Rolls", "cards", "One each.", fillable=True): deck},
)
PRINT_CHOICES = [
    {"paper": "legal", "ink": "low", "card_size": "tarot", "bleed": 3, "strict": True, "force": True},
    {"backs": "duplex", "flip": "short", "back_offset": "1,2"},
    {"backs": "fold", "only": "rolls"},
    {"skip": "rolls", "font": Path(__file__).parents[2] / "fonts" / "Jost-Bold.ttf"},
    {"large_print": True, "printed": True, "for_browser": True},
    {"tagged": True, "fillable": True, "png": True, "dpi": 20},
    {"map_scale": 2, "poster": True},
    {"handouts": True},
]


@pytest.fixture(autouse=True)
def _registered():
    GAMES.append(HIGHEST)
    yield
    GAMES.pop()


def test_a_new_game_rolls_prints_and_loads(tmp_path):
    kit = matinee.roll("Highest Wins", "x", dice=10)
    texts = piece_texts(matinee.render(kit, tmp_path))
    assert "matineekithighest--seedx--dice10" in texts["start-here"][0]
    assert [page.count("yourolled") for page in texts["rolls"]] == [9, 1]
    assert matinee.load(tmp_path) == kit


def test_a_game_that_declares_no_handout_says_so(tmp_path):
    with pytest.warns(UserWarning, match="Highest Wins has no handouts"):
        matinee.render(matinee.roll("highest", "x"), tmp_path, handouts=True)
    assert not (tmp_path / "handouts").exists()


@pytest.mark.filterwarnings("ignore:.*none of these pieces is a play map", "ignore:.*has no handouts")
@pytest.mark.parametrize("options", PRINT_CHOICES, ids=lambda options: "+".join(options))
def test_it_prints_with_every_option(options, tmp_path):
    folder = matinee.render(matinee.roll("highest", "x"), tmp_path, **options)
    assert print_faults(folder / "kit.pdf", low_ink="ink" in options) == []


def test_a_game_that_declares_no_pocket_kit_says_so(tmp_path):
    with pytest.raises(matinee.MatineeError, match="Highest Wins has no pocket kit"):
        matinee.render(matinee.roll("highest", "x"), tmp_path, pocket=True)


def test_those_choices_are_every_print_option():
    assert {"pocket", *(name for options in PRINT_CHOICES for name in options)} == set(PrintOptions.declared())


def test_a_later_edition_leaves_a_saved_kit_alone():
    old = matinee.roll("highest", "x", dice=12)
    rerolled = matinee.reroll(old, "prize")
    GAMES[-1] = replace(HIGHEST, editions={**HIGHEST.editions, 2: lambda: ["yacht", "pony"]})
    new = matinee.roll("highest", "x", dice=12)
    assert (new.edition, new.rolled["prize"] in ("yacht", "pony")) == (2, True)
    assert new.rolled["faces"] != old.rolled["faces"]
    assert (matinee.reroll(old, "prize"), is_edited(old)) == (rerolled, False)


def test_a_game_that_lacks_what_printing_uses_is_refused_at_once():
    theme = Theme({name: colour for name, colour in COLOURS.items() if name != "band"}, {"body": STYLES["body"]})
    with pytest.raises(TypeError, match="lacks the colour band, the style title"):
        replace(HIGHEST, theme=theme)


def test_a_game_refuses_another_games_option(cli):
    assert "Unknown option 'hours'" in cli("roll", "highest", "--hours", "3").err
