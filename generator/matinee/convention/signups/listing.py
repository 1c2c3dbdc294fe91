"""One list, from its header and rows to its entries, by way of the reader for its shape."""

import re
from collections.abc import Mapping, Sequence

from matinee.base.errors import Fault, mention, quoted
from matinee.base.words import plain
from matinee.convention.event.slots import in_time_order
from matinee.convention.signups import answers, unused
from matinee.convention.signups.addresses import STAND_IN
from matinee.convention.signups.choices import read_wish
from matinee.convention.signups.columns import Columns
from matinee.convention.signups.entries import Entry
from matinee.convention.signups.lists import numbered
from matinee.convention.signups.profiles import Column, columns_of
from matinee.convention.signups.result import ColumnRead, ListRead, Roster
from matinee.convention.signups.shapes import game_columns, person_rows, slot_columns, table_rows
from matinee.convention.signups.statuses import OUT, WAITING, status, ticked
from matinee.convention.signups.survey import is_seating_file, survey
from matinee.convention.signups.times import with_day
from matinee.spreadsheets import Row
from matinee.spreadsheets.grid import column_letter

_REMARK = re.compile(
    r"((grand |sub)?totals?|count|sum)\b\W*(\d|$|players|people)|#\s|//|```|[-=_*]{3,}$|"
    r"(exported|generated|printed|last updated)\b.*\d",
    re.IGNORECASE,
)
_ROW_COUNT = re.compile(r"(?i)\d+ (records?|rows?|results?|entries|responses|attendees|sign.?ups|people|bookings)\b")
_ORDER = re.compile(r"(order|booking|transaction)( (no|number|id|code|ref|reference))?")
_ENDS = re.compile(r"(session |slot |game )?(ends?|finish(es)?|until|to)( (time|at|date))*")
_DITTO = re.compile(r"(?i)[\"”〃]|''|ditto|(same )?as above")
_STAMP = re.compile("timestamp|completion time|submi")
_SHAPES = {
    "players": (table_rows.SHAPE, table_rows.entries),
    "slot-column": (slot_columns.SHAPE, slot_columns.entries),
    "game-column": (game_columns.SHAPE, game_columns.entries),
}
_READ_APART = (*_SHAPES, "table-gm", "ignore", "status")  # these fields' cells are not simply joined
_JOINS = {"fallback": "\n", "sit-with": ", ", "sit-apart": ", ", "quantity": "\n", "guests": "\n"}
_PRINTED = ("name", "first", "last", "game", "slot", "table", "role", "large-print")


def read_list(
    header: Row,
    rows: Sequence[Row],
    overrules: Mapping[str, str],
    *,
    said: Mapping[int, Mapping[str, str]],
    tab: str,
    roster: Roster,
) -> list[Entry]:
    """Give a list's entries, and tell the roster how it was read. `said` is what headings say about each row."""
    rows = _without_dittos(rows)
    every = columns_of(header.cells, rows)
    columns = survey(every, overrules)
    found = columns.found
    shape, reader = next((_SHAPES[key] for key in _SHAPES if key in found), (person_rows.SHAPE, person_rows.entries))
    fields = {n: key for key, each in found.items() for n in each}
    described = [ColumnRead(column_letter(c.index), c.heading, fields.get(c.index, "ignore")) for c in every]
    roster.lists.append(ListRead(tab, header.number, shape, described, rows))
    if columns.rivals:
        roster.faults += [Fault(_rivalry(key, columns), row=header.number, option="column") for key in columns.rivals]
        return []
    kept = {c.index: (c.heading, columns.header[: c.index].count(c.heading)) for c in every if _is_kept(c, fields)}
    source, order = _source(every, columns)
    ends = next((c.index for c in every if _ENDS.fullmatch(c.words) and c.index not in fields), None)
    newest_first = _newest_first(every, rows)
    joined = {key: each for key, each in found.items() if key not in _READ_APART}
    used = [n for n, key in fields.items() if key not in ("ignore", "email", "status")]
    entries: list[Entry] = []
    for row in rows:
        cells = set(map(row.cell, used))
        if cells <= {""}:
            continue
        if cells <= {"", "0", "-", "FALSE"}:  # what formulas show for an empty cell
            roster.note(f"Row {row.number} holds only {max(cells)}, and was read as empty")
        elif _REMARK.match(next(filter(None, row.cells))) or (row.filled == 1 and _ROW_COUNT.match(row.cells[-1])):
            roster.warn(f"Read as a total or a remark, and ignored: {numbered([row])}.", row.number)
        elif len(row.cells) > len(header.cells) == len(fields) > 1 and _spills(row, columns):
            message = "it has more cells than the header. Put quotes round a name with a comma."
            roster.faults.append(Fault(message, row=row.number))
        else:
            values = {key: _JOINS.get(key, " ").join(filter(None, map(row.cell, each))) for key, each in joined.items()}
            values |= {key: value for key, value in said.get(row.number, {}).items() if not values.get(key)}
            values |= _standing(row, columns)
            if values.get("name") == "0":
                values["name"] = ""
            if "role" in found:
                values["role-heading"] = columns.heading(found["role"][0])
            if order is not None:
                values["order"] = row.cell(order)
            if newest_first:
                values["newest-first"] = "yes"
            if ends is not None:
                values["ends"] = row.cell(ends)
            if "players" in found and not values.get("table"):
                values["table"] = _free_table(entries, row.number, values.get("slot", ""), said)
            others = tuple((key, _as_a_note(row.cell(n), fields.get(n, ""))) for n, key in kept.items())
            whole = "slot-column" in found or ("game-column" in found and "slot" not in found)
            entries += reader(Entry(row.number, values, others, tab, source, whole), row, columns)
    _describe(shape, columns, entries, roster)
    roster.is_seating = is_seating_file(every)
    if not is_seating_file(every):
        roster.doubts += unused.doubts(
            every, columns, rows, tab=tab, listed={e.get("name").casefold() for e in entries}
        )
    elif any(every[n].share(STAND_IN.search) for n in kept):
        roster.note("E-mail addresses are never written, so seating.csv will not keep them")
    return entries


