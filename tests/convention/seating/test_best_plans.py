import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.exact_seating import best_score, score, small_event
from matinee.convention.roster.reading import read_roster
from matinee.convention.seating import bookings
from matinee.convention.seating.plan import seat
from matinee.convention.seating.venue import venue

ROOT = Path(__file__).parents[3]
DATA = ROOT / "tests" / "data"
RELEASED = json.loads((DATA / "released-seating.json").read_text(encoding="utf-8"))


def assert_legal(plan, people, hall):
    placed = [*plan.waiting, *(person for table in plan.sittings for person in table.people)]
    assert sorted(placed, key=lambda person: person.row) == people
    for table in plan.sittings:
        assert len(table.players) in hall.seats[table.game]
        assert all(person.slot in ("", table.slot) and table.game not in person.refuses for person in table.people)
        assert all(not p.gm and (not p.game or table.game in (p.game, *p.fallbacks)) for p in table.players)
        assert not table.gm or table.gm.gm or (table.gm.volunteer and table.game == "snakes")
        for key, most in hall.most.items():
            assert sum(each.slot == table.slot and key in ("", each.game) for each in plan.sittings) <= most


def test_without_parties_the_plan_is_as_good_as_an_exact_solver_finds():
    for seed in range(300):
        people, hall = small_event(seed)
        plan = seat(people, hall)
        assert_legal(plan, people, hall)
        assert score(plan, people) == best_score(people, hall), seed


def test_parties_cost_nobody_a_seat_and_every_unmet_wish_is_reported():
    for seed in range(60):
        people, hall = small_event(seed, parties=True)
        plan = seat(people, hall)
        assert_legal(plan, people, hall)
        alone = [replace(person, together=(), apart=()) for person in people]
        assert score(plan, people).seated == score(seat(alone, hall), alone).seated, seed
        assert sum("asked to sit" in warning for warning in plan.warnings) == -score(plan, people).unparted


@pytest.mark.parametrize("seed", [0, 158, 160, 164, 167, 171])
def test_these_events_with_parties_get_the_best_plan(seed):
    people, hall = small_event(seed, parties=True)
    assert score(seat(people, hall), people) == best_score(people, hall)


@pytest.mark.parametrize("name", RELEASED)
def test_rosters_keep_the_seating_that_the_release_gave_them(name):
    people = bookings.by_code(bookings.spelt_alike(read_roster(DATA / name, {}, None, None).people))
    plan = seat(people, venue({}, {}, {}))
    tables = [
        f"{each.code} {each.slot} {each.game}: " + ", ".join(p.name + " (GM)" * (p is each.gm) for p in each.people)
        for each in plan.sittings
    ]
    assert [*tables, "Waiting: " + ", ".join(person.name for person in plan.waiting)] == RELEASED[name]


def test_the_hash_seed_changes_no_plan():
    script = (
        "from benchmarks.seating import crowd, seat, venue\n"
        "print(seat(crowd(40, parties=True), venue({}, {'': 3}, {})))"
    )
    plans = {
        subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(plans) == 1
