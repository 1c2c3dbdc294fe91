"""Who wants to sit together, and who apart."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from matinee.convention.seating.hall import Guest, Table


class Wish(NamedTuple):
    guest: Guest
    other: Guest
    together: bool


def wishes_among(guests: Sequence[Guest]) -> list[Wish]:
    """List each wish once. A wish applies in the slots where both people have asked for a seat."""
    by_person = defaultdict[str, list[Guest]](list)
    for guest in guests:
        by_person[guest.person].append(guest)
    wishes: dict[tuple[frozenset[Guest], bool], Wish] = {}
    for guest in guests:
        for people, together in ((guest.request.together, True), (guest.request.apart, False)):
            for person in people:
                others = [each for each in by_person[person] if each.slot == guest.slot]
                for other in others or [each for each in by_person[person] if not (each.slot and guest.slot)][:1]:
                    if other is not guest:
                        wishes.setdefault((frozenset((guest, other)), together), Wish(guest, other, together))
    return list(wishes.values())


def unmet(wishes: Sequence[Wish], tables: Iterable[Table]) -> Iterator[Wish]:
    """Two people who both wait have not been parted, and don't share a table either."""
    at = {guest: table for table in tables for guest in table.people} if wishes else {}
    for wish in wishes:
        mine, theirs = at.get(wish.guest), at.get(wish.other)
        if (mine or theirs) and (mine is theirs) != wish.together:
            yield wish


def parties_of(wishes: Sequence[Wish]) -> dict[Guest, list[Guest]]:
    """Give each member's party. People join one only while some game suits them all."""
    parties: dict[Guest, list[Guest]] = {}
    suits: dict[Guest, set[str]] = {}  # by a party's first member
    for guest, other, _ in (wish for wish in wishes if wish.together):
        for each in (guest, other):
            if each not in parties:
                parties[each], suits[each] = [each], {*each.plays, *each.runs}
        small, large = sorted((parties[other], parties[guest]), key=len)
        if small is not large and (games := suits[small[0]] & suits[large[0]]):
            large += small
            suits[large[0]] = games
            parties.update(dict.fromkeys(small, large))
    return parties
