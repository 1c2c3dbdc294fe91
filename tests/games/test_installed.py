"""A game that another package offers through the entry point."""

import os
import shutil
import subprocess
import sys
import tomllib

import pytest

from tests.support import DATA, page_texts, piece_texts, print_faults

pytestmark = pytest.mark.thorough


@pytest.fixture
def run(tmp_path):
    """Install the example outside the checkout, as pip would lay it out, beside a package that is broken."""
    site, project = tmp_path / "site", tomllib.loads((DATA / "plugin" / "pyproject.toml").read_text())["project"]
    (info := site / "highest_wins-1.dist-info").mkdir(parents=True)
    shutil.copy(DATA / "plugin" / "highest_wins.py", site)
    points = project["entry-points"]["matinee.games"] | {"broken": "no_such_module:GAME"}
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: highest-wins\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[matinee.games]\n" + "".join(f"{a} = {b}\n" for a, b in points.items()))

    def matinee(*words):
        command, env = [sys.executable, "-m", "matinee", *words], os.environ | {"PYTHONPATH": str(site)}
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        return done

    return matinee


def test_it_makes_a_kit_with_its_own_option_and_a_broken_game_stops_nothing(run, tmp_path):
    done = run("kit", "highest", "--seed", "x", "--dice", "9", "--players", "5", "--out", "k")
    assert "The installed game broken is left out: No module named 'no_such_module'" in done.stderr
    assert piece_texts(tmp_path / "k")["hands"][0].count("yourolled") == 5
    assert print_faults(tmp_path / "k" / "kit.pdf") == []
    assert "prize" in run("reroll", "k", "prize").stdout


def test_its_tables_in_a_pack_get_their_kits(run, tmp_path):
    (tmp_path / "people.csv").write_text("Name,Game\n" + "".join(f"Ana {n},Highest Wins\n" for n in "ABC"))
    run("pack", "people.csv", "--seed", "x", "--out", "p")
    text = "".join(page_texts(tmp_path / "p" / "tables" / "A1" / "kit.pdf"))
    assert (text.count("yourolled"), "turnthecardsover" in text) == (3, True)
