"""Who is who: a form sent twice, two people with one name, and one person's choices in several rows."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from matinee.base.errors import mention
from matinee.base.option_kinds import LONGEST_NAME
from matinee.base.words import plain
from matinee.convention.signups.entries import Request
from matinee.convention.signups.requests import standing
from matinee.convention.signups.result import Roster
from matinee.convention.signups.statuses import rank

_FAMILY = 8  # an address with more names than this is a club's or an organiser's, and names must match exactly
_TYPED = str.maketrans("’‘ʼ‐‑–", "'''---")  # phones change these marks as people type
_SHORT_FOR = re.compile(
    "bob robert|bill william|(liz|beth) elizabeth|kate [ck]atherine|jim james|tom thomas|mike michael|dave david|"
    "nick nicholas|tony anthony|andy andrew|steve stephen|joe joseph|t?ed edward|becky rebecca|sue susan|"
    "jenny jennifer|charlie charles"
)


def labelled(name: str, label: str) -> str:
    """Add a label to a name, within the room that a name has."""
    return f"{name[: LONGEST_NAME - len(label) - 3].rstrip()} ({label})"


def settle(requests: list[Request], roster: Roster) -> list[Request]:
    """Give each person one name that nobody else has, and one request for each slot."""
    spellings: dict[str, str] = {}
    for request in requests:
        name = request.person.name
        if (first := spellings.setdefault(name.translate(_TYPED), name)) != name:
            request.person = replace(request.person, name=first)
    _one_name_each(_oldest_first(requests), roster)
    _part_namesakes(requests, roster)
    _shared_quantities(requests)
    requests = _join_ranked_rows(requests)
    by_person: dict[tuple[str, str], list[Request]] = defaultdict(list)
    for request in _oldest_first(requests):
        if request.address:
            by_person[request.address, request.person.name.casefold()].append(request)
    replaced = {id(each) for own in by_person.values() if len(own) > 1 for each in _repeats(own, roster)}
    return [request for request in requests if id(request) not in replaced]


def _oldest_first(requests: list[Request]) -> list[Request]:
    return requests[::-1] if requests and requests[0].entry.get("newest-first") else requests


def _alike(one: str, other: str) -> bool:
    """Tell whether two names that came from one address are one person's, as Ben Orrin and Benjamin Orrin are."""
    (first, *rest), (second, *more) = sorted((plain(one).split() or [one], plain(other).split() or [other]))
    if any(char.isdigit() for char in one + other) or {"jr", "junior", "sr", "senior"} & {*rest, *more}:
        return False
    if rest and more and rest[-1] != more[-1]:
        return first == second and SequenceMatcher(None, rest[-1], more[-1]).ratio() > 0.8
    if first == second:
        return len(rest) != len(more) or rest == more
    # Daniel and Daniela are two people, so a short form must be a good deal shorter.
    shortened = second.startswith(first) and 3 <= len(first) <= min(5, len(second) - 3)
    pet_name = second in (f"{first}{first[-1]}y", f"{first}{first[-1]}ie")
    return shortened or pet_name or any(map(_SHORT_FOR.fullmatch, (f"{first} {second}", f"{second} {first}")))


def _nearly(name: str, others: Iterable[str]) -> str | None:
    """Find another name that starts as this one does, and so may be the same person's."""
    start = plain(name)[:3]
    return next((each for each in others if plain(each) != plain(name) and plain(each)[:3] == start), None)


def _one_name_each(requests: Sequence[Request], roster: Roster) -> None:
    """Where someone has spelt their name two ways, use the later. A shop's tickets are each for someone."""
    known: dict[str, dict[str, str]] = defaultdict(dict)
    for request in reversed(requests):
        if not request.address or request.entry.source == "shop":
            continue
        names, name = known[request.address], request.person.name
        if name not in names:
            few = len(names) < _FAMILY
            names[name] = next((later for later in names.values() if _alike(name, later)), name) if few else name
            if names[name].casefold() != name.casefold():
                roster.note(
                    f"{name}, in {request.entry.where}, shares an e-mail address with {names[name]}, and was taken to "
                    f"be the same person. If they are two people, give {mention('column', 'email=')}"
                )
            elif few and request.entry.source == "form" and (kin := _nearly(name, names.values())):
                roster.note(
                    f"{name}, in {request.entry.where}, shares an e-mail address with {kin}, and both were seated. "
                    "If they are one person, delete the earlier row"
                )
        if names[name] != name:
            request.person = replace(request.person, name=names[name])


