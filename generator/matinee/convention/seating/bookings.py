"""The tables that a roster gives, and the faults that lie between its rows."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from matinee.base.errors import Fault, quoted
from matinee.convention.people import Person
from matinee.convention.seating.schedule import Sitting, give_codes
from matinee.convention.slots import in_time_order

_CODE = re.compile(r"(?i)[A-Z]{1,2}(\d+|-\w+)")


def _same(text: str) -> str:
    return text.casefold().replace("’", "'")


def spelt_alike(people: Sequence[Person]) -> list[Person]:
    """Respell each slot and table as it first appears. If there is only one slot, put everyone in it."""
    first: dict[tuple[str, str], str] = {}
    slots = {_same(person.slot) for person in people} - {""}
    only = next(person.slot for person in people if person.slot) if len(slots) == 1 else ""
    return [
        replace(
            person,
            slot=first.setdefault(("slot", _same(person.slot)), person.slot) or only,
            table=first.setdefault(("table", _same(person.table)), person.table),
        )
        for person in people
    ]


def by_code(people: Sequence[Person], earlier: Sequence[Sitting] = ()) -> list[Person]:
    """Turn a code from a table's sign, such as A1, into its slot and table. A late sign-up may give one."""
    coded = {person for person in people if _CODE.fullmatch(person.table)}
    tables = given_tables([person for person in people if person not in coded])
    give_codes(in_time_order(dict.fromkeys(table.slot for table in tables)), tables, earlier)
    known = {table.code: table for table in (*earlier, *tables)}
    return [
        replace(person, slot=table.slot, table=table.name)
        if (table := known.get(person.table.upper())) and person.slot in ("", table.slot)
        else person
        for person in people
    ]


def faults(people: Sequence[Person], earlier: Sequence[Sitting] = ()) -> Iterator[Fault]:
    """Find the rows that clash with one another, such as two GMs at one table, or with the `earlier` tables' codes."""
    # If the tables' own names look like codes, a new one may too.
    codes = {} if any(_CODE.fullmatch(table.name) for table in earlier) else {table.code: table for table in earlier}
    booked: dict[tuple[str, str], Person] = {}
    games = _most_wanted(people)
    gms: dict[tuple[str, str], Person] = {}
    slots = Counter(person.slot for person in people if person.slot)
    for person in people:
        table, where = (person.slot, person.table), Sitting(person.slot, person.table, "").where
        if (other := booked.setdefault((person.slot, _same(person.name)), person)) is not person:
            when = f" in {person.slot}" if person.slot else ""
            clash = f"{person.name} is booked twice{when}: see row {other.row}."
            yield Fault(f"{clash} If they are two people, add an initial.", row=person.row)
        parts = [part.strip() for part in person.slot.replace(";", ",").split(",")]
        if len(parts) > 1 and any(part in slots for part in parts):
            message = f"{quoted(person.slot)} looks like several slots. Give each a row of its own."
            yield Fault(message, row=person.row)
        if not person.table:
            continue
        if (coded := codes.get(person.table.upper())) and coded.slot:
            message = f"table {coded.code} is in {coded.slot}, and not in {person.slot}. Change the table or the slot."
            yield Fault(message, row=person.row)
        elif slots and not person.slot and codes and _CODE.fullmatch(person.table):
            message = f"there is no table {person.table}. Give a code from the schedule, or a slot and a game."
            yield Fault(message, row=person.row)
        elif slots and not person.slot:
            message = f"it gives table {person.table}, but not which slot. Add the slot, or clear the table."
            yield Fault(message, row=person.row)
        if person.game and (other := games[table]).game != person.game:
            message = f"it puts a second game, {person.game}, on {where}. Row {other.row} has {other.game}."
            yield Fault(f"{message} Change its table, or clear its game.", row=person.row)
        if person.gm and (other := gms.setdefault(table, person)) is not person:
            message = f"it puts a second GM on {where}. Row {other.row} has {other.name}."
            yield Fault(message, row=person.row)


def _most_wanted(people: Sequence[Person]) -> dict[tuple[str, str], Person]:
    """Give, for each table, the first person to ask for the game that most people there ask for."""
    asking = [person for person in people if person.table and person.game]
    votes = Counter((person.slot, person.table, person.game) for person in asking)
    found: dict[tuple[str, str], Person] = {}
    for person in sorted(asking, key=lambda each: -votes[each.slot, each.table, each.game]):
        found.setdefault((person.slot, person.table), person)
    return found


def given_tables(people: Sequence[Person]) -> list[Sitting]:
    """List the tables that the roster names, in its order. A table's game is blank if nobody there names one."""
    tables: dict[tuple[str, str], Sitting] = {}
    for person in people:
        if person.table:
            sitting = tables.setdefault((person.slot, person.table), Sitting(person.slot, person.table, "", given=True))
            sitting.game = sitting.game or person.game or ""
            if person.gm:
                sitting.gm = person
            else:
                sitting.players.append(person)
    return list(tables.values())
