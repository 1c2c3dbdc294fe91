"""Slots and tables: their order, and the codes that go on paper."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from matinee.convention.roster.answers import Person
from matinee.convention.roster.columns import plain
from matinee.spreadsheets.grid import column_letter

_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_HOURS = {"morning": 9, "am": 9, "lunch": 12, "noon": 12, "afternoon": 14, "pm": 14, "evening": 19, "night": 22}


@dataclass(eq=False)
class Sitting:
    """A sitting is one table in one slot."""

    slot: str
    name: str
    game: str
    gm: Person | None = None
    players: list[Person] = field(default_factory=list)
    given: bool = False  # by the roster
    code: str = ""
    place: int = 0  # among its slot's tables, for sharing out content

    @property
    def people(self) -> list[Person]:
        return [self.gm, *self.players] if self.gm else self.players

    @property
    def where(self) -> str:
        return f"table {self.name} in {self.slot}" if self.slot else f"table {self.name}"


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


def give_codes(slots: Sequence[str], sittings: Sequence[Sitting]) -> None:
    """Give each sitting a code: its slot's letter, then its table's number or a few letters of its name."""
    letters = {slot: column_letter(n) for n, slot in enumerate(slots)}
    taken: set[str] = set()
    for sitting in sittings:
        letter, short = letters[sitting.slot], re.sub("[^A-Z0-9]", "", plain(sitting.name).upper())
        digest = hashlib.sha256(sitting.name.casefold().encode()).hexdigest().upper()
        room = 5 - len(letter)
        if sitting.name.isascii() and sitting.name.isdigit() and len(short) <= room + 1:
            choices = [letter + short]
        else:
            choices = [
                f"{letter}-{text}" for text in (short[:room], *(digest[n : n + room] for n in range(60))) if text
            ]
        sitting.code = next(code for code in choices if code not in taken)
        taken.add(sitting.code)
