"""Telling the organiser how a sheet was read, and what in it was not acted on."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from matinee.base.errors import Fault, quoted
from matinee.convention.signups.questions import rows_named
from matinee.convention.signups.result import LeftOut, Roster
from matinee.convention.signups.seats import Seat
from matinee.convention.signups.sheet_map import Column, People

_MOST_NOTES = 100
_UNSAVED = "The formulas in {} have no saved value. Open the file in a spreadsheet program, and save it."
_PARTLY_STRUCK = "Only some of a cell's words are struck through in {}. Delete those that no longer apply."
_ONE_SLOT = "Both {} and {} seem to be for one slot. Add the day and time to each, or call one a second choice."
_TOO_WIDE = "it has more cells than the header. Put quotes round a name that has a comma, or add a heading."


def describe(people: People, roster: Roster) -> None:
    """Say how a list was read, and report the cells that could not be."""
    tab, read = people.tab, [column for column in people.columns if column.field != "ignore"]
    roster.warn(*tab.doubts)
    if people.titles:
        titles = [f"{row.number} ({quoted(row.cells[-1])})" for row in people.titles]
        roster.note(f"These were taken as titles, and ignored: {rows_named(titles)}")
    fields = ", ".join(f"{column.field} from {column}" for column in read)
    ignored = ", ".join(str(column) for column in people.having("ignore") if column.cells)
    if people.is_chart:
        roster.note("The sheet was read as a wall chart")
    else:
        roster.note(f"Read {fields}. Ignored {ignored}" if ignored else f"Read {fields}")
    if tab.only_values:
        roster.note(
            "Matinee can't see hidden rows, struck cells or comments in this file. If it has any, save it as XLSX"
        )
    used = {each.index for each in people.columns if each.field != "ignore" or each.has("name")}
    for places, problem in ((tab.unsaved, _UNSAVED), (tab.partly_struck, _PARTLY_STRUCK)):
        if rows := sorted({row for row, column in places if column in used or people.is_chart}):
            roster.faults.append(Fault(problem.format(rows_named(rows))))
    for column, other in combinations(people.having("slot-column"), 2):
        is_a_twin = column.heading == other.heading and column.traits.slot == other.traits.slot
        if is_a_twin or _choices(column) & _choices(other):
            roster.faults.append(Fault(_ONE_SLOT.format(column, other)))
            break
    if people.header and not tab.name:  # in a text file, a stray comma pushes the cells along
        pushed = any(column.index >= len(people.header) for column in people.having("game slot fallback"))
        too_wide = [line.row.number for line in people.lines if len(line.row.cells) > len(people.header)]
        roster.faults += [Fault(_TOO_WIDE, row=row) for row in too_wide if pushed]


def _choices(column: Column) -> set[tuple[str, int]]:
    """Give the slot of a column's games, with their rank."""
    return {(fact.slot, int(fact.rank)) for facts in column.meanings.values() for fact in facts if fact.games}


def list_the_rest(seats: Sequence[Seat], roster: Roster) -> None:
    """List the free text, and who was left out."""
    notes = [*{f"row {seat.row}, {seat.fact.name}: {note}": 0 for seat in seats for note in seat.fact.notes}]
    more = [f"and {len(notes) - _MOST_NOTES} more"] if len(notes) > _MOST_NOTES else []
    if notes:
        lines = ["Read these notes yourself. They are not printed:", *notes[:_MOST_NOTES], *more]
        roster.note("\n  ".join(lines).rstrip("."))
    if roster.nobody:
        roster.note(f"Nobody is named in {rows_named(list(roster.nobody))}")
    seated, by_reason = {seat.fact.name for seat in seats if not seat.fact.out}, defaultdict(list)
    roster.left_out = [*{LeftOut(seat.row, seat.fact.name, seat.fact.out): 0 for seat in seats if seat.fact.out}]
    for each in roster.left_out:
        verdict = "Given no further seat" if each.name in seated else "Left out"
        by_reason[f"{verdict}, because {each.reason}"].append(f"{each.name} (row {each.row})")
    roster.reading += [f"{why}: {', '.join(names)}" for why, names in by_reason.items()]
