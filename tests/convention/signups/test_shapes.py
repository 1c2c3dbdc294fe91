import io

import openpyxl
import pytest

from tests.convention.signups.support import read, saved_as, seats, workbook

SHEETS = {
    "games as ticked columns": (
        "Name|Slot|Snakes on a Plane|Slash-fest\nAda|Sat|x|\nBen|Sat|yes|yes\nCy|Sat|no|✓",
        "Ada/Sat/S; Ben/Sat/S>F; Cy/Sat/F",
    ),
    "games ranked in a grid": (
        "Your name|Rank [Snakes on a Plane]|Rank [Slash-fest]\nAda|2nd choice|1st choice\nBen|1|",
        "Ada/F>S; Ben/S",
    ),
    "ticks from a spreadsheet": (
        "Player|Friday evening|Saturday 10:00-13:00\nAda|TRUE|FALSE\nBen|TRUE|TRUE",
        "Ada/Friday evening/any; Ben/Friday evening/any; Ben/Saturday 10:00-13:00/any",
    ),
    "numbered slots": (
        "Name|Slot 1|Slot 2\nAda|Snakes (GM)|-\nBen|any|Slash-fest\nCy|n/a|None",
        "Ada/Slot 1/S/gm; Ben/Slot 1/any; Ben/Slot 2/F",
    ),
    "a question for each slot": (
        "Name|Which game on Saturday morning?|Which game on Sunday morning?\nAda|Snakes|I can't make it",
        "Ada/Saturday morning/S",
    ),
    "two choices for each slot": (
        "Name|Sat 10am first choice|Sat 10am second choice|Sat 2pm first choice\nAda|Snakes|Slash-fest|af1",
        "Ada/Sat 10am/S>F; Ada/Sat 2pm/A",
    ),
    "a column for each session": (
        "Name|Snakes on a Plane (Sat 10am)|Slash-fest (Sat 2pm)\nAda|x|x\nBen||x",
        "Ada/Sat 10am/S; Ada/Sat 2pm/F; Ben/Sat 2pm/F",
    ),
    "sessions ticked in one cell": (
        "Name|Which sessions?\nAda|Sat 10am: Slash-fest, Sat 2pm: Snakes on a Plane\nBen|Sat 10am: Slash-fest",
        "Ada/Sat 10am/F; Ada/Sat 2pm/S; Ben/Sat 10am/F",
    ),
    "a time in the game's cell": ("Name|Game\nAda|Slash-fest (Sunday 2pm)", "Ada/Sunday 2pm/F"),
    "a product and its variation": (
        "Order code|Product|Variation|Attendee name\nA1|Slash-fest|Sat 10am|Ada",
        "Ada/Sat 10am/F",
    ),
    "badges and events": (
        "Badge Number|Badge Name|Event Number|Event Name|Start Date|Room\n7|Ada|12|Slash-fest|Saturday 2:00 PM|Hall",
        "Ada/Saturday 2:00 PM/F",
    ),
    "a buyer beside the attendee": (
        "Order ID|Buyer first name|Buyer last name|Attendee first name|Attendee last name|Ticket type\n"
        "1|Jo|Ash|Ada|Ash|Slash-fest | \n1|Jo|Ash|Ben|Ash|GM ticket: Snakes on a Plane",
        "Ada Ash/F; Ben Ash/S/gm",
    ),
    "both slots": ("Name|Slot\nAda|Sat\nBen|Sun\nCy|Both", "Ada/Sat/any; Ben/Sun/any; Cy/Sat/any; Cy/Sun/any"),
    "players in one cell": (
        "Time|Game|GM|Players\n10am|Snakes|Ada|Ben, Cy\n10am|Slash-fest||Di; Ed",
        "Ada/10am/S/#1/gm; Ben/10am/S/#1; Cy/10am/S/#1; Di/10am/F/#2; Ed/10am/F/#2",
    ),
    "seats in a row": ("Table|Game|Seat 1|Seat 2\n4|af1|Ada|Ben\n5|af1|Cy|", "Ada/A/#4; Ben/A/#4; Cy/A/#5"),
    "charts one under another": (
        "Saturday morning\nTable 1: Snakes|Table 2: Slash-fest\nAda (GM)|Ben\nCy|\n\n"
        "Saturday afternoon\nTable 1: Slash-fest|Table 2: Snakes\nAda|Ben",
        "Ada/Saturday morning/S/#1/gm; Ben/Saturday morning/F/#2; Cy/Saturday morning/S/#1; "
        "Ada/Saturday afternoon/F/#1; Ben/Saturday afternoon/S/#2",
    ),
    "a chart with labels": (
        "Table|Table 1|Table 2\nTime|10am|2pm\nGame|Snakes|af1\nSnakeMaster|Ada|\n1|Ben|Cy\nReserves|Di|",
        "Ada/10am/S/#1/gm; Ben/10am/S/#1; Cy/2pm/A/#2; Di/10am/S/waitlisted",
    ),
    "a chart with bare numbers": (
        "Table|1|2\nGame|Snakes|af1\nGM|Ada|\nPlayers|Ben|Cy\n|Di|",
        "Ada/S/#1/gm; Ben/S/#1; Cy/A/#2; Di/S/#1",
    ),
    "days that hold their times": (
        "Name|Which sessions? [Saturday]|Which sessions? [Sunday]\nAda|Morning, Afternoon|Morning",
        "Ada/Saturday Morning/any; Ada/Saturday Afternoon/any; Ada/Sunday Morning/any",
    ),
    "slots and games in pairs": (
        "Name|Slot 1|Game 1|Slot 2|Game 2\nAda|Sat 10am|af1|Sat 2pm|Snakes",
        "Ada/Sat 10am/A; Ada/Sat 2pm/S",
    ),
    "days and times asked apart": (
        "Name|Which days?|Which times?\nAda|Saturday, Sunday|Morning",
        "Ada/Saturday Morning/any; Ada/Sunday Morning/any",
    ),
    "a ticket for a time": ("Name|Ticket type\nAda|Sunday morning", "Ada/Sunday morning/any"),
    "a table's reserves": ("Table|Game|Player 1|Waitlist\n1|af1|Ada|Ben", "Ada/A/#1; Ben/A/waitlisted"),
    "times beneath games": (
        "Game|Snakes on a Plane|Slash-fest\nTime|Sat 10am|Sat 2pm\nGM|Ada|\nPlayer|Ben|Cy",
        "Ada/Sat 10am/S/gm; Ben/Sat 10am/S; Cy/Sat 2pm/F",
    ),
    "names under games": ("Snakes on a Plane|Slash-fest\nAda|Ben\n|Cy", "Ada/S; Ben/F; Cy/F"),
    "names under slots": ("Sat 10am|Sat 2pm\nAda|Ada\nBen|", "Ada/Sat 10am/any; Ada/Sat 2pm/any; Ben/Sat 10am/any"),
}


