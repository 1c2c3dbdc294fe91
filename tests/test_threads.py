"""The public functions share no state, so any thread gets the same bytes."""

import os
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest
from reportlab import rl_config

import matinee
from matinee.games import GAMES
from tests.support import files_in

pytestmark = pytest.mark.thorough


@pytest.fixture
def threads():
    """Four threads that change places often, as they would on a busy machine."""
    before = sys.getswitchinterval()
    sys.setswitchinterval(1e-4)
    with ThreadPoolExecutor(4) as pool:
        yield pool
    sys.setswitchinterval(before)


def test_rolls_and_rerolls(threads):
    def work(seed):
        game = GAMES[seed % len(GAMES)]
        return matinee.reroll(matinee.roll(game.id, seed), game.rerolls[0].path.replace("N", "1")).to_json()

    assert list(threads.map(work, range(30))) == list(map(work, range(30)))


def test_printing(threads, tmp_path, monkeypatch):
    monkeypatch.setenv("MATINEE_CACHE", str(tmp_path / "cache"))  # so that the threads lay out sheets too

    def work(n, folder):
        kit = matinee.roll("slashfest", n, names="Łucja,Ольга")
        options = {"only": "rules,characters", "png": True, "dpi": 20, "fillable": n == 1, "tagged": n == 2}
        return files_in(matinee.render(kit, tmp_path / folder / str(n), **options))

    together = list(threads.map(work, range(4), ["together"] * 4))
    assert together == [work(n, "apart") for n in range(4)]


def test_printing_changes_no_setting_even_while_it_runs(friday, tmp_path, monkeypatch):
    def settings():
        return dict(os.environ), rl_config.useA85, list(warnings.filters)

    from matinee.printing.pdf import binding

    seen, finish, before = [], binding.Binder.finish, settings()
    monkeypatch.setattr(binding.Binder, "finish", lambda *arguments: seen.append(settings()) or finish(*arguments))
    matinee.render(friday, tmp_path, only="event-cards")
    assert seen == [before] * 2
