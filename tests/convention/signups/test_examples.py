"""The example sheets, each of which stands for a kind of export."""

import csv
import random
from collections import Counter
from contextlib import suppress

import pytest

from matinee import MatineeError
from matinee.convention.event import slots
from tests.convention.signups.support import SIGN_UPS, answered, read, saved_as, seats
from tests.convention.support import empty_event, merged, tables

# The seats and the slots that each has, with no question.
PLAIN = {
    **dict.fromkeys(("ticked-slots.csv", "ticked-slots.xlsx"), (16, 3)),
    **dict.fromkeys(("column-per-slot.csv", "form-grid.csv"), (20, 3)),
    **{"column-per-game.csv": (16, 2), "crosses.csv": (12, 3), "ticket-types.csv": (7, 2), "scenarios.csv": (8, 1)},
    **{"order-positions.csv": (4, 2), "wall-chart.csv": (9, 1), "row-per-table.csv": (8, 1), "quantity.csv": (8, 1)},
    **{"tab-per-day.xlsx": (9, 2), "slot-spellings.csv": (6, 1), "choices-by-row.csv": (4, 1), "status.csv": (5, 1)},
    **{"sent-twice.csv": (4, 1), "namesakes.csv": (5, 1), "zero-name.xlsx": (4, 1), "numbers-title.csv": (6, 1)},
    **{"numbers-summary.xlsx": (8, 1), "stray-cell.xlsx": (3, 1), "more/eventbrite-ticket-class.csv": (8, 1)},
    **{"more/tickettailor-orders.csv": (9, 2), "more/signupgenius-open-places.csv": (8, 2)},
    **{"more/msforms-name2.xlsx": (12, 2), "more/doodle-poll.xlsx": (12, 3), "more/gforms-de-vorname.csv": (8, 2)},
    **{"more/gforms-fr-nom.csv": (8, 2), "more/chart-by-colour.csv": (8, 1), "more/names-on-lines.ods": (6, 1)},
    **{"more/days-shown-as-times.ods": (8, 2), "more/notes-in-names.csv": (5, 1)},
    **{"more/luma-invited.csv": (6, 1), "more/pretix-add-ons.csv": (6, 1)},
}
# The seats that each has, once its questions have had their likeliest answers.
ASKING = {
    **{"hidden-rows.xlsx": 4, "struck-out.xlsx": 5, "other-games.csv": 6},
    **{"more/family-one-address.csv": 10, "more/parent-books.csv": 12},
}


@pytest.mark.parametrize("name", PLAIN)
def test_a_plain_sheet_needs_no_question(name):
    roster = read(name)
    assert (len(roster.people), len({person.slot for person in roster.people})) == PLAIN[name]
    assert (roster.faults, roster.questions, roster.warnings) == ([], [], [])


@pytest.mark.parametrize("name", ASKING)
def test_the_likeliest_answers_are_right(name):
    assert read(name).questions
    assert (len((roster := answered(name)).people), roster.faults) == (ASKING[name], [])


@pytest.mark.parametrize("name", [name for name in PLAIN if name.endswith(".csv")])
def test_each_shape_survives_another_way_of_saving(name):
    rows = list(csv.reader((SIGN_UPS / name).read_text("utf-8-sig").splitlines()))
    right = seats(read(name)).casefold()
    spaced = [["Spring Meet sign-ups"], [], *(line for row in rows for line in (["", *row], []))]
    upper = [[cell.upper() for cell in row] for row in rows]
    for data in (saved_as(spaced, ";"), saved_as(upper, "\t", "utf-16"), saved_as(rows, "|")):
        assert seats(read(data)).casefold() == right


def test_nobody_on_a_shops_waiting_list_is_seated():
    people = answered("more/pretix-waiting-list.csv").people
    assert (len(people), [person.name for person in people if person.waitlisted]) == (9, ["Vera Nash"])


