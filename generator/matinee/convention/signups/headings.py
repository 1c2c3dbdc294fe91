"""Headings, such as "Saturday" or "Waiting list", which apply to the people beneath them."""

import re
from collections.abc import Iterator, Set

from matinee.base.errors import Fault, quoted
from matinee.base.words import plain
from matinee.convention.signups.cells import kind_of
from matinee.convention.signups.names import names_in
from matinee.convention.signups.sheet_map import PEOPLE, Heading, People
from matinee.convention.signups.times import day_of
from matinee.convention.signups.vocabulary import Catalogue

Under = tuple[Heading, ...]
AFTER_A_NAME = re.compile(r" [-–—]|[(:,]")


def is_a_heading(text: str, catalogue: Catalogue) -> bool:
    """Say whether a cell that stands alone is a heading, and not a name."""
    said = catalogue.read(re.sub(r" [(]\d+[)]$", "", text))  # as in "Waiting list (2)"
    if said.games and not said.slot and len(text) < 6:  # a game's short nickname may be a person's too
        return plain(text) in map(plain, said.games)
    if starts_with_a_name(text, catalogue):
        return False
    lead = catalogue.read(re.split(" [-–—(]" if said.games else " [(]", text)[0])
    if lead != said and lead.is_a_place and len(lead.words) == len(lead.games) and said.has("-gm"):
        return True  # as in "Sat (main hall)"
    if text.endswith(":") and said.means("yes|no|maybe"):  # as in "In:" and "Out:"
        return True
    if said.table or any(plain(catalogue.offers[id].title) in plain(text) for id in said.games):
        return True
    if not said.is_a_place and _is_a_first_name(text, catalogue):
        return False
    is_plain = said.only("title person slot game gm play waiting out stands digits capacity vacant")
    is_plain = is_plain and text[:1] != "#" and not said.has("capacity -digits")  # Max is a name
    is_a_phrase = said.has("-if =admission|person") and " " in text and not text.istitle()  # such as "Late sign-ups"
    return is_a_phrase or (is_plain and (said.is_a_place or said.has("waiting|out|stands|gm|play -digits -if")))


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


def parted(line: str, catalogue: Catalogue, *, is_in_a_series: bool = False) -> list[str]:
    """Part a line such as "Snakes: Ada, Ben" into a heading and names. A lone name may be a subtitle instead."""
    head, *rest = re.split(r": | [-–—] ", line, maxsplit=1)
    names = names_in(rest[0]) if rest and is_a_heading(head, catalogue) else []
    is_a_list = names[1:] or (names and is_in_a_series and catalogue.read(head).has("-gm"))
    kinds = [kind_of(name, catalogue) for name in names]
    are_names = 2 * kinds.count("names") > len(kinds) and not {"games", "times", "tables"} & {*kinds}
    return [head, *names] if is_a_list and are_names else [line]


def subjects(heading: Heading, catalogue: Catalogue) -> set[str]:
    said = catalogue.read(heading.text)
    if heading.field in ("game", "table", "column", "role") or (heading.field == "slot" and not said.slot):
        return {{"slot": "hour", "column": "game"}.get(heading.field, heading.field)}
    found = {"game": said.games, "table": said.table, "day": day_of(said.slot), "hour": said.slot != day_of(said.slot)}
    return {subject for subject, value in found.items() if value} or {"people"}


class Outline:
    """The headings in force while a list, or one column of a chart, is read downwards."""

    def __init__(self, under: Under, catalogue: Catalogue) -> None:
        self.under, self._catalogue, self._has_names, self._visited = under, catalogue, False, set[frozenset[Heading]]()

    def about(self, wanted: Set[str]) -> Under:
        return tuple(each for each in self.under if subjects(each, self._catalogue) & wanted)

    def add(self, new: Heading) -> None:
        """A heading ends any on its subject. It ends one such as "Waiting list" too, unless it stands beneath that."""
        replaced, roles = self.about(subjects(new, self._catalogue)), self.about({"people"})
        places = frozenset({*self.under, new}.difference({*replaced} - {new}, roles))
        were_beneath = replaced and roles and self.under.index(replaced[0]) > self.under.index(roles[0])
        is_beneath = were_beneath or (not self._has_names and (not replaced or places in self._visited))
        self.under = (*(old for old in self.under if old not in replaced and (is_beneath or old not in roles)), new)
        self._has_names = False

    def named(self) -> Under:
        """Give the headings of someone who is named now."""
        if not self._has_names:
            self._visited.add(frozenset(self.under).difference(self.about({"people"})))
        self._has_names = True
        return self.under


def doubtful_headings(people: People, catalogue: Catalogue) -> Iterator[Fault]:
    """Among first names, a word such as "Domingo" may be a name too, unless the list starts with a heading like it."""
    names = "".join(cell for each in people.having(PEOPLE) for cell in each.cells)
    if not people.lines or " " in names or people.having("last"):
        return
    first = people.lines[0]
    taken = {subject for each in first.under for subject in subjects(each, catalogue)}
    for row in (row for row in people.tab.rows if row.filled == 1 and row.number > first.row.number):
        text = row.cells[-1]
        is_like_a_name = re.fullmatch("[A-Z][a-z]+(?<!s)", text) and catalogue.read(text).has(
            "-waiting -out -title -person"
        )
        if is_like_a_name and is_a_heading(text, catalogue) and not taken & subjects(Heading("", text), catalogue):
            yield Fault(f"{quoted(text)} may be a name or a heading. Add a surname, or a colon.", row=row.number)
