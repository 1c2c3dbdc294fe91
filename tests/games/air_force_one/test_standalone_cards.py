import re
from dataclasses import replace

import pytest

import matinee
from matinee.base.dice import Dice
from matinee.design.picture import Box, Shape
from matinee.design.pieces import Piece
from matinee.games.air_force_one import AIR_FORCE_ONE, forces, plan, records, rules
from matinee.games.air_force_one.pages.standalone import log, turn_words
from matinee.games.air_force_one.pages.standalone.large_print import LARGE_PRINT
from matinee.games.air_force_one.pages.standalone.pieces import PIECES
from matinee.games.air_force_one.rolling import tables
from matinee.games.air_force_one.skirmish import profiles
from tests.support import WIDEST_NAME, checked, piece_texts, pressed, print_faults, squeezed

MAKE = {piece.id: make for piece, make in PIECES.items()}
ACTS = tables.EDITIONS[1]().acts


@pytest.fixture
def rolled():
    return checked(matinee.roll("air-force-one", "friday"))


def printed(*matters):
    return pressed(AIR_FORCE_ONE, {Piece(str(n), "All", "cards", ""): m for n, m in enumerate(matters)}, "letter")


def card(rolled, number):
    cards = MAKE["turns"](rolled)
    return printed(replace(cards, faces=[cards.faces[number]]))


def walk(turn, legs, act):
    turn.president.legs = [records.Leg(6, rules.RAMPAGE)] * (legs - 1) + [records.Leg(6, act)]
    turn.president.route = rules.walk("Senior Staff Room Corridor", 6 * legs, Dice("walk", str(legs), 1).d6)


def location(white, red):
    return records.Location(white, red, plan.location(white, red))


