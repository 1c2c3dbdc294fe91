import json
from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from matinee.games.air_force_one import forces, plan, rules, victory
from matinee.games.air_force_one.forces import Model
from matinee.games.air_force_one.rules import Board, Order, march, order
from matinee.games.air_force_one.victory import Ending, score
from tests.support import DATA

ODDS = json.loads((DATA / "air-force-one-odds.json").read_text("utf-8"))
PLAN = json.loads((DATA / "air-force-one-plan.json").read_text("utf-8"))
ANY = (1, 2, 3, 4, 5)


def exact(table):
    return {key: Fraction(value) for key, value in table.items()}


def odds(die):
    return {str(outcome): die.probability(outcome) for outcome in die.outcomes()}


def loaded(*faces):
    return iter(faces).__next__


def test_the_location_table_has_white_rows_and_red_columns():
    assert {(s["white"], s["red"]): s["name"] for s in PLAN["spaces"]} | {(6, 6): "Special"} == plan.CELLS
    assert (plan.location(1, 2), plan.location(2, 1), len(plan.CELLS)) == ("Flight Deck", "Office", 36)


def test_the_graph_is_the_plan():
    found = {(name, way.to, way.way) for name in plan.SPACES for way in plan.exits(name)}
    assert found == {link for a, b, way in PLAN["links"] for link in ((a, b, way), (b, a, way))}
    assert set(plan.distances("Office")) == set(plan.SPACES) - {"Landing Gear"}
    assert plan.distances("Service Compartment")["Rear Conference Room"] == 6
    assert plan.MOST_EXITS == 5


def test_next_door_needs_a_wall_but_no_door():
    assert plan.next_door("Press Area") == [
        "Starboard Security Area",
        "Crew Area",
        "Rear Door Area",
        "Starboard Toilet",
    ]
    assert rules.reinforcements(["Forward Cargo Hold"], ["Forward Equipment Area"]) == ["Service Compartment"]


def test_ratings_and_deployment():
    assert [forces.ratings(side) for side in ("hero", "terrorist", "hostage")] == [16, 66, 3]
    assert (len(forces.MODELS), len(forces.TERRORISTS)) == (33, 25)
    roles = {"Star": "hero star", "Co-star": "hero co-star", "Leader": "terrorist star", "VIP": "hostage: VIP"}
    roles |= {"Lieutenant": "terrorist co-star"} | {
        r: f"hostage: {r.lower()}" for r in ("Doctor", "Pilot", "Bystander")
    }
    found = Counter((space, roles.get(model.role, model.role.lower())) for model, space in forces.posts().items())
    assert found == {(post["space"], role): n for post in PLAN["deployment"] for role, n in post["models"].items()}
    assert list(forces.SNAKES_START) == list(PLAN["snake_tokens"].values())


def test_special_counts_cast_members_only():
    assert len(forces.fullest(forces.posts())) == 7
    assert "Presidential Suite" not in forces.fullest(forces.posts())  # two Minions and a captive
    crowd = forces.posts() | {Model("Ninja", 1): "Crew Area", Model("President"): "Flight Deck"}
    assert forces.fullest(crowd) == ["Crew Area"]


def test_the_terrorists_table():
    assert [tuple(order(face, aware=True)) for face in rules.FACES] == [
        (True, "enemy", 2, True),
        (True, "enemy", 1, False),
        (False, "enemy", 1, False),
        (False, None, 0, False),
        (True, None, 0, False),
        (False, "leader", 1, False),
    ]
    assert [tuple(order(face, aware=False)) for face in rules.FACES] == [
        (True, "anywhere", 1, True),
        (True, "anywhere", 1, True),
        (False, "anywhere", 1, False),
        (False, None, 0, False),
        (True, None, 0, False),
        (False, None, 0, False),
    ]
    assert [face for face in rules.FACES if rules.rallies(face)] == [1, 2, 3]


@pytest.mark.parametrize(
    ("board", "state", "path"),
    [
        (Board(known=["Office"]), {}, ["Security Corridor", "Main Entrance"]),
        (Board(known=["Office"]), {"statuses": 1}, ["Security Corridor", "Main Entrance"]),
        (Board(known=["Office"]), {"statuses": 2}, []),
        (Board(known=["Office"]), {"fallen": True}, ["Security Corridor"]),
        (Board(known=["Office"], snakes=["Main Entrance"]), {}, ["Security Corridor"]),
        (Board(known=["Office"], snakes=["Security Corridor"]), {}, []),
        (Board(known=["Office"], heroes=["Security Corridor"]), {}, ["Security Corridor"]),
        (Board(known=["Office", "Senior Staff Room"]), {}, ["Senior Staff Room"]),
    ],
)
def test_hunting(board, state, path):
    assert march("Senior Staff Room Corridor", order(1, aware=True), ANY, board, **state)[1:] == path


def test_steps_2_and_3_have_their_own_awareness():
    contacts = [rules.Contact(**{cause: True}) for cause in ("spotted", "in_sight", "was_in_sight", "explosion")]
    assert [contact.aware_to_shoot for contact in contacts] == [True, True, False, False]
    assert [contact.aware_to_move for contact in (*contacts, rules.Contact())] == [True, True, True, True, False]


