"""Writing a workbook's dates and times as their cells display them, in English."""

import re
from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = "January February March April May June July August September October November December"
_PIECE = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|a/p|y+|m+|d+|h+|s+|\.0+|.', re.IGNORECASE)
_CODE = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)\]")
# Programs give these to cells that nobody has formatted. A table's kit is rolled from its slot's name, so it must stay.
_NEARLY_STANDARD = re.compile(r"yyyy-mm-dd( hh?:mm(:ss)?)?|h:mm:ss", re.IGNORECASE)
BY_REGION = "[$-F800]"  # marks a format that each computer displays in its own way
NO_DAY = datetime(1899, 12, 30)  # the date of a cell that holds only a time


class Moment(NamedTuple):
    value: datetime
    pattern: str  # the cell's number format, such as "ddd h:mm AM/PM"
    shown: str = ""  # its text, if the file has saved that


@lru_cache(maxsize=256)
def _pieces(pattern: str) -> list[str]:
    """Split a number format. Codes are put in lower case, and an "m" that stands for minutes becomes an "n"."""
    pattern = re.sub(r"(?i)(h\]?:mm):ss(\.0+)?", r"\1", pattern)  # no slot needs its seconds
    pieces = [piece if piece[0] in '"\\' else piece.lower() for piece in _PIECE.findall(pattern[:255])]
    pieces = pieces[: pieces.index(";")] if ";" in pieces else pieces
    codes = [n for n, piece in enumerate(pieces) if _CODE.fullmatch(piece)]
    letters = f" {''.join(pieces[n].lstrip('[')[0] for n in codes)} "
    for place, n in enumerate(codes):
        if pieces[n] in ("m", "mm") and (letters[place] == "h" or letters[place + 2] == "s"):
            pieces[n] = "n" * len(pieces[n])
    return pieces


def standard(value: datetime) -> str:
    """Write a date in the one way that can't be misread."""
    if value.date() == NO_DAY.date():
        return f"{value:%H:%M}"
    return f"{value:%Y-%m-%d %H:%M}".removesuffix(" 00:00")


def displayed(moment: Moment) -> str:
    if moment.shown:
        return moment.shown
    value, pieces = moment.value, _pieces(moment.pattern)
    if {BY_REGION.lower(), "[$-x-sysdate]"} & {*pieces} or _NEARLY_STANDARD.fullmatch(moment.pattern.replace("\\", "")):
        return standard(value)
    day, month, half = _DAYS[value.weekday()], _MONTHS.split()[value.month - 1], "AM" if value.hour < 12 else "PM"
    hour = (value.hour % 12 or 12) if "am/pm" in pieces or "a/p" in pieces else value.hour
    seconds = int((value - NO_DAY).total_seconds())
    numbers = {"d": value.day, "m": value.month, "h": hour, "n": value.minute, "s": value.second, "y": value.year % 100}
    numbers |= {"[h": seconds // 3600, "[m": seconds // 60, "[s": seconds}
    words = {"ddd": day[:3], "dddd": day, "mmm": month[:3], "mmmm": month, "mmmmm": month[0], "am/pm": half}
    words |= {"a/p": half[0], "yyy": str(value.year), "yyyy": str(value.year)}

    def write(piece: str) -> str:
        if piece in words:
            return words[piece]
        if _CODE.fullmatch(piece) or piece in ("n", "nn"):
            return str(numbers[piece[:2] if piece[0] == "[" else piece[0]]).zfill(len(piece.strip("[]")))
        return {'"': piece[1:-1], "\\": piece[1:], "[": "", "*": "", "_": " "}.get(piece[0], piece)

    return "".join(map(write, pieces))


def column_of(moments: Mapping[int, Moment]) -> dict[int, str]:
    """Write one column's dates, by row. If the display would confuse two of them or their order, use `standard`."""
    first = {moment.value: moment for moment in reversed(list(moments.values()))}  # so that each has one spelling
    shown = {value: displayed(moment) for value, moment in first.items()}
    merged = len({(text, standard(value)) for value, text in shown.items()}) > len({*shown.values()})
    if merged or _hides_the_order(first):
        shown = {value: standard(value) for value in first}
    return {row: shown[moment.value] for row, moment in moments.items()}


def _hides_the_order(moments: Mapping[datetime, Moment]) -> bool:
    days = sorted({value.date() for value in moments if value.date() != NO_DAY.date()})
    if len(days) < 2:
        return False
    swappable = all(day.day <= 12 for day in days)
    swapped = sorted(days, key=lambda day: (day.year, day.day, day.month))
    for pattern in {moment.pattern for moment in moments.values()}:
        codes = set(_pieces(pattern))
        if BY_REGION.lower() in codes:
            continue
        if not codes & {"d", "dd"}:  # weekdays settle the order of a few days, and hours alone settle nothing
            if not codes & {"ddd", "dddd"} or (days[-1] - days[0]).days > 4:
                return True
        elif not codes & {"mmm", "mmmm"} and swappable and days != swapped:
            return True
    return False
