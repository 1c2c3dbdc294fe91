"""A late change disturbs nobody else, and reprint.pdf has just the pages that it alters."""

import json
import shutil
import zipfile
from functools import partial

import pytest

import matinee
from tests.convention import support
from tests.convention.support import places, rows_of, said, tables, waiting
from tests.support import DATA, files_in, make_pack, page_texts, squeezed

TWO_SLOTS = DATA / "sign-ups" / "two-slots.csv"
QUICK = {"only": "sign-in"}
rebuilt = partial(support.rebuilt, **QUICK)


@pytest.fixture
def pack(tmp_path):
    make_pack(TWO_SLOTS, "spring", tmp_path / "p", QUICK)
    return tmp_path / "p"


def test_an_earlier_slot_takes_a_new_letter_and_stands_first(pack):
    early = [{"Name": name, "Game": "Slash-fest", "Slot": "Fri 7pm"} for name in ("Ann", "Bo", "Cy")]
    assert list(tables(rebuilt(pack, rows_of(pack) + early).review.event)) == ["C1", "A1", "B1"]
    before, written = files_in(pack), (pack / "organiser.pdf").stat().st_mtime_ns
    make_pack(pack / "seating.csv", None, None, QUICK)
    assert (files_in(pack), (pack / "organiser.pdf").stat().st_mtime_ns) == (before, written)
    late = rebuilt(pack, [*rows_of(pack), {"Name": "Di", "Table": "C1"}])
    assert tables(late.review.event)["C1"] == [None, "Ann", "Bo", "Cy", "Di"]


def test_a_reprint_gathers_changes_until_it_is_printed(pack):
    for name, code in (("Zed Walker", "A1"), ("Yan Strider", "B1")):
        done = rebuilt(pack, [*rows_of(pack), {"Name": name, "Table": code}])
    assert [line[:3] for line in done.changes[:2]] == ["A1:", "B1:"]
    assert all(squeezed(name) in page_texts(pack / "reprint.pdf")[-1] for name in ("Zed Walker", "Yan Strider"))
    # What is changed in the same run has not been printed yet.
    done = rebuilt(pack, [*rows_of(pack), {"Name": "Xia", "Table": "B1"}], printed=True)
    assert (done.changes[0][:3], done.changes[2]) == ("B1:", "Tickets: print new ones for Xia.")
    assert make_pack(pack, None, None, QUICK | {"printed": True}).changes == []
    assert not (pack / "reprint.pdf").exists()


def test_air_force_one_keeps_its_game_until_its_player_moves_to_a_new_table(tmp_path):
    (tmp_path / "r.csv").write_text("Name,Game,Table\nAda,af1,1\nBen,af1,1\nCleo,af1,2\n")
    make_pack(tmp_path / "r.csv", "s", pack := tmp_path / "p", QUICK)
    done = rebuilt(pack, [row | {"Table": "2"} if row["Name"] == "Ada" else row for row in rows_of(pack)])
    kits = [matinee.load(pack / "tables" / code).rolled for code in ("A1", "A2")]
    assert [(kit["players"], kit["names"]) for kit in kits] == [(2, ["", "Ben"]), (1, ["Cleo", "Ada"])]
    assert [each.partition(" needs")[0] for each in done.warnings if "Cut" in each] == ["A1: the Director’s Cut"]
    assert (
        rebuilt(pack, [row | {"Table": "3"} if row["Name"] == "Ben" else row for row in rows_of(pack)]).warnings == []
    )
    assert matinee.load(pack / "tables" / "A3").rolled["players"] == 1


