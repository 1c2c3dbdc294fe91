"""Every command that Matinee prints must work as it stands."""

import re
import shlex

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

import matinee
from matinee.kit.checking import check_kit
from matinee.publish.print_notes import reprint_command
from matinee.publish.print_options import PrintOptions
from tests.support import ROLLER, page_texts

pytestmark = pytest.mark.thorough

WORDS = st.text("ab Zé7-,'\"$%!\\`&^;*~(#@", max_size=6)
OWN_OPTIONS = {
    "snakes": {"players": st.integers(3, 6), "min_hours": st.integers(2, 12), "locale": st.just("de_DE")},
    "slashfest": {"players": st.integers(3, 4), "kill_rule": st.booleans(), "setting": st.just("ski lodge")},
    "air-force-one": {"players": st.just(2), "cast": st.just("original")},
}
ROLLS = st.one_of(
    st.tuples(
        st.just(game),
        WORDS.filter(str.strip),
        st.fixed_dictionaries({}, optional={**own, "names": st.lists(WORDS, min_size=2, max_size=2)}),
    )
    for game, own in OWN_OPTIONS.items()
)
PRINTING = st.fixed_dictionaries(
    {},
    optional={
        "paper": st.just("letter"),
        "skip": st.just("start-here"),
        "back_offset": st.tuples(st.floats(-20, 20), st.floats(-20, 20)),
        "bleed": st.floats(0, 9),
        "large_print": st.booleans(),
    },
)


@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@example(("snakes", "x", {"players": 5, "names": ["Ana", "Ben"]}), {})
@example(("snakes", "x", {"names": ["", "Ben"]}), {})
@given(ROLLS, PRINTING)
def test_the_command_on_start_here_makes_the_same_kit_in_any_shell(cli, tmp_path, monkeypatch, roll, printing):
    kit, options = matinee.roll(roll[0], roll[1], **roll[2]), PrintOptions.parse(printing)
    (tmp_path / "kit.json").write_text(kit.to_json(), "utf-8")
    command = reprint_command(check_kit(kit, ROLLER), options, edited=False)
    # Outside double quotes there is nothing that any shell acts on, and inside them nothing that one expands.
    assert re.fullmatch(r'([\w ./-]|"[^"$`\\!%]+")*', command)
    made = []
    monkeypatch.setattr(
        "matinee.cli.commands._print", lambda kit, out, given, *_: made.append((kit.plain(), PrintOptions.parse(given)))
    )
    assert cli(*shlex.split(command)[1:]).status == 0
    assert made == [(kit, options)]


def test_more_players_than_names_keeps_the_command_from_the_seed():
    kit = check_kit(matinee.roll("snakes", "it's", players=5, names="Ana,Ben"), ROLLER)
    command = 'matinee kit snakes --seed "it\'s" --players 5 --names "Ana,Ben" --paper a4'
    assert reprint_command(kit, PrintOptions(), edited=False) == command


def advised(cli, done):
    again = cli(*shlex.split(re.search(r"run: matinee (.*)", done.out + done.err)[1]))
    assert again.status == 0, again.err
    return again


def first_name(folder):
    return "".join(matinee.load(folder).rolled["cast"][0]["name"].casefold().split())


@pytest.mark.parametrize("name", ["my kit", "it's $5", "-k"])
def test_a_reroll_says_that_the_pdf_is_stale_and_its_command_mends_that(cli, tmp_path, name):
    cli("kit", "snakes", "--seed", "x", "--only", "cabin-map", "--paper", "letter", "--out", name)
    done = cli("reroll", f"./{name}", "cast/1")
    assert "kit.pdf is out of date" in done.out
    assert "kit.pdf is out of date" in cli("print", f"./{name}", "--only", "check-strips").err  # into output/
    assert advised(cli, done).err == ""
    (page,) = page_texts(tmp_path / name / "kit.pdf")
    assert first_name(tmp_path / name) in page
    assert '"paper": "letter"' in (tmp_path / name / "manifest.json").read_text("utf-8")


def test_roll_print_reroll_print(cli, tmp_path):
    assert advised(cli, cli("roll", "snakes", "--seed", "x", "--out", "mine.json")).err == ""
    earlier = (tmp_path / "mine.json").read_bytes()
    assert advised(cli, cli("reroll", "mine.json", "cast/1")).err == ""
    folder = tmp_path / "output" / "snakes-x"
    assert first_name(tmp_path / "mine.json") in "".join(page_texts(folder / "kit.pdf"))
    assert (folder / "kit.json.1.bak").read_bytes() == earlier
