"""Running a pack again loses nothing."""

import csv
import json

import pytest

import matinee
from tests.support import files_in, page_texts, piece_texts

ROSTER = "Name,Game,E-mail\n" + "".join(f"{name},slashfest,{name}@example.org\n" for name in ("Ana", "Ben", "Cat"))
ONLY = ("--only", "table-sign")
FLAGS = ("--seed", "spring", "--event", "Spring Meet", "--seats", "3-5", "--kill-rule", "--only", "table-sign")


@pytest.fixture
def pack(cli, tmp_path):
    (tmp_path / "roster.csv").write_text(ROSTER)
    assert cli("pack", "roster.csv", *FLAGS, "--paper", "letter", "--out", "p").status == 0
    return tmp_path / "p"


def rows(file):
    return list(csv.reader(file.read_text("utf-8-sig").splitlines()))


def add_to(file, text):
    file.write_bytes(file.read_bytes() + text.encode())


@pytest.mark.parametrize("arguments", ["p/seating.csv --out p", "p/seating.csv", "roster.csv --out p"])
def test_a_pack_remembers_its_seed_and_options(cli, pack, arguments):
    before, done = files_in(pack), cli("pack", *arguments.split(), *ONLY)
    assert (done.status, "Warning" in done.err, files_in(pack)) == (0, False, before)
    assert 'As before: --event "Spring Meet" --seats 3-5 --kill-rule --paper letter' in done.err


def test_a_flag_overrules_one_option_and_forget_drops_them_all(cli, pack):
    cli("pack", "p/seating.csv", "--event", "Summer Meet", *ONLY)
    kit = matinee.load(pack / "tables" / "A1")
    assert (kit.table["event"], kit.options["kill_rule"]) == ("Summer Meet", True)
    cli("pack", "p/seating.csv", "--forget", "--only", "table-sign")
    kit = matinee.load(pack / "tables" / "A1")
    assert (kit.seed, kit.table["event"], kit.options["kill_rule"]) == ("spring 1", "", False)


@pytest.mark.parametrize("more", [(), ("--dry-run",), ("--forget",)])
def test_a_different_seed_needs_force(cli, pack, more):
    before, done = files_in(pack), cli("pack", "roster.csv", "--out", "p", "--seed", "autumn", *more)
    assert (done.status, "--seed spring" in done.err, "--force" in done.err, files_in(pack)) == (2, True, True, before)


def test_a_forced_seed_rolls_every_table_and_moves_nobody(cli, pack):
    seating = (pack / "seating.csv").read_bytes()
    assert cli("pack", "p", "--out", "p", "--seed", "autumn", "--force", *ONLY).status == 0
    assert (matinee.load(pack / "tables" / "A1").seed, (pack / "seating.csv").read_bytes()) == ("autumn 1", seating)
    assert not (pack / "reprint.pdf").exists()


def test_other_pieces_are_printed_beside_the_pack_and_are_not_remembered(cli, pack):
    before = files_in(pack)
    assert "only.pdf" in cli("pack", "p", "--only", "pause-card").out
    assert (["pausecard" in page for page in page_texts(pack / "only.pdf")], files_in(pack).keys() - before.keys()) == (
        [True],
        {"only.pdf"},
    )
    assert files_in(pack / "tables") == {name[7:]: data for name, data in before.items() if name.startswith("tables/")}
    assert cli("pack", "p").status == 0
    assert {"characters", "table-sign"} <= piece_texts(pack / "tables" / "A1").keys()
    assert not (pack / "only.pdf").exists()
    whole = files_in(pack / "tables")
    assert (cli("pack", "p", "--skip", "characters").status, files_in(pack / "tables")) == (0, whole)


def test_added_columns_stay_in_the_file(cli, pack):
    header, ana, *others = rows(pack / "seating.csv")
    assert "E-mail" not in header
    edited = [[*header, "Paid", "Notes", "Notes"], [*ana, "yes", "'=tall", "late", "no heading"], *others]
    (pack / "seating.csv").write_text("\n".join(map(",".join, edited)) + "\nDev,Slash-fest,,,,,cash\n")
    for _ in range(2):
        assert cli("pack", "p/seating.csv", *ONLY).status == 0
        assert [row[6:] for row in rows(pack / "seating.csv")] == [
            ["Paid", "Notes", "Notes", ""],
            ["yes", "'=tall", "late", "no heading"],
            *[[""] * 4] * 2,
            ["cash", "", "", ""],
        ]
    cli("pack", "roster.csv", "--out", "p", *ONLY)
    assert rows(pack / "seating.csv")[1][6:8] == ["yes", "'=tall"]


def test_the_original_roster_keeps_late_sign_ups_unless_the_pack_is_forgotten(cli, pack):
    add_to(pack / "seating.csv", "Dev,Slash-fest\r\n")
    assert "Dev has been added" in cli("pack", "roster.csv", "--out", "p", *ONLY).out
    late = (pack / "seating.csv").read_bytes()
    assert (cli("pack", "roster.csv", "--out", "p", *ONLY).status, (pack / "seating.csv").read_bytes()) == (0, late)
    assert "seating-earlier-1.csv" in cli("pack", "roster.csv", "--out", "p", "--forget", *ONLY).out
    assert ((pack / "seating-earlier-1.csv").read_bytes(), len(rows(pack / "seating.csv"))) == (late, 4)


def test_a_row_that_is_no_person_is_kept_in_a_backup(cli, pack):
    add_to(pack / "seating.csv", ",,,,,,ring the hall\r\n")
    assert "seating-earlier-1.csv" in cli("pack", "p/seating.csv", *ONLY).out
    assert "ring the hall" in (pack / "seating-earlier-1.csv").read_text("utf-8")


def test_damaged_options_are_named(cli, pack):
    (pack / "options.json").write_text(json.dumps({"paper": "vellum"}))
    assert "options.json, where this pack keeps its options: Unknown --paper" in cli("pack", "p/seating.csv", *ONLY).err
    assert cli("pack", "p/seating.csv", "--forget", "--only", "table-sign").status == 0
