"""Who could step in, when a seat has come free or a table has no GM."""

from collections.abc import Iterator, Sequence

from matinee.convention.people import Person
from matinee.convention.seating.choices import games_to_join
from matinee.convention.seating.plan import Plan
from matinee.convention.seating.schedule import Sitting
from matinee.convention.seating.venue import Venue
from matinee.games import find_game

_MOST = 4  # names in a suggestion


def suggestions(plan: Plan, venue: Venue) -> Iterator[str]:
    runners = {person.name for table in plan.sittings for person in table.people if person is table.gm}
    for table in plan.sittings:
        waiting = [person for person in plan.waiting if person.slot in ("", table.slot)]
        guide, free = find_game(table.game).convention, venue.seats[table.game][-1] - len(table.players)
        if guide and guide.gm and table.players and not table.gm and (found := _gms(table, plan, waiting, runners)):
            yield f"{table.code} has no {guide.gm}. You could ask {_either(found)}."
        keen = [person for person in waiting if not person.gm and _would_sit_at(person, table)]
        if free > 0 and keen:
            keen.sort(key=lambda person: (person.game != table.game, person.row))
            names = _either([person.name for person in keen])
            yield f"{table.code} has a free seat. From the waiting list, you could offer it to {names}."


def _would_sit_at(person: Person, table: Sitting) -> bool:
    names = {other.name for other in table.people}
    unwelcome = any(person.name in other.apart for other in table.people)
    return table.game in games_to_join(person) and names.isdisjoint(person.apart) and not unwelcome


def _gms(table: Sitting, plan: Plan, waiting: Sequence[Person], runners: set[str]) -> list[str]:
    """List who could run a table, beginning with those whom it would disturb least."""
    beside = [other for other in plan.sittings if other.slot == table.slot]
    busy = {person.name for other in beside for person in other.people} | {person.name for person in waiting}
    found = [f"{p.name} (waiting)" for p in waiting if p.gm or p.volunteer or p.name in runners]
    for other in sorted(beside, key=lambda other: other is not table):
        found += [f"{p.name} (playing at {other.code})" for p in other.players if p.volunteer or p.name in runners]
    return found + [f"{name} (a GM in another slot, and free in this one)" for name in sorted(runners - busy)]


def _either(names: Sequence[str]) -> str:
    *first, last = names[:_MOST]
    return f"{', '.join(first)} or {last}" if first else last
