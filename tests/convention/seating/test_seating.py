import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matinee.convention.event.slots import in_time_order
from matinee.convention.signups.result import SignUp
from matinee.spreadsheets.grid import tidy
from tests.convention.support import broken, empty_event, merged, said, seated, waiting

GAMES = [None, "snakes", "slashfest", "air-force-one"]


def people(*groups):
    rows = [details for count, details in groups for _ in range(count)]
    return [SignUp(n, f"P{n}", **details) for n, details in enumerate(rows, 2)]


def is_no_code(name):
    return not re.fullmatch(r"(?i)A(\d+|-\w+)", name) and "@" not in name


def shape(plan):
    return [(sitting.game, len(sitting.players)) for sitting in plan.sittings.values()], len(plan.waiting())


SNAKES, SLASH, SOLO = ({"game": game} for game in GAMES[1:])


@pytest.mark.parametrize(
    ("groups", "tables", "waiting"),
    [
        ([(17, {})], [("snakes", 6), ("snakes", 5), ("slashfest", 6)], 0),
        ([(7, SNAKES)], [("snakes", 4), ("snakes", 3)], 0),
        ([(2, SNAKES)], [], 2),
        ([(2, SLASH), (1, {})], [("slashfest", 3)], 0),
        ([(3, SOLO)], [("air-force-one", 2), ("air-force-one", 1)], 0),
        ([(4, SLASH), (2, {})], [("slashfest", 6)], 0),
        ([(4, SLASH), (3, {})], [("snakes", 3), ("slashfest", 4)], 0),
        ([(12, SNAKES), (3, SNAKES | {"gm": True})], [("snakes", 4)] * 3, 0),
        ([(4, SNAKES), (2, SNAKES | {"gm": True})], [("snakes", 4)], 1),
        ([(3, SNAKES | {"table": "7"}), (4, SNAKES)], [("snakes", 4), ("snakes", 3)], 0),
        ([(6, SLASH | {"table": "1"}), (1, SLASH)], [("slashfest", 6)], 1),
        ([(2, SLASH | {"table": "1"}), (4, SLASH | {"table": "2"}), (1, {})], [("slashfest", 3), ("slashfest", 4)], 0),
    ],
)
def test_tables_are_legal_and_balanced(groups, tables, waiting):
    assert shape(seated(people(*groups))) == (tables, waiting)


def test_seats_and_the_limit_on_tables():
    plan = seated(people((11, SNAKES)), seats="snakes=4", max_tables=2)
    assert shape(plan) == ([("snakes", 4)] * 2, 3)
    assert [name for name, _ in waiting(plan)] == ["P10", "P11", "P12"]  # the last to sign up


def test_given_tables_are_kept_with_a_warning():
    plan = seated(people((7, SNAKES | {"table": "Red"}), (1, SLASH | {"table": "2"})))
    assert [(sitting.code, len(sitting.players)) for sitting in plan.sittings.values()] == [("A2", 1), ("A-RED", 7)]
    assert [sum(words in warning for warning in broken(plan)) for words in ("too full", "too small", "no GM")] == [
        1,
        1,
        1,
    ]


def test_someone_with_no_slot_takes_the_first_free_seat():
    plan, notices = merged(empty_event(), people((6, SLASH | {"slot": "Sat"}), (3, SLASH | {"slot": "Sun"}), (1, {})))
    assert shape(plan) == ([("slashfest", 6), ("slashfest", 4)], 0)
    assert said(notices, plan) == ["P11 gave no slot, and is seated in Sun."]


@pytest.mark.parametrize(
    "slots",
    [["Saturday morning", "Saturday evening", "Sunday morning"], ["9:30", "2pm", "19:00"], ["Slot 2", "Slot 10"]],
)
def test_slots_are_put_in_time_order(slots):
    assert in_time_order(reversed(slots)) == slots


@given(
    st.lists(st.tuples(st.sampled_from(GAMES), st.sampled_from(["Sat", "Sun", ""]), st.integers(0, 7)), max_size=60),
    st.integers(1, 9),
)
def test_everyone_is_seated_once_or_waits_with_reason(rows, most):
    everyone = [SignUp(n, f"P{n}", game, slot, gm=not gm) for n, (game, slot, gm) in enumerate(rows)]
    event = seated(everyone, max_tables=most)
    left = [everyone[int(person.id[1:])] for person, _ in event.waiting()]
    assert len(left) + len(event.places()) == len(everyone)
    assert max(Counter(sitting.slot for sitting in event.sittings.values()).values(), default=0) <= most
    for sitting in event.sittings.values():
        fewest, most = event.seats_at(sitting)
        assert fewest <= len(sitting.players) <= most
        suits = [p for p in everyone if p.game in (None, sitting.game) and p.slot in ("", event.label(sitting.slot))]
        assert set(sitting.people) <= {person.name for person in suits}
        assert len(sitting.players) == most or not [p for p in left if p in suits and not p.gm]


@given(
    st.lists(
        st.text(st.characters(categories=("L", "N", "P")), min_size=1, max_size=12).map(tidy).filter(is_no_code)
        | st.sampled_from(["CON", "a/b", "A", "a.", "007"]),
        unique_by=str.casefold,
        max_size=8,
    )
)
def test_any_table_name_gives_a_folder_that_windows_allows(names):
    plan = seated([SignUp(n, f"P{n}", "slashfest", table=name) for n, name in enumerate(names)])
    assert len(
        {sitting.code for sitting in plan.sittings.values() if re.fullmatch(r"A[A-Z0-9-]{1,6}", sitting.code)}
    ) == len(names)
