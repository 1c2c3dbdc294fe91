"""The times in a sheet's cells. The same few come up in every row, so each is worked out once."""

import re
from functools import lru_cache

from matinee.convention import slots

_DAY = re.compile(
    r"(?i)\b(mon|tue|wed|thu|fri|sat|sun)(s|r|rs|day|sday|nesday|rsday|urday)?\b|\bday ?\d|\d[-/]\d+[-/]\d|\d\.\d+\.\d|"
    r"\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
)
_HOUR = re.compile(r"(?i)\d:\d\d|(\b|\d)[ap]\.?m\b|morning|afternoon|evening|night|noon|(slot|session|round) ?\d")


@lru_cache(maxsize=4096)
def is_time(text: str) -> bool:
    return 0 < len(text) < 80 and slots.names_a_time(text)


@lru_cache(maxsize=4096)
def time_in(text: str) -> tuple[str, str] | None:
    """Give the slot that some text holds, and the rest of the text."""
    if is_time(text):
        return text, ""
    return slots.find_time(text) if 0 < len(text) < 300 else None


@lru_cache(maxsize=4096)
def slots_in(cell: str) -> tuple[str, ...]:
    return (tuple(dict.fromkeys(slots.split_slots(cell))) if len(cell) < 1000 else ()) or (cell,)


def has_day(text: str) -> bool:
    return bool(_DAY.search(text))


def has_hour(text: str) -> bool:
    return bool(_HOUR.search(text))


def with_day(outer: str, slot: str) -> str:
    """Complete a slot with what a tab, a title or a ticket says about it, so that "10am" becomes "Saturday 10am"."""
    if not slot or not outer:
        return slot or outer
    if has_day(outer) and not has_day(slot):
        return outer if has_hour(outer) and has_hour(slot) and slot in outer else f"{outer} {slot}"
    return f"{slot} {outer}" if not has_day(outer) and has_day(slot) and not has_hour(slot) else slot
