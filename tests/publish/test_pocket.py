import json
import shutil

import pytest

import matinee
from tests.support import ROOT, checked, page_texts, piece_texts, print_faults, squeezed

KITS = [
    ("snakes", {"players": 6}, 4),
    ("snakes", {"players": 1, "hours": 12, "rules": "original"}, 4),
    ("snakes", {"players": 8}, 5),
    ("slashfest", {"players": 6}, 3),
    ("slashfest", {"players": 3, "rules": "original", "kill_rule": True}, 3),
    ("slashfest", {"players": 8, "kill_rule": True}, 4),
    ("air-force-one", {}, 5),
]


@pytest.mark.parametrize(("paper", "ink"), [("letter", "low"), ("a4", "colour")])
@pytest.mark.parametrize(("game", "options", "sides"), KITS)
def test_a_pocket_kit_is_a_few_uncut_sides_that_name_no_missing_piece(tmp_path, game, options, sides, paper, ink):
    kit = matinee.roll(game, "friday", **options)
    folder = matinee.render(kit, tmp_path, pocket=True, paper=paper, ink=ink)
    pages = page_texts(folder / "kit.pdf")
    assert len(pages) == sides
    assert print_faults(folder / "kit.pdf", low_ink=ink == "low") == []
    absent = (
        "scissors",
        "turn card",
        "event card",
        "location card",
        "on the mat",
        "its counter",
        "safety card",
        "strips",
    )
    assert [words for words in absent if squeezed(words) in "".join(pages)] == []
    assert matinee.load(folder).rolled == kit.rolled


@pytest.mark.parametrize("players", [6, 12])
def test_the_snakemasters_sides_share_no_sheet_with_the_players(tmp_path, players):
    kit = matinee.roll("snakes", "friday", players=players)
    pages = piece_texts(matinee.render(kit, tmp_path, pocket=True))
    assert (next(iter(pages)), len(pages["pocket-gm"]) % 2) == ("pocket-gm", 0)
    for passenger in checked(kit).cast:
        assert squeezed(passenger.story) in "".join(pages["pocket-cast"])
        assert all(squeezed(text) in "".join(pages["pocket-gm"]) for text in passenger.complications)


def test_an_event_that_the_user_wrote_is_among_the_twelve(tmp_path):
    kit = matinee.roll("snakes", "friday")
    events = kit.rolled["events"]
    events[-1]["title"] = "My own goose"
    page = page_texts(matinee.render(kit, tmp_path, pocket=True, only="pocket-gm") / "kit.pdf")[0]
    assert [squeezed(event["text"]) in page for event in events] == [True] * 11 + [False] * 6 + [True]


def test_a_pocket_air_force_one_is_the_standalone_game_until_the_folder_is_told_otherwise(tmp_path):
    kit = matinee.roll("air-force-one", "x")
    assert matinee.load(matinee.render(kit, tmp_path, pocket=True)).options["standalone"] is True
    assert len(page_texts(matinee.render(matinee.load(tmp_path), tmp_path) / "kit.pdf")) == 5
    with pytest.raises(matinee.MatineeError, match="Air Force One has no pocket kit, unless you give --standalone"):
        matinee.render(kit, tmp_path, standalone=False)
    assert len(page_texts(matinee.render(matinee.load(tmp_path), tmp_path, pocket=False) / "kit.pdf")) == 12


@pytest.mark.parametrize(
    ("game", "words"), [("snakes", "Time left"), ("slashfest", "Close call"), ("air-force-one", "Turn 15")]
)
def test_a_pocket_kit_has_large_print(tmp_path, game, words):
    folder = matinee.render(matinee.roll(game, "friday"), tmp_path, pocket=True, large_print=True)
    assert squeezed(words) in "".join(page_texts(folder / "kit.pdf"))
    assert print_faults(folder / "kit.pdf") == []


def test_skipping_an_essential_piece_says_what_the_table_will_lack(cli):
    done = cli("kit", "slashfest", "--seed", "x", "--pocket", "--skip", "pocket-cast")
    assert "Without pocket-cast, the table will lack this: The cast." in done.out


@pytest.mark.thorough
def test_a_pocket_pack_gives_each_table_its_game_a_sign_and_a_run_sheet(tmp_path):
    roster = shutil.copy(ROOT / "tests" / "data" / "sign-ups" / "weekend.csv", tmp_path)
    matinee.pack(roster, seed="x", out=tmp_path / "p", pocket=True, reuse=True, skip="large-print")
    manifests = [json.loads(file.read_bytes()) for file in (tmp_path / "p" / "tables").glob("*/manifest.json")]
    assert len(manifests) == 24
    assert all(piece["id"].startswith("pocket-") for manifest in manifests for piece in manifest["pieces"])
    assert {manifest["pieces"][0]["id"] for manifest in manifests} == {"pocket-sign"}
    assert len(page_texts(tmp_path / "p" / "copy-shop" / "paper-single-sided.pdf")) == 116
    order = page_texts(tmp_path / "p" / "copy-shop" / "order.pdf")[0]
    assert "total116116" in order
    assert squeezed("A2 Sat 10am Snakes on a Plane 5 7–8") in order
    pages = page_texts(tmp_path / "p" / "copy-shop" / "paper-single-sided.pdf")
    assert all(squeezed("SnakeMaster only") in page for page in pages[6:8])
    assert print_faults(tmp_path / "p" / "tables" / "A1" / "kit.pdf") == []


def test_a_change_to_a_pocket_kit_reprints_only_its_sides(tmp_path):
    kit = matinee.roll("snakes", "friday")
    matinee.render(kit, tmp_path, pocket=True)
    kit.rolled["cast"][0]["item"] = "A stuffed goose"
    (page,) = page_texts(matinee.render(kit, tmp_path, force=True) / "reprint.pdf")
    assert squeezed("A stuffed goose") in page


@pytest.mark.parametrize(
    ("game", "skipped"),
    [
        ("snakes", {"blank-pass": "blank pass", "cabin-map": "cabin map", "check-strips": "strips"}),
        ("slashfest", {"prompts": "prompt", "scene-log": "scene log", "blank-characters": "blank"}),
        ("air-force-one", {"location-deck": "location deck", "snake-deck": "snake deck", "ruler": "ruler"}),
    ],
)
def test_no_page_mentions_an_optional_piece_that_was_skipped(tmp_path, game, skipped):
    skip = [*skipped, "blank-locations"] if game == "slashfest" else list(skipped)
    text = "".join(page_texts(matinee.render(matinee.roll(game, "friday"), tmp_path, skip=skip) / "kit.pdf"))
    pages = text.replace(squeezed(",".join(sorted(skip))), "")  # the command that prints the kit again names them
    assert [words for words in skipped.values() if squeezed(words) in pages] == []
