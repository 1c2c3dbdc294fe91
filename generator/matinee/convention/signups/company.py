"""Who comes with whom: guests, groups, and the people whom someone wishes to sit with or apart from."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from matinee.base.errors import quoted
from matinee.base.words import plain
from matinee.convention.event import limits
from matinee.convention.signups.interview import Interview
from matinee.convention.signups.names import labelled
from matinee.convention.signups.result import Roster
from matinee.convention.signups.seats import Seat, grouped
from matinee.convention.signups.sheet_map import Fact

_MOST_IN_A_PARTY = 8
_LONGEST_NAME = 6  # in words


def with_guests(seats: Sequence[Seat], interview: Interview, roster: Roster) -> Iterator[Seat]:
    here, count = {(seat.fact.name.casefold(), seat.fact.slot) for seat in seats}, len(seats)
    followed = {frozenset(plain(text).split()) for seat in seats for text in seat.fact.together}
    for seat in seats:
        if seat.fact.more and not seat.fact.guests and frozenset(plain(seat.fact.name).split()) in followed:
            answer, doubt = interview.ask("listed", "")
            roster.ask(doubt, seat.row, seat.fact.name)
            seat.change(more=0 if answer == "listed" else seat.fact.more)
        is_at_odds = seat.fact.is_alone and (seat.fact.more or seat.fact.guests)
        if is_at_odds and not seat.people.having("guests", "marks")[1:]:
            answer, doubt = interview.ask("alone", "")
            roster.ask(doubt, seat.row, seat.fact.name)
            if answer == "alone":
                seat.change(more=0, guests=())
        if seat.fact.role == "gm" and seat.fact.seats > 1:
            answer, doubt = interview.ask("seats", "")
            roster.ask(doubt, seat.row, f"{seat.fact.name}, {seat.fact.seats}")
            if answer == "table":
                seat.change(seats=0, table_seats=seat.fact.seats)
        yield seat
        host = seat.fact
        unnamed = max(0, max(host.seats - 1, host.more) - len(host.guests))
        limits.check_count(count := count + len(host.guests) + unnamed, limits.MOST_SEATS, "seats")
        for name in [*host.guests, *(labelled(host.name, f"guest {n + 1}") for n in range(unnamed))]:
            if (name.casefold(), host.slot) in here:  # they have a row of their own
                seat.change(together=(*seat.fact.together, name))
                continue
            guest = Seat(Fact(name, slot=host.slot, games=host.guests_games, waits=host.waits), seat.line, seat.people)
            if host.guests_games[:1] in ((), host.games[:1]):
                guest.change(games=host.games, refuses=host.refuses, table=host.table, together=(host.name,))
            yield guest


def find_company(seats: Sequence[Seat], roster: Roster) -> None:
    """Turn each wish to sit with someone, or apart from them, into the names of people in the sheet."""
    wishing = [seat for seat in seats if seat.fact.together or seat.fact.apart]
    exact, called = {seat.fact.name for seat in seats}, defaultdict[str, set[str]](set)
    for fact in (seat.fact for seat in seats if wishing and "(guest" not in seat.fact.name):
        for first, *rest in filter(None, (plain(name).split() for name in (fact.name, *fact.known_as))):
            for words in ([first, *rest], [first], [first, *(word[0] for word in rest[-1:])]):
                called[" ".join(words)].add(fact.name)

    def people(seat: Seat, text: str) -> list[str]:
        if text in exact:
            return [text]
        found, words = list[str](), plain(text).split()
        while words:
            length = next((n for n in range(_LONGEST_NAME, 0, -1) if " ".join(words[:n]) in called), 1)
            names = called.get(" ".join(words[:length]), set()) - {seat.fact.name}
            found += names if len(names) == 1 else [name for name in names if plain(name).split() == words[:length]]
            words = words[length:]
        if not found:
            roster.warn(f"In row {seat.row}, {quoted(text)} does not fit one person in this sheet.", row=seat.row)
        return found

    for seat in wishing:
        for wish in ("together", "apart"):
            seat.change(**{wish: tuple(name for text in getattr(seat.fact, wish) for name in people(seat, text))})
    _join_parties(seats, roster)


def _join_parties(seats: Sequence[Seat], roster: Roster) -> None:
    for party in grouped((seat for seat in seats if seat.fact.party), "party", "slot"):
        if len(party) > _MOST_IN_A_PARTY:
            roster.note(f"The group {quoted(party[0].fact.party)} is too large for one table, so it was passed over")
            continue
        leaders: dict[tuple[str, ...], str] = {}
        for seat in party:
            if (leader := leaders.setdefault(seat.fact.games[:1], seat.fact.name)) != seat.fact.name:
                seat.change(together=(*seat.fact.together, leader))
