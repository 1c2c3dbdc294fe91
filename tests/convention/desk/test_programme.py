"""An event with other people's games."""

import json

import pytest

import matinee
from matinee import MatineeError
from matinee.convention.desk.changes import Add, Close, Destination, Lay, Move, apply
from matinee.convention.desk.review import Review
from matinee.convention.desk.seating_file import sign_up_csv
from matinee.convention.event.model import Listing
from tests.convention.signups.support import workbook
from tests.convention.support import (
    EVENTS,
    as_file,
    broken,
    empty_event,
    merged,
    places,
    rebuilt,
    rows_of,
    said,
    seated,
    tables,
    waiting,
    with_programme,
)
from tests.support import make_pack, page_texts, print_faults, squeezed

PROGRAMME, SIGN_UPS = EVENTS / "club-day-programme.csv", EVENTS / "club-day-sign-ups.csv"
QUICK = {"only": "table-sign"}
TWO = "Game,Time,GM,Seats\nCatan,Sat 10am,Gus,2-4\nFiasco,Sat 10am,Nia,3-5\n"


def about(event):
    return [
        (event.label(each.slot), each.table, each.game, each.gm, event.seats_at(each), each.room)
        for each in event.sittings.values()
    ]


@pytest.fixture(scope="module")
def club_day(tmp_path_factory):
    options = QUICK | {"programme": PROGRAMME, "event": "Club Day"}
    return make_pack(SIGN_UPS, "club", tmp_path_factory.mktemp("club"), options)


def test_the_club_day_has_its_own_tables_and_five_kits(club_day):
    plan = json.loads((club_day.folder / "pack.json").read_bytes())
    listed = [line.split(",") for line in PROGRAMME.read_text("utf-8").splitlines()[1:]]
    assert [(t["slot"], t["table"], t["gm"] or "", t["room"]) for t in plan["tables"]] == [
        (time, table, gm, room) for time, table, _, gm, _, room in listed
    ]
    assert all(len(t["players"]) <= int(row[4][-1]) for t, row in zip(plan["tables"], listed, strict=True))
    games = {table["id"]: table["game"] for table in plan["tables"]}
    assert (games["A1"], games["A3"], games["A6"]) == ("snakes", "The Drowned Bell (D&D)", "Snakes and Ladders")
    assert sorted(kit.parent.name for kit in club_day.folder.glob("tables/*/kit.json")) == [
        "A1",
        "A2",
        "B1",
        "B2",
        "B6",
    ]
    assert all(table["players"] for table in plan["tables"] if table["game"] == "Call of Cthulhu")
    assert (plan["waiting"], club_day.warnings) == ([], [])


def test_each_slot_has_its_own_length(club_day):
    kits = [matinee.load(club_day.folder / "tables" / code) for code in ("A1", "B1")]
    assert [kit.table["minutes"] for kit in kits] == [180, 240]
    assert kits[1].options["min_hours"] > kits[0].options["min_hours"]


def test_rooms_and_other_games_are_on_the_paper(club_day):
    def text(name):
        return "".join(page_texts(club_day.folder / name))

    for name in ("tickets.pdf", "organiser.pdf", "signs.pdf", "programme.pdf", "copy-shop/paper-single-sided.pdf"):
        assert ("café" in text(name), "catan" in text(name)) == (True, True), name
        assert print_faults(club_day.folder / name) == []
    assert "mainhall" in text("tables/A1/kit.pdf")
    signs = page_texts(club_day.folder / "signs.pdf")
    assert (len(signs), "sign-in" in signs[0], squeezed("Femi Tindle") in signs[0]) == (9, True, True)


def test_a_catan_walk_up_and_a_later_export_move_nobody(tmp_path):
    make_pack(SIGN_UPS, "club", tmp_path, QUICK | {"programme": PROGRAMME})
    done = rebuilt(tmp_path, [*rows_of(tmp_path), {"Name": "Walt Upton", "Table": "A5", "Game": "Catan"}], **QUICK)
    assert (tables(done.review.event)["A5"][-1], done.changes[0]) == ("Walt Upton", "Signs: reprint page 3 (A5).")
    before = places(tmp_path)
    done = make_pack(EVENTS / "club-day-sign-ups-later.csv", None, tmp_path, QUICK)
    assert done.news == [
        "Nia Dallow, Ada Welk, Zed Orrin, Rosa Imber and Femi Imber have been added.",
        "Milo Harrow has been taken out.",
    ]
    after = places(tmp_path)
    assert {key: after.get(key) for key in before} == before | {("Milo Harrow", slot): None for slot in "AB"}


