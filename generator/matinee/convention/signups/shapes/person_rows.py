"""A row for each person. Its slot may tick several times, and its ticket may name a game and a time."""

import re
from collections.abc import Iterator
from itertools import product

from matinee.base.errors import mention, quoted
from matinee.base.words import plain
from matinee.convention.event.time_words import when
from matinee.convention.signups.answers import no_answer
from matinee.convention.signups.choices import read_wish
from matinee.convention.signups.columns import Columns
from matinee.convention.signups.entries import Entry
from matinee.convention.signups.statuses import OUT, WAITING, status
from matinee.convention.signups.times import day_of, slots_in, time_in, with_day
from matinee.spreadsheets import Row

SHAPE = "a row for each sign-up"
_GM = r"(?i:gm|game ?master|snake ?master)"
# "With GM Ada" and "GM: Ada" say who runs the game, and not who holds the ticket.
_GM_TICKET = re.compile(
    rf"(?<!(?i:with) )(?<!(?i:\bno) )\b{_GM}\b(?!-?less|:? (?!Snake|Slash|Air|Ticket|Pass|Seat|Badge)[A-Z][a-z])"
)
_GM_AFTER = re.compile(rf"(?:[(\[]|[-–] )(?:as )?{_GM}[)\]]?$")
_AMOUNT = re.compile(r"(?i)^(\d+) ?[x×] |\b(?:quantity|qty):? ?(\d+)|[ (][x×] ?(\d+)\)?$")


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
        own = {field: entry.get(field) for field in ("role", "quantity") if entry.get(field)}
        if ticket and not no_answer(asked := entry.get("game")):
            own["game"] = asked
            if (wish := read_wish(asked)) and read_wish(game) not in (None, wish):
                advice = f"To go by the ticket, give {mention('column', 'game=')}."
                own["doubt"] = f"the ticket is for {quoted(game)}, but the game {quoted(asked)} was used. {advice}"
        said = _remarks(game, is_ticket=bool(ticket)) | _when(time, slot, columns)
        yield entry.but(**{"game": game or entry.get("game")} | said | own)


def _remarks(text: str, *, is_ticket: bool) -> dict[str, str]:
    """Read what stands beside a game's name, as in "2 x Slash-fest", "Snakes (GM)" or "Waitlist: Snakes"."""
    said = {}
    if (is_ticket and _GM_TICKET.search(text)) or _GM_AFTER.search(text):
        said["role"] = "GM"
    if amount := _AMOUNT.search(text):
        said["quantity"] = next(filter(None, amount.groups()))
    if plus := re.search(r" \+ ?(\d)$", text):
        said["guests"] = plus[1]
    if (standing := status(text)) == WAITING:
        said["waiting"] = "yes"
    elif standing == OUT and read_wish(text) and not re.search(r"(?i)\b(if|unless|non?)\b", text):
        said["out"] = f"the sheet says {quoted(text)}"
    return said


def _when(time: str, slot: str, columns: Columns) -> dict[str, str]:
    """Join the time in a ticket's name to the slot that its row gives."""
    if None in (starts := {when(time).start, when(slot).start}) or len(starts) == 1:
        return {"slot": with_day(time, slot)}
    if all(plain(columns.heading(n)).startswith("event") for n in columns.found.get("slot", ())):
        return {"slot": with_day(day_of(slot), time)}  # that hour is only when the doors open
    advice = f"To go by the ticket, give {mention('column', 'slot=')}."
    return {"slot": slot, "doubt": f"the ticket says {quoted(time)}, but the slot {quoted(slot)} was used. {advice}"}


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
