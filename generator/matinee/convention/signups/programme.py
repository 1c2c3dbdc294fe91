"""Reading a programme, which is a sheet with a row for each table on offer."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from matinee.base.errors import Fault, MatineeError, quoted
from matinee.base.files import Location, Upload
from matinee.base.words import plain
from matinee.convention.event import limits
from matinee.convention.event.model import MOST_AT_A_TABLE, Listing
from matinee.convention.event.time_words import when
from matinee.convention.languages import pattern
from matinee.convention.signups.names import names_in
from matinee.convention.signups.times import day_of, has_day, is_time, slots_in, with_day
from matinee.convention.signups.vocabulary import table_name
from matinee.spreadsheets import Row, Tab, read_tabs
from matinee.spreadsheets.grid import DAMAGED

_FIELDS = ("game", "title", "system", "day", "time", "end", "length", "gm", "seats", "room", "table")
_HEADINGS = {field: pattern("programme", field) for field in _FIELDS}
for _end in ("fewest", "most"):
    _HEADINGS[_end] = "{0}( {1})?|{1} {0}".format(pattern("programme", _end), _HEADINGS["seats"])
_RANGE = re.compile(
    r"(?:(\d+) ?(?:-|–|—|to|or|/) ?|up to |max\.? ?)?(\d+)(?:\.0+)?(?: (?:players?|seats?|people|max))?"
)
_LENGTH = re.compile(r"(\d+(?:[.,]\d+)?) ?(h|hrs?|hours?|m|mins?|minutes?)?(?:[: ]?([0-5]\d)(?::00| ?m\w*)?)?")
_NO_HEADER = "A programme needs a row of headings, with Game and any of Time, GM, Seats, Room and Table."


class Programme(NamedTuple):
    listings: list[tuple[int, Listing]]  # each with its row's number
    faults: list[Fault]
    ignored: list[str]  # the headings of columns that were not read


def read_programme(file: Location | Upload, encoding: str | None = None) -> Programme:
    tabs = read_tabs(file, lambda cells: len(_columns(cells)), encoding)
    programme = Programme([], [], [])
    for tab in tabs:
        _read_tab(tab, programme, day=tab.name if len(tabs) > 1 and is_time(tab.name) else "")
    if not programme.listings and not programme.faults:
        raise MatineeError(f"{file} lists no tables. {_NO_HEADER}")
    return programme


def is_programme(file: Location | Upload) -> bool:
    """Tell a programme from a sign-up sheet: it gives seats, rooms or GMs, and has no column of people."""
    for tab in read_tabs(file, lambda cells: len(_columns(cells))):
        for row in tab.rows[:10]:
            if _is_header(row):
                people = [cell for cell in row.cells if re.search(r"^name$|\d|mail|attendee|player name", plain(cell))]
                columns = _columns(row.cells)
                seats = [each.cell(columns.get("seats", 999)) for each in tab.rows if not _is_header(each)]
                listed = any(names_in(cell) and not re.search(r"\d", cell) for cell in seats)
                return not people and not listed and not columns.keys().isdisjoint({"gm", "most", "seats", "room"})
    return False


def _field(heading: str) -> str:
    words = plain(re.sub(r"\(.*?\)", "", heading))
    return next((field for field, each in _HEADINGS.items() if re.fullmatch(each, words)), "")


def _columns(cells: Sequence[str]) -> dict[str, int]:
    return {_field(cell): n for n, cell in reversed(list(enumerate(cells))) if _field(cell)}


def _is_header(row: Row) -> bool:
    columns = _columns(row.cells)
    return not columns.keys().isdisjoint({"game", "title", "system"}) and len(columns) >= min(2, row.filled)


def _read_tab(tab: Tab, programme: Programme, day: str) -> None:
    columns, last_day = dict[str, int](), ""  # a day is often written only once
    for row in tab.rows:
        if _is_header(row) and (not columns or row.filled > 1):
            columns = _columns(row.cells)
            programme.ignored.extend(cell for n, cell in enumerate(row.cells) if cell and n not in columns.values())
        elif row.filled == 1 and is_time(row.cells[-1]):  # a heading, such as "Saturday"
            day, last_day = with_day(day_of(day), row.cells[-1]), ""
        elif columns and any(map(row.cell, columns.values())):
            try:
                if row.number in tab.hidden or row.number in tab.struck:
                    raise MatineeError("it is hidden or struck through. Delete it, or show it plainly.")
                cells = {field: row.cell(n) for field, n in columns.items()}
                cells["day"] = last_day = cells.get("day") or (last_day if not has_day(cells.get("time", "")) else "")
                programme.listings.extend((row.number, each) for each in _listings(cells, day))
            except MatineeError as error:
                programme.faults.append(Fault(error.message, row=row.number))
            limits.check_count(len(programme.listings), limits.MOST_TABLES, "tables")


def _listings(cells: dict[str, str], day: str) -> Iterator[Listing]:
    """Give a row's table in each of its slots."""
    for cell in filter(DAMAGED.fullmatch, cells.values()):
        raise MatineeError(f"{quoted(cell)} was damaged. Type it again.")
    titles = list(dict.fromkeys(filter(None, (cells.get(field) for field in ("title", "game", "system")))))
    if not titles:
        raise MatineeError("it names no game. Give one, or clear the row.")
    title = f"{titles[0]} ({titles[1]})" if titles[1:] else titles[0]
    fewest, most = seats_in(cells.get("seats", ""))
    fewest, most = seats_in(cells.get("fewest", ""))[1] or fewest, seats_in(cells.get("most", ""))[1] or most
    gms = names_in(cells.get("gm", ""))
    if gms[1:] and re.search(r"[&;/]| and ", cells["gm"]):
        raise MatineeError(f"{quoted(cells['gm'])} looks like two GMs. Name one, and add the other at the desk.")
    gm = cells["gm"] if gms else ""
    table = table_name(cells.get("table", ""))
    for time in slots_in(cells.get("time", "")):
        label = with_day(day, " ".join(filter(None, (cells.get("day"), time))))
        yield Listing(title, _with_end(label, cells), gm, fewest, most, cells.get("room", ""), table)


