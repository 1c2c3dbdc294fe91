"""What the vocabulary does not settle is a question, which is cheap to answer and is asked once."""

import io
import os
import re
import shlex
import subprocess
import sys
import zipfile
from importlib.resources import files

import openpyxl
import pytest
import tomli

import matinee
from matinee.convention import languages
from matinee.convention.signups import vocabulary
from matinee.convention.signups.columns import FIELDS
from tests.convention.signups.support import answered, read, seats, workbook
from tests.convention.support import empty_event, merged, tables

FORM = "Timestamp|Email|Name\n"
# Each sheet, with an answer and the seats that it then has.
CASES = {
    "Email|Name|Slot\na@x.org|Ada|Sat AM\na@x.org|Ada|Sun AM\nb@x.org|Ben|Sat AM, Sun AM": (
        "both",
        "Ada/Sat AM/any; Ada/Sun AM/any; Ben/Sat AM/any; Ben/Sun AM/any",
    ),
    "Name|Phone calls\nAda|done\nBen|called to cancel": ("leave-out", "Ada/any"),
    "Name|Price|Refunded amount\nAda|10|0\nBen|10|10": ("leave-out", "Ada/any"),
    "Name|Slash-fest\nAda|x\nBen|W": ("wait", "Ada/F; Ben/F/waitlisted"),
    "Name|Game|Slot\nAda Ash|af1|Sat\nBen Bell|af1|Sat\nTakings: 35": ("skip", "Ada Ash/Sat/A; Ben Bell/Sat/A"),
    "Order ID|Name|Ref no\nA71|Ada|1\nA72|Ben|2\nA73|Cy|1": (
        "quantity",
        "Ada/any; Ben/any; Ben (guest 1)/any/with Ben; Cy/any",
    ),
    "Name|Joining us on 18 October?|Sat 10am|Sat 2pm\nAda|Yes|Snakes|af1\nBen|No||": (
        "status",
        "Ada/Sat 10am/S; Ada/Sat 2pm/A",
    ),
    "Timestamp|Email|Name|Slot\n2027-03-14 9:01|a@x.org|Ada|Sat 10am\n2027-03-19 9:02|a@x.org|Ada|Sat 2pm": (
        "later",
        "Ada/Sat 2pm/any",
    ),
    "Name|Status\nAda|Paid\nBen|Pending": ("wait", "Ada/any; Ben/any/waitlisted"),
    "Name|Status\nAda|Paid\nBen|Cancelled, then rebooked": ("keep", "Ada/any; Ben/any"),
    "Name|Attending?\nAda|x\nBen|": ("leave-out", "Ada/any"),
    "Name|Tuletko\nAda|Yes\nBen|No": ("status", "Ada/any"),
    "Name|Attending the ceilidh?\nAda|Yes\nBen|No": ("ignore", "Ada/any; Ben/any"),
    "Name|Kids\nAda|1\nBen|2": ("quantity", "Ada/any; Ben/any; Ben (guest 1)/any/with Ben"),
    "Name|Pal\nAda|Ben\nBen|": ("sit-with", "Ada/any/with Ben; Ben/any"),
    "Name|Game|Zweitens\nAda|Snakes|af1": ("fallback", "Ada/S>A"),
    "Name|Games I have already played\nAda|Snakes": ("ignore", "Ada/any"),
    "Name|Slot|Later\nAda|Sat 10am|Sun 10am\nBen|Sat 10am|Sat 2pm": ("ignore", "Ada/Sat 10am/any; Ben/Sat 10am/any"),
    "Name|Notes\nAda|Vegan\nBen|pulled out, sorry": ("leave-out", "Ada/any"),
    "Name|Notes\nAda|can't do Saturday": ("keep", "Ada/any"),
    "Name|Notes\nAda|agreed with Jo that she runs it": ("gm", "Ada/any/gm"),
    "Name\nAda (maybe)": ("wait", "Ada/any/waitlisted"),
    "Name\nAda & Ben": ("several", "Ada/any; Ben/any/with Ada"),
    "Name\nAda Lo needs a ramp": ("short", "Ada Lo/any"),
    "Name\nAda Lo 12": ("short", "Ada Lo/any"),
    "Name\nAda\nCANCELLED Ben Wu": ("skip", "Ada/any"),
    "Name|Sat AM|Sat PM\nAda|x|x\nBen|?|x": ("none", "Ada/Sat AM/any; Ada/Sat PM/any; Ben/Sat PM/any"),
    "Name|Sat|Sun\nAda|2|x": ("table", "Ada/Sat/any/#2; Ada/Sun/any"),
    "Name|Snakes|af1\nAda|4|5\nBen|4|4": ("rating", "Ada/A>S; Ben/S>A"),
    "Name|Slot\nAda|Sat 10am\nBen|10am": ("sat-10am", "Ada/Sat 10am/any; Ben/Sat 10am/any"),
    "Name|Slot\nAda|Sat 2pm\nBen|Sat 2:00": ("own", "Ada/Sat 2pm/any; Ben/Sat 2:00/any"),
    "Name|Slot\nAda|Sat 10am or Sat 2pm": ("sat-2pm", "Ada/Sat 2pm/any"),
    "Name|Slot\nAda|Sat\nBen|46494.4167": ("any", "Ada/Sat/any; Ben/any"),
    "Name|Game\nAda|Slash-fest isn't really my thing": ("no", "Ada/any/not F"),
    "Name|Game\nAda|Slash-fest is too scary": ("no", "Ada/any/not F"),
    "Name|Game\nAda|Slash-fest (not sure)": ("yes", "Ada/F"),
    "Name|Game\nAda|Slashfset": ("is-slash-fest", "Ada/F"),
    "Name|Game\nAda|Catan, Slash-fest": ("offer", "Ada/Catan>F"),
    "Name|Game\nAda|Snakes\nBen|\nCy|af1\nDi|": ("above", "Ada/S; Ben/S; Cy/A; Di/A"),
    "Name|Role\nAda|Wizard": ("keep", "Ada/any"),
    "Name|Guests\nAda|a few, maybe": ("1", "Ada/any; Ada (guest 1)/any/with Ada"),
    "Name|Ticket\nAda|Spectator\nBen|Standard": ("leave-out", "Ben/any"),
    FORM + "1|a@x.org|Dan Ash\n2|a@x.org|Dana Ash": ("two", "Dan Ash/any; Dana Ash/any"),
    FORM + "1|a@x.org|Liz Ash\n2|a@x.org|Liz Orr": ("one", "Liz Orr/any"),
    "Timestamp|Name|Attending?\n1|Ada|Yes\n2|Ben|Yes\n3|Ada|No": ("one", "Ben/any"),
    "Timestamp|Name\n1|Ada\n2|Ada": ("two", "Ada/any; Ada (2)/any"),
    "|Table 1|Table 2\nColour|Red|Blue\nPlayer|Ada|Ben": ("skip", "Ada/any/#1; Ben/any/#2"),
    "Table 1|Table 2\nAda|Ben|Cy": ("wait", "Ada/any/#1; Ben/any/#2; Cy/any/waitlisted"),
    "Name|Slot\nAda|Sat\nBen|Sat\nCancelled\nBen": ("one", "Ada/Sat/any"),
    "Email|Name|Attending?\na@x.org|Ada|Yes\nb@x.org|Ben|Yes\nc@x.org|Ada|No": ("one", "Ben/any"),
    "Name|Sat 10am|Sat 2pm\nAda|af1|Lunch\nBen|af1|af1": ("none", "Ada/Sat 10am/A; Ben/Sat 10am/A; Ben/Sat 2pm/A"),
    "Name|Ticket\nAda|af1 (Spectator)\nBen|af1": ("leave-out", "Ben/A"),
    "Name|Ticket\nAda|Air Force One - Pair": ("1", "Ada/A; Ada (guest 1)/A/with Ada"),
    "Name|Refund if cancelled?\nAda|Yes\nBen|No": ("ignore", "Ada/any; Ben/any"),
    "Name|Status\nAda|Partially refunded\nBen|Paid": ("keep", "Ada/any; Ben/any"),
    "Name\nAda Lo & son": ("guest", "Ada Lo/any; Ada Lo (guest 1)/any/with Ada Lo"),
    "Name\nAda Lo 12yo": ("short", "Ada Lo/any"),
    "Table 1|Table 2\nAda|Beginners welcome": ("skip", "Ada/any/#1"),
    "Name|Coming?\nAda|Yes, with a friend": ("guest", "Ada/any; Ada (guest 1)/any/with Ada"),
    "Name|Not Snakes\nAda|x\nBen|": ("not-game", "Ada/any/not S; Ben/any"),
    "Name|Game|GM\nAda Lo|Snakes|Edie\nEdie Marsh|Snakes|": ("edie-marsh", "Ada Lo/S/#1; Edie Marsh/S/#1/gm"),
    "Name|Guests\nAda Lo|Ben\nBen Orr|": ("ben-orr", "Ada Lo/any/with Ben Orr; Ben Orr/any"),
    "Name|Time\nAda|10am-1pm\nBen|2pm-6pm\nCy|10am-6pm": (
        "all",
        "Ada/10am-1pm/any; Ben/2pm-6pm/any; Cy/10am-1pm/any; Cy/2pm-6pm/any",
    ),
    "Name|Free from|Free until\nAda|13:00|17:00\nBen|18:00|22:00\nCy|13:00|22:00": (
        "all",
        "Ada/13:00/any; Ben/18:00/any; Cy/13:00/any; Cy/18:00/any",
    ),
    "Osallistuja\nAda\nBen": ("header", "Ada/any; Ben/any"),
}


