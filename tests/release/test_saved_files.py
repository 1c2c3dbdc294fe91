"""Files that commit cd2e49a wrote. They stay as they are for good."""

import json
import shutil

import pytest

import matinee
from matinee import reroll
from tests.release.rolls import SAVED
from tests.support import piece_texts, squeezed

KITS = sorted(file.relative_to(SAVED).as_posix() for file in SAVED.rglob("*kit.json"))
PACK_OPTIONS = {"seed": "spring", "event": "Spring Meet", "only": "table-sign"}


@pytest.mark.parametrize("name", KITS)
def test_a_kit_opens_whole_and_prints(name, tmp_path):
    kit = matinee.load(SAVED / name)
    assert json.loads(kit.to_json()) == json.loads((SAVED / name).read_bytes())
    start = piece_texts(matinee.render(kit, tmp_path, only="start-here"))["start-here"][0]
    assert ("wasedited" in start) == name.startswith("rerolled")


def test_a_rerolled_kit_is_what_its_rerolls_give():
    saved = matinee.load(SAVED / "rerolled-kit.json")
    kit = matinee.roll("snakes", "friday", names="Ana,Ben,Cat")
    for made in saved.rerolls:
        kit = reroll(kit, made["path"])
    assert (kit.rolled, kit.rerolls) == (saved.rolled, saved.rerolls)


def test_a_content_file_gives_the_kit_that_it_gave(tmp_path):
    saved = matinee.load(SAVED / "own-content-kit.json")
    again = matinee.roll("slashfest", "friday", content=SAVED / "own-content.csv")
    assert (again.rolled, again.content) == (saved.rolled, saved.content)
    cards = piece_texts(matinee.render(saved, tmp_path, only="characters"))["characters"]
    assert squeezed("Winds the lamp, and other things.") in "".join(cards)


@pytest.mark.filterwarnings("ignore:Waiting for snakes")
def test_a_pack_carries_on_from_its_seating(tmp_path):
    folder = shutil.copytree(SAVED / "pack", tmp_path / "pack")
    plan, saved = matinee.pack(folder / "seating.csv", out=folder, **PACK_OPTIONS), SAVED / "pack"
    released = json.loads((saved / "pack.json").read_bytes())
    assert {key: plan[key] for key in released} == released
    for table in plan["tables"]:
        kit = matinee.load(folder / table["folder"])
        assert kit.options.pop("rules", "original") == "original"
        assert kit == matinee.load(saved / table["folder"])
