import re

import pytest

from matinee.base.errors import spell
from matinee.convention.roster.columns import read_overrules
from tests.convention.roster.support import SIGN_UPS, read, seats

ANSWERS = {
    "Slash-fest;Snakes on a Plane;Air Force One;": "F>S>A",
    "Snakes or Slash-fest": "S>F",
    "1. af1 2. snakes": "A>S",
    "Slash-fest, then Snakes if that is full": "F>S",
    "anything but Slash-fest": "any/not F",
    "Any except Snakes or Air Force One": "any/not S/not A",
    "Not Slash-fest please": "any/not F",
    "Please don't put me in Slash-fest": "any/not F",
    "no slashfest": "any/not F",
    "Anything (not Slash-fest)": "any/not F",
    "Slash-fest - no thanks": "any/not F",
    "Snakes on a Plane but not Slash-fest": "S/not F",
    "Not Slash-fest, Snakes please": "S/not F",
    "Slash-fest (no experience needed)": "F",
    "I don't mind": "any",
}


@pytest.mark.parametrize("answer", ANSWERS)
def test_answers_about_games(answer):
    assert seats(read(f"Name|Game\nAda|{answer}")) == f"Ada/{ANSWERS[answer]}"


FORM = "Timestamp|Email|Name|Slot|Game\n"
SHEETS = {
    "ranked columns": (
        "Name|1st choice|2nd choice|Choice 3\nAda|af1|Snakes|Slash-fest\nBen|Snakes|none|\nCy|Snakes|any|",
        "Ada/A>S>F; Ben/S; Cy/S>F>A",
    ),
    "games under any heading": ("Name|Adventure|System\nAda|Snakes on a Plane|Homebrew", "Ada/S"),
    "a ticket's name": ("Name|Ticket name\nAda|Slash-fest (Sat 9:30am)", "Ada/Sat 9:30am/F"),
    "statuses under any heading": ("Name|Outcome\nAda|Confirmed\nBen|Cancelled", "Ada/any"),
    "a refusal among the wishes": (
        "Name|Seating requests\nAda|With Ben, but not with Cy\nBen|\nCy|Away from Ben",
        "Ada/any/with Ben/apart Cy; Ben/any; Cy/any/apart Ben",
    ),
    "the newest answer first": (
        FORM + "2027-03-12 09:00|a@example.org|Ada|Sat|af1\n2027-03-02 10:00|a@example.org|Ada|Sat|Snakes",
        "Ada/Sat/A",
    ),
    "a backup": ("Name|Game|Backup game\nAda|Snakes|af1", "Ada/S>A"),
    "ranked rows": ("Name|Game|Preference\nAda|af1|2\nAda|Snakes|1\nBen|af1|1", "Ada/S>A; Ben/A"),
    "a veto": ("Name|Any games you'd rather not play?\nAda|Slash-fest\nBen|No", "Ada/any/not F; Ben/any"),
    "statuses": (
        "Name|RSVP\nAda|Going\nBen|Declined\nCy|On the waiting list\nDi|No\nEd|Checked In\nFay|No-show",
        "Ada/any; Cy/any/waitlisted; Ed/any",
    ),
    "a status after a name": ("Name\nAda (cancelled)\nBen - waitlist\nCy (Oslo)", "Ben/any/waitlisted; Cy (Oslo)/any"),
    "no slot suits": ("Name|Slot\nAda|None of these\nBen|Sat", "Ben/Sat/any"),
    "yes and a name": ("Name|Are you coming with anyone?\nAda|Yes, Ben\nBen|No", "Ada/any/with Ben; Ben/any"),
    "a reserve": ("Name|Status\nAda|\nBen|Reserve", "Ada/any; Ben/any/waitlisted"),
    "guests who are not extra": (
        "Name|Member or guest|Any guests?\nAda|Guest|No guests\nBen|Member|",
        "Ada/any; Ben/any",
    ),
    "chatter": (
        "No|Name|Notes|How many conventions have you been to?\n1|Ada|Happy to play with anyone|1\n2|Ben||2",
        "Ada/any; Ben/any",
    ),
    "yes means gone": ("Name|Cancelled?|Waitlist\nAda|yes|\nBen|no|\nCy||x", "Ben/any; Cy/any/waitlisted"),
    "plus one": (
        "Name\nAda +1\nBen (plus guest)",
        "Ada/any; Ada (guest 1)/any/with Ada; Ben/any; Ben (guest 1)/any/with Ben",
    ),
    "a party's size": ("Name|How many people?\nAda|2\nBen|0\nCy|", "Ada/any; Ada (guest 1)/any/with Ada; Cy/any"),
    "guests": (
        "Name|Bringing a guest?\nAda|Yes\nBen|No\nCy|Di Orr",
        "Ada/any; Ada (guest 1)/any/with Ada; Ben/any; Cy/any; Di Orr/any/with Cy",
    ),
    "an order's quantity on each ticket": ("Order #|Name|Qty\n1|Ada|2\n1|Ben|2", "Ada/any; Ben/any"),
    "two tickets in one name": (
        "Order #|Name|Email\n1|Ada|a@x.org\n1|Ada|a@x.org",
        "Ada/any; Ada (guest 1)/any/with Ada",
    ),
    "a refund and a new order": ("Order #|Name|Email|Status\n2|Ada|a@x.org|paid\n1|Ada|a@x.org|refunded", "Ada/any"),
    "a change of mind": (FORM + "1|a@x.org|Bob Ash|Sat|Snakes\n2|A@X.org|Robert Ash|Sat|af1", "Robert Ash/Sat/A"),
    "a family": (FORM + "1|a@x.org|Dan Ash|Sat|af1\n2|a@x.org|Dana Ash|Sat|af1", "Dan Ash/Sat/A; Dana Ash/Sat/A"),
    "two slots": (FORM + "1|a@x.org|Ada|Sat|af1\n2|a@x.org|Ada|Sun|af1", "Ada/Sat/A; Ada/Sun/A"),
    "a grid sent twice": (
        "Email|Name|Sat AM|Sat PM\na@x.org|Ada|x|\na@x.org|Ada||x",
        "Ada/Sat PM/any",
    ),
    "namesakes": (
        FORM + "1|a@x.org|Sam|Sat|af1\n2|b@x.org|Sam|Sat|af1\n3|b@x.org|Sam|Sun|af1",
        "Sam/Sat/A; Sam (2)/Sat/A; Sam (2)/Sun/A",
    ),
    "company": (
        "Name|Who would you like to play with?|Anyone you'd prefer not to sit with?\n"
        "Ada Ash|my brother Tom and ben orr|\nTom Ash|n/a|Ben\nBen Orr||No",
        "Ada Ash/any/with Tom Ash/with Ben Orr; Tom Ash/any/apart Ben Orr; Ben Orr/any",
    ),
    "volunteers": (
        "Name|Happy to run a game?\nAda|Yes\nBen|If needed\nCy|No",
        "Ada/any/volunteer; Ben/any/volunteer; Cy/any",
    ),
    "either role": ("Name|Role\nAda|Either\nBen|GM", "Ada/any/volunteer; Ben/any/gm"),
    "columns that plainly do not matter": (
        "Name|Game|Age|Paid|Favourite game|Saturday lunch|Emergency contact|Membership status|Notes|Games played\n"
        "Ada|af1|31|no|Snakes|yes|Ben|Expired soon?|Loves Slash-fest|2\nBen|af1|9|yes|Slash-fest|no|Ada|Gold||1",
        "Ada/A; Ben/A",
    ),
    "a pack's own seating, with columns added": (
        "Name|Game|Slot|Table|Role|Large print|Status|Tickets|Sit with|Sun AM|Second choice\n"
        "Ada|af1|Sat|1|Player|||3|Ben (guest 1)|x|Slash-fest\nBen (guest 1)|af1|Sat||Player||Waiting list|1||",
        "Ada/Sat/A>F/#1/with Ben (guest 1); Ben (guest 1)/Sat/A/waitlisted",
    ),
}


