from datetime import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matinee.convention.event import slots
from matinee.convention.event.model import Event, Slot
from matinee.convention.signups import times


def overlap(a, b):
    timed = {id: Slot(id, "", "", (), *timing) for id, timing in zip("AB", slots.timings([a, b]), strict=True)}
    return Event("", {}, {"slot_minutes": 120}, timed).overlap("A", "B")


TIMES = (
    "Sat AM|Saturday morning|Sat 10am-1pm|17/04/2027 10:00|2027-04-17 10:00:00|Friday night|14h30|Samstag 10 Uhr|"
    "Slot 2|Session B|Round 1|Saturday, 17 April, 10am|April 17th, 2027 at 2:30 p.m.|Sat 10.30|2027-04-17T10:00:00Z|"
    "Sunday|Day 1|Morning session|Samstagabend|Sat 17th|17.04.2027|Saturday morning (10am-1pm)|17-Apr|Sat 10|Sat. 2pm"
)


@pytest.mark.parametrize("text", TIMES.split("|"))
def test_a_time_is_known(text):
    assert times.is_time(text)


@pytest.mark.parametrize("text", ["April", "May Lee", "Sunday Adams", "Eve", "10", "5.00", "£5", "3-6", "1st", "", "-"])
def test_a_name_or_a_number_is_no_time(text):
    assert not times.is_time(text)
    assert times.time_in(text) is None


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Snakes on a Plane - Sat 10am", ("Sat 10am", "Snakes on a Plane")),
        ("Pick your game [Sat 2pm]", ("Sat 2pm", "Pick your game")),
        ("Saturday 10:00: Slash-fest", ("Saturday 10:00", "Slash-fest")),
        ("Air Force One on Sunday", ("Sunday", "Air Force One")),
        ("Sat: Slash-fest (10am)", ("Sat 10am", "Slash-fest")),
        ("Slash-fest, Sat morning (10-1)", ("Sat morning (10-1)", "Slash-fest")),
        ("I am happy to GM", None),
    ],
)
def test_a_slot_is_found_in_a_longer_text(text, found):
    assert times.time_in(text) == found


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("Sat 10am, Sat 2pm; Sun 10am;", "Sat 10am|Sat 2pm|Sun 10am"),
        ("Sat 10am, 2pm and Sun 10am", "Sat 10am|Sat 2pm|Sun 10am"),
        ("Sat 10am Sat 2pm", "Sat 10am|Sat 2pm"),
        ("Sat AM/PM & Sun AM", "Sat AM|Sat PM|Sun AM"),
        ("Saturday, 17 April, 10am", "Saturday, 17 April, 10am"),
        ("Sat, 17 April, 10am, Sun, 18 April, 2pm", "Sat, 17 April, 10am|Sun, 18 April, 2pm"),
        ("17/04/2027 10:00 / 18/04/2027 10:00", "17/04/2027 10:00|18/04/2027 10:00"),
        ("Slot 1 (Sat 10am), Slot 2 (Sat 2pm)", "Slot 1 (Sat 10am)|Slot 2 (Sat 2pm)"),
        ("Sat 10pm - Sun 1am", "Sat 10pm - Sun 1am"),
        ("Sat 10am, Room 2", "Sat 10am, Room 2"),
        ("Main hall, upstairs", "Main hall, upstairs"),
    ],
)
def test_ticked_slots_are_split(cell, expected):
    assert times.slots_in(cell) == tuple(expected.split("|"))


def test_spellings_of_one_slot_are_merged():
    same = ["Sat 10am", "Saturday 10am", "Sat 10:00", "sat 10 am", "10am Saturday"]
    assert slots.canonical(same) == dict.fromkeys(same, "Sat 10am")
    same = ["17/04/2027 14:00", "Sat 17 April 2027, 2pm", "2027-04-17 14:00:00", "4/17/27 2pm", "17 Apr 2pm"]
    assert set(slots.canonical(same).values()) == {same[0]}


def test_slots_that_may_differ_are_kept_apart():
    apart = ["Sat 10am", "Sat 10am Room 1", "Sat 10am Room 2", "Sat 10pm", "Sat 17 April 10am", "Sat 24 April 10am"]
    apart += ["Sun 10-12", "Sun 10-1", "Slot 1", "Slot A", "Round 1", "Sat evening", "Sat late evening", "Red", "Blue"]
    apart += ["4/17 AM", "4/17 PM", "April 18 AM", "April 18 PM", "morning 17.04", "evening 17.04"]
    assert slots.canonical(apart) == {slot: slot for slot in apart}


