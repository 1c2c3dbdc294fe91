"""A late change disturbs nobody else, and reprint.pdf has just the pages that it alters."""

import csv
import io
import json
import random
import shutil
import zipfile

import pytest

import matinee
from matinee.convention.event_file import unpack_event
from matinee.convention.memory import place_order
from matinee.convention.pack import building
from tests.release.rolls import SAVED
from tests.support import DATA, PRESS, files_in, make_pack, page_texts, squeezed

TWO_SLOTS = DATA / "sign-ups" / "two-slots.csv"
QUICK = {"only": "sign-in"}


def rows_of(pack):
    return list(csv.DictReader((pack / "seating.csv").read_text("utf-8-sig").splitlines()))


def rebuilt(pack, rows, **options):
    with (pack / "seating.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(key for row in rows for key in row)))
        writer.writeheader()
        writer.writerows(rows)
    return make_pack(pack / "seating.csv", None, None, options)


def places(pack):
    """Give each seated person's table code and character, by name and slot."""
    found = {}
    for table in json.loads((pack / "pack.json").read_bytes())["tables"]:
        rolled = matinee.load(pack / table["folder"]).rolled
        parts = {each["player"]: each for each in rolled.get("cast", ())} if table["game"] == "snakes" else {}
        parts |= {each["name"]: each for each in rolled["players"]} if table["game"] == "slashfest" else {}
        for name in filter(None, (table["gm"], *table["players"])):
            found[name, table["slot"]] = table["id"], parts.get(name)
    return found


@pytest.fixture
def pack(tmp_path):
    make_pack(TWO_SLOTS, "spring", tmp_path / "p", QUICK)
    return tmp_path / "p"


def test_an_earlier_slot_takes_a_new_letter_and_stands_first(pack):
    early = [{"Name": name, "Game": "Slash-fest", "Slot": "Fri 7pm"} for name in ("Ann", "Bo", "Cy")]
    plan = rebuilt(pack, rows_of(pack) + early).plan
    assert [(table.slot, table.code) for table in plan.sittings] == [
        ("Fri 7pm", "C1"),
        ("Sat 10am", "A1"),
        ("Sat 2pm", "B1"),
    ]
    before, written = files_in(pack), (pack / "organiser.pdf").stat().st_mtime_ns
    again = make_pack(pack / "seating.csv", None, None, {})
    assert (again.changes, again.kept_reprint, files_in(pack)) == (["No table has changed."], True, before)
    assert (pack / "organiser.pdf").stat().st_mtime_ns == written
    late = rebuilt(pack, [*rows_of(pack), {"Name": "Di", "Table": "C1"}]).plan
    assert [person.name for person in late.sittings[0].players] == ["Ann", "Bo", "Cy", "Di"]


def test_an_earlier_reprint_goes_once_it_has_pages_that_the_pack_lacks(tmp_path):
    make_pack(TWO_SLOTS, "s", tmp_path, {"only": "sign-in,characters"})
    rows = rows_of(tmp_path)
    assert not rebuilt(tmp_path, [rows[0] | {"Name": "Zed Walker"}, *rows[1:]]).kept_reprint
    assert not make_pack(tmp_path / "seating.csv", None, None, QUICK).kept_reprint
    assert not (tmp_path / "reprint.pdf").exists()


def test_air_force_one_keeps_its_game_until_its_folder_is_deleted(tmp_path):
    (tmp_path / "r.csv").write_text("Name,Game,Table\nAda,af1,1\nBen,af1,1\nCleo,af1,2\n")
    make_pack(tmp_path / "r.csv", "s", pack := tmp_path / "p", QUICK)
    done = rebuilt(pack, [row | {"Table": "2"} if row["Name"] == "Ada" else row for row in rows_of(pack)])
    kits = [matinee.load(pack / "tables" / code).rolled for code in ("A1", "A2")]
    assert [(kit["players"], kit["names"]) for kit in kits] == [(2, ["", "Ben"]), (1, ["Cleo", "Ada"])]
    assert [each.partition(" needs")[0] for each in done.warnings if "Cut" in each] == ["A1: the Director’s Cut"]
    shutil.rmtree(pack / "tables" / "A1")
    assert rebuilt(pack, rows_of(pack)).warnings == []
    assert matinee.load(pack / "tables" / "A1").rolled["players"] == 1


def test_a_sitting_that_comes_or_goes_changes_no_other_sitting(tmp_path):
    def sitting(slot):
        return [{"Name": name, "Game": "Slash-fest", "Slot": slot, "Table": "1"} for name in ("Ann", "Bo", "Cy")]

    def tables_reprinted(*slots):
        lines = rebuilt(pack, [row for slot in slots for row in sitting(slot)]).changes
        return [line.split()[0].rstrip(":") for line in lines if not line.startswith(("The desk", "Tickets"))]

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
    rebuilt(pack, rows_of(pack), reuse=True)
    assert [matinee.load(pack / "tables" / code).table["box"] for code in ("A1", "B1")] == ["AF-1", "AF-1"]


def test_a_slot_that_is_renamed_keeps_its_letter_and_its_characters(pack):
    before = places(pack)
    rebuilt(pack, [row | {"Slot": row["Slot"].replace("10am", "10:30am")} for row in rows_of(pack)])
    assert list(places(pack).values()) == list(before.values())


def test_tables_laid_for_walk_ups_keep_their_numbers(tmp_path):
    make_pack(None, "s", tmp_path, QUICK | {"tables": "snakes=1,slashfest=1"})
    assert make_pack(tmp_path / "seating.csv", None, None, {}).changes == ["No table has changed."]
    plan = rebuilt(tmp_path, [{"Name": "Ann", "Game": "Slash-fest", "Table": "A2"}]).plan
    assert [(table.code, table.game) for table in plan.sittings] == [("A1", "snakes"), ("A2", "slashfest")]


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
    done = rebuilt(tmp_path, [rows[0] | {"Name": "Zed Walker"}, *rows[1:]])
    assert len(page_texts(tmp_path / "reprint.pdf")) == 2 * done.reprint_sheets


def test_stand_ins_are_suggested_and_not_moved(tmp_path):
    people = "".join(f"P{n},Snakes,Player,{'yes' if n == 2 else ''}\n" for n in range(7))
    (tmp_path / "r.csv").write_text(f"Name,Game,Role,Willing to GM\nGus,Snakes,GM,\n{people}")
    make_pack(tmp_path / "r.csv", "s", pack := tmp_path / "p", QUICK | {"max_tables": 1})
    done = rebuilt(pack, [row for row in rows_of(pack) if row["Name"] not in ("Gus", "P0")])
    assert done.suggestions == [
        "A1 has no SnakeMaster. You could ask P2 (playing at A1).",
        "A1 has a free seat. From the waiting list, you could offer it to P6.",
    ]
    assert (done.plan.sittings[0].gm, [person.name for person in done.plan.waiting]) == (None, ["P6"])
    assert "a seat has come free" in next(iter(done.plan.reasons.values())).words


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.thorough
def test_nobody_who_is_left_alone_has_a_new_table_or_character(seed, tmp_path):
    dice, games, slots = random.Random(seed), ["Snakes", "Slash-fest"], ["Sat 2pm", "Sun 10am", "Sat 10am"]
    sheet = "".join(f"P{n},{dice.choice(games)},{slot}\n" for slot in slots[:2] for n in range(13))
    (tmp_path / "r.csv").write_text(f"Name,Game,Slot\n{sheet}")
    make_pack(tmp_path / "r.csv", "s", pack := tmp_path / "p", QUICK | {"max_tables": 2})
    for step in range(7):
        before, rows = places(pack), rows_of(pack)
        one = dice.choice([row for row in rows if row["Table"]])
        other = dice.choice([row for row in rows if row["Table"] and row["Slot"] == one["Slot"]])
        touched = {(row["Name"], row["Slot"]) for row in (one, other)}
        match dice.choice(["drop", "swap", "move", "walk-up", "new slot", "shuffle"]):
            case "drop":
                rows.remove(one)
            case "swap":
                one["Name"], other["Name"] = other["Name"], one["Name"]
            case "move":
                one.update(Table=other["Table"], Game=other["Game"])
            case "walk-up":
                rows.append({"Name": f"W{step}", "Game": dice.choice(games), "Slot": one["Slot"]})
            case "new slot":
                rows += [{"Name": f"N{step}-{n}", "Game": "Snakes", "Slot": slots[2]} for n in range(3)]
            case "shuffle":
                dice.shuffle(rows)
        rebuilt(pack, rows)
        after = places(pack)
        assert {key: after[key] for key in before.keys() - touched} == {
            key: before[key] for key in before.keys() - touched
        }


@pytest.mark.thorough
def test_a_pack_saved_by_the_first_release_carries_on(tmp_path):
    pack = shutil.copytree(SAVED / "pack", tmp_path / "p")
    before, rows = places(pack), rows_of(pack)
    gone = rows.pop(next(n for n, row in enumerate(rows) if row["Game"] == "Slash-fest"))
    done = rebuilt(pack, rows)
    assert places(pack) == {key: place for key, place in before.items() if key != (gone["Name"], gone["Slot"])}
    assert [line.partition(":")[0] for line in done.changes] == ["A2", "The desk", "Tickets"]
    assert json.loads((pack / "options.json").read_bytes())["rules"] == "original"


def test_an_event_file_gives_the_same_pack_and_holds_no_path(tmp_path):
    (own := tmp_path / "own.csv").write_text("kind,text\nstory,You must deliver a cheese.\n")
    make_pack(TWO_SLOTS, "s", first := tmp_path / "first", QUICK | {"content": own})
    own.unlink()
    event = shutil.copy(first / "event.matinee", tmp_path / "event (1).zip")
    assert make_pack(event, None, second := tmp_path / "second", {}).changes == ["No table has changed."]
    assert files_in(second / "tables") == files_in(first / "tables")
    assert (second / "event.matinee").read_bytes() == (first / "event.matinee").read_bytes()
    with zipfile.ZipFile(event) as archive:
        assert all(str(tmp_path).encode() not in archive.read(name) for name in archive.namelist())


def test_an_unpacked_event_prints_only_its_changes(pack, tmp_path):
    unpack_event(pack / "event.matinee", folder := tmp_path / "unpacked")
    for each in (pack, folder):
        (each / "seating.csv").write_bytes((each / "seating.csv").read_bytes() + b"Zed,Slash-fest,Sat 10am\r\n")
    make_pack(pack / "seating.csv", None, None, {})
    steps = list(building(place_order(folder / "seating.csv", None, None, {}), PRESS, only_changes=True))
    assert steps == [(0, 2), (1, 2), (2, 2)]
    for name in ("reprint.pdf", "event.matinee"):
        assert (folder / name).read_bytes() == (pack / name).read_bytes()


def test_a_bad_event_file_is_refused_and_writes_nothing_outside_its_folder(pack, tmp_path):
    (tmp_path / "junk.matinee").write_bytes(b"PK\x03\x04 not a zip")
    with pytest.raises(matinee.MatineeError, match=r"junk\.matinee is damaged"):
        matinee.pack(tmp_path / "junk.matinee", out=tmp_path / "out")
    with zipfile.ZipFile(event := io.BytesIO((pack / "event.matinee").read_bytes()), "a") as archive:
        archive.writestr("../stray.txt", "no")
    (tmp_path / "odd.matinee").write_bytes(event.getvalue())
    unpack_event(tmp_path / "odd.matinee", tmp_path / "inside")
    assert (list(tmp_path.rglob("stray.txt")), (tmp_path / "inside" / "pack.json").exists()) == ([], True)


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
    assert make_pack(pack, None, None, {}).changes == ["No table has changed."]
    assert places(pack) == before


def test_a_copy_of_the_seating_is_said_to_start_a_new_pack(pack):
    copy = shutil.copy(pack / "seating.csv", pack / "seating new.csv")
    assert "so this is a new pack" in make_pack(copy, None, None, {"dry_run": True}).warnings[0]


def test_a_reprint_with_card_backs_is_said_to_be_two_sided(tmp_path):
    make_pack(TWO_SLOTS, "spring", tmp_path, {"only": "sign-in,characters", "backs": "duplex"})
    rows = rows_of(tmp_path)
    slash_fest_player(rows)["Name"] = "Zed"
    assert "two-sided" in rebuilt(tmp_path, rows).changes[-1]
