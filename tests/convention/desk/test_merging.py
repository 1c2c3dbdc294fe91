"""A newer sheet brings in what is new, and undoes nothing."""

import pytest

from matinee import MatineeError
from matinee.convention.desk.changes import (
    Add,
    Close,
    Configure,
    Correct,
    Destination,
    Move,
    Remove,
    Retime,
    Swap,
    Unseat,
    apply,
)
from matinee.convention.desk.review import Review
from tests.convention.support import EVENTS, merged, said, seated, tables, waiting

HEAD = "Name,Email,Game,Slot,Role,Status\n"
ROWS = {name: f"{name},{name.lower()}@example.org,Snakes,Sat 10am,,\n" for name in ("Ada", "Ben", "Cy", "Di")}
ROWS |= {name: f"{name},{name.lower()}@example.org,Slash-fest,Sat 10am,,\n" for name in ("Ed", "Flo", "Gil")}
ROWS |= {"Hal": "Hal,hal@example.org,Snakes,Sat 10am,GM,\n", "Ivy": "Ivy,ivy@example.org,af1,Sat 2pm,,\n"}
QUEUE = (EVENTS / "queue.csv").read_text("utf-8")


def sheet(**rows):
    return HEAD + "".join((ROWS | rows).values())


def after(event, *changes):
    for change in changes:
        event = apply(event, change).event
    return event


def suggested(event):
    return said(Review(event).suggestions(), event)


@pytest.fixture
def event():
    return seated(sheet())


def test_the_same_sheet_in_another_order_changes_nothing(event):
    again, notices = merged(event, HEAD + "".join(reversed(ROWS.values())))
    assert (again.revisions, notices) == (event.revisions, [])


def test_all_that_the_desk_did_stands(event):
    event = after(
        event,
        Add("Walt", Destination("A", "A2")),
        Swap("Ada", "A", "Ed", "A"),
        Move("Ben", "A", Destination("A", "A1", gm=True)),
        Move("Flo", "A", Destination("B", "B1")),
        Remove("Cy"),
        Correct("Di", "Diana", large_print=True),
        Retime("A", "Sat 10:30am"),
    )
    later, notices = merged(event, sheet(Zed="Zed,,Slash-fest,Sat 10am,,\n"))
    assert tables(later) == tables(event) | {"A2": [*tables(event)["A2"], "Zed"]}
    added, still_out = said(notices, later)
    assert (added, "still has Cy" in still_out, later.people["Di"].large_print) == ("Zed has been added.", True, True)
    assert [slot.label for slot in later.slots.values()] == ["Sat 10:30am", "Sat 2pm"]
    assert tables(merged(later, sheet(Flo="")).event)["B1"] == [None, "Ivy"]


@pytest.mark.parametrize("row", ["", "Ben,ben@example.org,Snakes,Sat 10am,,Cancelled\n"])
def test_a_cancellation_leaves_and_can_come_back(event, row):
    later, notices = merged(event, sheet(Ben=row))
    assert (tables(later)["A1"], said(notices, later)) == (["Hal", "Ada", "Cy", "Di"], ["Ben has been taken out."])
    assert tables(merged(later, sheet()).event)["A1"] == ["Hal", "Ada", "Cy", "Di", "Ben"]


def test_a_walk_up_who_then_signs_up_keeps_the_seat(event):
    event = after(event, Add("Zed", Destination("A", "A2")))
    assert tables(merged(event, sheet(Zed="ZED,,Snakes,Sat 10am,,\n")).event) == tables(event)


def test_a_changed_choice_moves_nobody_and_is_pointed_out(event):
    later, notices = merged(event, sheet(Ada=ROWS["Ada"].replace("Snakes", "Slash-fest")))
    assert (tables(later), [notice.kind for notice in notices]) == (tables(event), ["keeps-seat"])


def test_a_name_that_is_spelt_better_keeps_its_seat():
    event = seated(sheet(Ben="Ben Orrin,b@example.org,Snakes,Sat 10am,,\n"))
    later = merged(event, sheet(Ben="Benjamin Orrin,b@example.org,Snakes,Sat 10am,,\n")).event
    assert (tables(later)["A1"][2], later.sittings) == ("Benjamin Orrin", event.sittings)