def _part_namesakes(requests: Sequence[Request], roster: Roster) -> None:
    """Number the later owners of a name. Those left out count too, so a cancellation renames nobody."""
    owners: dict[str, dict[str, str]] = defaultdict(dict)
    taken = {request.person.name.casefold() for request in requests}
    for request in requests:
        if not request.address:
            continue
        name = request.person.name
        names = owners[name.casefold()]
        if request.address not in names:
            number = len(names) + 1
            while names and labelled(name, str(number)).casefold() in taken:
                number += 1
            names[request.address] = labelled(name, str(number)) if names else ""
            if printed := names[request.address]:
                taken.add(printed.casefold())
                roster.note(f"The {name} in {request.entry.where} has another address, and is printed as {printed}")
        if printed := names[request.address]:
            request.entry = request.entry.but(namesake=name)
            request.person = replace(request.person, name=printed, namesake=name)


def _shared_quantities(requests: Sequence[Request]) -> None:
    """Some shops repeat an order's quantity beside each of its tickets, whose holders then bring no guests."""
    orders: dict[tuple[object, ...], list[Request]] = defaultdict(list)
    for each in requests:
        if each.guests and each.entry.get("order") and each.entry.get("quantity"):
            orders[each.entry.get("order"), each.person.slot, each.person.game, each.guests].append(each)
    for tickets in orders.values():
        if len(tickets) == tickets[0].guests + 1:
            for each in tickets:
                each.guests = 0


def _join_ranked_rows(requests: list[Request]) -> list[Request]:
    ranked: dict[tuple[str, str], list[Request]] = defaultdict(list)
    for request in standing(requests):
        if rank(request.entry.get("rank")):
            ranked[request.person.name.casefold(), request.person.slot].append(request)
    joined = set()
    for rows in ranked.values():
        best, *later = sorted(rows, key=lambda each: rank(each.entry.get("rank")) or 0)
        if later and best.person.game:
            games = dict.fromkeys(each.person.game for each in later)
            best.person = replace(best.person, fallbacks=tuple(g for g in games if g and g != best.person.game))
        joined |= {id(each) for each in later}
    return [request for request in requests if id(request) not in joined]


def _repeats(own: Sequence[Request], roster: Roster) -> list[Request]:
    """Find those of one person's requests that a later row replaces."""
    rows: dict[tuple[str, int], list[Request]] = defaultdict(list)
    for request in own:
        # A form's later answer may withdraw an earlier one. A shop's cancelled ticket says nothing of another.
        if not request.out or request.entry.source == "form":
            rows[request.entry.tab, request.entry.row].append(request)
    gone: list[Request] = []
    kept: dict[str, Request] = {}
    for row in reversed(rows.values()):
        first = row[0]
        later = next((kept[each.person.slot] for each in row if each.person.slot in kept), None)
        if later is None and "" in kept and kept[""].withdraws_all:
            later = kept[""]
        if later is None and first.entry.whole_event:
            later = next((each for each in kept.values() if each.entry.tab == first.entry.tab), None)
        clash = later and first.person.table != later.person.table and first.person.table and later.person.table
        if later is None or clash or (first.entry.source == "shop" and first.person.game != later.person.game):
            kept |= {each.person.slot: each for each in row}
            continue
        gone += row
        if first.entry.source == "shop":
            later.guests += 1 + first.guests
            roster.note(f"{first.person.name} has another ticket in {first.entry.where}, which was read as a guest's")
        else:
            roster.note(
                f"{first.person.name} signed up twice, so {later.entry.where} was used and not {first.entry.where}"
            )
    return gone
