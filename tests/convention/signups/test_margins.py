"""Words outside the list, and tabs other than the list's, are read or asked about."""

import pytest

from tests.convention.signups.support import answered, read, seats, workbook

LIST = "Order ID|Name|Email|Game\n1001|Ada Lo|ada@x.org|Snakes\n1002|Ben Ng|ben@x.org|Snakes\n1003|Cy Roe|cy@x.org|af1"
SHORT = "Name|Game|Paid\nAda Lo|Snakes|y\nBen Ng|Snakes|y\nCy Roe|af1|y"
GRID = "Name|Sat 10am|Sat 2pm\nAda Lo|X|\nBen Ng||X"
EVERYONE, WITHOUT_BEN = "Ada Lo/S; Ben Ng/S; Cy Roe/A", "Ada Lo/S; Cy Roe/A"
MEMBERS = "ID|Name\n1|Ada Lo\n2|Ben Ng\n3|Cy Roe"


@pytest.mark.parametrize(
    ("tabs", "wanted"),
    [
        ({"Refunds": "Order ID|Amount\n1002|5.00"}, WITHOUT_BEN),
        ({"Cancelled": "ben@x.org"}, WITHOUT_BEN),
        ({"Cancelled": "Name\nBen Ng"}, WITHOUT_BEN),
        ({"Orders": "Order ID|Status\n1001|Paid\n1002|Refunded\n1003|Paid"}, WITHOUT_BEN),
        ({"Guests": "Order ID|Guest name\n1003|Eve Wu"}, f"{EVERYONE}; Eve Wu/A/with Cy Roe"),
        ({"Payments": "Order ID|Amount|Method\n1001|£5|Card\n1002|£5|Cash"}, EVERYONE),
        ({"Summary": "Game|Count\nSnakes|2\naf1|1"}, EVERYONE),
        ({"Notes": "Bring dice\nAda has the keys"}, EVERYONE),
    ],
)
def test_another_tab_is_looked_up_or_passed_over(tabs, wanted):
    assert seats(read(workbook(Attendees=LIST, **tabs))) == wanted


@pytest.mark.parametrize(
    ("tabs", "wanted"),
    [
        ({"Notes": "Ben Ng has cancelled\nBuy crisps"}, WITHOUT_BEN),
        ({"Late": "Name|Game\nEve Wu|af1"}, f"{EVERYONE}; Eve Wu/A"),
        ({"Log": "Order ID|Event\n1002|Paid\n1002|Refunded"}, None),
        ({"Changes": "Order ID|Game\n1002|af1"}, None),
        ({"Payments": "Order ID|Total\n1001|5\n1002|5"}, EVERYONE),
    ],
)
def test_a_tab_that_may_change_a_seat_stops_the_reading(tabs, wanted):
    book = workbook(Attendees=LIST, **tabs)
    assert read(book).questions or read(book).faults
    assert wanted is None or seats(answered(book)) == wanted


def test_a_session_is_looked_up_without_its_number_of_seats():
    sessions = "Session|Game|Time|Seats\nS1|Snakes|Sat 10am|2\nS2|af1|Sat 2pm|1"
    book = workbook(People="Name|Session\nAda Lo|S1\nBen Ng|S2", Sessions=sessions)
    assert seats(read(book)) == "Ada Lo/Sat 10am/S; Ben Ng/Sat 2pm/A"


def test_members_without_a_booking_are_asked_about():
    book = workbook(Members=MEMBERS, Bookings="ID|Member ID|Game\n1|2|Snakes\n2|3|af1")
    assert [question.cells for question in read(book).questions] == ["See row 2 (Ada Lo)."]
    assert seats(answered(book, "leave-out")) == "Ben Ng/S; Cy Roe/A"
    assert seats(answered(book, "keep")) == "Ada Lo/any; Ben Ng/S; Cy Roe/A"


def test_a_booking_for_an_unknown_member_is_a_fault():
    book = workbook(Members=MEMBERS, Bookings="Member ID|Game|Slot\n2|Snakes|Fri\n7|af1|Fri")
    assert [fault.row for fault in read(book).faults if "matches nobody" in fault.message] == [3]


@pytest.mark.parametrize(
    ("sheet", "wanted"),
    [
        (f"{SHORT}\nBen Ng can't come", WITHOUT_BEN),
        (f"{SHORT}\n|Ben has cancelled", WITHOUT_BEN),
        (f"{SHORT}\n|Cy moved to Snakes", "Ada Lo/S; Ben Ng/S; Cy Roe/S>A"),
        (f"Ada is running Snakes\n{SHORT}", "Ada Lo/S/gm; Ben Ng/S; Cy Roe/A"),
    ],
)
def test_words_about_one_person_are_a_note_on_their_row(sheet, wanted):
    assert len(read(sheet).questions) == 1
    assert seats(answered(sheet)) == wanted