def test_a_sitting_that_comes_or_goes_changes_no_other_sitting(tmp_path):
    def sitting(slot):
        return [{"Name": name, "Game": "Slash-fest", "Slot": slot, "Table": "1"} for name in ("Ann", "Bo", "Cy")]

    def tables_reprinted(*slots):
        lines = rebuilt(
            pack, [row for slot in slots for row in sitting(slot)], printed=True, only="table-sign,packing-list"
        ).changes
        return [line.split()[0].rstrip(":") for line in lines if not line.startswith(("The desk", "Tickets", "All"))]

    (tmp_path / "r.csv").write_text(
        "Name,Game,Slot,Table\n" + "".join(f"{n},slash,9am,1\n" for n in ("Ann", "Bo", "Cy"))
    )
    make_pack(tmp_path / "r.csv", "s", pack := tmp_path / "p", {"only": "table-sign,packing-list", "reuse": True})
    assert tables_reprinted("9am", "1pm") == ["B1"]
    assert tables_reprinted("9am", "1pm", "5pm", "9pm") == ["C1", "D1", "SL-1"]
    # An edit to the box outlasts a change of its sittings.
    box = pack / "tables" / "SL-1" / "kit.json"
    edited = json.loads(box.read_bytes())
    edited["rolled"]["prompts"][0]["secret"] = "You ate the cheese."
    box.write_text(json.dumps(edited))
    assert tables_reprinted("9am", "1pm", "5pm") == ["SL-1", "D1"]
    assert matinee.load(pack / "tables" / "C1").table["box"] == "SL-1"
    assert matinee.load(box).rolled == edited["rolled"]


def test_reuse_given_later_boxes_the_sittings_that_were_whole(tmp_path):
    (tmp_path / "r.csv").write_text("Name,Game,Slot,Table\nAda,af1,9am,1\nBen,af1,2pm,1\n")
    make_pack(tmp_path / "r.csv", "s", pack := tmp_path / "p", {"only": "table-sign"})
    rebuilt(pack, rows_of(pack), reuse=True, only="table-sign")
    assert [matinee.load(pack / "tables" / code).table["box"] for code in ("A1", "B1")] == ["AF-1", "AF-1"]


def test_a_slot_that_is_renamed_keeps_its_letter_and_its_characters(pack):
    before = places(pack)
    rebuilt(pack, [row | {"Slot": row["Slot"].replace("10am", "10:30am")} for row in rows_of(pack)])
    assert list(places(pack).values()) == list(before.values())


def test_tables_laid_for_walk_ups_keep_their_numbers(tmp_path):
    make_pack(None, "s", tmp_path, QUICK | {"tables": "snakes=1,slashfest=1"})
    assert make_pack(tmp_path / "seating.csv", None, None, QUICK).changes == []
    plan = rebuilt(tmp_path, [{"Name": "Ann", "Game": "Slash-fest", "Table": "A2"}]).review.event
    assert [(table.code, table.game) for table in plan.sittings.values()] == [("A1", "snakes"), ("A2", "slashfest")]


def test_a_dry_run_previews_the_reprint_and_writes_nothing(pack):
    rows = [*rows_of(pack), {"Name": "Zed Walker", "Game": "Slash-fest", "Slot": "Sat 10am"}]
    preview = rebuilt(pack, rows, dry_run=True)
    assert not (pack / "reprint.pdf").exists()
    real = rebuilt(pack, rows)
    assert (preview.changes, preview.reprint_sheets) == (real.changes, real.reprint_sheets)
    pages = page_texts(pack / "reprint.pdf")
    assert len(pages) == real.reprint_sheets
    assert all(squeezed("Zed Walker") in page for page in pages)
    assert squeezed("Ada Quill") not in pages[-1]  # the tickets


def test_cards_are_reprinted_with_their_backs_and_other_sheets_stay_in_step(tmp_path):
    make_pack(TWO_SLOTS, "s", tmp_path, {"only": "characters,sign-in", "backs": "duplex"})
    rows = rows_of(tmp_path)
    done = rebuilt(tmp_path, [rows[0] | {"Name": "Zed Walker"}, *rows[1:]], only="characters,sign-in")
    assert len(page_texts(tmp_path / "reprint.pdf")) == 2 * done.reprint_sheets


