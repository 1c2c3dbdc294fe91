"""The order of text that runs both ways, by Unicode's algorithm (UAX 9). fpdf2 has it in pure Python."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from matinee.printing.text.fonts import Font

_RIGHT_TO_LEFT = frozenset({"R", "AL"})
_LIKELY = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufeff\U00010800-\U0001efff]")
_DROPPED = frozenset({"BN", "LRE", "RLE", "LRO", "RLO", "PDF"})  # the algorithm gives these no place


class Stretch(NamedTuple):
    """A part of a paragraph that reads one way."""

    start: int
    end: int
    backwards: bool


def reads_backwards(text: str) -> bool:
    """Tell whether any of the letters read from right to left."""
    if text.isascii():
        return False
    return any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in _LIKELY.findall(text))


def mirrored(text: str, font: Font) -> str:
    """Give punctuation as it looks among right-to-left words, from left to right."""
    from fontTools.unicodedata import mirrored as mirror  # late: most kits run one way

    signs = ((sign, chr(mirror(ord(sign)) or ord(sign))) for sign in reversed(text))
    return "".join(twin if font.covers(twin) else sign for sign, twin in signs)


def visual_order(paragraph: str, lines: Sequence[range]) -> Iterator[list[Stretch]]:
    """Give the stretches of each of a paragraph's lines, from left to right.

    Kits are in English, so a paragraph runs from right to left only if all its words do.
    """
    from fpdf.bidi import BidiParagraph  # late: it is slow to load, and most kits run one way
    from fpdf.enums import TextDirection

    english = "L" in map(unicodedata.bidirectional, paragraph)
    places, letters = zip(*_steered(paragraph, english=english), strict=True)
    resolved = BidiParagraph("".join(letters), TextDirection.LTR if english else TextDirection.RTL)
    characters = resolved.get_characters()
    for line in lines:
        resolved.characters = [each for each in characters if places[each.character_index] in line]
        shown = [(places[each.character_index], each.embedding_level) for each in resolved.get_reordered_characters()]
        stretches = []
        for level, group in groupby(shown, key=lambda pair: pair[1]):
            held = [place for place, _ in group]
            stretches.append(Stretch(min(held), max(held) + 1, backwards=level % 2 == 1))
        yield stretches


def _steered(paragraph: str, *, english: bool) -> list[tuple[int, str]]:
    """Give the letters to be ordered, each with its place in the paragraph, or -1 if it is only there to steer.

    Where English resumes after a name, a mark says so. Otherwise the name would take the 10 of a seat called 10C.
    """
    steered: list[tuple[int, str]] = []
    name_ends = 0
    for place, letter in enumerate(paragraph):
        kind = unicodedata.bidirectional(letter)
        if kind == "L" and name_ends:
            steered.insert(name_ends, (-1, "\N{LEFT-TO-RIGHT MARK}"))
            name_ends = 0
        if kind in _DROPPED:  # a joiner must stay with its letter, as an accent does
            letter, kind = "\N{COMBINING GRAVE ACCENT}", "NSM"
        steered.append((place, letter))
        if kind in _RIGHT_TO_LEFT or (kind == "NSM" and name_ends and name_ends == len(steered) - 1):
            name_ends = len(steered)
    if english and name_ends:
        steered.insert(name_ends, (-1, "\N{LEFT-TO-RIGHT MARK}"))
    return steered