@pytest.mark.parametrize(
    "sheet",
    [
        f"Highlighted = GM\n{SHORT}",
        f"Names in yellow are on the waiting list\n{SHORT}",
        f"{SHORT}\nRed = cancelled",
        f"{SHORT}\nSnakes on a Plane is cancelled",
        f"Also coming: Eve Wu, Fay Li\n{SHORT}",
        f"{SHORT}\n||Ada and Cy are bringing a friend each",
        f"Mark the slots you CAN'T do\n{GRID}",
        f"Put an x where you are unavailable\n{GRID}",
    ],
)
def test_words_that_cannot_be_acted_on_are_a_question(sheet):
    assert ["can't act on" in question.text for question in read(sheet).questions] == [True]


@pytest.mark.parametrize("line", ["--- cut-off ---", "FULL"])
def test_a_line_under_a_list_may_start_a_waiting_list(line):
    assert seats(answered(f"{SHORT}\n{line}\nEve Wu|af1|", "wait")) == f"{EVERYONE}; Eve Wu/A/waitlisted"


@pytest.mark.parametrize(
    ("sheet", "wanted"),
    [
        (f"Please tell us if you can't come\n{SHORT}", EVERYONE),
        (
            "Name|Game\nAda Lo*|Snakes\nBen Ng (W)|af1\nCy W|af1\n* = GM|W = waiting list",
            "Ada Lo/S/gm; Ben Ng/A/waitlisted; Cy W/A",
        ),
        (
            "Name|Fri|Sat\nAda Lo|X|P\nBen Ng|G|X\nKey: P = playing, G = GM, X = away",
            "Ada Lo/Sat/any; Ben Ng/Fri/any/gm",
        ),
        ("S = Snakes, A = Air Force One\nName|Game\nAda Lo|S (GM)\nBen Ng|A, S", "Ada Lo/S/gm; Ben Ng/A>S"),
        ("GM:|Odette Marlow\nPlayer|Contact\nAda Lo|ada@x.org\nBen Ng|ben@x.org", None),
    ],
)
def test_a_key_is_applied_and_a_title_is_no_person(sheet, wanted):
    roster = read(sheet)
    assert seats(roster) == wanted if wanted else "Player" not in [each.name for each in roster.people]


def test_a_title_may_say_that_numbers_are_ratings():
    sheet = "Rate each game, 2 is best\nName|Snakes|Air Force One\nAda Lo|1|2\nBen Ng|2|1"
    assert seats(answered(sheet, "rating")) == "Ada Lo/A>S; Ben Ng/S>A"


def test_a_guest_may_have_a_game_of_their_own():
    sheet = "Name|Game|Guest's name|Guest's game\nAda Lo|Snakes|Ben Ng|af1\nCy Roe|af1|Dev Rao|\nEve Wu|af1||"
    assert seats(read(sheet)) == "Ada Lo/S; Ben Ng/A; Cy Roe/A; Dev Rao/A/with Cy Roe; Eve Wu/A"


@pytest.mark.parametrize(
    ("sheet", "wanted"),
    [
        ("Name|Game||Waiting list\nAda Lo|Snakes||Eve Wu\nBen Ng|af1", "Ada Lo/S; Ben Ng/A; Eve Wu/any/waitlisted"),
        ("Name|Game||Dropped out\nAda Lo|Snakes||Ben Ng\nBen Ng|Snakes\nCy Roe|af1", WITHOUT_BEN),
        (
            "Confirmed|Game||Waiting list|Game\nAda Lo|Snakes||Eve Wu|af1\nBen Ng|af1",
            "Ada Lo/S; Ben Ng/A; Eve Wu/A/waitlisted",
        ),
        ("Name|Game||Tally|\nAda Lo|Snakes||af1|1\nBen Ng|Snakes||Snakes|2\nCy Roe|af1", EVERYONE),
        (
            "Snakes on a Plane\nGM: Zoe Po\nName|Phone||Reserves\nAda Lo|07700 900123||Eve Wu\nBen Ng|07700 900124",
            "Zoe Po/S/gm; Ada Lo/S; Ben Ng/S; Eve Wu/S/waitlisted",
        ),
        ("Name|Game||GM\nAda Lo|Snakes||Zoe Po\nBen Ng|Snakes||Zoe Po", "Ada Lo/S/#1; Zoe Po/S/#1/gm; Ben Ng/S/#1"),
        ("Game|Player 1|Player 2||Reserve\naf1|Ada Lo|Ben Ng||Eve Wu", "Ada Lo/A/#1; Ben Ng/A/#1; Eve Wu/A/waitlisted"),
    ],
)
def test_what_stands_beyond_an_empty_column_may_be_a_list_of_its_own(sheet, wanted):
    assert seats(read(sheet)) == wanted


def test_a_seat_may_be_passed_on():
    assert seats(read("Name|Game|Transferred to\nAda Lo|Snakes|Eve Wu\nBen Ng|af1|")) == "Eve Wu/S; Ben Ng/A"
    noted = "Name|Game|Notes\nAda Lo|Snakes|Eve Wu is taking her place\nBen Ng|af1|"
    assert seats(answered(noted, "replace")) == "Eve Wu/S; Ben Ng/A"


