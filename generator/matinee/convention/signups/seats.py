"""A seat that a row asks for, while it is being settled against the other rows."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from matinee.convention.signups.sheet_map import Fact, Line, People, added

_TYPED = str.maketrans("’‘ʼ‐‑–", "'''---")  # phones change these marks as people type


@dataclass
class Seat:
    fact: Fact
    line: Line
    people: People

    @property
    def row(self) -> int:
        return self.line.row.number

    def change(self, **fields: Any) -> None:
        self.fact = replace(self.fact, **fields)


def grouped(seats: Iterable[Seat], *fields: str) -> Iterable[list[Seat]]:
    groups = defaultdict(list)
    for seat in seats:
        groups[tuple(getattr(seat.fact, field).casefold().translate(_TYPED) for field in fields)].append(seat)
    return groups.values()


def folded(seats: list[Seat]) -> list[Seat]:
    """Give the first seat the choices of them all, and return the others."""
    ranked = sorted((seat.fact for seat in seats), key=lambda fact: fact.rank)
    seats[0].change(games=tuple(dict.fromkeys(added(ranked).games)))
    return seats[1:]
