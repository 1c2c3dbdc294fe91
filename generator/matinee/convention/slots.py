"""Slots: what their names say about when they are."""

import re
from collections.abc import Iterable

from matinee.base.words import plain

_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_HOURS = {"morning": 9, "am": 9, "lunch": 12, "noon": 12, "afternoon": 14, "pm": 14, "evening": 19, "night": 22}


def in_time_order(slots: Iterable[str]) -> list[str]:
    """Sort slots by time, if each says as much about its time as the others do. Otherwise keep their order."""
    times = {slot: _time(slot) for slot in slots}
    shapes = {(len(days), len(hours)) for days, hours in times.values()}
    return sorted(times, key=times.__getitem__) if len(shapes) == 1 else list(times)


def _time(slot: str) -> tuple[list[int], list[float]]:
    """Make a key to sort a slot by: first its weekday, then its date or number, and then its hour."""
    text = slot.casefold()
    days = [n for n, day in enumerate(_DAYS) if re.search(rf"\b{day}", text)]
    if clock := re.search(r"\b(\d{1,2})(?:[:.h](\d\d)\s*([ap]m)?|\s*([ap]m))", text):
        hour, half = int(clock[1]), clock[3] or clock[4]
        if half == "am":
            hour %= 12
        elif half == "pm":
            hour = hour % 12 + 12
        hours = [hour + int(clock[2] or 0) / 60]
        text = text[: clock.start()]
    else:
        hours = [float(hour) for word, hour in _HOURS.items() if word in plain(text).split()][:1]
    numbers = [int(number) for number in re.findall(r"\d{1,9}", text)]
    return days, [*map(float, numbers), *hours]
