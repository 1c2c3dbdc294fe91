"""The fields that a column can be read as, and the organiser's own choice of them."""

import re
from collections.abc import Mapping, Sequence

from matinee.base.errors import MatineeError, quoted, unknown
from matinee.base.words import plain
from matinee.spreadsheets.grid import column_index

# All that a column can be read as, each with its label for a menu.
FIELDS = {
    "name": "Name",
    "first": "First name",
    "last": "Last name",
    "game": "Game, or first choice",
    "slot": "Slot, day or time",
    "end": "End of the slot",
    "table": "Table",
    "role": "GM or player",
    "large-print": "Large print",
    "topics": "Topics to leave out",
    "email": "E-mail address",
    "status": "Status",
    "cancelled": "A yes means that they are not coming",
    "quantity": "Number of seats",
    "guests": "Guests",
    "guest-game": "The game of their guests",
    "ticket": "Ticket that names a game and a time",
    "fallback": "Later choice of game",
    "rank": "Rank of this row's game",
    "not-game": "Games ruled out",
    "sit-with": "People to sit with",
    "sit-apart": "People not to sit with",
    "party": "Group that sits together",
    "volunteer": "Willing to GM",
    "slot-column": "A slot's own column",
    "game-column": "A game's own column",
    "players": "A table's players",
    "table-gm": "A table's GM",
    "order": "Order number",
    "timestamp": "When it was sent",
    "ask": "Ask me about each answer",
    "ignore": "Ignored",
}
LEAVE_OUT = {"other-games": "Rows for other games", "hidden": "Hidden rows", "struck-out": "Rows struck through"}
SEVERAL = {
    *("slot", "status", "cancelled", "fallback", "guests", "sit-with", "sit-apart", "ticket", "volunteer", "quantity"),
    *("slot-column", "game-column", "players", "topics", "not-game", "ask", "ignore"),
}


def read_overrules(flag: str, value: object) -> dict[str, str]:
    """Read the user's own choice of columns, given as FIELD=HEADER pairs or as a dict."""
    if isinstance(value, Mapping):
        listed = {field: each if isinstance(each, list | tuple) else [each] for field, each in value.items()}
        value = [f"{field}={header}" for field, headers in listed.items() for header in headers]
    chosen: dict[str, str] = {}
    for item in value if isinstance(value, list | tuple) else [value]:
        for pair in re.split(rf",\s*(?=(?:{'|'.join(FIELDS)})=)", str(item)):
            field, equals, header = pair.partition("=")
            if not equals:
                raise MatineeError(f'{flag} takes FIELD=HEADER, such as name="Who are you?", not {quoted(pair)}.')
            field = "-".join(plain(field).split()).removesuffix("-name")
            if field not in FIELDS:
                raise unknown(f"{flag} field", field, FIELDS)
            earlier = f"{chosen[field]}+" if field in SEVERAL and chosen.get(field) and header.strip() else ""
            chosen[field] = earlier + header.strip()
    return chosen


def pointed_at(wanted: str, header: Sequence[str]) -> list[int]:
    """Find the columns that an overrule means: by their header, or else by a letter or number. "+" joins several."""
    for same in (str.casefold, plain):
        if named := [n for n, cell in enumerate(header) if same(wanted) and same(cell) == same(wanted)]:
            return named
    if "+" in wanted:
        each = [pointed_at(part.strip(), header) for part in wanted.split("+")]
        return [n for found in each for n in found] if all(each) else []
    if re.fullmatch("[A-Z]{1,2}|[a-z]", wanted):
        return [column_index(wanted)]
    return [int(wanted) - 1] if re.fullmatch(r"[1-9]\d{0,2}", wanted) else []