def test_someone_who_ticks_no_game_may_say_that_any_will_do():
    sheet = "Name|Snakes|Air Force One|Comments\nAda Lo|Yes|No|\nBen Ng|No|No|surprise me\nCy Roe|No|No|"
    assert seats(read(sheet)) == "Ada Lo/S; Ben Ng/any"


@pytest.mark.parametrize(
    "sheet",
    [
        "Seat|Name|Game\n1|Ada Lo|Snakes\n2|Ben Ng|Snakes\n1|Cy Roe|af1\n2|Dev Rao|af1",
        "Name|Event\nAda Lo|Meetup October\nBen Ng|Meetup October\nCy Roe|Meetup March\nDev Rao|Meetup March",
    ],
)
def test_numbered_seats_and_other_months_are_questions(sheet):
    assert [question.text[:14] for question in read(sheet).questions] == ["What is column"]


@pytest.mark.parametrize("heading", ["Archive", "Next Month", "Still To Ask"])
def test_a_lone_cell_may_head_people_who_need_no_seat(heading):
    sheet = f"{SHORT}\n{heading}\nEve Wu|af1|y"
    assert seats(answered(sheet, "below-leave-out")) == EVERYONE
    assert seats(answered(sheet, "below-wait")) == f"{EVERYONE}; Eve Wu/A/waitlisted"
    assert seats(answered(sheet, "skip")) == f"{EVERYONE}; Eve Wu/A"


@pytest.mark.parametrize(
    "name", ["~~Ben Ng~~", "B̶e̶n̶ ̶N̶g̶", "❌ Ben Ng", "Ben Ng ❌", "zz Ben Ng", "// Ben Ng", "#Ben Ng"]
)
def test_a_sign_that_may_strike_a_name_out_is_a_question(name):
    sheet = SHORT.replace("Ben Ng", name).replace("Ada Lo", "Ada Lo ✅")
    assert (seats(answered(sheet, "leave-out")), seats(answered(sheet, "keep"))) == (WITHOUT_BEN, EVERYONE)


@pytest.mark.parametrize(
    ("sheet", "wanted"),
    [
        ("Name|Game|Slot\nAda Lo|Snakes|Fri\n|af1|Sat\nCy Roe|af1|Fri", "Ada Lo/Fri/S; Ada Lo/Sat/A; Cy Roe/Fri/A"),
        ("Game|Name\nSnakes|Ada Lo\n|Ben Ng\naf1|Cy Roe", EVERYONE),
    ],
)
def test_a_blank_in_an_outline_may_repeat_the_cell_above(sheet, wanted):
    assert seats(answered(sheet, "above")) == wanted


def test_a_ticket_whose_name_is_still_to_come_is_not_dropped():
    roster = read("Name|Game|Ticket\nInfo Requested|Snakes|General\nBen Ng|af1|General")
    assert [fault.row for fault in roster.faults] == [2]


@pytest.mark.parametrize("cell", ["Snakes -> af1", "Snakes → af1", "~~Snakes~~ af1", "Snakes ❌ af1 ✅"])
def test_a_sign_between_games_is_a_question(cell):
    assert seats(answered(f"Name|Game\nAda Lo|{cell}", "only-air-force-one")) == "Ada Lo/A"


@pytest.mark.parametrize(
    "sheet",
    [
        "Name|Status\nAda Lo|Waitlist -> Confirmed\nBen Ng|Confirmed",
        "Name|Status\nAda Lo|Confirmed 🚫\nBen Ng|Confirmed",
        "Name|Seats\nAda Lo|1-2\nBen Ng|2?\nCy Roe|1",
        "Name|Sat 10am|Sat 2pm (waiting list)\nAda Lo|x|x",
        "Name|Snakes|Air Force One (CANCELLED)\nAda Lo|x|\nBen Ng||x",
    ],
)
def test_a_sign_or_a_remark_that_may_change_an_answer_is_a_question(sheet):
    assert len(read(sheet).questions) == 1


@pytest.mark.parametrize(
    ("sheet", "wanted"),
    [
        ("Name|Game (1=Snakes, 2=Air Force One)\nAda Lo|1\nBen Ng|1\nCy Roe|2", EVERYONE),
        ("Name|Game|Attending (1=yes, 2=no)\nAda Lo|Snakes|1\nBen Ng|af1|2\nCy Roe|af1|1", WITHOUT_BEN),
        ("Name|Game|Attending (0=yes, 1=no)\nAda Lo|Snakes|0\nBen Ng|af1|1\nCy Roe|af1|0", WITHOUT_BEN),
        ("AL = Air Force One\nName|Game\nAl|AL", "Al/A"),
    ],
)
def test_a_column_is_read_by_its_key(sheet, wanted):
    assert seats(read(sheet)) == wanted
