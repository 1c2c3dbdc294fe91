"""Finding the days, dates and times in a text. slots.py says what they mean for an event."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple

from matinee.base.words import plain
from matinee.convention.languages import pattern, time_patterns

NO_YEAR = 4  # stands in for a year that is not given, and has a 29 February
DAY = 24 * 60
# The hour at which each part of a day sorts.
PARTS = {"morning": 9, "lunch": 12, "afternoon": 14, "pm": 14, "evening": 19, "night": 22, "daytime": 11}

_WEEKDAYS, _MONTHS, _PART_WORDS = map(time_patterns, ("weekdays", "months", "parts"))
_ENGLISH_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_COUNTS = ("one|first|1st", "two|second|2nd", "three|third|3rd", "four|fourth|4th", "five|fifth|5th", "six|sixth|6th")

TO = rf"\s*(?:[-–—]|{pattern('times', 'to')})\s*"
AND, NUMBERED_DAY = pattern("times", "and"), pattern("times", "day")
_MONTH, _PART, _COUNT = (f"(?:{'|'.join(words)})" for words in (_MONTHS, _PART_WORDS, _COUNTS))
_NTH = r"(?:st|nd|rd|th|er)"
_YEAR = r"(?:,?[ -](?:19|20)\d\d(?![\d:h])|-\d\d(?![\d:]))?"
_UNIT = rf"\s?(?:[ap]\.m\.?|[ap]m|{pattern('times', 'hour')})"
_NO_HOUR = r"(?!(?:1[3-9]|2\d)(?:\.\d\d)?\s?[ap]\.?m)"  # "Sat 17 PM" is an afternoon
_LOOSE = r"(?:2[0-4]|[01]?\d)(?:[.:]?[0-5]\d)?"  # may as well be a price or a count
_CLOCK = (
    rf"(?:(?:2[0-4]|[01]?\d)(?:[:h]| h )[0-5]\d(?::\d\d(?:\.\d+)?)?(?:{_UNIT})?|{_NO_HOUR}{_LOOSE}{_UNIT}"
    r"|(?:12 ?)?(?:noon|midday|midnight))"
)
_ZONE = r" ?(?:\+\d\d|-0\d|-10):?\d\d(?!:)"  # after a time that has seconds
_LABEL = f"(?:{pattern('times', 'slot')}|{NUMBERED_DAY})"
_KINDS = {
    "date": r"\d{4}[-/.]\d\d?[-/.]\d\d?(?:T(?=\d))?|\d\d?(?P<mark>[-/.])\d\d?(?P=mark)(?:\d{4}|\d\d)(?![:.]\d)"
    rf"|\d\d?/(?:1[3-9]|[23]\d)(?= [ap]m)|\d\d?/\d\d?(?!:\d|{_UNIT}\b)|\d\d?\.\d\d?\.(?!\d)"
    rf"|\d\d?{_MONTH}(?:20)?\d\d|\d\d?(?:{_NTH}|\.)?[ -]?(?:of |de )?{_MONTH}\b(?:\.(?= \d{{4}}))?{_YEAR}"
    rf"|{_MONTH}\.?[ -]?\d\d?{_NTH}?\b(?![:.]\d|(?<!1[3-9]|[23]\d){_UNIT}\b){_YEAR}",
    "clock": rf"\d\d:\d\d:\d\d(?:\.\d+)?{_ZONE}|"
    rf"(?:{_CLOCK}{TO}(?:{_CLOCK}|{_LOOSE}(?![/.]\d| {_MONTH}\b))|{_LOOSE}{TO}{_CLOCK}|{_CLOCK})z?",
    "label": rf"{_LABEL}(?: ?#?\d{{1,3}}(?![:./]\d|{_UNIT}\b)| [a-z](?!\.m|-)| {_COUNT})"
    rf"|(?=\w+{_NTH} ){_COUNT} {_LABEL}|day ?\d(?= [ap]m)",
    "weekday": rf"(?:{'|'.join(_WEEKDAYS)})(?:(?={_PART}\b))?|(?-i:Mo|Di|Mi|Do|Fr|Sa|So|Su)(?=\.?,? (?:\d|{_PART}))",
    "part": rf"(?:(?:early|late) )?{_PART}",
    # These count only after a day.
    "nth": rf"\d\d?{_NTH}|\d\d?(?=,? (?:{_CLOCK}|{_PART})\b)",
    "loose": rf"{_LOOSE}{TO}{_LOOSE}|(?:2[0-4]|[01]?\d)\.[0-5]\d|(?:2[0-4]|[01]\d)[0-5]\d|(?<= at )(?:1[0-2]|[1-9])",
    "number": r"p?\d\d?",  # as in a school's "Wed P5"
}
_FILLER = re.compile(
    rf"[\s_,.:;@()\[\]|/·–—-]+|\b(?:{pattern('times', 'filler')}|utc|gmt|bst|ces?t|[ecmp][sd]?t)\b",
    re.IGNORECASE,
)


class Word(NamedTuple):
    kind: str  # date, clock, label, weekday, part, nth (a day of the month) or number
    text: str
    start: int
    end: int


class When(NamedTuple):
    """All that a slot's name says."""

    weekday: int | None
    dates: tuple[date | None, date | None]  # if it is read day first, and if it is read month first
    nth: int | None
    start: int | None  # minutes after midnight
    end: int | None
    part: str
    labels: tuple[tuple[str, int], ...]  # such as ("round", 2)
    rest: tuple[str, ...]  # the words left over

    @property
    def minute(self) -> int | None:
        """Give the start, or else the minute at which its part of the day sorts."""
        return PARTS[self.part] * 60 if self.start is None and self.part else self.start


