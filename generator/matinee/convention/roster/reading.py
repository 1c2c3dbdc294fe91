"""From a sign-up sheet to its people."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from matinee.base.errors import Fault, MatineeError, mention, quoted, unknown
from matinee.base.words import plain
from matinee.convention.people import Person
from matinee.convention.roster import answers
from matinee.convention.roster.columns import (
    LIKELY,
    SURE,
    Columns,
    claim,
    known_headers,
    pointed_at,
    read_header,
)
from matinee.convention.roster.headings import sections
from matinee.spreadsheets import Row, Tab, read_tabs
from matinee.spreadsheets.grid import MOST_ROWS, TooLarge, column_letter

_TITLE_ROWS = 60  # the header is looked for among so many
_REMARK = re.compile(
    r"((grand |sub)?totals?|count|sum)\b\W*(\d|$|players|people)|#\s|//|```|[-=_*]{3,}$|"
    r"(exported|generated|printed|last updated)\b.*\d",
    re.IGNORECASE,
)
_NO_HEADER = (
    "No column of names was found. Put a header such as Name above it, "
    f"or point to it with {mention('column', 'name=HEADER')}, or with its letter: "
    f"{mention('column', 'name=A')}. Each person needs a row of their own."
)


@dataclass
class Roster:
    people: list[Person] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    reading: list[str] = field(default_factory=list)  # which column was read as what
    warnings: list[str] = field(default_factory=list)
    has_other_rows: bool = False  # titles, headings or notes


def read_roster(
    path: str | os.PathLike[str], overrules: Mapping[str, str], sheet: str | None, encoding: str | None
) -> Roster:
    def headers(cells: Sequence[str]) -> int:
        named = [cell for cell in cells if cell and plain(cell) in map(plain, overrules.values())]
        return known_headers(cells) + SURE * len(named)

    tabs = read_tabs(path, headers, encoding)
    try:
        tab = _choose(tabs, overrules, sheet)
        roster = Roster(warnings=[*tab.doubts])
        if len(tabs) > 1:
            roster.reading.append(f"Tab {quoted(tab.name)}")
        listed, said, notes = sections(tab.rows)
        roster.warnings += notes
        for number, columns, rows in _lists(listed or tab.rows, overrules, roster):
            _read_list(number, columns, rows, said=said, roster=roster)
        if len(roster.people) > MOST_ROWS:
            raise TooLarge
        if not roster.people and not roster.faults:
            raise MatineeError("There is a header, but nobody under it.")
    except MatineeError as error:
        raise error.reworded(before=f"{path}: ") from None
    roster.has_other_rows = len(tab.rows) > len(roster.people) + 1
    roster.warnings += _lost_merges(roster.people)
    return roster


def _first_header(rows: Sequence[Row], overrules: Mapping[str, str]) -> int | None:
    """Find the index of the first header among the rows."""
    merits = [_header_merit(row, overrules) for row in rows[:_TITLE_ROWS]]
    # A title may mention names or a game, but a better header then follows it closely.
    return next((n for n, merit in enumerate(merits) if merit and merit >= max(merits[n : n + 4])), None)


def _header_merit(row: Row, overrules: Mapping[str, str]) -> int:
    """Score how much a row looks like a header. A row that can't be one scores 0."""
    columns = read_header(row.cells, overrules)
    if not columns.names_people or any(map(answers.names_a_game, row.cells)):
        return 0
    used = [n for found in (*columns.found.values(), *columns.rivals.values()) for n in found]
    # A column's letter or number would fit any row, so only the overrules that name a header count.
    named = [wanted for wanted in overrules.values() if wanted and not pointed_at(wanted, ())]
    matched = [wanted for wanted in named if pointed_at(wanted, row.cells)]
    return sum(claim(row.cell(n))[1] for n in used) + SURE * len(matched)


def _choose(tabs: Sequence[Tab], overrules: Mapping[str, str], sheet: str | None) -> Tab:
    """Pick the tab that was asked for, or else the only one with a list of names."""
    if sheet is not None:
        if len(tabs) == 1 and not tabs[0].name:
            raise MatineeError(f"{mention('sheet')} picks a tab of a workbook, and this is a text file.")
        if chosen := [tab for tab in tabs if tab.name.casefold().strip() == sheet.casefold().strip()]:
            return chosen[0]
        raise unknown(mention("sheet"), sheet, [tab.name for tab in tabs])
    if not (used := [tab for tab in tabs if tab.rows]):
        raise MatineeError("The file is empty. It needs a header such as Name, and a row for each person.")
    starts = [(tab, _first_header(tab.rows, overrules)) for tab in used]
    lists = [tab for tab, start in starts if start is not None and tab.rows[start + 1 :]]
    if len(lists) > 1:
        names = " and ".join(quoted(tab.name) for tab in lists)
        raise MatineeError(
            f"The tabs {names} each have a list of names. Pick one with {mention('sheet')}, or paste them together."
        )
    return (lists or used)[0]


def _lists(
    rows: Sequence[Row], overrules: Mapping[str, str], roster: Roster
) -> Iterator[tuple[int, Columns, list[Row]]]:
    """Split lists that are pasted one under another. Yield each one's header row number, columns and rows."""
    start = _first_header(rows, overrules)
    header = Row(0, []) if start is None else rows[start]
    columns, body = read_header(header.cells, overrules), list[Row]()
    for wanted in overrules.values():
        if wanted and not any(n < max(len(row.cells) for row in rows) for n in pointed_at(wanted, header.cells)):
            raise unknown(f"{mention('column')} header", wanted, filter(None, header.cells or rows[0].cells))
    if not columns.names_people:
        raise MatineeError(_NO_HEADER)
    if start:
        roster.reading.append(f"Above the header, and ignored: {_numbered(rows[:start])}")
    for row in rows[0 if start is None else start + 1 :]:
        if not _heads_a_list(row, columns, overrules):
            body.append(row)
            continue
        if titles := _titles(body, row):
            roster.warnings.append(f"Read as the title of the next list, and ignored: {_numbered(titles)}.")
        yield header.number, columns, body[: len(body) - len(titles)]
        header, columns, body = row, read_header(row.cells, overrules), []
    yield header.number, columns, body


