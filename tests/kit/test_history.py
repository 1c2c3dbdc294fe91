import json
from collections import Counter

import pytest

import matinee
from matinee.kit.checking import check_kit
from matinee.kit.roller import Roller
from tests.support import files_in, page_texts, squeezed

NAMES = ["Ana", "Ben", "Cat", "Dev"]


def season(game, weeks, **options):
    kits = []
    for week in range(weeks):
        kits.append(matinee.roll(game, f"week {week}", avoid=kits, **options))
    return kits


def met(kit):
    checked = check_kit(kit, Roller())
    return [each.text for each in checked.game.novelties(checked.rolled)]


@pytest.mark.parametrize("game", ["snakes", "slashfest", "air-force-one"])
def test_ten_weeks_repeat_nothing(game):
    options = {"snakes": {"names": NAMES, "min_hours": 5}, "slashfest": {"names": NAMES}}.get(game, {})
    assert max(Counter(text for kit in season(game, 10, **options) for text in met(kit)).values()) == 1


def test_a_copy_from_before_a_reroll_is_the_same_night():
    kit = matinee.roll("slashfest", "last week", names=NAMES)
    changed = matinee.reroll(kit, "players/1/characters/1")
    alone, both = (matinee.roll("slashfest", "s", avoid=kits).history for kits in ([changed], [kit, changed]))
    assert both["ahead"] == alone["ahead"]
    assert both["used"] == dict.fromkeys({*met(kit), *met(changed)}, 1)


def test_a_tie_is_known_whoever_it_names():
    kit = matinee.roll("snakes", "x", hours=8)
    assert sum("{other}" in text for text in met(kit)) == len(kit.rolled["cast"] + kit.rolled["spares"])


def test_slashers_and_the_first_turn_go_round_whoever_sits_where():
    kits, slashers, starts = [], Counter(), Counter()
    for week in range(8):
        names = NAMES[week % 3 :] + NAMES[: week % 3]
        kits.append(kit := matinee.roll("slashfest", week, names=names, avoid=kits))
        players = kit.rolled["players"]
        slashers.update(p["name"] for p in players if any(c["type"] == "slasher" for c in p["characters"]))
        starts[players[kit.rolled["first_player"] - 1]["name"]] += 1
    assert (slashers, starts) == (dict.fromkeys(NAMES, 6), dict.fromkeys(NAMES, 2))


def test_when_a_table_runs_out_the_least_used_come_back_with_a_warning():
    kits = season("slashfest", 10, players=2)
    for week in range(10):
        with pytest.warns(UserWarning, match="met every setting that would suit this kit, so Matinee has reused 1"):
            kits.append(matinee.roll("slashfest", week, players=2, avoid=kits))
    assert set(Counter(kit.rolled["setting"]["name"] for kit in kits).values()) == {2}


def test_an_empty_folder_other_games_and_the_kit_itself_change_nothing(cli, tmp_path):
    plain = matinee.roll("slashfest", "s").to_json()
    usual = cli("roll", "slashfest", "--seed", "s", "--json").out
    (tmp_path / "nights").mkdir()
    assert cli("roll", "slashfest", "--seed", "s", "--avoid", "nights", "--json").out == usual
    (tmp_path / "nights" / "this.json").write_text(plain, "utf-8")
    (tmp_path / "nights" / "notes.json").write_text("[1]")
    (tmp_path / "nights" / "kit.json").write_text(matinee.roll("air-force-one", "t").to_json(), "utf-8")
    assert cli("roll", "slashfest", "--seed", "s", "--avoid", "nights", "--json").out == usual
    assert "there is no file or folder days" in cli("roll", "slashfest", "--avoid", "days").err
    (tmp_path / "nights" / "kit.json").write_text("{")
    assert "kit.json" in cli("roll", "slashfest", "--avoid", "nights").err


def test_the_kit_prints_and_rerolls_without_the_earlier_files(cli, tmp_path):
    earlier = season("slashfest", 8)
    for n, kit in enumerate(earlier):
        (tmp_path / f"{n}.json").write_text(kit.to_json(), "utf-8")
    flags = [word for n in reversed(range(8)) for word in ("--avoid", f"{n}.json")]
    assert cli("kit", "slashfest", "--seed", "s", *flags, "--only", "start-here", "--out", "k").status == 0
    kit = matinee.load(tmp_path / "k")
    assert kit == matinee.roll("slashfest", "s", avoid=earlier)
    (page,) = page_texts(tmp_path / "k" / "kit.pdf")
    assert squeezed("matinee print kit.json") in page
    assert "edited" not in page
    assert set(met(matinee.reroll(kit, "setting"))).isdisjoint(text for each in earlier for text in met(each))


def test_a_rebuild_writes_the_changed_pages_and_an_unchanged_one_leaves_them(cli, tmp_path):
    only = ("--only", "boarding-passes,event-cards", "--out", "k")
    cli("kit", "snakes", "--seed", "s", "--hours", "8", *only)
    assert not (tmp_path / "k" / "reprint.pdf").exists()
    cli("reroll", "k", "cast/3/item")
    assert "reprint page 3 (Boarding passes" in cli("print", "k", *only).out
    assert page_texts(tmp_path / "k" / "reprint.pdf") == page_texts(tmp_path / "k" / "kit.pdf")[2:3]
    before = files_in(tmp_path / "k")
    assert "reprint page 3 (Boarding" in cli("print", "k", *only).out
    assert files_in(tmp_path / "k") == before
    cli("print", "k", *only, "--printed")
    assert not (tmp_path / "k" / "reprint.pdf").exists()


def test_content_is_added_to_a_saved_kit_and_its_edits_stay(cli, tmp_path):
    kit = matinee.reroll(matinee.roll("snakes", "s", players=3, hours=8), "flight")
    first, second, _ = kit.rolled["cast"]
    first["story"], second["name"] = "You must land this plane.", "Ann Other"
    (tmp_path / "kit.json").write_text(kit.to_json(), "utf-8")
    stories = [f"You must deliver cheese number {n}." for n in range(3)]
    (tmp_path / "own.csv").write_text("kind,text\n" + "".join(f"story,{story}\n" for story in stories))
    done = cli("reroll", "kit.json", "--content", "own.csv")
    assert (done.status, done.err) == (0, "")
    saved = json.loads((tmp_path / "kit.json").read_bytes())
    now = saved["rolled"]["cast"]
    assert (now[0], now[1]["name"], saved["rolled"]["flight"]) == (first, "Ann Other", kit.rolled["flight"])
    assert {now[1]["story"], now[2]["story"]} < set(stories)
    assert saved["rolled"]["spares"][0]["story"] in stories
    assert matinee.reroll(kit, content=tmp_path / "own.csv").to_dict() == saved


@pytest.mark.parametrize("seed", range(4))
def test_new_content_does_not_deal_again_what_an_edit_has_kept(seed, tmp_path):
    (file := tmp_path / "own.csv").write_text("kind,name,text\narchetype,The poet,Writes verse.\n")
    kit = matinee.reroll(matinee.roll("slashfest", seed), "players/2/characters/1", "players/1/characters/2")
    assert max(Counter(met(matinee.reroll(kit, content=file))).values()) == 1
    file.write_text("kind,text\nevent,The film has been replaced by a nature documentary.\n")
    kit = matinee.roll("snakes", seed, hours=8)
    for event in kit.rolled["events"][::3]:
        event["title"] = "Mine"
    events = matinee.reroll(kit, content=file).rolled["events"]
    assert [event["title"] for event in events[::3]] == ["Mine"] * 6
    assert len({event["text"] for event in events}) == len(events)
