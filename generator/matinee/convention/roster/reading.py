"""From a sign-up sheet to its people."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from matinee.base.errors import MatineeError, quoted, unknown
from matinee.convention.roster import answers
from matinee.convention.roster.answers import Person
from matinee.convention.roster.columns import (
    LIKELY,
    SURE,
    Columns,
    claim,
    known_headers,
    plain,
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
    "or point to it with --column name=HEADER, or with its letter: "
    "--column name=A. Each person needs a row of their own."
)


@dataclass
class Roster:
    people: list[Person] = field(default_factory=list)
    faults: list[tuple[int, str]] = field(default_factory=list)  # by row
    reading: list[str] = field(default_factory=list)  # which column was read as what
    warnings: list[str] = field(default_factory=list)
    has_other_columns: bool = False


def read_roster(
    path: str | os.PathLike[str], overrules: Mapping[str, str], sheet: str | None, encoding: str | None
) -> Roster:
    def headers(cells: Sequence[str]) -> int:
        named = sum(plain(cell) in map(plain, overrules.values()) for cell in cells if cell)
        return known_headers(cells) + SURE * named

    tabs = read_tabs(path, headers, encoding)
    try:
        tab = _choose(tabs, overrules, sheet)
        roster = Roster(reading=[f"Tab {quoted(tab.name)}"] * (len(tabs) > 1), warnings=[*tab.doubts])
        listed, said, notes = sections(tab.rows)
        roster.warnings += notes
        for number, columns, rows in _lists(listed or tab.rows, overrules, roster):
            _read_list(number, columns, rows, said, roster)
    except MatineeError as error:
        raise MatineeError(f"{path}: {error}") from None
    if len(roster.people) > MOST_ROWS:
        raise MatineeError(f"{path}: {TooLarge()}")
    if not roster.people and not roster.faults:
        raise MatineeError(f"{path}: There is a header, but nobody under it.")
    roster.warnings += _lost_merges(roster.people)
    return roster


def _first_header(rows: Sequence[Row], overrules: Mapping[str, str]) -> int | None:
    """The index of the row. A title may mention names or a game, but a better header then follows it closely."""
    named = [wanted for wanted in overrules.values() if wanted and not pointed_at(wanted, ())]
    merits = []
    for row in rows[:_TITLE_ROWS]:
        columns = read_header(row.cells, overrules)
        used = [n for found in (*columns.found.values(), *columns.rivals.values()) for n in found]
        merit = sum(claim(row.cell(n))[1] for n in used) + SURE * sum(bool(pointed_at(w, row.cells)) for w in named)
        merits.append(merit * (columns.names_people and not any(map(answers.names_a_game, row.cells))))
    return next((n for n, merit in enumerate(merits) if merit and merit >= max(merits[n : n + 4])), None)


def _choose(tabs: Sequence[Tab], overrules: Mapping[str, str], sheet: str | None) -> Tab:
    if sheet is not None:
        if len(tabs) == 1 and not tabs[0].name:
            raise MatineeError("--sheet picks a tab of a workbook, and this is a text file.")
        if chosen := [tab for tab in tabs if tab.name.casefold().strip() == sheet.casefold().strip()]:
            return chosen[0]
        raise unknown("--sheet", sheet, [tab.name for tab in tabs])
    if not (used := [tab for tab in tabs if tab.rows]):
        raise MatineeError("The file is empty. It needs a header such as Name, and a row for each person.")
    starts = [(tab, _first_header(tab.rows, overrules)) for tab in used]
    lists = [tab for tab, start in starts if start is not None and tab.rows[start + 1 :]]
    if len(lists) > 1:
        names = " and ".join(quoted(tab.name) for tab in lists)
        raise MatineeError(
            f"The tabs {names} each have a list of names. Pick one with --sheet, or paste them together."
        )
    return (lists or used)[0]


def _lists(
    rows: Sequence[Row], overrules: Mapping[str, str], roster: Roster
) -> Iterator[tuple[int, Columns, list[Row]]]:
    """Each of the lists that are pasted one under another: its header's row, its columns and its people."""
    start = _first_header(rows, overrules)
    header = Row(0, []) if start is None else rows[start]
    columns, body = read_header(header.cells, overrules), list[Row]()
    for wanted in overrules.values():
        if wanted and not any(n < max(len(row.cells) for row in rows) for n in pointed_at(wanted, header.cells)):
            raise unknown("--column header", wanted, filter(None, header.cells or rows[0].cells))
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
    shown = (f"row {row.number}" + f" ({quoted(row.cells[-1])})" * ("@" not in row.cells[-1]) for row in rows[:4])
    return ", ".join(shown) + f", up to row {rows[-1].number}" * (len(rows) > 4)


