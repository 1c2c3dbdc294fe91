"""Warnings for rows that each make sense, but do not fit together."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations

from matinee.base.errors import Doubt, quoted
from matinee.convention import slots
from matinee.convention.people import Person
from matinee.convention.roster.entries import Request
from matinee.convention.roster.requests import standing
from matinee.convention.time_words import DAY, when

_MOST_SLOTS = 200  # that are compared, each with each


def doubts(requests: Sequence[Request], people: Sequence[Person]) -> Iterator[Doubt]:
    yield from map(Doubt, _lost_merges(people))
    yield from _vague_slots(people)
    yield from _late_ends(requests)
    yield from _cancelled_elsewhere(requests)


def _lost_merges(people: Sequence[Person]) -> list[str]:
    """Warn if the tables look like merged cells saved as CSV, which keeps only the first row of each."""
    given = [person for person in people if person.table]
    alone = len({(person.slot, person.table) for person in given}) == len(given)
    if len(given) > 1 and alone and len(people) > 2 * len(given) and people[0].table and not people[1].table:
        return ["Each table is named in one row only. If those were merged cells, give the workbook and not its CSV."]
    return []


def _vague_slots(people: Sequence[Person]) -> Iterator[Doubt]:
    rows = {person.slot: person.row for person in reversed(people) if person.slot}
    for vague, fuller in slots.look_alikes(list(reversed(rows))[:_MOST_SLOTS]):
        yield Doubt(
            f"{quoted(vague)} and {quoted(fuller)} were read as two slots. If they are one, spell them alike. "
            "If they are two, give each its day and its time.",
            row=rows[vague],
        )


def _late_ends(requests: Sequence[Request]) -> Iterator[Doubt]:
    """Find the seats that clash by the sheet's own column of end times, which is no part of a slot's name."""
    own: dict[str, dict[str, Request]] = defaultdict(dict)
    for request in standing(requests):
        if request.entry.get("ends") and not request.person.waitlisted:
            own[request.person.name][request.person.slot] = request
    late: dict[tuple[str, str, str], list[Person]] = defaultdict(list)
    for seats in own.values():
        for slot, later in permutations(list(seats)[:_MOST_SLOTS], 2):
            ends = seats[slot].entry.get("ends")
            start, end, next_start = when(slot).start, when(ends).start, when(later).start
            if start is None or end is None or next_start is None:
                continue
            if start < next_start < start + (end - start) % (DAY // 2) and slots.overlap(slot, later, DAY // 2):
                late[slot, ends, later].append(seats[later].person)
    for (slot, ends, later), both in late.items():
        names = ", ".join(person.name for person in both)
        yield Doubt(
            f"The slot {quoted(slot)} ends at {quoted(ends)}, after {quoted(later)} has begun. "
            f"These people signed up for both: {names}.",
            row=both[0].row,
        )


def _cancelled_elsewhere(requests: Sequence[Request]) -> Iterator[Doubt]:
    """Find those who are under a heading such as "Cancelled", and still in the main list."""
    gone = {each.person.name.casefold(): each for each in requests if each.entry.get("cancelled-list")}
    for request in standing(requests):
        other = gone.get(request.person.name.casefold())
        if other and other.person.slot in request.person.slot:
            yield Doubt(
                f"{request.person.name} has cancelled in {other.entry.where}, but was kept in {request.entry.where}. "
                "Delete the row that no longer applies.",
                row=request.entry.row,
            )
