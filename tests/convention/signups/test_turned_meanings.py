"""One word may turn a column or a cell round. Each of these is read rightly, or is a question."""

import pytest

from tests.convention.signups.support import answered, read, seats

NAMES = ("Ada Lo", "Ben Ng", "Cy Roe", "Dev Rao")
YES_AND_NO = ("Yes", "No", "Yes", "No")


def form(heading, cells):
    rows = (f"{name}|af1|{cell}" for name, cell in zip(NAMES, cells, strict=True))
    return "\n".join([f"Name|Game|{heading}", *rows])


def shop(*tickets):
    return "\n".join(["Order|Name|Ticket|Qty", *tickets, "9|Dev Rao|Snakes|1"])


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Are you available to help on Saturday?", YES_AND_NO),
        ("Will you be there for the whole evening?", YES_AND_NO),
        ("Would you like a GM at your table?", YES_AND_NO),
        ("Are you someone's guest?", YES_AND_NO),
        ("Do you usually play or GM?", ("GM", "Player", "Both", "GM")),
        ("When is the best time to contact you?", ("Morning", "Evening", "Afternoon", "Evening")),
        ("What time will you leave?", ("9pm", "10pm", "9pm", "11pm")),
        ("Any sessions you'll miss?", ("Sat 10am", "Sat 2pm", "Sat 2pm", "Sat 10am")),
        ("Will you attend?", ("Yes", "Yes, both of us", "Yes", "No")),
        ("What are you signing up for?", ("Games and dinner", "Dinner only", "Games only", "Games and dinner")),
        ("Refund Status", ("", "Processed", "", "")),
        ("Waitlist Status", ("", "Active", "", "")),
        ("Termin", ("Vormittag", "Nachmittag", "Vor- und Nachmittag", "Vormittag")),
        ("Termin", ("Fr", "Sa", "Sa", "Fr-So")),
    ],
)
def test_a_column_that_may_mislead_is_a_question(heading, cells):
    assert len(read(form(heading, cells)).questions) == 1


@pytest.mark.parametrize(
    ("note", "likeliest"),
    [
        ("Wrong game ticked, should be Snakes", "play-snakes"),
        ("Jo is coming too", "guest"),
        ("2 seats please", "guest"),
        ("Nous serons 3", "guest"),
        ("Sorry, something's come up", "leave-out"),
        ("leider krank", "leave-out"),
        ("Sorry, Gran is visiting", "keep"),
    ],
)
def test_a_note_that_may_change_a_seat_is_a_question(note, likeliest):
    assert [each.replies[0].value for each in read(form("Comments", ("", note, "", ""))).questions] == [likeliest]


@pytest.mark.parametrize(
    "name", ["Ute Lang (2 Pers.)", "Ute Lang (+ Kind)", "Familie Lang", "Juan Mora (reserva)", "Jan en Els de Vries"]
)
def test_a_name_that_may_be_several_or_waiting_is_a_question(name):
    assert len(read(f"Name|Game\n{name}|af1\nBen Ng|af1").questions) == 1


@pytest.mark.parametrize(
    ("sheet", "wanted"),
    [
        (shop("1|Ada Lo|Air Force One (SOLD OUT)|1"), "Ada Lo/A; Dev Rao/S"),
        (shop("1|Ada Lo|Air Force One (no refunds)|1"), "Ada Lo/A; Dev Rao/S"),
        (shop("1|Ada Lo|Snakes - GM: Zoe Po|1", "2|Ben Ng|Snakes - GM: Zoe Po|1"), "Ada Lo/S; Ben Ng/S; Dev Rao/S"),
        (shop("1|Ada Lo|af1, af1|"), "Ada Lo/A; Ada Lo (guest 1)/A/with Ada Lo; Dev Rao/S"),
        (shop("1|Ada Lo|Early Bird (ends Fri 5pm)|1"), "Ada Lo/any; Dev Rao/S"),
        ("Billing Name|Item|Item Meta\nAda Lo|af1|Attendee: Tim Lo\nBen Ng|af1|Attendee: Ben Ng", "Tim Lo/A; Ben Ng/A"),
        ("Name|Game|Date|Time\nAda Lo|af1|01/03/2026|09:15\nBen Ng|af1|02/03/2026|11:42", "Ada Lo/A; Ben Ng/A"),
        ("Name|Spiel|Tag\nAda Lo|af1|Sa\nBen Ng|af1|So", "Ada Lo/Sa/A; Ben Ng/So/A"),
        ("Nombre|Juego preferido|Juego descartado\nAda Lo|af1|Snakes", "Ada Lo/A/not S"),
        ("Name|Game|Guest name\nAda Lo|af1|Jo Lo\nBen Ng|af1|x", "Ada Lo/A; Jo Lo/A/with Ada Lo; Ben Ng/A"),
    ],
)
def test_a_cell_that_may_mislead_is_read_rightly(sheet, wanted):
    assert seats(read(sheet)) == wanted


