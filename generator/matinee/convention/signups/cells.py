"""The kind of thing that a cell holds, judged without its heading."""

import re
from collections import Counter

from matinee.convention.signups.times import slots_in
from matinee.convention.signups.vocabulary import Catalogue, words_in

HEADS = "name|first|last|person|nick|email|game|slot|when|table|role|gm|ticket|status|count|attending"  # of columns
MARKS = "yes no maybe reluctant blank"
_CHATTER = "one plus attending willing play gm game slot when guest with table any keen large_print"
_SAMPLED = 100  # different cells in a column


def kind_of(cell: str, catalogue: Catalogue) -> str:
    """Give one of address, number, figure, game, time, mark, status, role, table, name and text."""
    if re.fullmatch(r"\[address \d+\]", cell):
        return "address"
    if re.fullmatch(r"\+?([12]?\d|30)(\.0|\.0+E\+00)?", cell):
        return "number"
    said = catalogue.read(cell)
    if said.games:
        return "game"
    if said.table and not said.words and not said.slot:
        return "table"
    if said.slot and (len(said.rest) < len(cell) / 2 or said.is_known or slots_in(cell)[1:]):
        return "time"
    if re.fullmatch(r"\S*\d\S*|[^A-Za-z]*\d[^A-Za-z]*(?:[A-Z]{3})?|https?:.*", cell):
        return "figure"  # money, a phone number or an id
    if said.only(f"{MARKS} not attending willing") and (
        said.has("yes|no|maybe|reluctant|blank|not") or not cell[0:1].isalnum()
    ):
        return "mark"
    if (said.has("attending -stands") or (said.has("yes|no") and re.match(r"\w+[,!] ", cell))) and yes_or_no(
        cell
    ) is not None:
        return "mark"
    if said.has("out|waiting|stands -vacant") and said.is_known:
        return "status"
    if said.means("gm", "not no blank needed") and not said.means("gm"):  # such as "no GM"
        return "mark"
    if said.has("gm|play") and said.is_known and not said.has("digits"):
        return "role"
    words = re.sub(r"\(.*?\)| - .*|^\W*\w*[.:)] ", "", cell).split()
    is_cased = 2 * sum(not word[0].islower() for word in words) >= len(words) or len(words) < 3
    return "name" if words and is_cased and (not said.is_known or said.only("") or len(cell) < 5) else "text"


def kinds_in(cells: Counter[str], catalogue: Catalogue) -> Counter[str]:
    kinds = Counter[str]()
    for cell, count in cells.most_common(_SAMPLED):
        if cell.strip("-–— "):
            kinds[kind_of(cell, catalogue)] += count
    is_only_no = not any(yes_or_no(cell) for cell, _ in cells.most_common(_SAMPLED))
    if is_only_no and (kinds["name"] or kinds["number"]):
        del kinds["mark"]  # "no" and "n/a" stand for blanks
    return kinds


def commonest_kind(cells: Counter[str], catalogue: Catalogue) -> str:
    return next((kind for kind, _ in kinds_in(cells, catalogue).most_common(1)), "")


def yes_or_no(cell: str) -> bool | None:
    """Read a cell that is plainly a yes or a no. One that starts with either and a comma is plain enough."""
    said = words_in(cell)
    if said.has("maybe|query"):
        return None
    if cell in ("0", "1") or not any(map(str.isalnum, cell)):
        return cell == "1" or said.has("yes")
    lead = words_in(re.split(r"[,!.(]| [-–] ", cell.lstrip("("))[0])
    if said.has("no|not|out|blank"):
        lead = words_in(said.words[-1].text) if len(said.words) == 2 and not said.words[0].concepts else lead
        return False if said.only(f"{MARKS} not out doubtful alone {_CHATTER}") or lead.means("no") else None
    return True if (said.only(f"yes stands reluctant {_CHATTER}") and not said.only("")) or lead.means("yes") else None


def rank_in(text: str) -> float:
    """Read a place among choices, such as "2", "second choice" or "love to play". It is 0 if the text gives none."""
    said = words_in(text)
    digit = next((int(word.text) for word in said.words if re.fullmatch("[1-9]", word.text)), 0)
    ranks = {"first_rank": 1, "second_rank": 2, "third_rank": 3, "keen": 0.0001, "reluctant": 8}
    return digit or next((rank for concept, rank in ranks.items() if said.has(concept)), 0)
