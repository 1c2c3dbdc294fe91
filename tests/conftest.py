import logging
import sys

import pytest
from hypothesis import settings

import matinee
from matinee.cli import main
from tests.support import Outcome

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory, worker_id):
    """The test processes share one cache of blanks, which starts empty and is not the user's."""
    base = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MATINEE_CACHE", str((base if worker_id == "master" else base.parent) / "cache"))
        yield


@pytest.fixture(autouse=True)
def _quiet_and_tidy(monkeypatch, caplog):
    """No test depends on the user's paper or fonts, and a complaint from WeasyPrint fails it."""
    monkeypatch.delenv("MATINEE_PAPER", raising=False)
    monkeypatch.setattr("matinee.printing.text.fallbacks.installed", list)
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.WARNING] == []


@pytest.fixture
def friday():
    return matinee.roll("snakes", "friday")


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    """Run the command in an empty folder. A traceback would surface as the test's own error."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("gc.freeze", lambda: None)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["matinee", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return Outcome(stopped.value.code, *capsys.readouterr())

    return run