def test_the_children_play_this_years_games():
    assert seats(answered("more/parent-books.csv")).startswith("Alice Hartley/Sat 10am/S; Ben Okafor/Sat 10am/F")


def test_seats_on_a_gms_row_are_their_tables():
    (question,) = read("more/seats-on-gm-row.csv").questions
    event = merged(empty_event(), SIGN_UPS / "more/seats-on-gm-row.csv", answer={question.id: "table"}).event
    assert (tables(event), event.sittings["A1"].seats) == ({"A1": ["Ada", "Bob", "Cy", "Di"]}, (3, 5))


@pytest.mark.parametrize(
    ("name", "private"),
    [
        ("notes-in-names.csv", ("07700", "allergy", "owes", "age 12")),
        ("preferred-name.csv", ("Norman", "Peter", "Tindle")),
    ],
)
def test_a_printed_name_is_only_a_name(name, private):
    saved = repr(merged(empty_event(), SIGN_UPS / "more" / name).event)
    assert [word for word in private if word in saved] == []


def test_slots_keep_their_digits_their_order_and_their_ends():
    assert {person.slot for person in read("more/times-as-decimals.xlsx").people} == {"10.30", "14.00"}
    event = merged(empty_event(), SIGN_UPS / "more/past-midnight.csv").event
    assert [slot.label for slot in event.slots.values()] == ["19:00", "22:00", "01:00"]
    assert merged(empty_event(), "Name,Start,End\nAda,10:00,11:30").event.minutes("A") == 90
    for early, late in (("Sat early", "Sat late"), ("10:00-1:00", "2:00-5:00"), ("10-1", "2-5")):
        assert slots.in_time_order([late, early]) == [early, late]


def test_what_a_workbook_knows_about_its_rows():
    assert "rows 6 and 7 have no saved value. Open the file" in read("formula-names.xlsx").faults[0].message
    assert [fault.row for fault in read("error-cells.xlsx").faults] == [4, 6]
    for name, kind, rows in (("hidden-rows.xlsx", "hidden", [3, 5]), ("struck-out.xlsx", "struck-out", [3])):
        assert list(read(name).questions[0].rows) == rows
        roster = read(name, leave_out=[kind])
        assert ([each.row for each in roster.left_out], roster.questions) == (rows, [])


def test_a_stray_quote_swallows_nobody():
    with pytest.raises(MatineeError, match="Row 3 opens a quote"):
        read("more/stray-quotes.csv")


def test_each_column_says_what_it_was_read_as_and_can_be_given_back():
    for name in PLAIN.keys() - {"wall-chart.csv", "more/chart-by-colour.csv"}:
        chosen = {}
        for column in read(name).lists[0].columns:
            chosen[column.field] = "+".join(filter(None, (chosen.get(column.field), str(column.index + 1))))
        assert seats(read(name, overrules=chosen)) == seats(read(name)), name


def test_a_column_given_by_its_letter():
    assert "row 1 ('Osallistuja') was read as a person" in read("Osallistuja\nAda", overrules={"name": "A"}).reading[0]
    assert len(read("unknown-header.csv", overrules={"name": "A"}).people) == 4
    with pytest.raises(MatineeError, match="Column A is empty"):
        read("blank-column-a.csv", overrules={"name": "A"})


def test_a_jumbled_sheet_is_never_a_crash():
    dice, files, outcomes = random.Random(1), sorted(SIGN_UPS.rglob("*.csv")), Counter()
    sheets = [list(csv.reader(file.read_text("utf-8-sig").splitlines()))[:7] for file in files]
    cells = sorted({cell for sheet in sheets for row in sheet for cell in row} | {"?", "-", "(", "0", "all", "x2"})
    for _ in range(300):
        rows = [[dice.choice(cells) if dice.random() < 0.15 else cell for cell in row] for row in dice.choice(sheets)]
        with suppress(MatineeError):
            outcomes[bool(answered(saved_as([row for row in rows if dice.random() < 0.9])).people)] += 1
    assert outcomes[True] > 200
