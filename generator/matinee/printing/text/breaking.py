"""Where a line may end: Unicode's rules (UAX 14), less a few breaks that would read badly.

uniseg knows the rules, but takes a tenth of a millisecond for each letter. So plain words are told by their look, and
it is asked only about the rest.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise

_LETTER = "A-Za-zÀ-ÖØ-öø-ɏΑ-Ρά-ώЀ-џ"
_CLOSING = ".,;:!?)’”\"'…%›"
_SIGN = "·–+×&=†"
_SURE_BREAK = re.compile(
    rf"(?<=[{_LETTER}\d{_CLOSING}{_SIGN}]) +(?=[{_LETTER}\d(“‘\"'{_SIGN}-])|(?<=[{_LETTER}])-(?=[{_LETTER}])", re.ASCII
)
_PLAIN = re.compile(
    rf"(?:[(“‘\"']*(?:\+(?=\d))?[{_LETTER}\d]+(?:['’.,\xa0][{_LETTER}\d]+)*(?:-|\xa0?[{_CLOSING}]*|\.†)|[{_SIGN}]) *",
    re.ASCII,
)
_PROSE = re.compile(
    r"(?:[A-Za-z0-9]++(?:['’][a-z]++)?[.,;:!?]?(?: |\Z))+"
)  # it breaks after each space, and only there
_SPACED = re.compile("[^ ]+ ?")
_FIRST_EASTERN = "\u3005"
_EASTERN = f"{_FIRST_EASTERN}\u3040-\u9fff\uac00-\ud7a3"
_IN_COMPOUND = rf"[{_LETTER}\d/-]"
_BEFORE_DASH = re.compile("[^ ]—")


@cache
def _kept_whole(eastern: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?<!{_IN_COMPOUND})(?=[{_LETTER}\d]+[/-]){_IN_COMPOUND}{{3,12}}(?!{_IN_COMPOUND})"  # short, such as Co-star
        r"|\d*[–/]\d+"  # a range, a fraction or a minus sign
        r"|(?<![\w-])--[\w-]+"  # a flag
        rf"|(?<![^ ])[^ \xa0{eastern}]+\xa0[^ {eastern}]+"  # words that were tied with a no-break space
        rf"|(?<![{eastern}、。，「」])[{eastern}]{{2,6}}(?![{eastern}、。，「」])",  # no longer than a name
        re.ASCII,
    )


def words(paragraph: str, *, typed: bool = False) -> list[str]:
    """Split text where a line may end. In text that is to be `typed`, such as a command, a hyphen is no such place."""
    if _PROSE.fullmatch(paragraph):
        return _SPACED.findall(paragraph)
    # Patterns with all the Eastern letters are slow to compile, so they wait for text that could have some.
    eastern = _FIRST_EASTERN if max(paragraph, default="") < _FIRST_EASTERN else _EASTERN
    kept = [*_kept_whole(eastern).finditer(paragraph), *_BEFORE_DASH.finditer(paragraph)]
    if typed:
        kept += re.finditer(f"[^ {eastern}]+", paragraph)
    barred = {place for found in kept for place in range(found.start() + 1, found.end())}
    return _split(paragraph, (place for place in _breaks(paragraph, barred) if place not in barred))


def units(text: str) -> list[str]:
    """Split text at every place that Unicode allows."""
    return _split(text, _breaks(text, set()))


def _split(text: str, ends: Iterable[int]) -> list[str]:
    return [text[start:end] for start, end in pairwise([0, *ends]) if start < end]


def _breaks(text: str, barred: set[int]) -> Iterator[int]:
    """Give the end of each unit. Those at `barred` places may be left out, where that saves asking."""
    for start, end in pairwise([0, *(found.end() for found in _SURE_BREAK.finditer(text)), len(text)]):
        part = text[start:end]
        if _PLAIN.fullmatch(part) or barred.issuperset(range(start + 1, start + len(part.rstrip(" .,;:)")))):
            yield end
        else:
            yield from (start + place for place in _unicode_breaks(part))


@lru_cache(maxsize=2048)
def _unicode_breaks(text: str) -> tuple[int, ...]:
    from uniseg.linebreak import line_break_boundaries  # late: plain words never need it

    return tuple(line_break_boundaries(text))