@pytest.mark.parametrize(("players", "paper", "ink"), [(1, "a4", "colour"), (2, "letter", "low")])
def test_nine_sheets_hold_all_that_was_rolled(tmp_path, players, paper, ink):
    kit = matinee.roll("air-force-one", "friday", players=players)
    pages = piece_texts(matinee.render(kit, tmp_path, standalone=True, only="turns,log", paper=paper, ink=ink))
    rolled = checked(kit)
    assert (len(pages["turns"]), len(pages["log"])) == (8, 1)
    assert print_faults(tmp_path / "kit.pdf", low_ink=ink == "low") == []
    for model, space in turn_words.starts(rolled.setup).items():
        name = f"Ninja N{model.number}" if model.number else model.role
        assert squeezed(name + space) in pages["turns"][0]
    for number, turn in enumerate(rolled.turns, 1):
        told = [" › ".join(turn.president.route), rolled.acts[turn.president.legs[-1].act - 1].title]
        told += [f"Snake {move.token}: {turn_words.snake_goes(move.location.name)[0]}" for move in turn.snakes.moves]
        told += [", ".join(map(str, turn.minions)), f"Turn {number}"]
        assert [text for text in told if squeezed(text) not in pages["turns"][number // 2]] == []
    logged = [*map(profiles.tag, forces.TERRORISTS), *map(rolled.cast.name, (*log.HEROES, *forces.HOSTAGES))]
    assert [text for text in (*logged, "First Aid used", "Axed") if squeezed(text) not in pages["log"][0]] == []


@pytest.mark.parametrize(
    ("die", "row"),
    [(1, "wander*hunt2*31254"), (2, "wander*hunt131254"), (3, "wanderhunt131254"), (6, "report31254")],
)
def test_a_row_gives_the_unaware_order_then_the_aware_one_then_the_exits(rolled, die, row):
    for n, roll in enumerate(rolled.turns[0].terrorists):
        roll.die, roll.exits = 4 + n % 2, [3, 1, 2, 5, 4]
    rolled.turns[0].terrorists[7].die = die
    text = card(rolled, 1)
    assert row in text
    assert text.count("31254") == 1  # those that stay are blank


@pytest.mark.parametrize("act", range(1, 6))
def test_only_lasting_acts_carry_over_to_the_next_card(rolled, act):
    walk(rolled.turns[0], 1, act)
    lasts = rules.ACT_NAMES[act - 1] in ("confusion", "alarm", "halt")
    first, second = card(rolled, 1), card(rolled, 2)
    spaces = squeezed(", ".join(dict.fromkeys(rolled.turns[0].president.route)))
    assert ["leavethiscardfaceup" in first, "stillinforce" in second, spaces in second] == [lasts] * 3
    assert ("nobodyisweakened" in first) == (act == rules.STUPOR)


def test_the_last_card_asks_about_the_toupee_and_leaves_nothing_in_force(rolled):
    walk(rolled.turns[13], 1, 5)
    walk(rolled.turns[14], 1, 2)
    text = card(rolled, 15)
    assert [words in text for words in ("toupeeisbeingworn", "stillinforce", "faceup")] == [True, True, False]


def test_a_route_by_exits_can_be_followed():
    route = ["Comms Centre", "Security Corridor", "Main Entrance", "Forward Cargo Hold"]
    assert turn_words.by_exits(route) == "From the Comms Centre he takes exits 2, 1, 5 to the "


def test_the_most_crowded_cards_hold_the_whole_route(rolled):
    every = [getattr(ACTS, name) for name in rules.ACT_NAMES]
    rolled.acts = [
        records.Act(max((act.title for act in acts), key=len), max((act.text for act in acts), key=len))
        for acts in every
    ]
    for number, turn in enumerate(rolled.turns):
        turn.bulletin = max(ACTS.bulletins_1 + ACTS.bulletins_2 + ACTS.bulletins_3, key=len)
        turn.snakes.moves = [records.SnakeMove(6, location(6, 6))] * 3
        turn.toupee = records.ToupeeRoll(6, location(6, 6))
        walk(turn, 1 + number // 2, (2, 3, 5)[number % 3])
    text = printed(MAKE["turns"](rolled))
    for route in (turn.president.route for turn in rolled.turns):
        assert any(squeezed(way(route) + route[-1]) in text for way in (turn_words.by_names, turn_words.by_exits))


def test_the_set_up_card_names_any_space_and_a_worn_toupee(rolled):
    longest = max(plan.SPACES, key=len)
    rolled.setup = records.SetUp(longest, [longest, "Forward Conference Room"], None, {})
    text = card(rolled, 0)
    assert (text.count(squeezed(longest)), text.count("onthepresident’shead")) == (2, 1)


def test_the_log_holds_the_widest_names_and_takes_health_from_the_profiles(rolled, monkeypatch):
    def health_boxes():
        marks = log.log(rolled, Box(0, 0, 190, 255))
        return sum(isinstance(m, Shape) and (m.fill, m.stroke, m.weight) == ("paper", "signal", 0.5) for m in marks)

    rolled.players, rolled.names = 2, [WIDEST_NAME, "Bo"]
    rolled.cast.thugs = [WIDEST_NAME] * 5
    for model in (*log.HEROES, *forces.HOSTAGES):
        rolled.cast.person(model.role).name = f"Major {WIDEST_NAME}"
    for health, boxes in ((1, 6), (7, 7 * 31)):
        for role, profile in profiles.PROFILES.items():
            monkeypatch.setitem(profiles.PROFILES, role, profile._replace(health=health))
        assert health_boxes() == boxes
        assert "co-star,playedbybo" in printed(MAKE["log"](rolled))


def test_large_print_has_every_card_and_every_terrorist(rolled):
    turns, (sheet,) = LARGE_PRINT.pieces["turns"](rolled), LARGE_PRINT.pieces["log"](rolled)
    assert [text.title for text in turns] == ["Set-up", *(f"Turn {n}" for n in range(1, 16))]
    for tag in map(profiles.tag, forces.TERRORISTS):
        assert all(re.search(rf"\b{tag}\b", repr(text).partition("3. Move.")[2]) for text in turns[1:])
        assert f"({tag})', labels=" in repr(sheet)
