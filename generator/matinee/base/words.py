"""Small helpers for building sentences."""

import re
import unicodedata
from collections.abc import Sequence

_ASCII_WORD = re.compile("[a-z0-9]+")
_STROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})


def plural(number: float, one: str, many: str = "") -> str:
    """Choose the form of a word that suits a number. Unless `many` is given, the plural adds an s."""
    return one if number == 1 else many or f"{one}s"


def counted(number: int, one: str, many: str = "") -> str:
    """Give a number with its noun, as in "1 sheet" or "3 sheets"."""
    return f"{number} {plural(number, one, many)}"


def listed(words: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if words[1:] else words[0]


def dotted(*facts: str | None) -> str:
    """Join the facts that are not blank into one line, with dots between them."""
    return "  ·  ".join(fact for fact in facts if fact)


def plain(text: str) -> str:
    """Reduce text to lower-case words, without accents or punctuation."""
    if text.isascii():  # much quicker, and a long roster asks this many times
        return " ".join(_ASCII_WORD.findall(text.lower()))
    bare = unicodedata.normalize("NFKD", text.casefold().translate(_STROKED))
    for accent in filter(unicodedata.combining, set(bare)):
        bare = bare.replace(accent, "")
    return " ".join(re.findall(r"[^\W_]+", bare))


def in_half_hours(minutes: float) -> str:
    """Give a length of time in words, to the nearest half hour."""
    halves = max(1, round(minutes / 30))
    if halves == 1:
        return "½ hour"
    half = "½" if halves % 2 else ""
    return f"{halves // 2}{half} {plural(halves / 2, 'hour')}"