@pytest.mark.parametrize("kind", SHEETS)
def test_what_people_ask_for(kind):
    roster = read(SHEETS[kind][0])
    assert (seats(roster), roster.warnings) == (SHEETS[kind][1], [])


ADVISED = {
    "Name|Confirmed\nAda|Yes\nBen|No": "Ada/any",
    "Name|Game|Otherwise\nAda|Snakes|af1": "Ada/S>A",
    "Name|Block\nAda|Sat 10am\nBen|Sat 2pm": "Ada/Sat 10am/any; Ben/Sat 2pm/any",
    "Name|Slot|Jour\nAda|10am|Saturday\nBen|10am|Sunday": "Ada/Saturday 10am/any; Ben/Sunday 10am/any",
    "Name|Count\nAda|1\nBen|2": "Ada/any; Ben/any; Ben (guest 1)/any/with Ben",
    "Name|Pal\nAda|Ben\nBen|": "Ada/any/with Ben; Ben/any",
    "Name|Group\nAda|Red\nBen|Red\nCy|Blue": "Ada/any; Ben/any/with Ada; Cy/any",
}


@pytest.mark.parametrize("sheet", ADVISED)
def test_an_unread_column_is_reported_and_each_piece_of_advice_works(sheet):
    (warning,) = read(sheet).warnings
    first, *_, ignore = re.findall(r"--column ([\w=+-]+)", spell(warning))
    followed = read(sheet, overrules=read_overrules("--column", first))
    assert (seats(followed), followed.warnings) == (ADVISED[sheet], [])
    ignored = read(sheet, overrules=read_overrules("--column", ignore))
    assert (ignored.people, ignored.warnings) == (read(sheet).people, [])


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("Name|Status\nAda|Paid\nBen|Pending", "the status 'Pending' is not one"),
        ("Name|Notes\nAda|Vegan\nBen|Please seat me with Ada", "seems to bear on seating in row 3"),
        ("Name|Notes\nAda|\nBen|not Slash-fest", "seems to bear on seating in row 3"),
        ("Name|Sit with\nAda|\nBen|Zed", "'Zed', who is nobody who has signed up"),
        ("Name|Sit with\nAl Ash|\nBen|Al\nAl Orr|", "could be Al Ash or Al Orr"),
        ("Name|Sat AM|Sat PM\nAda|x|x\nBen|?|x", "'?' was taken as a yes"),
        ("Name\nAda\nBen & Cy", "If that is two people"),
    ],
)
def test_a_doubt_carries_its_row(sheet, words):
    (doubt,) = read(sheet).doubts
    assert (doubt.row, words in doubt.message) == (3, True)


