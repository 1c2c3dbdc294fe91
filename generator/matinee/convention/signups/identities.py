"""Who is who: a form that was sent twice, two people with one name, and one person's choices in several rows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from itertools import combinations, islice

from matinee.base.errors import mention
from matinee.base.words import plain
from matinee.convention.event.time_words import when
from matinee.convention.languages import languages
from matinee.convention.signups.interview import Interview
from matinee.convention.signups.names import labelled
from matinee.convention.signups.orders import is_a_shops, less_refunds, may_be_a_history, more_tickets, share_a_quantity
from matinee.convention.signups.questions import MOST_OFFERED, answer_key
from matinee.convention.signups.result import Roster
from matinee.convention.signups.seats import Seat, folded, grouped
from matinee.convention.signups.sheet_map import NAMES
from matinee.convention.signups.vocabulary import words_in

_FAMILY = 8  # an address with more names than this is a club's, and says nothing of who is who


@cache
def _long_names() -> dict[str, str]:
    groups = (group.split() for language in languages() for group in language.get("short_names", "").split(","))
    return {name: group[0] for group in groups for name in group}


def _spelt_out(name: str) -> list[str]:
    return [_long_names().get(word, word) if n == 0 else word for n, word in enumerate(plain(name).split())]


def _in_order_sent(seats: Sequence[Seat]) -> list[Seat]:
    """Sort by timestamps, unless the order depends on whether the day or the month is first."""
    times = [when(seat.fact.stamp) for seat in seats]
    ways = ([(each.dates[way], each.start or 0) for each in times] for way in (0, 1))
    orders = {(*sorted(range(len(seats)), key=way.__getitem__),) for way in ways if all(day for day, _ in way)}
    return [seats[n] for n in orders.pop()] if len(orders) == 1 else [*seats]


def _oldest_first(seats: list[Seat]) -> list[Seat]:
    return seats[::-1] if seats and _in_order_sent([seats[0], seats[-1]])[0] is not seats[0] else seats


def _gave_a_name_once(seats: list[Seat], others: list[Seat]) -> bool:
    """Say whether a badge name is on only some of one person's rows, which are for different slots."""
    is_the_same = seats[0].fact.known_as[:1] == (others[0].fact.name,) and seats[0].people.having(NAMES, "chosen")
    return bool(is_the_same) and {seat.fact.slot for seat in seats}.isdisjoint(seat.fact.slot for seat in others)


def _is_surely_again(seat: Seat) -> bool:
    """An address settles it, unless a note says something like "This one is for my son"."""
    is_for_another = seat.fact.stamp and any(words_in(note).has("friend") for note in seat.fact.notes)
    return bool(seat.fact.address) and not is_for_another


def _is_listed_as_cancelled(seat: Seat) -> bool:
    return any(seat.people.headings[heading].out for heading in seat.line.under)


