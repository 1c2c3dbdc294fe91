"""Whatever happens to a pack's folder, people keep their places and the paper can be brought up to date."""

import json
import random
import re
import shutil
from collections import Counter
from datetime import time

import openpyxl
import pytest

import matinee
from matinee import MatineeError
from tests.convention.support import EVENTS, places, rebuilt, rows_of, tables, write_rows
from tests.support import DATA, files_in, make_pack, page_texts

QUICK = {"only": "sign-in"}
TWO_SLOTS = DATA / "sign-ups" / "two-slots.csv"


@pytest.fixture
def pack(tmp_path):
    return make_pack(TWO_SLOTS, "spring", tmp_path / "p", QUICK).folder


def as_a_workbook(rows, file):
    """Save rows as a spreadsheet program does, which turns whatever looks like a time or a number into one."""
    book, headings = openpyxl.Workbook(), list(dict.fromkeys(key for row in rows for key in row))
    book.active.append(headings)
    for row in rows:
        cells = [row.get(heading) or "" for heading in headings]
        book.active.append([time.fromisoformat(c) if c[2:3] == ":" else int(c) if c.isdigit() else c for c in cells])
    for cell in book.active["C"]:
        cell.number_format = "hh:mm:ss AM/PM"
    book.save(file)
    return file


def test_a_spreadsheet_that_respells_the_slots_changes_nothing(tmp_path):
    make_pack(EVENTS / "gm-all-day.csv", "s", tmp_path, QUICK)
    before = files_in(tmp_path)
    shutil.copy(EVENTS / "gm-all-day-resaved-seating.csv", tmp_path / "seating.csv")
    done = make_pack(tmp_path / "seating.csv", None, None, QUICK)
    assert (done.news, done.changes, files_in(tmp_path)) == ([], [], before)


def test_the_seating_saved_as_a_workbook_is_still_the_packs_and_undoes_no_later_change(pack):
    rows = [*rows_of(pack), {"Name": "Walt", "Table": "A1"}]
    assert make_pack(as_a_workbook(rows, pack / "seating.xlsx"), None, None, QUICK).news == ["Walt has been added."]
    rebuilt(pack, [*rows_of(pack), {"Name": "Xia", "Table": "B1"}], **QUICK)
    done = make_pack(as_a_workbook(rows[1:], pack / "seating.xlsx"), None, None, QUICK)
    assert (done.folder, tables(done.review.event)["B1"][-1]) == (pack, "Xia")
    assert rows[0]["Name"] not in tables(done.review.event)["A1"]


def test_a_renamed_slot_can_be_named_back(pack):
    for old, new in (("10am", "10:30am"), ("10:30am", "10am")):
        rebuilt(pack, [row | {"Slot": row["Slot"].replace(old, new)} for row in rows_of(pack)], **QUICK)
        assert rows_of(pack)[0]["Slot"] == f"Sat {new}"


def test_an_edit_saved_during_a_build_is_not_lost(pack, tmp_path):
    def save(stage, done, steps):
        write_rows(pack / "seating.csv", edited)

    edited = [*rows_of(pack), {"Name": "Walt", "Table": "A1"}]
    (later := tmp_path / "later.csv").write_bytes(TWO_SLOTS.read_bytes() + b"Zed\n")
    assert "was saved while" in make_pack(later, None, pack, QUICK, save).warnings[-1]
    make_pack(pack, None, None, QUICK)
    assert {"Walt", "Zed"} <= {row["Name"] for row in rows_of(pack)}


def test_deleting_the_tables_costs_only_time(pack):
    kit = json.loads((file := pack / "tables" / "A1" / "kit.json").read_bytes())
    kit["seed"] += " edited"
    file.write_text(json.dumps(kit))
    rebuilt(pack, [*rows_of(pack)[1:], {"Name": "Walt", "Table": "B1"}], **QUICK)
    before, edited = files_in(pack), matinee.load(file)
    shutil.rmtree(pack / "tables")
    make_pack(pack, None, None, QUICK)
    assert (matinee.load(file), files_in(pack).keys()) == (edited, before.keys())
    assert all(files_in(pack)[name] == data for name, data in before.items() if name.endswith((".pdf", ".matinee")))


def test_an_older_event_file_needs_force_and_a_newer_one_does_not(pack, tmp_path):
    older = shutil.copy(pack / "event.matinee", tmp_path / "older.matinee")
    other = make_pack(older, None, tmp_path / "other", QUICK).folder
    rebuilt(other, [*rows_of(other), {"Name": "Walt", "Table": "A1"}], **QUICK)
    for _ in range(2):
        assert make_pack(other / "event.matinee", None, pack, QUICK).changes[0].startswith("A1: reprint")
    before = files_in(pack)
    with pytest.raises(MatineeError, match=r"older\.matinee lacks some changes.*--force"):
        make_pack(older, None, pack, QUICK)
    assert files_in(pack) == before
    shutil.copy(older, pack / "event.matinee")
    with pytest.raises(MatineeError, match="lacks some changes"):
        make_pack(pack, None, None, QUICK)
    make_pack(older, None, pack, QUICK | {"force": True})
    assert ("Walt" in (pack / "seating-earlier-1.csv").read_text("utf-8"), len(rows_of(pack))) == (True, 7)


def test_a_kit_that_has_been_broken_is_not_replaced(pack):
    (file := pack / "tables" / "A1" / "kit.json").write_text("{ my edit")
    with pytest.raises(MatineeError, match=r"kit\.json"):
        make_pack(pack, None, None, QUICK)
    assert file.read_text() == "{ my edit"


