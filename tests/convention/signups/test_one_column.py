"""One more column beside six names and their games. Its heading must never outweigh what its cells say."""

import pytest

from tests.convention.signups.support import read, saved_as, seats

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


def test_a_note_about_a_guest_is_no_question_if_the_guest_has_a_seat():
    assert changes(beside_names("Guests|1", "Notes|Bringing my son")) == "Ada Lovell (guest 1)/A/with Ada Lovell"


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


@pytest.mark.parametrize(
    ("wish", "wanted"),
    [("Ben if possible but fine if not", "with Ben Okoro"), ("Ben yes; Dev no", "with Ben Okoro/apart Dev Patel")],
)
def test_a_closing_no_rules_out_only_the_name_beside_it(wish, wanted):
    assert changes(beside_names(f"Sit with|{wish}")) == f"Ada Lovell/A/{wanted}"


def test_a_note_that_repeats_a_role_may_still_ask_for_large_print():
    assert beside_names("Role|GM|Player|Player", "Notes|GM, large print please").people[0].large_print
