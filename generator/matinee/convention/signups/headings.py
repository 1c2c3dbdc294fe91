"""Headings, such as "Saturday" or "Waiting list", which apply to the people beneath them."""

import re

from matinee.base.words import plain
from matinee.convention.signups.sheet_map import Heading
from matinee.convention.signups.times import day_of
from matinee.convention.signups.vocabulary import Catalogue

Under = tuple[Heading, ...]
AFTER_A_NAME = re.compile(r" [-–—]|[(:,]")


def is_a_heading(text: str, catalogue: Catalogue) -> bool:
    """Say whether a cell that stands alone is a heading, and not a name."""
    said = catalogue.read(text)
    if said.games and not said.slot and len(text) < 6:  # a game's short nickname may be a person's too
        return plain(text) in map(plain, said.games)
    if starts_with_a_name(text, catalogue):
        return False
    if said.table or any(plain(catalogue.offers[id].title) in plain(text) for id in said.games):
        return True
    if not said.is_a_place and _is_a_first_name(text, catalogue):
        return False
    is_plain = said.only("title person slot game gm waiting out stands digits capacity vacant") and text[0] != "#"
    is_plain = is_plain and not said.has("capacity -digits")  # Max is a name
    is_a_phrase = said.only("admission person") and " " in text and not text.istitle()  # such as "Late sign-ups"
    return is_a_phrase or (is_plain and (said.is_a_place or said.has("waiting|out|stands|gm|play -digits")))


def names_a_place(text: str, catalogue: Catalogue) -> bool:
    """Tell "Oak Room" from "Ada Lo"."""
    said = catalogue.read(text)
    is_a_phrase = " " in text and (said.is_known or said.has("harmless|table|game|slot|admission|when"))
    may_be_a_surname = text.endswith(said.slot) and said.slot.isalpha() and not said.is_known  # as in "Ada Noon"
    return is_a_phrase or bool(said.games or said.table or (said.slot and not may_be_a_surname))


def starts_with_a_name(text: str, catalogue: Catalogue) -> bool:
    """Say whether a cell is like "Ada Lo - Snakes"."""
    first, *rest = map(str.strip, AFTER_A_NAME.split(text))
    return bool(rest) and first.istitle() and " " in first and not names_a_place(first, catalogue)


def _is_a_first_name(text: str, catalogue: Catalogue) -> bool:
    """Say whether a cell is like "Will (GM)", whose first word says nothing of who is beneath it."""
    first, *rest = map(str.strip, AFTER_A_NAME.split(text))
    said = catalogue.read(first)
    is_plural = said.has("person") and first.endswith("s")
    is_a_word = first.isalpha() and first.istitle() and not (said.is_a_place or is_plural)
    return bool(rest) and is_a_word and said.has("-game -slot -gm -play -waiting -out -stands -table -vacant")


def subjects(heading: Heading, catalogue: Catalogue) -> set[str]:
    said = catalogue.read(heading.text)
    if heading.field in ("game", "table", "column") or (heading.field == "slot" and not said.slot):
        return {{"slot": "hour", "column": "game"}.get(heading.field, heading.field)}
    found = {"game": said.games, "table": said.table, "day": day_of(said.slot), "hour": said.slot != day_of(said.slot)}
    return {subject for subject, value in found.items() if value} or {"people"}


def beneath(under: Under, new: Heading, catalogue: Catalogue) -> Under:
    """Add a heading. It ends any that had the same subject, and any that said who the people are."""
    ended = {"people", *subjects(new, catalogue)}
    return (*(old for old in under if subjects(old, catalogue).isdisjoint(ended)), new)