def test_wandering_and_reporting():
    wander, report = Order(False, "anywhere", 1), order(6, aware=True)
    assert march("Crew Lounge", wander, (5, 2, 1, 3, 4), Board())[1:] == ["Comms Centre"]
    assert march("Crew Lounge", wander, (5, 2, 1, 3, 4), Board(snakes=["Comms Centre"]))[1:] == ["Flight Deck"]
    assert march("Crew Lounge", report, ANY, Board(leaders=["Galley"]))[1:] == ["Comms Centre"]
    assert march("Crew Lounge", report, ANY, Board()) == ["Crew Lounge"]


def test_snake_and_toupee_odds():
    snakes, flights = icepool.d6.map(rules.snakes_moved), icepool.d6.map(rules.toupee)
    assert odds(snakes) == exact(ODDS["snake_relocations"])
    names = {"home": "to_head", "flies": "relocate", "gusts": "blow_then_relocate"}
    assert odds(flights.map(names)) == exact(ODDS["toupee"])
    locations = snakes + flights.map(lambda flight: int(flight != "home"))
    assert odds(locations) == exact(ODDS["random_locations_per_turn"])
    assert locations.mean() == Fraction(ODDS["mean_random_locations"])
    assert odds(icepool.Die(rules.snake_deck_shape())) == odds(snakes)
    assert len(rules.snake_deck_shape()) == 24


def test_the_toupee_is_worn_at_home_in_the_gear_and_beside_the_president():
    places = (None, "Landing Gear", "Office", "Galley")
    assert [rules.toupee_lands(place, "Office") for place in places] == [None, None, None, "Galley"]


def test_rampage_odds_by_every_run_of_acts():
    rampages, last = Counter(), Counter()
    for acts in product(rules.FACES, repeat=5):
        legs = list(rules.legs(loaded(*(face for act in (*acts, 1) for face in (3, act)))))
        if len(legs) <= len(acts):
            rampages[str(len(legs) - 1)] += Fraction(1, 6**5)
            last[legs[-1][1]] += 1
    assert rampages == {key: value for key, value in exact(ODDS["rampages"]).items() if int(key) < 5}
    assert {act: Fraction(n, last.total()) for act, n in last.items()} == dict.fromkeys(
        range(1, 6), Fraction(ODDS["p_final_act_each_1_to_5"])
    )
    legs = icepool.d6.map(lambda act: 1 + icepool.Again if act == rules.RAMPAGE else 1, again_depth=20, again_end=0)
    assert float(legs.mean() * icepool.d6.mean()) == pytest.approx(float(Fraction(ODDS["mean_spaces_moved"])))


def test_he_turns_back_only_at_a_dead_end():
    # The 6 is no exit, and the first 2 would be straight back.
    route = rules.walk("Comms Centre", 3, loaded(1, 6, 2, 1, 1))
    assert route == ["Comms Centre", "Crew Lounge", "Flight Deck", "Crew Lounge"]
    assert rules.wrong_turning(route) is None
    assert rules.wrong_turning(["Comms Centre", "Crew Lounge", "Comms Centre"]) == 2
    assert rules.wrong_turning(["Office", "Galley"]) == 1
    assert [rules.overpowers(act) for act in (1, 2)] == [False, True]


def test_the_vests_odds():
    burns = 15 @ (2 @ icepool.d6 <= rules.FUSE_BURNS_UP_TO)
    assert rules.blast_odds(15) == burns.probability(">=", rules.FUSE_BOXES)


def test_the_vests_odds_when_somebody_defuses_it():
    def turn(state, cut, burn):
        wires, boxes = state
        wires -= bool(cut and wires and boxes)
        return wires, boxes - bool(burn and wires and boxes)

    vest = icepool.Die([(3, 3)])
    for number in range(1, 16):
        vest = icepool.map(turn, vest, icepool.d6 >= 3 if number >= 6 else False, 2 @ icepool.d6 <= 3, star=False)
    assert rules.blast_odds_when_defusing(15, first_try=6) == vest.marginals[1].probability(0)


@pytest.mark.parametrize(
    ("total", "name"),
    [
        (7, "Resounding success"),
        (6, "Success"),
        (2, "Success"),
        (1, "Too little, too late"),
        (-3, "Too little, too late"),
        (-4, "Total failure"),
    ],
)
def test_every_boundary_of_the_result(total, name):
    assert score(Ending(1, hero_health=max(total, 0), terrorist_health=max(-total, 0))).result.name == name


def test_each_line_of_the_score():
    assert score(Ending(4, True, 5, 2, 3, 1)) == ((1, 5, -2, 3, -1), (0, 0, 0, 0), victory.RESULTS[1])


@pytest.mark.parametrize(
    "bonus", ["leader_gone", "bystander_aboard", "vip_aboard", "toupee_worn", "toupee_worn_before"]
)
def test_bonuses_need_one_point_first(bonus):
    assert [score(Ending(1, hero_health=2, lost=lost, **{bonus: True})).total for lost in (1, 2)] == [2, 0]


def test_the_toupee_earns_one_point_at_most():
    assert score(Ending(1, hero_health=1, toupee_worn=True, toupee_worn_before=True)).bonuses == (0, 0, 0, 1)


def test_with_no_heroic_model_all_is_lost():
    assert score(Ending(0, True, 0, 0, 0, 0, True, True, True, True)).result.name == "Total failure"