def seats_in(cell: str) -> tuple[int | None, int | None]:
    """Read the fewest and the most players. A spreadsheet turns "3-6" into a date, which still has both."""
    if not plain(cell):
        return None, None
    if found := _RANGE.fullmatch(cell.casefold()):
        numbers = [int(number) for number in found.groups() if number]
    elif day := next(filter(None, when(cell).dates), None):
        numbers = sorted((day.day, day.month))
    else:
        numbers = []
    if not numbers or numbers != sorted(numbers) or not 0 < numbers[0] <= numbers[-1] <= MOST_AT_A_TABLE:
        raise MatineeError(f"{quoted(cell)} is not a number of seats up to {MOST_AT_A_TABLE}, such as 5 or 3-6.")
    return numbers[0] if numbers[1:] else None, numbers[-1]


def _with_end(label: str, cells: dict[str, str]) -> str:
    """Add the end to a slot's name, from a column of ends or of lengths."""
    start, end, length = when(label).start, cells.get("end"), cells.get("length")
    if start is None or when(label).end is not None or not (end or length):
        return label
    if end:
        minute = when(end).start
        if minute is None:
            raise MatineeError(f"its end, {quoted(end)}, is not a time.")
        if not has_day(end):
            return f"{label}-{end}"
    elif found := _LENGTH.fullmatch((length or "").casefold()):
        number = float(found[1].replace(",", "."))
        in_minutes = (found[2] or "").startswith("m") or number > 24
        minute = start + round(number if in_minutes else number * 60) + int(found[3] or 0)
    else:
        raise MatineeError(f"its length, {quoted(length)}, is not hours or minutes, such as 2.5 hours.")
    return f"{label}-{minute // 60 % 24:02}:{minute % 60:02}"