def test_stand_ins_are_suggested_and_not_moved(tmp_path):
    people = "".join(f"P{n},Snakes,Player,{'yes' if n == 2 else ''}\n" for n in range(7))
    (tmp_path / "r.csv").write_text(f"Name,Game,Role,Willing to GM\nGus,Snakes,GM,\n{people}")
    make_pack(tmp_path / "r.csv", "s", pack := tmp_path / "p", QUICK | {"max_tables": 1})
    done = rebuilt(pack, [row for row in rows_of(pack) if row["Name"] not in ("Gus", "P0")])
    assert said(done.review.suggestions(), done.review.event) == [
        "A1 has no SnakeMaster. You could ask P2 (playing at A1).",
        "A1 has a free seat. From the waiting list, you could offer it to P6.",
    ]
    assert (done.review.event.sittings["A1"].gm, waiting(done.review.event)) == (None, [("P6", "not-yet-offered")])


def test_an_event_file_gives_the_same_pack_and_holds_no_path(tmp_path):
    (own := tmp_path / "own.csv").write_text("kind,text\nstory,You must deliver a cheese.\n")
    make_pack(TWO_SLOTS, "s", first := tmp_path / "first", QUICK | {"content": own})
    own.unlink()
    event = shutil.copy(first / "event.matinee", tmp_path / "event (1).zip")
    assert make_pack(event, None, second := tmp_path / "second", QUICK).changes == []
    assert files_in(second / "tables") == files_in(first / "tables")
    assert (second / "event.matinee").read_bytes() == (first / "event.matinee").read_bytes()
    with zipfile.ZipFile(event) as archive:
        assert all(str(tmp_path).encode() not in archive.read(name) for name in archive.namelist())


def slash_fest_player(rows):
    return next(row for row in rows if row["Game"] == "Slash-fest")


@pytest.mark.parametrize(
    ("slot", "table", "words"),
    [("Sat 10am", "B1", "table B1 is in Sat 2pm, and not in Sat 10am"), ("", "A7", "there is no table A7")],
)
def test_a_wrong_code_makes_no_new_table(pack, slot, table, words):
    with pytest.raises(matinee.MatineeError, match=words):
        rebuilt(pack, [*rows_of(pack), {"Name": "Zed", "Slot": slot, "Table": table}])


def test_a_move_to_another_game_is_blamed_on_the_row_that_moved(pack):
    rows = rows_of(pack)
    snakes = next(row for row in rows if row["Game"] == "Snakes on a Plane")
    mover = {"Name": "Zed", "Game": "Slash-fest", "Slot": snakes["Slot"], "Table": snakes["Table"]}
    with pytest.raises(matinee.MatineeError, match="clear its game") as error:
        rebuilt(pack, [mover, *rows])
    assert [fault.row for fault in error.value.faults] == [2]


def test_large_print_that_is_left_behind_by_a_swap_is_reported(pack):
    rows = rows_of(pack)
    player = slash_fest_player(rows)
    player["Large print"] = "yes"
    rebuilt(pack, rows)
    player["Large print"] = ""
    assert any(f"{player['Name']} had large print" in each for each in rebuilt(pack, rows).warnings)


def test_a_pack_carries_on_when_its_content_file_has_gone(pack, tmp_path):
    (own := tmp_path / "own.csv").write_text("kind,text\nstory,You must deliver this cheese.\n")
    rebuilt(pack, rows_of(pack), content=own)
    before = places(pack)
    own.unlink()
    assert make_pack(pack, None, None, QUICK).changes == []
    assert places(pack) == before


def test_a_reprint_says_which_pages_are_card_and_that_they_are_two_sided(tmp_path):
    make_pack(TWO_SLOTS, "spring", tmp_path, {"only": "sign-in,characters", "backs": "duplex"})
    rows = rows_of(tmp_path)
    slash_fest_player(rows)["Name"] = "Zed"
    *_, stocks, sides = rebuilt(tmp_path, rows, only="sign-in,characters").changes
    pages = page_texts(tmp_path / "reprint.pdf")
    assert stocks == f"Print pages 1-{len(pages) - 2} on paper and pages {len(pages) - 1}-{len(pages)} on card."
    assert ("two-sided" in sides, "character1/" in pages[-2]) == (True, True)