def _numbered(rows: Sequence[Row]) -> str:
    """List the first few rows for a message. A cell that may be an e-mail address is not shown."""
    shown = [
        f"row {row.number}" if "@" in row.cells[-1] else f"row {row.number} ({quoted(row.cells[-1])})"
        for row in rows[:4]
    ]
    if len(rows) > 4:
        shown.append(f"up to row {rows[-1].number}")
    return ", ".join(shown)


def _heads_a_list(row: Row, current: Columns, overrules: Mapping[str, str]) -> bool:
    if [plain(cell) for cell in row.cells] == [plain(cell) for cell in current.header]:
        return True
    names = [n for key in ("name", "first", "last") for n in current.found.get(key, ())]
    # Where people's names have been, a header has another header or nothing. "Sam, Player" is a person.
    if any(row.cell(n) and not claim(row.cell(n))[1] for n in names) or any(map(answers.names_a_game, row.cells)):
        return False
    columns = read_header(row.cells, overrules)
    claims = [claim(cell) for cell in row.cells]
    sure = any(level == SURE for _, level in claims)
    likely = [key for key, level in claims if key and level == LIKELY]
    alone = len(current.header) == len(row.cells) == 1 and len(plain(row.cells[0]).split()) == 1
    return columns.names_people and (sure or alone or len(likely) > 2)


def _titles(body: Sequence[Row], header: Row) -> list[Row]:
    """Find the lone cells just above a header, if a blank row or fuller rows set them apart from the list before."""
    lone = 0
    while lone < min(len(body), 3) and body[-1 - lone].filled == 1:
        lone += 1
    for count in range(1, lone + 1):
        if count < len(body) and body[-count].number - body[-count - 1].number > 1:
            return list(body[-count:])
    fuller = all(row.filled > 1 for row in body[: len(body) - lone])
    return list(body[-lone:]) if 0 < lone < len(body) and fuller and header.number == body[-1].number + 1 else []


def _read_list(
    number: int, columns: Columns, rows: Sequence[Row], *, said: Mapping[int, Mapping[str, str]], roster: Roster
) -> None:
    """Add one list's people and faults to the roster. `number` is the row of its header."""
    for key, found in columns.rivals.items():
        which, letter = " and ".join(map(columns.called, found)), column_letter(found[0])
        side_by_side = key == "name" and len({plain(columns.header[n]).rstrip("0123456789 ") for n in found}) == 1
        if side_by_side:
            advice = "Give each person a row of their own"
        else:
            advice = f"Choose one, as in {mention('column', f'{key}={letter}')}"
        roster.faults.append(Fault(f"{which} could each be the {key}. {advice}.", row=number))
    if columns.rivals:
        return
    used = {n for found in columns.found.values() for n in found}
    read = (f"{key} from {' and '.join(map(columns.called, found))}" for key, found in columns.found.items())
    others = [columns.called(n) for n, cell in enumerate(columns.header) if cell and n not in used]
    reading = f"Read {', '.join(read)}"
    if others:
        reading += f". Ignored {', '.join(others)}"
    if reading not in roster.reading:
        roster.reading.append(reading)
    unused = _unused_columns(columns.header, rows, used)
    headings = {key: columns.header[found[0]] for key, found in columns.found.items() if found[0] < len(columns.header)}
    for row in rows:
        values = {key: " ".join(filter(None, map(row.cell, found))) for key, found in columns.found.items()}
        if not any(values.values()):
            continue
        if _is_a_remark(row):
            roster.warnings.append(f"Read as a total or a remark, and ignored: {_numbered([row])}.")
        elif len(row.cells) > len(columns.header) and len(used) == len(columns.header) > 1 and _spills(row, columns):
            message = "it has more cells than the header. Put quotes round a name with a comma."
            roster.faults.append(Fault(message, row=row.number))
        else:
            values |= {key: value for key, value in said.get(row.number, {}).items() if not values.get(key)}
            person, faults = answers.read_person(row.number, values, headings)
            if person:
                roster.people.append(replace(person, others=tuple((key, row.cell(n)) for n, key in unused.items())))
            roster.faults += faults


def _unused_columns(header: Sequence[str], rows: Sequence[Row], used: set[int]) -> dict[int, tuple[str, int]]:
    headings = [*header, *[""] * (max((len(row.cells) for row in rows), default=0) - len(header))]
    unused = (n for n in range(len(headings)) if n not in used and (headings[n] or any(row.cell(n) for row in rows)))
    return {n: (headings[n], headings[:n].count(headings[n])) for n in unused}


def _spills(row: Row, columns: Columns) -> bool:
    """Tell whether a row's game has been pushed one cell to the right."""
    return any(answers.names_a_game(row.cell(n + 1)) for n in columns.found.get("game", ()))


def _is_a_remark(row: Row) -> bool:
    first = next(filter(None, row.cells))
    return bool(_REMARK.match(first))


def _lost_merges(people: Sequence[Person]) -> list[str]:
    """Warn if the tables look like merged cells saved as CSV, which keeps only the first row of each."""
    given = [person for person in people if person.table]
    alone = len({(person.slot, person.table) for person in given}) == len(given)
    if len(given) > 1 and alone and len(people) > 2 * len(given) and people[0].table and not people[1].table:
        return ["Each table is named in one row only. If those were merged cells, give the workbook and not its CSV."]
    return []
