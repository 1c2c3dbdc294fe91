import subprocess
import sys

import pytest

from matinee import MatineeError
from matinee.dice import Dice
from matinee.names import LONGEST, Names, find_locale

EVERY_LOCALE = """
from faker.config import AVAILABLE_LOCALES
from matinee import MatineeError
from matinee.dice import Dice
from matinee.names import Names, find_locale
for locale in sorted(AVAILABLE_LOCALES):
    try:
        names = Names(find_locale(locale))
    except MatineeError:
        continue
    print(locale, *(names.draw(Dice("x", str(n))) for n in range(22)), sep="|")
"""


def test_every_locale_fills_the_largest_table_alike_under_any_hash_seed(monkeypatch):
    runs = []
    for hash_seed in ("1", "2"):
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        runs.append(subprocess.check_output([sys.executable, "-Xutf8", "-c", EVERY_LOCALE], encoding="utf-8"))
    assert runs[0].splitlines() == runs[1].splitlines()
    tables = [row.split("|")[1:] for row in runs[0].splitlines()]
    assert len(tables) > 80
    assert all(len(set(names)) == 22 and max(map(len, names)) <= LONGEST for names in tables)


def test_names_have_no_titles_and_share_no_word():
    names = Names("en_GB")
    words = [word for n in range(60) for word in names.draw(Dice("x", str(n))).split()]
    assert len(words) == len(set(words)) == 120
    assert not {"Dr", "Mr", "Mrs", "Ms", "Miss"} & set(words)


@pytest.mark.parametrize(("given", "locale"), [("de-de", "de_DE"), (" PT_br", "pt_BR"), ("en_AU", "en_AU")])
def test_spellings_of_a_locale(given, locale):
    assert find_locale(given) == locale


@pytest.mark.parametrize(("given", "offer"), [("ar_EG", "ar_SA"), ("de_LU", "de_DE"), ("fr", "fr_FR"), ("?", "en_US")])
def test_a_locale_without_names_of_its_own_is_refused_with_an_offer(given, offer):
    with pytest.raises(MatineeError, match=offer):
        find_locale(given)
