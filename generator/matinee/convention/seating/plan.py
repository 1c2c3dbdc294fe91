"""Seating everyone. There are no dice here, so the same requests always give the same plan.

Each slot is drafted in the order that people signed up. A search then looks for a better plan, and the draft settles
its ties. Slots are taken in order, so that whoever missed out in one is favoured in the next.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import combinations
from typing import Any

from matinee.base.errors import mention
from matinee.convention.people import Person
from matinee.convention.seating import bookings, outcome
from matinee.convention.seating.costs import History, places_at
from matinee.convention.seating.hall import Hall
from matinee.convention.seating.improving import Improver
from matinee.convention.seating.schedule import Sitting, give_codes
from matinee.convention.seating.venue import Venue
from matinee.convention.slots import doubts, in_time_order, length_of, overlap

_SLOTS_AT_ONCE = 6  # that are searched together, for people who can come to any of them


@dataclass(frozen=True)
class Plan:
    slots: list[str]
    sittings: list[Sitting]
    waiting: list[Person]
    warnings: list[str]
    reasons: dict[Person, outcome.Reason] = field(default_factory=dict)  # why each person waits

    @property
    def tally(self) -> outcome.Tally:
        return outcome.tally(self.sittings, self.waiting)

    def summary(self) -> dict[str, Any]:
        """Give the counts and the reasons for waiting as plain data."""
        reasons = [
            {"name": person.name, "slot": person.slot, "game": person.game}
            | {"cause": reason.cause, "reason": reason.sentence}
            for person, reason in self.reasons.items()
        ]
        tally = self.tally
        return {"counts": asdict(tally) | {"choices": list(tally.choices)}, "reasons": reasons}


def seat(
    people: Sequence[Person],
    venue: Venue,
    minutes: int = 180,
    *,
    earlier: Sequence[Sitting] = (),
    waited: Collection[tuple[str, str]] = (),
) -> Plan:
    """Seat everyone. `minutes` is the length of a slot, which tells whether two slots overlap.

    The `earlier` tables, of a run that has been printed, keep their codes. Someone who `waited` in that run (a name and
    a slot) may make up a new table, but is not put in a seat that has come free, because they may have gone home.
    """
    plan = _seat(people, venue, minutes, earlier, held=())
    printed = {table.code for table in earlier}
    moved_in = [p for t in plan.sittings if t.code in printed for p in t.people if not p.table]
    slots = {person.slot for person in moved_in if (person.name, person.slot) in waited}
    held = {p for p in people if p.slot in slots and not p.table and (p.name, p.slot) in waited}
    if not held:
        return plan
    plan = _seat(people, venue, minutes, earlier, held)
    plan.reasons.update(dict.fromkeys(held.intersection(moved_in), outcome.NOT_YET_OFFERED))
    return plan


def _seat(
    people: Sequence[Person], venue: Venue, minutes: int, earlier: Sequence[Sitting], held: Collection[Person]
) -> Plan:
    active = [person for person in people if not person.waitlisted and person not in held]
    given = bookings.given_tables(active)
    # Slots that have tables come first, so that a late sign-up for a new slot changes no table's code.
    settled = in_time_order(dict.fromkeys(sitting.slot for sitting in given))
    fresh = in_time_order(dict.fromkeys(p.slot for p in people if p.slot and p.slot not in settled))
    slots = [*settled, *fresh] or [""]
    venue.check_size(len(slots))
    starts = {slot: Hall(slot, venue) for slot in slots}
    printed = {(table.slot, table.name) for table in earlier}
    warnings = [w for t in given for w in starts[t.slot].keep(t, printed=(t.slot, t.name) in printed)]
    event = _Event(starts, active)
    in_order = in_time_order(slots)
    sittings = [sitting for slot in in_order for sitting in event.halls[slot].finished(earlier, event.drafts.get(slot))]
    give_codes(slots, sittings, earlier)
    places = places_at(sittings)
    waiting = sorted((person for person in people if person not in places), key=lambda person: person.row)
    reasons = outcome.reasons_for(waiting, sittings, venue)
    warnings += [
        f"{person.name} (row {person.row}) gave no slot, and is seated in {places[person].slot}."
        for person in people
        if person in places and places[person].slot != person.slot
    ]
    warnings += [warning for hall in event.halls.values() for warning in hall.warnings()]
    warnings += [*outcome.waiting_warnings({p: why for p, why in reasons.items() if p not in held})]
    warnings += [*outcome.wish_warnings(people, sittings)]
    warnings += [*doubts(slots), *_overlaps(sittings, minutes)]
    if event.cut_short and waiting:
        warnings.append("There were too many ways to lay the tables to try them all, so a better plan may exist.")
    return Plan(in_order, sittings, waiting, warnings, reasons)


class _Event:
    """Every slot's hall, with everyone seated who can be."""

    def __init__(self, starts: dict[str, Hall], people: Sequence[Person]) -> None:
        self._starts, self._history = starts, History(people)
        self.halls = {slot: hall.copy() for slot, hall in starts.items()}
        self.cut_short = False
        self._queues = defaultdict[str, list[Person]](list)
        for person in people:
            if not person.table:
                self._queues[person.slot].append(person)
        for hall in starts.values():
            self._history.record([person for table in hall.tables for person in table.people], hall.tables)
        for slot, hall in self.halls.items():
            hall.draft(self._queues[slot])
        anytime = [] if "" in starts else self._queues[""]
        # Where nobody asks for more than one game, the drafts are the plan that earlier versions gave.
        self.drafts: dict[str, Hall] = {}
        if not any(p.fallbacks or p.refuses or p.together or p.apart or p.volunteer for p in people):
            self.drafts = {slot: hall.copy() for slot, hall in self.halls.items()}
        for slot in starts:
            self._improve([slot], self._queues[slot])
            self._history.record(self._queues[slot], self.halls[slot].tables)
        if anytime:
            self._seat_in_any_slot(anytime)
        # A gain in one slot may be lost again in a later one.
        if self.drafts and _merit(self.drafts, people) >= _merit(self.halls, people):
            self.halls = self.drafts

    def _draft_any_slot(self, halls: dict[str, Hall]) -> int:
        """Add the people who gave no slot, each to the first with a seat. Count everyone who is then seated."""
        left, total = self._queues[""], 0
        for slot, hall in halls.items():  # they may make up a table with those who are waiting
            seated = places_at(hall.tables)
            waiting = [person for person in self._queues[slot] if person not in seated]
            hall.draft([*waiting, *(person for person in left if self._history.can_come(person, slot))])
            seated = places_at(hall.tables)
            left, total = [person for person in left if person not in seated], total + len(seated)
        return total

    def _seat_in_any_slot(self, anytime: Sequence[Person]) -> None:
        """Search the slots together, starting from the first drafts unless they seat fewer."""
        if self._draft_any_slot(self.drafts) >= self._draft_any_slot(self.halls):
            self.halls |= self.drafts
        slots = list(self.halls)
        for first in range(0, len(slots), _SLOTS_AT_ONCE):
            batch = slots[first : first + _SLOTS_AT_ONCE]
            if not self._improve(batch, self._able_to_come(batch, anytime)):
                for slot in batch:
                    self._improve([slot], self._able_to_come([slot], anytime))

    def _able_to_come(self, slots: Sequence[str], anytime: Sequence[Person]) -> list[Person]:
        elsewhere = places_at(table for slot, hall in self.halls.items() if slot not in slots for table in hall.tables)
        free = [p for p in anytime if p not in elsewhere and any(self._history.can_come(p, slot) for slot in slots)]
        return sorted([*(p for slot in slots for p in self._queues[slot]), *free], key=lambda person: person.row)

    def _improve(self, slots: Sequence[str], people: Sequence[Person]) -> bool:
        """Better these slots' halls, and tell whether the search ran to its end."""
        if not people:
            return True
        starts, drafts = [self._starts[slot] for slot in slots], [self.halls[slot] for slot in slots]
        improver = Improver(starts, drafts, people, self._history, like=self.drafts)
        self.halls.update(zip(slots, improver.best(), strict=True))
        self.cut_short |= improver.cut_short
        return not improver.cut_short