@pytest.mark.parametrize("sheet", CASES)
def test_a_doubt_is_one_question_and_its_answer_is_followed(sheet):
    answer, wanted = CASES[sheet]
    assert seats(answered(sheet, answer)) == wanted


def test_any_column_can_be_asked_about_answer_by_answer():
    sheet = "Name|Tuletko\nAda|Yes\nBen|No\nCy|Yes\nDi|"
    wanted = "Ada/any; Ben/any/waitlisted; Cy/any"
    assert seats(answered(sheet, "ask", "keep", "wait", "leave-out")) == wanted


def test_answers_that_differ_only_in_their_signs_are_asked_apart():
    sheet = "Name|Status\nAda|Paid\nBen|★\nCy|☆\nDi|Pending\nEd|pending!\nFi|Pending?"
    wanted = "Ada/any; Ben/any; Di/any; Ed/any; Fi/any/waitlisted"
    assert seats(answered(sheet, "keep", "leave-out", "keep", "wait")) == wanted


def test_several_guests_are_then_counted():
    roster = answered("Name|Notes\nAda|There will be three of us", "party", "2")
    assert [person.name for person in roster.people] == ["Ada", "Ada (guest 1)", "Ada (guest 2)"]


def test_a_row_that_is_surely_out_raises_no_question():
    assert seats(read("Name|Game|Status\nAda|af1|Paid\nBen|Chess|Cancelled")) == "Ada/A"


