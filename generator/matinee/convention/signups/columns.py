"""Working out which of a roster's columns is which."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from matinee.base.errors import MatineeError, quoted, unknown
from matinee.base.words import plain
from matinee.spreadsheets.grid import column_index, column_letter

# All that a column can be read as, each with its label for a menu.
FIELDS = {
    "name": "Name",
    "first": "First name",
    "last": "Last name",
    "game": "Game, or first choice",
    "slot": "Slot, day or time",
    "table": "Table",
    "role": "GM or player",
    "large-print": "Large print",
    "email": "E-mail address",
    "status": "Status",
    "quantity": "Number of seats",
    "guests": "Guests",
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
    "ignore": "Ignored",
}
LEAVE_OUT = {"other-games": "Rows for other games", "hidden": "Hidden rows", "struck-out": "Rows struck through"}
SEVERAL = {
    *("slot", "status", "fallback", "guests", "sit-with", "sit-apart"),
    *("slot-column", "game-column", "players", "ignore"),
}
SURE, LIKELY, POSSIBLE = 3, 2, 1

# Whole headers, less their filler words.
_EXACT = {
    "name": "name|names|full name|player name|player names|attendee name|participant name|first last name|"
    "name surname|first name last name|first name surname|nom|nombre|naam|nome|namn|navn",
    "first": "first|first name|first names|firstname|forename|forenames|given name|given names|vorname|prenom",
    "last": "last|last name|lastname|surname|family name|nachname|apellido|apellidos",
    "game": "game|games|game name|game choice|game title|spiel|jeu|juego",
    "slot": "slot|time slot|timeslot|session|game slot|session time|sitting|round",
    "table": "table|table number|table no|table nr|table num|table name|table id|tbl|tisch|mesa",
    "role": "role|player gm|gm player|rolle",
    "large-print": "large print",
}
_EXACTLY = {header: field for field, headers in _EXACT.items() for header in headers.split("|")}
_FILLER = re.compile(
    "a|and|are|at|be|do|enter|for|in|is|like|of|or|please|s|the|to|what|which|will|would|your?|optional|required"
)
_IGNORED = re.compile(
    r"mail|phone|mobile|address|timestamp|submit|signed|user ?name|character|contact|parent|guardian|discord|"
    r"note|comment|diet|allerg|paid|before|experience|favou?rite|second|2nd|backup|\bage\b|birth|\bcode\b|status"
)
_PATTERNS = (
    ("large-print", LIKELY, r"large (print|type|text)|big print"),
    ("role", LIKELY, r"\brole\b|play(er|ing)? (gm|game ?master|run)|\b(gm|game ?master|run(ning)?) play"),
    ("role", POSSIBLE, r"^(want )?(gm|dm|game ?master|snake ?master|referee)$"),
    ("", POSSIBLE, r"\b(gm|dm|game ?master|snake ?master|team|club|event|group|file) name"),
    ("table", LIKELY, r"\btable\b"),
    ("slot", LIKELY, r"slot|\bsession"),
    ("first", LIKELY, r"\b(first|given) name"),
    ("last", LIKELY, r"\b(last|family) name|surname"),
    ("game", LIKELY, r"\bgames?\b|\b(system|scenario|rpg)\b"),
    (
        "name",
        LIKELY,
        r"\bname\b|^(players?|attendees?|participants?|person|people|who( playing| coming)?|guests?|members?)$",
    ),
    ("name", POSSIBLE, r"\b(ticket|badge|pass) ?holder|^(booked|registered) (by|for)$|^registrant$|^customer$"),
    ("slot", POSSIBLE, r"^(day|date|time|(event )?(starts?|begins)( date)?( time)?|date time)$|^when\b"),
    ("game", POSSIBLE, r"^(want )?play(ing)?$|^(first )?choice$"),
    ("name", POSSIBLE, r"^nick ?name$|.call|^call(ed| ?sign| me)?$"),
)


class Columns(NamedTuple):
    header: Sequence[str]
    found: dict[str, list[int]]  # a slot may be a day and a time
    rivals: dict[str, list[int]]  # fields for which several columns have an equal claim

    @property
    def names_people(self) -> bool:
        return not {"name", "first", "last", "players"}.isdisjoint({*self.found, *self.rivals})

    def heading(self, column: int) -> str:
        return self.header[column] if column < len(self.header) else ""

    def called(self, column: int) -> str:
        """Name a column for a message, by its letter and its heading."""
        heading = self.heading(column)
        name = f"column {column_letter(column)}"
        return f"{name} ({quoted(heading)})" if heading else name


@lru_cache(maxsize=4096)
def claim(cell: str) -> tuple[str, int]:
    """Give the field that a header names, and how sure that is."""
    whole = plain(re.sub(r"\(.*?\)|(?<=[a-z])(?=[A-Z][a-z])", " ", cell[:200]))
    words = " ".join(word for word in whole.split() if not _FILLER.fullmatch(word))
    if field := _EXACTLY.get(words):
        return field, SURE
    if re.fullmatch(r"(player|seat|passenger)( ?\d\d?| [a-h]| one| two| three| four| five| six)( name)?", whole):
        return "players", LIKELY
    if _IGNORED.search(words):
        return "", POSSIBLE
    if re.search(r"\d", words):  # "Table 4" is a value
        return "", 0
    return next(((field, level) for field, level, pattern in _PATTERNS if re.search(pattern, words)), ("", 0))


def known_headers(cells: Sequence[str]) -> int:
    """Score a row by the fields that it names. The right separator gives a text file its best score."""
    whole = (claim(cell) for cell in cells if len(cell) < 200)
    return sum({field: level for field, level in sorted(whole) if field}.values())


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


def read_header(header: Sequence[str], overrules: Mapping[str, str]) -> Columns:
    """Give each field the column with the best claim to it, unless the user has chosen one."""
    chosen = {field: pointed_at(wanted, header) for field, wanted in overrules.items()}
    taken = {column for columns in chosen.values() for column in columns}
    claims = [(n, *claim(cell)) for n, cell in enumerate(header) if n not in taken]
    levels = {field: max((level for _, f, level in claims if f == field), default=0) for field in FIELDS}
    best = {field: [n for n, f, level in claims if (f, level) == (field, levels[field])] for field in FIELDS} | chosen
    slot_parts = "+" in overrules.get("slot", "")
    if "slot" not in chosen:  # a day goes with a time or a session
        days = [n for n, *_ in claims if plain(header[n]) == "day" and n not in best["slot"]]
        slot_parts = levels["slot"] == POSSIBLE or len(best["slot"]) == 1
        best["slot"] = days + best["slot"]
    _settle_names(best, chosen)
    shared = {"quantity", *(SEVERAL if slot_parts else SEVERAL - {"slot"})}  # only the user can add up quantities
    rivals = {f: found for f, found in best.items() if len(found) > 1 and f not in shared}
    return Columns(header, {f: found for f, found in best.items() if found and f not in rivals}, rivals)


def _settle_names(best: dict[str, list[int]], chosen: Mapping[str, list[int]]) -> None:
    """Keep either one column of whole names, or columns of first and last names, but not both."""
    if "name" in chosen and chosen.keys().isdisjoint({"first", "last"}):
        best["first"] = best["last"] = []
    elif best["first"] and best["last"]:
        best["name"] = []
    elif best["name"] and (best["first"] or best["last"]):  # "Name" beside "Surname", or beside "Vorname"
        best["last" if best["first"] else "first"], best["name"] = best["name"], []