class Identities:
    def __init__(self, interview: Interview, roster: Roster) -> None:
        self._interview, self._roster = interview, roster
        self._joined = set[str]()  # the names whose rows the organiser has already said are one person's

    def settled(self, seats: list[Seat]) -> list[Seat]:
        """Give each person one name that nobody else has, and one seat in each slot."""
        self._complete_first_names(seats)
        for own in grouped((seat for seat in _oldest_first(seats) if seat.fact.address), "address"):
            self._share_an_address(own)
        self._join_spellings(seats)
        for own in grouped(seats, "name"):
            self._share_a_name(own)
        for own in grouped((seat for seat in seats if seat.fact.order and not seat.fact.out), "order"):
            share_a_quantity(own, self._ask)
        people = [] if self._roster.is_seating else grouped(_oldest_first(seats), "name")
        dropped = {id(seat) for own in people if own[1:] for seat in self._repeats(own)}
        return [seat for seat in seats if id(seat) not in dropped]

    def _ask(self, kind: str, seats: Sequence[Seat], about: str = "", first: str = "") -> str:
        answer, doubt = self._interview.ask(kind, about, first=first)
        for seat in seats:
            self._roster.ask(doubt, seat.row, seat.fact.name)
        return answer

    def _are_one(self, kind: str, seats: Sequence[Seat], first: str = "") -> bool:
        names = {seat.fact.name for seat in seats}
        is_answered = kind == "twice" and names <= self._joined
        return is_answered or self._ask(kind, seats, " ".join(sorted(names)), first) == "one"

    def _complete_first_names(self, seats: list[Seat]) -> None:
        """A guest, a table's GM or someone who cancels may give only a first name, and have another row too."""
        fitting = defaultdict[str, dict[str, str]](dict)
        for name in (seat.fact.name for seat in seats if " " in seat.fact.name and not seat.fact.out):
            fitting[name.split()[0].casefold()][answer_key(name)] = name

        def whole(name: str, seat: Seat) -> str:
            if not (names := fitting.get(name.casefold())):
                return name
            own = {key: f"It is {each}" for key, each in islice(names.items(), MOST_OFFERED)}
            answer, doubt = self._interview.ask("who", name, own=own)
            self._roster.ask(doubt, seat.row)
            self._joined.update([names[answer]] if answer in names and seat.fact.out else [])
            return names.get(answer, name)

        standing = {seat.fact.name for seat in seats if not seat.fact.out}
        gone = {seat.fact.name for seat in seats} - standing
        for seat in seats:
            fact = seat.fact
            is_a_gm = fact.role == "gm" and not fact.out and seat.people.having("table-gm")
            if is_a_gm or (fact.name in gone and not (fact.address or fact.order)):
                seat.change(name=whole(fact.name, seat))
            if fact.guests and not fact.out:
                guests = [whole(name, seat) for name in fact.guests]
                lost = [name for name in guests if name in gone and self._ask("lost", [seat], name) == "leave-out"]
                seat.change(guests=tuple(name for name in guests if name not in (fact.name, *lost)))
                seat.change(more=max(0, fact.more - len(lost)), seats=max(0, fact.seats - len(lost)))

    def _join_spellings(self, seats: list[Seat]) -> None:
        """Someone may spell their name another way when they cancel, or send the form again."""
        alike, surnames = defaultdict[tuple[str, ...], list[Seat]](list), defaultdict[str, list[str]](list)
        typed = (seat for seat in seats if not seat.fact.order and not self._roster.is_seating)
        for seat in sorted(typed, key=lambda seat: bool(seat.fact.out)):
            words = _spelt_out(seat.fact.name)
            if seat.fact.out and words[1:] and not seat.fact.address:  # they may have mistyped their surname
                words[-1] = next(iter(get_close_matches(words[-1], surnames[words[0]], 1, 0.8)), words[-1])
            elif words[1:]:
                surnames[words[0]].append(words[-1])
            alike[tuple(sorted(words))].append(seat)
        for first, *others in (own for words, own in alike.items() if words[1:] and own[1:]):
            for seat in (seat for seat in others if seat.fact.name.casefold() != first.fact.name.casefold()):
                is_again = seat.fact.stamp and not (first.fact.address and seat.fact.address)
                is_in_doubt = is_again or bool(first.fact.out) != bool(seat.fact.out)
                if is_in_doubt and self._are_one("spelling", [first, seat]):
                    seat.change(name=first.fact.name, address=first.fact.address, known_as=first.fact.known_as)
                    self._joined.add(first.fact.name)

    def _share_an_address(self, seats: list[Seat]) -> None:
        people = list(grouped(seats, "name"))
        if not 1 < len(people) <= _FAMILY or any(each.has("buyer") for each in seats[0].people.having("email")):
            return
        for earlier, later in combinations(people, 2):
            one, other = earlier[-1].fact, later[0].fact
            is_one_booking = earlier[-1].row == later[0].row or (one.order and one.order == other.order)
            if _gave_a_name_once(earlier, later) or _gave_a_name_once(later, earlier):
                name = (one if one.known_as[:1] == (other.name,) else other).name
                for seat in (*earlier, *later):
                    seat.change(name=name)
                continue
            if is_one_booking or one.name == other.name:
                continue
            names = _spelt_out(one.name), _spelt_out(other.name)
            likely = "one" if names[0][:1] == names[1][:1] and len(names[0]) == len(names[1]) else "two"
            if (names[0] == names[1] and other.stamp) or self._are_one("address", [earlier[-1], later[0]], likely):
                for seat in earlier:
                    seat.change(name=other.name, known_as=other.known_as)

    def _share_a_name(self, seats: list[Seat]) -> None:
        """People with one name are told apart by their addresses, or by the other names that the sheet gives them."""
        numbers, name = dict[str, int](), seats[0].fact.name
        standing = {seat.fact.address for seat in seats if not seat.fact.out}
        for seat in seats if seats[1:] else ():
            if seat.fact.out and not seat.fact.order and seat.fact.address not in {*numbers, *standing}:
                # They may have written from another address, which is then a question.
                seat.change(address="", known_as=() if seat.fact.address else seat.fact.known_as)
            who = seat.fact.address or " ".join(seat.fact.known_as[:1])
            self._number(seat, name, numbers.setdefault(who, len(numbers) + 1) if who else 1)

    def _number(self, seat: Seat, name: str, number: int) -> None:
        seat.change(name=name if number == 1 else labelled(name, number), namesake=name if number > 1 else "")
        if number > 1:
            self._roster.note(f"Another person is called {name}, and is printed as {seat.fact.name}")

    def _replaces(self, seats: list[Seat]) -> bool:
        """Say whether a person's last form replaces all their earlier ones, or only adds to them."""
        first, last, people = seats[0].fact, seats[-1].fact, seats[-1].people
        if _is_listed_as_cancelled(seats[-1]):
            return all(seat.fact.slot != last.slot for seat in seats[:-1])
        if any(is_a_shops(seat) or seat.people is not people for seat in seats):
            return False
        is_apart = len({seat.fact.slot for seat in seats}) == len(seats) and seats[0].line is not seats[-1].line
        says_all = people.lists_slots and (not is_apart or last.out)
        if says_all or people.having("slot-column game-column") or (last.out and not (last.slot or last.games)):
            return True
        is_later = when(first.stamp).dates != when(last.stamp).dates and not people.having("end")
        is_in_doubt = (is_later or people.lists_slots) and not any(seat.fact.out for seat in seats)
        return (
            is_in_doubt and any(seat.fact.slot != last.slot for seat in seats) and self._ask("again", seats) == "later"
        )

    def _repeats(self, seats: list[Seat]) -> Iterator[Seat]:
        """Yield the seats of one person that a later row replaces, or that are folded into another."""
        seats = sorted(_in_order_sent(seats), key=_is_listed_as_cancelled)
        lapsed = {id(seat): seat for own in grouped(seats, "slot") for seat in _beside_a_firm_seat(own)}
        for seat in (seat for seat in lapsed.values() if not seat.fact.out):
            seat.change(out="they have a seat at another game then")
        seats = [seat for seat in seats if id(seat) not in lapsed]
        for own in [seats] if self._replaces(seats) else grouped(seats, "slot"):
            later, standing = own[-1], [seat for seat in own if not seat.fact.out]
            earlier = [seat for seat in own if seat.line is not later.line]
            if standing == own and (seats_of_a_gm := _as_one_gm(own)):
                yield from folded(seats_of_a_gm)
            elif all(seat.fact.out for seat in earlier):
                continue
            elif _is_listed_as_cancelled(later):
                is_plain = " " in later.fact.name and not (later.fact.games or later.people.is_chart)
                yield from earlier if later.fact.address or is_plain or self._are_one("twice", own) else ()
            elif all(seat.fact.rank for seat in own):
                yield from folded(standing)
            elif may_be_a_history(own) and self._ask("undone", own) == "same":
                yield from earlier
            elif is_a_shops(later):
                yield from more_tickets(less_refunds(own), self._ask)
            elif _is_surely_again(later) or ((later.fact.stamp or later.fact.out) and self._are_one("twice", own)):
                advice = f". If they are two people, give {mention('column', 'email=')}" if later.fact.address else ""
                rows = f"row {later.row} was used and not row {earlier[-1].row}"
                self._roster.note(f"{later.fact.name} signed up twice, so {rows}{advice}")
                yield from earlier
            elif later.fact.stamp or later.fact.out:
                for seat in own[len(earlier) :]:
                    self._number(seat, later.fact.name, 2)


def _beside_a_firm_seat(seats: list[Seat]) -> list[Seat]:
    """Where each booking has its own status, one that waits or is cancelled leaves a seat at another game alone."""
    firm = {seat.fact.games[:1] for seat in seats if not (seat.fact.out or seat.fact.waits)} - {()}
    if not firm or is_a_shops(seats[0]) or not seats[0].people.having("status", "status -attending -query"):
        return []
    return [seat for seat in seats if (seat.fact.out or seat.fact.waits) and seat.fact.games[:1] not in {(), *firm}]


def _as_one_gm(seats: list[Seat]) -> list[Seat]:
    """A GM may be named beside each of their players, and have a row too. Give those seats, with the GM's first."""
    gm, *_ = ordered = sorted(seats, key=lambda seat: (seat.fact.role != "gm", not seat.fact.table))
    if gm.fact.role != "gm" or not gm.people.having("table-gm"):
        return []
    same = (each.table in ("", gm.fact.table) for each in (seat.fact for seat in seats))
    others = (seat.fact.games[:1] in ((), gm.fact.games[:1]) for seat in seats if seat.fact.role != "gm")
    return ordered if all(same) and all(others) else []
