import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.exact_seating import best_score, score, small_event
from benchmarks.seating import seat
from tests.convention.support import broken

ROOT = Path(__file__).parents[3]


def assert_legal(event, people):
    named, sittings = {person.name: person for person in people}, event.sittings.values()
    placed = [*(person.id for person, _ in event.waiting()), *(id for table in sittings for id in table.people)]
    assert sorted(id for id in placed if id in named) == sorted(named)
    for table in sittings:
        (fewest, most), players, gm = event.seats_at(table), [named[id] for id in table.players], named.get(table.gm)
        assert fewest <= len(players) <= most or (table.laid and not players)
        assert all(p.slot in ("", event.label(table.slot)) and table.game not in p.refuses for p in players)
        assert all(not p.gm and (not p.game or table.game in (p.game, *p.fallbacks)) for p in players)
        assert not gm or gm.gm or (gm.volunteer and table.game == "snakes")
        for key, most in event.options.get("max_tables", {}).items():
            assert sum(each.slot == table.slot and key in ("", each.game) for each in sittings) <= most


@pytest.mark.parametrize("programme", [False, True])
def test_without_parties_the_plan_is_as_good_as_an_exact_solver_finds(programme):
    for seed in range(300):
        people, hall = small_event(seed, programme=programme)
        event = seat(people, hall)
        assert_legal(event, people)
        assert score(event, people) == best_score(people, hall), seed


@pytest.mark.parametrize("programme", [False, True])
def test_parties_cost_nobody_a_seat_and_every_unmet_wish_is_reported(programme):
    for seed in range(60):
        people, hall = small_event(seed, parties=True, programme=programme)
        plan = seat(people, hall)
        assert_legal(plan, people)
        alone = [replace(person, together=(), apart=()) for person in people]
        assert score(plan, people).seated == score(seat(alone, hall), alone).seated, seed
        assert sum("asked to sit" in warning for warning in broken(plan)) == -score(plan, people).unparted


@pytest.mark.parametrize("seed", [0, 158, 160, 164, 167, 171])
def test_these_events_with_parties_get_the_best_plan(seed):
    people, hall = small_event(seed, parties=True)
    assert score(seat(people, hall), people) == best_score(people, hall)


def test_the_hash_seed_changes_no_plan():
    script = (
        "from benchmarks.seating import crowd, hall_with, seat\n"
        "print(seat(crowd(40, parties=True), hall_with({'max_tables': {'': 3}})))"
    )
    plans = {
        subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(plans) == 1
