from itertools import cycle

import pytest

import matinee
from matinee.design.picture import Box, Text
from matinee.design.pieces import Piece
from matinee.games.air_force_one import AIR_FORCE_ONE, plan, records, rules, skirmish
from matinee.games.air_force_one.pages.standalone import card_words, log
from matinee.games.air_force_one.pages.standalone.large_print import LARGE_PRINT
from matinee.games.air_force_one.pages.standalone.pieces import PIECES
from tests.games import built_in
from tests.support import WIDEST_NAME, checked, piece_texts, pressed, print_faults, squeezed

MAKE = {piece.id: make for piece, make in PIECES.items()}
TABLES = built_in.AIR_FORCE_ONE
LONGEST = max(plan.SPACES, key=len)


@pytest.fixture
def rolled():
    return checked(matinee.roll("air-force-one", "friday"))


@pytest.fixture
def crowded(rolled):
    """Give every card the longest words, and each order and act at least one card."""
    rolled.acts = [
        records.Act(max((act.title for act in acts), key=len), max((act.text for act in acts), key=len))
        for acts in TABLES.acts
    ]
    rolled.setup = records.SetUp(LONGEST, [LONGEST, LONGEST], None, {})
    for turn, face in zip(rolled.turns, cycle(rules.FACES)):
        turn.bulletin = max(TABLES.bulletins, key=len)
        turn.snakes.moves = [records.SnakeMove(6, records.Location(3, 1, LONGEST))]
        turn.toupee.location, turn.president.route = records.Location(3, 1, LONGEST), [LONGEST]
        turn.terrorists[0].die = turn.president.legs[0].act = face
    return rolled


def printed(matter):
    return pressed(AIR_FORCE_ONE, {Piece("all", "All", "cards", ""): matter}, "letter")


@pytest.mark.parametrize(("players", "paper", "ink"), [(1, "a4", "colour"), (2, "letter", "low")])
def test_the_cards_and_the_log_say_what_was_rolled(tmp_path, players, paper, ink):
    kit = matinee.roll("air-force-one", "friday", players=players)
    pages = piece_texts(matinee.render(kit, tmp_path, standalone=True, only="turns,log", paper=paper, ink=ink))
    rolled = checked(kit)
    assert (len(pages["turns"]), len(pages["log"])) == (3, 1)
    assert print_faults(tmp_path / "kit.pdf", low_ink=ink == "low") == []
    assert squeezed("Ninja 1 Press Area (24) Ninja 2 Flight Deck (1)") in pages["turns"][0]
    for number, card in enumerate(skirmish.cards(rolled), 1):
        told = [f"Turn {number}", card.order, card.president, rolled.acts[card.act - 1].title]
        assert [text for text in told if squeezed(text) not in pages["turns"][number // 6]] == []
    names = [log.called(rolled, name) for name in (*log.HEALTH, *skirmish.HOSTAGES)]
    assert [name for name in names if squeezed(name) not in pages["log"][0]] == []


def test_the_most_crowded_cards_fit_in_120_words_of_readable_type(crowded):
    cards = MAKE["turns"](crowded)
    assert printed(cards).count(squeezed(LONGEST)) == 4 + 3 * rules.TURNS
    for face in cards.faces:
        spans = [span for mark in face(Box(0, 0, *cards.size)) if isinstance(mark, Text) for span in mark.spans]
        assert sum(len(span.text.split()) for span in spans) <= 120
        assert min(span.style.floor or span.style.size for span in spans) >= 9.5


def test_every_space_has_a_number_of_its_own():
    assert sorted(card_words.NUMBERS[name] for name in plan.SPACES) == list(range(1, 36))
    assert card_words.place(plan.SPECIAL) == "the Leader’s Space"


def test_the_log_holds_the_widest_names(rolled):
    rolled.players, rolled.names = 2, [WIDEST_NAME, "Bo"]
    rolled.cast.thugs, rolled.cast.ninjas = [WIDEST_NAME] * 5, [WIDEST_NAME] * 2
    for role in (*skirmish.HEROES, *skirmish.HOSTAGES, "Leader", "Lieutenant"):
        rolled.cast.person(role).name = f"Major {WIDEST_NAME}"
    assert "co-star,playedbybo" in printed(MAKE["log"](rolled))


def test_large_print_has_every_card_and_every_terrorist(rolled):
    turns, (sheet,) = LARGE_PRINT.pieces["turns"](rolled), LARGE_PRINT.pieces["log"](rolled)
    assert [text.title for text in turns] == ["Set-up", *(f"Turn {n}" for n in range(1, 16))]
    assert "The two nearest underlings hunt." in repr(turns[1])
    assert [name for name in skirmish.TERRORISTS if f"{name}: " not in repr(sheet)] == []
