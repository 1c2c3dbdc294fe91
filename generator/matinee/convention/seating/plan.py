"""Finding seats for those who have none. Nobody who has one is moved, and there are no dice here.

Slots are taken in order, so that whoever missed out in one is favoured in the next.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from matinee.convention.event.model import ANY_SLOT, Event, Request, Role
from matinee.convention.seating.costs import Record
from matinee.convention.seating.draft import draft, spare_seats
from matinee.convention.seating.hall import Guest, Hall, Table, places_at
from matinee.convention.seating.improving import Improver

_SLOTS_AT_ONCE = 6  # that are searched together, for people who can come to any of them
Key = tuple[str, str]  # a person's id, and the slot that they ask for


class Plan(NamedTuple):
    tables: list[Table]
    cut_short: bool  # whether there were too many ways to lay the tables to try them all


def seat(event: Event, slots: Collection[str], newcomers: Collection[Key], *, behind_the_queue: bool = False) -> Plan:
    """Seat whoever waits in these slots.

    Only `newcomers` take free seats. Someone who was waiting already may have gone home, so they only help to open a
    table. If newcomers go `behind_the_queue`, each of those people has a free seat kept for the desk to offer them.
    """
    guests, tables = _guests(event), defaultdict[str, list[Table]](list)
    for sitting in event.sittings.values():
        fewest, most = event.seats_at(sitting)
        gm, players = guests.get((sitting.gm or "", sitting.slot)), [guests[id, sitting.slot] for id in sitting.players]
        tables[sitting.slot].append(
            Table(sitting.slot, sitting.game, 0 if players else fewest, most, sitting.code, gm, players)
        )
    places = places_at(table for own in tables.values() for table in own)
    record, queues = Record(guests.values()), defaultdict[str, list[Guest]](list)
    record.add(places, places)
    in_use = event.slots_in_use() or list(event.slots)
    for guest in (guest for guest, place in places.items() if place.runs):
        for slot in in_use:
            if event.overlap(slot, guest.slot):
                record.running[slot].add(guest.person)
    for key, guest in sorted(guests.items(), key=lambda each: each[1].request.turn):
        if guest not in places and not guest.request.held:
            guest.may_join = key in newcomers
            queues[guest.slot].append(guest)
            if behind_the_queue and not guest.may_join:
                _keep_a_seat(guest, tables[guest.slot])
    halls = {slot: Hall(event, slot, tables[slot]) for slot in in_use if slot in slots or ANY_SLOT in slots}
    planner = _Planner(halls, queues, record)
    planner.seat_each_slot()
    if queues[ANY_SLOT]:
        planner.seat_in_any_slot()
    return Plan([table for own in planner.tables.values() for table in own], planner.cut_short)


def _guests(event: Event) -> dict[Key, Guest]:
    @cache
    def games(wanted: tuple[str, ...], refuses: tuple[str, ...], role: Role) -> tuple[list[str], list[str]]:
        request = Request(wanted, refuses, role)
        return event.accepted(request), event.runnable(request)

    return {
        (person.id, slot): Guest(person.id, slot, request, *games(request.games, request.refuses, request.role))
        for person in event.people.values()
        for slot, request in person.requests.items()
    }


def _keep_a_seat(guest: Guest, tables: Sequence[Table]) -> None:
    suitable = [table for table in tables if table.players and table.free and table.game in guest.plays]
    if suitable:
        min(suitable, key=lambda table: guest.plays.index(table.game)).most -= 1


class _Planner:
    def __init__(self, halls: dict[str, Hall], queues: defaultdict[str, list[Guest]], record: Record) -> None:
        self._halls, self._queues, self._record = halls, queues, record
        self.tables = {slot: list(hall.tables) for slot, hall in halls.items()}
        self.cut_short = False

    def seat_each_slot(self) -> None:
        for slot in self._halls:
            self._improve([slot], self._queues[slot])
            self._record.add(self._queues[slot], places_at(self.tables[slot]))

    def seat_in_any_slot(self) -> None:
        slots = list(self._halls)
        for first in range(0, len(slots), _SLOTS_AT_ONCE):
            batch = slots[first : first + _SLOTS_AT_ONCE]
            if not self._improve(batch, self._able_to_come(batch)):
                for slot in batch:
                    self._improve([slot], self._able_to_come([slot]))

    def _able_to_come(self, slots: Sequence[str]) -> list[Guest]:
        elsewhere = places_at(table for slot, own in self.tables.items() if slot not in slots for table in own)
        guests = [guest for slot in (*slots, ANY_SLOT) for guest in self._queues[slot] if guest not in elsewhere]
        return sorted(guests, key=lambda guest: guest.request.turn)

    def _improve(self, slots: Sequence[str], guests: Sequence[Guest]) -> bool:
        """Better these slots' tables, and tell whether the search ran to its end."""
        if not guests:
            return True
        halls, so_far = [self._halls[slot] for slot in slots], [table for slot in slots for table in self.tables[slot]]
        drafted = draft(halls[0], guests) | spare_seats(so_far, guests) | places_at(so_far)
        improver = Improver(halls, guests, self._record, drafted)
        best = improver.best(so_far)
        self.tables |= {slot: [table for table in best if table.slot == slot] for slot in slots}
        self.cut_short |= improver.cut_short
        return not improver.cut_short