def test_a_ticket_for_a_guest_is_no_pass():
    sheet = shop("1|Ada Lo|af1|1", "1|Ada Lo|Additional Player|2")
    assert [each.name for each in answered(sheet, "1").people][:3] == ["Ada Lo", "Ada Lo (guest 1)", "Ada Lo (guest 2)"]


def test_goods_beside_an_events_name_are_a_question():
    sheet = "Order|Name|Event|Ticket type\n1|Ada Lo|af1|General Admission\n1|Ada Lo|af1|Popcorn\n2|Ben Ng|Snakes|Adult"
    assert seats(answered(sheet, "leave-out")) == "Ada Lo/A; Ben Ng/S"


def test_a_later_cancelled_row_may_be_the_same_ticket():
    rows = "Ada Lo|a@x.org|af1|Cancelled|2026-03-04 10:00\nAda Lo|a@x.org|af1|Confirmed|2026-03-01 10:00"
    sheet = f"Name|Email|Ticket|Status|Last Modified\n{rows}"
    assert [seats(answered(sheet, answer)) for answer in ("same", "other")] == ["", "Ada Lo/A"]


def test_a_second_form_may_be_for_someone_else():
    rows = "2026-03-01 10:07|a@x.org|Ada Lo|af1|\n2026-03-01 10:09|a@x.org|Ada Lo|Snakes|This one is for my son"
    assert seats(answered(f"Timestamp|Email|Name|Game|Comments\n{rows}", "two")) == "Ada Lo/A; Ada Lo (2)/S"


def test_an_unknown_label_in_a_chat_is_a_question():
    sheet = b"Air Force One: Anna, Jan, Ute\nSnakes on a Plane: Tim, Eva\nTheke: Kai, Ole\n"
    assert seats(answered(sheet, "skip")) == "Anna/A; Jan/A; Ute/A; Tim/S; Eva/S"


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Will you attend? Pizza will be provided", YES_AND_NO),
        ("Will you attend? (Guests welcome)", YES_AND_NO),
        ("Please let us know if you can't come", ("I can come", "I can't come", "I can come", "I can't come")),
    ],
)
def test_a_no_is_not_hidden_by_other_words_in_its_heading(heading, cells):
    assert seats(read(form(heading, cells))) == "Ada Lo/A; Cy Roe/A"


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Will you attend the Christmas social?", ("Yes", "Sorry, can't make it", "Yes", "Yes")),
        ("Will you and your guest be attending?", YES_AND_NO),
        ("Attending / Not attending", YES_AND_NO),
        ("Not cancelled", ("TRUE", "FALSE", "TRUE", "TRUE")),
        ("RSVP|Guest RSVP", ("Yes|Yes", "Yes|No", "No|No", "Yes|No")),
        ("Will you attend?|Are you coming next week too?", ("Yes|Yes", "Yes|No", "No|No", "Yes|No")),
        ("Volunteer status", ("Accepted", "Declined", "", "Accepted")),
        ("Guest name|Guest attending?", ("|", "Jo Ng|Yes", "Tim Roe|No", "|")),
        ("Will you attend?", ("Yes", "Yes, but my partner is not coming", "No", "Yes")),
        ("Status", ("Confirmed", "Attending (deposit refunded)", "Cancelled", "Confirmed")),
        ("Teilnahme", ("Ich komme", "Ich komme ohne Begleitung", "Ich komme nicht", "Ich komme")),
    ],
)
def test_a_no_that_may_be_about_something_else_is_a_question(heading, cells):
    assert read(form(heading, cells)).questions


def test_wishes_on_a_pass_reach_the_seats_that_it_covers():
    sheet = "Order|Name|Ticket|Sit with\n1|Ada Lo|Day Pass|Ben Ng\n1|Ada Lo|af1 - Sat 10am|\n2|Ben Ng|af1 - Sat 10am|"
    assert seats(read(sheet)) == "Ada Lo/Sat 10am/A/with Ben Ng; Ben Ng/Sat 10am/A"


def test_a_bundle_gives_a_seat_in_each_of_its_slots():
    assert seats(read("Name|Ticket\nAda Lo|af1 - Sat 10am + Snakes - Sat 2pm")) == "Ada Lo/Sat 10am/A; Ada Lo/Sat 2pm/S"


@pytest.mark.parametrize(
    "tickets",
    [
        ("1|Ada Lo|af1 - Sat 10am|1", "1|Ada Lo|Child ticket - Sat 10am|1"),
        ("1|Ada Lo|af1 - Deposit|1", "2|Ada Lo|af1 - Balance|1"),
        ("1|Ada Lo|af1 - Sat 10am|1", "2|Ben Ng|Camping - Friday night|1"),
        ("1|Ada Lo|af1 - Sat 10am|1", "2|Ben Ng|Volunteer - Sat 2pm|1"),
    ],
)
def test_a_ticket_that_may_or_may_not_be_another_seat_is_a_question(tickets):
    assert len(read(shop(*tickets)).questions) == 1
