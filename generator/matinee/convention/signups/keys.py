"""Spelling out the signs that a sheet's own key explains, such as "W = waiting" and "* = GM"."""

import re
from collections.abc import Mapping

from matinee.convention.signups.cells import gist_of
from matinee.convention.signups.margins import STYLE
from matinee.convention.signups.result import Roster
from matinee.convention.signups.sheet_map import SEARCHED
from matinee.convention.signups.vocabulary import Catalogue, words_in
from matinee.spreadsheets import Row, Tab

_MEANING = r" ?= ?([^\W\d][^=,;.)]+)"
_KEY = re.compile(rf"(?:^|[\s(])([^\W\d]{{1,2}}|[^\w\s(),;=]{{1,2}}){_MEANING}")
_CODES = re.compile(rf"[\s(](\w){_MEANING}")


def with_keys_applied(tab: Tab, catalogue: Catalogue, roster: Roster) -> Tab:
    keys = [row for row in tab.rows if "=" in "".join(row.cells) and _is_a_key(row)]
    pairs = [pair for row in keys for cell in row.cells for pair in _KEY.findall(cell)]
    rows = tab.rows
    if signs := {_folded(sign): text.strip() for sign, text in pairs if gist_of(text) not in {gist_of(sign)} - {""}}:
        roster.note(f"The key in row {keys[0].number} was applied")
        spent = {row.number for row in keys if not STYLE.search(" ".join(row.cells))}
        rows = [
            Row(row.number, [_spelt_out(cell, signs) for cell in row.cells]) for row in rows if row.number not in spent
        ]
    for n, header in enumerate(rows[:SEARCHED]):
        for column in (at for at, cell in enumerate(header.cells) if "=" in cell and header.filled > 1):
            rows = [*rows[:n], *_decoded(rows[n:], column, catalogue)]
    return tab._replace(rows=rows)


def _is_a_key(row: Row) -> bool:
    cells = [cell for cell in row.cells if cell and not words_in(cell).means("key")]
    return all(_KEY.search(cell) and "?" not in cell and not re.search(r"\w [(].*=", cell) for cell in cells)


def _folded(sign: str) -> str:
    """Two letters keep their case, so that a key to "AL" leaves Al alone."""
    return sign if sign[1:] else sign.casefold()


def _spelt_out(cell: str, signs: Mapping[str, str]) -> str:
    pieces = re.split(r"(, | ?/ ?| (?=[(]))", cell)  # as in "S (GM)" and "S, SF"
    if _folded(pieces[0]) in signs:
        return "".join(signs.get(_folded(piece), "") or piece for piece in pieces)
    found = re.search(r"(?<=\w) ?(?:\((\w\w?)\)|([^\w\s]{1,2}))$", cell)  # as in "Ada (W)" and "Ada*"
    meaning = found and signs.get(_folded(found[1] or found[2]))
    return f"{cell[: found.start()]} ({meaning})" if found and meaning else cell


def _decoded(rows: list[Row], column: int, catalogue: Catalogue) -> list[Row]:
    """Spell out a column whose header explains all its answers, as "Coming (1 = yes, 2 = no)" does."""
    heading, _, key = rows[0].cell(column).rpartition(" (")
    codes = {sign.casefold(): text.strip() for sign, text in _CODES.findall(f" {key}")}
    are_answers = all(
        not sign.isdecimal() or catalogue.read(text).games or gist_of(text) in ("yes", "no", "out", "waiting")
        for sign, text in codes.items()
    )
    if not (heading and codes and are_answers and {row.cell(column).casefold() for row in rows[1:]} <= {"", *codes}):
        return rows
    cells = [heading, *(codes.get(row.cell(column).casefold(), "") for row in rows[1:])]
    return [
        Row(row.number, [*row.cells[:column], cell, *row.cells[column + 1 :]]) if cell else row
        for row, cell in zip(rows, cells, strict=True)
    ]
