"""Slots: what their names say about when they are."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, time
from functools import lru_cache
from itertools import pairwise

from matinee.base.errors import quoted
from matinee.convention.time_words import DAY, NO_YEAR, PARTS, TO, When, Word, only_filler, time_words, when

_SEPARATOR = re.compile(r"\s*(?:[,;/|&+]\s*(?:and\b)?|\b(?:and|und|et)\b)\s*", re.IGNORECASE)
_ROOM = re.compile(r"(?<![a-z])(?:room|hall|table|track)\W*(\d{1,9})", re.IGNORECASE)
_EDGES = " ,:;|/@·–—-"
_DAYS = {"weekday", "date", "nth"}
_HOURS = {"clock", "part", "number"}
_FIRST_NAMES = ("eve", "sera", "morgen", "matin")  # each is also a part of a day
_LONG_LABELS = ("week", "day", "tag", "jour")


@lru_cache(maxsize=4096)
def names_a_time(text: str) -> bool:
    """Tell whether the whole text is a day, a date, a time, a part of a day or a numbered slot."""
    runs = _runs(text)
    if len(runs) != 1 or text.strip().casefold() in _FIRST_NAMES:
        return False
    return only_filler(text[: runs[0][0].start]) and only_filler(text[runs[0][-1].end :])


@lru_cache(maxsize=4096)
def find_time(text: str) -> tuple[str, str] | None:
    """Find the slot in a longer text, and return it with the rest of the text."""
    if names_a_time(text):
        slot = text.strip()
        return (slot[1:-1] if re.fullmatch(r"[(\[][^()\[\]]*[)\]]", slot) else slot), ""
    if not (runs := [run for run in _runs(text) if _stands_out(run, text)]):
        return None
    # "Sat: Slash-fest (10am)" gives its day and its hour apart.
    chosen = [max(runs, key=lambda run: (any(word.kind == "clock" for word in run), len(run)))]
    for run in runs:
        if not {word.kind for word in run} & {word.kind for each in chosen for word in each}:
            chosen.append(run)
    slots, rest, position = [], [], 0
    for run in sorted(chosen, key=lambda run: run[0].start):
        start, end = run[0].start, run[-1].end
        if text[start:end].count("(") > text[start:end].count(")") and text[end : end + 1] == ")":
            end += 1
        slots.append(text[start:end])
        rest.append(re.sub(r"(?i)\b(at|on|from|for|in)( the)?\s*$", "", text[position:start]))
        position = end
    left = re.sub(r"[(\[][\s\0,]*[)\]]", "\0", "\0".join([*rest, text[position:]]))
    return " ".join(slots), " ".join(filter(None, (piece.strip(_EDGES) for piece in left.split("\0"))))


def _runs(text: str) -> list[list[Word]]:
    """Group the words of time that follow one another."""
    runs: list[list[Word]] = []
    for word in time_words(text):
        if runs and only_filler(text[runs[-1][-1].end : word.start]):
            runs[-1].append(word)
        else:
            runs.append([word])
    return runs


def _stands_out(run: Sequence[Word], text: str) -> bool:
    """Tell a slot from a word such as "night", "am" or "sat" in a sentence or a name."""
    word = run[0]
    if len(run) > 1 or word.kind not in ("part", "weekday"):
        return True
    before, after = text[: word.start], text[word.end :]
    if word.kind == "weekday" and len(word.text) > 5:
        return bool(before) or not re.fullmatch(r" (?!Game|Choice|Table|Snakes|Slash)[A-Z][a-z]+", after)
    if word.text.casefold() in _FIRST_NAMES:
        return False
    opens, closes = re.search(r"(^|[-–—:,(\[|]|\bon|\bthe)\s*$", before), re.match(r"\s*($|[-–—:,()\]|?])", after)
    return bool(opens and (closes or re.match(r"(?i) (game|slot|session|choice)", after)))


def split_slots(cell: str) -> list[str]:
    """Split the slots that are ticked in one cell. A time with no day of its own takes the day before it."""
    return list(_split(cell))


@lru_cache(maxsize=4096)
def _split(cell: str) -> tuple[str, ...]:
    words = time_words(cell)
    groups, cuts = [list(words[:1])], [0]
    ending = False  # in the second half of "Sat 10pm - Sun 1am"
    day_leads = next((word.kind in _DAYS for word in words if word.kind != "label"), False)
    for last, word in pairwise(words):
        gap = cell[last.end : word.start]
        marks = list(_SEPARATOR.finditer(cell, last.end, word.start))
        ending = bool(re.fullmatch(TO, gap)) or (ending and not marks and last.kind in _DAYS)
        next_day = word.kind in _DAYS and last.kind in _HOURS and day_leads and not ending
        day_range = ending and last.kind == word.kind != "clock"
        if next_day or (not day_range and _starts_another(word, groups[-1], marks, ending)):
            cuts += marks[-1].span() if marks else (word.start, word.start)
            groups.append([])
        groups[-1].append(word)
    slots, day = [], ""
    for group, start, end in zip(groups, cuts[::2], [*cuts[1::2], len(cell)], strict=True):
        slot = cell[start:end].strip(" ,;") if len(groups) > 1 else cell.strip(" ,;")
        if days := [word for word in group if word.kind in _DAYS or word.text.casefold().startswith("day")]:
            day = cell[days[0].start : days[-1].end] if days[0] == group[0] else ""
        elif day:
            slot = f"{day} {slot}"
        slots.append(slot)
    return tuple(dict.fromkeys(filter(None, slots)))


def _starts_another(word: Word, group: Sequence[Word], marks: Sequence[object], ending: bool) -> bool:
    kinds = {each.kind for each in group}
    if ending and "clock" in kinds:
        return False
    if word.kind == "label":
        names = {when(each.text).labels[0][0] for each in group if each.kind == "label"}
        return when(word.text).labels[0][0] in names
    if word.kind in kinds:
        return True
    if marks and word.kind in _HOURS and group[-1].kind in _HOURS:  # "morning, 10am" is one, and "morning, 2pm" two
        hours = [_minute(when(each.text)) for each in (group[-1], word)]
        return hours[0] is None or hours[1] is None or abs(hours[0] - hours[1]) > 150
    return False


def canonical(slots: Iterable[str]) -> dict[str, str]:
    """Map each spelling to the first spelling of the same slot. Slots that may differ are kept apart."""
    times = {slot: when(slot) for slot in slots}
    ways = _ways(times.values())
    keys, ends, parts = {}, defaultdict[object, set[int | None]](set), defaultdict[object, set[str]](set)
    for slot, said in times.items():
        dates = tuple(_date(said, way) for way in ways)
        implied = dates[0] and dates[0].year != NO_YEAR and dates[0].weekday() == said.weekday
        hour = said.part if said.start is None else said.start
        key = keys[slot] = (dates, None if implied else said.weekday, said.nth, hour, said.labels, said.rest)
        ends[key] |= {said.end} - {None}
        parts[key] |= {said.part} - {""}
    first: dict[object, str] = {}
    # A spelling that gives no end, or no part of the day, joins one that does, unless there are several to choose from.
    return {
        slot: first.setdefault(
            (key, len(ends[key]) > 1 and times[slot].end, len(parts[key]) > 1 and times[slot].part), slot
        )
        for slot, key in keys.items()
    }


def _ways(times: Iterable[When]) -> list[int]:
    """List the ways to read every date, as indexes of When.dates. The one that makes the shorter event is first."""
    dated = [said for said in times if any(said.dates)]
    ways = [way for way in (0, 1) if all(said.dates[way] for said in dated)] or [0, 1]

    def length(way: int) -> int:
        days = [day.toordinal() for said in dated if (day := _date(said, way))]
        return max(days, default=0) - min(days, default=0)

    return sorted(ways, key=length)


def _date(said: When, way: int) -> date | None:
    return said.dates[way] or said.dates[1 - way]


def _weekday(said: When, way: int) -> int | None:
    day = _date(said, way)
    return day.weekday() if said.weekday is None and day and day.year != NO_YEAR else said.weekday


def _minute(said: When) -> int | None:
    return PARTS[said.part] * 60 if said.start is None and said.part else said.start


def in_time_order(slots: Iterable[str]) -> list[str]:
    """Sort slots by time, as far as each says as much about its time as the others do. Otherwise keep their order."""
    names = list(dict.fromkeys(slots))
    return _ordered(names, _ways(map(when, names))[0])


def doubts(slots: Iterable[str]) -> list[str]:
    """Warn if the dates could be read day first or month first, and the order of the slots depends on which."""
    names = list(dict.fromkeys(slots))
    ways = _ways(map(when, names))
    orders = [_ordered(names, way) for way in ways]
    if orders[0] == orders[-1]:
        return []
    early, late = next(pair for pair in zip(*orders, strict=True) if pair[0] != pair[1])
    return [
        f"The slots' dates could be read day first or month first. They were read {('day', 'month')[ways[0]]} first, "
        f"so {quoted(early)} comes before {quoted(late)}. If that is wrong, write each month as a word."
    ]


def _ordered(slots: list[str], way: int) -> list[str]:
    days = _day_numbers([_with_a_likely_day(slot) for slot in slots], way)
    if days is None:
        return slots
    by_day = defaultdict(list)
    for slot, day in zip(slots, days, strict=True):
        by_day[day].append(slot)
    ordered = []
    for day in sorted(by_day):
        keys = {slot: _within_a_day(slot) for slot in by_day[day]}
        if len({len(key) for key in keys.values()}) == 1:
            ordered += sorted(keys, key=lambda slot: (keys[slot], _rooms(slot), when(slot).labels))
        elif all(_minute(when(slot)) is not None for slot in keys) and not any(when(slot).labels for slot in keys):
            ordered += sorted(keys, key=lambda slot: keys[slot][-1])
        else:
            ordered += keys
    return ordered


def _with_a_likely_day(slot: str) -> When:
    """Take a word such as "Satur" for its weekday. That is sure enough to sort by, though not to merge by."""
    said = when(slot)
    starts = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
    days = [starts.index(word[:3]) for word in said.rest if word.startswith(starts)]
    return said._replace(weekday=days[0]) if days and said.weekday is None else said


def _rooms(slot: str) -> list[int]:
    return [int(number) for number in _ROOM.findall(slot)]


def _within_a_day(slot: str) -> list[int]:
    """Make a key of a slot's numbers, such as its round's, and then its hour. A room's number says nothing of time."""
    text, position = "", 0
    for word in time_words(slot):
        text, position = text + slot[position : word.start], word.end
        if word.kind == "clock" and word.text[0].isdigit():
            break  # what follows, such as "(3 hours)", is a remark
        if word.kind == "label":
            text += f", slot {when(word.text).labels[0][1]} "
        elif word.kind == "number":
            text += f"{word.text} "
    else:
        text += slot[position:]
    numbers = [int(number) for number in re.findall(r"\d{1,9}", _ROOM.sub("", text))]
    minute = _minute(when(slot))
    return numbers if minute is None else [*numbers, minute]


