import pytest

from tests.convention.signups.support import SIGN_UPS, answered, read, seats, workbook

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
    "Slash-fest (RPG, 18+)": "F",
    "Snakes on a Plane (needs a GM)": "S",
    "Snakes on a Plane (with a GM)": "S",
    "I'd like Slash-fest please!": "F",
    "Whatever, as long as it isn't Slash-fest": "any/not F",
    "2. Snakes 1. Slash-fest": "F>S",
    "Snakes (2nd), Slash-fest (1st)": "F>S",
    "Snakes on a Plane=2; Slash-fest=1": "F>S",
    "Second choice: Snakes. First choice: Slash-fest": "F>S",
    "Snakes (backup) / Slash-fest": "F>S",
    "I don't mind": "any",
    "Snakes if I must, but I would prefer Slash-fest": "F>S",
    "Slash-fest rather than Snakes": "F>S",
    "Slash-fest, no thanks": "any/not F",
    "Snakes (GM)": "S/gm",
    "Slash-fest (waiting list)": "F/waitlisted",
}


@pytest.mark.parametrize("answer", ANSWERS)
def test_answers_about_games(answer):
    assert seats(read(f"Name|Game\nAda|{answer}")) == f"Ada/{ANSWERS[answer]}"


FORM = "Timestamp|Email|Name|Slot|Game\n"
SHEETS = {
    "a count in the first column": ("Party size|Name\n2 people|Ada", "Ada/any; Ada (guest 1)/any/with Ada"),
    "a preferred first name that some left blank": (
        "First name|Last name|Preferred first name\nAda|Ash|\nWill|Bell|Bo",
        "Ada Ash/any; Bo Bell/any",
    ),
    "surnames first, and one of two words": (
        "Attendee|Qty\nAsh, Ada|2\nDe Luca, Ben|1",
        "Ash, Ada/any; Ash, Ada (guest 1)/any/with Ash, Ada; De Luca, Ben/any",
    ),
    "a GM who is also willing": ("Name|Role|Willing to GM?\nAda|GM|Yes\nBen|Player|No", "Ada/any/gm; Ben/any"),
    "a form that asks its GMs apart": (
        "Name|Role|Which game will you run?|Which sessions will you run it in?|Game|Slot\n"
        "Ada|GM|Snakes|Evening||\nBen|Player|||Snakes|Evening",
        "Ada/Evening/S/gm; Ben/Evening/S",
    ),
    "a role with two endings": ("Nombre|Rol\nAda|Director/a de juego\nBen|Jugador/a", "Ada/any/gm; Ben/any"),
    "a harmless word in a question about coming": (
        "Name|Are you coming to the club?|Game\nAda|Yes|af1\nBen|No|",
        "Ada/A",
    ),
    "a chatty question about coming": (
        "Name|So... can you make it on the 17th of the month?\nAda|Count me in\nBen|Sadly not",
        "Ada/any",
    ),
    "a preferred first name beside a whole name": (
        "Name|Preferred first name\nAda Ash|\nWill Bell|Bo\nDale, Cyril|Cy",
        "Ada Ash/any; Bo Bell/any; Cy Dale/any",
    ),
    "a child's first name beside a parent's name": ("Child's first name|Parent name\nAda|Jo Bell", "Ada/any"),
    "neither slot": ("Name|Sessions\nAda|Sat 11:00\nBen|I can't attend either", "Ada/Sat 11:00/any"),
    "two parts of a Spanish day": (
        "Nombre|Partida del sábado por la mañana|Partida del sábado por la tarde\nAda|Snakes|af1",
        "Ada/sábado por la mañana/S; Ada/sábado por la tarde/A",
    ),
    "a day's pass beside its sessions": (
        "Name|Ticket|Round 1 (Sat 10am)|Round 2 (Sun 10am)\nAda|Saturday pass|af1|\nBen|Sunday pass||Snakes",
        "Ada/Round 1 (Sat 10am)/A; Ben/Round 2 (Sun 10am)/S",
    ),
    "a GM's price": ("Name|Price category\nAda|GM (free)\nBen|Standard", "Ada/any/gm; Ben/any"),
    "what to do if a game is full": (
        "Name|Game|If that table is full\nAda|af1|Refund me\nBen|af1|Put me on the waiting list\nCy|af1|Snakes",
        "Ada/A; Ben/A; Cy/A>S",
    ),
    "a friend who is brought": (
        "Name|Bringing a friend to your table? Their name\nAda Ash|Cy Dale\nBen Bell|",
        "Ada Ash/any; Cy Dale/any/with Ada Ash; Ben Bell/any",
    ),
    "the time of booking beside the session's": (
        "Name|Time|Session time\nAda|19:32:35|10:00\nBen|08:09:13|10:00",
        "Ada/10:00/any; Ben/10:00/any",
    ),
    "a part of the day with its hours": ("Name|Session\nAda|Afternoon, 2-5", "Ada/Afternoon, 2-5/any"),
    "a Spanish range of times": ("Nombre|Horario\nAda|12:00 a 15:00", "Ada/12:00 a 15:00/any"),
    "a short French date": ("Nom|Séance\nAda|sam. 14 nov. 2026 14:00", "Ada/sam. 14 nov. 2026 14:00/any"),
    "a meal with a time": ("Nom|Tarif\nAda|Joueur - samedi matin\nAda|Repas du samedi soir", "Ada/samedi matin/any"),
    "a free ticket": ("Name|Ticket\nAda|GM ticket (free)\nBen|Concession", "Ada/any/gm; Ben/any"),
    "a second choice in brackets": ("Name|Game\nAda|Snakes (2nd: Slash-fest)", "Ada/S>F"),
    "a state in an address": ("Name|State\nAda|OH\nBen|PA", "Ada/any; Ben/any"),
    "labels above a list, and a date beneath it": (
        "Game:|Snakes\nGM: Ada Ash\nName|Slot\nBen Bell|\nLast updated 3 Oct by Jo",
        "Ada Ash/S/gm; Ben Bell/S",
    ),
    "a survey's row of ids": ('Your name|Game\n{"ImportId":"Q1"}|{"ImportId":"Q2"}\nAda|af1', "Ada/A"),
    "a column headed Response": ("Games day\nName|Game|Response\nAda|af1|Confirmed", "Ada/A"),
    "a pet name": (
        FORM + "1|b@example.org|Bob Kerr|Sat|af1\n2|b@example.org|Bobby Kerr|Sat|Snakes",
        "Bobby Kerr/Sat/S",
    ),
    "games that someone can run": ("Name|Game|Games I can run\nAda|af1|Snakes\nBen|af1|", "Ada/A/volunteer; Ben/A"),
    "a party of one": ("Name|Party size\nAda|Just me\nBen|Just me\nCy|0", "Ada/any; Ben/any"),
    "roles in words": ("Name|Play or run?\nAda|Play only\nBen|Happy to do either", "Ada/any; Ben/any/volunteer"),
    "whatever is needed": ("Name|Game\nAda|Whatever needs players", "Ada/any"),
    "a date with and without its weekday": (
        "Name|Slot\nAda|17 April 10am\nBen|Sat 17 April 10am",
        "Ada/17 April 10am/any; Ben/17 April 10am/any",
    ),
    "a form's own times": (
        "Start time|Completion time|Name|Availability\n3/1/27 9:00|3/1/27 9:03|Ada|Fri 7pm;Sat 7pm;",
        "Ada/Fri 7pm/any; Ada/Sat 7pm/any",
    ),
    "when someone is free": ("Submission Date|Name|I am free on\n2027-03-01|Ada|Fri 7pm", "Ada/Fri 7pm/any"),
    "a later form that withdraws from everything": (
        "Timestamp|Email|Name|Slot|Can you attend?\n1|a@example.org|Ada|Sat|Yes\n2|a@example.org|Ada|Sun|Yes\n"
        "3|b@example.org|Ben|Sat|Yes\n4|a@example.org|Ada||No",
        "Ben/Sat/any",
    ),
    "the slots that someone can run": (
        "Name|Slots|Which sessions can you GM?\nAda|Sat 10am, Sun 2pm|Sunday 14:00\nBen|Sat 10am, Sun 2pm|Saturday",
        "Ada/Sat 10am/any; Ada/Sun 2pm/any/volunteer; Ben/Sat 10am/any/volunteer; Ben/Sun 2pm/any",
    ),
    "wishes in whole sentences": (
        "Name|Seating requests\nAda|Please put me with Ben\nBen|\nCy|Keep me away from Ben",
        "Ada/any/with Ben; Ben/any; Cy/any/apart Ben",
    ),
    "a group, if any": (
        "Name|Group name (if booking with friends)\nAda|Imps\nBen|\nCy|imps",
        "Ada/any; Ben/any; Cy/any/with Ada",
    ),
    "keenness in words": (
        "Name|How keen? [Snakes]|How keen? [Slash-fest]\nAda|Happy to play|Love to play\nBen|If needed|Rather not",
        "Ada/F>S; Ben/S",
    ),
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
    "a status after a name": ("Name\nAda (cancelled)\nBen - waitlist\nCy (Oslo)", "Ben/any/waitlisted; Cy/any"),
    "no slot suits": ("Name|Slot\nAda|None of these\nBen|Sat", "Ben/Sat/any"),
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
    "a wish to run one game": (
        "Name|Game you want to run|Game you want to play\nAda|Snakes|af1\nBen|Slash-fest|af1",
        "Ada/A/volunteer; Ben/A",
    ),
    "roles and reserves": (
        "Name|Signup Type\nAda|Game Master\nBen|Player\nCy|Waitlisted Player",
        "Ada/any/gm; Ben/any; Cy/any/waitlisted",
    ),
    "groups": (
        "Name|Slot|Group name\nAda|Sat|Owls\nBen|Sun|owls\nCy|Sun|Owls\nDi|Sun|solo\nEd|Sun|solo\nFay|Sat|Owls",
        "Ada/Sat/any; Ben/Sun/any; Cy/Sun/any/with Ben; Di/Sun/any; Ed/Sun/any; Fay/Sat/any/with Ada",
    ),
    "a team that plays two games": (
        "Name|Game|Team\nAda|af1|Red\nBen|Snakes|Red\nCy|Snakes|Red\nDi|af1|Blue",
        "Ada/A; Ben/S; Cy/S/with Ben; Di/A",
    ),
    "kinds of people are no party": ("Name|Group\nAda|Adult\nBen|Adult", "Ada/any; Ben/any"),
    "several columns of guests": (
        "Name|Bringing guests?|Guest 1|Guest 2|Guest pronouns\nAda|Yes|Ben|Cy|he/him",
        "Ada/any; Ben/any/with Ada; Cy/any/with Ada",
    ),
    "a second name in the row": ("Name|Second player's name\nAda|Ben", "Ada/any; Ben/any/with Ada"),
    "cancellations under other headings": (
        "Name|Voided|Cancelled on|Cancellation policy accepted\nAda|No||Yes\nBen|Yes||Yes\nCy|No|9 Mar 2027|Yes",
        "Ada/any",
    ),
    "statuses that plainly stand": (
        "Name|Status|Veteran status\nAda|Paid (PayPal)|Gold\nBen|Awaiting payment|Silver\nCy|Unpaid|",
        "Ada/any; Ben/any; Cy/any",
    ),
    "a status after a slot": (
        "Name|Slot\nAda|Sat 10am (waitlist)\nBen|Sat 10am (cancelled)\nCy|Sat 10am",
        "Ada/Sat 10am/any/waitlisted; Cy/Sat 10am/any",
    ),
    "what a ticket says besides": (
        "Name|Ticket type\nAda|2 x Air Force One - Sat\nBen|Waitlist: Snakes on a Plane - Sat\n"
        "Cy|Snakes on a Plane with GM Zed - Sat\nDi|GM Pass - Snakes on a Plane - Sat",
        "Ada/Sat/A; Ada (guest 1)/Sat/A/with Ada; Ben/Sat/S/waitlisted; Cy/Sat/S; Di/Sat/S/gm",
    ),
    "a ticket's hour on the event's day": (
        "Name|Event start date|Event start time|Ticket type\nAda|2027-04-17|09:00|Slash-fest (2pm)",
        "Ada/2027-04-17 2pm/F",
    ),
    "a ticket beside its game": ("Name|Game|Ticket type\nAda|af1|Air Force One - Sat 10am", "Ada/Sat 10am/A"),
    "choices out of order": ("Name|Third choice|Second choice|First choice\nAda|Snakes|Slash-fest|af1", "Ada/A>F>S"),
    "ratings": ("Name|Rate [Snakes on a Plane]|Rate [Slash-fest]\nAda|5|1\nBen|2|4", "Ada/S>F; Ben/F>S"),
    "guidance in a question": (
        "Name|Which game? (at least one)|Which session? Leave it if you cannot come\nAda|af1|Sat",
        "Ada/Sat/A",
    ),
    "two kinds of apostrophe": ("Name|Slot\nAl O'Dea|Sat\nAl O’Dea|Sun", "Al O'Dea/Sat/any; Al O'Dea/Sun/any"),
    "a number with an exponent": ("Name|Qty\nAda|2.00E+00", "Ada/any; Ada (guest 1)/any/with Ada"),
    "dittos": ('Name|Game|Slot\nAda|af1|Sat\nBen|"|ditto', "Ada/Sat/A; Ben/Sat/A"),
    "either role": ("Name|Role\nAda|Either\nBen|GM", "Ada/any/volunteer; Ben/any/gm"),
    "columns that plainly do not matter": (
        "Name|Game|Age|Paid|Favourite game|Saturday lunch|Emergency contact|Membership status|Notes|Games played\n"
        "Ada|af1|31|no|Snakes|yes|Ben|Expired soon?|Loves Slash-fest|2\nBen|af1|9|yes|Slash-fest|no|Ada|Gold||1",
        "Ada/A; Ben/A",
    ),
    "a shop that names only an order's first row": (
        "Email|Status|Item|Billing Name\na@x.org|paid|af1 / 1pm|Ada\na@x.org||af1 / 6pm|\na@x.org||Dice set|\n"
        "b@x.org|refunded|af1 / 1pm|Ben\nb@x.org||af1 / 6pm|",
        "Ada/1pm/A; Ada/6pm/A",
    ),
    "a ticket that says no to something else": ("Name|Tarif\nAda|Adhérent\nBen|Non adhérent", "Ada/any; Ben/any"),
    "sessions with no times": (
        "Name|Ticket type\nAda|Early session - Player\nBen|Early session - GM\nCy|Late session - Player",
        "Ada/Early session/any; Ben/Early session/any/gm; Cy/Late session/any",
    ),
    "ones and noughts": ("Name|Order cancelled|Up for running Snakes?\nAda|0|1\nBen|1|0", "Ada/any/volunteer"),
    "what someone brings to eat": ("Name|Bringing\nAda|cake\nBen|crisps", "Ada/any; Ben/any"),
    "a no that the rest of the row bears out": ("Name|Zzz?|Game\nAda|Yes|af1\nBen|No|", "Ada/A"),
    "a first choice under another name": ("Nombre|Juego preferido|Segunda opción\nAda|af1|Snakes", "Ada/A>S"),
    "a top pick": ("Name|Keen? [Snakes]|Keen? [Slash-fest]\nAda|Happy to play|Top pick", "Ada/F>S"),
    "a ticket's own name": (
        "Booking First Name|Booking Last Name|Ticket Data: First Name|Ticket Data: Last Name\nJo|Ash|Ada|Lo",
        "Ada Lo/any",
    ),
    "a status in place of a table": ("Name|Table\nAda|1\nBen|cancelled", "Ada/any/#1"),
    "a guest who has cancelled": ("Name|Guests\nAda|Ben Wu (cancelled)", "Ada/any"),
    "no name of their own choice": (
        "Name|Preferred name\nAda Lo|same as above\nBen Wu|Benny is fine",
        "Ada Lo/any; Benny/any",
    ),
    "what is typed after a name": (
        "Name\nAda Lo PAID\nBen Wu x2",
        "Ada Lo/any; Ben Wu/any; Ben Wu (guest 1)/any/with Ben Wu",
    ),
    "a remark after a slot": (
        "Name|Slot\nAda|Sat 10am\nBen|Sat 10am (after dialysis)",
        "Ada/Sat 10am/any; Ben/Sat 10am/any",
    ),
    "reserves in a cell": ("Game|Players\naf1|Ada; reserve: Ben, Cy", "Ada/A/#1; Ben/A/waitlisted; Cy/A/waitlisted"),
    "a heading that ends the cancellations": ("Name|Game\nCancelled\nAda|af1\nLate sign-ups\nBen|af1", "Ben/A"),
    "the number in a party": (
        "Name|Number in your party (including you)\nAda|2",
        "Ada/any; Ada (guest 1)/any/with Ada",
    ),
    "a game for each time": ("Name|Game 1 (10.30)|Game 2 (14.30)\nAda|af1|Snakes", "Ada/10.30/A; Ada/14.30/S"),
    "a yes that says more": (
        "Name|Coming?\nAda|Yes, as a GM\nBen|Yes +1",
        "Ada/any/gm; Ben/any; Ben (guest 1)/any/with Ben",
    ),
    "a tag": ("Name|Tags\nAda|Regular, GM\nBen|Newbie", "Ada/any/gm; Ben/any"),
    "a GM on each player's row": (
        "Name|Game|GM\nAda|Snakes|Dev Patil\nBen|Snakes|Dev Patil",
        "Ada/S/#1; Dev Patil/S/#1/gm; Ben/S/#1",
    ),
    "a chosen name, or else the only one": (
        "Legal name|Preferred name\nNorman Welk|Nora\nOmar T|",
        "Nora/any; Omar T/any",
    ),
}