@lru_cache(maxsize=1)
def _pattern() -> re.Pattern[str]:
    kinds = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items())
    # A word stands alone, except in "2027-04-17T10:00", "Sat10am" and "Samstagabend".
    before = r"(?:(?<![\w$£€])|(?<=\dT)|(?<=sat|sun|fri|day)(?=\d)|(?<=tag|dag))"
    after = rf"(?:(?!\w)|(?<=\dT)|(?<=sat|sun|fri|day)(?=\d)|(?<=tag|dag)(?={_PART}\b))"
    return re.compile(f"{before}(?:{kinds}){after}", re.IGNORECASE)


def only_filler(text: str) -> bool:
    return not _FILLER.sub("", text)


@lru_cache(maxsize=4096)
def time_words(text: str) -> tuple[Word, ...]:
    words: list[Word] = []
    for match in _pattern().finditer(text.replace("_", " ")):
        kind = match.lastgroup or ""
        last = words[-1].kind if words and only_filler(text[words[-1].end : match.start()]) else ""
        if kind in ("nth", "number") and last != "weekday":
            continue
        if (kind == "loose" and not last) or (kind == "date" and not any(_dates(match[0]))):
            continue
        words.append(Word("clock" if kind == "loose" else kind, match[0], *match.span()))
    return tuple(words)


@lru_cache(maxsize=4096)
def when(slot: str) -> When:
    said, labels, rest, position = dict[str, str](), list[tuple[str, int]](), "", 0
    ending = False  # in the second half of "Sat 10pm - Sun 1am"
    for word in time_words(slot):
        gap, position = slot[position : word.start], word.end
        ending = ending or ("clock" in said and word.kind in said and bool(re.fullmatch(TO, gap)))
        rest += f" {gap} "
        if word.kind == "label":
            labels.append(_label(word.text))
        elif ending and word.kind == "clock":
            said["clock"] += f"-{word.text}"
        elif word.kind in said or word.kind == "number":
            rest += word.text
        else:
            said[word.kind] = word.text
    part = ""
    if "part" in said:
        *shade, name = said["part"].casefold().split()
        part, rest = list(PARTS)[_which(name, _PART_WORDS) or 0], " ".join([*shade, rest])
    start, end = _span(said["clock"], part) if "clock" in said else (None, None)
    day = said.get("weekday", "")
    if len(day) == 2:
        day = {"Mo": "mon", "Di": "tue", "Mi": "wed", "Do": "thu", "Fr": "fri", "Sa": "sat"}.get(day, "sun")
    weekday = _which(day, _WEEKDAYS)
    dates = _dates(said["date"]) if "date" in said else (None, None)
    fitting = [each if each and each.year != NO_YEAR and each.weekday() == weekday else None for each in dates]
    if any(fitting):
        dates = fitting[0], fitting[1]
    nth = int(re.sub(r"\D", "", said["nth"])) if "nth" in said else None
    left = _FILLER.sub(" ", rest + slot[position:]) if said or labels else slot
    return When(weekday, dates, nth, start, end, part, tuple(labels), tuple(left.casefold().split()))