def test_free_text_is_listed_and_never_saved():
    sheet = "Name,Notes\nAda (deaf),Loves Slash-fest\n"
    assert "row 2, Ada: Loves Slash-fest\n  row 2, Ada: deaf" in read(sheet.encode()).reading[-1]
    assert not re.search("deaf|Loves", repr(merged(empty_event(), sheet).event))


def test_a_comment_that_seems_to_cancel():
    book, file = openpyxl.load_workbook(io.BytesIO(workbook(List="Name\nAda\nBen"))), io.BytesIO()
    book.active["A3"].comment = openpyxl.comments.Comment("Rang to cancel", "Desk")
    book.save(file)
    assert seats(answered(file.getvalue(), "leave-out")) == "Ada/any"


def test_a_tab_among_the_days_that_names_no_day():
    sheet = workbook(Saturday="Name\nAda", Sunday="Name\nBen", Members="Name\nCy")
    assert seats(answered(sheet, "skip")) == "Ada/Saturday/any; Ben/Sunday/any"


def test_a_game_at_this_event_gets_its_tables():
    sheet = "Name,Game\n" + "".join(f"Fan {n},Catan\n" for n in range(8))
    event = merged(empty_event(), sheet, answer={read(sheet.encode()).questions[0].id: "offer"}).event
    assert [len(people) - 1 for people in tables(event).values()] == [4, 4]


