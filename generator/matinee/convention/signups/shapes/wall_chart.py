"""A wall chart: a column for each table, game or slot, with people's names beneath it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from matinee.base.errors import quoted
from matinee.base.words import plain
from matinee.convention.signups import answers
from matinee.convention.signups.columns import SURE, claim
from matinee.convention.signups.entries import Entry
from matinee.convention.signups.headings import heading_answers
from matinee.convention.signups.statuses import OUT, WAITING, status
from matinee.convention.signups.times import is_time, time_in, with_day
from matinee.spreadsheets import Row
from matinee.spreadsheets.grid import column_letter

SHAPE = "a wall chart, with people's names beneath each heading"
_ABOUT_A_TABLE = re.compile(
    r"(?i)(max(imum)?|min(imum)?|up to|room|ages?)\W+\d|[\d –-]+(players|seats|spaces)|players:?$"
)
_REMARKS = re.compile(r"(?i)notes?|comments?|remarks?")
_SEAT = re.compile(r"((players?|seats?|passengers?|names?|p) ?\d*|\d+)")


def is_chart(rows: Sequence[Row]) -> bool:
    top = list(map(_with_table_names, rows[:30]))
    narrow = _is_one_column(rows)
    start = next((n for n, row in enumerate(top) if _heads(row, narrow=narrow)), None)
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


def _is_one_column(rows: Sequence[Row]) -> bool:
    return len({len(row.cells) for row in rows}) == 1 and all(row.filled == 1 for row in rows)


def _heads(row: Row, *, narrow: bool) -> bool:
    if narrow:  # one table under another, each headed as in "Table 1: Slash-fest"
        return {"game"} < _place(row.cells[-1]).keys()
    cells = [cell for cell in row.cells if cell and status(cell) != WAITING and not _REMARKS.fullmatch(cell)]
    if not cells or (len(row.cells) < 2):
        return False
    kinds = [set(_place(cell)) for cell in cells[1:] or cells]
    if sum("table" in _place(cell) for cell in cells) > 1:
        return True
    alike = set.intersection(*kinds)
    return "table" in alike or bool(alike and (len(cells) > 2 or (alike & set(_place(cells[0])) and len(cells) > 1)))


def entries(rows: Sequence[Row], lines: Mapping[str, Sequence[str]]) -> Iterator[Entry]:
    """Yield an entry for each seat, and one with a "remark" for each note. `lines` is as a tab has them."""
    places: dict[int, dict[str, str]] = {}
    day = when = ""
    headed: set[str] = set()
    narrow, seated = _is_one_column(rows), False
    for row in map(_with_table_names, rows):
        if narrow and _heads(row, narrow=True):
            places = {len(row.cells) - 1: _place(row.cells[-1])}
            continue
        title = time_in(row.cells[-1]) if row.filled == 1 else None
        if title and (not title[1] or not places):
            day, when = title[0], ""
            continue
        if not narrow and _heads(row, narrow=False):
            found, corner = _places(row)
            kinds = {kind for place in found.values() for kind in place}
            # A row of another kind, such as times beneath games, says more about the same columns.
            if not places or "table" in kinds or (kinds & headed and "table" not in headed):
                if places and not seated:  # a heading may span several tables
                    found = {n: _nearest(places, n) | place for n, place in found.items()}
                places, when, headed, seated = found, corner or ("" if seated else when), kinds, False
                continue
        label = next((cell for cell in row.cells[: min(places, default=0)] if cell), "")
        if is_time(label):
            when = label
        for n in range(min(places, default=len(row.cells)), len(row.cells)):
            if cell := row.cell(n):
                place = places.get(n) or {
                    "unclear": f"{quoted(cell)}, in column {column_letter(n)}, is under no heading. "
                    "Head that column with its table, game or time, or clear the cell."
                }
                for said in _people(label, cell, place, lines.get(cell, ())):
                    slot = with_day(day, with_day(when, place.get("slot", "")))
                    seated = seated or "name" in said
                    yield Entry(row.number, place | said | {"slot": slot}, source="chart", column=n)


def _nearest(places: Mapping[int, dict[str, str]], column: int) -> dict[str, str]:
    """Give what a column's own heading says, or else the nearest heading to its left."""
    return places.get(max((n for n in places if n <= column), default=-1), {})


def _places(row: Row) -> tuple[dict[int, dict[str, str]], str]:
    """Read a chart's top row. Give what each column stands for, and the slot in its corner if there is one."""
    places = {n: {"waiting": "yes"} if status(cell) == WAITING else _place(cell) for n, cell in enumerate(row.cells)}
    places = {n: place for n, place in places.items() if place}
    places |= {
        n: {"remarks": "yes"} for n, cell in enumerate(row.cells) if _REMARKS.fullmatch(cell) and n > min(places)
    }
    first, *rest = places
    if set(places[first]) == {"slot"} and any(
        places[n].keys().isdisjoint({"slot", "waiting", "remarks"}) for n in rest
    ):
        return places, places.pop(first)["slot"]
    return places, ""


def _people(label: str, cell: str, place: dict[str, str], lines: Sequence[str] = ()) -> list[dict[str, str]]:
    """List the people in a cell. A cell that says something about its column instead is added to `place`."""
    field, words = claim(label)[0], plain(label)
    if "remarks" in place or _REMARKS.fullmatch(words):
        return [{"remark": cell}]
    runs = answers.heads_gms(label)
    if field in ("game", "slot", "table") and not runs:
        place[field] = cell
        return []
    if lines:
        return [said for line in lines for said in _people(label, line, place)]
    if said := _place(cell):
        place.update(said)
        return []
    if (heading_answers(cell) or {}).get("waiting"):  # it heads the rest of its column
        place.update(waiting="yes", table="")
        return []
    if _ABOUT_A_TABLE.match(cell):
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
    return [{"name": name} | extra for name in names if answers.names_in(name)]