@pytest.mark.parametrize("kind", SHEETS)
def test_what_people_ask_for(kind):
    roster = read(SHEETS[kind][0])
    assert (seats(roster), roster.warnings) == (SHEETS[kind][1], [])


def test_other_games_are_named_and_can_be_left_out(cli):
    refused = cli("pack", SIGN_UPS / "other-games.csv", "--dry-run")
    assert (refused.status, "'Call of Cthulhu'" in refused.err, "--leave-out other-games" in refused.err) == (
        2,
        True,
        True,
    )
    done = cli("pack", SIGN_UPS / "other-games.csv", "--dry-run", "--strict", "--leave-out", "other-games")
    assert (done.status, "Dev Patil (row 5), Edie Voss (row 6), Finn Okoro (row 7)" in done.err) == (0, True)
    (question,) = read("Name|Game\nAda|Slashfset", leave_out=["other-games"]).questions
    assert question.replies[0].label == "It is Slash-fest"


def test_a_note_spells_its_option(cli):
    assert "give --column email=" in cli("pack", SIGN_UPS / "sent-twice.csv", "--dry-run").err
    assert len(answered("sent-twice.csv", "two", overrules={"email": ""}).people) == 5


def test_no_address_gets_past_the_reader():
    roster = read("Ask jo@x.org\nName|Email|Game|Sit with|Notes\nAda|a@x.org|b@x.org|c@x.org|see d@x.org\ne@x.org|")
    assert roster.faults
    assert "x.org" not in repr(roster)
    assert "x.org" not in repr(read(workbook(**{"From jo@x.org": "Name\nAda", "Notes": "None"})))