SHEET = "Name,Game,Status,Tuletko\nAda,af1,Paid,Yes\nBen,af1,Pending,Yes\nCy,af1,Paid,No\n"


def test_each_flag_that_a_question_shows_answers_it(cli, tmp_path):
    (tmp_path / "list.csv").write_text(SHEET)
    refused = cli("pack", "list.csv")
    assert (refused.status, [file.name for file in tmp_path.iterdir()]) == (2, ["list.csv"])
    column, status = (re.findall(r": (--.*)", question) for question in re.split(r"\n  (?=\S)", refused.err)[1:])
    assert shlex.split(column[1]) == ["--column", "status=C+D"]
    for flags in (f"{one} {other}" for one in column[:2] for other in status if "=party" not in other):
        assert cli("pack", "list.csv", "--dry-run", *shlex.split(flags)).status == 0, flags


def test_a_newer_export_asks_only_about_what_is_new(tmp_path):
    (tmp_path / "list.csv").write_text(SHEET)
    answers = {question.id: question.replies[1].value for question in read(SHEET.encode()).questions}
    matinee.pack(tmp_path / "list.csv", seed="x", out=tmp_path / "pack", answer=answers, only="sign-in")
    assert b"Pending" not in b"".join(
        map(zipfile.ZipFile(file := tmp_path / "pack" / "event.matinee").read, zipfile.ZipFile(file).namelist())
    )
    moved = "".join(
        ",".join(line.split(",")[::-1]) + "\n" for line in (SHEET + "Di,af1,Pending,Yes\nEd,af1,Lost,Yes").splitlines()
    )
    (tmp_path / "list.csv").write_text(moved)
    with pytest.raises(matinee.MatineeError, match=r"(?s)raises 1 question.*'Lost'") as caught:
        matinee.pack(tmp_path / "list.csv", out=tmp_path / "pack", dry_run=True)
    assert [(fault.option, fault.row) for fault in caught.value.faults] == [("answer", 6)]


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_terminal_is_asked(tmp_path):
    (tmp_path / "list.csv").write_text(SHEET)
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"2\n\n")
    command = [sys.executable, "-m", "matinee", "pack", "list.csv", "--dry-run"]
    done = subprocess.run(command, cwd=tmp_path, stdin=terminal, stderr=terminal, stdout=subprocess.PIPE, check=True)
    screen = os.read(keyboard, 10_000).decode()
    assert ("Ada, Ben" in done.stdout.decode(), "Cy" in done.stdout.decode(), "1. Seat them" in screen) == (
        True,
        False,
        True,
    )


def test_a_language_is_only_data(monkeypatch):
    sheet = "Nimi|Tuletko\nAda Lo|kyllä\nBen Wu|ei"
    finnish = {"words": {"name": "nimi", "attending": "tuletko", "yes": "kyllä", "no": "ei"}}
    monkeypatch.setattr(vocabulary, "languages", lambda: [*languages.languages(), finnish])
    try:
        vocabulary._vocabulary.cache_clear(), vocabulary.words_in.cache_clear()
        assert seats(read(sheet)) == "Ada Lo/any"
    finally:
        vocabulary._vocabulary.cache_clear(), vocabulary.words_in.cache_clear()


def test_every_concept_is_one_that_english_explains():
    """A misspelt concept would make a rule that never fits, or words that mean nothing."""
    english = tomli.loads(files(languages).joinpath("en.toml").read_text("utf-8"))["words"]
    assert {concept for each in languages.languages() for concept in each["words"]} == {*english}
    text = files(vocabulary.__package__).joinpath("column_rules.toml").read_text("utf-8")
    explained = {*re.findall(r"\w+", " ".join(line for line in text.splitlines() if line.startswith("#")))}
    tables = tomli.loads(text)
    tables["rivals"] = [column.partition(": ")[2] for rule in tables["rivals"] for column in rule[:2]]
    used = {trait for rules in tables.values() for rule in rules for trait in re.findall(r"\w+", rule)}
    assert used - explained - {*english} - {f"as_{field.replace('-', '_')}" for field in FIELDS} == set()
