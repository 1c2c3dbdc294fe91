import json
import re

import pytest

import matinee
from matinee import MatineeError, reroll
from matinee.games import GAMES
from tests.support import checked, is_edited, page_texts

KITS = {game.id: matinee.roll(game.id, "friday") for game in GAMES}
PATHS = [(game.id, part.path.replace("N", "2")) for game in GAMES for part in game.rerolls]
# What else may change with a part.
DEPENDANTS = {
    "clock": {"flight"},
    "cast": {"episode"},
    "episode": {"cast"},
    "setup": {"turns"},
    "crew": {"cast", "spares"},
}
DEPENDANTS["setting"] = {"film", "locations", "players"}


def at(data, path):
    for step in path.split("/"):
        data = data[int(step) - 1 if step.isdigit() else step]
    return data


@pytest.mark.parametrize(("game", "path"), PATHS)
def test_a_part_is_new_and_the_rest_stays(game, path):
    kit, top = KITS[game], path.split("/")[0]
    new = reroll(kit, path)
    assert at(new.rolled, path) != at(kit.rolled, path)
    assert {key for key in kit.rolled if new.rolled[key] != kit.rolled[key]} <= {top, *DEPENDANTS.get(top, ())}
    assert new == reroll(kit, path)
    assert checked(new)
    assert (is_edited(kit), is_edited(new)) == (False, True)


def test_a_passenger_is_replaced_in_other_peoples_ties():
    kit = matinee.roll("snakes", "friday", names="Ana,Ben,Cat")
    (old, *others), (new, *after) = kit.rolled["cast"], reroll(kit, "cast/1").rolled["cast"]
    assert old["name"] in others[0]["tie"]
    assert after == [other | {"tie": other["tie"].replace(old["name"], new["name"])} for other in others]
    assert (new["seat"], new["player"]) == (old["seat"], "Ana")


def test_each_reroll_is_something_new_and_nobody_elses():
    kit, stories, hours = KITS["snakes"], [], []
    for _ in range(6):
        kit = reroll(reroll(kit, "cast/3"), "clock")
        stories.append(kit.rolled["cast"][2]["story"])
        hours.append(kit.rolled["clock"]["hours"])
        assert len({passenger["story"] for passenger in kit.rolled["cast"] + kit.rolled["spares"]}) == 7
    assert (len(set(stories)), len(set(hours))) == (6, 6)


def test_a_rerolled_turn_leaves_the_other_cards_alone():
    old, new = KITS["air-force-one"].rolled["turns"], reroll(KITS["air-force-one"], "turns/4").rolled["turns"]
    assert [n for n in range(15) if old[n] != new[n]] == [3]


@pytest.mark.parametrize("game", KITS)
def test_roll_shows_paths_that_reroll_takes(cli, game):
    paths = re.findall(r"^(?:  (?=\w+/))?([a-z_]+(?:/\w+)*)(?:  |$)", cli("roll", game, "--seed", "friday").out, re.M)
    assert len(paths) > 10
    assert {re.sub(r"\d+", "2", path) for path in paths} <= {path for name, path in PATHS if name == game}


def test_the_command_keeps_every_earlier_file(cli, tmp_path):
    (tmp_path / "kit.json").write_bytes(
        first := b"\xef\xbb\xbf" + KITS["snakes"].to_json().replace("\n", "\r\n").encode()
    )
    done = cli("reroll", "kit.json", "cast/3", "clock")
    second = (tmp_path / "kit.json").read_bytes()
    assert json.loads(second)["rolled"]["cast"][2]["name"] in done.out
    assert cli("reroll", ".", "cast/3").status == 0
    assert [(tmp_path / f"kit.json.{n}.bak").read_bytes() for n in (1, 2)] == [first, second]
    assert cli("print", "kit.json", "--out", ".", "--only", "start-here").status == 0
    assert "theseedalonenolongerrebuildsit" in page_texts(tmp_path / "kit.pdf")[0]


@pytest.mark.parametrize(
    ("path", "message"),
    [("cast/9", "cast has 5, counted from 1"), ("cast/0", "counted from 1"), ("clok", "Did you mean clock?")],
)
def test_a_bad_path_changes_nothing(cli, tmp_path, path, message):
    (tmp_path / "kit.json").write_text(KITS["snakes"].to_json(), "utf-8")
    done = cli("reroll", "kit.json", "clock", path)
    assert (done.status, message in done.err) == (2, True)
    assert [file.read_text("utf-8") for file in tmp_path.iterdir()] == [KITS["snakes"].to_json()]


def test_a_part_with_no_other_result():
    kit = matinee.roll("snakes", "x", hours=2)
    with pytest.raises(MatineeError, match="options or content fix it"):
        reroll(kit, "clock")
