"""Slots and tables: their order, and the codes that go on paper."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from matinee.base.words import plain
from matinee.convention.people import Person
from matinee.spreadsheets.grid import column_index, column_letter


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
    stored_slot: str = ""  # what its kit is rolled from, if that is not `slot`
    place: int = 0  # among its slot's tables, for sharing out content

    @property
    def people(self) -> list[Person]:
        return [self.gm, *self.players] if self.gm else self.players

    @property
    def where(self) -> str:
        return f"table {self.name} in {self.slot}" if self.slot else f"table {self.name}"


def give_codes(slots: Sequence[str], sittings: Sequence[Sitting], earlier: Sequence[Sitting] = ()) -> None:
    """Give each sitting a code: its slot's letter, then its table's number or a few letters of its name.

    The tables of an `earlier` run keep their codes, and their slots keep their letters.
    """
    letters = _letters(slots, sittings, earlier)
    known = {(_letter(table), table.name): table.code for table in earlier}
    taken = set(known.values())
    for sitting in sittings:
        if code := known.get((letters[sitting.slot], sitting.name)):
            sitting.code = code
            continue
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


def _letter(table: Sitting) -> str:
    return re.split("[^A-Z]", table.code)[0]


def _letters(slots: Sequence[str], sittings: Sequence[Sitting], earlier: Sequence[Sitting]) -> dict[str, str]:
    letters = {table.slot: _letter(table) for table in earlier if table.slot in slots}
    # A slot whose name has been changed is known by who sits where.
    gone = {(t.name, p.name): _letter(t) for t in earlier if t.slot not in slots for p in t.people}
    for table in sittings:
        for letter in (gone.get((table.name, person.name)) for person in table.people):
            if letter and table.slot not in letters and letter not in letters.values():
                letters[table.slot] = letter
    unused = map(column_letter, count(max((column_index(_letter(table)) + 1 for table in earlier), default=0)))
    return {slot: letters.get(slot) or next(unused) for slot in slots}
