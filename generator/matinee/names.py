"""People's names, from Faker."""

import warnings
from difflib import get_close_matches
from functools import cache
from typing import Any

from matinee.dice import Dice
from matinee.errors import MatineeError, quoted

LONGEST = 26
_PICKY_TRIES = 40


def find_locale(given: str) -> str:
    """Faker's spelling of a locale that has names in its own language."""
    from faker.config import AVAILABLE_LOCALES

    locales = {locale.lower(): locale for locale in AVAILABLE_LOCALES}
    key = given.strip().replace("-", "_").lower()
    language = key.split("_")[0]
    if key in locales and _has_names(locales[key]):
        return locales[key]
    near = [name for name in locales if name.split("_")[0] == language] or get_close_matches(key, locales)
    offers = [locales[name] for name in near if _has_names(locales[name])] or ["en_US", "en_GB", "de_DE", "es_MX"]
    cause = "There are no names for the locale" if key in locales else "Unknown locale"
    raise MatineeError(f"{cause} {quoted(given)}. Try --locale with one of: {', '.join(offers)}.")


def _has_names(locale: str) -> bool:
    # Faker quietly gives American names where it has no others, or "John" and "Jane" where it has only surnames.
    person = _person(locale)
    return bool(
        person.__lang__[:2] == locale[:2] and len(getattr(person, "first_names_female", person.first_names)) > 2
    )


@cache
def _person(locale: str) -> Any:
    from faker import Faker

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # some locales announce that they are deprecated
        return Faker(locale, providers=["faker.providers.person"], use_weighting=False).providers[0]


def _patterns(person: Any, sex: str) -> list[str]:
    """The locale's shortest ways to build a name, less the titles, which would fight with rolled occupations."""
    patterns = getattr(person, f"formats_{sex}", person.formats)
    plain = [p for p in patterns if "prefix" not in p and "suffix" not in p]
    full = [p for p in plain if p.count("{{") > 1] or plain
    fewest = min(p.count("{{") for p in full)
    return sorted(p for p in full if p.count("{{") == fewest)


class Names:
    """Names for one table. No two are the same, and where the locale has enough, none shares a word."""

    def __init__(self, locale: str) -> None:
        self._person = _person(locale)
        self._taken: list[str] = []

    def draw(self, dice: Dice) -> str:
        words = {word for name in self._taken for word in name.split()}
        tries = 0
        while True:
            tries += 1
            self._person.generator.seed_instance(dice.below(1 << 64))
            pattern = dice.pick(_patterns(self._person, dice.pick(("female", "male"))))
            name = " ".join(self._person.generator.parse(pattern).split())
            distinct = words.isdisjoint(name.split()) or tries > _PICKY_TRIES
            if distinct and len(name) <= LONGEST and name not in self._taken:
                self._taken.append(name)
                return name
