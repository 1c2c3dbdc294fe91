"""A wall chart: a column for each table, game or slot, with people's names beneath it."""

import re
from collections.abc import Iterator, Sequence

from matinee.base.words import plain
from matinee.convention.roster import answers
from matinee.convention.roster.columns import SURE, claim
from matinee.convention.roster.entries import Entry
from matinee.convention.roster.statuses import OUT, WAITING, status
from matinee.convention.roster.times import is_time, time_in, with_day
from matinee.spreadsheets import Row

SHAPE = "a wall chart, with people's names beneath each heading"
_SEAT = re.compile(r"((players?|seats?|passengers?|names?|p) ?\d*|\d+)")
_EMPTY_SEAT = re.compile(r"empty|free|open|vacant|available|spare|x")


def is_chart(rows: Sequence[Row]) -> bool:
    top = list(map(_with_table_names, rows[:30]))
    start = next((n for n, row in enumerate(top) if _heads(row)), None)
    if start is None:
        return False
    # A list's header may stand above or below something that looks like the top of a chart.
    for row in top:
        claims = [claim(cell) for cell in row.cells]
        fields = {field for field, _ in claims if field}
        if ("name", SURE) in claims or (len(fields) > 1 and fields & {"name", "first", "last", "players"}):
            return False
    return not any(claim(cell)[0] == "name" for row in top[: start + 1] for cell in row.cells)


def _with_table_names(row: Row) -> Row:
    """Turn a row such as "Table, 1, 2" into "Table, Table 1, Table 2"."""
    label, *rest = filter(None, row.cells)
    if not (rest and all(map(str.isdecimal, rest)) and claim(label) == ("table", SURE)):
        return row
    return Row(row.number, [f"Table {cell}" if cell.isdecimal() else cell for cell in row.cells])


def _place(cell: str) -> dict[str, str]:
    """Read what a cell says about a table: its number, its game and its time, or some of them."""
    said = {}
    if table := answers.TABLE.search(cell):
        said["table"], cell = table[0], cell.replace(table[0], "").strip(" :-–,()")
    if (time := time_in(cell)) and (not time[1] or answers.find_game(time[1])):
        said["slot"], cell = time
    if cell and (said or answers.find_game(cell)) and (" " in cell or "slash" != plain(cell) != "snake"):
        said["game"] = cell
    return said


def _heads(row: Row) -> bool:
    cells = [cell for cell in row.cells if cell and status(cell) != WAITING]
    if not cells or (len(row.cells) < 2):
        return False
    kinds = [set(_place(cell)) for cell in cells[1:] or cells]
    alike = set.intersection(*kinds)
    return "table" in alike or bool(alike and (len(cells) > 2 or (alike & set(_place(cells[0])) and len(cells) > 1)))


def entries(rows: Sequence[Row]) -> Iterator[Entry]:
    places: dict[int, dict[str, str]] = {}
    day = when = ""
    headed: set[str] = set()
    for row in map(_with_table_names, rows):
        title = time_in(row.cells[-1]) if row.filled == 1 else None
        if title and (not title[1] or not places):
            day, when = title[0], ""
            continue
        if _heads(row):
            found, corner = _places(row)
            kinds = {kind for place in found.values() for kind in place}
            # A row of another kind, such as times beneath games, says more about the same columns.
            if not places or "table" in kinds or (kinds & headed and "table" not in headed):
                places, when, headed = found, corner, kinds
                continue
        label = next((cell for cell in row.cells[: min(places, default=0)] if cell), "")
        if is_time(label):
            when = label
        for n, place in places.items():
            if cell := row.cell(n):
                for said in _people(label, cell, place):
                    slot = with_day(day, with_day(when, place.get("slot", "")))
                    yield Entry(row.number, place | said | {"slot": slot}, source="chart")


def _places(row: Row) -> tuple[dict[int, dict[str, str]], str]:
    """Read a chart's top row. Give what each column stands for, and the slot in its corner if there is one."""
    places = {n: {"waiting": "yes"} if status(cell) == WAITING else _place(cell) for n, cell in enumerate(row.cells)}
    places = {n: place for n, place in places.items() if place}
    first, *rest = places
    if set(places[first]) == {"slot"} and any("slot" not in places[n] and "waiting" not in places[n] for n in rest):
        return places, places.pop(first)["slot"]
    return places, ""


def _people(label: str, cell: str, place: dict[str, str]) -> list[dict[str, str]]:
    """List the people in a cell. A cell that says something about its column instead is added to `place`."""
    field, words = claim(label)[0], plain(label)
    runs = answers.GM.fullmatch(words)
    if field in ("game", "slot", "table") and not runs:
        place[field] = cell
        return []
    if said := _place(cell):
        place.update(said)
        return []
    if re.search(r"\b(room|notes?|location|max|capacity|total|level|age|count)\b", words) or cell.isdigit():
        return []
    extra = {"role": "GM"} if runs else {}
    if status(label) == WAITING:
        extra = {"waiting": "yes", "table": ""}
    elif status(label) == OUT:
        extra = {"out": f"the sheet says {label!r}"}
    elif label and not (runs or _SEAT.fullmatch(words) or is_time(label)):
        extra = {
            "unclear": f"{label!r} is not a label that a chart can have. "
            "Use Game, Time, GM or Player, or clear the row."
        }
    if not label and (answers.GM.fullmatch(plain(cell)) or re.fullmatch(r"game|(player|seat) \d+", plain(cell))):
        extra = {
            "unclear": f"{cell!r} looks like a label, but is under a table. Put a chart's labels in its first column."
        }
    names = (re.sub(r"^\d+[.)]\s*", "", name) for name in answers.names_in(cell))
    return [{"name": name} | extra for name in names if name and not _EMPTY_SEAT.fullmatch(plain(name))]