@pytest.mark.parametrize("kind", SHEETS)
def test_other_wordings_and_layouts(kind):
    roster = read(SHEETS[kind][0])
    assert (seats(roster), roster.warnings) == (SHEETS[kind][1], [])


def test_a_tab_may_stand_for_a_day_a_game_or_the_waiting_list():
    days = workbook(Friday="Name\nAda", Notes="Bring dice", Saturday="Name|Time\nAda|2pm")
    assert seats(read(days)) == "Ada/Friday/any; Ada/Saturday 2pm/any"
    assert seats(read(days, sheet="saturday")) == "Ada/2pm/any"
    assert seats(read(workbook(Snakes="Name\nAda", Waitlist="Name\nBen"))) == "Ada/S; Ben/any/waitlisted"


LAYOUTS = {
    "days above the header": ("|Sat||Sun\nName|AM|PM|AM|PM\nAda|x|||x", "Ada/Sat AM/any; Ada/Sun PM/any"),
    "hours below the header": ("Name|Sat||Sun\n|AM|PM|AM|PM\nAda||x|x", "Ada/Sat PM/any; Ada/Sun AM/any"),
    "games under slots": ("|Sat||Sun\nName|Snakes|af1|Snakes|af1\nAda|x|||x", "Ada/Sat/S; Ada/Sun/A"),
    "one hour under two days": (
        "Saturday\nName|Slot\nAda|10am\nSunday\nAda|10am",
        "Ada/Saturday 10am/any; Ada/Sunday 10am/any",
    ),
    "slots that span a chart's tables": (
        "|Sat||Sun\n|Table 1|Table 2|Table 1\nGame|Snakes|af1|af1\nRun by|Ada\nSeat 1|Ben|Cy|Ada\nSeat 2||(open)",
        "Ada/Sat/S/#1/gm; Ben/Sat/S/#1; Cy/Sat/A/#2; Ada/Sun/A/#1",
    ),
    "lists in a chart's cells": (
        "|Snakes|Slash-fest\n10.30 - 1|Ada (GM), Ben, Cy|Di, Ed",
        "Ada/10.30 - 1/S/gm; Ben/10.30 - 1/S; Cy/10.30 - 1/S; Di/10.30 - 1/F; Ed/10.30 - 1/F",
    ),
    "a chart with no GMs": ("|Table 1|Table 2\nGM\nPlayer 1|Ada|Ben", "Ada/any/#1; Ben/any/#2"),
    "names along the top": (
        "|Ada|Ben|Cy|Di\nSat|af1|Snakes|-|af1\nSun|||af1",
        "Ada/Sat/A; Ben/Sat/S; Cy/Sun/A; Di/Sat/A",
    ),
    "a GM among the labels": (
        "Snakes (2pm)\nGM: Ada Lo\n1|Ben Wu\n2|Cy Orr",
        "Ada Lo/2pm/S/gm; Ben Wu/2pm/S; Cy Orr/2pm/S",
    ),
    "an early slot and a late one": (
        "Name|Early slot|Game for the late session\nAda|af1|Snakes",
        "Ada/Early/A; Ada/Late/S",
    ),
    "before and after lunch": ("Name|Game before lunch|Game after lunch\nAda|af1|None", "Ada/Before lunch/A"),
    "a paper sheet": ("Snakes on a Plane - 1pm\nGM|Ada Lo\n1|Ben Wu", "Ada Lo/1pm/S/gm; Ben Wu/1pm/S"),
    "lists side by side": ("Name|Game||Name|Game\nAda|af1||Ben|Snakes", "Ada/A; Ben/S"),
    "a row of totals": ("Name|Snakes|af1\nAda|x|\nBen|x|\nHow many|2|0", "Ada/S; Ben/S"),
    "remarks in a chart": (
        "Table 1|Table 2\nMax 6 players|FULL\nAda|Ben - waitlist\nEd|Cy\nFay\nReserves:\nDi",
        "Ada/any/#1; Ben/any/waitlisted; Ed/any/#1; Cy/any/#2; Fay/any/#1; Di/any/waitlisted",
    ),
    "a chart with a column of notes": (
        "Sat|Table 1|Table 2|Notes\nGame|af1|af1|checked\nPlayer 1|Ada|Ben|paid",
        "Ada/Sat/A/#1; Ben/Sat/A/#2",
    ),
    "a chart in one column": (
        "Table 1 - Snakes on a Plane - Sat\nGM: Ada\n1. Ben\n2.\nTable 2 - Slash-fest - Sat\n1. Cy",
        "Ada/Sat/S/#1/gm; Ben/Sat/S/#1; Cy/Sat/F/#2",
    ),
    "lettered and empty seats": (
        "Game|GMs|Seat A|Seat B|Reserve 1\nSnakes|Ada|Ben|FREE|Cy\naf1|n/a|Di",
        "Ada/S/#1/gm; Ben/S/#1; Cy/S/waitlisted; Di/A/#2",
    ),
    "two whole names in a cell": ("Game|Who's playing\naf1|Ada Ash, Ben Orr", "Ada Ash/A/#1; Ben Orr/A/#1"),
}