def _heads_a_list(row: Row, current: Columns, overrules: Mapping[str, str]) -> bool:
    if [plain(cell) for cell in row.cells] == [plain(cell) for cell in current.header]:
        return True
    names = [n for key in ("name", "first", "last") for n in current.found.get(key, ())]
    # Where people's names have been, a header has another header or nothing. "Sam, Player" is a person.
    if any(row.cell(n) and not claim(row.cell(n))[1] for n in names) or any(map(answers.names_a_game, row.cells)):
        return False
    columns = read_header(row.cells, overrules)
    claims = [claim(cell) for cell in row.cells]
    sure = sum(level == SURE for _, level in claims)
    alone = len(current.header) == len(row.cells) == 1 and len(plain(row.cells[0]).split()) == 1
    return columns.names_people and (sure > 0 or alone or sum(bool(f) and level == LIKELY for f, level in claims) > 2)


def _titles(body: Sequence[Row], header: Row) -> list[Row]:
    """Lone cells just above a header, if a blank row or fuller rows set them apart from the list before."""
    lone = 0
    while lone < min(len(body), 3) and sum(map(bool, body[-1 - lone].cells)) == 1:
        lone += 1
    for count in range(1, lone + 1):
        if count < len(body) and body[-count].number - body[-count - 1].number > 1:
            return list(body[-count:])
    fuller = all(sum(map(bool, row.cells)) > 1 for row in body[: len(body) - lone])
    return list(body[-lone:]) if 0 < lone < len(body) and fuller and header.number == body[-1].number + 1 else []


def _read_list(
    number: int, columns: Columns, rows: Sequence[Row], said: Mapping[int, Mapping[str, str]], roster: Roster
) -> None:
    for key, found in columns.rivals.items():
        which, letter = " and ".join(map(columns.called, found)), column_letter(found[0])
        side_by_side = key == "name" and len({plain(columns.header[n]).rstrip("0123456789 ") for n in found}) == 1
        advice = "Give each person a row of their own" if side_by_side else f"Choose one, as in --column {key}={letter}"
        roster.faults.append((number, f"{which} could each be the {key}. {advice}."))
    if columns.rivals:
        return
    used = {n for found in columns.found.values() for n in found}
    read = (f"{key} from {' and '.join(map(columns.called, found))}" for key, found in columns.found.items())
    others = [columns.called(n) for n, cell in enumerate(columns.header) if cell and n not in used]
    reading = f"Read {', '.join(read)}" + f". Ignored {', '.join(others)}" * bool(others)
    roster.reading += [reading] * (reading not in roster.reading)
    roster.has_other_columns |= any(cell for row in rows for n, cell in enumerate(row.cells) if n not in used)
    for row in rows:
        values = {key: " ".join(filter(None, map(row.cell, found))) for key, found in columns.found.items()}
        if not any(values.values()):
            continue
        if _is_a_remark(row):
            roster.warnings.append(f"Read as a total or a remark, and ignored: {_numbered([row])}.")
        elif (
            columns.header
            and len(row.cells) > len(columns.header)
            and len(used) == len(columns.header) > 1
            and _spills(row, columns)
        ):
            roster.faults.append(
                (row.number, "it has more cells than the header. Put quotes round a name with a comma.")
            )
        else:
            headings = {
                key: columns.header[found[0]] for key, found in columns.found.items() if columns.header[found[0] :]
            }
            values |= {key: value for key, value in said.get(row.number, {}).items() if not values.get(key)}
            person, faults = answers.read_person(row.number, values, headings)
            roster.people += [person] if person else []
            roster.faults += [(row.number, fault) for fault in faults]


def _spills(row: Row, columns: Columns) -> bool:
    """Whether its game has been pushed one cell to the right."""
    return any(answers.names_a_game(row.cell(n + 1)) for n in columns.found.get("game", ()))


def _is_a_remark(row: Row) -> bool:
    first = next(filter(None, row.cells))
    return bool(_REMARK.match(first))


def _lost_merges(people: Sequence[Person]) -> list[str]:
    """Saving as CSV keeps only the first row of a merged cell."""
    given = [person for person in people if person.table]
    alone = len({(person.slot, person.table) for person in given}) == len(given)
    if len(given) > 1 and alone and len(people) > 2 * len(given) and people[0].table and not people[1].table:
        return ["Each table is named in one row only. If those were merged cells, give the workbook and not its CSV."]
    return []