def test_other_games_are_named_and_can_be_left_out(cli):
    refused = cli("pack", SIGN_UPS / "other-games.csv", "--dry-run")
    assert (refused.status, "'Call of Cthulhu'" in refused.err, "--leave-out other-games" in refused.err) == (
        2,
        True,
        True,
    )
    done = cli("pack", SIGN_UPS / "other-games.csv", "--dry-run", "--strict", "--leave-out", "other-games")
    assert (done.status, "Dev Patil (row 5), Edie Voss (row 6), Finn Okoro (row 7)" in done.err) == (0, True)
    assert "Did you mean slashfest" in read("Name|Game\nAda|Slashfset", leave_out=["other-games"]).faults[0].message


def test_a_note_spells_its_option(cli):
    assert "give --column email=" in cli("pack", SIGN_UPS / "sent-twice.csv", "--dry-run").err
    assert len(read("sent-twice.csv", overrules={"email": ""}).people) == 5


def test_no_address_gets_past_the_reader():
    roster = read("Ask jo@x.org\nName|Email|Game|Sit with|Notes\nAda|a@x.org|b@x.org|c@x.org|see d@x.org\ne@x.org|")
    assert roster.faults
    assert "x.org" not in repr(roster)


def test_a_heading_may_start_the_waiting_list():
    roster = read("Name|Game\nAda|af1\nWaiting list\nBen|af1\nSunday\nCy|af1")
    assert [person.waitlisted for person in roster.people] == [False, True, False]


@pytest.mark.parametrize(
    "sheet",
    [
        "Name|Notes\nAda|may have to leave by 11",
        "Name|Organiser notes\nAda|might cancel",
        "Name|Guests\nAda|a few, maybe",
        "Name|Extra\nAda|+2?",
        "Name|Slot|Alt\nAda|Sat 10am|Sun 10am\nBen|Sat 10am|Sat 2pm",
    ],
)
def test_a_vague_cell_is_reported_and_changes_nothing(sheet):
    roster = read(sheet)
    assert len(roster.warnings) == 1
    assert {person.name for person in roster.people} <= {"Ada", "Ben"}