@pytest.mark.parametrize("kind", LAYOUTS)
def test_layouts_of_more_than_one_tier(kind):
    assert seats(read(LAYOUTS[kind][0])) == LAYOUTS[kind][1]


def test_a_tab_of_orders_is_passed_over_for_the_tab_of_their_tickets():
    tickets = "Order|Name|Ticket\nA1|Ada Lo|af1\nA1|Ben Wu|Snakes\nA2|Cy Wu|af1"
    assert seats(read(workbook(A="Order|Name\nA1|Al Lo\nA2|Cy Wu", B=tickets))) == "Ada Lo/A; Ben Wu/S; Cy Wu/A"
    orders = "Order|Name|Status\nA1|Al Lo|Paid\nA2|Cy Wu|Refunded"
    assert seats(read(workbook(A=orders, B=tickets))) == "Ada Lo/A; Ben Wu/S"


def test_a_main_tab_is_read_with_its_waiting_list_and_its_cancellations():
    roster = read(workbook(Bookings="Name\nAda", Waitlist="Name\nBen", Cancellations="Name\nCy"))
    assert (seats(roster), [each.name for each in roster.left_out]) == ("Ada/any; Ben/any/waitlisted", ["Cy"])


def test_an_xls_file_is_said_to_hide_its_marks():
    roster = read("hidden-row.xls")
    assert (seats(roster), roster.warnings) == ("Ada/A; Ben/A", [])
    assert "can't see hidden rows" in roster.reading[-1]


