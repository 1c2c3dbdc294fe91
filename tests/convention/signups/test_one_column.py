"""One more column beside six names and their games. Its heading must never outweigh what its cells say."""

import pytest

from tests.convention.signups.support import answered, read, saved_as, seats

NAMES = ("Ada Lovell", "Ben Okoro", "Cara Nguyen", "Dev Patel", "Edie Marsh", "Finn Walsh")


def beside_names(*columns):
    """Each column is a heading and its cells, with "|" between them. The last cells may be left off."""
    cells = [(column + "|" * 6).split("|")[:7] for column in columns]
    return read(saved_as(zip(("Name", *NAMES), *cells, ("Game", *["af1"] * 6), strict=True)))


def changes(roster):
    """Sum up the requests that differ from one plain seat for each name."""
    found, plain = seats(roster).split("; "), [f"{name}/A" for name in NAMES]
    gone = [f"no {name}" for name in NAMES if name not in "".join(found)]
    return "; ".join([*(each for each in found if each not in plain), *gone])


@pytest.mark.parametrize(
    "column",
    [
        "Who else is in your group?|Pete Lang||Bill Torrance|just me",
        "Bringing (also playing)|Claire Ashby|||+1|-|no",
        "Your party|Me|Me + 1|Me|Me + 3|Me + 1|Me",
        "Reservation for|1 adult|2 adults, 1 child|1 adult|2 adults",
        "Junior players with you||my 14 year old||2 nephews",
        "Registering with||Sue Okoro|Sam Lee",
        "Guest's age||41||29",
        "Child's name||Joe Hart|||Poppy Marsh",
        "Child tickets|0|2|0|0|1|0",
        "Additional registrants||Okoro, Sue||Raj Shah",
        "Sign-up option|Player|Player + guest|Player|Player|Player|Player",
        "Anything else?|My wife is coming too and would like to play",
        "Anything else?|There will be three of us",
        "Access needs|Ground floor please. My husband will be playing too",
        "Comments|Afraid I'm going to have to bail",
        "Comments|Been waiting all month for this",
        "Canceled By||Invitee|||Host",
        "Parking permit status|Approved||Waitlisted|Declined||Approved",
        "On the wait list (office use)|0|0|0|1|0|1",
        "Could you run the tuck shop?|No|Yes|No|No|Yes|No",
        "Booking date|Sat 12 July, 10am|Sat 12 July, 2pm|Sat 12 July, 10am|Sat 12 July, 2pm",
        "How can we make you comfortable?|A cushion would be great||Introduce me to people",
        "Group name|The Dice Goblins|Patel Family|Tuesday Crew",
        "Balance due on the day|£0|£5|£5|£0|£0|£5",
        "Transaction type|Sale|Sale|Sale|Sale|Refund|Sale",
        "Do you have a preferred GM?|Yes|No|No|Yes|No|No",
        "No shows|0|1|0|2|0|0",
        "Refund requested|No|Yes|No|No|No|Yes",
        "Number of guests|0|NaN|1|2|0|0",
        "Gift voucher from||Sue Okoro||Mum and Dad",
        "Sign-up slot|Player 1|Player 2|GM|Player 3|Player 4|Player 5",
        "Badge type|Friday Only|Saturday Only|Sunday Only|Saturday + Sunday|Fri-Sun|Friday",
        "Session|early|late|late pls|early|late|early",
        "When|Sat pm|Sat afternoon",
        "When|Fri 7:30|Fri 7:30pm",
        "Status|Booked|Booked|Booked (was waitlisted)|Waitlisted|Booked|Cancelled",
        "Guest name|Sue Lo|TBC",
        "Notes|I'm bringing a friend who's never played",
        "Notes|I've decided not to come",
        "Before or after lunch?|Before lunch|After lunch|after|before|Both|After lunch",
    ],
)
def test_a_column_that_may_change_a_seat_is_a_question(column):
    assert beside_names(column).questions


