"""A row for each person. Its slot may tick several times, and its ticket may name a game and a time."""

import re
from collections.abc import Iterator
from itertools import product

from matinee.convention.roster.choices import read_wish
from matinee.convention.roster.columns import Columns
from matinee.convention.roster.entries import Entry
from matinee.convention.roster.times import slots_in, time_in, with_day
from matinee.spreadsheets import Row

SHAPE = "a row for each sign-up"


def entries(entry: Entry, row: Row, columns: Columns) -> Iterator[Entry]:
    parts = [slots_in(row.cell(n)) for n in columns.found.get("slot", ()) if row.cell(n)]
    slots = [" ".join(each) for each in product(*parts)] if parts else [entry.get("slot")]
    if ticket := entry.get("ticket"):
        offers = [time_in(each) or ("", each) for each in _tickets(ticket)]
    elif read_wish(game := entry.get("game")) and not parts:
        offers = [time_in(each) or ("", each) for each in _tickets(game)]
    else:
        offers = [("", game)]
    for slot, (time, game) in product(slots, offers):
        role = "GM" if ticket and re.search(r"(?i)\b(gm|game ?master|snake ?master)\b", game) else ""
        when = with_day(time, slot) if time and slot else slot or time
        yield entry.but(slot=when, game=game or entry.get("game"), role=entry.get("role") or role)


def _tickets(cell: str) -> list[str]:
    """Split a cell in which several sessions are ticked, each with its own game and time."""
    pieces = re.split(r"\s*[,;|]\s*", cell.strip(" ;"))
    if len(pieces) == 1:
        return pieces
    game_first = bool(read_wish(pieces[0]))
    tickets = [""]
    for piece in pieces:
        if read_wish(tickets[-1]) and (read_wish(piece) or not game_first):
            tickets.append("")
        tickets[-1] += f", {piece}" if tickets[-1] else piece
    return tickets if all(map(time_in, tickets)) else [cell]
