"""Rows that head a section of a roster, such as "Saturday morning", and speak for the people beneath them."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from matinee.base.errors import Doubt, quoted
from matinee.convention.signups.answers import find_game
from matinee.convention.signups.entries import Entry
from matinee.convention.signups.times import with_day
from matinee.spreadsheets import Row

_PADDING = re.compile(r"(?i)\b(players|sign[- ]?ups?|bookings|people|attendees)\b|:\s*$")
_WHEN = (
    r"(mon|tues|wednes|thurs|fri|satur|sun)day|morning|afternoon|evening|(slot|session|round|day) ?\d+|"
    r"\d{1,2}([:.]\d\d)? ?[ap]m|\d{1,2}:\d\d"
)
_SLOT = re.compile(
    rf"(?i)(?:(?:{_WHEN}|(?:fri|sat|sun)(?= \w))(?:[\s,–-]+|$)(?:(?:[ap]m|night|session|slot)\b[\s,–-]*)?)+"
)
_TABLE = re.compile(r"(?i)table\s*#?\d+")
_WAITING = re.compile(r"(?i)wait(ing)?[ -]?list|waiting|reserves")
_GONE = re.compile(r"(?i)cancell?(ed|ations)|refund(ed|s)|withdraw(n|als)|drop(ped)?[ -]?outs?|not (coming|attending)")


class Sections(NamedTuple):
    rows: list[Row]  # less the headings
    said: dict[int, dict[str, str]]  # by row: what its headings say, for the cells that it leaves blank
    notes: list[Doubt]


def _meaning(row: Row) -> dict[str, str] | None:
    """Give the answers that a heading stands for, or None if the row is not a heading."""
    if row.filled != 1 or len(row.cells[-1]) > 60:
        return None
    return heading_answers(row.cells[-1])


def heading_answers(heading: str) -> dict[str, str] | None:
    """Give the answers that some words stand for when they head a section or name a tab."""
    text = _PADDING.sub("", heading).strip(" -–")
    if _SLOT.fullmatch(text):
        return {"slot": text, "table": "", "waiting": ""}
    if _TABLE.fullmatch(text):
        return {"table": text, "waiting": ""}
    if _GONE.fullmatch(text):
        return {"out": f"the name is under {quoted(heading)}", "cancelled-list": "yes"}
    if _WAITING.fullmatch(text):
        return {"table": "", "waiting": "yes"}
    # A nickname for a game, such as Slash, might be a person's.
    if find_game(text) and re.search(r"(?i)snakes|fest|force", text):
        return {"game": text, "table": "", "waiting": ""}
    return None


def sections(rows: Sequence[Row], header_row: int) -> Sections:
    """Take the headings out of the rows, and note what they say about each row that is left."""
    found, current = Sections([], {}, []), dict[str, str]()
    margin = min((next(n for n, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    # Some programs put "Table 1" above every list. It heads a section only if another table does too.
    tables = [row.number for row in rows if row.filled == 1 and _TABLE.fullmatch(row.cells[-1])]
    title = tables[0] if len(tables) == 1 and tables[0] < header_row else 0
    for row in rows:
        # Further right, a game on its own is a row that has lost its name.
        if row.number == title or len(row.cells) > margin + 1 or (meaning := _meaning(row)) is None:
            found.rows.append(row)
            found.said[row.number] = current
        else:
            current = current | {"out": "", "cancelled-list": ""} | meaning
            given = [key for key, answer in meaning.items() if answer]
            use = f"giving the {given[0]} to those below who have none" if given else "and is not a person"
            if meaning.get("waiting"):
                use = "so those below it stay on the waiting list"
            elif meaning.get("out"):
                use = "so those below it were left out"
            message = f"Row {row.number}, {quoted(row.cells[-1])}, was read as a heading, {use}."
            found.notes.append(Doubt(message, row=row.number))
    return found


def add_days(entries: Sequence[Entry], said: Mapping[int, Mapping[str, str]]) -> None:
    """Put each heading's day before the hours beneath it, if the same hour comes under two days."""
    days = [said.get(entry.row, {}).get("slot", "") for entry in entries]
    slots = {(entry.get("slot"), with_day(day, entry.get("slot"))) for entry, day in zip(entries, days, strict=True)}
    if len(slots) > len(dict(slots)):
        for entry, day in zip(entries, days, strict=True):
            entry.values["slot"] = with_day(day, entry.get("slot"))
