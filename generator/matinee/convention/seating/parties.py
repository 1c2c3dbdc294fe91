"""Who wants to sit together, and who apart."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from matinee.convention.people import Person
from matinee.convention.seating.choices import games_to_join, games_to_run
from matinee.convention.seating.schedule import Sitting


class Wish(NamedTuple):
    person: Person
    other: Person
    together: bool


def wishes_among(people: Sequence[Person]) -> list[Wish]:
    """List each wish once. A wish applies in the slots where both people have asked for a seat."""
    named = defaultdict[str, list[Person]](list)
    for person in people:
        named[person.name.casefold()].append(person)
    wishes: dict[tuple[frozenset[Person], bool], Wish] = {}
    for person in people:
        for names, together in ((person.together, True), (person.apart, False)):
            for name in names:
                requests = named[name.casefold()]
                others = [p for p in requests if p.slot == person.slot]
                for other in others or [p for p in requests if not (p.slot and person.slot)][:1]:
                    if other is not person:
                        wishes.setdefault((frozenset((person, other)), together), Wish(person, other, together))
    return list(wishes.values())


def unmet(wishes: Sequence[Wish], tables: Iterable[Sitting]) -> Iterator[Wish]:
    """Two people who both wait have not been parted, and don't share a table either."""
    at = {person: table for table in tables for person in table.people} if wishes else {}
    for wish in wishes:
        mine, theirs = at.get(wish.person), at.get(wish.other)
        if (mine or theirs) and (mine is theirs) != wish.together:
            yield wish


def parties_of(wishes: Sequence[Wish]) -> dict[Person, list[Person]]:
    """Give each member's party. People join one only while some game suits them all."""
    parties: dict[Person, list[Person]] = {}
    suits: dict[Person, set[str]] = {}  # by a party's first member
    for person, other, _ in (wish for wish in wishes if wish.together):
        for each in (person, other):
            if each not in parties:
                parties[each], suits[each] = [each], {*games_to_join(each), *games_to_run(each)}
        small, large = sorted((parties[other], parties[person]), key=len)
        if small is not large and (games := suits[small[0]] & suits[large[0]]):
            large += small
            suits[large[0]] = games
            parties.update(dict.fromkeys(small, large))
    return parties