def struck(sheet, cell):
    book, file = openpyxl.load_workbook(io.BytesIO(workbook(List=sheet))), io.BytesIO()
    book.active[cell].font = openpyxl.styles.Font(strike=True)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("sheet", "cell", "left"),
    [
        ("Table 1|Table 2\nAda|Ben", "A2", "Ben/any/#2"),
        ("Player 1|Player 2\nAda|Ben", "B2", "Ada/any/#1"),
        ("Name|Sat|Sun\nAda|x|x", "B2", "Ada/Sun/any"),
        ("Name|Sat|Sun\nAda|x|x\nBen|x", "A2", "Ben/Sat/any"),
    ],
)
def test_a_struck_cell_cancels_only_the_seats_that_it_gives(sheet, cell, left):
    (question,) = read(struck(sheet, cell)).questions
    assert list(question.rows) == [2]
    assert seats(read(struck(sheet, cell), leave_out=["struck-out"])) == left


def test_another_struck_cell_cancels_only_what_it_says():
    sheet = "Name|Phone|Guests\nAda|0123|Ben"
    assert seats(read(struck(sheet, "B2"))) == "Ada/any; Ben/any/with Ada"
    assert seats(read(struck(sheet, "C2"), leave_out=["struck-out"])) == "Ada/any"


LINES = {
    "players": ([["Table", "Players"], ["1", "Ada Lo\nBen Wu\r\nCy"]], "Ada Lo/any/#1; Ben Wu/any/#1; Cy/any/#1"),
    "guests": ([["Name", "Guests"], ["Ada", "Ben\nCy"]], "Ada/any; Ben/any/with Ada; Cy/any/with Ada"),
    "a name": ([["Players"], ["Ada\nLo"], ["Ben"], ["Cy"]], "Ada Lo/any; Ben/any; Cy/any"),
    "a chart": (
        [["Time", "Table 1", "Table 2"], ["Sat 10am", "Snakes on a Plane\nGM: Ada\nBen", "Slash-fest\nCy"]],
        "Ada/Sat 10am/S/#1/gm; Ben/Sat 10am/S/#1; Cy/Sat 10am/F/#2",
    ),
}


@pytest.mark.parametrize("kind", LINES)
def test_a_cell_may_have_a_line_for_each_person(kind):
    rows, expected = LINES[kind]
    assert seats(read(saved_as(rows))) == expected


