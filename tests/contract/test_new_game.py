"""A game is its own code, its templates and one line in the registry."""

from functools import partial

import pytest
from jinja2 import ChoiceLoader, DictLoader

import matinee
from matinee.base.options import players
from matinee.base.record import Record
from matinee.contract.game import Game
from matinee.design.picture import label
from matinee.design.pieces import Deck, Piece, Sheet
from matinee.design.theme import TEXT, Colour, Style, Theme
from matinee.games import GAMES
from matinee.printing.html.markup import environment
from tests.support import piece_texts, print_faults

BODY = Style(TEXT, 12)
WHITE = Colour("#ffffff", "#ffffff")
TEMPLATES = {
    "highest/start.html": '{{ stylesheet("highest/look.css") }}Highest wins.{{ slot("command") }}',
    "highest/look.css": ".slot-command { height: 20mm }",
}


class Rolled(Record):
    faces: list[int]


def card(face, box):
    return [label(box, f"You rolled {face}", BODY)]


HIGHEST = Game(
    id="highest",
    title="Highest Wins",
    blurb="Roll high.",
    options=[players(2, 20, 2)],
    record=Rolled,
    roll=lambda dice, options: Rolled(dice.roll(options["players"])),
    faults=lambda rolled: [],
    summary=lambda rolled: map(str, rolled.faces),
    theme=Theme({"ink": Colour("#000000", "#000000"), "paper": WHITE, "bleed": WHITE}, {"body": BODY}),
    start_here=lambda rolled, print_notes: Sheet("highest/start.html", {"command": print_notes.command}),
    pieces={
        Piece("rolls", "Rolls", "cards", "One each."): lambda r: Deck("Roll", [partial(card, f) for f in r.faces]),
    },
)


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setattr("matinee.games.GAMES", [*GAMES, HIGHEST])
    monkeypatch.setattr(environment(), "loader", ChoiceLoader([DictLoader(TEMPLATES), environment().loader]))


def test_a_new_game_rolls_prints_and_loads(tmp_path):
    kit = matinee.roll("Highest Wins", "x", players=10)
    texts = piece_texts(matinee.render(kit, tmp_path))
    assert "matineekithighest--seedx--players10" in texts["start-here"][0]
    assert [page.count("yourolled") for page in texts["rolls"]] == [9, 1]
    assert print_faults(tmp_path / "kit.pdf") == []
    assert matinee.load(tmp_path) == kit


def test_a_game_refuses_another_games_option(cli):
    assert "Unknown option 'hours'" in cli("roll", "highest", "--hours", "3").err