def _which(word: str, patterns: tuple[str, ...]) -> int | None:
    return next((n for n, pattern in enumerate(patterns) if re.fullmatch(pattern, word, re.IGNORECASE)), None)


def _label(text: str) -> tuple[str, int]:
    name = re.findall(_LABEL, text, re.IGNORECASE)[0]
    mark = plain(text.replace(name, "", 1))
    name = re.sub("^time ?", "", name.casefold())
    if (count := _which(mark, _COUNTS)) is not None:
        return name, count + 1
    return name, int(mark) if mark.isdecimal() else 1000 + ord(mark[0])  # so that "Slot A" is not "Slot 1"


def _dates(text: str) -> tuple[date | None, date | None]:
    """Read a date day first, and month first. A reading that is impossible is None."""
    from dateutil import parser  # loaded late, because most commands read no date

    # The library knows only English months, and would choose a short year's century by today's date.
    numbers = re.findall(r"\d+", text)
    names = re.findall(rf"{_MONTH}(?![a-z])", text, re.IGNORECASE)
    months = [n for name in names if (n := _which(name, _MONTHS)) is not None]
    fixed = bool(months) or len(numbers[0]) == 4
    if len(numbers) + len(months) == 3 and len(numbers[0]) < 4 and len(numbers[-1]) == 2:
        numbers[-1] = f"20{numbers[-1]}"
    written = "/".join([*(_ENGLISH_MONTHS.split()[n] for n in months), *numbers])

    def read(*, day_first: bool) -> date | None:
        with suppress(ValueError, OverflowError):
            found = parser.parse(written, default=datetime(NO_YEAR, 1, 1), dayfirst=day_first and not fixed).date()
            # It swaps the day and month, or takes one for a year, if they don't fit as they are.
            if found.day == int(numbers[0 if months else 2 if fixed else 0 if day_first else 1]):
                return found if found.year == NO_YEAR or len(numbers) + len(months) == 3 else None
        return None

    return read(day_first=True), read(day_first=False)


def _span(text: str, part: str) -> tuple[int, int | None]:
    """Give a time or a range in minutes. An end that says am or pm settles a start that doesn't, as in "2-5pm"."""
    (start, sure), *ends = _clocks(text)
    end, end_sure = ends[0] if ends else (None, False)
    if not sure and end is not None and end_sure:
        start = min(start, (start + DAY // 2) % DAY, key=lambda each: (end - each - 1) % DAY)
    elif not sure and 60 <= start < DAY // 2 and PARTS.get(part, 0) > 12 and (part != "night" or start >= 300):
        start += DAY // 2
    if end is None:
        return start, None
    return start, start + (end - start - 1) % (DAY if end_sure else DAY // 2) + 1


def _clocks(text: str) -> Iterator[tuple[int, bool]]:
    """Yield each time in minutes, and whether its half of the day is certain."""
    text = re.sub(rf"(?<=^\d\d:\d\d):[\d.]+{_ZONE}$", "", text.casefold())
    text = re.sub(r"(12 ?)?(noon|midday)", "12pm", re.sub(r"(12 ?)?midnight", "24:00", text))
    clock = r"(\d\d??)(?: h |[:.h])?(\d\d)?(?!\d)(?::\d\d(?:\.\d+)?)?\s?([ap](?=\.?m))?"
    for hours, minutes, half in re.findall(clock, text):
        hour = int(hours)
        if half and hour <= 12:
            hour = hour % 12 + (12 if half == "p" else 0)
        yield hour * 60 + int(minutes or 0), bool(half) or hour > 12 or hours.startswith("0")