def test_a_survey_has_its_options_under_its_questions():
    roster = read(
        "Respondent ID|Your name||Which game?|Which sessions?|\n|First name|Last name|Response|Sat 10am|Sun 2pm\n"
        "1|Ada|Lo|Snakes|Sat 10am|Sun 2pm\n2|Ben|Wu|af1||Sun 2pm"
    )
    assert (seats(roster), roster.warnings) == ("Ada Lo/Sat 10am/S; Ada Lo/Sun 2pm/S; Ben Wu/Sun 2pm/A", [])


def test_each_day_numbers_its_own_tables():
    roster = read("Time|Player 1|Player 2\nSaturday\n10am|Ada|Ben\nSunday\n10am|Ada|Cy")
    assert [person.table for person in roster.people] == ["1"] * 4


@pytest.mark.parametrize(
    ("sheet", "wanted"),
    [
        ("Name|Game\nAda|Snakes\nBen|any\nCy|any", "Ada/S; Ben/any; Cy/any"),
        ("Name|Team\nAda|Gold\nBen|Silver\nCy|Gold", "Ada/any; Ben/any; Cy/any/with Ada"),
        ("Name|Group\nAda|Gold\nBen|Bronze\nCy|Gold", "Ada/any; Ben/any; Cy/any/with Ada"),
        ("Name|Group\nAda|Adult\nBen|Child\nCy|Adult", "Ada/any; Ben/any; Cy/any"),
        ("Name|Sat early|Sat late\nAda|af1|Snakes", "Ada/Sat early/A; Ada/Sat late/S"),
        ("Name|Saturday A|Saturday B\nAda|af1|Snakes", "Ada/Saturday A/A; Ada/Saturday B/S"),
        ("Name|Snakes on a Plane session|Air Force One session\nAda|Not interested|Sat 10am", "Ada/Sat 10am/A"),
        ("Name|Activity|Sat|Sun\nAda|af1|x|", "Ada/Sat/A"),
        ("Name|Rounds\nAda|Round 1, Round 2", "Ada/Round 1/any; Ada/Round 2/any"),
        ("Name|Slot\nAda|Early\nBen|Late\nCy|Early and Late", "Ada/Early/any; Ben/Late/any; Cy/Early/any; Cy/Late/any"),
        ("Name|Billing Name\n#1001|Ada", "Ada/any"),
        ("Purchaser|Shop name\nAda Lo|Website\nBen Wu|Website\nCy Ng|Website", "Ada Lo/any; Ben Wu/any; Cy Ng/any"),
        ("Guest first name|Guest last name\nAda|Lopez\nBen|Wright", "Ada Lopez/any; Ben Wright/any"),
        ("Name|On a scale of 1-5, how much gore?\nAda|3\nBen|5", "Ada/any; Ben/any"),
        ("Name|Notes\nAda|Might be 10 mins late\nBen|", "Ada/any; Ben/any"),
        ("First|Last\nAda|Lopez\nBen|Wright", "Ada Lopez/any; Ben Wright/any"),
        (
            "Nombre|Primer apellido|Segundo apellido\nAna|Ruiz|Gil\nLuis|Cano|Vega",
            "Ana Ruiz Gil/any; Luis Cano Vega/any",
        ),
        ("Name|Products\nAda|Snakes (Quantity: 2); Pizza (Quantity: 3)", "Ada/S; Ada (guest 1)/S/with Ada"),
        ("Name|Still coming?\nAda|yes\nBen|no", "Ada/any"),
    ],
)
def test_other_organisers_wordings(sheet, wanted):
    roster = read(sheet)
    assert (seats(roster), roster.warnings) == (wanted, [])


def test_a_surname_that_means_table_is_no_heading():
    roster = read("Snakes|Slash-fest\nAda Lo|Ben Wu\nCy Ng|Fran Mesa\nUwe Tisch|")
    assert {person.name for person in roster.people} == {"Ada Lo", "Ben Wu", "Cy Ng", "Fran Mesa", "Uwe Tisch"}


def test_seats_are_a_question_if_nobody_would_come_alone():
    roster = read("Game|Seats|Name\nSnakes|6|Ada\nSnakes|6|Ben\nSlash-fest|5|Cy\nSlash-fest|5|Di")
    assert [question.replies[0].value for question in roster.questions] == ["ignore"]
