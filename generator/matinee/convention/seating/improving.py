"""The best layout for some slots. The search is exact for people on their own, and parties are then mended in turn."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from matinee.convention.seating.costs import NO_GM, PARTED, Costs, Record
from matinee.convention.seating.dealing import deal
from matinee.convention.seating.hall import Guest, Hall, Place, Table, places_at
from matinee.convention.seating.parties import Wish, parties_of, unmet, wishes_among
from matinee.convention.seating.search import Answer, Search

# So many parties are tried in other places. Each trial deals everyone again, so a large slot gets few or none.
_MOST_MENDS, _GUESTS_TO_DEAL, _MOST_PLACES_TRIED = 16, 1500, 12
_FEW = 40  # guests, among whom there is time to try more
_Prices = dict[Guest, Costs]


class _Layout(NamedTuple):
    cost: int
    tables: list[Table]
    unmet: list[Wish]


class Improver:
    def __init__(
        self, halls: Sequence[Hall], guests: Sequence[Guest], record: Record, drafted: Mapping[Guest, Place]
    ) -> None:
        self._halls, self._guests = {hall.slot: hall for hall in halls}, guests
        self._numbers = {guest: n for n, guest in enumerate(guests)}
        self._fixed = places_at(table for hall in halls for table in hall.tables)
        self._wishes = wishes_among([*self._fixed, *guests])
        self._parties = parties_of(self._wishes)
        self._costs = {g: record.costs(g, halls, drafted.get(g), turn=len(guests) - n) for n, g in enumerate(guests)}
        self._search = Search(halls, guests)

    @property
    def cut_short(self) -> bool:
        return self._search.cut_short

    def best(self, so_far: list[Table]) -> list[Table]:
        """Give the best tables that can be found. Those found `so_far` stand unless the others are better."""
        as_parties = dict(self._costs)
        for party in {party[0]: party for party in self._parties.values() if len(party) > 1}.values():
            as_parties |= self._as_one(party)
        layouts = chain([self._judge(so_far)], self._layouts(as_parties))
        if self._parties and len(self._guests) <= _FEW:  # start again, with each member's own costs
            layouts = chain(layouts, self._layouts(dict(self._costs)))
        return min(layouts, key=lambda each: each.cost).tables

    def _layouts(self, prices: _Prices) -> Iterator[_Layout]:
        """Give the layout that these prices lead to, and then those in which parties are moved to meet their wishes."""
        self._price(prices)
        if not (answer := self._search.best()):
            return
        layout, tried = self._lay_out(answer), set[Guest]()
        yield layout
        if pinned := self._following_gms(layout):
            self._price(pinned)
            if (other := self._search.best()) and (followed := self._lay_out(other)).cost < layout.cost:
                layout, answer = followed, other
                prices |= pinned
                yield layout
            else:
                self._price({member: prices[member] for member in pinned})
        for _ in range(min(_MOST_MENDS, _GUESTS_TO_DEAL // len(self._guests))):
            concerned = [guest for wish in layout.unmet for guest in (wish.other, wish.guest)]
            if concerned and len(self._guests) <= _FEW:  # anyone may be in the way
                concerned += self._guests
            if not (guest := next((each for each in concerned if each in self._costs and each not in tried), None)):
                break
            party = [member for member in self._parties.get(guest, [guest]) if member in self._costs]
            tried.update(party)
            # A trial that only hands the trouble on to another party is kept, as that party may be easier to move.
            trial = min(self._trials(party, answer), key=lambda each: each[0].cost, default=None)
            if trial and trial[0].cost // PARTED <= layout.cost // PARTED:
                layout, answer, pinned = trial
                prices |= pinned
                yield layout
            self._price({member: prices[member] for member in party})

    def _price(self, prices: _Prices) -> None:
        for guest, costs in prices.items():
            self._search.price(self._numbers[guest], costs)

    def _trials(self, party: Sequence[Guest], near: Answer) -> Iterator[tuple[_Layout, Answer, _Prices]]:
        """Try a whole party at each game that suits it, and on the waiting list."""
        for target in self._shared(party)[:_MOST_PLACES_TRIED]:
            prices = self._pinned(party, target)
            self._price(prices)
            if answer := self._search.best(near):
                yield self._lay_out(answer), answer, prices

    def _following_gms(self, layout: _Layout) -> _Prices:
        """Pin each party that has been parted from its GM to the game that the GM runs, if it suits them all."""
        places, prices = places_at(layout.tables), _Prices()
        for guest in (guest for wish in layout.unmet if wish.together for guest in (wish.guest, wish.other)):
            place, party = places.get(guest), self._parties[guest]
            if place and place.runs and guest not in prices and _game(place) in self._shared(party):
                prices |= self._pinned([member for member in party if member in self._costs], _game(place))
        return prices

    def _pinned(self, party: Sequence[Guest], target: Place | None) -> _Prices:
        return {
            member: {
                place: cost + (0 if _game(place) == target else PARTED) for place, cost in self._costs[member].items()
            }
            for member in party
        }

    def _shared(self, party: Sequence[Guest]) -> list[Place | None]:
        """List the games that are open to every member, with None for waiting."""
        options = [[_game(place) for place in self._costs.get(guest) or [self._fixed[guest]]] for guest in party]
        return [place for place in dict.fromkeys(options[0]) if all(place in each for each in options)]

    def _as_one(self, party: Sequence[Guest]) -> _Prices:
        """Give a party's players the same costs, so that the flow seldom has a reason to part them."""
        shared, members = self._shared(party), [guest for guest in party if guest in self._costs]
        size = sum(guest.request.role != "gm" for guest in members)
        if roomy := [place for place in shared if place and self._halls[place.slot].largest(place.game) >= size]:
            shared = [*roomy, None] if None in shared else [*roomy]
        means = {}
        for place in shared:
            if costs := [self._costs[guest][place] for guest in members if place in self._costs[guest]]:
                means[place] = sum(costs) // len(costs)
        prices: _Prices = {guest: {} for guest in members}
        for guest in members:
            for place, cost in self._costs[guest].items():
                # A volunteer stays with the party here, and may become its table's GM once that is dealt.
                is_with_them = (_game(place) if guest.request.role == "gm" else place) in shared
                prices[guest][place] = means.get(place, cost) + (0 if is_with_them else PARTED)
        return prices

    def _lay_out(self, answer: Answer) -> _Layout:
        at = defaultdict[Place, list[Guest]](list)
        for guest, place in zip(self._guests, answer.places, strict=True):
            if place:
                at[place].append(guest)
        return self._judge(
            [table for hall in self._halls.values() for table in deal(hall, at, answer.opened, self._wishes)]
        )

    def _judge(self, tables: list[Table]) -> _Layout:
        places, broken = places_at(tables), list(unmet(self._wishes, tables))
        cost = sum(costs[places.get(guest)] for guest, costs in self._costs.items())
        lacking = [t for t in tables if t.players and not t.gm and self._search.could_have_a_gm(t.slot, t.game)]
        return _Layout(cost + PARTED * len(broken) + NO_GM * len(lacking), tables, broken)


def _game(place: Place | None) -> Place | None:
    """Leave out whether a place is a GM's or a player's."""
    return Place(place.slot, place.game) if place else None
