import json
import re
from collections import Counter
from itertools import pairwise

import pytest

import matinee
from matinee import MatineeError
from matinee.base.dice import Dice
from matinee.games.air_force_one import forces, plan
from matinee.games.air_force_one.rolling import roll
from tests.support import DATA, checked

KITS = [matinee.roll("air-force-one", n, cast="original") for n in range(40)]
LINKED = {pair for a, b, _ in plan.LINKS for pair in ((a, b), (b, a))}


def test_friday_never_changes():
    assert matinee.roll("Air Force One", "friday") == matinee.load(DATA / "air-force-one-friday.json")


@pytest.mark.parametrize("options", [{"cast": "original"}, {"players": 2}, {"locale": "de_DE"}])
def test_cast_players_and_locale_change_no_die(options):
    usual, other = matinee.roll("air-force-one", "x").rolled, matinee.roll("air-force-one", "x", **options).rolled
    assert usual != other
    assert all(usual[key] == other[key] for key in ("setup", "snake_deck", "turns"))


def test_the_house_cast_has_none_of_the_published_names():
    published = "Trump|Donald|Steed|Peel|Loco|Sauerkraut|Spaniels|Sheik|Mexic|Antimural"
    assert re.search(published, KITS[0].to_json())
    assert not any(re.search(published, matinee.roll("air-force-one", n).to_json()) for n in range(30))


def test_set_up_keeps_the_rulings():
    setups = [roll.set_up(Dice(str(n), "setup", 1)) for n in range(1500)]
    starts = {name for setup in setups for name in (setup.president, *setup.ninjas)}
    assert starts == set(plan.SPACES) - {"Landing Gear", "Service Compartment"}
    assert all(setup.toupee != setup.president for setup in setups)
    assert {setup.toupee for setup in setups if setup.dice["Toupee"] == [[1, 1]]} == {None}
    special = {setup.president for setup in setups if setup.dice["President"][-1] == [6, 6]}
    assert special == set(forces.fullest(forces.posts()))


def test_the_snake_deck_has_exact_odds():
    for kit in KITS:
        deck = kit.rolled["snake_deck"]
        moves = [move for card in deck for move in card["moves"]]
        assert Counter(len(card["moves"]) for card in deck) == {0: 4, 1: 8, 2: 8, 3: 4}
        assert sorted(move["location"]["name"] for move in moves) == sorted(plan.CELLS.values())
        assert Counter(move["token"] for move in moves) == dict.fromkeys(range(1, 7), 6)
    assert KITS[0].rolled["snake_deck"] != KITS[1].rolled["snake_deck"]


def test_the_president_walks_on_from_card_to_card():
    for kit in KITS:
        here = checked(kit).setup.president
        for turn in kit.rolled["turns"]:
            route, legs = turn["president"]["route"], turn["president"]["legs"]
            assert (route[0], len(route) - 1) == (here, sum(leg["steps"] for leg in legs))
            assert set(pairwise(route)) <= LINKED
            assert all(a != c or len(plan.exits(b)) == 1 for a, b, c in zip(route, route[1:], route[2:], strict=False))
            here = route[-1]


def test_turns_are_rolled_fairly():
    turns = [turn for kit in KITS for turn in kit.rolled["turns"]]
    acts = Counter(turn["president"]["legs"][-1]["act"] for turn in turns)
    assert [acts[act] / len(turns) for act in range(1, 7)] == pytest.approx([0.2] * 5 + [0], abs=0.05)
    dice = Counter(each["die"] for turn in turns for each in turn["terrorists"])
    assert [count / dice.total() for count in dice.values()] == pytest.approx([1 / 6] * 6, abs=0.012)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("setup/president", "Ofice", "setup/president: Unknown Space 'Ofice'"),
        ("setup/ninjas/1", "Service Compartment", "setup/ninjas/2: nobody else starts"),
        ("setup/toupee", "Landing Gear", "setup/toupee: nobody can stand"),
        ("setup/president", "Galley", "turns/1/president/route/1: he starts this turn where he was left, in Galley"),
        ("turns/0/president/route/1", "Office", "turns/1/president/route/2: from Comms Centre he can go only to"),
        ("turns/0/president/route", [], "turns/1/president/route: 4 steps make 5 Spaces"),
        ("turns/0/president/legs/0/act", 6, "turns/1/president/legs: an act of 6"),
        ("turns/0/snakes/die", 6, "turns/1/snakes: a 6 moves 3"),
        ("turns/0/snakes/die", 7, "turns/1/snakes/die: Expected `int` <= 6"),
        ("turns/0/toupee/location/name", "Galley", "not Galley. It is white 2, red 5"),
        ("turns/0/toupee/location", None, "turns/1/toupee: its location is null on a 1"),
        ("turns/0/terrorists/2/exits", [1, 1], "turns/1/terrorists/3/exits: this lists each number"),
        ("turns", [], "15 turns, not 0"),
        ("snake_deck/0/moves", [], "snake_deck: to keep the dice's odds"),
        ("cast/star/name", " ", "cast/star/name: this can't be blank"),
    ],
)
def test_an_edit_that_breaks_a_rule(tmp_path, path, value, message):
    data = json.loads((DATA / "air-force-one-friday.json").read_text("utf-8"))
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("/"))
    part = data["rolled"]
    for step in steps:
        part = part[step]
    part[last] = value
    (tmp_path / "kit.json").write_text(json.dumps(data))
    with pytest.raises(MatineeError, match=re.escape(message)):
        matinee.load(tmp_path)
