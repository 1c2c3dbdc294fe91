"""Settling which of the times in a sheet are the same slot, and which are no slot at all."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from matinee.convention.event import limits, slots
from matinee.convention.event.model import Event
from matinee.convention.event.time_words import when
from matinee.convention.signups.interview import Interview
from matinee.convention.signups.questions import MOST_OFFERED, answer_key
from matinee.convention.signups.result import Roster
from matinee.convention.signups.seats import Seat
from matinee.convention.signups.times import EVERY_SLOT, day_of


def in_real_slots(seats: Sequence[Seat], event: Event, interview: Interview, roster: Roster) -> list[Seat]:
    """Spell each slot as it first appears, and turn "both" or "all" into a seat in each."""
    rows = {seat.fact.slot: seat.row for seat in seats if seat.fact.slot and EVERY_SLOT not in seat.fact.slot}
    limits.check_count(len(rows), 5 * limits.MOST_SLOTS, "spellings of slots")
    spelling, known = slots.canonical(rows), [slot.label for slot in event.slots.values()]
    for seat in (seat for seat in seats if spelling.get(seat.fact.slot, seat.fact.slot) != seat.fact.slot):
        seat.change(slot=spelling[seat.fact.slot])
    standing = [seat for seat in seats if seat.fact.slot in rows and not seat.fact.out]
    every, meant = list(dict.fromkeys(seat.fact.slot for seat in standing)), dict[str, list[str]]()
    idle = [] if roster.is_seating else _idle(standing)
    for vague in (slot for slot in (*dict(slots.look_alikes(every)), *idle) if slot not in known):
        fuller = [each for each in every if (vague, each) in slots.look_alikes([vague, each])]
        options = {answer_key(each): [each] for each in fuller[:MOST_OFFERED]}
        own = {key: f"It is {each}" for key, (each,) in options.items()}
        answer, doubt = interview.ask("slots" if fuller else "idle", vague, own=own)
        roster.ask(doubt, rows[vague])
        meant[vague] = (options | {"all": fuller, "none": []}).get(answer, [vague])
    every = [slot for slot in every if meant.get(slot, [slot]) == [slot]] or known
    for all_of in {seat.fact.slot for seat in seats if EVERY_SLOT in seat.fact.slot}:
        day = all_of.replace(EVERY_SLOT, "").strip()
        meant[all_of] = [slot for slot in every if day in slot] or [day]
    pairs = ((seat, slot) for seat in seats for slot in meant.get(seat.fact.slot, [seat.fact.slot]))
    seats = [Seat(replace(seat.fact, slot=slot), seat.line, seat.people) for seat, slot in pairs]
    return seats if roster.is_seating else list(_in_shorter_slots(seats, interview, roster))


def _in_shorter_slots(seats: Sequence[Seat], interview: Interview, roster: Roster) -> Iterator[Seat]:
    """A time that holds two others, one after the other, may only say when someone is free."""
    times = dict.fromkeys((seat.fact.slot, seat.fact.end) for seat in seats if not seat.fact.out)
    hours = {(slot, end): (when(slot).start, when(slot).end or when(end).start) for slot, end in times}
    spans = {time: (day_of(time[0]), start, end) for time, (start, end) in hours.items() if start and end}
    limits.check_count(len(spans), 5 * limits.MOST_SLOTS, "spellings of slots")
    shorter = {}
    for time, (day, start, end) in spans.items():
        inside = {each: its for each, its in spans.items() if its[0] == day and start <= its[1] < its[2] <= end}
        if inside and min(its[2] for its in inside.values()) <= max(its[1] for its in inside.values()):
            shorter[time] = {slot: until for slot, until in inside if spans[slot, until] != spans[time]}
    for seat in seats:
        if not seat.fact.out and (inner := shorter.get(time := (seat.fact.slot, seat.fact.end))):
            answer, doubt = interview.ask("span", " to ".join(filter(None, time)))
            roster.ask(doubt, seat.row, seat.fact.name)
            if answer == "all":
                facts = (replace(seat.fact, slot=slot, end=until) for slot, until in inner.items())
                yield from (Seat(fact, seat.line, seat.people) for fact in facts)
                continue
        yield seat


def _idle(seats: Sequence[Seat]) -> list[str]:
    """List the slots that may be only a pass: nobody names a game for them, but each of their rows does for another."""
    choosing = {id(seat.line) for seat in seats if seat.fact.games}
    real = {seat.fact.slot for seat in seats if seat.fact.games or id(seat.line) not in choosing}
    counts = Counter(seat.fact.slot for seat in seats if seat.fact.slot not in real)
    return [slot for slot, count in counts.items() if count > 1]
