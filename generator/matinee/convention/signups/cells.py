"""What a cell says whatever its column is: its gist, such as yes or waiting, and the kind of thing that it is."""

import re
from collections import Counter
from functools import lru_cache

from matinee.convention.signups.times import slots_in
from matinee.convention.signups.vocabulary import Catalogue, words_in

HEADS = "name|first|last|person|nick|email|game|slot|when|table|role|gm|ticket|status|count|attending"  # of columns
# The first of these whose concepts fit a text gives its gist. A text that pulls two ways has none.
_GISTS = (
    ("out", "unanswered -yes -stands -waiting"),
    ("", "doubtful"),
    ("either", "gm play|willing|if|or -not -no -reluctant -out -waiting"),
    ("reluctant", "reluctant -not -out -waiting"),
    ("any", "any -not -out -waiting"),
    ("", "query out|waiting|gm"),
    ("maybe", "maybe|query"),
    ("out", "out -waiting -not -if -aside -extra"),
    ("waiting", "waiting -out -not -no -if"),
    ("gm", "gm -not -no -needed -out -aside"),
    ("no", "no|not|out|alone"),
    ("blank", "blank"),
    ("all", "all"),
    ("yes", "yes"),
    ("stands", "stands"),
    ("yes", "attending|willing|keen"),
    ("play", "play|admission"),
)
_TELLING = ("out", "waiting", "gm", "either", "any")  # these hold even among words that we don't know
_CHATTER = (
    "yes no not out maybe reluctant blank all stands attending willing keen play gm game slot when table guest with "
    "alone one plus any choice ticket admission person large_print"
)
_KINDS = dict.fromkeys(("yes", "no", "maybe", "reluctant", "blank"), "marks") | {"gm": "roles", "either": "roles"}
_KINDS |= dict.fromkeys(("out", "waiting", "stands"), "statuses")
_SAMPLED = 100  # different cells in a column


@lru_cache(maxsize=4096)
def gist_of(text: str) -> str:
    """Sum up an answer in one word, or give "" if it can't safely be done."""
    said = words_in(text)
    if text in ("0", "1") or (said.only("") and not said.has("query") and not any(map(str.isalnum, text))):
        return {"0": "no", "1": "yes"}.get(text, "blank")
    gist = next((gist for gist, concepts in _GISTS if said.has(concepts)), "")
    lead = words_in(re.split(r"[,!.:(]| [-–] ", text)[0])
    if lead.means("no|none") and gist not in ("gm", "either", "reluctant", "waiting", "maybe"):
        return "no"
    if lead.means("yes") and gist not in _TELLING:
        return {"yes": "yes", "all": "yes", "reluctant": "reluctant"}.get(gist, "")
    if gist == "yes" and text[0] == "(":  # a poll's way to say "if need be"
        return "reluctant"
    return gist if gist in _TELLING or said.only(_CHATTER) else ""


def kind_of(cell: str, catalogue: Catalogue) -> str:
    """Give one of addresses, numbers, figures, games, times, tables, marks, statuses, roles, names and texts."""
    if re.fullmatch(r"\[address \d+\]", cell):
        return "addresses"
    if re.fullmatch(r"\+?([12]?\d|30)(\.0|\.0+E\+00)?", cell):
        return "numbers"
    said = catalogue.read(cell)
    if said.games:
        return "games"
    if said.table and not said.words and not said.slot:
        return "tables"
    if said.slot and (len(said.rest) < len(cell) / 2 or said.is_known or slots_in(cell)[1:]):
        return "times"
    if re.fullmatch(r"\S*\d\S*|[^A-Za-z]*\d[^A-Za-z]*(?:[A-Z]{3})?|https?:.*", cell):
        return "figures"  # money, a phone number or an id
    kind = "roles" if said.means("play", "gm") else _KINDS.get(gist_of(cell), "")
    if kind == "marks" or (kind and said.is_known and not said.has("digits")):
        return kind
    words = re.sub(r"\(.*?\)| - .*|^\W*\w*[.:)] ", "", cell).split()
    is_cased = 2 * sum(not word[0].islower() for word in words) >= len(words) or len(words) < 3
    return "names" if words and is_cased and (not said.is_known or said.only("") or len(cell) < 5) else "texts"


def kinds_in(cells: Counter[str], catalogue: Catalogue) -> Counter[str]:
    kinds, sample = Counter[str](), [cell for cell, _ in cells.most_common(_SAMPLED) if cell.strip("-–— ")]
    for cell in sample:
        kinds[kind_of(cell, catalogue)] += cells[cell]
    if "yes" not in map(gist_of, sample) and (kinds["names"] or kinds["numbers"]):
        del kinds["marks"]  # "no" and "n/a" stand for blanks
    return kinds


def commonest_kind(cells: Counter[str], catalogue: Catalogue) -> str:
    return next((kind for kind, _ in kinds_in(cells, catalogue).most_common(1)), "")


def rank_in(text: str) -> float:
    """Read a place among choices, such as "2", "second choice" or "love to play". It is 0 if the text gives none."""
    said = words_in(text)
    digit = next((int(word.text) for word in said.words if re.fullmatch("[1-9]", word.text)), 0)
    ranks = {"first_rank": 1, "second_rank": 2, "third_rank": 3, "keen": 0.0001, "reluctant": 8}
    return digit or next((rank for concept, rank in ranks.items() if said.has(concept)), 0)