def _day_numbers(times: Sequence[When], way: int) -> list[tuple[int, ...]] | None:
    """Give each slot's day a key to sort by, or return None if some say which day they are and others don't."""
    dates = [day for said in times if (day := _date(said, way))]
    if len(dates) == len(times):
        if all(day.year != NO_YEAR for day in dates):
            return [(day.toordinal(),) for day in dates]
        months = {day.month for day in dates}
        new_year = 12 in months and not months & {5, 6, 7, 8}
        return [(new_year and day.month < 5, day.month, day.day) for day in dates]
    weekdays = [weekday for said in times if (weekday := _weekday(said, way)) is not None]
    if len(weekdays) < len(times):
        return None if weekdays or dates else [()] * len(times)
    if len(nths := [said.nth for said in times if said.nth]) == len(times):
        # Days of one month agree on the weekday that it began with. The month with the latest day comes first.
        began = [(nth - day) % 7 for nth, day in zip(nths, weekdays, strict=True)]
        latest = dict(sorted(zip(began, nths, strict=True)))
        if len(latest) == 1 or (len(latest) == 2 and max(nths) > 24):
            return [(-latest[month], nth) for month, nth in zip(began, nths, strict=True)]
    long_weekend = 0 in weekdays and 2 not in weekdays and max(weekdays) > 4
    weeks = [dict(said.labels).get("week", 0) for said in times]
    return [
        (week, day + 7 * (long_weekend and day < 2), said.nth or 0)
        for week, day, said in zip(weeks, weekdays, times, strict=True)
    ]


