"""A column for each slot. A cell holds the game for that slot, or a cross.

A column may also stand for a day and hold its times, or for "Slot 1", beside a column for "Game 1".
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from matinee.base.words import plain
from matinee.convention.event.time_words import when
from matinee.convention.signups import answers
from matinee.convention.signups.choices import read_wish
from matinee.convention.signups.columns import Columns
from matinee.convention.signups.entries import Entry
from matinee.convention.signups.statuses import IN, OUT, WAITING, no_seat, status, ticked
from matinee.convention.signups.times import is_time, slots_in, time_in, with_day
from matinee.spreadsheets import Row
from matinee.spreadsheets.grid import column_letter

SHAPE = "a row for each person, and a column for each slot"
_CHOICE = re.compile(r"(?i)choice|pref|pick|option|back.?up|fall.?back|alternat|reserve|second|2nd|\bif\b|\bgm\b|table")


def entries(entry: Entry, row: Row, columns: Columns) -> Iterator[Entry]:
    seats: dict[str, Entry] = {}
    headings = tuple(map(columns.heading, columns.found["slot-column"]))
    games = dict(zip(columns.found["slot-column"], columns.found.get("game-column", ()), strict=False))
    for n in columns.found["slot-column"]:
        if no_seat(cell := row.cell(n)) and not read_wish(cell):
            continue
        slot, rest = _slot_of(columns.heading(n) or column_letter(n), headings)
        if all(map(is_time, slots_in(cell))) and not ticked(cell):
            game = row.cell(games[n]) if n in games else entry.get("game")
            for time in slots_in(cell):
                seats[with_day(slot, time)] = entry.in_column(n).but(slot=with_day(slot, time), game=game)
            continue
        said = _meaning(cell)
        if "game" not in said and read_wish(rest):
            said["game"] = rest
        if slot in seats and "game" not in said:
            seats[slot].values["doubt"] = (
                f"two columns for {slot!r} are marked, and were read as one seat. "
                "If they are two slots, give each heading its day and its time."
            )
        elif slot in seats:  # a second column for one slot gives a later choice
            seats[slot].values["fallback"] = f"{seats[slot].get('fallback')}\n{said.get('game', '')}"
        else:
            seats[slot] = entry.in_column(n).but(slot=slot, **said)
    yield from seats.values() or [entry.but(out="no slot was chosen")]


@lru_cache(maxsize=1024)
def _slot_of(heading: str, headings: tuple[str, ...]) -> tuple[str, str]:
    """Give a column's slot, and the rest of its heading. "Saturday early" and "Saturday late" are two slots."""
    slot, rest = time_in(heading) or (heading, "")
    rests = {found[1] for found in map(time_in, headings) if found and found[0] == slot}
    if (
        len(rests) > 1
        and when(slot).start is None
        and not any(_CHOICE.search(each) or read_wish(each) for each in rests)
    ):
        return heading, ""
    return slot, rest


def _meaning(cell: str) -> dict[str, str]:
    if no_seat(cell):  # so it is a title, such as "No Thanks!"
        return {"game": cell}
    if ticked(cell) or (status(cell) == IN and not answers.GM.fullmatch(plain(cell))):
        return {}
    if plain(cell) in ("", "maybe", "perhaps", "possibly"):
        return {"doubt": f"{cell!r} was taken as a yes, and given a seat. Change it to yes or no."}
    if cell.isdecimal():
        advice = f"Write 'Table {cell}', or write x and give the number of seats in a Quantity column."
        return {"unclear": f"{cell!r} could be a table or a number of seats. {advice}"}
    if answers.GM.fullmatch(plain(cell)):
        return {"role": cell}
    if status(cell) == OUT:
        return {"out": f"the sheet says {cell!r}"}
    said = {"waiting": "yes"} if status(cell) == WAITING else {}
    if table := answers.TABLE.search(cell):
        said["table"], cell = table[0], cell.replace(table[0], "")
    cell, runs = answers.GM_MARK.subn("", cell)
    if runs:
        said["role"] = "GM"
    if plain(cell) and (read_wish(cell) or "waiting" not in said):
        said["game"] = cell
    return said
