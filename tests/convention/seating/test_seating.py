import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matinee.convention.people import Person
from matinee.convention.seating.plan import seat
from matinee.convention.seating.venue import SeatRanges, venue
from matinee.convention.slots import in_time_order

USUAL = venue({}, {}, {})
GAMES = [None, "snakes", "slashfest", "air-force-one"]


def people(*groups):
    rows = [details for count, details in groups for _ in range(count)]
    return [Person(n, f"P{n}", **details) for n, details in enumerate(rows, 2)]


def shape(plan):
    return [(sitting.game, len(sitting.players)) for sitting in plan.sittings], len(plan.waiting)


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
    assert shape(seat(people(*groups), USUAL)) == (tables, waiting)


def test_seats_and_the_limit_on_tables():
    plan = seat(people((11, SNAKES)), venue(SeatRanges().read("--seats", "snakes=4"), {"": 2}, {}))
    assert shape(plan) == ([("snakes", 4)] * 2, 3)
    assert [person.name for person in plan.waiting] == ["P10", "P11", "P12"]  # the last to sign up


def test_given_tables_are_kept_with_a_warning():
    plan = seat(people((7, SNAKES | {"table": "Red"}), (1, SLASH | {"table": "2"})), USUAL)
    assert [(sitting.code, len(sitting.players)) for sitting in plan.sittings] == [("A2", 1), ("A-RED", 7)]
    assert [sum(words in warning for warning in plan.warnings) for words in ("too full", "too small", "no GM")] == [
        1,
        1,
        1,
    ]


def test_someone_with_no_slot_takes_the_first_free_seat():
    plan = seat(people((6, SLASH | {"slot": "Sat"}), (3, SLASH | {"slot": "Sun"}), (1, {})), USUAL)
    assert shape(plan) == ([("slashfest", 6), ("slashfest", 4)], 0)
    assert "P11 (row 11) gave no slot, and is seated in Sun." in plan.warnings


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
    everyone = [Person(n, f"P{n}", game, slot, gm=not gm) for n, (game, slot, gm) in enumerate(rows)]
    plan = seat(everyone, venue({}, {"": most}, {}))
    assert Counter([*plan.waiting, *(p for sitting in plan.sittings for p in sitting.people)]) == Counter(everyone)
    assert max(Counter(sitting.slot for sitting in plan.sittings).values(), default=0) <= most
    for sitting in plan.sittings:
        seats = USUAL.seats[sitting.game]
        assert len(sitting.players) in seats
        suits = [p for p in everyone if p.game in (None, sitting.game) and p.slot in ("", sitting.slot)]
        assert set(sitting.people) <= set(suits)
        assert len(sitting.players) == seats[-1] or not [p for p in plan.waiting if p in suits and not p.gm]


@given(
    st.lists(
        st.text(min_size=1, max_size=24) | st.sampled_from(["CON", "a/b", "A", "a.", "007"]),
        unique_by=str.casefold,
        max_size=8,
    )
)
def test_any_table_name_gives_a_folder_that_windows_allows(names):
    plan = seat([Person(n, f"P{n}", "slashfest", table=name) for n, name in enumerate(names)], USUAL)
    assert len({sitting.code for sitting in plan.sittings if re.fullmatch(r"A[A-Z0-9-]{1,6}", sitting.code)}) == len(
        names
    )
