"""The desk's changes to a plan, such as a move or a swap, and the rules that each one breaks."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from matinee.base.errors import MatineeError, quoted
from matinee.base.option_kinds import PlainText
from matinee.convention.people import Person
from matinee.convention.seating.plan import Plan
from matinee.convention.seating.schedule import Sitting
from matinee.games import find_game

_LONGEST_NAME = 60


@dataclass(frozen=True)
class Place:
    """A table, by its name in a slot. With only a game it is a new table, and with neither it is the waiting list."""

    slot: str
    table: str = ""
    game: str = ""


@dataclass(frozen=True)
class Change:
    kind: Literal["add", "move", "swap", "remove"]
    name: str
    slot: str  # where that person is now
    to: Place
    gm: bool = False  # whether they run the table that they go to
    other: str = ""  # the person in `to.slot` to swap with


def changed(plan: Plan, change: Change, settle: Callable[[Plan], Plan]) -> tuple[Plan, list[str]]:
    """Make a change, and say what happened and which rules it breaks. `settle` reads a plan back as a roster."""
    draft = replace(
        plan, sittings=[replace(t, players=list(t.players)) for t in plan.sittings], waiting=[*plan.waiting]
    )
    said = _apply(draft, change)
    after = settle(draft)
    # Seating would give a free seat to whoever waits, but here that is for the desk to decide.
    if len(after.waiting) < len(draft.waiting):
        still = {(person.name, person.slot) for person in after.waiting}
        held = [p if (p.name, p.slot) in still else replace(p, waitlisted=True) for p in draft.waiting]
        after = settle(replace(draft, waiting=held))
    lacking = {(table.slot, table.name) for table in draft.sittings if not table.gm}
    for table in after.sittings:
        if table.gm and (table.slot, table.name) in lacking:
            said[0] += f" {table.gm.name} offered to be a GM, and now runs {table.code}."
    before = broken_rules(plan)
    return after, [*said, *(rule for rule in broken_rules(after) if rule not in before)]


def broken_rules(plan: Plan) -> list[str]:
    """Give a plan's warnings for someone who sees the tables and the waiting list, and not a file's rows."""
    return [re.sub(r" \(row \d+\)", "", each) for each in plan.warnings if not each.startswith("Waiting for ")]


def _apply(plan: Plan, change: Change) -> list[str]:
    if change.kind == "add":
        if not (name := " ".join(PlainText(_LONGEST_NAME).read("A name", change.name).split())):
            raise MatineeError("Type the person's name.")
        if "@" in name:
            raise MatineeError("Type the person's name, and not an e-mail address.")
        large_print = any(each.large_print for each, _ in _everyone(plan) if each.name == name)
        return _put(plan, Person(0, name, large_print=large_print), change.to, gm=change.gm)
    person, table = _find(plan, change.name, change.slot)
    if change.kind == "swap":
        other, theirs = _find(plan, change.other, change.to.slot)
        if other is person:
            raise MatineeError(f"Choose somebody else for {person.name} to swap with.")
        here, there = _place(table, person), _place(theirs, other)
        ran_here, ran_there = _lift(plan, person, table), _lift(plan, other, theirs)
        first, second = _put(plan, person, there, gm=ran_there), _put(plan, other, here, gm=ran_here)
        return [f"{first[0]} {second[0]}", *first[1:], *second[1:]]
    if _lift(plan, person, table) and not change.gm:
        person = replace(person, volunteer=False)  # or seating would make them a GM again
    if change.kind == "remove":
        return [f"{person.name} has been removed{_in(change.slot, 'from')}."]
    return _put(plan, person, change.to, gm=change.gm)


def _everyone(plan: Plan) -> list[tuple[Person, Sitting | None]]:
    return [*((p, table) for table in plan.sittings for p in table.people), *((p, None) for p in plan.waiting)]


def _place(table: Sitting | None, person: Person) -> Place:
    return Place(table.slot, table.name) if table else Place(person.slot)


def _in(slot: str, word: str = "in") -> str:
    return f" {word} {slot}" if slot else ""


def _find(plan: Plan, name: str, slot: str) -> tuple[Person, Sitting | None]:
    for person, table in _everyone(plan):
        if person.name == name and _place(table, person).slot == slot:
            return person, table
    raise MatineeError(f"Nobody called {quoted(name)} has a place{_in(slot)}.")


def _lift(plan: Plan, person: Person, table: Sitting | None) -> bool:
    """Take someone from their place, and tell whether they ran a table there."""
    if table and table.gm is person:
        table.gm = None
        return True
    (table.players if table else plan.waiting).remove(person)
    return False


def _put(plan: Plan, person: Person, to: Place, *, gm: bool) -> list[str]:
    for other, at in _everyone(plan):
        if other.name.casefold() == person.name.casefold() and _place(at, other).slot == to.slot:
            where = f"at {at.code}" if at else "on the waiting list"
            raise MatineeError(f"{other.name} is already {where}{_in(to.slot)}, and nobody can be in one slot twice.")
    if not (to.table or to.game):
        plan.waiting.append(replace(person, slot=to.slot, table="", waitlisted=True))
        return [f"{person.name} is now on the waiting list{_in(to.slot, 'for')}."]
    table = _table_at(plan, to)
    title, where = find_game(table.game).title, table.code or "a new table"
    said = [f"{person.name} now {'runs' if gm else 'plays'} {title} at {where}."]
    seated = replace(person, slot=to.slot, gm=gm, waitlisted=False)
    if gm and table.gm:
        said[0] += f" {table.gm.name}, who ran it, now plays there."
        table.players.append(table.gm)
    if gm:
        table.gm = seated
    else:
        table.players.append(seated)
    return [*said, f"{person.name} ruled out {title} when signing up."] if table.game in person.refuses else said


def _table_at(plan: Plan, place: Place) -> Sitting:
    tables = {table.name: table for table in plan.sittings if table.slot == place.slot}
    if place.table:
        if place.table not in tables:
            raise MatineeError(f"There is no table {quoted(place.table)}{_in(place.slot)}.")
        return tables[place.table]
    number = max((int(name) for name in tables if name.isascii() and name.isdigit()), default=0) + 1
    plan.sittings.append(table := Sitting(place.slot, str(number), find_game(place.game).id))
    return table
