"""Finding the headers in a tab, and the list beneath each."""

import re
from collections.abc import Iterator, Mapping, Sequence

from matinee.base.errors import MatineeError, mention, quoted, unknown
from matinee.base.words import plain
from matinee.convention.signups import answers
from matinee.convention.signups.addresses import STAND_IN
from matinee.convention.signups.columns import LIKELY, SURE, Columns, claim, pointed_at, read_header
from matinee.convention.signups.result import Roster
from matinee.convention.signups.tiers import with_one_header_row
from matinee.spreadsheets import Row
from matinee.spreadsheets.grid import column_letter

_TITLE_ROWS = 60  # the header is looked for among so many
_SEVERAL_PEOPLE = re.compile(r"\b(players|attendees|participants|guests?|friends|reserves|with|who else)\b")
_NO_HEADER = (
    "No column of names was found. Put a header such as Name above it, "
    f"or point to it with {mention('column', 'name=HEADER')}, or with its letter: "
    f"{mention('column', 'name=A')}. If each row is a table, give the columns of its players: "
    f"{mention('column', 'players=C+D+E')}."
)


def first_header(rows: Sequence[Row], overrules: Mapping[str, str]) -> int | None:
    """Find the index of the first header among the rows."""
    merits = [_header_merit(row, overrules) for row in rows[:_TITLE_ROWS]]
    # A title may mention names or a game, but a better header then follows it closely.
    return next((n for n, merit in enumerate(merits) if merit and merit >= max(merits[n : n + 4])), None)


def _header_merit(row: Row, overrules: Mapping[str, str]) -> int:
    """Score how much a row looks like a header. A row that can't be one scores 0."""
    columns = read_header(row.cells, overrules)
    if not columns.names_people:
        return 0
    # A row with a game in it is a person's, unless the games head columns of their own.
    games = sum(map(answers.names_a_game, row.cells))
    if games and not any(
        claim(cell)[0] in ("name", "first") and (claim(cell)[1] == SURE or games > 1) for cell in row.cells
    ):
        return 0
    used = [n for found in (*columns.found.values(), *columns.rivals.values()) for n in found]
    if overrules.get("name"):  # then "Player 1" is somebody's name
        used = [n for n in used if claim(row.cell(n))[0] != "players"]
    # A column's letter or number would fit any row, so only the overrules that name a header count.
    named = [wanted for wanted in overrules.values() if wanted and not pointed_at(wanted, ())]
    matched = [wanted for wanted in named if pointed_at(wanted, row.cells)]
    return sum(claim(row.cell(n))[1] for n in used) + SURE * len(matched)


def lists_in(
    rows: Sequence[Row], overrules: Mapping[str, str], roster: Roster
) -> Iterator[tuple[int, Columns, list[Row]]]:
    """Split lists that are pasted one under another. Yield each one's header row number, columns and rows."""
    start = first_header(rows, overrules)
    if start is not None:
        rows, start = with_one_header_row(rows, start)
    header = Row(0, []) if start is None else rows[start]
    columns, body = read_header(header.cells, overrules), list[Row]()
    for wanted in overrules.values():
        if wanted and not any(n < max(len(row.cells) for row in rows) for n in pointed_at(wanted, header.cells)):
            raise unknown(f"{mention('column')} header", wanted, filter(None, header.cells or rows[0].cells))
    if not columns.names_people:
        raise MatineeError(_NO_HEADER)
    for key in ("name", "first", "last"):
        for n in columns.found.get(key, ()) if key in overrules else ():
            if not any(row.cell(n) for row in rows):
                raise MatineeError(
                    f"Column {column_letter(n)} is empty. Give {mention('column')} the column that holds the names."
                )
    if start is None:
        first = rows[0].cell(min(n for found in columns.found.values() for n in found))
        roster.note(
            f"No header was found, so row {rows[0].number} ({quoted(first)}) was read as a person. "
            f"If it is a header, give its words in place of the letter: {mention('column', 'name=HEADER')}"
        )
    if start:
        roster.reading.append(f"Above the header, and ignored: {numbered(rows[:start])}")
    for row in rows[0 if start is None else start + 1 :]:
        if not _heads_a_list(row, columns, overrules):
            body.append(row)
            continue
        if titles := _titles(body, row):
            roster.warn(f"Read as the title of the next list, and ignored: {numbered(titles)}.", titles[0].number)
        yield header.number, columns, body[: len(body) - len(titles)]
        header, columns, body = row, read_header(row.cells, overrules), []
    yield header.number, columns, body


def with_lines_as_lists(header: Row, rows: Sequence[Row], lines: Mapping[str, Sequence[str]]) -> list[Row]:
    """Put semicolons between the names in a cell that has a line for each person."""
    listing, naming = set(), [heading for heading in header.cells if claim(heading)[0] in ("name", "first")]
    for n, heading in enumerate(header.cells if lines else ()):
        broken = [lines[row.cell(n)] for row in rows if row.cell(n) in lines]
        # In a column that may hold each person's own name, a stray line break is only part of that name.
        several = any(len(each) > 2 or all(" " in line for line in each) for each in broken)
        if (several or naming != [heading]) and _SEVERAL_PEOPLE.search(plain(heading)):
            listing.add(n)

    def listed(column: int, cell: str) -> str:
        return "; ".join(lines.get(cell, [cell])) if column in listing else cell

    return [Row(row.number, [listed(*each) for each in enumerate(row.cells)]) if listing else row for row in rows]


def numbered(rows: Sequence[Row]) -> str:
    """List the first few rows for a message. A cell that may be an e-mail address is not shown."""
    firsts = ((row.number, next(filter(None, row.cells))) for row in rows[:4])
    shown = [f"row {n}" if "@" in cell or STAND_IN.search(cell) else f"row {n} ({quoted(cell)})" for n, cell in firsts]
    if len(rows) > 4:
        shown.append(f"up to row {rows[-1].number}")
    return ", ".join(shown)


def _heads_a_list(row: Row, current: Columns, overrules: Mapping[str, str]) -> bool:
    if len(row.cells) == len(current.header) and all(
        plain(cell) == plain(heading) for cell, heading in zip(row.cells, current.header, strict=True)
    ):
        return True
    names = [n for key in ("name", "first", "last", "players") for n in current.found.get(key, ())]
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
