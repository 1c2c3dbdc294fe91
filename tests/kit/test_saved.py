import json

import pytest

import matinee
from tests.support import DATA, ROOT


def test_the_public_names():
    assert sorted(matinee.__all__) == [
        "Kit",
        "MatineeError",
        "MatineeWarning",
        "load",
        "new",
        "pack",
        "render",
        "reroll",
        "roll",
    ]


def test_kit_json_has_the_agreed_keys(friday):
    data = json.loads(friday.to_json())
    assert list(data) == ["format", "edition", "game", "seed", "options", "rolled"]
    assert (data["format"], data["edition"], data["game"], data["seed"]) == (1, 1, "snakes", "friday")
    assert data["options"] == {
        "players": 5,
        "locale": "en_US",
        "hours": None,
        "min_hours": None,
        "max_hours": None,
        "names": None,
        "content": None,
        "content_only": False,
    }


def test_a_seed_keeps_its_content(friday):
    assert friday.to_json() == (DATA / "snakes-friday.json").read_text("utf-8")


def test_a_saved_kit_opens_whole(friday):
    assert matinee.load(DATA / "snakes-friday.json") == friday


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_kit_json_as_editors_save_it(tmp_path, encoding):
    kit = matinee.roll("snakes", "ünï [\n 1]", locale="el_GR")
    (tmp_path / "kit.json").write_text(kit.to_json(), encoding, newline="\r\n")
    assert matinee.load(tmp_path / "kit.json") == matinee.load(tmp_path) == kit


@pytest.mark.parametrize("name", ["SNAKES", "Snakes on a Plane", "snakes-on-a-plane"])
def test_spellings_of_a_game(name, friday):
    assert matinee.roll(name, "friday") == friday


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": True}, "--players must be a whole number"),
        ({"players": 2.5}, "from 1 to 12, not 2.5"),
        ({"player": 2}, "Did you mean players"),
        ({"paper": "a4"}, "Unknown option 'paper'"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(matinee.MatineeError, match=message):
        matinee.roll("snakes", "x", **options)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "line 1, column 1"),
        (b'{\n"format": 1,\n}', "line 3"),
        (b"[]", "not a kit.json"),
        (b'{"pieces": []}', "not a kit.json"),
        (b'{"seed": "caf\xe9"}', "UTF-8"),
        (b'{"seed": "\\ud800"}', "UTF-8"),
        (b'{"format": NaN}', "NaN|float"),
        (b'{"seed": 1, "seed": 2}', "'seed' stands twice"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"format": 2, "rolled": {}, "new": 1}', "format 2.*Upgrade"),
        (b'{"format": "1", "rolled": {}}', "format: expected a whole number"),
        (b'{"format": 1, "rolled": {}}', "missing required field `edition`"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_broken_file(tmp_path, content, message):
    (tmp_path / "kit.json").write_bytes(content)
    with pytest.raises(matinee.MatineeError, match=message):
        matinee.load(tmp_path / "kit.json")


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("edition", 2, "edition 2.*Upgrade"),
        ("game", "chess", "Unknown game 'chess'"),
        ("options/players", 40, "--players"),
        ("rolled/cast", [], "cast: .*length >= 1"),
        ("rolled/cast/2/name", 7, "cast/3/name: Expected `str`"),
        ("rolled/cast/2/name", "  ", "cast/3/name: this can't be blank"),
        ("rolled/cast/2/nmae", "Ana", "cast/3: .*unknown field `nmae`"),
        ("rolled/cast/0/stats/guts", 6, "cast/1/stats: .*26 points"),
        ("rolled/spares/1/stats/wits", 0, "spares/2/stats: wits is 0"),
        ("rolled/cast/0/seat", "99Z", "cast/1/seat: '99Z' is not on the map"),
        ("rolled/cast/1/seat", "10C", "cast/2/seat: somebody else"),
        ("rolled/cast/0/complications", ["One."], "cast/1/complications: a Story has 3"),
        (
            "rolled/cast/0/complication_tests/0/place",
            "sauna",
            "complication_tests/1/place: .*'sauna' is not one of .*cockpit",
        ),
        ("rolled/clock/hours", 3, "clock: the dice show 7 hours"),
        ("rolled/clock", {"dice": [], "hours": 13}, "clock: a flight has 2 to 12 hours"),
        ("rolled/attacks/0/loss", 3, "attacks/1: the dice"),
        ("rolled/attacks/0/dice", [6], "attacks/1: an attack is"),
        ("rolled/checks/0", {"dice": [1], "attacked": False}, "checks/1: .*attacked must be true"),
        ("rolled/checks/0/dice", [7], "checks/1: a roll is"),
        ("rolled/checks", [], "checks: a strip holds"),
        ("rolled/events/0/icon", "../x", "events/1/icon: there is no icon"),
    ],
)
def test_an_edit_that_breaks_a_rule_is_named(tmp_path, friday, path, value, message):
    node = data = json.loads(friday.to_json())
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("/"))
    for step in steps:
        node = node[step]
    node[last] = value
    (tmp_path / "kit.json").write_text(json.dumps(data))
    with pytest.raises(matinee.MatineeError, match=message):
        matinee.load(tmp_path / "kit.json")


def test_faults_are_values_too(friday, tmp_path):
    friday.rolled["cast"][1]["seat"], friday.rolled["events"][4]["icon"] = "99Z", "teapot?"
    with pytest.raises(matinee.MatineeError) as raised:
        matinee.render(friday, tmp_path)
    assert [fault.path for fault in raised.value.faults] == ["cast/2/seat", "events/5/icon"]
    with pytest.raises(matinee.MatineeError) as raised:
        matinee.roll("snakes", "x", min_hours=1)
    assert [fault.option for fault in raised.value.faults] == ["min_hours"]


def test_the_manuals_python_example_runs(tmp_path, monkeypatch, capsys):
    example = (ROOT / "docs" / "commands.md").read_text("utf-8").split("```python")[1].split("```")[0]
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    assert capsys.readouterr().out.strip() == matinee.load(tmp_path / "friday").rolled["cast"][0]["story"]