def sheets_in(*files):
    """Count pages by their words, less the page numbers, which a sheet that is not reprinted may have wrong."""
    return Counter(re.sub(r"page\d+(of\d+)?", "", page) for file in files if file.exists() for page in page_texts(file))


def printout(pack):
    return sheets_in(*pack.glob("tables/*/kit.pdf"), *(pack / f"{name}.pdf" for name in ("organiser", "signs")))


def tickets_in(file):
    """Each ticket starts with the words on its stub."""
    pages = page_texts(file) if file.exists() else []
    return {ticket for page in pages if "admitone" in page for ticket in re.split("admitone|cut(?:from|these).*", page)}


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.thorough) for n in range(1, 6))])
def test_through_random_changes_nobody_else_moves_and_the_reprint_mends_the_paper(seed, tmp_path):
    dice, games, slots = random.Random(seed), ["Snakes", "Slash-fest", "Catan"], ["10:00", "14:00"]
    options = {"only": "sign-in,boarding-passes,characters", "max_tables": 3}
    sheet = [{"Name": "Gus", "Game": "Catan", "Slot": slot, "Role": "GM"} for slot in slots]
    sheet += [{"Name": f"P{n}", "Game": dice.choice(games), "Slot": slot} for slot in slots for n in range(14)]
    write_rows(export := tmp_path / "export.csv", sheet)
    pack = make_pack(export, "s", tmp_path / "p", options).folder
    paper, tickets = printout(pack), tickets_in(pack / "tickets.pdf")
    for step in range(8):
        before, rows, roster, more = places(pack), rows_of(pack), pack / "seating.csv", {}
        one = dice.choice([row for row in rows if row["Table"] and row["Role"] != "GM"])
        other = dice.choice([row for row in rows if row["Table"] and row["Slot"] == one["Slot"]])
        touched = {one["Name"], other["Name"]}
        match kind := dice.choice(["drop", "swap", "move", "walk-up", "export", "export"]):
            case "drop":
                rows.remove(one)
            case "swap":
                one["Name"], other["Name"] = other["Name"], one["Name"]
            case "move":
                one.update(Table=other["Table"], Game=other["Game"])
            case "walk-up":
                rows.append({"Name": f"W{step}", "Game": dice.choice(games), "Slot": one["Slot"]})
                touched = set()
            case "export":
                sheet = [row for row in sheet if row["Name"] != one["Name"] or row["Name"] == "Gus"]
                sheet += [{"Name": f"N{step}{n}", "Game": dice.choice(games), "Slot": one["Slot"]} for n in range(3)]
                rows, roster, touched = sheet, export, {one["Name"]}
        dice.shuffle(rows)
        if dice.random() < 0.5:
            roster = as_a_workbook(rows, pack / "seating.xlsx" if kind != "export" else export.with_suffix(".xlsx"))
        else:
            write_rows(roster, rows)
        if dice.random() < 0.3:
            paper += sheets_in(pack / "reprint.pdf")
            tickets |= tickets_in(pack / "reprint.pdf")
            more = {"printed": True}
        make_pack(roster, None, pack, options | more)
        after = places(pack)
        left_alone = [key for key in before if key[0] not in touched]
        assert [after.get(key) for key in left_alone] == [before[key] for key in left_alone], (step, kind)
        assert printout(pack) <= paper + sheets_in(pack / "reprint.pdf"), (step, kind)
        assert tickets_in(pack / "tickets.pdf") <= tickets | tickets_in(pack / "reprint.pdf"), (step, kind)


def test_exchanging_names_with_someone_who_waits_swaps_them(tmp_path):
    packed = make_pack(EVENTS / "queue.csv", "spring", tmp_path / "p", QUICK | {"max_tables": 1})
    rows = rows_of(packed.folder)
    seated, waiting = rows[0]["Name"], next(row["Name"] for row in rows if not row["Table"])
    write_rows(
        packed.folder / "seating.csv",
        [row | {"Name": {seated: waiting, waiting: seated}.get(row["Name"], row["Name"])} for row in rows],
    )
    event = make_pack(packed.folder, None, None, QUICK).review.event
    assert (len(tables(event)["A1"]), waiting in tables(event)["A1"], seated in tables(event)["A1"]) == (7, True, False)


def test_a_seating_that_was_left_open_during_a_merge_loses_no_newcomer(pack, tmp_path):
    left_open = (pack / "seating.csv").read_bytes()
    (newer := tmp_path / "newer.csv").write_text(TWO_SLOTS.read_text().rstrip() + "\nNew,Sat 10am,Slash-fest,Player\n")
    make_pack(newer, None, pack, QUICK)
    (pack / "seating.csv").write_bytes(left_open + b"Walk,,,A1\r\n")
    assert {"New", "Walk"} <= {*tables(make_pack(pack, None, None, QUICK).review.event)["A1"]}


def test_a_seating_that_loses_most_of_its_people_is_kept(pack, tmp_path):
    before = (pack / "seating.csv").read_bytes()
    (other := tmp_path / "other.csv").write_text("Name,Game,Slot\nXan,af1,Sat 10am\n")
    make_pack(other, None, pack, QUICK | {"force": True})
    assert (pack / "seating-earlier-1.csv").read_bytes() == before


def test_a_missing_event_file_and_an_unread_workbook_are_named(pack):
    as_a_workbook(rows_of(pack), pack / "seating.xlsx")
    assert any("seating.xlsx is newer" in warning for warning in make_pack(pack, None, None, QUICK).warnings)
    (pack / "event.matinee").unlink()
    with pytest.raises(MatineeError, match=r"event\.matinee is missing"):
        make_pack(pack, None, None, QUICK)
