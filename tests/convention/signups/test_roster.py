import csv
import io
from datetime import time

import openpyxl
import pytest

import matinee
from matinee import MatineeError
from matinee.convention.pack.build import plan_of
from tests.spreadsheets.support import ods, ods_cell, ods_row
from tests.support import DATA, make_pack

ROSTERS = DATA / "rosters"
CLEAN = (ROSTERS / "clean.csv").read_text("utf-8")
ROWS = list(csv.reader(io.StringIO(CLEAN)))


def planned(path, **options):
    return make_pack(path, "x", None, {"dry_run": True, **options})


def tables(path, **options):
    return plan_of(planned(path, **options).review)["tables"]


RIGHT = tables(ROSTERS / "clean.csv")


@pytest.fixture
def saved(tmp_path):
    def save(content, name="roster.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


def joined(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def xlsx(merges=(), **tabs):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for cells in merges:
        sheet.merge_cells(cells)
    book.save(file)
    return file.getvalue()


def test_the_clean_roster():
    assert [table["game"] for table in RIGHT].count("snakes") == 5
    assert (len(RIGHT), sum(len(t["players"]) for t in RIGHT), sum(bool(t["gm"]) for t in RIGHT)) == (12, 45, 5)
    assert RIGHT[0] == {
        **{"id": "A1", "slot": "Saturday morning", "table": "1", "game": "snakes", "gm": "Derek Byrne"},
        **{"players": ["Zoë Müller", "Neil Owen", "José Peña", "Ian Hopkins", "Cameron Green"], "folder": "tables/A1"},
    }


@pytest.mark.parametrize(
    "name", ["excel-bom.csv", "excel-europe.csv", "excel-unicode.txt", "web-form.csv", "title-rows.xlsx"]
)
def test_the_same_people_saved_another_way(name):
    assert tables(ROSTERS / name) == RIGHT


KINDS = {
    "pipes": joined(ROWS, "|"),
    "old mac": CLEAN.replace("\n", "\r").encode("mac_roman"),
    "utf-16 without a mark": CLEAN.encode("utf-16-le"),
    "excel's hint": "sep=;\r\n" + joined(ROWS, ";"),
    "titles": "Player names, by game\nSpring Meet\n\n" + CLEAN,
    "blank rows and columns": joined([r for row in ROWS for r in (["", row[0], "", *row[1:]], [""] * 7)]),
    "backwards": joined(row[::-1] for row in ROWS),
    "pasted lists": joined([*ROWS[:24], [], ["Afternoon"], ROWS[0][::-1], *(row[::-1] for row in ROWS[24:])]),
    "a total": CLEAN + "Total: 50\n",
    "wording": joined([["Attendee", "Chosen game", "Session", "Table #", "Playing or running?"], *ROWS[1:]]),
    "two names": joined([["Surname", "First_Name", *ROWS[0][1:]], *([*r[0].split()[::-1], *r[1:]] for r in ROWS[1:])]),
    "a day and a time": joined(
        [["Name", "Game", "Day", "Time", "Table", "Role"], *([*r[:2], *r[2].split(), *r[3:]] for r in ROWS[1:])]
    ),
    "a tick for GMs": joined(
        [[*ROWS[0][:4], "GM?"], *([*r[:3], f"Table {r[3]}", "x" * (r[4] == "GM")] for r in ROWS[1:])]
    ),
    "other names": joined(
        [["Character name", *ROWS[0], "Emergency contact name"], *(["Zog", *r, "Mum"] for r in ROWS[1:])]
    ),
    "a later tab": xlsx(Notes=[["Bring dice"]], People=ROWS),
    "ods": ods("".join(ods_row(*map(ods_cell, row)) for row in ROWS) + ods_row("<table:table-cell/>", repeats=10**6)),
}


@pytest.mark.parametrize("kind", KINDS)
def test_kinds_of_file(saved, kind):
    assert tables(saved(KINDS[kind])) == RIGHT


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Łukasz Żak", "Paweł Król"]),
        ("cp1251", ["Ольга Иванова", "Пётр"]),
        ("cp932", ["山田 太郎", "さくら"]),
    ],
)
def test_a_legacy_encoding_is_worked_out_and_owned_up_to(saved, encoding, names):
    packed = planned(saved("\n".join(["Name,Game", *(f"{name},af1" for name in names)]).encode(encoding)))
    assert plan_of(packed.review)["tables"][0]["players"] == names
    assert f"read as {encoding}" in packed.warnings[0]


