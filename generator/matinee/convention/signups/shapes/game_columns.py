"""A column for each game. A cell holds the slots for that game, its rank, a cross, or how keen someone is."""

import re
from collections import defaultdict
from collections.abc import Iterator

from matinee.base.words import plain
from matinee.convention.signups import answers
from matinee.convention.signups.columns import Columns
from matinee.convention.signups.entries import Entry
from matinee.convention.signups.statuses import no_seat, rank, ticked
from matinee.convention.signups.times import is_time, slots_in
from matinee.spreadsheets import Row

SHAPE = "a row for each person, and a column for each game"
_UNWILLING = re.compile(r"(i )?(would |d )?(rather|prefer) not( to)?( play)?|not (keen|for me)|avoid|never")
_KEENNESS = {  # the rank that each kind of answer stands for
    1: re.compile(r"(i )?(would |d )?love( it| to)?( play)?|(very|really) (keen|interested)|definitely|favou?rite"),
    2: re.compile(r"(happy|(would |i d )?like|willing)( to)?( play)?|(quite )?(keen|interested)"),
    3: re.compile(r"if (needed|necessary|need be|i must)|at a (push|pinch)|(as a )?(back ?up|last resort)"),
}


def entries(entry: Entry, row: Row, columns: Columns) -> Iterator[Entry]:
    offers: dict[str, list[tuple[int, str]]] = defaultdict(list)  # by slot: each game, with its rank
    running: dict[str, str] = {}
    usual, in_words = slots_in(entry.get("slot")), False
    for n in columns.found["game-column"]:
        if no_seat(cell := row.cell(n)) or _UNWILLING.fullmatch(plain(cell)):
            continue
        game = answers.game_heading(columns.heading(n)) or columns.heading(n)
        runs = answers.GM.fullmatch(plain(cell))
        keen = next((level for level, words in _KEENNESS.items() if words.fullmatch(plain(cell))), 0)
        numbered = rank(cell)
        ticks = ticked(cell) or answers.no_answer(cell) or answers.PLAYER.fullmatch(plain(cell))
        marked, in_words = runs or keen or numbered or ticks, in_words or bool(keen)
        if not marked and not all(map(is_time, slots_in(cell))):
            yield entry.but(unclear=f"{cell!r}, in {columns.called(n)}, is not a time, a rank, yes or no. Change it.")
            return
        for slot in usual if marked else slots_in(cell):
            place = keen or (numbered or 1) * (-1 if _is_a_rating(columns.heading(n)) else 1)
            offers[slot].append((-100 if runs else place, game))
            if runs:
                running[slot] = "GM"
    for slot, games in offers.items():
        first, *later = (game for _, game in sorted(games, key=lambda each: each[0]))
        seat = entry.but(slot=slot, game=first, fallback="\n".join(later), role=running.get(slot, entry.get("role")))
        if min(games)[0] > 1 and not in_words:
            seat.values["doubt"] = (
                "no game is ranked 1, so the lowest number was taken as the first choice, for one seat. If the numbers "
                "count seats, move them to a Quantity column. If they are scores, put Rating in each heading."
            )
        yield seat
    if not offers:
        yield entry.but(out="no game was chosen")


def _is_a_rating(heading: str) -> bool:
    """Tell whether a higher number is the better one, as it is under "Rate each game" or "5 = most keen"."""
    words = plain(heading)
    if best := re.search(r"\b(\d+) (is |being |for )?(the |your )?(most|best|top|highest|favou?rite|love|very)", words):
        return best[1] != "1"
    return bool(re.search(r"\b(rate|rating|score|stars|how (keen|interested|much))\b", words))