def test_namesakes_are_not_mixed_up_when_the_first_cancels():
    first, second = "Sam,one@example.org,Snakes,Sat 10am,,\n", "Sam,two@example.org,Slash-fest,Sat 10am,,\n"
    now = tables(merged(seated(sheet(one=first, two=second)), sheet(two=second)).event)
    assert ("Sam" in now["A1"], now["A2"][-1]) == (False, "Sam (2)")


@pytest.mark.parametrize("slot", ["Saturday 10:00", "SAT 10 AM", "Saturday morning", "First session"])
def test_a_slot_that_is_respelt_changes_nobody(event, slot):
    assert merged(event, sheet().replace("Sat 10am", slot)).event.sittings == event.sittings


def test_a_sheet_that_shares_almost_nobody_is_a_question(event):
    other = HEAD + ROWS["Ada"] + "Yan,,Snakes,Sat 10am,,\n"
    with pytest.raises(MatineeError, match=r"only 1 of the 9 people.*right file\?.*--force.*--forget"):
        merged(event, other)
    assert tables(merged(event, other, force=True).event)["A1"] == [None, "Ada", "Yan"]


def test_only_unseating_seats_afresh(event):
    moved = after(event, Swap("Ada", "A", "Ed", "A"), Add("Walt", Destination("A", game="Go")))
    assert tables(merged(after(moved, Unseat()), sheet()).event) == tables(event)


def test_a_freed_seat_stays_free_for_the_first_in_the_queue():
    event = seated(QUEUE, max_tables=1)
    assert [name for name, _ in waiting(event)] == ["Gail First", "Hal Second", "Ida Third"]
    without_ben = QUEUE.replace("Ben Okafor,Slash-fest,Sat 10am\n", "")
    for freed in (after(event, Remove("Ben Okafor")), merged(event, without_ben).event):
        later = merged(after(freed, Add("Walt", Destination("B", "B1"))), f"{without_ben}Zed,Slash-fest,Sat 10am").event
        assert (len(later.sittings["A1"].players), {cause for _, cause in waiting(later)}) == (5, {"not-yet-offered"})
        assert suggested(later)[0].startswith(
            "A1 has a free seat. From the waiting list, you could offer it to Gail First,"
        )


def test_those_who_wait_help_to_open_a_table_and_take_seats_when_the_hall_grows():
    event = seated(QUEUE, max_tables=1)
    assert tables(after(event, Configure({"max_tables": {"": 2}})))["A2"] == [
        None,
        "Gail First",
        "Hal Second",
        "Ida Third",
    ]
    few = seated(sheet(Gil=""))
    assert tables(merged(few, sheet()).event)["A2"] == [None, "Ed", "Flo", "Gil"]


def test_an_empty_table_keeps_its_number_and_no_number_is_given_twice(event):
    event = after(event, Remove("Ivy"), Add("Walt", Destination("B", game="snakes")))
    assert (tables(event)["B1"], tables(event)["B2"]) == ([None], [None, "Walt"])
    event = after(event, Close("B2"), Move("Walt", "B", Destination("B", game="slashfest")))
    assert [code for code in event.sittings if code[0] == "B"] == ["B1", "B3"]


def test_a_removed_gm_is_never_suggested():
    event = seated(EVENTS / "gm-all-day.csv")
    assert not any("Gina" in line for line in suggested(after(event, Remove("Gina Marsh", "A"))))
    assert not any(
        "Gina" in line
        for line in suggested(after(event, Move("Gina Marsh", "A", Destination("A"))))
        if "SnakeMaster" in line
    )


def test_someone_whom_the_desk_holds_back_has_that_for_a_reason(event):
    assert waiting(after(event, Move("Ada", "A", Destination("A")))) == [("Ada", "held")]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (Add(" ", Destination("A", "A1")), "Type the person's name"),
        (Add("ada@example.org", Destination("A", "A1")), "e-mail address"),
        (Add("ada", Destination("A", "A2")), "already at A1"),
        (Correct("Ada", "Ben", large_print=False), "Somebody else is called Ben"),
        (Retime("A", "Saturday 14:00"), "no other slot has"),
        (Move("Ada", "B", Destination("A")), "no longer there"),
        (Close("Z9"), "no table Z9"),
    ],
)
def test_a_bad_change_is_refused(event, change, words):
    with pytest.raises(MatineeError, match=words):
        apply(event, change)
