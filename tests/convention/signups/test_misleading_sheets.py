"""Whole sheets in which a word, a name or a column could be taken for something else."""

import pytest

from tests.convention.signups.support import answered, read, seats

CASES = {
    "a message's time is no slot": (
        "[03/05, 18:02] Jess Harlow: Snakes please\n[03/05, 18:09] Lola Reyes: Slash-fest!",
        "Jess Harlow/S; Lola Reyes/F",
    ),
    "a first name keeps its own surname": (
        "Xyz first name|Attendee first name|Attendee last name\nJo|Ada|Lovell\nKit|Ben|Okoro",
        "Ada Lovell/any; Ben Okoro/any",
    ),
    "a chat may list who is in and who is out": (
        "IN:\nAda Lovell\nBen Okoro\nOUT:\nDev Patel",
        "Ada Lovell/any; Ben Okoro/any",
    ),
    "a favourite comes before what else would do": (
        "Name|If your favourite is full, what else would do?|Favourite game\nAda|af1|Snakes\nBen|Snakes|af1",
        "Ada/S>A; Ben/A>S",
    ),
    "a status may end a wait": (
        "Name|Status\nAda|Warteliste\nBen|von Warteliste nachgerückt",
        "Ada/any/waitlisted; Ben/any",
    ),
    "labels may run down the middle": (
        "Snakes|Seat|Slash-fest\nTheo Reid|GM|\nNiall Osei|1|Sam Price\n|Reserve 1|Carys Marsh",
        "Theo Reid/S/gm; Niall Osei/S; Sam Price/F; Carys Marsh/F/waitlisted",
    ),
    "numbered names are those who come": (
        "Parent name|Game|First name 1|Last name 1|First name 2|Last name 2\nJo Hart|af1|Ada|Lovell|Ben|Okoro",
        "Ada Lovell/A; Ben Okoro/A/with Ada Lovell",
    ),
    "a child who is not there has no session": (
        "Child 1 name|Child 1 game|Child 1 session|Child 2 name|Child 2 game|Child 2 session\n"
        "Ada Lovell|af1|Morning|Ben Okoro|Snakes|Morning\nDev Patel|af1|Evening|||",
        "Ada Lovell/Morning/A; Ben Okoro/Morning/S; Dev Patel/Evening/A",
    ),
    "a family's row is not a table of its own": (
        "Phone|Kids attending|Game\n555-0101|Cody Meyer & Paige Meyer|af1\n555-0102|Sofia Vega|af1",
        "Cody Meyer/A; Paige Meyer/A/with Cody Meyer; Sofia Vega/A",
    ),
    "blocks side by side have their own labels": (
        "Snakes|||Slash-fest\nGM|Ada Lovell||1|Dev Patel\n1|Ben Okoro||Reserve|Edie Marsh",
        "Ada Lovell/S/gm; Ben Okoro/S; Dev Patel/F; Edie Marsh/F/waitlisted",
    ),
    "semicolons part a chart's names": ("Snakes|Slash-fest\nAda Lo; Ben Wu|Cy Fox", "Ada Lo/S; Ben Wu/S; Cy Fox/F"),
    "a ditto mark may repeat a name": (
        'Name|Day|Game\nAda|Saturday|af1\n"|Sunday|Snakes',
        "Ada/Saturday/A; Ada/Sunday/S",
    ),
    "a game may be run by someone": ("Snakes\nRun by Owen Tull\nAda Lo", "Owen Tull/S/gm; Ada Lo/S"),
    "a game may have its players on the same line": (
        "Saturday:\nSnakes: GM: Ada Lo, Ben Wu\nReserves: Cy Fox, Di Orr\nSlash-fest: Ed Hart",
        "Ada Lo/Saturday/S/gm; Ben Wu/Saturday/S; Cy Fox/Saturday/S/waitlisted; Di Orr/Saturday/S/waitlisted; "
        "Ed Hart/Saturday/F",
    ),
    "commas may have parted a game's players": ("Snakes: Ada|Ben\nSlash-fest: Cy|Dev", "Ada/S; Ben/S; Cy/F; Dev/F"),
    "a timetable's rooms are no slots": (
        "Time|Hall|Library\nSaturday|Snakes: Ada, Ben|Slash-fest: Cy, Dev",
        "Ada/Saturday/S/#Hall; Ben/Saturday/S/#Hall; Cy/Saturday/F/#Library; Dev/Saturday/F/#Library",
    ),
    "a timetable's rooms may be at the side": (
        "|Saturday|Sunday\nLibrary|Snakes: Ada, Ben|Slash-fest: Cy, Dev",
        "Ada/Saturday/S/#Library; Ben/Saturday/S/#Library; Cy/Sunday/F/#Library; Dev/Sunday/F/#Library",
    ),
    "an order's status is on its first row": (
        "Order|Buyer|Status|Ticket|Attendee\nA1|Ada|Refunded|af1|Ada\nA1|||af1|Ben\nA2|Cy|Paid|af1|Cy\nA2|||af1|",
        "Cy/A; Cy (guest 1)/A/with Cy",
    ),
    "an empty seat is no header": (
        "|Snakes|Slash-fest\nSeat 1|Ada Lovell|Sam Hart\nSeat 2|(free)|Pia Hart\nSeat 3|(free)|(free)",
        "Ada Lovell/S; Sam Hart/F; Pia Hart/F",
    ),
    "a game's seats do not make it a header": (
        "Snakes on a Plane (5 seats)|\n|GM Ada Lovell\n|Ben Hart\nSlash-fest (5 seats)|\n|Dev Hart",
        "Ada Lovell/S/gm; Ben Hart/S; Dev Hart/F",
    ),
    "one table's GM is not the next table's": (
        "Snakes|Slash-fest\nGM|\nAda Lovell|\nPlayers|\nBen Hart|Dev Hart",
        "Ada Lovell/S/gm; Ben Hart/S; Dev Hart/F",
    ),
    "one table's waiting list ends with its slot": (
        "Morning|\nSlash-fest|Snakes\nAda Lo|Ben Wu\nWaitlist|GM\nCy Fox|Di Orr\nEvening|\nSlash-fest|Snakes\nEd Hart",
        "Ada Lo/Morning/F; Ben Wu/Morning/S; Cy Fox/Morning/F/waitlisted; Di Orr/Morning/S/gm; Ed Hart/Evening/F",
    ),
    "a game above the lists heads them all": (
        "Snakes\nSaturday|||Sunday\nName|Phone||Name|Phone\nAda|07700 900121||Ben|07700 900122",
        "Ada/Saturday/S; Ben/Sunday/S",
    ),
    "a waiting list may have days of its own": (
        "Name|Game\nSaturday\nAda Lo|af1\nSunday\nBen Wu|af1\nWaiting list\nSaturday\nCy Fox|af1\nSunday\nDi Orr|af1",
        "Ada Lo/Saturday/A; Ben Wu/Sunday/A; Cy Fox/Saturday/A/waitlisted; Di Orr/Sunday/A/waitlisted",
    ),
    "an empty waiting list does not hold the next day": (
        "Name|Game\nSaturday:\nAda Lo|af1\nWaiting list\nSunday:\nBen Wu|af1",
        "Ada Lo/Saturday/A; Ben Wu/Sunday/A",
    ),
    "a heading may stand in any column of people": (
        "#|Who|Game\n1|Ada|af1\n|WAITING LIST\n2|Ben|af1",
        "Ada/A; Ben/A/waitlisted",
    ),
    "players follow the GMs": ("Name\nGMs\nAda Lo\nPlayers\nBen Wu", "Ada Lo/any/gm; Ben Wu/any"),
    "a row of a chart is no header": (
        "Table 1|GM|Ben Okoro\nTable 1|Players|Sam Hart\n||Edie Marsh",
        "Ben Okoro/any/#1/gm; Sam Hart/any/#1; Edie Marsh/any/#1",
    ),
    "a room is no player": (
        "When|What|Where|Who's playing\nSat 10am|Slash-fest|Hall|Ollie Rand, Rafi Cohen, Tim Hart",
        "Ollie Rand/Sat 10am/F/#1; Rafi Cohen/Sat 10am/F/#1; Tim Hart/Sat 10am/F/#1",
    ),
    "people may run across the sheet": (
        "Name|Ada Lovell|Ben Okoro|Dev Patel\nGame|af1|Snakes|af1\nStatus|paid|cancelled|waiting",
        "Ada Lovell/A; Dev Patel/A/waitlisted",
    ),
    "a field's id does not hide a surname": ("First Name[ATT_fname]|Last Name[ATT_lname]\nAda|Lo", "Ada Lo/any"),
    "a note that agrees with its row is no question": (
        "Name|Game|Status|Notes\nAda|af1|paid|moved to af1\nBen|af1|paid|was on the waiting list, now confirmed",
        "Ada/A; Ben/A",
    ),
    "the host's choice is any game": ("Name|Game\nAda|af1\nBen|Host's choice", "Ada/A; Ben/any"),
    "a table may have a remark": (
        "Name|Table\nAda|1\nBen|1\nCy|1 (waiting list)",
        "Ada/any/#1; Ben/any/#1; Cy/any/waitlisted",
    ),
    "a price is not the time of the day before it": (
        "Name|Day|Fee\nAda|Sat|1.21\nBen|Sun|0.98",
        "Ada/Sat/any; Ben/Sun/any",
    ),
    "lists side by side keep the times above them": (
        "Early session (12pm)|||Late session (4pm)|\nName|Game||Name|Game\nAda|af1||Ben|af1",
        "Ada/12pm/A; Ben/4pm/A",
    ),
    "a game that someone waits for gives no seat": (
        "Name|Booked game|Waitlisted game\nAda|af1|\nBen||Snakes",
        "Ada/A; Ben/S/waitlisted",
    ),
    "if no does not rule a game out": (
        "Name|Will you be GMing?|If no, what would you like to play?\nAda|No|af1\nBen|No|Snakes",
        "Ada/A; Ben/S",
    ),
    "a game in initials is no ditto mark": ("Name|Game\nAda|af1\nBen|S.o.a.P.", "Ada/A; Ben/S"),
    "a title that has the word day is no slot": (
        "Away day: rank all the games below\nName|Snakes|af1\nAda|2|1",
        "Ada/A>S",
    ),
    "a slot is printed without the rest of its question": (
        "Name|Round 1 pick|Round 2 pick\nAda|af1|Snakes",
        "Ada/Round 1/A; Ada/Round 2/S",
    ),
    "a weekend pass with no day is for every day": (
        "Name|Ticket|Day\nAda|Weekend pass|\nBen|Day pass|Sat\nCy|Day pass|Sun\nDi|Weekend pass|Sun",
        "Ada/Sat/any; Ada/Sun/any; Ben/Sat/any; Cy/Sun/any; Di/Sun/any",
    ),
    "reserving a seat is not being a reserve": (
        "Name|Sign-up type\nAda|Reserve a seat\nBen|Join the waitlist",
        "Ada/any; Ben/any/waitlisted",
    ),
    "a refund may word its ticket in another way": (
        "Order|Name|Item|Qty\n101|Ada|af1|1\n102|Ben|af1|1\n103|Ben|af1 (Refund)|-1",
        "Ada/A",
    ),
    "should does not tie a question to the slot before it": (
        "Name|Saturday|Sunday|What game should we put you down for?\nAda|x|x|af1\nBen|x||Snakes",
        "Ada/Saturday/A; Ada/Sunday/A; Ben/Saturday/S",
    ),
    "a slot is printed without a shops label": (
        "Name|Slot\nAda|Time:Friday 7pm\nBen|Time: Sunday 2pm",
        "Ada/Friday 7pm/any; Ben/Sunday 2pm/any",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_sheet_is_read_as_it_was_meant(case):
    sheet, wanted = CASES[case]
    assert seats(read(sheet)) == wanted


@pytest.mark.parametrize(("answer", "guests"), [("ben-okoro", ["Sue"]), ("other", ["Ben", "Sue"])])
def test_a_guest_with_the_hosts_first_name_is_a_question(answer, guests):
    roster = answered("Name|Guests\nAda Lo|\nBen Okoro|Ben and Sue", answer)
    assert [person.name for person in roster.people] == ["Ada Lo", "Ben Okoro", *guests]


def test_an_answer_is_no_header_however_many_columns_have_it():
    sheet = "Name|Fri|Sat|Sun|Mon\nAda|Attending|||\nBen|Attending|Attending|Attending|Attending\nCy||Attending||"
    assert seats(read(sheet)).startswith("Ada/Fri/any; Ben/Fri/any")


def test_no_preference_does_not_cost_a_seat():
    sheet = "Name|Do you have a preferred game?\nAda|Snakes\nBen|No\nCy|af1"
    assert seats(answered(sheet, "any")) == "Ada/S; Ben/any; Cy/A"


@pytest.mark.parametrize(
    "sheet",
    [
        "End Date|Name|Slot\n2027-03-02 10:37|Ada|Sat 10am\n2027-03-04 15:11|Ben|Sat 2pm",
        "Name|Ticket|Event ends\nAda|af1 - Sat 10am|22:00\nBen|af1 - Sat 2pm|22:00",
    ],
)
def test_the_end_of_a_form_or_of_the_event_is_not_the_end_of_a_slot(sheet):
    assert [(person.slot, person.end) for person in read(sheet).people] == [("Sat 10am", ""), ("Sat 2pm", "")]


@pytest.mark.parametrize("own", ["", "Edie Marsh"])
def test_a_tables_gm_may_have_a_row_too(own):
    sheet = f"Name|Game|GM\nAda Lo|Snakes|Edie Marsh\nBen Orr|Snakes|Edie Marsh\nEdie Marsh|Snakes|{own}"
    assert seats(read(sheet)) == "Ada Lo/S/#1; Edie Marsh/S/#1/gm; Ben Orr/S/#1"


def test_a_gm_cannot_play_another_game_at_the_same_time():
    assert read("Name|Game|GM\nAda Lo|Snakes|Edie Marsh\nEdie Marsh|af1|").faults


@pytest.mark.parametrize("name", ["Will", "Nina", "Hope", "May", "Les"])
def test_a_first_name_that_is_also_a_word_is_no_heading(name):
    sheet = f"Snakes|Slash-fest\n{name} (GM)|Ben\nDev|Cara"
    assert seats(read(sheet)) == f"{name}/S/gm; Ben/F; Dev/S; Cara/F"


def test_a_name_that_also_means_nothing_is_a_question():
    assert seats(answered("Name|Game\nAda|af1\nNix|Snakes", "whole")) == "Ada/A; Nix/S"


def test_a_column_of_wishes_does_not_stand_in_for_missing_names():
    assert read("Game|Slot|Keep apart from\nSnakes|Sat|\nSnakes|Sun|\naf1|Sat|Ada").questions


@pytest.mark.parametrize("word", ["Domingo", "Cash", "Judge"])
def test_a_word_among_first_names_may_be_a_name_or_a_heading(word):
    assert "may be a name or a heading" in read(f"Name\nAda\n{word}\nBen").faults[0].message
    assert f"{word} Ruiz/any" in seats(read(f"Name\nAda\n{word} Ruiz\nBen"))


@pytest.mark.parametrize("remark", ["cancelled", "{} - cancelled", "can't come any more"])
@pytest.mark.parametrize(
    "column",
    [
        "Email|a@example.org|b@example.org|c@example.org",
        "Timestamp|2027-01-01 10:11|2027-01-02 10:12|2027-01-03 10:13",
        "Group|Owls|Owls|Owls",
        "Sit with|Ben Okoro|Ada Lovell|Ada Lovell",
        "Willing to GM|no|yes|yes",
        "Large print|no|no|yes",
        "Topics to avoid|spiders|none|spiders",
    ],
)
def test_a_cancellation_may_be_typed_into_any_column(column, remark):
    heading, one, two, three = column.split("|")
    sheet = f"Name|{heading}\nAda Lovell|{one}\nBen Okoro|{two}\nCara Nguyen|{remark.format(three)}"
    assert read(sheet).questions
    assert [each.name for each in answered(sheet).people] == ["Ada Lovell", "Ben Okoro"]


def test_one_ditto_mark_is_found_in_a_long_list():
    rows = "".join(f"Player {n}|Saturday\n" for n in range(1, 121))
    assert seats(read(f'Name|Day\n{rows}"|Sunday')).endswith("Player 120/Saturday/any; Player 120/Sunday/any")
