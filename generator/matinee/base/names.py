"""People's names, from Faker."""

import pkgutil
import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import Any

from matinee.base.dice import Dice
from matinee.base.errors import MatineeError, mention, quoted
from matinee.base.memo import Memo

FAKER = "40.83.0"  # its lists change between versions, so edition 1 needs exactly this one
LONGEST = 26
_PICKY_TRIES, _MOST_TRIES = 40, 4000
_RENAMED = {"fr_QC": "fr_CA"}  # the same names, without Faker's notice that the locale is deprecated
_SAME_AS_ANOTHER = ("fr_QC", "tl_PH")


def find_locale(given: str) -> str:
    """Give Faker's spelling of a locale."""
    known = {locale.lower(): locale for locale in locales()}
    key = given.strip().replace("-", "_").lower()
    if key in known:
        return known[key]
    near = [name for name in known if name[:2] == key[:2]] or get_close_matches(key, known)
    offers = [known[name] for name in near] or ["en_US", "en_GB", "de_DE", "es_MX"]
    raise MatineeError(f"Unknown locale {quoted(given)}. Try {mention('locale')} with one of: {', '.join(offers)}.")


def locales() -> list[str]:
    from faker.config import AVAILABLE_LOCALES

    return sorted(AVAILABLE_LOCALES)


def locales_with_names() -> list[str]:
    """List the countries that have names of their own, once each."""
    from faker.providers import person

    found = {module.name for module in pkgutil.iter_modules(person.__path__)}
    return sorted(locale for locale in found if "_" in locale and locale not in _SAME_AS_ANOTHER)


def _patterns(person: Any, sex: str) -> list[str]:
    """List the locale's shortest ways to build a name, less the titles, which would fight with rolled occupations."""
    patterns = getattr(person, f"formats_{sex}", person.formats)
    plain = [p for p in patterns if "prefix" not in p and "suffix" not in p]
    full = [p for p in plain if p.count("{{") > 1] or plain
    fewest = min(p.count("{{") for p in full)
    # Asking by sex makes the two names agree, and finds lists that some locales keep only by sex.
    return sorted(re.sub(r"(first|last)_name}", rf"\1_name_{sex}}}", p) for p in full if p.count("{{") == fewest)


def _respelt(name: str) -> str:
    """Mend the spelling of Faker's census lists, which have Mckenzie and Oneill."""
    name = re.sub(r"(?<= Mc)[a-z]", lambda letter: letter[0].upper(), name)
    return re.sub(r"(?<= O)(brien|connell|connor|donnell|neal|neill?)\b", lambda rest: f"’{rest[0].title()}", name)


class Names:
    """Names for one table. No two are the same, and where the locale has enough, none shares a word."""

    def __init__(self, person: Any, is_barred: Callable[[str], bool] = lambda name: False) -> None:
        self._person, self._is_barred = person, is_barred
        self._taken: list[str] = []

    def avoid(self, names: Iterable[str]) -> None:
        self._taken += names

    def draw(self, dice: Dice, sex: str | None = None) -> str:
        words = {word for name in self._taken for word in name.split()}
        tries = 0
        while True:
            tries += 1
            self._person.generator.seed_instance(dice.below(1 << 64))
            pattern = dice.pick(_patterns(self._person, sex or dice.pick(("female", "male"))))
            name = _respelt(" ".join(self._person.generator.parse(pattern).split()))
            distinct = words.isdisjoint(name.split()) or tries > _PICKY_TRIES
            if tries > _MOST_TRIES:
                raise MatineeError(f"This locale has too few names. Choose another with {mention('locale')}.")
            if distinct and len(name) <= LONGEST and name not in self._taken and not self._is_barred(name):
                self._taken.append(name)
                return " ".join(reversed(name.split(", ")))  # Faker gives some as "Surname, Given"


class NameLists:
    """Faker's lists for each locale. Every draw reseeds them, so two threads must not share one of these."""

    def __init__(self) -> None:
        self._people = Memo[Any](8)

    def names(
        self, locale: str, warn: Callable[[str], None], is_barred: Callable[[str], bool] = lambda name: False
    ) -> Names:
        """Start a table's names from the locale itself, or from the nearest one that has any."""
        kin = (other for other in locales() if other.split("_")[0] == locale.split("_")[0])
        person = self._person(next((each for each in (locale, *kin) if self._has_names(each)), "en_US"))
        if not person.__lang__.startswith(_RENAMED.get(locale, locale)):
            warn(f"Faker has no names for {locale}, so these come from {person.__lang__}.")
        return Names(person, is_barred)

    def _has_names(self, locale: str) -> bool:
        # Faker quietly gives American names where it has no others.
        return bool(self._person(locale).__lang__[:2] == locale[:2])

    def _person(self, locale: str) -> Any:
        from faker import Faker

        name, providers = _RENAMED.get(locale, locale), ["faker.providers.person"]
        return self._people.get(name, lambda: Faker(name, providers=providers, use_weighting=False).providers[0])