@lru_cache(maxsize=4096)
def overlap(a: str, b: str, minutes: int) -> bool:
    """Tell whether two slots surely share some time. One that gives no end lasts for `minutes`."""
    one, other = when(a), when(b)
    if one.start is None or other.start is None:
        return False
    length, other_length = length_of(a) or minutes, length_of(b) or minutes
    gaps = [_days_apart(one, other, way) for way in _ways([one, other])]
    return all(days is not None and -other_length < days * DAY + other.start - one.start < length for days in gaps)


def _days_apart(one: When, other: When, way: int) -> int | None:
    long = [[label for label in said.labels if label[0] in _LONG_LABELS] for said in (one, other)]
    if long[0] != long[1]:
        return None
    first, second = _date(one, way), _date(other, way)
    if first and second:
        if NO_YEAR in (first.year, second.year):
            first, second = first.replace(year=NO_YEAR), second.replace(year=NO_YEAR)
        return (second - first).days
    if one.nth and other.nth:
        return other.nth - one.nth
    day, other_day = _weekday(one, way), _weekday(other, way)
    if day is not None and other_day is not None:
        return (other_day - day + 3) % 7 - 3
    return 0 if day is other_day and not first and not second else None


def start_of(slot: str) -> time | None:
    """Give the time at which a slot starts, if its name has a clock time."""
    start = when(slot).start
    return None if start is None else time(*divmod(start % DAY, 60))


def length_of(slot: str) -> int | None:
    """Give a slot's length in minutes, if its name has both a start and an end."""
    said = when(slot)
    return None if said.start is None or said.end is None else said.end - said.start
