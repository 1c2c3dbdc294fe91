"""Guests, and the people whom someone asks to sit with or apart from."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from matinee.base.errors import quoted
from matinee.base.words import plain
from matinee.convention.people import Person
from matinee.convention.roster.addresses import STAND_IN
from matinee.convention.roster.answers import names_in
from matinee.convention.roster.entries import Request
from matinee.convention.roster.identities import labelled
from matinee.convention.roster.result import Roster
from matinee.convention.roster.statuses import count, no_seat, ticked

_PADDING = re.compile(
    r"\b(please|i|d|would|like|want|to|sit|seat|me|with|next|not|my|if|possible|thanks|friend|partner|wife|husband|"
    r"son|daughter|brother|sister|mum|dad|anyone|anybody|nobody|no one|no)\b"
)

_NOT_WITH = re.compile(
    r"(?i)\W*\b(?:(?:but |please )?(?:not|never|don.?t)(?: \w+){0,3}? (?:with|near|next to)|(?:away|apart) from|"
    r"(?:anyone |anybody )(?:but|except)|(?:but )?not(?! (?:sure|fussed|bothered|really|applicable))|avoid)\b"
)
_VAGUE = re.compile(
    r"(?i)\?|\b(few|some|several|couple|maybe|perhaps|possibly|might|not sure|kids|children|\d or \d)\b"
)


class _Directory:
    """Finds attendees by a whole name, a part of one, or an address."""

    def __init__(self, requests: Sequence[Request]) -> None:
        self.whole: dict[str, set[str]] = defaultdict(set)
        self.parts: dict[str, set[str]] = defaultdict(set)
        for request in requests:
            name = request.person.name
            words = plain(request.entry.get("namesake") or name).split() or [name]
            for key in (plain(name), " ".join(words), plain(request.address)):
                self.whole[key].add(name)
            for key in (words[0], words[-1], f"{words[0]} {words[-1][0]}", " ".join(reversed(words))):
                self.parts[key].add(name)

    def find(self, text: str, asker: str) -> set[str]:
        words = plain(text)
        bare = " ".join(_PADDING.sub("", plain(re.sub(r"\(.*?\)", "", text))).split())
        for names, key in ((self.whole, words), (self.whole, bare), (self.parts, bare)):
            if key and (found := names.get(key, set()) - {asker}):
                return found
        return set()


def with_parties(requests: Sequence[Request], roster: Roster) -> list[Person]:
    """Turn requests into people, adding their guests and the exact names of those whom they mention."""
    wishes = any(each.entry.get(field) for each in requests for field in ("sit-with", "sit-apart", "guests"))
    directory = _Directory(requests if wishes else ())
    parties: dict[str, list[str]] = defaultdict(list)  # by a name that several people give, such as "The Quills"
    for each in requests:
        if (label := each.entry.get("sit-with")) and not any(directory.find(part, "") for part in names_in(label)):
            parties[plain(label)].append(each.person.name)
    people, warned = [], Counter[str]()

    def mentioned(request: Request, cell: str) -> Iterator[str]:
        name = request.person.name
        if no_seat(cell) or plain(cell) in ("anyone", "anybody", "nobody", "no one"):
            return
        cell = re.sub(r"(?i)^yes\b\W+", "", cell)
        pieces = (piece.strip() for piece in cell.split(";"))  # a name may have a comma in it
        for part in (
            part for piece in pieces for part in ([piece] if directory.find(piece, name) else names_in(piece))
        ):
            found = directory.find(part, name)
            if len(found) == 1:
                yield from found
            elif plain(part) != plain(name):
                why = f"could be {' or '.join(sorted(found)[:4])}" if found else "is nobody who has signed up"
                message = (
                    f"In {request.entry.where}, {name} names {quoted(part)}, who {why}. "
                    "Give the name as it is printed, or clear the cell."
                )
                if not warned[message]:
                    roster.warn(message, request.entry.row)
                warned[message] += 1

    for request in requests:
        person = request.person
        party = parties.get(plain(request.entry.get("sit-with")), []) if wishes else []
        wanted, *unwanted = _NOT_WITH.split(request.entry.get("sit-with"), maxsplit=1)
        if request.entry.get("party") or (len(set(party)) > 1 and not _is_a_name(request.entry.get("sit-with"))):
            together = [name for name in party[:1] if name != person.name]
        else:
            together = list(mentioned(request, wanted)) if wishes else []
        guests = []
        if _VAGUE.search(cell := request.entry.get("guests")):
            advice = "Give their number or their names, or clear the cell."
            roster.warn(
                f"In {request.entry.where}, it is not clear how many guests {quoted(cell)} means. {advice}", person.row
            )
        for name in _named_guests(request.entry.get("guests")):
            if len(found := directory.find(name, person.name)) == 1:
                together += found
            else:
                guests.append(name)
        guests += [labelled(person.name, f"guest {n}") for n in range(len(guests) + 1, request.guests + 1)]
        if wishes:
            apart = [name for cell in (request.entry.get("sit-apart"), *unwanted) for name in mentioned(request, cell)]
            person = replace(person, together=tuple(together), apart=tuple(apart))
        people.append(person)
        for name in guests:
            guest = replace(person, name=name, together=(person.name,), apart=(), others=())
            people.append(replace(guest, gm=False, volunteer=False, large_print=False))
    return people


def _is_a_name(cell: str) -> bool:
    """Tell whether a cell looks like a person or a refusal, and not like what a party calls itself."""
    party = re.search(r"(?i)\b(the|team|group|party|family|club|crew|gang)\b|s$", cell)
    return no_seat(cell) or not names_in(cell) or not party


def _named_guests(cell: str) -> list[str]:
    if re.match(r"(?i)(no|not|none|nobody)\b", cell) or _VAGUE.search(cell):
        return []
    if not cell or no_seat(cell) or ticked(cell) or count(cell) is not None or plain(cell) in ("just me", "only me"):
        return []
    return names_in(STAND_IN.sub("", cell).replace("()", "").replace("<>", ""))