@pytest.mark.parametrize(
    ("column", "wanted"),
    [
        ("How many seats do you need?|1|two|just one|1|1|1", "Ben Okoro (guest 1)/A/with Ben Okoro"),
        ("How many will be joining you?|0|1|0|0|0|0", "Ben Okoro (guest 1)/A/with Ben Okoro"),
        ("Will your partner be playing too?|No|Yes|No|No|No|No", "Ben Okoro (guest 1)/A/with Ben Okoro"),
        ("Guests||Sue Okoro (wife)", "Sue Okoro/A/with Ben Okoro"),
        ("Add a guest seat|Yes (+£5)|No|No|No|No|No", "Ada Lovell (guest 1)/A/with Ada Lovell"),
        ("Tick if you are running the game|✔", "Ada Lovell/A/gm"),
        ("Hosting the game or joining?|Hosting|Joining|Joining|Joining|Joining|Joining", "Ada Lovell/A/gm"),
        ("Date added to waitlist|3 Oct", "Ada Lovell/A/waitlisted"),
        ("Invite sent|Yes|Yes|Yes|Yes|Yes|Yes", ""),
        ("Game you are GMing (if any)|af1", "Ada Lovell/A/gm"),
        ("Reserve GM?|||yes", "Cara Nguyen/A/volunteer"),
        ("Role|Player ($5)|Player / Standby GM", "Ben Okoro/A/volunteer"),
        ("List|Main|Main|Main|Waiting|Main|Main", "Dev Patel/A/waitlisted"),
        ("Last login|2 days ago|Yesterday|3 weeks ago|Never|Today|5 days ago", ""),
        ("Coming to the pub?|Yes|Can't make it|Yes|No|No|Yes", ""),
    ],
)
def test_a_plain_column_is_read(column, wanted):
    assert changes(beside_names(column)) == wanted


@pytest.mark.parametrize(
    ("column", "slots"),
    [
        ("Run starts at|Sat 20:00|Sat 20:00|Sat 20:00|Sat 20:00|Sat 20:00|Sat 20:00", {"Sat 20:00"}),
        ("Registered time slots|Fri 7pm|Sat 9am|Fri 7pm|Sat 9am|Fri 7pm|Sat 9am", {"Fri 7pm", "Sat 9am"}),
        ("Session start - end|Sat 10:00 - 13:00|Sat 14:00 - 17:00", {"Sat 10:00 - 13:00", "Sat 14:00 - 17:00", ""}),
        ("Your sessions|S1|S1 S2|S2|S1|S2|S2", {"S1", "S2"}),
        ("Your sessions|S1|S1+S2|S2|S1|S2|S2", {"S1", "S2"}),
        ("Time|Midnight (11.30pm)|8pm|8pm|8pm|8pm|8pm", {"Midnight (11.30pm)", "8pm"}),
    ],
)
def test_a_column_of_times_gives_its_slots(column, slots):
    roster = beside_names(column)
    assert not roster.questions
    assert {person.slot for person in roster.people} == slots
    assert not any(person.gm or person.volunteer for person in roster.people)


@pytest.mark.parametrize(
    ("columns", "guests"),
    [
        (("Adult guests|1|0|0|0|0|0", "Child guests|2|1|0|0|0|0"), 4),
        (("Adults|1|2|1|1|1|1", "Children|0|1|0|2|0|0"), 4),
        (("Bringing guests?|Yes|No|Yes|No|No|No", "How many guests?|2"), 3),
        (("Bringing guests?|Yes|No|No|Yes|No|No", "If so, how many?|2||0|1"), 3),
    ],
)
def test_columns_of_guests_add_up(columns, guests):
    assert changes(beside_names(*columns)).count("(guest") == guests


