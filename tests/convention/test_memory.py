"""Running a pack again loses nothing."""

import csv
import json
import shutil

import pytest

import matinee
from tests.release.rolls import SAVED
from tests.support import files_in

ROSTER = "Name,Game,E-mail\n" + "".join(f"{name},slashfest,{name}@example.org\n" for name in ("Ana", "Ben", "Cat"))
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
    before, done = files_in(pack), cli("pack", *arguments.split())
    assert (done.status, "Warning" in done.err, files_in(pack)) == (0, False, before)
    assert 'As before: --event "Spring Meet" --seats "snakes=3-5,slashfest=3-5" --kill-rule --paper letter' in done.err


def test_a_flag_overrules_one_option_and_forget_drops_them_all(cli, pack):
    cli("pack", "p/seating.csv", "--event", "Summer Meet")
    kit = matinee.load(pack / "tables" / "A1")
    assert (kit.table["event"], kit.options["kill_rule"]) == ("Summer Meet", True)
    cli("pack", "p/seating.csv", "--forget", "--only", "table-sign")
    kit = matinee.load(pack / "tables" / "A1")
    assert (kit.seed, kit.table["event"], kit.options["kill_rule"]) == ("spring 1", "", False)


@pytest.mark.parametrize("trial", [(), ("--dry-run",)])
def test_a_different_seed_is_a_warning(cli, pack, trial):
    done = cli("pack", "p/seating.csv", "--out", "p", "--seed", "autumn", "--only", "table-sign", *trial)
    assert (done.status, "every table changes" in done.err, "--seed spring" in done.err) == (0, True, True)


def test_printing_fewer_pieces_is_a_warning(cli, pack):
    assert "no longer have Table sign" in cli("pack", "p/seating.csv", "--only", "pause-card").err


def test_added_columns_stay_in_the_file(cli, pack):
    header, ana, *others = rows(pack / "seating.csv")
    assert "E-mail" not in header
    edited = [[*header, "Paid", "Notes", "Notes"], [*ana, "yes", "'=tall", "late", "no heading"], *others]
    (pack / "seating.csv").write_text("\n".join(map(",".join, edited)) + "\nDev,Slash-fest,,,,,cash\n")
    for _ in range(2):
        assert cli("pack", "p/seating.csv").status == 0
        assert [row[6:] for row in rows(pack / "seating.csv")] == [
            ["Paid", "Notes", "Notes", ""],
            ["yes", "'=tall", "late", "no heading"],
            *[[""] * 4] * 2,
            ["cash", "", "", ""],
        ]
    cli("pack", "roster.csv", "--out", "p")
    assert rows(pack / "seating.csv")[1][6:8] == ["yes", "'=tall"]


def test_the_original_roster_names_the_late_sign_ups_that_it_drops(cli, pack):
    for n, name in enumerate(("Dev", "Edie"), 1):
        add_to(pack / "seating.csv", f"{name},Slash-fest\r\n")
        assert "Warning" not in cli("pack", "p/seating.csv").err
        late, done = (pack / "seating.csv").read_bytes(), cli("pack", "roster.csv", "--out", "p")
        assert f"leaves out {name}, who had a place" in done.err
        assert (pack / f"seating-earlier-{n}.csv").read_bytes() == late
    assert "Warning" not in cli("pack", "roster.csv", "--out", "p").err
    assert [rows(file)[-1][0] for file in sorted(pack.glob("seating-earlier-*"))] == ["Dev", "Edie"]


def test_a_row_that_is_no_person_is_kept_in_a_backup(cli, pack):
    add_to(pack / "seating.csv", ",,,,,,ring the hall\r\n")
    assert "rows that are not people" in cli("pack", "p/seating.csv").err
    assert "ring the hall" in (pack / "seating-earlier-1.csv").read_text("utf-8")


def test_damaged_options_are_named(cli, pack):
    (pack / "options.json").write_text(json.dumps({"paper": "vellum"}))
    assert "options.json, where this pack keeps its options: Unknown --paper" in cli("pack", "p/seating.csv").err
    assert cli("pack", "p/seating.csv", "--forget", "--only", "table-sign").status == 0


def test_a_released_pack_needs_no_flags_either(cli, tmp_path):
    shutil.copytree(SAVED / "pack", tmp_path / "p")
    assert cli("pack", "p/seating.csv", "--only", "table-sign").status == 0
    for code in ("A1", "A2", "B1"):
        assert matinee.load(tmp_path / "p" / "tables" / code) == matinee.load(SAVED / "pack" / "tables" / code)