def test_a_programme_alone_gives_a_poster_and_a_sheet_that_is_read_back(cli, tmp_path):
    assert cli("pack", "--programme", PROGRAMME, "--seed", "x", "--out", "p", "--only", "table-sign").status == 0
    posters, sheet = page_texts(tmp_path / "p" / "programme.pdf"), tmp_path / "p" / "sign-up-sheet.csv"
    assert [squeezed("write your name on a free line") in page for page in posters] == [True, True]
    assert "Warning" not in cli("pack", sheet, "--dry-run", "--strict").err
    sheet.write_bytes(filled := sheet.read_bytes() + b"Ann Ames,,Call of Cthulhu,,Catan,,,yes\r\n")
    done = cli("pack", sheet, "--only", "table-sign")
    assert (done.status, "Nia Orrin (GM), Ann Ames" in done.out or "Harrow (GM), Ann Ames" in done.out) == (0, True)
    assert sheet.read_bytes() == filled


@pytest.mark.parametrize("times", [("", ""), ("Round 1", "Round 2")])
def test_the_empty_sheet_suits_any_slots(times):
    event = empty_event(f'Game,Time\n"Sushi Go, Party!",{times[0]}\nNo Thanks!,{times[1]}\n')
    answers = '"Sushi Go, Party!",,No Thanks!,' if times[0] else "No Thanks!,"
    after = merged(event, f"{sign_up_csv(event).decode('utf-8-sig')}Ann,,{answers},,\n").event
    assert [len(each.players) for each in after.sittings.values()] == [bool(times[0]), 1]


SAME = {
    "other headings": "Session,System,Run by,Min players,Max players,Location\nSat 10:00-12:30,Catan,Gus,3,4,Café",
    "a day, a start and an end": "Day;Start;End;Game;Host;Players;Room\nSat;10:00;12:30;Catan;Gus;3 to 4;Café",
    "a length": "Club Day\n\nWhen,Duration,Title,GM,Seats,Where\nSat 10:00,2.5 hours,Catan,Gus,3–4 players,Café",
    "a heading": "Game,GM,Seats,Room\nSat 10:00-12:30\nCatan,Gus,3-4,Café",
    "seats that became a date": "Time,Game,GM,Seats,Room\nSat 10:00-12:30,Catan,Gus,04-Mar,Café",
    "a workbook": workbook(Notes="Bring dice", Tables="Time|Game|GM|Seats|Room\nSat 10:00-12:30|Catan|Gus|3-4|Café"),
}


@pytest.mark.parametrize("kind", SAME)
def test_a_programme_may_be_written_in_many_ways(kind):
    event = empty_event(as_file(SAME[kind]))
    assert (about(event), event.minutes("A")) == ([("Sat 10:00-12:30", "1", "Catan", "Gus", (3, 4), "Café")], 150)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("Catan,Sat,Gus,lots,1", "row 2: 'lots' is not a number of seats"),
        ("Catan,Sat,Gus,6-3,1", "row 2: '6-3' is not a number of seats"),
        (",Sat,Gus,4,1", "row 2: it names no game"),
        ("Catan,Sat,Gus,4,1\nFiasco,Sat,Gus,4,2", "row 3: Gus already runs A1"),
        ("Catan,Sat,Gus,4,1\nFiasco,Sat,Nia,4,1", "row 3: A1 is already table '1'"),
        ("Catan,Sat,Gus,4,1\nFiasco,,Nia,4,2", "row 3: it gives no time"),
        ("Catan,Sat,gus@example.org,4,1", "row 2: A name is printed"),
    ],
)
def test_a_fault_in_a_programme_names_its_row(rows, words):
    with pytest.raises(MatineeError, match=words):
        empty_event(f"Game,Time,GM,Seats,Table\n{rows}")


def test_rooms_may_each_number_their_own_tables():
    event = empty_event("Game,Room,Table\nCatan,Main hall,1\nFiasco,Library,1")
    assert list(event.sittings) == ["A-MH1", "A-L1"]


def test_a_near_miss_of_our_titles_is_pointed_out_and_a_remark_is_not():
    event, notices = with_programme(empty_event(), "Game\nSnakes on a Plain\nSlash-fest (18+)\nSnakes and Ladders")
    assert [each.game for each in event.sittings.values()] == ["Snakes on a Plain", "slashfest", "Snakes and Ladders"]
    assert said(notices, event) == [
        "The game 'Snakes on a Plain' gets no kit. If it is Snakes on a Plane, spell it that way."
    ]


def test_a_newer_programme_changes_only_what_differs():
    event = seated("Name,Game\nAda,Catan\nBen,Catan\nCy,Catan", TWO)
    for change in (Move("Ada", "A", Destination("A", "A1", gm=True)), Close("A2"), Lay(Listing("Go", "Sat 10am"))):
        event = apply(event, change).event
    later = with_programme(event, TWO.replace("10am", "11am-1pm").replace("2-4", "2-5") + "Chess,Sat 11am-1pm,,2").event
    assert tables(later) == {"A1": ["Ada", "Ben", "Cy", "Gus"], "A3": [None], "A4": [None]}
    assert (later.minutes("A"), later.sittings["A1"].seats, later.sittings["A4"].game) == (120, (2, 5), "Chess")