@pytest.mark.parametrize(
    "columns",
    [
        ("Guests|2|0|1|0|0|0", "Child guests|1|0|0|0|0|0"),
        ("Bringing a partner?|no|yes|no|yes|no|no", "Will your partner play?||yes||no"),
        ("Paid seats|1|2|0|1|1|1", "Comp seats|0|0|1|1|0|0"),
        ("Guests (playing)|0|1|0|0|0|2", "Guests (not playing)|1|0|0|2|0|1"),
        ("Guest|||Sue Okoro|Priya Shah", "Guest RSVP|||Attending|Declined"),
        ("Day booked|Sat|Sat|Sun|Sun|Sun|Sat", "Time booked|11am|4pm|11am|4pm|11am|4pm"),
        ("Running on|Sat|Sat|Sun|Sun|Sat|Sun", "Running at|13:30|13:30|13:30|13:30|18:30|13:30"),
        ("Playing in the afternoon?|yes|yes|no|yes|no|yes", "Staying for the evening game?|no|yes|yes|no|yes|no"),
        ("Vote: Snakes|+1|-1|0|+1|0|-1", "Vote: Slash-fest|0|+1|-1|-1|+1|0"),
        ("Response|Not Going|Going|Going|Not Going|Going|Going", "Total Guests|0|1|1|0|2|1"),
        ("Tickets ordered|2|1|1|4|1|1", "Tickets cancelled|1|||1|1"),
    ],
)
def test_a_column_that_may_take_back_another_is_a_question(columns):
    assert beside_names(*columns).questions


@pytest.mark.parametrize(
    ("columns", "wanted"),
    [
        (
            ("Tickets|3|1|1|1|1|1", "Tickets returned|1|1|0|0|0|0"),
            "Ada Lovell (guest 1)/A/with Ada Lovell; no Ben Okoro",
        ),
        (("Confirmed?|N|N|Y|Y|Y|Y", "Waitlisted?|Y|N|N|N|N|N"), "Ada Lovell/A/waitlisted; no Ben Okoro"),
        (("Confirmed?|N|N|Y|Y|Y|Y", "Note|on the waiting list"), "Ada Lovell/A/waitlisted; no Ben Okoro"),
        (("Headcount|3|2|1|1|1|1", "Of which not playing|1|1|0|0|0|0"), "Ada Lovell (guest 1)/A/with Ada Lovell"),
        (("Coming?|No|Yes|Yes|Yes|Yes|Yes", "GM?|Yes|No|No|No|No|No"), "no Ada Lovell"),
        (("Order|1001|1002|1003|1004|1005|1006", "Payment Method|PayPal|Cash on the door|Gift card"), ""),
        (("Extra raffle tickets|5|0|2|1||10",), ""),
    ],
)
def test_columns_that_are_read_together(columns, wanted):
    assert changes(beside_names(*columns)) == wanted


@pytest.mark.parametrize(("answer", "guests"), [("ben-okoro", ["Sue"]), ("other", ["Ben", "Sue"])])
def test_a_guest_with_the_hosts_first_name_is_a_question(answer, guests):
    roster = answered("Name|Guests\nAda Lo|\nBen Okoro|Ben and Sue", answer)
    assert [person.name for person in roster.people] == ["Ada Lo", "Ben Okoro", *guests]


def test_a_price_is_not_the_time_of_the_day_before_it():
    assert seats(read("Name|Day|Fee\nAda|Sat|1.21\nBen|Sun|0.98")) == "Ada/Sat/any; Ben/Sun/any"


def test_an_answer_is_no_header_however_many_columns_have_it():
    sheet = "Name|Fri|Sat|Sun|Mon\nAda|Attending|||\nBen|Attending|Attending|Attending|Attending\nCy||Attending||"
    assert seats(read(sheet)).startswith("Ada/Fri/any; Ben/Fri/any")


def test_lists_side_by_side_keep_the_times_above_them():
    sheet = "Early session (12pm)|||Late session (4pm)|\nName|Game||Name|Game\nAda|af1||Ben|af1"
    assert seats(read(sheet)) == "Ada/12pm/A; Ben/4pm/A"


def test_a_game_that_someone_waits_for_gives_no_seat():
    assert seats(read("Name|Booked game|Waitlisted game\nAda|af1|\nBen||Snakes")) == "Ada/A; Ben/S/waitlisted"


def test_no_preference_does_not_cost_a_seat():
    sheet = "Name|Do you have a preferred game?\nAda|Snakes\nBen|No\nCy|af1"
    assert seats(answered(sheet, "any")) == "Ada/S; Ben/any; Cy/A"


def test_if_no_does_not_rule_a_game_out():
    sheet = "Name|Will you be GMing?|If no, what would you like to play?\nAda|No|af1\nBen|No|Snakes"
    assert seats(read(sheet)) == "Ada/A; Ben/S"


