"""What a cell says whatever its column is: its gist, such as yes or waiting, and the kind of thing that it is."""

import re
from collections import Counter
from functools import lru_cache

from matinee.convention.signups.sheet_map import SAMPLED
from matinee.convention.signups.times import slots_in
from matinee.convention.signups.vocabulary import Catalogue, number_in, words_in

HEADS = "name|first|last|person|nick|email|game|slot|when|table|role|gm|ticket|status|count|attending"  # of columns
TOP_RANK = 0.0001  # above a first choice
# The first of these whose concepts fit a text gives its gist, which is blank if the text pulls two ways.
_GISTS = (
    ("", "query|past out|waiting|gm"),
    ("", "digits -out -waiting"),
    ("", "but|guest|gm|part_paid out"),
    ("", "yes|attending guest not|no"),
    ("out", "unanswered -yes -stands -waiting"),
    ("", "doubtful -gm"),
    ("reluctant", "gm waiting|second_rank -not -no -out"),
    ("either", "gm play|willing|if|or -not -no -reluctant -out -waiting"),
    ("reluctant", "reluctant -not -out -waiting"),
    ("any", "any -not -out -waiting"),
    ("maybe", "maybe|query"),
    ("out", "out -waiting -not -if"),
    ("waiting", "waiting -out -not -no -if"),
    ("gm", "gm -not -no -out -with"),
    ("no", "no|not|alone -out -waiting -stands -yes"),
    ("", "no|not|out|waiting"),
    ("blank", "blank"),
    ("all", "all"),
    ("yes", "yes"),
    ("yes", "ticked =ticked"),
    ("no", "resting =resting|slot"),
    ("stands", "stands"),
    ("yes", "attending"),
    ("keen", "willing|keen"),
    ("play", "play|admission|person"),
)
_PLAIN = (  # the only concepts that a text with a gist may have
    "yes no not out waiting unanswered maybe reluctant blank all stands attending willing keen play gm game slot when "
    "table guest with alone one plus any choice ticket admission person large_print if or vacant digits resting but "
    "second_rank"
)
_TELLING = {"out", "waiting", "gm", "either", "any"}  # each holds beside a clause that we don't know
_CHANGES = "no|not|out|waiting|maybe|query|if|gm|doubtful|digits"  # no such clause may have these
_KINDS = dict.fromkeys(("yes", "keen", "no", "maybe", "reluctant", "blank"), "marks")
_KINDS |= dict.fromkeys(("out", "waiting", "stands"), "statuses") | dict.fromkeys(("gm", "either"), "roles")


@lru_cache(maxsize=4096)
def gist_of(text: str) -> str:
    """Sum up an answer in one word, or give "" if it can't safely be done."""
    if text in ("0", "1") or re.fullmatch(r"[-–—_./\\ ]*", text):
        return {"0": "no", "1": "yes"}.get(text, "blank")
    whole, clauses = _plain_gist(text), [each for each in re.split(r"[,!.:()]| [-–] ", text) if each.strip()]
    is_mixed = whole == "no" and words_in(text).has("any")  # as in "Not got one yet, any will do"
    if (whole and not is_mixed) or not clauses[1:]:
        return "reluctant" if whole == "yes" and text[0] == "(" else whole  # a poll's "(OK)" means "if need be"
    gists = [_plain_gist(each) for each in clauses]
    unknown = words_in(" ".join(each for each, gist in zip(clauses, gists, strict=True) if not gist))
    if words_in(clauses[0]).means("no|none") and {*gists} <= {"no", "blank", "out", ""}:
        return "no"  # whatever their reason is
    found = {*gists} - {"", "play", "stands"}
    if "out" in found and (unknown.has("friend|guest") or words_in(clauses[0]).has("attending -out -not")):
        return ""  # as in "Attending (deposit refunded)"
    is_sure = len(found) == 1 and (
        found <= _TELLING or (words_in(clauses[0]).means("yes") and unknown.has("-but -past -aside"))
    )
    return min(found) if is_sure and not unknown.has(_CHANGES) else ""


def _plain_gist(text: str) -> str:
    said = words_in(text)
    if not said.only(_PLAIN) or sum("out" in word.concepts for word in said.words) > 1:  # as in "Refund denied"
        return ""
    return next((gist for gist, concepts in _GISTS if said.has(concepts)), "")


def kind_of(cell: str, catalogue: Catalogue) -> str:
    """Give one of addresses, numbers, figures, games, times, tables, marks, statuses, roles, names and texts."""
    if re.fullmatch(r"\[address \d+\]", cell):
        return "addresses"
    is_in_words = cell[-1:].isalpha() and words_in(cell).has("-ticket -alone") and 0 < (number_in(cell) or 0) < 10
    if is_in_words or re.fullmatch(r"[-+]?([12]?\d|30)(\.0|\.0+E\+00|E\+00)?", cell):
        return "numbers"
    said = catalogue.read(cell)
    if said.games:
        return "games"
    if said.table and not said.slot and (not said.words or said.rest.istitle()):
        return "tables"
    if said.slot and (len(said.rest) < len(cell) / 2 or said.is_known or slots_in(cell)[1:]):
        return "times"
    if re.fullmatch(r"\S*\d\S*|[^A-Za-z]*\d[^A-Za-z]*(?:[A-Z]{3})?|https?:.*|\w+ \d{5,}", cell):
        return "figures"  # money, a phone number or an id
    if said.means("vacant") or not any(map(str.isalnum, cell)):
        return "marks"
    kind = "roles" if said.means("play", "gm") else _KINDS.get(gist_of(cell), "")
    if kind == "marks" or (kind and said.is_known and not said.has("digits")):
        return kind
    words = re.sub(r"\(.*?\)| - .*|^\W*\w*[.:)] ", "", cell).split()
    is_cased = 2 * sum(not word[0].islower() for word in words) >= len(words) or len(words) < 3
    return "names" if words and is_cased and (not said.is_known or said.only("") or len(cell) < 5) else "texts"


def is_ditto(cell: str) -> bool:
    return cell in ('"', "'", "''", "〃", "”", "^") or words_in(cell).means("ditto")


def _says_nothing(cell: str) -> bool:
    return gist_of(cell) == "blank" or is_ditto(cell)


def kinds_in(cells: Counter[str], catalogue: Catalogue) -> Counter[str]:
    kinds, sample = Counter[str](), [cell for cell, _ in cells.most_common(SAMPLED) if not _says_nothing(cell)]
    for cell in sample:
        kinds[kind_of(cell, catalogue)] += cells[cell]
    if "yes" not in map(gist_of, sample) and (kinds["names"] or kinds["numbers"]):
        del kinds["marks"]  # "no" then stands for a blank
    return kinds


def commonest_kind(cells: Counter[str], catalogue: Catalogue) -> str:
    return next((kind for kind, _ in kinds_in(cells, catalogue).most_common(1)), "")


def rank_in(text: str) -> float:
    """Read a place among choices, such as "2", "second choice" or "love to play". It is 0 if the text gives none."""
    said = words_in(text)
    digit = next((int(word.text) for word in said.words if re.fullmatch("[1-9]", word.text)), 0)
    ranks = {"second_rank": 2, "third_rank": 3, "first_rank": 1, "keen": TOP_RANK, "reluctant": 8}
    return digit or next((rank for concept, rank in ranks.items() if said.has(concept)), 0)
