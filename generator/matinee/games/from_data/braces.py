"""The words in {braces}: what each one asks for, and filling in those that stand for something already rolled."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from matinee.base.errors import TooLong, quoted
from matinee.games.from_data.definition import key_of, mistake

BRACES = re.compile(r"\{\{|\}\}|\{([^{}\n]*)\}|[{}]")
LONGEST = 4000  # characters, once a text has been filled in
NAMES = ("a_name", "a_first_name")
_DICE = re.compile(r"([0-9]{0,2})d([0-9]{1,4})(?: *[x×*] *([0-9]{1,6}))?(?: *([-+]) *([0-9]{1,6}))?")
_DEEPEST = 30


class Wish(NamedTuple):
    """What one pair of braces asks for. In {another monsters.weakness}, the words are its first three fields."""

    how: str  # "any", "another", "left", "right" or blank
    name: str
    column: str
    is_capital: bool
    dice: tuple[int, int, int, int] | None  # how many, their sides, what to multiply by, and what to add

    @classmethod
    def of(cls, words: str) -> "Wish":
        words = words.strip()
        if found := _DICE.fullmatch(words.lower().replace("d%", "d100")):
            bonus = int(found[5] or 0) * (-1 if found[4] == "-" else 1)
            return cls("", "", "", False, (int(found[1] or 1), int(found[2]), int(found[3] or 1), bonus))
        how = re.match(r"(?i)(any|another) +|(left|right) *\.", words)
        name, _, column = words[how.end() if how else 0 :].partition(".")
        return cls((how[1] or how[2]).lower() if how else "", key_of(name), key_of(column), words[:1].isupper(), None)

    @property
    def field(self) -> str:
        """Name the field of a record that holds it."""
        return f"{self.name}_{self.column}" if self.column else self.name

    def shown(self, text: str) -> str:
        """A capital letter in the braces gives one in the text."""
        return re.sub(r"^(\{?)(\w)", lambda found: found[1] + found[2].upper(), text) if self.is_capital else text


def wishes_in(text: str, where: str) -> Iterator[Wish]:
    for found in BRACES.finditer(text):
        if found[0] in ("{", "}"):
            raise mistake(where, f"A {found[0]} in {quoted(text)} has no partner. To print one, write it twice.")
        if found[1] is None:
            continue
        if not (wish := Wish.of(found[1])).dice and re.search(r"[+*/|,]|^\W*$", found[1]):
            advice = "Braces hold one name or some dice. They can't do sums, and a list to choose from must be a table."
            raise mistake(where, f"Matinee can't fill in {quoted(found[0])}. {advice}")
        if not wish.dice and re.fullmatch(r"[0-9]*d[0-9]+", wish.name):
            raise mistake(where, f"{quoted(found[0])} is too large. Roll up to 99 dice, of up to 9,999 sides.")
        yield wish


def replaced(text: str, value_of: Callable[[Wish], str | None]) -> str:
    """Put a value in the place of each pair of braces. Where there is none, the braces stay."""
    length = 0

    def one(found: re.Match[str]) -> str:
        nonlocal length
        if found[1] is None or (value := value_of(wish := Wish.of(found[1]))) is None:
            return found[0]
        if (length := length + len(value)) > LONGEST:
            raise TooLong(f"{quoted(text)} grows to over {LONGEST:,} characters. Shorten what it refers to.", text)
        return wish.shown(value)

    return BRACES.sub(one, text)


def escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


class Words:
    """All that one sheet or card may refer to. A value may refer to others, so that an edit reaches every mention."""

    def __init__(self, values: Mapping[str, str], outer: "Words | None" = None) -> None:
        self._values, self._outer, self._known = values, outer, dict[str, str]()
        self.neighbours: dict[str, Words] = {}

    def fill(self, text: str) -> str:
        return re.sub(r"([{}])\1", r"\1", self._filled(text, 0))

    def _filled(self, text: str, depth: int) -> str:
        return replaced(text, lambda wish: self._value(wish, depth + 1)) if depth < _DEEPEST else text

    def _value(self, wish: Wish, depth: int) -> str | None:
        if wish.how in self.neighbours:
            return self.neighbours[wish.how]._value(wish._replace(how=""), depth)
        if wish.how or wish.field not in self._values:
            return self._outer._value(wish, depth) if self._outer else None
        if wish.field not in self._known:
            self._known[wish.field] = self._values[wish.field]  # so an edit that refers to itself is printed as typed
            self._known[wish.field] = self._filled(self._values[wish.field], depth)
        return self._known[wish.field]