def _without_dittos(rows: Sequence[Row]) -> list[Row]:
    filled = list(rows[:1])
    for row in rows[1:]:
        cells = [filled[-1].cell(n) if _DITTO.fullmatch(cell) else cell for n, cell in enumerate(row.cells)]
        filled.append(row if cells == row.cells else Row(row.number, cells))
    return filled


def _rivalry(key: str, columns: Columns) -> str:
    found = columns.rivals[key]
    if key == "name" and len({plain(columns.header[n]).rstrip("0123456789 ") for n in found}) == 1:
        advice = "Give each person a row of their own"
    else:
        advice = f"Choose one, as in {mention('column', f'{key}={column_letter(found[0])}')}"
        if key == "slot":
            both = "+".join(map(column_letter, found))
            advice += f", or join a day to a time, as in {mention('column', f'slot={both}')}"
    return f"{' and '.join(map(columns.called, found))} could each be the {key}. {advice}."


def _is_kept(column: Column, fields: Mapping[int, str]) -> bool:
    """Tell whether a column's cells go with each person, for seating.csv to keep if an organiser added it there."""
    return fields.get(column.index) not in _PRINTED and bool(column.heading or column.answers)


def _as_a_note(cell: str, field: str) -> str:
    """Give what to keep of a cell: no address, and no wish that seating.csv writes afresh, which could go stale."""
    if field == "status" and status(cell) == WAITING:
        return ""
    if (field in ("fallback", "not-game") and read_wish(cell)) or (field == "volunteer" and ticked(cell)):
        return ""
    return STAND_IN.sub("", cell)


def _source(every: Sequence[Column], columns: Columns) -> tuple[str, int | None]:
    """Tell what made the list, and which column holds a shop's order numbers."""
    order = next((column.index for column in every if _ORDER.fullmatch(column.words)), None)
    if "players" in columns.found:
        return "chart", None
    if order is not None or any(re.match(r"ticket\b|product$", column.words) for column in every):
        return "shop", order
    return "form" if any(_STAMP.search(column.words) for column in every) else "list", None


def _newest_first(every: Sequence[Column], rows: Sequence[Row]) -> bool:
    """Tell whether a form's export has its latest answer at the top."""
    column = next((column.index for column in every if _STAMP.search(column.words)), None)
    stamps = [] if column is None else list(dict.fromkeys(filter(None, (row.cell(column) for row in rows[:30]))))
    return len(stamps) > 1 and in_time_order(stamps) == stamps[::-1]


def _standing(row: Row, columns: Columns) -> dict[str, str]:
    """Read a row's statuses."""
    said = {}
    for n in columns.found.get("status", ()):
        cell, heading = row.cell(n), columns.heading(n)
        if "players" in columns.found and status(heading) == WAITING:  # it holds a table's reserves
            continue
        meaning = status(cell, heading)
        if meaning == OUT:
            said["out"] = f"{heading or 'the status'} is {quoted(cell)}"
        elif meaning == WAITING:
            said["waiting"] = "yes"
        elif meaning is None:
            said["status"] = cell
            said["doubt"] = (
                f"the status {quoted(cell)} is not one that Matinee knows, so the sign-up was kept. Change it to "
                f"Confirmed, Waiting list or Cancelled, or give {mention('column', f'ignore={column_letter(n)}')}."
            )
    return said


def _free_table(entries: Sequence[Entry], row: int, slot: str, said: Mapping[int, Mapping[str, str]]) -> str:
    """Number a table that its row does not name: one more than the last table in its slot."""

    def in_full(row: int, slot: str) -> str:
        return with_day(said.get(row, {}).get("slot", ""), slot)

    same = (entry for entry in reversed(entries) if entry.get("slot") == slot)
    earlier = (entry.get("table") for entry in same if in_full(entry.row, slot) == in_full(row, slot))
    return str(int(next((table for table in earlier if table.isdecimal()), "0")) + 1)


def _spills(row: Row, columns: Columns) -> bool:
    """Tell whether a row's game has been pushed one cell to the right."""
    return any(answers.names_a_game(row.cell(n + 1)) for n in columns.found.get("game", ()))


def _describe(shape: str, columns: Columns, entries: Sequence[Entry], roster: Roster) -> None:
    found = {key: each for key, each in columns.found.items() if key != "ignore"}
    if shape == person_rows.SHAPE and len({entry.row for entry in entries}) < len(entries):
        shape += ", with several slots in one cell"
    if "ticket" in found:
        shape += ", where one cell names the game and may give its time"
    roster.note(f"The sheet was read as {shape}")
    used = {n for each in found.values() for n in each}
    reading = "Read " + ", ".join(
        f"{key} from {' and '.join(map(columns.called, each))}" for key, each in found.items()
    )
    if others := [columns.called(n) for n, cell in enumerate(columns.header) if cell and n not in used]:
        reading += f". Ignored {', '.join(others)}"
    roster.note(reading)