def test_a_note_about_a_guest_is_no_question_if_the_guest_has_a_seat():
    assert changes(beside_names("Guests|1", "Notes|Bringing my son")) == "Ada Lovell (guest 1)/A/with Ada Lovell"


def test_a_game_in_initials_is_no_ditto_mark():
    assert seats(read("Name|Game\nAda|af1\nBen|S.o.a.P.")) == "Ada/A; Ben/S"


@pytest.mark.parametrize(
    "sheet",
    [
        "End Date|Name|Slot\n2027-03-02 10:37|Ada|Sat 10am\n2027-03-04 15:11|Ben|Sat 2pm",
        "Name|Ticket|Event ends\nAda|af1 - Sat 10am|22:00\nBen|af1 - Sat 2pm|22:00",
    ],
)
def test_the_end_of_a_form_or_of_the_event_is_not_the_end_of_a_slot(sheet):
    assert [(person.slot, person.end) for person in read(sheet).people] == [("Sat 10am", ""), ("Sat 2pm", "")]


def test_a_title_that_has_the_word_day_is_no_slot():
    assert seats(read("Away day: rank all the games below\nName|Snakes|af1\nAda|2|1")) == "Ada/A>S"


def test_a_slot_is_printed_without_the_rest_of_its_question():
    assert seats(read("Name|Round 1 pick|Round 2 pick\nAda|af1|Snakes")) == "Ada/Round 1/A; Ada/Round 2/S"


def test_a_weekend_pass_with_no_day_is_for_every_day():
    sheet = "Name|Ticket|Day\nAda|Weekend pass|\nBen|Day pass|Sat\nCy|Day pass|Sun\nDi|Weekend pass|Sun"
    assert seats(read(sheet)) == "Ada/Sat/any; Ada/Sun/any; Ben/Sat/any; Cy/Sun/any; Di/Sun/any"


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


def test_reserving_a_seat_is_not_being_a_reserve():
    sheet = "Name|Sign-up type\nAda|Reserve a seat\nBen|Join the waitlist"
    assert seats(read(sheet)) == "Ada/any; Ben/any/waitlisted"


def test_a_refund_may_word_its_ticket_in_another_way():
    assert seats(read("Order|Name|Item|Qty\n101|Ada|af1|1\n102|Ben|af1|1\n103|Ben|af1 (Refund)|-1")) == "Ada/A"


def test_should_does_not_tie_a_question_to_the_slot_before_it():
    sheet = "Name|Saturday|Sunday|What game should we put you down for?\nAda|x|x|af1\nBen|x||Snakes"
    assert seats(read(sheet)) == "Ada/Saturday/A; Ada/Sunday/A; Ben/Saturday/S"


def test_any_cell_may_ask_for_large_print():
    roster = beside_names("Access needs|Ramp, large print|No large print needed|Großdruck nicht nötig|große Schrift")
    assert [person.name for person in roster.people if person.large_print] == ["Ada Lovell", "Dev Patel"]


@pytest.mark.parametrize(
    "column",
    ["Keep apart from|Ben", "Different table from|Ben", "Table-mate requests|Anyone but Ben", "Sit with|Ben no"],
)
def test_people_who_want_to_be_apart_are_not_put_together(column):
    assert changes(beside_names(column)) == "Ada Lovell/A/apart Ben Okoro"


@pytest.mark.parametrize("heading", ["Can't play with", "Exclusions (players)", "No sentar con", "Blocks"])
def test_a_column_that_names_other_rows_can_keep_them_apart(heading):
    (question,) = beside_names(f"{heading}|Ben||Dev Patel").questions
    assert "sit-apart" in [reply.value for reply in question.replies]


def test_a_slot_is_printed_without_a_shops_label():
    sheet = "Name|Slot\nAda|Time:Friday 7pm\nBen|Time: Sunday 2pm"
    assert seats(read(sheet)) == "Ada/Friday 7pm/any; Ben/Sunday 2pm/any"


def test_a_column_of_wishes_does_not_stand_in_for_missing_names():
    assert read("Game|Slot|Keep apart from\nSnakes|Sat|\nSnakes|Sun|\naf1|Sat|Ada").questions