@pytest.mark.parametrize(
    "order",
    [
        "31/01/2026 10:00|01/02/2026 10:00",
        "1/31/2026 2pm|2/1/2026 10am|2/1/2026 2pm",
        "Fri 7pm|Saturday|Sun 10am|Mon 10am",
        "Mon 7pm|Wed 7pm|Sat 7pm",
        "Sun 28 March|Sat 3 April|Sun 4 April",
        "Sat 24th|Fri 30th|Sat 1st",
        "31 Dec 8pm|1 Jan 10am",
        "Day 1 2pm|Day 2 10am",
        "Sat 11-1pm|Sat 2-5pm|Sat evening|Sat midnight",
        "Room 2 10am|Room 1 2pm",
        "Heat 2|Heat 10",
        "Day 1 AM|Day 1 PM|Day 2 AM",
        "Dia 1 Slot 2|Dia 2 Slot 1",
        "Sat 10am Slot 1|Sat 10am Slot 2",
        "Sat_AM|Sat_PM|Sun_AM",
        "Satur 9:30|Sund 9:00",
        "Sat 17 AM|Sat 17 PM|Sun 18 AM",
        "Sat Table 1|Sat Table 2",
    ],
)
def test_slots_are_put_in_order(order):
    assert slots.in_time_order(reversed(order.split("|"))) == order.split("|")
    assert not slots.unsure_order(order.split("|"))


def test_slots_that_say_too_little_keep_their_order():
    assert slots.in_time_order(["Sun 2pm", "Finale", "Sat 2pm"]) == ["Sun 2pm", "Finale", "Sat 2pm"]


def test_dates_that_read_either_way_are_doubted_only_if_the_order_depends_on_it():
    assert slots.unsure_order(["01/02/2027", "02/01/2027"]) == ("day", "02/01/2027", "01/02/2027")
    assert not slots.unsure_order(["03/04/2027", "04/04/2027"])


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("Sat 10am", "Sat 11am", True),
        ("Sat 10am", "Sat noon", False),
        ("Sat 10am", "Sun 11am", False),
        ("Sat 10am-3pm", "Sat 2pm", True),
        ("Sat 10-11am", "Sat 11am", False),
        ("Sat morning", "Sat 10am", False),
        ("Sat 11pm", "Sun 12:30am", True),
        ("Day 1 10am", "Day 2 10am", False),
        ("17/04/2027 10:00", "Sat 11am", True),
        ("Sat 17 April 10am", "Sat 24 April 10am", False),
    ],
)
def test_overlap(a, b, expected):
    assert overlap(a, b) == overlap(b, a) == expected


@pytest.mark.parametrize(
    ("slot", "start", "length"),
    [
        ("Sat 2-5pm", time(14), 180),
        ("10:00-1:00", time(10), 180),
        ("14h30", time(14, 30), None),
        ("Friday evening 7:30", time(19, 30), None),
        ("Sat 10pm - Sun 1am", time(22), 180),
        ("2027-04-17 09:05:00", time(9, 5), None),
        ("2027-04-17T10:00:00-05:00", time(10), None),
        ("2027-04-17 10:00:00 +0100", time(10), None),
        ("10:00:00-13:00:00", time(10), 180),
        ("Sat 1400", time(14), None),
        ("Sat morning", None, None),
    ],
)
def test_clock_times(slot, start, length):
    assert slots.timings([slot])[0][1:] == (start and start.hour * 60 + start.minute, length)


PIECES = [*TIMES.split("|"), *" ,-/.:()", "0", "31", "99", "0000", "24", "pm", "ſ", "İ", "٣", "Feb", " to ", "slot "]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=6).map("".join), min_size=2, max_size=4, unique=True))
def test_no_text_loses_a_slot(names):
    assert sorted(slots.in_time_order(names)) == sorted(slots.canonical(names)) == sorted(names)
    assert overlap(names[0], names[1]) == overlap(names[1], names[0])
    for name in names:
        assert all(times.slots_in(name)) or not name
        assert times.time_in(name) or not times.is_time(name)
