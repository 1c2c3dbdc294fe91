import subprocess
import sys
from types import SimpleNamespace

import pytest

from matinee import MatineeError
from matinee.base.dice import Dice
from matinee.base.names import FAKER, LONGEST, NameLists, Names, find_locale
from tests.support import ROOT

EVERY_LOCALE = """
from faker.config import AVAILABLE_LOCALES
from matinee.base.dice import Dice
from matinee.base.names import NameLists, find_locale
for locale in sorted(AVAILABLE_LOCALES):
    names = NameLists().names(find_locale(locale), [].append)
    print(locale, *(names.draw(Dice("x", str(n), 1)) for n in range(22)), sep="|")
"""


def test_every_locale_fills_the_largest_table_alike_under_any_hash_seed(monkeypatch):
    runs = []
    for hash_seed in ("1", "2"):
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        runs.append(
            subprocess.check_output([sys.executable, "-Xutf8", "-Wignore", "-c", EVERY_LOCALE], encoding="utf-8")
        )
    assert runs[0].splitlines() == runs[1].splitlines()
    tables = [row.split("|")[1:] for row in runs[0].splitlines()]
    assert len(tables) > 100
    assert [name for names in tables for name in names if "," in name] == []
    assert all(len(set(names)) == 22 and max(map(len, names)) <= LONGEST for names in tables)


def test_a_name_that_faker_gives_surname_first_is_turned_round():
    assert Names(Person()).draw(Dice("x", "y", 1)) == "Ona Kalnas"


class Person:
    formats = ("{{last_name}}, {{first_name}}",)
    generator = SimpleNamespace(seed_instance=id, parse=lambda pattern: "Kalnas, Ona")


def test_the_pinned_faker_is_the_one_that_doctor_asks_for(cli, monkeypatch):
    assert f'"faker=={FAKER}"' in (ROOT / "pyproject.toml").read_text("utf-8")
    monkeypatch.setattr("importlib.metadata.version", lambda name: "1.0")
    done = cli("doctor")
    assert (done.status, f"pip install faker=={FAKER}" in done.out) == (1, True)


def test_names_have_no_titles_and_share_no_word():
    names = NameLists().names("en_GB", pytest.fail)
    words = [word for n in range(60) for word in names.draw(Dice("x", str(n), 1)).split()]
    assert len(words) == len(set(words)) == 120
    assert not {"Dr", "Mr", "Mrs", "Ms", "Miss"} & set(words)


@pytest.mark.parametrize(("given", "locale"), [("de-de", "de_DE"), (" PT_br", "pt_BR"), ("en_AU", "en_AU")])
def test_spellings_of_a_locale(given, locale):
    assert find_locale(given) == locale


@pytest.mark.parametrize(("given", "offer"), [("de_XX", "de_DE"), ("fr", "fr_FR"), ("?", "en_US")])
def test_an_unknown_locale_is_refused_with_an_offer(given, offer):
    with pytest.raises(MatineeError, match=offer):
        find_locale(given)


@pytest.mark.parametrize(
    ("locale", "source"), [("it_CH", "it_IT"), ("mt_MT", "en_US"), ("en_AU", "en_US"), ("en_CA", "en_US")]
)
def test_a_locale_without_names_says_whose_it_borrows(cli, tmp_path, locale, source):
    assert (
        f"Warning: Faker has no names for {locale}, so these come from {source}"
        in cli("roll", "snakes", "--locale", locale).err
    )
    assert cli("kit", "snakes", "--locale", locale, "--only", "cabin-map", "--strict").status == 2
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("locale", ["de_LU", "de_LI", "vi_VN"])
def test_lists_kept_only_by_sex_are_found(locale):
    names = NameLists().names(locale, pytest.fail)
    assert not {"John", "Jane", "Doe"} & {word for n in range(8) for word in names.draw(Dice("x", str(n), 1)).split()}