def _merit(halls: Mapping[str, Hall], people: Sequence[Person]) -> tuple[int, int, int]:
    """Score a whole event by its seats, then by how evenly the waiting is shared, and then by its variety of games."""
    places = places_at(table for hall in halls.values() for table in hall.tables)
    waits = Counter(person.name for person in people if person not in places)
    plays = Counter((person.name, place.game) for person, place in places.items() if not place.runs)
    return len(places), -sum(n * n for n in waits.values()), -sum(n * n for n in plays.values())


def _overlaps(sittings: Sequence[Sitting], minutes: int) -> Iterator[str]:
    slots = defaultdict[str, list[str]](list)
    for sitting in sittings:
        for person in sitting.people:
            slots[person.name].append(sitting.slot)
    names = defaultdict[tuple[str, str], list[str]](list)
    for name, theirs in slots.items():
        for pair in combinations(theirs, 2):
            names[pair].append(name)
    for (first, second), both in names.items():
        if overlap(first, second, minutes):
            who = f"{', '.join(both)} {'has' if len(both) == 1 else 'have'} a seat in both"
            guess = "" if length_of(first) and length_of(second) else f", if a slot lasts {minutes} minutes"
            advice = f" If your slots are shorter, give {mention('slot_minutes')}." if guess else ""
            yield f"The slots {first!r} and {second!r} overlap{guess}, and {who}.{advice}"
