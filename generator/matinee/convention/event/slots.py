"""Slots: what their names say about when they are."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from matinee.convention.event.time_words import DAY, NO_YEAR, When, time_words, when

_ROOM = re.compile(r"(?<![a-z])(?:room|hall|table|track)\W*(\d{1,9})", re.IGNORECASE)
_LONG_LABELS = {"week": 7, "day": 1, "tag": 1, "jour": 1}  # in days


def canonical(slots: Iterable[str]) -> dict[str, str]:
    """Map each spelling to the first spelling of the same slot. Slots that may differ are kept apart."""
    times = {slot: when(slot) for slot in slots}
    ways = _ways(times.values())
    years = {day.year for said in times.values() for day in said.dates if day} - {NO_YEAR}
    if len(years) == 1:
        times = {slot: _in_year(said, min(years)) for slot, said in times.items()}
    keys, ends, parts = {}, defaultdict[object, set[int | None]](set), defaultdict[object, set[str]](set)
    weekdays = defaultdict[object, set[int | None]](set)
    for said in times.values():
        weekdays[said.dates] |= {said.weekday} - {None}
    for slot, said in times.items():
        dates = tuple(_date(said, way) for way in ways)
        day = dates[0]
        # With no year to check it by, a date has the weekday that the sheet gives it, unless the sheet gives two.
        implied = day and (len(weekdays[said.dates]) < 2 if day.year == NO_YEAR else day.weekday() == said.weekday)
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


def _in_year(said: When, year: int) -> When:
    with suppress(ValueError):  # 29 February
        day_first, month_first = (day and day.replace(year=year) for day in said.dates)
        return said._replace(dates=(day_first, month_first))
    return said


def look_alikes(slots: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield each slot that says less than another and agrees with it, as "10am" does with "Sat 10am"."""
    ways = _ways(map(when, slots))
    facts = {}
    for slot in slots:
        said = when(slot)
        day = _date(said, ways[0])
        hour = said.part.replace("pm", "afternoon") or None if said.start is None else _part_of_day(said.start)
        known = {"weekday": _weekday(said, ways[0]), "day": day.day if day else said.nth, "month": day and day.month}
        known_too = {"start": said.start and said.start % (DAY // 2), "part": hour, "labels": said.labels}
        # The words left over may be only a remark, as in "Sat 10am (may be late)".
        every = known | known_too | {"more": said.rest or None}
        every["surely"] = (hour == "afternoon" and said.part != "pm") or None  # so "pm" says less than "afternoon"
        if said.start is None and re.fullmatch(r"1?\d", "".join(said.rest)):  # "Sat 10" may be "Sat 10am"
            every |= {"start": int(said.rest[0]) % 12 * 60, "more": None}
        facts[slot] = {(key, value) for key, value in every.items() if value is not None}
    for slot in slots:
        timed = any(key != "more" and value != () for key, value in facts[slot])
        if timed and (fuller := next((each for each in slots if facts[slot] < facts[each]), None)):
            yield slot, fuller
        elif slot.isdecimal():
            yield from ((slot, each) for each in slots if [str(n) for _, n in when(each).labels] == [slot])


def may_be_one(one: str, other: str) -> bool:
    """Tell whether two names are for the same slot, or one only says less, as "Saturday" does beside "Sat 10am"."""
    return len(set(canonical([one, other]).values())) == 1 or any(look_alikes([one, other]))


def _part_of_day(minute: int) -> str | None:
    if 60 <= minute < 8 * 60:  # "7:00" may well mean 7pm
        return None
    return "morning" if minute < 12 * 60 else "afternoon" if minute < 17 * 60 else "evening"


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


def in_time_order(slots: Iterable[str]) -> list[str]:
    """Sort slots by time, as far as each says as much about its time as the others do. Otherwise keep their order."""
    names = list(dict.fromkeys(slots))
    return _ordered(names, _ways(map(when, names))[0])


def unsure_order(slots: Iterable[str]) -> tuple[str, str, str] | None:
    """If the order depends on whether dates give the day or the month first, give the one taken and two slots."""
    names = list(dict.fromkeys(slots))
    ways = _ways(map(when, names))
    for early, late in zip(_ordered(names, ways[0]), _ordered(names, ways[-1]), strict=True):
        if early != late:
            return ("day", "month")[ways[0]], early, late
    return None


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
        _move_small_hours(keys)
        if len({len(key) for key in keys.values()}) == 1:
            ordered += sorted(keys, key=lambda slot: (keys[slot], _lateness(slot), _rooms(slot), when(slot).labels))
        elif all(when(slot).minute is not None for slot in keys) and not any(when(slot).labels for slot in keys):
            ordered += sorted(keys, key=lambda slot: keys[slot][-1])
        else:
            ordered += keys
    return ordered


def _move_small_hours(keys: dict[str, list[int]]) -> None:
    """Put "2:00" after "10:00", and "01:00" after "22:00", unless a date says which day they are in."""
    starts = [when(slot).start or 0 for slot in keys]
    for slot, key in keys.items():
        said, may_be_pm = (
            when(slot),
            re.search(r"(?<![\d:.])[1-6](?:[:.]\d\d)?(?![\d:.]| ?(?:[ap]\.?m|h|uhr))", slot, re.I),
        )
        if re.fullmatch(r"[1-6] ?[-–] ?\d\d?", slot):
            key[0] += 12
        elif said.start is not None and said.start < 7 * 60 and not any(said.dates):
            if may_be_pm:
                key[-1] += DAY // 2
            elif max(starts) >= 17 * 60 and said.start < 5 * 60:  # the small hours after an evening
                key[-1] += DAY


def _with_a_likely_day(slot: str) -> When:
    """Take a word such as "Satur" for its weekday. That is sure enough to sort by, though not to merge by."""
    said = when(slot)
    starts = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
    days = [starts.index(word[:3]) for word in said.rest if word.startswith(starts)]
    return said._replace(weekday=days[0]) if days and said.weekday is None else said


def _lateness(slot: str) -> int:
    rest = set(when(slot).rest)
    return bool(rest & {"late", "after"}) - bool(rest & {"early", "before"})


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
    minute = when(slot).minute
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
        (week, day + 7 if long_weekend and day < 2 else day, said.nth or 0)
        for week, day, said in zip(weeks, weekdays, times, strict=True)
    ]


class Timing(NamedTuple):
    day: int
    start: int | None  # in minutes after midnight
    minutes: int | None


def timings(labels: Sequence[str]) -> list[Timing]:
    """Read when each slot is. Days are counted by the finest measure that all the slots with a clock time give."""
    times = [when(label) for label in labels]
    way, timed = _ways(times)[0], [said for said in times if said.start is not None]
    year = max((day.year for said in times for day in said.dates if day), default=NO_YEAR)
    by_date, by_nth = all(any(said.dates) for said in timed), all(said.nth for said in timed)
    found = []
    for said in times:
        on, weekday = _date(said, way), _weekday(said, way)
        if on and on.year == NO_YEAR:
            on = _date(_in_year(said, year), way)
        if by_date and on:
            day = on.toordinal()
        elif by_nth:
            day = said.nth or 0
        elif weekday is not None:
            day = (weekday - 3) % 7  # so that Monday follows Sunday
        else:
            day = on.toordinal() if on else -100
        day += sum(1000 * number * _LONG_LABELS.get(name, 0) for name, number in said.labels)
        minutes = None if said.start is None or said.end is None else said.end - said.start
        found.append(Timing(day, None if said.start is None else said.start % DAY, minutes))
    return found
