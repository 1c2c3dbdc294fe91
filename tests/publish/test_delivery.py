"""A kit's folder remembers how it was printed, and kit.json remembers how it is played."""

import json
import re
import shutil

import pytest

import matinee
from tests.support import DATA, files_in, page_texts

FEW = ("--only", "rules,characters,locations")


def manifest(folder):
    return json.loads((folder / "manifest.json").read_bytes())


def pieces(folder):
    return [piece["id"] for piece in manifest(folder)["pieces"]]


def test_a_saved_standalone_kit_prints_as_one_until_it_is_told_not_to(cli, tmp_path):
    cli("roll", "air-force-one", "--seed", "x", "--standalone", "--out", "mine.json")
    cli("reroll", "mine.json", "acts/1")
    assert cli("print", "mine.json", "--only", "board", "--out", "k").status == 0
    assert "only with --standalone" in cli("print", "k", "--no-standalone", "--only", "board", "--out", "l").err


def test_rules_that_are_given_when_printing_are_saved_and_are_no_edit(tmp_path):
    kit = matinee.roll("slashfest", "x")
    folder = matinee.render(kit, tmp_path, rules="original", only="start-here")
    assert matinee.load(folder).options["rules"] == "original"
    assert "--seedx--papera4--rulesoriginal" in page_texts(folder / "kit.pdf")[0]
    assert matinee.load(matinee.render(kit, tmp_path, only="start-here")).options["rules"] == "original"
    assert matinee.load(matinee.render(kit, tmp_path, rules="house", only="start-here")).options["rules"] == "house"


def test_another_games_rules_only_warn(cli):
    done = cli("kit", "snakes", "--seed", "x", "--standalone", "--only", "check-strips")
    assert (done.status, "--standalone does nothing here: it is for Air Force One." in done.err) == (0, True)


def test_next_weeks_kit_keeps_the_groups_rules_and_ink(cli, tmp_path):
    (tmp_path / "club").mkdir()
    for seed, *more in (("z", "--rules", "house"), ("y", "--rules", "original", "--ink", "low"), ("a",)):
        cli("kit", "slashfest", "--seed", seed, "--avoid", "club", "--out", f"club/{seed}", "--only", "tokens", *more)
    assert (matinee.load(tmp_path / "club/a").options["rules"], manifest(tmp_path / "club/a")["ink"]) == (
        "original",
        "low",
    )
    assert matinee.roll("slashfest", "b", avoid=tmp_path / "club").options["rules"] == "original"


def test_a_folder_keeps_its_options_unless_others_are_given(cli, tmp_path):
    cli(
        "kit",
        "slashfest",
        "--seed",
        "x",
        *FEW,
        "--paper",
        "letter",
        "--handouts",
        "--backs",
        "duplex",
        "--flip",
        "short",
        "--out",
        "k",
    )
    before = files_in(tmp_path / "k")
    done = cli("print", "k", *FEW, "--out", "k")
    assert (files_in(tmp_path / "k"), "Kept from last time: --paper letter" in done.out) == (before, True)
    assert cli("print", "k", *FEW, "--out", "k", "--backs", "none", "--no-handouts", "--strict").status == 0
    assert (manifest(tmp_path / "k")["paper"], (tmp_path / "k/handouts/Player 1.pdf").exists()) == ("letter", False)


@pytest.mark.parametrize("fewer", [("--only", "rules"), ("--skip", "locations"), ("--only", "box", "--force")], ids=str)
def test_fewer_pieces_are_written_beside_the_fuller_kit(cli, tmp_path, fewer):
    cli("kit", "slashfest", "--seed", "x", *FEW, "--out", "k")
    before = files_in(tmp_path / "k")
    done = cli("print", "k", *fewer, "--ink", "low", "--rules", "original", "--out", "k")
    cli("kit", "slashfest", "--seed", "x", *fewer, "--ink", "low", "--rules", "original", "--out", "alone")
    after = files_in(tmp_path / "k")
    assert (after.pop("only.pdf"), "only.pdf" in done.out) == ((tmp_path / "alone/kit.pdf").read_bytes(), True)
    assert after | {"manifest.json": 0} == before | {"manifest.json": 0}
    cli("reroll", "k", "film", "locations/1")
    cli("print", "k", *FEW, "--out", "k")
    assert ((tmp_path / "k/only.pdf").exists(), manifest(tmp_path / "k")["ink"]) == (False, "colour")


def test_the_essentials_are_a_choice_of_pieces(tmp_path):
    found = manifest(matinee.render(matinee.roll("slashfest", "x"), tmp_path, only="essentials"))["pieces"]
    assert ({piece["need"] for piece in found}, found[0]["id"]) == ({"essential"}, "start-here")


def test_the_reprint_gathers_changes_until_it_is_printed(cli, tmp_path):
    def after_rerolling(path, *more):
        cli("reroll", "k", path)
        cli("print", "k", *FEW, "--out", "k", *more)
        return "".join(page_texts(tmp_path / "k/reprint.pdf"))

    def said(text):
        return re.sub(r"\W", "", text.casefold())

    cli("kit", "slashfest", "--seed", "x", *FEW, "--out", "k")
    after_rerolling("players/1/characters/1")
    both, rolled = said(after_rerolling("locations/12")), matinee.load(tmp_path / "k").rolled
    name, place = said(rolled["players"][0]["characters"][0]["name"]), said(rolled["locations"][11]["name"])
    assert (name in both, place in both) == (True, True)
    assert name not in said(after_rerolling("locations/11", "--printed"))
    cli("print", "k", *FEW, "--out", "k", "--printed")
    assert not (tmp_path / "k/reprint.pdf").exists()


def test_a_released_folder_gives_the_rules_that_its_kit_json_lacks(cli, tmp_path):
    folder = matinee.render(matinee.roll("air-force-one", "x"), tmp_path / "k", standalone=True, only="log")
    (folder / "kit.json").write_text(matinee.roll("air-force-one", "x").to_json(), "utf-8")
    assert cli("print", "k", "--out", "k", "--only", "log,board").status == 0
    assert matinee.load(folder).options["standalone"] is True


def test_a_name_changed_in_the_file_is_changed_in_the_ties(friday, tmp_path):
    kit = matinee.load(shutil.copy(DATA / "snakes-friday.json", tmp_path))
    first, second, *_ = kit.rolled["cast"]
    old = first["name"]
    assert old in second["tie"]
    first.update(name="Tuba Jones", seat="7A")
    text = "".join(page_texts(matinee.render(kit, tmp_path / "k") / "kit.pdf"))
    assert ("tubajones(7a)" in text, old.casefold().replace(" ", "") in text) == (True, False)


@pytest.mark.parametrize("count", [1001, 40_000])
def test_a_kit_with_too_many_cards_is_refused(tmp_path, count):
    data = json.loads(matinee.roll("snakes", "x").to_json())
    data["rolled"]["events"] = data["rolled"]["events"][:1] * count
    (tmp_path / "kit.json").write_text(json.dumps(data))
    with pytest.raises(matinee.MatineeError, match=f"events: it has {count:,} entries, and the limit is 1,000"):
        matinee.load(tmp_path)


def test_a_long_name_is_on_its_players_cards(tmp_path):
    name = "Maria de las Mercedes Fernandez-Villaverde y Garcia del Pozo"
    folder = matinee.render(matinee.roll("slashfest", "x", names=[name, "Bo"]), tmp_path, only="table-mat,characters")
    assert [text.count(name.casefold().replace(" ", "")) for text in page_texts(folder / "kit.pdf")[:2]] == [1, 3]
