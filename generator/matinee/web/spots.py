"""Where a kit's parts are on a page, so that a click can select one.

A part is recognised by its own words, so no game has to mark its pages.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from matinee.base.record import as_data
from matinee.design.picture import Box, Group, Mark, Text, Window
from matinee.kit.parts import leaves
from matinee.kit.saved import CheckedKit
from matinee.printing.layout.paper import Paper
from matinee.web.parts import Part, holders_of

_SHORTEST = 9  # shorter words count only as a whole text, or "Bo" would be found in "boarding"
_MOST = 0.6  # a page belongs to the part that has this share of the words recognised on it
_A_PAGEFUL = 3  # and this many places
_SINGLE_QUOTES = str.maketrans("“”", "‘’")  # as a card prints them inside a quotation


class Spot(Struct):
    part: str
    field: str
    box: tuple[float, float, float, float]  # left, top, width and height, as shares of the page


class _Found(NamedTuple):
    part: str
    field: str
    letters: int
    box: Box


class Spotter:
    def __init__(self, kit: CheckedKit, parts: Sequence[Part]) -> None:
        paths = {part.path for part in parts}
        owners: dict[str, dict[str, str]] = {}
        for path, value in leaves(as_data(kit.rolled)):
            if isinstance(value, str) and (part := next((each for each in holders_of(path) if each in paths), None)):
                owners.setdefault(_plain(value), {}).setdefault(part, path)
        # Words that two parts share, such as the name of a stat, tell nothing.
        self._words = {words: next(iter(own.items())) for words, own in owners.items() if words and len(own) == 1}

    def spots(self, marks: Iterable[Mark], paper: Paper) -> list[Spot]:
        """List a page's spots, with the largest first."""
        found = self._find(marks)
        has_cards = any(not each.field for each in found)
        if (
            not has_cards
            and (whole := _leading(found))
            and sum(each.part == whole.part for each in found) >= _A_PAGEFUL
        ):
            found.append(whole._replace(field="", box=Box(0, 0, paper.width, paper.height).inset(5)))
        found.sort(key=lambda each: -each.box.width * each.box.height)
        return [Spot(each.part, each.field, _shares(each.box, paper)) for each in found]

    def _find(self, marks: Iterable[Mark]) -> list[_Found]:
        found: list[_Found] = []
        for mark in marks:
            if isinstance(mark, Text):
                found += self._in_text(mark)
            elif isinstance(mark, Window):
                found += self._find(mark.marks)
            elif isinstance(mark, Group):
                inside = self._find(mark.marks)
                if mark.card and inside:  # a card belongs to the part that heads it, though it may quote others
                    quoted = [each for each in inside if each.part != inside[0].part]
                    inside = [inside[0]._replace(field="", box=mark.card), *quoted]
                found += [each._replace(box=mark.placed(each.box)) for each in inside]
        return found

    def _in_text(self, text: Text) -> list[_Found]:
        spans = {_plain(span.text) for span in text.spans}
        whole = _plain(" ".join(span.text for span in text.spans))
        seen = [words for words in self._words if words in spans or (len(words) >= _SHORTEST and words in whole)]
        if not seen:
            return []
        longest = max(seen, key=len)
        return [_Found(*self._words[longest], len(longest), text.box)]


def _leading(found: Sequence[_Found]) -> _Found | None:
    letters = Counter[str]()
    for each in found:
        letters[each.part] += each.letters
    return next((each for each in found if letters[each.part] >= _MOST * letters.total()), None)


def _plain(text: str) -> str:
    return " ".join(text.casefold().translate(_SINGLE_QUOTES).split())


def _shares(box: Box, paper: Paper) -> tuple[float, float, float, float]:
    return box.x / paper.width, box.y / paper.height, box.width / paper.width, box.height / paper.height
