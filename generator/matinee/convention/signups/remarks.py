"""Warnings for what people write in their own words: in a note, or beside a name or a game."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from matinee.base.errors import Doubt, quoted
from matinee.base.words import plain
from matinee.convention.signups.answers import find_game
from matinee.convention.signups.choices import read_wish, words_beside_games
from matinee.convention.signups.entries import Entry, Request
from matinee.convention.signups.requests import standing
from matinee.convention.signups.result import rows_named
from matinee.convention.signups.statuses import IN, OUT, WAITING, status, ticked
from matinee.convention.signups.times import time_in

_REQUEST = re.compile(
    r"(?i)\b(sit|seat|seated|put|play|be)( me| us)? (with(?! any| who| every)|next to|near|together|apart)|"
    r"same table|\b(apart|away) from|"
    r"\b(cancell?ed|refunded|dropped out|withdrawn|wait(ing)? ?list)|(can.?t|cannot|not) (come|coming|make it|attend)|"
    r"(^|\s)\+ ?[1-9]($| [a-z])|plus one|"
    r"\b(run(ning)?|gm(ing)?) a (game|table)(?! of)|"
    r"(happy|willing|can) (to )?(gm|run)\b|\b(cancel|drop out|pull out)\b|^\+ ?[1-9]\W*$|"
    r"\b(leave|leaving|go|finish|arrive|arriving|be there|stay)\b.{0,12}"
    r"\b(early|late|(by|at|until|till|before|after) \d)|"
    r"\b(mornings?|afternoons?|evenings?|saturday|sunday) only\b|\bonly\b.{0,20}\b(morning|afternoon|evening|\w+day)\b"
)
_MORE = re.compile(
    r"(?i)\b([2-9]|two|three|four|extra|another) (seats?|places?|tickets?|spaces?|people|of us)\b|"
    r"(\+|\b(plus|with|and|bring\w*)) ?(a |my |his |her |their |two |\d )?"
    r"(friend|guest|partner|son|daughter|wife|husband|kid|child|carer|brother|sister)s?\b|\bto (gm|referee)\b"
)
_FEWER = re.compile(
    r"(?i)\b(ill|sick|unwell|no longer|remove|replace[ds]?|replacing|backed out|"
    r"(my|his|her|their) (seat|place))\b"
)
_ABOUT_GAMES = re.compile(r"(?i)\b(not?|but|except|avoid|prefer|rather|instead|swap|switch|move|change)\b|n.t\b")
_ABOUT_TIMES = re.compile(r"(?i)\b(not|only|cannot|until|instead|swap|switch|move|also)\b|n.t\b")
_SMALL_TALK = re.compile(r"(?i)can.?t wait|apologies for|(fee|money|payment) transferred")
_UNSURE = re.compile(r"(?i)\W*(maybe|perhaps|possibly|provisional|tentative|tbc|unconfirmed)\W*")
_DESCRIPTION = re.compile(
    r"(?i)\d ?(-|–|to|or) ?\d players|(\d|two)[ -]player\b|\d\d ?\+|"
    r"\b(rpg|horror|comedy|skirmish|miniatures|one.shot)\b"
)
_ALSO_WORDS = {"will", "may", "max", "mark", "bill", "hope", "april", "june", "the", "player", "guest"}
_COUNTED = re.compile(r"(?i)\d+ ?[x×] |[x×+] ?\d+|\b(quantity|qty):? ?\d+")


class Company:
    """Everyone who has signed up, for telling when a remark names somebody else."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = {plain(name) for name in names} - {""}
        self.firsts = {name.split()[0] for name in self.names}

    def named_in(self, remark: str, writer: str) -> bool:
        words = plain(remark[:300]).split()
        wholes = {" ".join(words), *map(" ".join, pairwise(words))} & self.names
        # A first name counts after "with", or where its capital stands out, as it does not in "Victoria Road".
        sentence = "" if remark.istitle() else remark[:300]
        capitals = {plain(word) for word in re.findall(r"\w{2,}", sentence) if word.istitle()} - _ALSO_WORDS
        firsts = (capitals | {word for before, word in pairwise(words) if before == "with"}) & self.firsts
        return any(not set(name.split()) <= set(plain(writer).split()) for name in wholes or firsts)