def test_a_heading_may_start_the_waiting_list():
    roster = read("Name|Game\nAda|af1\nWaiting list\nBen|af1\nSunday\nCy|af1")
    assert [person.waitlisted for person in roster.people] == [False, True, False]


def test_a_group_that_fits_no_table_is_no_party():
    roster = read("Name|Team\nAda|Blue\nBen|Blue\n" + "\n".join(f"Fan {n}|Red" for n in range(9)))
    assert [person.name for person in roster.people if person.together] == ["Ben"]
    assert "'red' is too large for one table" in roster.reading[-1]


def test_a_keen_volunteer_runs_the_table_before_a_reluctant_one(cli, tmp_path):
    answers = {"Ada": "If you must", "Ben": "Yes", "Cy": "Only if desperate", "Di": "No", "Ed": "No"}
    rows = "".join(f"{name},snakes,{answer}\n" for name, answer in answers.items())
    (tmp_path / "list.csv").write_text(f"Name,Game,Willing to GM?\n{rows}")
    assert "Ben (GM)" in cli("pack", tmp_path / "list.csv", "--dry-run").out


def test_names_that_look_like_other_things():
    names = [
        "Maria de los Angeles",
        "jan van der berg",
        "Nina",
        "Max",
        "Will May",
        "Player 17",
        "Owen, Neil",
        "<b>Jo</b> & co",
    ]
    assert [person.name for person in read("\n".join(["Name", *names])).people] == names


def test_two_columns_of_games_are_never_folded_into_one_slot():
    roster = read("Name|Saturday game upstairs|Saturday game downstairs\nAda|Snakes|af1")
    assert ["seem to be for one slot" in fault.message for fault in roster.faults] == [True]