def test_the_commonest_encoding_wins_a_close_call(saved):
    packed = planned(saved("Name,Game,Cost\nJosé Okafor,af1,£4.00\nBen (£8),af1,£4.00\n".encode("cp1252")))
    assert plan_of(packed.review)["tables"][0]["players"] == ["José Okafor", "Ben"]


def test_merged_cells_reach_every_row(saved):
    rows = [["Name", "Game", "Slot"], ["Ana", "af1", time(10, 30)], ["Ben"]]
    covered = "<table:covered-table-cell/>"
    tall = [ods_cell(text, 'table:number-rows-spanned="2"') for text in ("af1", "10:30")]
    sheet = (
        ods_row(*map(ods_cell, rows[0])) + ods_row(ods_cell("Ana"), *tall) + ods_row(ods_cell("Ben"), covered, covered)
    )
    for content in (xlsx(["B2:B3", "C2:C3"], List=rows), ods(sheet)):
        assert [(t["slot"], t["game"], t["players"]) for t in tables(saved(content))] == [
            ("10:30", "air-force-one", ["Ana", "Ben"])
        ]


def test_a_comma_in_a_list_of_names_is_part_of_the_name(saved):
    assert tables(saved('Name\nOwen, Neil\n"Hall, Terry"\nSam Player\n'))[0]["players"] == [
        "Owen, Neil",
        "Hall, Terry",
        "Sam Player",
    ]


def test_columns_are_reported_and_can_be_overruled(cli, saved):
    done = cli(
        "pack", saved("Name,Badge,Email\nA,Ana,a@b.org\nB,Ben,\nC,Cat,\n"), "--dry-run", "--column", "name=badge"
    )
    assert "name from column B ('Badge'), email from column C ('Email'). Ignored column A ('Name')" in done.err
    assert "Ana, Ben, Cat" in done.out
    assert tables(saved("Ana\nBen\nCat\n"), column={"name": "A"})[0]["players"] == ["Ana", "Ben", "Cat"]


@pytest.mark.parametrize(
    ("text", "seated"),
    [
        (
            "Name,Game\nSaturday morning\nAna,af1\nSunday players\nBen,af1",
            [("Saturday morning", ["Ana"]), ("Sunday", ["Ben"])],
        ),
        ("Slash-fest\nName\nAna\nBen\nCat\n\nAir Force One\nAttendee\nDi", [("", ["Ana", "Ben", "Cat"]), ("", ["Di"])]),
        ("Name,Game\nAna,slashfest\nDi Orr,\n\nName,Game\nEd,slashfest", [("", ["Ana", "Di Orr", "Ed"])]),
        ("Name\nGil (GM)\nSunday Okoro\nSlash\nDawn", [("", ["Sunday Okoro", "Slash", "Dawn"])]),
        ("Name,Game,Slot,Table\nAna,af1,Sat,1\nBen,af1,Sun,1\nLu,,,b1", [("Sat", ["Ana"]), ("Sun", ["Ben", "Lu"])]),
    ],
    ids=["times", "games", "no title", "no headings", "a code"],
)
def test_headings_are_not_people_and_people_are_not_headings(saved, text, seated):
    assert [(table["slot"], table["players"]) for table in tables(saved(text))] == seated