def test_someone_who_signs_up_to_run_a_game_offers_a_table_of_it():
    event = seated(
        "Name,Game,Slot,Role\nGus,Mothership,Sat,GM\nAda,mothership,Sat,\nNia,Snakes,Sat,GM",
        TWO.replace("Gus", "Hal").replace("Nia", "Ida"),
    )
    assert (tables(event)["A3"], tables(event)["A4"], event.sittings["A3"].game) == (
        ["Gus", "Ada"],
        ["Nia"],
        "Mothership",
    )
    assert tables(seated("Name,Game,Role\nGus,Mothership,GM\nAda,Mothership,")) == {"A1": ["Gus", "Ada"]}


def test_a_gm_is_busy_while_running_any_game():
    programme = "Game,Time,GM\nCatan,10:00-14:00,Gus\nFiasco,10:00-14:00,Nia\nGo,12:00-13:00,\nGo,15:00,"
    event, notices = merged(empty_event(programme), "Name,Game,Slot\nGus,Fiasco,10:00\nGus,Go,12:00\nNia,Go,")
    assert tables(event) == {"A1": ["Gus"], "A2": ["Nia"], "B1": [None], "C1": [None, "Nia"]}
    assert (waiting(event), notices[0].kind, broken(event)) == ([("Gus", "running-a-game")], "busy-running", [])


def test_ranks_count_a_first_choice_that_was_left_out():
    sheet = "Name,First choice,Second choice\nAda,Catan,Air Force One\nBen,Air Force One,"
    assert Review(merged(empty_event(), sheet, leave_out=("other-games",)).event).tally.choices == [1, 1]


def test_a_programme_adds_no_tables_and_says_why_someone_waits():
    event = seated("Name,Game\nAda,Snakes\nBen,Fiasco\nCy,Snakes\nDi,Snakes", TWO)
    assert waiting(event) == [
        ("Ada", "not-on-offer"),
        ("Ben", "too-few"),
        ("Cy", "not-on-offer"),
        ("Di", "not-on-offer"),
    ]
    assert tables(apply(event, Add("Ed", Destination("A", game="Go"))).event)["A3"] == [None, "Ed"]


def test_options_may_name_another_game():
    event = seated("Name,Game,Role\nGus,Go,GM\nAda,Go,\nBen,Go,\nCy,Go,", seats="go=2")
    assert waiting(event) == [("Cy", "no-more-tables")]
    with pytest.raises(MatineeError, match="Unknown game in --seats 'chess'"):
        matinee.pack(tables="snakes=1", seats="chess=2", dry_run=True)


def test_a_day_that_is_written_once_holds_for_the_rows_beneath():
    event = empty_event("Day,Start,Game,Host\nSaturday,10am,Catan,Gus\n,2pm,Azul,Bo\nSunday,10am,Root,Gus\n,2pm,Go,Bo")
    assert [slot.label for slot in event.slots.values()] == [
        "Saturday 10am",
        "Saturday 2pm",
        "Sunday 10am",
        "Sunday 2pm",
    ]


def test_the_game_says_which_of_two_slots_a_start_time_means():
    programme = "Start,Duration,Game,GM\n10:00,3h,Catan,Gus\n10:00,2h,Azul,Bo"
    event = merged(empty_event(programme), "Name,Game,Slot\nAnn,Catan,10:00\nBob,Azul,10:00").event
    assert sorted(tables(event).values()) == [["Bo", "Bob"], ["Gus", "Ann"]]


def test_a_gms_cell_that_is_not_one_name():
    assert tables(empty_event("Game,GM\nAzul,Volunteer needed")) == {"A1": [None]}
    with pytest.raises(MatineeError, match="row 2: 'Gus & Ann' looks like two GMs"):
        empty_event("Game,GM\nGo,Gus & Ann")


def test_the_empty_sheet_suits_slots_that_are_no_times():
    event = empty_event('Game,Time\nCatan,Dawn patrol\nGo,"After the quiz, upstairs"\n')
    after = merged(event, f"{sign_up_csv(event).decode('utf-8-sig')}Ann,,Catan,,Go,,,\n").event
    assert (list(tables(after).values()), len(after.slots)) == ([[None, "Ann"], [None, "Ann"]], 2)


def test_a_spreadsheets_error_is_no_table():
    with pytest.raises(MatineeError, match="row 2: '#REF!' was damaged"):
        empty_event("Game,Table\nGo,#REF!")
