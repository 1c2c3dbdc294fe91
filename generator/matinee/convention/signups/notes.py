"""Notes, and other words that their column is not for. Each is only listed, unless it may change its row's seat."""

import re

from msgspec.structs import replace

from matinee.convention.signups.cells import gist_of
from matinee.convention.signups.choices import Choices
from matinee.convention.signups.interview import effect
from matinee.convention.signups.questions import answer_key
from matinee.convention.signups.remarks import WHOLE_NAME, clauses_in, likeliest
from matinee.convention.signups.sheet_map import Column, Fact
from matinee.convention.signups.times import time_in
from matinee.convention.signups.vocabulary import words_in

_DETAILS = "harmless|name|first|last|stamp|number|when|system|ticket|slot|favourite|past"  # which are no free text
_WORDLESS = re.compile(r"(\[address \d+\]|[\W\d]*)(?<!\+[1-4])")
_MORE = re.compile(r"\+ ?[A-Z][a-z]|[x×] ?[2-9]$")
_MARK = re.compile(r"(?:(?:^|[(]|[-–] )[A-Z]{2}|(?<![^ (])\+[1-4])[)]?$")  # such as "(GM)" or "+1"


def note(text: str, choices: Choices) -> Fact:
    """Give a note's likeliest effect. `read` drops its question if the row already says the same."""
    said, effects = words_in(text), {"waiting": "wait", "gm": "gm", "either": "volunteer"}
    for tag in text.split(",") if not said.has("out|not|maybe|query") else ():
        words = words_in(tag)
        is_plain = words.only("waiting gm willing stands game slot table one all vacant") and not words.has("past")
        is_about_them = words.has("waiting -idle") or not any("filler" in word.concepts for word in words.words[:1])
        if is_plain and gist_of(tag) in effects and is_about_them:
            return replace(effect(effects[gist_of(tag)]), notes=(text,))
    changes, first = _changes(text, choices), "guest" if _MORE.match(text) else likeliest(text)
    if first or said.means("maybe", "attending") or (said.has("not") and time_in(text)):
        first = "promote" if first == "wait" and said.has("promoted") else first or "keep"
        first = "replace" if "replace" in changes and said.has("successor") else first
    elif not (first := next(iter(changes), "")):
        return Fact(notes=(text,), is_flexible=gist_of(text) == "any")
    own = {answer: label for answer, (label, _) in changes.items()}
    own |= {"keep": "Change nothing"} if own.keys() - {"take-back"} else {}
    answer, doubt = choices.interview.ask("note", text, first=first, own=own)
    return replace(changes[answer][1], questions=doubt.questions, notes=(text,)) if answer in changes else doubt


def _changes(text: str, choices: Choices) -> dict[str, tuple[str, Fact]]:
    """Give the answers that suit only this note, each with its label and its effect."""
    said, changes = words_in(text), {}
    is_only = said.has("but") and len(text) < 20  # as in "Sun only"
    if said.has("moves") or is_only or choices.catalogue.masked(text)[1]:  # it is slow to look for times in every note
        said = choices.catalogue.read(text)
    is_a_change = said.has("moves") and (said.has("-when") or said.games[1:])  # unlike "moved from Snakes"
    is_a_wish = said.only("title play willing choice or") and said.has("-comma")
    for game in reversed(said.games) if is_a_change or is_a_wish else ():
        changes[f"play-{answer_key(game)}"] = f"They play {choices.catalogue.offers[game].title}", Fact(games=(game,))
    if said.slot and (said.has("moves") or (is_only and said.only("but"))):
        slot = " ".join(word for word in said.slot.split() if not words_in(word).has("but"))
        changes["move"] = f"They play at {slot}, and at no other time", Fact(slot=slot)
    found = WHOLE_NAME.search(text) if said.has("moves|cannot|doubtful|successor") else None
    if found and not (words_in(found[0]).concepts or choices.catalogue.read(found[0]).is_a_place):
        changes["replace"] = f"Seat {found[0]} in their place", Fact(name=found[0])
    if said.has("refund out") or said.means("refund"):
        changes["take-back"] = "It takes back a ticket in another row", Fact(out="it is a refund", refunded=1)
    if said.has("promoted") or said.has("status stands -not -no -waiting -if"):
        changes["promote"] = "Take them off the waiting list", Fact(is_promoted=True)
    return changes


def unread(column: Column, text: str, choices: Choices) -> Fact:
    """Find what a cell says that its column is not for. People type "cancelled" even beside a diet or a price."""
    if (refund := _as_a_refund(column, text, choices)).refunded or _WORDLESS.fullmatch(text):
        return refund
    may_ask = column.has("-constant") and words_in(text).has("large_print")
    wants_it = may_ask and any(clause.has("large_print -not -no -blank -stands -past") for clause in clauses_in(text))
    fact = _as_a_note(column, text, choices)
    return replace(fact, large_print=True, notes=(text,)) if wants_it and column.field != "large-print" else fact


def _as_a_refund(column: Column, text: str, choices: Choices) -> Fact:
    is_negative = column.has("price shop =price|total|order|ticket") and re.match(r"\D?[-−]\D?0*[1-9]", text)
    return replace(choices.interview.ask("refund", text)[1], refunded=1) if is_negative else Fact()


def _as_a_note(column: Column, text: str, choices: Choices) -> Fact:
    is_hypothetical = column.has("if vacant|out -note")  # what is to happen if a table is full
    if column.has("constant repeats") or is_hypothetical:
        return Fact()
    said, is_read = words_in(text), column.field != "ignore"
    if column.has("aside|past -note some_yes|past|status") and gist_of(text):
        return Fact()  # "Can't make it" answers a question about the pub
    is_a_detail = is_read or column.has(f"{_DETAILS} -note")
    if not is_read and column.has("shop harmless") and re.fullmatch(r"[2-9] \w+", text) and said.has("count"):
        return choices.interview.counted(text)  # as in "3 tickets"
    if not (is_a_detail or said.means("blank|no")) and (" " in text or column.has("note")):
        return note(text, choices)
    mark = column.cells[text] == 1 and column.has("-initials -past -with -not -gm -count") and _MARK.search(text)
    if mark and words_in(mark[0]).has("gm|plus") and (text[0] != "+" or column.has("-numbers")):
        return choices.interview.ask("note", text, first=likeliest(mark[0]))[1]
    if column.has("numbers unique") and re.fullmatch(r"[RW]L? ?\d", text):  # a reserve's place in a numbered list
        return choices.interview.ask("note", text, first="wait")[1]
    if said.means("waiting") and column.has("harmless|price|extra") and column.has("shop"):  # as on a voucher
        return choices.interview.ask("note", text, first="keep")[1]
    is_long = not is_read and text.count(" ") > 4 and likeliest(text) not in ("", "gm", "keep")
    is_its_own = is_read and (said.has("with") or (column.cells[text] > 1 and column.has("marks|statuses|games")))
    is_for_less = said.has("extra but =extra|but") and column.has("-extra -harmless")  # as in "Dinner only"
    is_a_sign = said.has("out|waiting") or said.means("refund") or is_for_less or is_long
    is_telling = is_a_sign and not (is_its_own or column.has("membership"))
    return note(text, choices) if is_telling else Fact()