@lru_cache(maxsize=4096)
def asks(remark: str) -> bool:
    """Tell whether a remark seems to bear on seating."""
    remark = _SMALL_TALK.sub("", remark)
    return bool(
        any(pattern.search(remark) for pattern in (_REQUEST, _MORE, _FEWER))
        or re.fullmatch(r"(?i)gm|withdrew|[x×] ?[2-9]", remark)
        or (ticked(remark) is None and status(remark) in (OUT, WAITING))
        or (_ABOUT_GAMES.search(remark) and read_wish(remark))
        or (_ABOUT_TIMES.search(remark) and time_in(remark))
    )


def in_a_chart(notes: Sequence[Entry], entries: Sequence[Entry], tab: str) -> Iterator[Doubt]:
    company = Company(entry.get("name") for entry in entries)
    for note in notes:
        text = note.get("remark")
        if asks(text) or company.named_in(text, ""):
            yield Doubt(
                f"The note {quoted(text)}, in {rows_named([note.row], tab)}, seems to bear on seating, but was not "
                "read. Change the chart to match it, and clear the note.",
                row=note.row,
            )


def beside_answers(requests: Sequence[Request]) -> Iterator[Doubt]:
    """Find the words beside a game or a name that nothing has understood."""
    company = Company(request.person.name for request in requests)
    seats = list(standing(requests))
    for what, found in (("game", _beside_games(seats, company)), ("name", _beside_names(seats, company))):
        by_tab = defaultdict(list)
        for entry, cell in found:
            by_tab[entry.tab].append((entry.row, cell))
        for tab, cells in by_tab.items():
            rows = list(dict(cells))
            yield Doubt(
                f"In {rows_named(rows, tab)}, the words beside the {what} were not understood, as in "
                f"{quoted(cells[0][1])}. If they matter, move them to a column such as Status, Quantity, Sit with or "
                f"Games to avoid. Leave only the {what} in the cell.",
                row=rows[0],
            )


def _beside_names(seats: Sequence[Request], company: Company) -> Iterator[tuple[Entry, str]]:
    for seat in seats:
        name = seat.person.name
        bare, extra = [*re.split(r" [(\[]| [-–] ", name, maxsplit=1), ""][:2]
        if (
            name.endswith("?")
            or (" " in name and status(name) == OUT and ticked(name) is None)
            or (extra and (asks(extra) or _UNSURE.fullmatch(extra) or company.named_in(extra, bare)))
        ):
            yield seat.entry, name


def _beside_games(seats: Sequence[Request], company: Company) -> Iterator[tuple[Entry, str]]:
    """A form's wording is the same for all who choose that game, but a person's own words stand out from the rest."""
    cells = [
        (seat, cell, wish, _left_over(cell, seat))
        for seat in seats
        for cell in (seat.entry.get("game"), *seat.entry.get("fallback").split("\n"))
        if cell and (wish := read_wish(cell) or find_game(cell))
    ]
    writers, wordings = defaultdict[str, set[str]](set), defaultdict[object, set[str]](set)
    for seat, cell, wish, extra in cells:
        writers[cell].add(seat.person.name)
        wordings[wish].add(extra)
    from_a_form = all(extra for *_, extra in cells) and any(len(names) > 1 for names in writers.values())
    for seat, cell, wish, extra in cells:
        alone = len(writers[cell]) == 1 and (len(wordings[wish]) > 1 or not from_a_form)
        personal = extra and (alone or "" in wordings[wish])
        if personal and (not seat.entry.get("ticket") or asks(extra) or company.named_in(cell, seat.person.name)):
            yield seat.entry, cell


def _left_over(cell: str, request: Request) -> str:
    """Give a cell's words, less its games and whatever else the request shows to have been understood."""
    person, entry = request.person, request.entry
    known = f"{person.slot} table {person.table}" if person.table else person.slot
    if person.gm:
        known += " as gm master gamemaster snakemaster"
    if person.waitlisted:
        known += " wait waiting list waitlist waitlisted"
    if entry.get("quantity") or entry.get("guests"):
        cell = _COUNTED.sub(" ", cell)
    return _less(cell, known)


@lru_cache(maxsize=4096)
def _less(cell: str, known: str) -> str:
    if mark := re.search(r"(?i)(\?|\(maybe\)|\+ ?\d)$", cell):
        return mark[0]
    words = " ".join(
        word for word in words_beside_games(_DESCRIPTION.sub(" ", cell)) if word not in plain(known).split()
    )
    harmless = status(words) == IN and words not in ("gm", "guest", "1")  # as "concession" is
    return "" if harmless else words