def test_the_waiting_list_says_why(saved):
    warnings = planned(saved("Name,Game,Slot\nAna,af1,Saturday morning\nMo,snakes,Saturday late")).warnings
    assert warnings == [
        "Waiting for Snakes on a Plane in 'Saturday late', as no table that can start has a free seat, "
        "and a new table needs 3 players: Mo."
    ]


def test_all_faults_come_at_once_and_nothing_is_written(cli, tmp_path):
    done = cli("pack", ROSTERS / "mistakes.csv", "--seed", "x")
    assert (done.status, done.out, list(tmp_path.iterdir())) == (2, "", [])
    unknown = "Unknown game 'Chess'. What is it? See row 7"
    for fault in ("row 6: Zoë Müller is booked twice", unknown, "row 8: it puts a second game"):
        assert fault in done.err


def too_wide():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Name", *"x" * 600])
    book.save(file)
    return file.getvalue()


REFUSED = {
    "The file is empty": b"",
    "nobody under it": "Name,Game\n",
    "No column of names": "Game,Slot\naf1,Sat\n",
    "seem to be for one slot": "Name,AM,PM,AM\nAna,x,,x\n",
    "row 2: 'lots', in column B .* is not a number of people": "Name,Quantity\nAna,lots\n",
    "Several tabs have names": xlsx(Draft=ROWS, Final=ROWS),
    "row 2: it has no name": "Name,Game\n,snakes\nBen,af1\n",
    "row 2: its name is an e-mail": "Name\nana@example.org\n",
    "row 2: its name has 61 characters": "Name\n" + "x" * 61,
    "row 2: it has more cells": "Name,Game\nOwen, Neil,snakes\n",
    "row 3: it puts a second GM": "Name,Table,Role\nAna,1,GM\nBen,1,GM\n",
    "row 4: it gives table 1, but not which slot": "Name,Slot,Table\nAna,Sat,1\nBen,Sun,1\nCat,,1\n",
    "Row 2 opens a quote": 'Name,Game\n"Ana,snakes\nBen,snakes\n',
    "This is a PDF": b"%PDF-1.7",
    "damaged": xlsx(A=ROWS)[:900],
    "not a text file": bytes(range(256)),
    "too large. The": "Name\n" + "Ana\n" * 21_000,
    "too large. The limits": ods(ods_row(ods_cell("Name"), repeats=10**9)),
    "too large. The limits are": ods(" " * 21_000_000),
    "nested more than 100 deep": ods("<a>" * 200 + "</a>" * 200),
    "too large. The limits are 20,000": too_wide(),
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_is_ambiguous_or_broken_gets_a_message(saved, message):
    with pytest.raises(MatineeError, match=message):
        matinee.pack(saved(REFUSED[message]), dry_run=True)


def test_too_many_tables_in_all_are_refused(saved):
    roster = saved("Name,Slot\n" + "".join(f"Guest {n},Round {n}\n" for n in range(30)))
    with pytest.raises(MatineeError, match="up to 5,000 tables"):
        planned(roster, tables="snakes=1000")


@pytest.mark.parametrize("serial", [-1, 2958466, 1e18, 1e308])
def test_a_date_out_of_range_is_no_crash(tmp_path, serial):
    assert tables(with_a_date(tmp_path, serial))[0]["players"] == ["Ana", "Ben", "Cat"]


def with_a_date(tmp_path, serial):
    book = openpyxl.Workbook()
    for row in (["Name", "Paid on"], ["Ana", serial], ["Ben"], ["Cat"]):
        book.active.append(row)
    book.active["B2"].number_format = "yyyy-mm-dd hh:mm"
    book.save(tmp_path / "odd.xlsx")
    return tmp_path / "odd.xlsx"


def test_a_short_spanish_list_keeps_its_tildes(saved):
    names = ["Mariano Sans Múñiz", "Clemente Vendrell-Jaume", "Delia Manzano Jiménez", "Pelayo Larrañaga Pardo"]
    assert list(planned(saved("\n".join(["Name", *names]).encode("cp1252"))).review.event.people) == names
