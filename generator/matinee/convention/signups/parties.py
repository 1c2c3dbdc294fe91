"""Guests, and the people whom someone asks to sit with or apart from."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from matinee.base.errors import quoted
from matinee.base.words import plain
from matinee.convention.signups.addresses import STAND_IN
from matinee.convention.signups.answers import names_in, no_answer
from matinee.convention.signups.entries import Request
from matinee.convention.signups.identities import labelled
from matinee.convention.signups.result import Roster
from matinee.convention.signups.sign_up import SignUp
from matinee.convention.signups.statuses import ALONE, count, no_seat, ticked

_PADDING = re.compile(
    r"\b(please|i|d|would|like|want|to|sit|seat|put|keep|me|us|with|next|near|beside|not|my|if|possible|thanks|"
    r"can|could|be|seated|at|the|same|table|as|friend|partner|wife|husband|"
    r"son|daughter|brother|sister|mum|dad|anyone|anybody|nobody|no one|no)\b"
)

_NOT_WITH = re.compile(
    r"(?i)\W*\b(?:(?:but |please )?(?:not|never|don.?t)(?: \w+){0,3}? (?:with|near|next to)|"
    r"(?:please )?(?:(?:keep|seat|sit|put) (?:me |us )?(?:well )?)?(?:away|apart) from|"
    r"(?:anyone |anybody )(?:but|except)|(?:but )?not(?! (?:sure|fussed|bothered|really|applicable))|avoid)\b"
)
_LARGEST_PARTY = 8  # more than this, at one game in one slot, are a club and fit no table
_NO_PARTY = re.compile(r"solo|alone|on my own|by myself|just me|individual|single|other|no (group|party|team)|not .*")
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


def with_parties(requests: Sequence[Request], roster: Roster) -> list[SignUp]:
    """Turn requests into people, adding their guests and the exact names of those whom they mention."""
    wishes = any(each.entry.get(field) for each in requests for field in ("sit-with", "sit-apart", "guests", "party"))
    directory = _Directory(requests if wishes else ())
    parties: dict[str, list[SignUp]] = defaultdict(list)  # by a name that several people give, such as "The Quills"
    for each in requests:
        label = each.entry.get("sit-with")
        if not _is_a_name(label) and not any(directory.find(part, "") for part in names_in(label)):
            parties[plain(label)].append(each.person)
        if _names_a_party(each.entry.get("party")):
            parties[plain(each.entry.get("party"))].append(each.person)
    for key, members in list(parties.items()):
        if max(Counter((member.slot, member.game) for member in members).values()) > _LARGEST_PARTY:
            del parties[key]
            roster.note(f"The group {quoted(key)} is too large for one table, so its members may sit at any")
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
                    'Give the name as it is printed, after "not with" if they should be apart. Or clear the cell.'
                )
                if not warned[message]:
                    roster.warn(message, request.entry.row)
                warned[message] += 1

    for request in requests:
        person = request.person
        party = parties.get(plain(request.entry.get("sit-with")), []) if wishes else []
        wanted, *unwanted = _NOT_WITH.split(request.entry.get("sit-with"), maxsplit=1)
        if any(member.name != person.name for member in party):
            together = _leader(party, person)
        else:
            together = list(mentioned(request, wanted)) if wishes else []
        together += _leader(parties.get(plain(request.entry.get("party")), []), person)
        guests = []
        cells = request.entry.get("guests").split("\n")
        for cell in filter(_VAGUE.search, cells):
            advice = "Give their number or their names, or clear the cell."
            roster.warn(
                f"In {request.entry.where}, it is not clear how many guests {quoted(cell)} means. {advice}", person.row
            )
        for name in (name for cell in cells for name in _named_guests(cell)):
            if len(found := directory.find(name, person.name)) == 1:
                together += found
            else:
                guests.append(name)
        guests += [labelled(person.name, f"guest {n}") for n in range(len(guests) + 1, request.guests + 1)]
        if wishes:
            apart = [name for cell in (request.entry.get("sit-apart"), *unwanted) for name in mentioned(request, cell)]
            person = replace(person, together=tuple(dict.fromkeys(together)), apart=tuple(apart))
        people.append(person)
        for name in guests:
            guest = replace(person, name=name, together=(person.name,), apart=(), others=())
            people.append(replace(guest, gm=False, volunteer=False, large_print=False))
    return people


def _names_a_party(cell: str) -> bool:
    yes = ticked(cell) and cell != "1"
    return not (no_answer(cell) or no_seat(cell) or yes or _NO_PARTY.fullmatch(plain(cell)))


def _leader(party: Sequence[SignUp], person: SignUp) -> list[str]:
    """Name the first of a party with whom this person could share a table, unless that is the person themself."""
    for member in party:
        pairs = ((member.slot, person.slot), (member.game, person.game), (member.table, person.table))
        if all(one == other or not one or not other for one, other in pairs) and not member.waitlisted:
            return [] if member.name == person.name else [member.name]
    return []


def _is_a_name(cell: str) -> bool:
    """Tell whether a cell looks like a person or a refusal, and not like what a party calls itself."""
    party = re.search(r"(?i)\b(the|team|group|party|family|club|crew|gang)\b|s$", cell)
    return no_seat(cell) or not names_in(cell) or not party


def _named_guests(cell: str) -> list[str]:
    if re.match(r"(?i)(no|not|none|nobody)\b", cell) or _VAGUE.search(cell):
        return []
    if not cell or no_seat(cell) or ticked(cell) or count(cell) is not None or plain(cell) in ALONE:
        return []
    return names_in(STAND_IN.sub("", cell).replace("()", "").replace("<>", ""))
