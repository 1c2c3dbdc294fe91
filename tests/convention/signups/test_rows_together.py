"""Rows and columns that are each plain, and mean something else together."""

import pytest

from tests.convention.signups.support import answered, read, seats

PLATFORM = "Slot|Scenario|Name|Email|Signup Status\nFri|af1|Ada Lo|a@x.org|Confirmed\nFri|Snakes|Ada Lo|a@x.org|"
SHOP = "Order|Name|Event start date|Event start time|Ticket type\n"

CASES = {
    "a wait for a second game leaves a firm seat": (f"{PLATFORM}Waitlisted", "Ada Lo/Fri/A"),
    "so does a cancelled second game": (f"{PLATFORM}Cancelled", "Ada Lo/Fri/A"),
    "so does a wait in a grid": ("Name|Snakes|Air Force One\nAda Lo|Waitlist|Yes\nBen Ng|Yes|No", "Ada Lo/A; Ben Ng/S"),
    "a day pass is no seat when the doors open": (
        f"{SHOP}1|Ada Lo|2026-03-14|09:00|Saturday Pass\n1|Ada Lo|2026-03-14|09:00|af1 - Sat 10am\n"
        "2|Ben Ng|2026-03-14|09:00|af1 - Sat 2pm",
        "Ada Lo/Sat 10am/A; Ben Ng/Sat 2pm/A",
    ),
    "a weekly slot keeps its date": (
        "Order|Name|Event date|Ticket type\n1|Ada Lo|2026-03-14|af1 - Sat 10am\n2|Ada Lo|2026-03-21|af1 - Sat 10am",
        "Ada Lo/2026-03-14 Sat 10am/A; Ada Lo/2026-03-21 Sat 10am/A",
    ),
    "a preferred name after a column of guests is no guest": (
        "Name|Game|Guest|Preferred name\nAda Lo|af1|No|\nRobert Ng|af1|No|Bob Ng",
        "Ada Lo/A; Bob Ng/A",
    ),
    "a badge name on one ticket holds for both": (
        "Order|Name|Email|Ticket|Badge name\n1|Ann Lee|a@x.org|af1 - Fri|Annie\n1|Ann Lee|a@x.org|af1 - Sat|",
        "Annie/Fri/A; Annie/Sat/A",
    ),
    "a GM's ticket may be bought second": (
        "Order|Name|Ticket\n1|Ada Lo|Snakes - Player\n1|Ada Lo|Snakes - GM",
        "Ada Lo/S/gm; Ada Lo (guest 1)/S/with Ada Lo",
    ),
    "someone who books again is no namesake": (
        "Name|First Name|Last Name|Email|Slot|Canceled\nAda Lo|Ada|Lo|a@x.org|Fri|true\n"
        "Ada Lo|Ada|Lo|a@x.org|Sat|false",
        "Ada Lo/Sat/any",
    ),
    "valid tickets are not cut again": (
        "Name|Valid tickets|Cancelled tickets\nAda Lo|1|1\nBen Ng|1|0",
        "Ada Lo/any; Ben Ng/any",
    ),
    "a GM runs the game that they offer": (
        "Name|Role|Game|Which game would you like to run?\nAda Lo|GM|af1|Snakes\nBen Ng|Player|af1|",
        "Ada Lo/S/gm; Ben Ng/A",
    ),
    "a game's title is no GM's name": (
        "Name|Ticket\nAda Lo|Run Snakes on a Plane as GM\nBen Ng|Air Force One as GM\nCy Roe|af1",
        "Ada Lo/S/gm; Ben Ng/A/gm; Cy Roe/A",
    ),
    "a yes outranks not minding": ("Name|Snakes|Air Force One\nAda Lo|Don't mind|Yes please", "Ada Lo/A>S"),
    "a guest in a day's column": (
        "Name|Sat|Sun\nAda Lo|Y +1|N\nBen Ng|N|Y",
        "Ada Lo/Sat/any; Ada Lo (guest 1)/Sat/any/with Ada Lo; Ben Ng/Sun/any",
    ),
    "figures beneath a total": (
        "Name|Game|Paid\nAda Lo|af1|5\nBen Ng|af1|5\nTotal||10\nOutstanding||5",
        "Ada Lo/A; Ben Ng/A",
    ),
    "a heading with its room": (
        "Name|Phone\nSnakes (Room 2)\nAda Lo|07700 900123\nBen Ng|07700 900124",
        "Ada Lo/S; Ben Ng/S",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_they_are_read_together(case):
    sheet, wanted = CASES[case]
    assert seats(read(sheet)) == wanted


@pytest.mark.parametrize(
    ("sheet", "answer", "wanted"),
    [
        (
            "Name|Game\nCancelled\nBen Ng|af1\nLate additions\nAda Lo|af1\nCy Roe|af1",
            "below-keep",
            "Ada Lo/A; Cy Roe/A",
        ),
        ("Name|Game\nBen Ng Nut Allergy|af1", "short", "Ben Ng/A"),
        ("Name|Sat|Sun|Notes\nAda Lo|af1|Snakes|Sun only\nBen Ng|af1||", "move", "Ada Lo/Sun/S; Ben Ng/Sat/A"),
        ("Name|Game\nBen Ng ADHD|af1", "short", "Ben Ng/A"),
        ("Name|Game\nBen Ng (res)|af1", "wait", "Ben Ng/A/waitlisted"),
        (
            "Name|Sat|Sun\nAda Lo|x|af1\nBen Ng|af1|af1\nCy Roe|af1|",
            "none",
            "Ada Lo/Sun/A; Ben Ng/Sat/A; Ben Ng/Sun/A; Cy Roe/Sat/A",
        ),
        ("Name|Day|Notes\nAda Lo|Sat, Sun|Sun only\nBen Ng|Sat|", "move", "Ada Lo/Sun/any; Ben Ng/Sat/any"),
        (
            "Name|Game|Would you like to GM?\nAda Lo|af1|No\nBen Ng|af1|Maybe next time\nCy Roe|af1|No",
            "keep",
            "Ada Lo/A; Ben Ng/A; Cy Roe/A",
        ),
        (
            "Name|Which days?|Saturday game|Sunday game\nAda Lo|Saturday|af1|Snakes\nBen Ng|Sunday||af1",
            "leave-out",
            "Ada Lo/Saturday/A; Ben Ng/Sunday/A",
        ),
        ("Name|Fri game|Sat game|Will you attend?\nAda Lo|af1|Snakes|No\nBen Ng|||Yes", "keep", "Ben Ng/any"),
        ("Name|Slot (we will give you one)\nAda Lo|Fri, Sat\nBen Ng|Sat", "fri", "Ada Lo/Fri/any; Ben Ng/Sat/any"),
    ],
)
def test_one_answer_settles_them(sheet, answer, wanted):
    assert seats(answered(sheet, answer)) == wanted


@pytest.mark.parametrize(
    ("headings", "rows"),
    [
        ("Will you attend?", ("Yes, both days", "Yes, Saturday only", "Yes, both days", "No")),
        ("Are you coming to game night at the pub?", ("Yes", "No", "Yes", "No")),
        ("Are you happy to just play, rather than GM?", ("Yes", "No", "Yes", "Yes")),
        ("Number of guests|How many will be playing?", ("0|0", "2|2", "1|1", "0|0")),
        ("Paid|Date", ("£5|3/3", "£5|5/3", "|", "£5|3/3")),
        ("Driving?|Spaces", ("Y|3", "N|", "Y|2", "N|")),
        (
            "When can you NOT play? [Sat]|When can you NOT play? [Sun]",
            ("Morning|Morning", "Afternoon|", "|Morning", "|"),
        ),
    ],
)
def test_such_columns_are_questions(headings, rows):
    lines = (f"{name}|af1|{row}" for name, row in zip(("Ada Lo", "Ben Ng", "Cy Roe", "Dev Rao"), rows, strict=True))
    assert read("\n".join([f"Name|Game|{headings}", *lines])).questions
